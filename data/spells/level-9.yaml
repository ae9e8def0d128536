- name: Power Word Kill
  level: 9
  takes: action
  target: { range: 60 }
  effects:
    - 2014: kill
      2024:
        if:
          tests: [{ hp_at_most: 100 }]
          then: [kill]
          otherwise:
            - damage: { dice: 12d12, type: psychic }
  only_if: { 2014: [{ hp_at_most: 100 }], 2024: [] }

- name: Meteor Swarm
  level: 9
  takes: action
  target: { range: 1000, area: { shape: sphere, feet: 40 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = 20d6 + bonus, type: fire }
          - damage: { dice: 20d6, type: bludgeoning }
        half: true
  support: { approximated: "it is one sphere, not four" }

- name: Mass Heal
  level: 9
  takes: action
  target: { who: ally, range: 60, count: 4 }
  effects: [{ heal: "175" }]
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []
  support: { approximated: four creatures regain 175 HP each }
