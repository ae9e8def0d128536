name: Cleric
hit_die: 8
saves: [wisdom, charisma]
subclass_from: { 2014: 1, 2024: 3 }
numbers: { casts_with: wisdom, slots: full }
plain:
  subclass: Life
  scores: [14, 10, 14, 8, 16, 12]
  improves: [wisdom, wisdom, constitution, constitution]
  weapons: [Mace]
  other_hand: Shield
  armour: { by_level: { 1: Chain Mail, 7: Plate } }
typical:
  species: { 2014: Hill Dwarf, 2024: Dwarf }
  armour: heavy
  feats:
    2014: { by_level: { 1: [], 4: [War Caster] } }
    2024: { by_level: { 1: [Magic Initiate], 4: [Magic Initiate, War Caster] } }
  spells: [Toll the Dead, Aid, Revivify]
optimised:
  subclass: { 2014: Twilight, 2024: Light }
  species: Human
  scores: [14, 10, 16, 8, 16, 8]
  feats:
    2014: { by_level: { 1: [War Caster], 12: [War Caster, Resilient] } }
    2024:
      by_level:
        1: [Alert, Tough]
        4: [Alert, Tough, War Caster]
        12: [Alert, Tough, War Caster, Resilient]
  spells: [Command, Summon Celestial]
spells:
  [ Sacred Flame, Spare the Dying, Bless, Cure Wounds, Healing Word, Guiding Bolt,
    Spiritual Weapon, Hold Person, Lesser Restoration, Spirit Guardians, Mass Healing Word,
    Guardian of Faith, Banishment, Flame Strike, Mass Cure Wounds, Harm, Heal, Fire Storm,
    Mass Heal ]

features:
  - name: Turn Undead
    from_level: 2
    takes: action
    target: { range: 0, area: { shape: emanation, feet: 30, spares_allies: true } }
    effects:
      - save:
          ability: wisdom
          dc: = 8 + proficiency + wis
          fail:
            - if:
                tests:
                  - cr_eighths_at_most: { by_level: { 1: 4, 8: 8, 11: 16, 14: 24, 17: 32 } }
                then: [kill]
              edition: 2014
              from_level: 5
            - damage: { dice: "= (max(wis, 1))d8", type: radiant }
              edition: 2024
              from_level: 5
            - status:
                modifiers: [{ has: turned }]
                lasts: 1 minute
                ends_on: [taking damage]
    only_if: [{ target_is: [undead] }]
    limits:
      - uses:
          2014: { by_level: { 1: 1, 6: 2, 18: 3 } }
          2024: { by_level: { 1: 2, 6: 3, 18: 4 } }
        per: { 2014: short rest, 2024: day_and_one_a_rest }
        pool: Channel Divinity
    magical: true

  - name: Divine Spark
    edition: 2024
    from_level: 2
    takes: action
    target: { range: 30 }
    effects:
      - save:
          ability: constitution
          dc: = 8 + proficiency + wis
          fail:
            - damage:
                dice:
                  by_level:
                    1: = 1d8 + wis
                    7: = 2d8 + wis
                    13: = 3d8 + wis
                    18: = 4d8 + wis
                type: radiant
          half: true
    limits:
      - uses: { by_level: { 1: 2, 6: 3, 18: 4 } }
        per: day_and_one_a_rest
        pool: Channel Divinity
    support: { approximated: it only harms }
    magical: true

  - name: Potent Spellcasting
    edition: 2024
    from_level: 7
    modifiers: [{ cantrip_damage: = wis }]

  - name: Divine Intervention
    from_level: 10
    support: { ignored: "" }

  - name: Improved Blessed Strikes
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
