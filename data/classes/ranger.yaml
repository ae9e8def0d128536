name: Ranger
hit_die: 10
saves: [strength, dexterity]
subclass_from: 3
style_from: 2
has_mastery: true
numbers:
  casts_with: wisdom
  slots: half
  speed: { 2014: 0, 2024: { by_level: { 1: 0, 6: 10 } } }
plain:
  subclass: Hunter
  scores: [10, 16, 14, 8, 14, 10]
  improves: [dexterity, dexterity, wisdom, wisdom]
  weapons: [Longbow, Shortsword]
  armour: light
  style: Archery
typical:
  species: Wood Elf
  feats:
    2014: { by_level: { 1: [], 4: [Sharpshooter] } }
    2024: { by_level: { 1: [Alert], 4: [Alert, Sharpshooter] } }
  spells: [Absorb Elements, Ensnaring Strike, Conjure Animals]
optimised:
  subclass: Gloom Stalker
  species: Human
  feats:
    2014: { by_level: { 1: [Crossbow Expert], 4: [Crossbow Expert, Sharpshooter] } }
    2024:
      by_level:
        1: [Alert, Lucky]
        4: [Alert, Lucky, Crossbow Expert]
        8: [Alert, Lucky, Crossbow Expert, Sharpshooter]
  spells: [Aid, Revivify]
spells:
  - Hunter's Mark
  - name: Hunter's Mark
    edition: 2024
    uses: { by_level: { 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 } }
  - Cure Wounds
  - Lesser Restoration

features:
  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use: { one_of: [], times: 2 }

  - name: Precise Hunter
    edition: 2024
    from_level: 17
    modifiers: [{ advantage_if: { under: Hunter's Mark } }]

  - name: Tireless
    edition: 2024
    from_level: 10
    when: the fight starts
    target: { who: itself }
    effects: [{ temp_hp: = 1d8 + wis }]

  - name: Foe Slayer
    from_level: 20
    support: { ignored: "" }

  - name: Relentless Hunter
    edition: 2024
    from_level: 13
    support: { ignored: "" }

  - name: Nature's Veil
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Feral Senses
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
