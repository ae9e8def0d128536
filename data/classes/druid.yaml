name: Druid
hit_die: 8
saves: [intelligence, wisdom]
subclass_from: { 2014: 2, 2024: 3 }
numbers: { casts_with: wisdom, slots: full }
plain:
  subclass: Land
  scores: [8, 14, 14, 12, 16, 10]
  improves: [wisdom, wisdom, constitution, constitution]
  weapons: [Quarterstaff]
  other_hand: Shield
  armour: { by_level: { 1: Leather, 2: Hide } }
typical:
  species: Wood Elf
  armour: { by_level: { 1: Leather, 9: Hide } }
  feats:
    2014: { by_level: { 1: [], 4: [War Caster] } }
    2024: { by_level: { 1: [Healer], 4: [Healer, War Caster] } }
  spells: [Thorn Whip, Absorb Elements, Lesser Restoration, Conjure Animals, Polymorph]
optimised:
  subclass: Moon
  species: Human
  armour: Hide
  feats:
    2014: { by_level: { 1: [War Caster], 12: [War Caster, Resilient] } }
    2024:
      by_level:
        1: [Alert, Tough]
        4: [Alert, Tough, War Caster]
        12: [Alert, Tough, War Caster, Resilient]
  spells: [Spike Growth, Summon Beast, Revivify, Conjure Woodland Beings, Wall of Thorns]
spells:
  [ Produce Flame, Healing Word, Cure Wounds, Entangle, Faerie Fire, Thunderwave, Moonbeam,
    Hold Person, Heat Metal, Call Lightning,
    Ice Storm, Blight, Wall of Fire, Insect Plague, Mass Cure Wounds, Sunbeam, Heal,
    Fire Storm, Sunburst ]

features:
  - name: Potent Spellcasting
    edition: 2024
    from_level: 7
    modifiers: [{ cantrip_damage: = wis }]

  - name: Wild Shape
    from_level: 2
    takes: { 2014: action, 2024: bonus action }
    target: { who: itself }
    effects:
      - status:
          form:
            beast: { by_level: { 1: Wolf, 4: Ape, 8: Brown Bear } }
            keeps_its_mind: true
            hit_points: { 2014: beasts, 2024: own }
          ends_on: { 2014: [], 2024: [its source being incapacitated] }
      - temp_hp: = flat(level)
        edition: 2024
    only_if: [in_melee, bloodied]
    limits:
      - uses: { 2014: 2, 2024: { by_level: { 1: 2, 6: 3, 17: 4 } } }
        per: { 2014: short rest, 2024: day_and_one_a_rest }
    support: { approximated: "it is a last resort in melee, and lasts for the fight" }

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
