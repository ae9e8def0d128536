name: Sorcerer
subclass: Draconic
hit_die: 6
saves: [constitution, charisma]
scores:
  strength: 8
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: 10
  wisdom: 12
  charisma: { by_level: { 1: 16, 4: 18, 8: 20 } }
ac:
  2014: = 13 + dex
  2024: { by_level: { 1: = 10 + dex, 3: = 10 + dex + cha } }
speed: 30
weapons: [Dagger]
extra_hp:
  2014: = level
  2024: { by_level: { 1: 0, 3: = level } }
casts_with: charisma
slots: full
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

  - name: Elemental Affinity
    from_level: 6
    modifiers: [{ spell_damage: = cha }, { cantrip_damage: = cha }]
    support: { approximated: it adds to spells of every type }

  - name: Dragon Wings
    from_level: 14
    modifiers: [{ has: flight }]

  - name: Font of Magic
    from_level: 2
    support: { ignored: "" }

  - name: Other Metamagic
    from_level: { 2014: 3, 2024: 2 }
    support: { ignored: "" }

  - name: Draconic Presence
    edition: 2014
    from_level: 18
    support: { ignored: "" }

  - name: Dragon Companion
    edition: 2024
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
