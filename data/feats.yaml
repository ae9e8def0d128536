# A feat that wants another weapon gets it from its kit, so a later one here has the last word.

- name: War Caster
  about: Advantage on saves to keep concentrating
  numbers: &half_in_2024 { edition: 2024, points: 1 }
  features:
    - name: War Caster
      modifiers: [{ has: advantage on concentration }]
      support: { approximated: its opportunity attacks are with a weapon }

- name: Lucky
  about: A few second chances each day
  features:
    - name: Lucky
      when: it fails a save
      target: { who: itself }
      effects: [{ reroll: 0 }]
      limits: [{ uses: { 2014: 3, 2024: = proficiency }, per: day }]
      support: { approximated: only on saves }

- name: Great Weapon Master
  also: [GWM]
  about: Harder hits with a heavy weapon, and another after a crit or a kill
  needs: [great]
  kit: { weapons: [Greatsword, Javelin] }
  numbers: *half_in_2024
  features:
    - name: Great Weapon Master
      edition: 2014
      modifiers: [{ has: melee_power_attack }]

    - name: Great Weapon Master
      edition: 2024
      when: it hits
      effects: [{ damage: { dice: = flat(proficiency) } }]
      only_if: [{ attack_with: = weapon }, own_turn]

    - name: Hew
      takes: bonus action
      when: it drops an enemy
      effects: &swing [{ use: { one_of: [= weapon] } }]
      only_if: [melee_attack]

    - name: Hew (on a crit)
      takes: bonus action
      when: it hits
      effects: *swing
      only_if: [melee_attack, crit]

- name: Polearm Master
  also: [PAM]
  about: A blow with the haft as a bonus action, and one at whoever closes in
  needs: [polearm]
  kit: { weapons: [Glaive, Javelin], with_shield: Spear }
  numbers: *half_in_2024
  features:
    - name: Polearm Master's haft
      takes: bonus action
      target: { range: = weapon_reach }
      effects:
        - attack:
            to_hit: = weapon_attack
            hit: [{ damage: { dice: = 1d4 + weapon_modifier + weapon_bonus, type: bludgeoning } }]
      only_if: [used_weapon]
      magical: = has_magic_weapon

    - name: Polearm Master
      takes: reaction
      when: an enemy comes into its reach
      effects: *swing

- name: Sharpshooter
  about: Ignores long range and cover; -5 for +10 damage in 2014, none in melee in 2024
  needs: [ranged]
  kit: { weapons: [Longbow, Shortsword] }
  numbers: *half_in_2024
  features:
    - name: Sharpshooter
      modifiers:
        - has: far_shot
        - has: { 2014: ranged_power_attack, 2024: close_shot }

- name: Crossbow Expert
  also: [CBE]
  about: A hand crossbow's shot as a bonus action, and no penalty in melee
  needs: [crossbow]
  kit: { weapons: [Hand Crossbow, Shortsword], other_hand: None }
  numbers: *half_in_2024
  features:
    - name: Crossbow Expert
      takes: bonus action
      effects: *swing
      modifiers: [{ has: close_shot }]
      only_if: [used_weapon]

- name: Dual Wielder
  about: Two full-sized weapons and +1 AC; in 2024, a bonus attack besides
  needs: [paired]
  kit:
    weapons: { 2014: [Rapier, Longbow], 2024: [Shortsword, Longbow] }
    other_hand: { 2014: Rapier, 2024: Scimitar }
  numbers: { 2014: { ac: 1 }, 2024: { points: 1 } }
  features:
    - name: Dual Wielder
      edition: 2024
      takes: bonus action
      effects:
        - attack:
            to_hit: = weapon_attack
            hit: [{ damage: { dice: = weapon_dice + weapon_bonus, type: = weapon_type } }]
      only_if: [used_weapon]
      magical: = has_magic_weapon
      support: { approximated: no fighting style adds to it }

- name: Shield Master
  about: Its shield knocks an enemy down
  needs: [shield]
  kit: { weapons: [Longsword, Javelin], other_hand: Shield }
  numbers: *half_in_2024
  features:
    - name: Shield Master
      takes: { 2014: bonus action, 2024: no action }
      when: it hits
      effects:
        - save:
            ability: strength
            dc: = 8 + proficiency + str
            fail: [{ status: { conditions: [prone] } }]
      only_if: [melee_attack, { size_at_most: large }, { not: { target_has: [prone] } }]
      limits: [{ per: turn }]
      support: { approximated: "the shove is a save after a hit, and the shield stops no blast" }

- name: Alert
  about: +5 to initiative; in 2024, its proficiency bonus
  srd: [2024]
  numbers: { initiative: { 2014: 5, 2024: = proficiency } }

