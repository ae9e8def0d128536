# Potions, weapons, things to wear, wands and scrolls. Each is taken to be attuned.

- name: Potion of Healing
  also: [Healing Potion, Potion, Potions]
  about: Heals 2d4+2
  srd: [2014, 2024]
  features:
    - name: Potion of Healing
      takes: { 2014: action, 2024: bonus action }
      target: { who: ally, range: 5 }
      effects: [{ heal: 2d4+2 }]
      limits: [{ per: day }]

- name: Potion of Greater Healing
  also: [Potion of Healing (Greater), Greater Healing Potion]
  about: Heals 4d4+4
  srd: [2014, 2024]
  features:
    - name: Potion of Greater Healing
      takes: { 2014: action, 2024: bonus action }
      target: { who: ally, range: 5 }
      effects: [{ heal: 4d4+4 }]
      limits: [{ per: day }]

- name: Potion of Superior Healing
  also: [Potion of Healing (Superior), Superior Healing Potion]
  about: Heals 8d4+8
  srd: [2014, 2024]
  features:
    - name: Potion of Superior Healing
      takes: { 2014: action, 2024: bonus action }
      target: { who: ally, range: 5 }
      effects: [{ heal: 8d4+8 }]
      limits: [{ per: day }]

- name: Potion of Supreme Healing
  also: [Potion of Healing (Supreme)]
  about: Heals 10d4+20
  srd: [2014, 2024]
  features:
    - name: Potion of Supreme Healing
      takes: { 2014: action, 2024: bonus action }
      target: { who: ally, range: 5 }
      effects: [{ heal: 10d4+20 }]
      limits: [{ per: day }]

- name: Potion of Heroism
  about: 10 temporary HP, and a d4 on attacks and saves
  srd: [2014, 2024]
  features:
    - name: Potion of Heroism
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - temp_hp: "10"
        - status: { modifiers: [{ attack_die: 4 }, { save_die: 4 }] }
      limits: [{ per: day }]

- name: Potion of Speed
  about: Hasted for a minute, with no concentration
  srd: [2014, 2024]
  features:
    - name: Potion of Speed
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ ac: 2 }, { save_advantage: [dexterity] }, { speed: 30 }]
            lasts: 1 minute
            grants: [{ name: Hasted attack, effects: [{ use: { one_of: [] } }] }]
      limits: [{ per: day }]

- name: Potion of Growth
  about: A d4 more on each weapon hit
  srd: [2014, 2024]
  features:
    - name: Potion of Growth
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ save_advantage: [strength] }]
            grants:
              - name: Enlarged
                when: it hits
                effects: [{ damage: { dice: 1d4 } }]
                only_if: [weapon_attack]
      limits: [{ per: day }]

- name: Potion of Hill Giant Strength
  also: [Potion of Giant Strength (Hill)]
  about: Strength 21 for the fight
  srd: [2014, 2024]
  needs: [one_handed, great, paired]
  features:
    - name: Potion of Hill Giant Strength
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - to_hit: = max(5 - weapon_modifier, 0)
              - melee_damage: = max(5 - weapon_modifier, 0)
      limits: [{ per: day }]

- name: Potion of Frost Giant Strength
  also: [Potion of Giant Strength (Frost)]
  about: Strength 23 for the fight
  srd: [2014, 2024]
  needs: [one_handed, great, paired]
  features:
    - name: Potion of Frost Giant Strength
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - to_hit: = max(6 - weapon_modifier, 0)
              - melee_damage: = max(6 - weapon_modifier, 0)
      limits: [{ per: day }]

- name: Potion of Fire Giant Strength
  also: [Potion of Giant Strength (Fire)]
  about: Strength 25 for the fight
  srd: [2014, 2024]
  needs: [one_handed, great, paired]
  features:
    - name: Potion of Fire Giant Strength
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - to_hit: = max(7 - weapon_modifier, 0)
              - melee_damage: = max(7 - weapon_modifier, 0)
      limits: [{ per: day }]

