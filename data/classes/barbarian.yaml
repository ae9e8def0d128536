name: Barbarian
hit_die: 12
saves: [strength, constitution]
subclass_from: 3
has_mastery: true
numbers:
  unarmoured: = 10 + dex + con
  speed: { by_level: { 1: 0, 5: 10 } }
  score_bonus: { from_level: 20, strength: 4, constitution: 4 }
plain:
  subclass: Berserker
  scores: [16, 14, 14, 8, 12, 10]
  improves: [strength, strength, constitution, constitution]
  weapons: [Greatsword, Javelin]
  armour: medium
typical:
  species: { 2014: Half-Orc, 2024: Goliath }
  scores: [16, 14, 16, 8, 10, 8]
  armour: { by_level: { 1: None, 8: medium } }
  feats:
    2014: { by_level: { 1: [], 4: [Great Weapon Master] } }
    2024: { by_level: { 1: [Savage Attacker], 4: [Savage Attacker, Great Weapon Master] } }
optimised:
  subclass: { 2014: Totem Warrior, 2024: Berserker }
  species: Human
  armour: medium
  feats:
    2014: { by_level: { 1: [Polearm Master], 4: [Polearm Master, Great Weapon Master] } }
    2024:
      by_level:
        1: [Alert, Tough]
        4: [Alert, Tough, Great Weapon Master]
        8: [Alert, Tough, Great Weapon Master, Polearm Master]

features:
  - name: Rage
    takes: bonus action
    target: { who: itself }
    effects:
      - status:
          modifiers:
            - resists: [bludgeoning, piercing, slashing]
            - melee_damage: { by_level: { 1: 2, 9: 3, 16: 4 } }
            - save_advantage: [strength]
          ends_on: [its source being incapacitated]
      - { advance: 20, edition: 2024, from_level: 7 }
    limits:
      - uses: { by_level: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6 } }
        per: { 2014: day, 2024: day_and_one_a_rest }

  - name: Reckless Attack
    from_level: 2
    target: { who: itself }
    effects:
      - status:
          modifiers:
            - has: advantage on melee attacks
            - has: attackers have advantage
          lasts: until its next turn starts
    only_if: [{ not: bloodied }]

  - name: Danger Sense
    from_level: 2
    modifiers: [{ save_advantage: [dexterity] }]

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use: { one_of: [], times: 2 }

  - name: Feral Instinct
    from_level: 7
    modifiers: [{ has: advantage on initiative }]

  - name: Brutal Critical
    edition: 2014
    from_level: 9
    when: it hits
    effects:
      - damage:
          dice: { by_level: { 1: 1d6, 13: 2d6, 17: 3d6 } }
    only_if: [crit, melee_attack]

  - name: Brutal Strike
    edition: 2024
    from_level: 9
    when: it hits
    effects:
      - damage:
          dice: { by_level: { 1: 1d10, 17: 2d10 } }
    only_if: [{ under: Reckless Attack }, melee_attack]
    limits: [{ per: turn }]
    support: { approximated: "it keeps its advantage, and adds only the damage" }

  - name: Relentless Rage
    from_level: 11
    when: it would drop to 0 HP
    target: { who: itself }
    effects:
      - stay_up: { hp: { 2014: 1, 2024: = 2 * level }, dc: 10 }
    only_if: [{ under: Rage }]
    limits: [{ uses: 2, per: short rest }]
    support: { approximated: "two tries, both at DC 10" }

  - name: Instinctive Pounce
    edition: 2024
    from_level: 7
    support: { counted: It is part of Rage }

  - name: Indomitable Might
    edition: 2024
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
