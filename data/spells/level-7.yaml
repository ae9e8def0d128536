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

- name: Teleport
  level: 7
  takes: action
  effects: [{ move: depart }]
  support: { approximated: "it is used only to flee, and takes nobody along" }

- name: Etherealness
  level: 7
  takes: action
  effects: [{ move: depart }]
  support: { approximated: "it is used only to flee, and takes nobody along" }

- name: Plane Shift
  level: 7
  takes: action
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - save: { ability: charisma, dc: = spell_dc, fail: [exile] }
      2024: { move: depart }
  support:
    approximated:
      2014: it is used only to send an enemy away
      2024: it is used only to flee, and takes nobody along
