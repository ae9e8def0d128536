- name: Blight
  level: 4
  upcasts: true
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d8 + bonus, type: necrotic }
        half: true
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Ice Storm
  level: 4
  upcasts: true
  takes: action
  target: { range: 300, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - 2014: { damage: { dice: = (2 + upcast)d8 + bonus, type: bludgeoning } }
            2024: { damage: { dice: = (2 + upcast)d10 + bonus, type: bludgeoning } }
          - damage: { dice: 4d6, type: cold }
        half: true

- name: Vitriolic Sphere
  level: 4
  upcasts: true
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (10 + 2 * upcast)d4 + bonus, type: acid }
          - status:
              lasts: until the target's next turn ends
              grants:
                - name: Ongoing damage
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - damage: { dice: 5d4, type: acid }
        half: true
  support: { approximated: the later damage comes as the target's turn starts }

- name: Wall of Fire
  level: 4
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (5 + upcast)d8 + bonus, type: fire }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Wall of Fire again
                when: its turn starts
                target: { range: 120 }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (5 + upcast)d8 + bonus, type: fire }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Banishment
  level: 4
  upcasts: true
  takes: action
  target: { range: { 2014: 60, 2024: 30 }, count: = 1 + upcast }
  effects:
    - save:
        ability: charisma
        dc: = spell_dc
        fail:
          - status:
              conditions: [incapacitated]
              modifiers: [{ has: out of the fight }]
              lasts: 1 minute
  support: { approximated: the target always comes back }
  concentration: true

- name: Greater Invisibility
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status: { conditions: [invisible], lasts: 1 minute }
  concentration: true

- name: Confusion
  level: 4
  takes: action
  target: { range: 90, area: { shape: sphere, feet: 10 } }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: no reactions }]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
              grants:
                - name: Confusion
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - if:
                        percent: 80
                        then:
                          - status:
                              modifiers: [{ has: loses its turn }]
                              lasts: this turn
  support: { approximated: the confused lose four turns in five }
  concentration: true

- name: Phantasmal Killer
  level: 4
  upcasts: true
  takes: action
  target: { range: 120 }
  effects:
    - 2014:
        save:
          ability: wisdom
          dc: = spell_dc
          fail:
            - status:
                conditions: [frightened]
                lasts: 1 minute
                ends_on: [a save at each turn's end]
                grants:
                  - name: Ongoing damage
                    when: its turn starts
                    target: { who: itself }
                    effects:
                      - damage: { dice: = (4 + upcast)d10 + bonus, type: psychic }
      2024:
        save:
          ability: wisdom
          dc: = spell_dc
          fail:
            - damage: { dice: = (4 + upcast)d10 + bonus, type: psychic }
            - status:
                modifiers: [{ has: disadvantage on attacks }]
                lasts: 1 minute
                ends_on: [a save at each turn's end]
                grants:
                  - name: Ongoing damage
                    when: its turn starts
                    target: { who: itself }
                    effects:
                      - damage: { dice: = (4 + upcast)d10, type: psychic }
          half: true
  support:
    approximated: the damage comes at the start of the target's turns, before the save
  concentration: true

- name: Stoneskin
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers:
          - 2014: { resists_nonmagical: [bludgeoning, piercing, slashing] }
            2024: { resists: [bludgeoning, piercing, slashing] }
  concentration: true

- name: Fire Shield
  level: 4
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ resists: [cold] }]
        grants:
          - name: Fire Shield
            when: it is hit
            target: { range: 10 }
            effects:
              - damage: { dice: 2d8, type: fire }
            only_if: [melee_attack]
            magical: true

- name: Death Ward
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Death Ward
            when: it would drop to 0 HP
            target: { who: itself }
            effects:
              - stay_up: { hp: 1 }
            limits: [{ per: day }]
  only_if: [target_bloodied]
  support: { approximated: it saves one creature a fight }

- name: Guardian of Faith
  level: 4
  takes: action
  target: { range: 30, count: 3 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: "20", type: radiant }
        half: true
  support: { approximated: "it strikes three enemies at once, and is spent" }

- name: Dimension Door
  level: 4
  takes: action
  effects: [{ teleport: 500 }]
  support: { approximated: it is never used to leave the fight }

- name: Freedom of Movement
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers: [{ immune_to: [paralyzed, restrained, grappled] }]
    - cure: [paralyzed, restrained, grappled]

- name: Charm Monster
  level: 4
  upcasts: true
  takes: action
  target: { range: 30, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status: { conditions: [charmed], ends_on: [taking damage] }
  support: { approximated: the save has no advantage }

- name: Polymorph
  level: 4
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: loses its turn }, { has: no reactions }]
              ends_on: [taking damage]
  concentration: true
  support: { approximated: "it makes an enemy a harmless beast, which any damage ends" }
