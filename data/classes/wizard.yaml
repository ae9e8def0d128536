name: Wizard
subclass: Evocation
hit_die: 6
saves: [intelligence, wisdom]
scores:
  strength: 8
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: { by_level: { 1: 16, 4: 18, 8: 20 } }
  wisdom: 12
  charisma: 10
ac: = 10 + dex
speed: 30
weapons: [Dagger]
casts_with: intelligence
slots: full
spells:
  [ Fire Bolt, Ray of Frost, Shocking Grasp, Mage Armor, Shield, Magic Missile,
    Burning Hands, Sleep, Scorching Ray, Shatter, Web, Misty Step, Fireball, Lightning Bolt,
    Hypnotic Pattern, Counterspell, Ice Storm, Banishment, Cone of Cold, Hold Monster,
    Chain Lightning, Disintegrate, Finger of Death, Sunburst, Meteor Swarm, Power Word Kill ]

features:
  - name: Sculpt Spells
    from_level: { 2014: 2, 2024: 6 }
    modifiers: [{ has: its spells spare allies }]
    support: { approximated: it spares allies from all its spells }

  - name: Potent Cantrip
    from_level: { 2014: 6, 2024: 3 }
    modifiers: [{ has: its cantrips deal half damage when they fail }]

  - name: Empowered Evocation
    from_level: 10
    modifiers: [{ spell_damage: = int }, { cantrip_damage: = int }]
    support: { approximated: it adds to spells of every school }

  - name: Overchannel
    from_level: 14
    support: { ignored: "" }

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
