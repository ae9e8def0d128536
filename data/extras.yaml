# Potions, feats and items that can be added to any character.

- name: Potion of Healing
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects: [{ heal: 2d4+2 }]
  limits: [{ per: day }]

- name: Three Potions of Healing
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects: [{ heal: 2d4+2 }]
  limits: [{ uses: 3, per: day }]

- name: Potion of Greater Healing
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects: [{ heal: 4d4+4 }]
  limits: [{ per: day }]

- name: Potion of Superior Healing
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects: [{ heal: 8d4+8 }]
  limits: [{ per: day }]

- name: Trade Accuracy for Damage
  modifiers: [{ has: may take -5 to hit for +10 damage }]

- name: Bonus Attack
  takes: bonus action
  effects:
    - use: { one_of: [] }
  only_if: [attacked]

- name: Bonus Attack on a Kill
  takes: bonus action
  when: it drops an enemy
  effects:
    - use: { one_of: [] }

- name: Wider Crit Range
  modifiers: [{ crits_from: 19 }]

- name: Steady Concentration
  modifiers: [{ has: advantage on concentration }]

- name: Quick Initiative
  modifiers: [{ has: advantage on initiative }]

- name: Lucky
  when: it fails a save
  target: { who: itself }
  effects: [{ reroll: 0 }]
  limits: [{ uses: 3, per: day }]
  support: { approximated: only on saves }

- name: Cloak of Protection
  modifiers: [{ ac: 1 }, { saves: 1 }]