- name: Flame Tongue
  also: [Flametongue]
  about: A melee weapon that adds 2d6 fire
  srd: [2014, 2024]
  numbers: { weapon_bonus: 0 }
  features:
    - name: Flame Tongue
      when: it hits
      effects: [{ damage: { dice: 2d6, type: fire } }]
      only_if: [{ attack_with: = melee_weapon }]
      magical: true
      support: { approximated: it is alight when the fight starts }

- name: Frost Brand
  about: A melee weapon that adds 1d6 cold, and wards off fire
  srd: [2014, 2024]
  numbers: { weapon_bonus: 0, resists: [fire] }
  features:
    - name: Frost Brand
      when: it hits
      effects: [{ damage: { dice: 1d6, type: cold } }]
      only_if: [{ attack_with: = melee_weapon }]
      magical: true

- name: Storm Weapon
  also: [Lightning Weapon]
  about: A melee weapon that adds 1d6 lightning
  numbers: { weapon_bonus: 0 }
  features:
    - name: Storm Weapon
      when: it hits
      effects: [{ damage: { dice: 1d6, type: lightning } }]
      only_if: [{ attack_with: = melee_weapon }]
      magical: true

- name: Venom Weapon
  also: [Poisoned Weapon]
  about: A melee weapon that adds 1d6 poison
  numbers: { weapon_bonus: 0 }
  features:
    - name: Venom Weapon
      when: it hits
      effects: [{ damage: { dice: 1d6, type: poison } }]
      only_if: [{ attack_with: = melee_weapon }]
      magical: true

- name: Sun Blade
  about: A +2 blade that adds 1d8 against the undead
  srd: [2014, 2024]
  numbers: { weapon_bonus: 2 }
  features:
    - name: Sun Blade
      when: it hits
      effects: [{ damage: { dice: 1d8, type: radiant } }]
      only_if: [{ attack_with: = melee_weapon }, { target_is: [undead] }]
      magical: true

- name: Dragon Slayer
  about: A +1 weapon that adds 3d6 against dragons
  srd: [2014, 2024]
  numbers: { weapon_bonus: 1 }
  features:
    - name: Dragon Slayer
      when: it hits
      effects: [{ damage: { dice: 3d6 } }]
      only_if: [{ attack_with: = melee_weapon }, { target_is: [dragon] }]
      magical: true

- name: Giant Slayer
  about: A +1 weapon that adds 2d6 against giants
  srd: [2014, 2024]
  numbers: { weapon_bonus: 1 }
  features:
    - name: Giant Slayer
      when: it hits
      effects: [{ damage: { dice: 2d6 } }]
      only_if: [{ attack_with: = melee_weapon }, { target_is: [giant] }]
      magical: true

- name: Mace of Disruption
  about: Adds 2d6 radiant against fiends and the undead
  srd: [2014, 2024]
  numbers: { weapon_bonus: 0 }
  features:
    - name: Mace of Disruption
      when: it hits
      effects: [{ damage: { dice: 2d6, type: radiant } }]
      only_if: [{ attack_with: = melee_weapon }, { target_is: [fiend, undead] }]
      magical: true
      support: { approximated: it destroys and frightens nobody }

- name: Vicious Weapon
  about: Adds 2d6 damage, in 2014 only to a crit
  srd: [2014, 2024]
  numbers: { weapon_bonus: 0 }
  features:
    - name: Vicious Weapon
      when: it hits
      effects: [{ damage: { dice: 2d6 } }]
      only_if: { 2014: [{ attack_with: = weapon }, crit], 2024: [{ attack_with: = weapon }] }
      magical: true

- name: Weapon of Warning
  about: Advantage on initiative
  srd: [2024]
  numbers: { weapon_bonus: 0 }
  features:
    - name: Weapon of Warning
      modifiers: [{ has: advantage on initiative }]
      magical: true
      support: { approximated: it can still be surprised }

- name: Armour +1
  also: [Armor +1, "+1 Armour", "+1 Armor"]
  about: +1 AC in any armour
  srd: [2014, 2024]
  needs: [armoured]
  numbers: { ac: 1 }

- name: Armour +2
  also: [Armor +2, "+2 Armour", "+2 Armor"]
  about: +2 AC in any armour
  srd: [2014, 2024]
  needs: [armoured]
  numbers: { ac: 2 }

