name: Rogue
hit_die: 8
saves: [dexterity, intelligence]
improves_at: [4, 8, 10, 12, 16, 19]
subclass_from: 3
has_mastery: true
numbers:
  saves:
    2014: { by_level: { 1: [], 15: [wisdom] } }
    2024: { by_level: { 1: [], 15: [wisdom, charisma] } }
plain:
  subclass: Thief
  scores: [8, 16, 14, 12, 12, 10]
  improves: [dexterity, dexterity, constitution, constitution, wisdom]
  weapons: [Shortbow, Shortsword]
  armour: light
typical:
  species: Halfling
  armour: { by_level: { 1: Leather, 11: Studded Leather } }
  feats:
    2014: { by_level: { 1: [], 10: [Lucky] } }
    2024: [Alert]
optimised:
  subclass: Arcane Trickster
  species: { 2014: Wood Elf, 2024: Human }
  weapons: [Light Crossbow, Rapier]
  armour: light
  feats:
    2014: { by_level: { 1: [], 8: [Elven Accuracy], 12: [Elven Accuracy, Lucky] } }
    2024: { by_level: { 1: [Alert, Lucky], 4: [Alert, Lucky, Sharpshooter] } }

features:
  - name: Sneak Attack
    when: it hits
    effects:
      - damage: { dice: = ((1 + level) / 2)d6 }
    only_if:
      - weapon_attack
      - any_of: [had_advantage, ally_beside_target]
      - not: had_disadvantage
    limits: [{ per: turn }]

  - name: Cunning Action
    from_level: 2
    takes: bonus action
    effects: [{ move: disengage }]

  - name: Cunning Action (hide)
    from_level: 2
    takes: bonus action
    target: { who: itself }
    effects:
      - if:
          percent: = min(95, 55 + 5 * level)
          then:
            - status:
                conditions: [invisible]
                lasts: until its next turn ends
                ends_on: [attacking]
    only_if: [somewhere_to_hide, { not: in_melee }]
    support: { approximated: "with somewhere to hide, it does so at fixed odds" }

  - name: Steady Aim
    edition: 2024
    from_level: 3
    takes: bonus action
    target: { who: itself }
    effects:
      - status:
          modifiers: [{ has: advantage on attacks }, { has: speed 0 }]
          lasts: this turn
          ends_on: [attacking]
    only_if: [{ not: in_melee }]

  - name: Uncanny Dodge
    from_level: 5
    takes: reaction
    when: an attack would hurt it
    target: { who: itself }
    effects: [halve_damage]

  - name: Evasion
    from_level: 7
    modifiers: [{ has: evasion }]

  - name: Elusive
    from_level: 18
    modifiers: [{ has: attackers never have advantage }]

  - name: Stroke of Luck
    from_level: 20
    when: it would miss
    target: { who: itself }
    effects: [succeed]
    limits: [{ per: short rest }]
    support: { approximated: it only turns a miss into a hit }

  - name: Cunning Strike
    edition: 2024
    from_level: 5
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
