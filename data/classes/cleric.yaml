name: Cleric
subclass: Life
hit_die: 8
saves: [wisdom, charisma]
scores:
  strength: 14
  dexterity: 10
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: 8
  wisdom: { by_level: { 1: 16, 4: 18, 8: 20 } }
  charisma: 12
ac: { by_level: { 1: 18, 7: 20 } }
speed: 30
weapons: [Mace]
casts_with: wisdom
slots: full
spells:
  [ Sacred Flame, Spare the Dying, Bless, Cure Wounds, Healing Word, Guiding Bolt,
    Spiritual Weapon, Hold Person, Lesser Restoration, Spirit Guardians, Mass Healing Word,
    Guardian of Faith, Banishment, Flame Strike, Mass Cure Wounds, Harm, Heal, Fire Storm,
    Mass Heal ]

features:
  - name: Disciple of Life
    from_level: { 2014: 1, 2024: 3 }
    modifiers: [{ has: its healing spells add 2 + their level }]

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

  - name: Preserve Life
    from_level: { 2014: 2, 2024: 3 }
    takes: action
    target: { who: ally, range: 30, count: 2 }
    effects:
      - heal_to_half: = flat(5 * level / 2)
    only_if: [target_bloodied]
    limits:
      - uses:
          2014: { by_level: { 1: 1, 6: 2, 18: 3 } }
          2024: { by_level: { 1: 2, 6: 3, 18: 4 } }
        per: { 2014: short rest, 2024: day_and_one_a_rest }
        pool: Channel Divinity
    support: { approximated: two creatures share it equally }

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

  - name: Divine Strike
    edition: 2014
    from_level: 8
    when: it hits
    effects:
      - damage:
          dice: { by_level: { 1: 1d8, 14: 2d8 } }
          type: radiant
    only_if: [weapon_attack]
    limits: [{ per: turn }]

  - name: Potent Spellcasting
    edition: 2024
    from_level: 7
    modifiers: [{ cantrip_damage: = wis }]

  - name: Blessed Healer
    from_level: 6
    support: { ignored: "" }

  - name: Divine Intervention
    from_level: 10
    support: { ignored: "" }

  - name: Supreme Healing
    from_level: 17
    support: { ignored: "" }

  - name: Improved Blessed Strikes
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