- name: Armour +3
  also: [Armor +3, "+3 Armour", "+3 Armor"]
  about: +3 AC in any armour
  srd: [2014, 2024]
  needs: [armoured]
  numbers: { ac: 3 }

- name: Shield +1
  also: ["+1 Shield"]
  about: +1 AC with a shield
  srd: [2014, 2024]
  needs: [shield]
  numbers: { ac: 1 }

- name: Shield +2
  also: ["+2 Shield"]
  about: +2 AC with a shield
  srd: [2014, 2024]
  needs: [shield]
  numbers: { ac: 2 }

- name: Shield +3
  also: ["+3 Shield"]
  about: +3 AC with a shield
  srd: [2014, 2024]
  needs: [shield]
  numbers: { ac: 3 }

- name: Spell Focus +1
  also: [Wand of the War Mage +1, "+1 Wand of the War Mage"]
  about: +1 to hit with spells
  srd: [2014, 2024]
  numbers: { spell_attack: 1 }

- name: Spell Focus +2
  also: [Wand of the War Mage +2, "+2 Wand of the War Mage"]
  about: +2 to hit with spells
  srd: [2014, 2024]
  numbers: { spell_attack: 2 }

- name: Spell Focus +3
  also: [Wand of the War Mage +3, "+3 Wand of the War Mage"]
  about: +3 to hit with spells
  srd: [2014, 2024]
  numbers: { spell_attack: 3 }

- name: Potent Focus +1
  also: [Rod of the Pact Keeper +1, Arcane Grimoire +1, Amulet of the Devout +1]
  about: +1 to hit with spells, and to their DC
  numbers: { spell_attack: 1, spell_dc: 1 }

- name: Potent Focus +2
  also: [Rod of the Pact Keeper +2, Arcane Grimoire +2, Amulet of the Devout +2]
  about: +2 to hit with spells, and to their DC
  numbers: { spell_attack: 2, spell_dc: 2 }

- name: Cloak of Protection
  about: +1 to AC and to saves
  srd: [2014, 2024]
  features:
    - name: Cloak of Protection
      modifiers: [{ ac: 1 }, { saves: 1 }]
      magical: true

- name: Goggles of Night
  about: Darkvision to 60 feet
  srd: [2014, 2024]
  numbers: { darkvision: 60 }

- name: Ring of Protection
  about: +1 to AC and to saves
  srd: [2014, 2024]
  features:
    - name: Ring of Protection
      modifiers: [{ ac: 1 }, { saves: 1 }]
      magical: true

- name: Cloak of Displacement
  about: Attackers have disadvantage, until a blow lands
  srd: [2014, 2024]
  features:
    - name: Cloak of Displacement
      when: its turn starts
      target: { who: itself }
      effects: &displaced
        - status: { modifiers: [{ has: attackers have disadvantage }], ends_on: [taking damage] }
      magical: true
    - name: Cloak of Displacement (at the start)
      when: the fight starts
      target: { who: itself }
      effects: *displaced
      magical: true

- name: Bracers of Defense
  about: +2 AC with no armour or shield
  srd: [2014, 2024]
  needs: [unarmoured]
  numbers: { ac: 2 }

- name: Bracers of Archery
  about: +2 damage with a bow
  srd: [2014, 2024]
  needs: [ranged]
  features:
    - name: Bracers of Archery
      when: it hits
      effects: [{ damage: { dice: "2" } }]
      only_if: [{ attack_with: = weapon }]
      magical: true

- name: Stone of Good Luck
  also: [Luckstone]
  about: +1 to saves and initiative
  srd: [2014, 2024]
  numbers: { save_bonus: 1, initiative: 1 }

- name: Amulet of Health
  about: Constitution 19
  srd: [2014, 2024]
  numbers: { score_at_least: { constitution: 19 } }

- name: Gauntlets of Ogre Power
  about: Strength 19
  srd: [2014, 2024]
  numbers: { score_at_least: { strength: 19 } }

- name: Headband of Intellect
  about: Intelligence 19
  srd: [2014, 2024]
  numbers: { score_at_least: { intelligence: 19 } }

