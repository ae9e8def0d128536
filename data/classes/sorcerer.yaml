name: Sorcerer
hit_die: 6
saves: [constitution, charisma]
subclass_from: { 2014: 1, 2024: 3 }
numbers: { casts_with: charisma, slots: full }
plain:
  subclass: Draconic
  scores: [8, 14, 14, 10, 12, 16]
  improves: [charisma, charisma, constitution, constitution]
  weapons: [Dagger]
typical:
  species: Tiefling
  feats:
    2014: { by_level: { 1: [], 12: [War Caster] } }
    2024: { by_level: { 1: [Lucky], 8: [Lucky, War Caster] } }
  spells: [Chromatic Orb, Absorb Elements, Mirror Image, Polymorph]
optimised:
  species: Human
  feats:
    2014: { by_level: { 1: [Alert], 12: [Alert, War Caster] } }
    2024: { by_level: { 1: [Alert, Tough], 4: [Alert, Tough, War Caster] } }
  spells: [Sleep, Web, Hypnotic Pattern, Banishment, Animate Objects, Synaptic Static]
spells:
  [ Fire Bolt, Ray of Frost, Shocking Grasp, Shield, Magic Missile, Burning Hands,
    Scorching Ray, Misty Step, Fireball, Haste, Counterspell, Wall of Fire, Blight,
    Cone of Cold, Hold Monster, Chain Lightning, Disintegrate, Finger of Death, Fire Storm,
    Sunburst, Meteor Swarm ]

features:
  - name: Quickened Spell
    from_level: { 2014: 3, 2024: 2 }
    takes: bonus action
    effects:
      - use: { one_of: [any spell] }
    only_if: [attacked]
    limits: [{ uses: = level, per: day, pool: Sorcery points, cost: 2 }]
    support: { approximated: it follows a spell attack }

  - name: Innate Sorcery
    edition: 2024
    takes: bonus action
    target: { who: itself }
    effects:
      - status:
          modifiers: [{ has: advantage on attacks }]
          lasts: 1 minute
    limits: [{ uses: 2, per: day }]
    support: { approximated: its save DC does not rise }

  - name: Font of Magic
    from_level: 2
    support: { ignored: "" }

  - name: Other Metamagic
    from_level: { 2014: 3, 2024: 2 }
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
