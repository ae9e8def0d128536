name: Wizard
hit_die: 6
saves: [intelligence, wisdom]
subclass_from: { 2014: 2, 2024: 3 }
numbers: { casts_with: intelligence, slots: full }
plain:
  subclass: Evocation
  scores: [8, 14, 14, 16, 12, 10]
  improves: [intelligence, intelligence, constitution, constitution]
  weapons: [Dagger]
typical:
  species: Gnome
  feats:
    2014: { by_level: { 1: [], 12: [War Caster] } }
    2024: { by_level: { 1: [Alert], 8: [Alert, War Caster] } }
  spells: [Toll the Dead, Absorb Elements, Mirror Image, Haste, Polymorph, Wall of Force]
optimised:
  species: Human
  feats:
    2014: { by_level: { 1: [Resilient], 12: [Resilient, Alert], 16: [Resilient, Alert, Lucky] } }
    2024:
      by_level:
        1: [Alert, Tough]
        4: [Alert, Tough, War Caster]
        12: [Alert, Tough, War Caster, Resilient]
  spells: [Hideous Laughter, Slow, Summon Fey, Animate Objects, Synaptic Static]
spells:
  [ Fire Bolt, Ray of Frost, Shocking Grasp, Mage Armor, Shield, Magic Missile,
    Burning Hands, Sleep, Scorching Ray, Shatter, Web, Misty Step, Fireball, Lightning Bolt,
    Hypnotic Pattern, Counterspell, Ice Storm, Banishment, Cone of Cold, Hold Monster,
    Chain Lightning, Disintegrate, Finger of Death, Sunburst, Meteor Swarm, Power Word Kill ]

features:
  - name: Spell Mastery
    from_level: 18
    support: { ignored: "" }

  - name: Signature Spells
    from_level: 20
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