- name: Belt of Hill Giant Strength
  also: [Belt of Giant Strength]
  about: Strength 21
  srd: [2014, 2024]
  numbers: { score_at_least: { strength: 21 } }

- name: Belt of Dwarvenkind
  about: +2 Constitution, and it resists poison
  srd: [2014, 2024]
  numbers: { score_bonus: { constitution: 2 }, resists: [poison] }

- name: Winged Boots
  about: It can fly
  srd: [2014, 2024]
  features:
    - name: Winged Boots
      modifiers: [{ has: flight }]
      magical: true

- name: Mantle of Spell Resistance
  about: Advantage on saves against spells
  srd: [2014, 2024]
  features:
    - name: Mantle of Spell Resistance
      modifiers: [{ has: advantage on saves against magic }]
      magical: true
      support: { approximated: it helps against all magic }

- name: Wand of Magic Missiles
  about: Magic Missile at level 3, twice
  srd: [2014, 2024]
  spells: [{ name: Magic Missile, uses: 2, at: 3 }]

- name: Wand of Fireballs
  about: Fireball at DC 15, six times
  srd: [2014, 2024]
  spells: [{ name: Fireball, uses: 6, dc: 15 }]

- name: Wand of Lightning Bolts
  about: Lightning Bolt at DC 15, six times
  srd: [2014, 2024]
  spells: [{ name: Lightning Bolt, uses: 6, dc: 15 }]

- name: Wand of Web
  about: Web at DC 13 (2024) or 15, six times
  srd: [2014, 2024]
  spells: [{ name: Web, uses: 6, dc: { 2014: 15, 2024: 13 } }]

- name: Necklace of Fireballs
  about: Fireball at DC 15, six times
  srd: [2014, 2024]
  spells: [{ name: Fireball, uses: 6, dc: 15 }]

- name: Staff of Healing
  about: Cure Wounds at level 2, five times
  srd: [2014, 2024]
  spells: [{ name: Cure Wounds, uses: 5, at: 2 }]

- name: Scroll of Cure Wounds
  also: ["Spell Scroll: Cure Wounds"]
  about: Cure Wounds, once
  srd: [2014, 2024]
  spells: [{ name: Cure Wounds, uses: 1 }]

- name: Scroll of Bless
  also: ["Spell Scroll: Bless"]
  about: Bless, once
  srd: [2014, 2024]
  spells: [{ name: Bless, uses: 1 }]

- name: Scroll of Magic Missile
  also: ["Spell Scroll: Magic Missile"]
  about: Magic Missile, once
  srd: [2014, 2024]
  spells: [{ name: Magic Missile, uses: 1 }]

- name: Scroll of Shield
  also: ["Spell Scroll: Shield"]
  about: Shield, once
  srd: [2014, 2024]
  spells: [{ name: Shield, uses: 1 }]

- name: Scroll of Lesser Restoration
  also: ["Spell Scroll: Lesser Restoration"]
  about: Lesser Restoration, once
  srd: [2014, 2024]
  spells: [{ name: Lesser Restoration, uses: 1 }]

- name: Scroll of Web
  also: ["Spell Scroll: Web"]
  about: Web, once
  srd: [2014, 2024]
  spells: [{ name: Web, uses: 1, dc: 13 }]

- name: Scroll of Fireball
  also: ["Spell Scroll: Fireball"]
  about: Fireball, once
  srd: [2014, 2024]
  spells: [{ name: Fireball, uses: 1, dc: 15 }]

- name: Scroll of Haste
  also: ["Spell Scroll: Haste"]
  about: Haste, once
  srd: [2014, 2024]
  spells: [{ name: Haste, uses: 1 }]

- name: Scroll of Revivify
  also: ["Spell Scroll: Revivify"]
  about: Revivify, once
  srd: [2014, 2024]
  spells: [{ name: Revivify, uses: 1 }]

- name: Elemental Gem
  about: Calls an earth elemental, once
  srd: [2014, 2024]
  features:
    - name: Elemental Gem
      takes: action
      effects: [{ summon: { monster: Earth Elemental, count: "1" } }]
      limits: [{ per: day }]
      concentration: { 2014: true, 2024: false }
      magical: true
