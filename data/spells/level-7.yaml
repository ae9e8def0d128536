- name: Finger of Death
  level: 7
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = 7d8 + 30 + bonus, type: necrotic }
        half: true

- name: Fire Storm
  level: 7
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 25, spares_allies: true } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = 7d10 + bonus, type: fire }
        half: true
  support: { approximated: "it is one area, shaped to miss friends" }
