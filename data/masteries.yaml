# What a weapon adds in the hands of one who has mastered it, in the 2024 rules.

- name: Cleave
  features:
    - name: Cleave
      target: { range: = weapon_reach }
      effects:
        - attack:
            to_hit: = weapon_attack
            hit: [{ damage: { dice: = weapon_dice + weapon_bonus, type: = weapon_type } }]
      only_if: [{ hits_this_turn: 1 }, another_beside]
      limits: [{ per: turn }]
      magical: = has_magic_weapon

- name: Graze
  miss: [{ damage: { dice: = flat(weapon_modifier), type: = weapon_type } }]

# The other hand's attack takes no bonus action.
- name: Nick

- name: Push
  hit: [{ if: { tests: [{ size_at_most: large }], then: [{ push: 10 }] } }]

- name: Sap
  hit:
    - status:
        modifiers: [{ has: disadvantage on attacks }]
        lasts: until its next turn starts
        ends_on: [attacking]

- name: Slow
  hit: [{ status: { modifiers: [{ speed: -10 }], lasts: until its next turn starts } }]

- name: Topple
  hit:
    - save:
        ability: constitution
        dc: = 8 + proficiency + weapon_modifier
        fail: [{ status: { conditions: [prone] } }]

- name: Vex
  hit: [{ status: { modifiers: [{ has: vexed }], lasts: until its next turn ends } }]
