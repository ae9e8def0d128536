name: Bard
hit_die: 8
saves: [dexterity, charisma]
subclass_from: 3
numbers: { casts_with: charisma, slots: full }
plain:
  subclass: Lore
  scores: [8, 14, 14, 10, 12, 16]
  improves: [charisma, charisma, constitution, constitution]
  weapons: [Rapier, Light Crossbow]
  armour: light
typical:
  species: { 2014: Half-Elf, 2024: High Elf }
  feats: { 2014: [], 2024: [Lucky] }
  spells: [Dissonant Whispers, Lesser Restoration, Polymorph]
optimised:
  species: Human
  feats:
    2014: { by_level: { 1: [Inspiring Leader], 12: [Inspiring Leader, War Caster] } }
    2024:
      by_level:
        1: [Alert, Lucky]
        4: [Alert, Lucky, Inspiring Leader]
        12: [Alert, Lucky, Inspiring Leader, War Caster]
  spells: [Sleep, Command, Aid, Animate Objects, Synaptic Static]
spells:
  [ Vicious Mockery, Healing Word, Thunderwave, Faerie Fire, Hideous Laughter, Cure Wounds,
    Shatter, Hold Person, Heat Metal, Hypnotic Pattern,
    Greater Invisibility, Hold Monster,
    Mass Cure Wounds, { name: Cone of Cold, from_level: 10 },
    { name: Counterspell, from_level: 10 },
    { name: Chain Lightning, from_level: 14 }, { name: Finger of Death, from_level: 14 },
    Dominate Monster, Power Word Kill ]

features:
  - name: Bardic Inspiration
    takes: bonus action
    target: { who: ally, range: 60 }
    only_if: [{ not: target_itself }]
    effects:
      - status:
          modifiers:
            - attack_die: { by_level: { 1: 6, 5: 8, 10: 10, 15: 12 } }
          ends_on: [attacking]
    limits:
      - uses: = max(cha, 1)
        per: day
        pool: Bardic Inspiration
        to_level: 4
      - uses: = max(cha, 1)
        per: short rest
        pool: Bardic Inspiration
        from_level: 5
    support: { approximated: the die goes on the next attack roll }

  - name: Countercharm
    from_level: { 2014: 6, 2024: 7 }
    support: { ignored: "" }

  - name: Words of Creation
    edition: 2024
    from_level: 20
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
