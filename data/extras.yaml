# Invocations and the like, and building blocks for a feat or an item that has no record.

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
  also: [Eldritch Mind]
  about: Advantage on saves to keep concentrating
  features:
    - name: Steady Concentration
      modifiers: [{ has: advantage on concentration }]

- name: Quick Initiative
  about: Advantage on initiative
  features:
    - name: Quick Initiative
      modifiers: [{ has: advantage on initiative }]

- name: Armor of Shadows
  about: Mage Armor at will
  srd: [2014, 2024]
  numbers: { unarmoured: = 13 + dex }

- name: Fiendish Vigor
  about: It starts each fight with temporary HP
  srd: [2014, 2024]
  features:
    - name: Fiendish Vigor
      when: the fight starts
      target: { who: itself }
      effects: [{ temp_hp: { 2014: "8", 2024: "12" } }]

- name: Repelling Blast
  about: Each Eldritch Blast pushes 10 feet
  srd: [2014, 2024]
  features:
    - name: Repelling Blast
      when: it hits
      effects: [{ push: 10 }]
      only_if: [{ attack_with: Eldritch Blast }, { size_at_most: { 2014: gargantuan, 2024: large } }]

- name: Devil's Sight
  about: It sees through magical darkness
  srd: [2014, 2024]
  features: [{ name: Devil's Sight, modifiers: [{ has: sees_in_darkness }] }]

- name: Cloud's Jaunt
  about: It teleports 30 feet as a bonus action
  srd: [2024]
  features:
    - name: Cloud's Jaunt
      takes: bonus action
      effects: [{ teleport: 30 }]
      limits: [{ uses: = proficiency, per: day }]

- name: Seeking Spell
  about: A sorcerer rolls a missed spell attack again
  srd: [2024]
  features:
    - name: Seeking Spell
      when: it would miss
      target: { who: itself }
      effects: [{ reroll: 0 }]
      only_if: [{ not: weapon_attack }]
      limits: [{ uses: = level, per: day, pool: Sorcery points, cost: { 2014: 2, 2024: 1 } }]
