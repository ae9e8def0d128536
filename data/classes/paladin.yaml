name: Paladin
hit_die: 10
saves: [wisdom, charisma]
subclass_from: 3
style_from: 2
has_mastery: true
numbers: { casts_with: charisma, slots: half }
plain:
  subclass: Devotion
  scores: [16, 10, 14, 8, 10, 14]
  improves: [strength, strength, charisma, charisma]
  weapons: [Longsword, Javelin]
  other_hand: Shield
  armour: heavy
  style: Dueling
typical:
  species: Dragonborn
  scores: [16, 8, 16, 8, 10, 14]
  feats:
    2014: { by_level: { 1: [], 8: [Sentinel] } }
    2024: { by_level: { 1: [Savage Attacker], 4: [Savage Attacker, Sentinel] } }
  spells: [Aid, Revivify]
optimised:
  subclass: Vengeance
  species: Human
  scores: [16, 8, 14, 8, 8, 16]
  feats:
    2014: [Polearm Master]
    2024: { by_level: { 1: [Alert, Tough], 4: [Alert, Tough, Polearm Master] } }
  spells: [Divine Favor, Command]
spells:
  [ Divine Smite, { name: Divine Smite, uses: 1, edition: 2024, from_level: 2 }, Bless,
    Cure Wounds, Shield of Faith, Lesser Restoration ]

features:
  - name: Lay on Hands
    takes: { 2014: action, 2024: bonus action }
    target: { who: ally, range: 5 }
    effects:
      - heal: = flat(5 * level / min(level, 3))
    limits: [{ uses: "= min(level, 3)", per: day }]
    support: { approximated: the pool is spent in up to three equal parts }

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use: { one_of: [], times: 2 }

  - name: Aura of Protection
    from_level: 6
    target:
      who: ally
      range: 0
      area:
        shape: emanation
        feet: { by_level: { 1: 10, 18: 30 } }
    modifiers:
      - saves: = max(cha, 1)
      - immune_to: [frightened]
        from_level: 10

  - name: Radiant Strikes
    from_level: 11
    when: it hits
    effects:
      - damage: { dice: 1d8, type: radiant }
    only_if: [melee_attack, weapon_attack]

  - name: Faithful Steed
    edition: 2024
    from_level: 5
    support: { ignored: "" }

  - name: Abjure Foes
    edition: 2024
    from_level: 9
    support: { ignored: "" }

  - name: Cleansing Touch
    edition: 2014
    from_level: 14
    support: { ignored: "" }

  - name: Restoring Touch
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
