# Building blocks for a feat or an item that has no record.

- name: Three Potions of Healing
  about: Heals 2d4+2, three times
  features:
    - name: Three Potions of Healing
      takes: { 2014: action, 2024: bonus action }
      target: { who: ally, range: 5 }
      effects: [{ heal: 2d4+2 }]
      limits: [{ uses: 3, per: day }]

- name: Trade Accuracy for Damage
  about: May take -5 to hit for +10 damage
  features:
    - name: Trade Accuracy for Damage
      modifiers: [{ has: may take -5 to hit for +10 damage }]

- name: Bonus Attack
  about: One more attack, as a bonus action
  features:
    - name: Bonus Attack
      takes: bonus action
      effects:
        - use: { one_of: [] }
      only_if: [attacked]

- name: Bonus Attack on a Kill
  about: One more attack when it drops an enemy
  features:
    - name: Bonus Attack on a Kill
      takes: bonus action
      when: it drops an enemy
      effects:
        - use: { one_of: [] }

- name: Wider Crit Range
  about: Crits on 19 and 20
  features:
    - name: Wider Crit Range
      modifiers: [{ crits_from: 19 }]

- name: Steady Concentration
  about: Advantage on saves to keep concentrating
  features:
    - name: Steady Concentration
      modifiers: [{ has: advantage on concentration }]

- name: Quick Initiative
  about: Advantage on initiative
  features:
    - name: Quick Initiative
      modifiers: [{ has: advantage on initiative }]
