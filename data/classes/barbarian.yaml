name: Barbarian
subclass: Berserker
hit_die: 12
saves: [strength, constitution]
scores:
  strength: { by_level: { 1: 16, 4: 18, 8: 20, 20: 24 } }
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18, 20: 22 } }
  intelligence: 8
  wisdom: 12
  charisma: 10
ac:
  by_level:
    1: = max(10 + dex + con, 14 + min(dex, 2))
    5: = max(10 + dex + con, 15 + min(dex, 2))
speed: { by_level: { 1: 30, 5: 40 } }
weapons: [Greatsword, Javelin]
has_mastery: true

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
            - immune_to: [charmed, frightened]
              from_level: 6
          ends_on: [its source being incapacitated]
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

  - name: Frenzy
    edition: 2014
    from_level: 3
    takes: bonus action
    effects:
      - use: { one_of: [] }
    only_if: [{ under: Rage }]
    support: { approximated: "the weapon may be thrown, and the exhaustion comes after the fight" }

  - name: Frenzy
    edition: 2024
    from_level: 3
    when: it hits
    effects:
      - damage:
          dice: { by_level: { 1: 2d6, 9: 3d6, 16: 4d6 } }
    only_if: [{ under: Rage }, { under: Reckless Attack }, melee_attack]
    limits: [{ per: turn }]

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

  - name: Retaliation
    from_level: { 2014: 14, 2024: 10 }
    takes: reaction
    when: it is hit
    effects:
      - use: { one_of: [] }
    only_if: [melee_attack]

  - name: Intimidating Presence
    from_level: { 2014: 10, 2024: 14 }
    support: { ignored: "" }

  - name: Instinctive Pounce
    edition: 2024
    from_level: 7
    support: { ignored: "" }

  - name: Indomitable Might
    edition: 2024
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
