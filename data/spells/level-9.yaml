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

- name: Shapechange
  level: 9
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ has: shapeshifted }]
        grants:
          - name: Tyrannosaurus's bite and tail
            takes: action
            target: { range: 10 }
            effects:
              - attack:
                  to_hit: 10
                  hit:
                    - damage: { dice: 4d12+7, type: piercing }
              - attack:
                  to_hit: 10
                  hit:
                    - damage: { dice: { 2014: 3d8+7, 2024: 4d8+7 }, type: bludgeoning }
  concentration: true
  support: { approximated: "the shape is a tyrannosaurus's, with the caster's own AC and HP" }
