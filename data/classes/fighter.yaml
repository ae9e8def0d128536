name: Fighter
subclass: Champion
hit_die: 10
saves: [strength, constitution]
scores:
  strength: { by_level: { 1: 16, 4: 18, 6: 20 } }
  dexterity: 12
  constitution: { by_level: { 1: 14, 8: 16, 12: 18, 14: 20 } }
  intelligence: 8
  wisdom: { by_level: { 1: 12, 16: 14 } }
  charisma: 10
ac:
  2014: { by_level: { 1: 18, 5: 19, 7: 20, 10: 21 } }
  2024: { by_level: { 1: 18, 5: 19, 7: 21 } }
speed: 30
weapons: [Longsword, Javelin]
has_mastery: true

features:
  - name: Dueling
    modifiers: [{ melee_damage: 2 }]

  - name: Second Wind
    takes: bonus action
    target: { who: itself }
    effects: [{ heal: = 1d10 + level }]
    limits:
      - uses:
          2014: 1
          2024: { by_level: { 1: 2, 4: 3, 10: 4 } }
        per: { 2014: short rest, 2024: day_and_one_a_rest }

  - name: Action Surge
    from_level: 2
    effects: [extra_action]
    limits:
      - uses: { by_level: { 1: 1, 17: 2 } }
        per: short rest
      - per: turn

  - name: Improved Critical
    from_level: 3
    modifiers:
      - crits_from: { by_level: { 1: 19, 15: 18 } }

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use:
          one_of: []
          times: { by_level: { 1: 2, 11: 3, 20: 4 } }

  - name: Remarkable Athlete
    edition: 2024
    from_level: 3
    modifiers: [{ has: advantage on initiative }]

  - name: Indomitable
    from_level: 9
    when: it fails a save
    target: { who: itself }
    effects:
      - reroll: { 2014: 0, 2024: = level }
    limits:
      - uses: { by_level: { 1: 1, 13: 2, 17: 3 } }
        per: day

  - name: Survivor
    from_level: 18
    when: its turn starts
    target: { who: itself }
    effects: [{ heal: = flat(5 + con) }]
    only_if: [bloodied, { not: target_dying }]

  - name: Heroic Warrior
    edition: 2024
    from_level: 10
    support: { ignored: "" }

  - name: Studied Attacks
    edition: 2024
    from_level: 13
    support: { ignored: "" }

  - name: Tactical Shift
    edition: 2024
    from_level: 5
    support: { ignored: "" }

  - name: Tactical Master
    edition: 2024
    from_level: 9
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
