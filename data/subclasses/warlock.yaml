- name: Fiend
  class: Warlock
  srd: [2014, 2024]
  spells: [Burning Hands, Scorching Ray, Fireball, Wall of Fire, Flame Strike]
  features:
    - name: Dark One's Blessing
      from_level: { 2014: 1, 2024: 3 }
      when: it drops an enemy
      target: { who: itself }
      effects:
        - temp_hp: = flat(max(level + cha, 1))
      support: { approximated: only when an attack drops the enemy }

    - name: Dark One's Own Luck
      from_level: 6
      when: it fails a save
      target: { who: itself }
      effects: [{ add_to_roll: 1d10 }]
      limits: [{ per: short rest }]

    - name: Hurl Through Hell
      from_level: 14
      when: it hits
      effects:
        - 2014: { damage: { dice: 10d10, type: psychic } }
          2024:
            save:
              ability: charisma
              dc: = 8 + proficiency + cha
              fail:
                - damage: { dice: 8d10, type: psychic }
      only_if:
        - not: { target_is: [fiend] }
      limits: [{ per: day }]
      support: { approximated: the target does not vanish }
      magical: true

    - name: Fiendish Resilience
      from_level: 10
      support: { ignored: "" }

- name: Hexblade
  class: Warlock
  kit:
    leads_with: charisma
    weapons: [Longsword]
    other_hand: Shield
    armour: medium
  numbers: { attacks_with: charisma }
  spells: [Booming Blade, Shield, Wrathful Smite, Blur, Cone of Cold]
  features:
    - name: Hex Warrior
      support: { counted: Its main weapon goes by Charisma }

    - name: Hexblade's Curse
      takes: bonus action
      target: { range: 30 }
      effects:
        - status:
            modifiers: [{ has: cursed }]
            lasts: 1 minute
            ends_on: [its source being incapacitated]
      limits: [{ per: short rest }]
      support: { approximated: the target's death heals nobody }

    - name: Curse's bite
      when: it hits
      effects: [{ damage: { dice: = flat(proficiency) } }]
      only_if: [{ target_under: Hexblade's Curse }]

    - name: Thirsting Blade
      from_level: 5
      takes: action
      effects:
        - use: { one_of: [], times: 2 }

    - name: Armor of Hexes
      from_level: 10
      takes: reaction
      when: it would be hit
      target: { who: itself }
      effects: [force_reroll]
      only_if: [{ target_under: Hexblade's Curse }]
      support: { approximated: "the attack is rolled again, in place of an even chance" }

    - name: Accursed Specter
      from_level: 6
      support: { ignored: "" }

- name: Great Old One
  also: [GOO]
  class: Warlock
  spells: [Dissonant Whispers, Hideous Laughter, Black Tentacles, Dominate Person, Telekinesis]
  features:
    - name: Entropic Ward
      edition: 2014
      from_level: 6
      takes: reaction
      when: it would be hit
      target: { who: itself }
      effects: [force_reroll]
      limits: [{ per: short rest }]
      support: { approximated: "it waits to see a hit, and gains no advantage" }

    - name: Clairvoyant Combatant
      edition: 2024
      from_level: 6
      support: { ignored: "" }

    - name: Thought Shield
      from_level: 10
      modifiers: [{ resists: [psychic] }]

- name: Celestial
  class: Warlock
  numbers: { from_level: 6, resists: [radiant] }
  spells:
    [ Sacred Flame, Cure Wounds, Guiding Bolt, Lesser Restoration, Flaming Sphere, Revivify,
      Wall of Fire, Flame Strike ]
  features:
    - name: Healing Light
      takes: bonus action
      target: { who: ally, range: 60 }
      effects: [{ heal: 2d6 }]
      limits: [{ uses: = (1 + level) / 2, per: day }]
      support: { approximated: the dice are spent two at a time }

    - name: Celestial Resilience
      from_level: 10
      when: the fight starts
      target: { who: ally, range: 60, count: 6 }
      effects: [{ temp_hp: = flat(level / 2 + cha) }]
      limits: [{ per: short rest }]
      support: { approximated: it gains no more than its friends do }

    - name: Searing Vengeance
      from_level: 14
      when: it would drop to 0 HP
      target: { who: itself }
      effects: [{ stay_up: { hp: = (5 + con) * level / 2 } }]
      limits: [{ per: day }]
      support: { approximated: "it is up at once, and sears nobody" }
