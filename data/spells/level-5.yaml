- name: Cone of Cold
  level: 5
  upcasts: true
  takes: action
  target: { range: 0, area: { shape: cone, feet: 60 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d8 + bonus, type: cold }
        half: true

- name: Flame Strike
  level: 5
  upcasts: true
  takes: action
  target: { range: 60, area: { shape: sphere, feet: 10 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage:
              dice: { 2014: = (4 + upcast)d6 + bonus, 2024: = (5 + upcast)d6 + bonus }
              type: fire
          - damage: { dice: { 2014: 4d6, 2024: = (5 + upcast)d6 }, type: radiant }
        half: true

- name: Cloudkill
  level: 5
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (5 + upcast)d8 + bonus, type: poison }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Cloudkill again
                when: its turn starts
                target: { range: 120, area: { shape: sphere, feet: 10 } }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (5 + upcast)d8 + bonus, type: poison }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Insect Plague
  level: 5
  upcasts: true
  takes: action
  target: { range: 300, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (4 + upcast)d10 + bonus, type: piercing }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Insect Plague again
                when: its turn starts
                target: { range: 300, area: { shape: sphere, feet: 10 } }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (4 + upcast)d10 + bonus, type: piercing }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Hold Monster
  level: 5
  upcasts: true
  takes: action
  target: { range: 90, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [paralyzed]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
  only_if:
    2014:
      - not: { target_is: [undead] }
    2024: []
  concentration: true

- name: Dominate Person
  level: 5
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed]
              modifiers: [{ has: fights for the other side }]
              lasts: 1 minute
              ends_on: [a save when damaged]
  only_if: [{ target_is: [humanoid] }]
  support: { approximated: the save has no advantage }
  concentration: true

- name: Mass Cure Wounds
  level: 5
  upcasts: true
  takes: action
  target: { who: ally, range: 60, count: 6 }
  effects:
    - heal:
        2014: = (3 + upcast)d8 + casting_modifier + life_bonus
        2024: = (5 + upcast)d8 + casting_modifier + life_bonus
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Greater Restoration
  level: 5
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - cure: [charmed, exhaustion]
  support: { approximated: it ends only charm and exhaustion }

- name: Telekinesis
  level: 5
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - status: { conditions: [restrained], ends_on: [a save at each turn's end] }
  only_if: [{ size_at_most: huge }]
  support: { approximated: "it holds one creature, which saves each turn" }
  concentration: true

- name: Wall of Force
  level: 5
  takes: action
  target: { range: 120 }
  effects:
    - status: { modifiers: [{ has: out of the fight }] }
  only_if: [{ size_at_most: huge }]
  concentration: true
  support: { approximated: "it is a dome over one enemy, who cannot teleport out" }

- name: Conjure Elemental
  level: 5
  takes: action
  target: { range: 60 }
  effects:
    - 2014:
        summon: { monster: Air Elemental, count: "1", delay: "10" }
      2024:
        save:
          ability: dexterity
          dc: = spell_dc
          fail:
            - damage: { dice: 8d8, type: fire }
            - status: { conditions: [restrained], ends_on: [a save at each turn's end] }
  concentration: true
  support:
    approximated:
      2014: an air elemental comes a minute after one action, and then stays
      2024: a spirit of fire seizes one enemy, and burns it once

- name: Dispel Evil and Good
  level: 5
  takes: action
  effects:
    - save: { ability: charisma, dc: = spell_dc, fail: [exile] }
  only_if: [{ target_is: [celestial, elemental, fey, fiend, undead] }]
  support: { approximated: "it is spent at once on a dismissal, and guards nobody" }

- name: Contagion
  level: 5
  takes: action
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - status: { conditions: [poisoned] }
      2024:
        save:
          ability: constitution
          dc: = spell_dc
          fail:
            - damage: { dice: 11d8, type: necrotic }
            - status: { conditions: [poisoned] }
  support: { approximated: "the target is poisoned for the fight, and the disease comes later" }

- name: Modify Memory
  level: 5
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed, incapacitated]
              lasts: 1 minute
              ends_on: [taking damage]
  concentration: true
  support: { approximated: the save has no advantage }
