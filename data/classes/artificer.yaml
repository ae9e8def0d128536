name: Artificer
hit_die: 8
saves: [constitution, intelligence]
subclass_from: 3
numbers:
  casts_with: intelligence
  slots: half_rounded_up
  ac: { by_level: { 1: 0, 2: 1, 10: 2 } }
  spell_attack: { by_level: { 1: 0, 2: 1, 10: 2 } }
  save_bonus: { by_level: { 1: 0, 20: 6 } }
plain:
  subclass: Artillerist
  scores: [8, 14, 14, 16, 12, 10]
  improves: [intelligence, intelligence, constitution, constitution]
  weapons: [Dagger, Light Crossbow]
  other_hand: Shield
  armour: medium
typical:
  species: Gnome
  feats: { 2014: { by_level: { 1: [], 12: [War Caster] } }, 2024: [Tough] }
  spells: [Absorb Elements, Aid, Revivify]
optimised:
  subclass: Battle Smith
  species: Human
  feats:
    2014: [Sentinel]
    2024: { by_level: { 1: [Alert, Tough], 4: [Alert, Tough, War Caster] } }
spells:
  [ Fire Bolt, Ray of Frost, Cure Wounds, Faerie Fire, Heat Metal, Web, Lesser Restoration,
    Haste, Stoneskin, Animate Objects ]

features:
  - name: Infusions
    from_level: 2
    support: { counted: "They are better armour and a better focus: +1, or +2 from level 10" }

  - name: Flash of Genius
    from_level: 7
    takes: reaction
    when: it fails a save
    target: { who: itself }
    effects: [{ add_to_roll: = flat(int) }]
    limits: [{ uses: "= max(int, 1)", per: day }]
    support: { approximated: only on its own saves }

  - name: Spell-Storing Item
    from_level: 11
    support: { ignored: "" }
