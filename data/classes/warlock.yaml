name: Warlock
hit_die: 8
saves: [wisdom, charisma]
subclass_from: { 2014: 1, 2024: 3 }
numbers: { casts_with: charisma, slots: pact }
plain:
  subclass: Fiend
  scores: [8, 14, 14, 10, 12, 16]
  improves: [charisma, charisma, constitution, constitution]
  weapons: [Dagger]
  armour: light
typical:
  species: Tiefling
  feats:
    2014: { by_level: { 1: [], 16: [War Caster] } }
    2024: [Magic Initiate]
  spells: [Armor of Agathys, Shatter, Banishment]
optimised:
  subclass: { 2014: Hexblade, 2024: Fiend }
  species: Human
  feats:
    2014: { by_level: { 1: [War Caster], 12: [War Caster, Resilient] } }
    2024: { by_level: { 1: [Alert, Tough], 4: [Alert, Tough, War Caster] } }
  spells: [Summon Undead, Synaptic Static]
spells:
  [ Eldritch Blast, Hex, Hellish Rebuke, Hold Person, Misty Step, Hypnotic Pattern, Counterspell,
    Blight, Hold Monster, Circle of Death, Finger of Death, Power Word Stun, Power Word Kill ]

features:
  - name: Agonizing Blast
    from_level: 2
    modifiers: [{ damage_with: { spell: Eldritch Blast, bonus: = cha } }]

  - name: Other Invocations
    from_level: { 2014: 2, 2024: 1 }
    support: { ignored: "" }

  - name: Pact Boon
    edition: 2014
    from_level: 3
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
