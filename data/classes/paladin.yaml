name: Paladin
subclass: Devotion
hit_die: 10
saves: [wisdom, charisma]
scores:
  strength: { by_level: { 1: 16, 4: 18, 8: 20 } }
  dexterity: 10
  constitution: 14
  intelligence: 8
  wisdom: 10
  charisma: { by_level: { 1: 14, 12: 16, 16: 18 } }
ac: { by_level: { 1: 18, 5: 19, 7: 20 } }
speed: 30
weapons: [Longsword, Javelin]
casts_with: charisma
slots: half
spells: [Divine Smite, Bless, Cure Wounds, Shield of Faith, Lesser Restoration]
has_mastery: true

features:
  - name: Lay on Hands
    takes: { 2014: action, 2024: bonus action }
    target: { who: ally, range: 5 }
    effects:
      - heal: = flat(5 * level / min(level, 3))
    limits: [{ uses: "= min(level, 3)", per: day }]
    support: { approximated: the pool is spent in up to three equal parts }

  - name: Dueling
    from_level: 2
    modifiers: [{ melee_damage: 2 }]

  - name: Sacred Weapon
    from_level: 3
    takes: { 2014: action, 2024: no action }
    target: { who: itself }
    effects:
      - status:
          modifiers: [{ to_hit: "= max(cha, 1)" }, { has: magic weapons }]
          lasts: 1 minute
    limits:
      - uses:
          2014: 1
          2024: { by_level: { 1: 2, 11: 3 } }
        per: { 2014: short rest, 2024: day_and_one_a_rest }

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
      - immune_to: [charmed]
        from_level: 7
      - immune_to: [frightened]
        from_level: 10

  - name: Radiant Strikes
    from_level: 11
    when: it hits
    effects:
      - damage: { dice: 1d8, type: radiant }
    only_if: [melee_attack, weapon_attack]

  - name: Holy Nimbus
    from_level: 20
    support: { ignored: "" }

  - name: Paladin's Smite
    edition: 2024
    from_level: 2
    support: { ignored: "" }

  - name: Turn the Unholy
    edition: 2014
    from_level: 3
    support: { ignored: "" }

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

  - name: Purity of Spirit
    edition: 2014
    from_level: 15
    support: { ignored: "" }

  - name: Smite of Protection
    edition: 2024
    from_level: 15
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
