- name: Sunburst
  level: 8
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 60 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = 12d6 + bonus, type: radiant }
          - status:
              conditions: [blinded]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
        half: true

- name: Dominate Monster
  level: 8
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
              ends_on: [a save when damaged]
  support: { approximated: the save has no advantage }
  concentration: true

- name: Power Word Stun
  level: 8
  takes: action
  target: { range: 60 }
  effects:
    - status: { conditions: [stunned], lasts: until its next turn ends }
  only_if: [{ hp_at_most: 150 }]
  support: { approximated: it lasts until the end of the caster's next turn }

- name: Mind Blank
  level: 8
  when: the fight starts
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ immune_to: [charmed] }, { immune_to_damage: [psychic] }]
  support: { approximated: "it is cast on itself before the fight, and spends its slot" }
