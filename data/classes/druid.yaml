name: Druid
subclass: Land
hit_die: 8
saves: [intelligence, wisdom]
scores:
  strength: 8
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: 12
  wisdom: { by_level: { 1: 16, 4: 18, 8: 20 } }
  charisma: 10
ac: { by_level: { 1: "= 13 + min(dex, 2)", 2: "= 14 + min(dex, 2)" } }
speed: 30
weapons: [Quarterstaff]
casts_with: wisdom
slots: full
spells:
  [ Produce Flame, Healing Word, Cure Wounds, Entangle, Faerie Fire, Thunderwave, Moonbeam,
    Hold Person, Heat Metal, Call Lightning, { name: Lightning Bolt, from_level: 5 },
    Ice Storm, Blight, Wall of Fire, Insect Plague, Mass Cure Wounds, Sunbeam, Heal,
    Fire Storm, Sunburst ]

features:
  - name: Wild Shape
    from_level: 2
    to_level: 3
    takes: { 2014: action, 2024: bonus action }
    target: { who: itself }
    effects:
      - temp_hp: { 2014: "11", 2024: = flat(level) }
      - status:
          modifiers:
            - has: only its new form's actions
            - has: no spells
            - ac_at_least: 13
          ends_on: [losing its temporary HP]
          grants:
            - name: Wolf's bite
              takes: action
              effects:
                - attack:
                    to_hit: 4
                    hit:
                      - damage: { dice: 2d4+2, type: piercing }
    only_if: [in_melee, bloodied]
    limits: [{ uses: 2, per: { 2014: short rest, 2024: day_and_one_a_rest } }]
    support:
      approximated:
        a last resort in melee; the beast's hit points are temporary ones, and it ends with
        them

  - name: Wild Shape
    from_level: 4
    to_level: 7
    takes: { 2014: action, 2024: bonus action }
    target: { who: itself }
    effects:
      - temp_hp: { 2014: "19", 2024: = flat(level) }
      - status:
          modifiers:
            - has: only its new form's actions
            - has: no spells
            - ac_at_least: 12
          ends_on: [losing its temporary HP]
          grants:
            - name: Ape's fists
              takes: action
              effects:
                - attack:
                    to_hit: 5
                    hit:
                      - damage: { dice: 1d6+3, type: bludgeoning }
                - attack:
                    to_hit: 5
                    hit:
                      - damage: { dice: 1d6+3, type: bludgeoning }
    only_if: [in_melee, bloodied]
    limits: [{ uses: 2, per: { 2014: short rest, 2024: day_and_one_a_rest } }]
    support:
      approximated:
        a last resort in melee; the beast's hit points are temporary ones, and it ends with
        them

  - name: Wild Shape
    from_level: 8
    takes: { 2014: action, 2024: bonus action }
    target: { who: itself }
    effects:
      - temp_hp: { 2014: "34", 2024: = flat(level) }
      - status:
          modifiers:
            - has: only its new form's actions
            - has: no spells
            - ac_at_least: 11
          ends_on: [losing its temporary HP]
          grants:
            - name: Brown bear's bite and claws
              takes: action
              effects:
                - attack:
                    to_hit: 5
                    hit:
                      - damage: { dice: 1d8+4, type: piercing }
                - attack:
                    to_hit: 5
                    hit:
                      - damage: { dice: 2d6+4, type: slashing }
    only_if: [in_melee, bloodied]
    limits: [{ uses: 2, per: { 2014: short rest, 2024: day_and_one_a_rest } }]
    support:
      approximated:
        a last resort in melee; the beast's hit points are temporary ones, and it ends with
        them

  - name: Potent Spellcasting
    edition: 2024
    from_level: 7
    modifiers: [{ cantrip_damage: = wis }]

  - name: Nature's Ward
    from_level: 10
    modifiers: [{ immune_to: [poisoned] }]

  - name: Land's Aid
    edition: 2024
    from_level: 3
    support: { ignored: "" }

  - name: Nature's Sanctuary
    from_level: 14
    support: { ignored: "" }

  - name: Wild Resurgence
    edition: 2024
    from_level: 5
    support: { ignored: "" }

  - name: Beast Spells
    from_level: 18
    support: { ignored: "" }

  - name: Archdruid
    from_level: 20
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
