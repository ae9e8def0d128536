- name: Chain Lightning
  level: 6
  upcasts: true
  takes: action
  target: { range: 150, count: = 4 + upcast }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = 10d8 + bonus, type: lightning }
        half: true

- name: Disintegrate
  level: 6
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (10 + 3 * upcast)d6 + 40, type: force }
          - if: { tests: [target_dying], then: [kill] }

- name: Harm
  level: 6
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: 14d6, type: necrotic }
          - drain: {}
        half: true
  support:
    approximated:
      2014: it can take the target to 0 HP
      2024: the maximum falls with the damage

- name: Heal
  level: 6
  upcasts: true
  takes: action
  target: { who: ally, range: 60 }
  effects:
    - heal: = flat(70 + 10 * upcast + life_bonus)
    - cure: { 2014: [blinded, deafened], 2024: [blinded, deafened, poisoned] }
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Circle of Death
  level: 6
  upcasts: true
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 60 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - 2014: { damage: { dice: = (8 + 2 * upcast)d6 + bonus, type: necrotic } }
            2024: { damage: { dice: = (8 + 2 * upcast)d8 + bonus, type: necrotic } }
        half: true

- name: Sunbeam
  level: 6
  takes: action
  target: { range: 0, area: { shape: line, feet: 60 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = 6d8 + bonus, type: radiant }
          - status: { conditions: [blinded], lasts: until its next turn starts }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Sunbeam again
                takes: action
                target: { range: 0, area: { shape: line, feet: 60 } }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = 6d8 + bonus, type: radiant }
                        - status:
                            conditions: [blinded]
                            lasts: until its next turn starts
                      half: true
                magical: true
  concentration: true

- name: Blade Barrier
  level: 6
  takes: action
  target: { range: 90, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - 2014: { damage: { dice: 6d10, type: slashing } }
            2024: { damage: { dice: 6d10, type: force } }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Blade Barrier again
                when: its turn starts
                target: { range: 90 }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - 2014: { damage: { dice: 6d10, type: slashing } }
                          2024: { damage: { dice: 6d10, type: force } }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Wall of Ice
  level: 6
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: cube, feet: 10 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (10 + 2 * upcast)d6 + bonus, type: cold }
        half: true
  support: { approximated: "it deals its first damage, and blocks nobody" }

- name: Globe of Invulnerability
  level: 6
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ immune_to_spells: 5 }]
        lasts: 1 minute
  concentration: true
  support:
    approximated: it guards only the caster, and an upcast spell counts at its new level

- name: Word of Recall
  level: 6
  takes: action
  effects: [{ move: depart }]
  support: { approximated: "it is used only to flee, and takes nobody along" }

- name: True Seeing
  level: 6
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status: { modifiers: [{ has: truesight }] }

- name: Wall of Thorns
  level: 6
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (7 + upcast)d8 + bonus, type: piercing }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Wall of Thorns again
                when: its turn starts
                target: { range: 120 }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (7 + upcast)d8, type: slashing }
                      half: true
                magical: true
  concentration: true
  support:
    approximated: it strikes again at the start of the caster's turns, and blocks nobody

- name: Mass Suggestion
  level: 6
  takes: action
  target: { range: 60, count: 12 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed]
              modifiers: [{ has: loses its turn }]
              lasts: 1 minute
              ends_on: [taking damage]
  support: { approximated: "each sits out for a minute, or until it is hurt" }