- name: Tough
  about: 2 more HP for each level
  numbers: { hp: = 2 * level }

- name: Sentinel
  about: Strikes an enemy who attacks a friend, and stops one who runs
  numbers: *half_in_2024
  features:
    - name: Sentinel
      takes: reaction
      when: an enemy beside it attacks an ally
      effects: [{ use: { one_of: [= melee_weapon] } }]

    - name: Sentinel's halt
      when: it hits
      effects: [{ status: { modifiers: [{ has: speed 0 }], lasts: this turn } }]
      only_if: [melee_attack, { not: own_turn }]
      support: { approximated: "any reaction's hit stops its target, but one who disengages is safe" }

- name: Magic Initiate
  about: A cantrip, and Healing Word once a day
  srd: [2024]
  spells: [Sacred Flame, { name: Healing Word, uses: 1 }]

- name: Mobile
  also: [Speedy]
  about: 10 feet faster, and it slips out of a melee
  numbers: { speed: 10, points: { 2014: 0, 2024: 1 } }
  features:
    - name: Mobile
      edition: 2014
      modifiers: [{ has: provokes no opportunity attacks }]
      support: { approximated: it slips past those that it has not attacked too }

- name: Resilient
  also: [Resilient (Constitution), Resilient Con]
  about: Proficient in Constitution saves
  numbers: { saves: [constitution], points: 1 }

- name: Resilient (Wisdom)
  also: [Resilient Wis]
  about: Proficient in Wisdom saves
  numbers: { saves: [wisdom], points: 1 }

- name: Spell Sniper
  about: Longer spell attacks; in 2024, no penalty in melee
  numbers: *half_in_2024
  features:
    - name: Spell Sniper
      modifiers: [{ has: close_shot, edition: 2024 }]
      support: { 2014: harmless, 2024: { approximated: its spells reach no further } }

- name: Elven Accuracy
  about: Three dice for an attack with advantage
  numbers: &half { points: 1 }
  features:
    - name: Elven Accuracy
      modifiers: [{ has: third_d20 }]
      support: { approximated: it helps attacks by Strength too }

- name: Elemental Adept
  about: Its fire spells pass resistance
  numbers: *half_in_2024
  features:
    - name: Elemental Adept
      modifiers: [{ ignores_resistance: [fire] }]
      support: { approximated: "the element is fire, and a 1 on a die stays a 1" }

- name: Heavy Armor Master
  also: [Heavy Armour Master]
  about: Heavy armour takes a little off each weapon hit
  needs: [heavily_armoured]
  numbers: *half
  features:
    - name: Heavy Armor Master
      when: an attack would hurt it
      target: { who: itself }
      effects: [{ deflect: { 2014: "3", 2024: = flat(proficiency) } }]
      only_if: [{ damage_of: [bludgeoning, piercing, slashing] }]
      support: { 2014: { approximated: it turns magic weapons too }, 2024: simulated }

- name: Healer
  about: Binds a friend's wounds with a kit, as an action
  features:
    - name: Healer
      takes: action
      target: { who: ally, range: 5 }
      effects: [{ heal: { 2014: = 1d6 + 4 + level, 2024: = 1d8 + proficiency } }]
      limits: [{ uses: 3, per: short rest }]
      support: { approximated: "three times between rests, on anyone, and no hit die is spent" }

- name: Inspiring Leader
  about: Six friends start with temporary HP
  numbers: *half_in_2024
  features:
    - name: Inspiring Leader
      when: the fight starts
      target: { who: ally, range: 30, count: 6 }
      effects: [{ temp_hp: "= flat(max(level + cha, 1))" }]
      limits: [{ per: short rest }]

- name: Tavern Brawler
  about: Its fists deal 1d4
  numbers: { edition: 2014, points: 1 }
  features:
    - name: Brawler's fist
      takes: action
      effects:
        - attack:
            to_hit: = proficiency + str
            hit: [{ damage: { dice: = 1d4 + str, type: bludgeoning } }]
      support: { approximated: it neither grapples nor shoves }

- name: Savage Attacker
  about: Rolls one hit's damage twice each turn
  srd: [2024]
  features: [{ name: Savage Attacker, modifiers: [{ has: savage_blows }] }]

- name: Fey Touched
  about: Misty Step and Bless, once a day each
  numbers: *half
  spells: [{ name: Misty Step, uses: 1 }, { name: Bless, uses: 1 }]

- name: Observant
  about: Nothing in a fight
  numbers: *half

- name: Actor
  about: Nothing in a fight
  numbers: *half

- name: Keen Mind
  about: Nothing in a fight
  numbers: *half

- name: Prodigy
  about: Nothing in a fight

- name: Skilled
  about: Nothing in a fight
  srd: [2024]
