name: Fighter
hit_die: 10
saves: [strength, constitution]
improves_at: [4, 6, 8, 12, 14, 16, 19]
subclass_from: 3
style_from: 1
has_mastery: true
plain:
  subclass: Champion
  scores: [16, 12, 14, 8, 12, 10]
  improves: [strength, strength, constitution, constitution, constitution, wisdom]
  weapons: [Longsword, Javelin]
  other_hand: Shield
  armour: heavy
  style: Dueling
typical:
  species: Human
  scores: [16, 12, 16, 8, 10, 8]
  weapons: [Greatsword, Javelin]
  feats:
    2014: [Great Weapon Master]
    2024:
      by_level:
        1: [Savage Attacker, Tough]
        4: [Savage Attacker, Tough, Great Weapon Master]
optimised:
  subclass: Battle Master
  feats:
    2014:
      by_level:
        1: [Polearm Master]
        4: [Polearm Master, Great Weapon Master]
        12: [Polearm Master, Great Weapon Master, Sentinel]
    2024:
      by_level:
        1: [Alert, Tough]
        4: [Alert, Tough, Great Weapon Master]
        6: [Alert, Tough, Great Weapon Master, Polearm Master]
        8: [Alert, Tough, Great Weapon Master, Polearm Master, Sentinel]

features:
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

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use:
          one_of: []
          times: { by_level: { 1: 2, 11: 3, 20: 4 } }

  - name: Indomitable
    from_level: 9
    when: it fails a save
    target: { who: itself }
    effects:
      - reroll: { 2014: 0, 2024: = level }
    limits:
      - uses: { by_level: { 1: 1, 13: 2, 17: 3 } }
        per: day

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
