name: Rogue
subclass: Thief
hit_die: 8
saves: [dexterity, intelligence]
scores:
  strength: 8
  dexterity: { by_level: { 1: 16, 4: 18, 8: 20 } }
  constitution: { by_level: { 1: 14, 10: 16, 12: 18 } }
  intelligence: 12
  wisdom: { by_level: { 1: 12, 16: 14 } }
  charisma: 10
ac: { by_level: { 1: = 11 + dex, 3: = 12 + dex } }
speed: 30
weapons: [Shortbow, Shortsword]
has_mastery: true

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

  - name: Thief's Reflexes
    from_level: 17
    effects: [extra_action]
    only_if: [first_round]
    limits: [{ per: turn }]
    support: { approximated: "a second action in the first round, not a second turn" }

  - name: Elusive
    from_level: 18
    modifiers: [{ has: attackers never have advantage }]

  - name: Cunning Strike
    edition: 2024
    from_level: 5
    support: { ignored: "" }

  - name: Stroke of Luck
    from_level: 20
    support: { ignored: "" }

  - name: Slippery Mind
    from_level: 15
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
