# What a character can wield. An effect with `with_mastery` needs weapon mastery.

- name: Battleaxe
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 1d8 + str + weapon_bonus, type: slashing }
          - save:
              ability: constitution
              dc: = 8 + proficiency + str
              fail:
                - status: { conditions: [prone] }
            with_mastery: true
  magical: = has_magic_weapon

- name: Dagger
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + max(str, dex) + weapon_bonus
        hit:
          - damage:
              dice: = 1d(max(4, martial_die)) + max(str, dex) + weapon_bonus
              type: piercing
  magical: = has_magic_weapon

- name: Glaive
  takes: action
  target: { range: 10 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 1d10 + str + weapon_bonus, type: slashing }
        miss:
          - damage: { dice: = flat(str), type: slashing }
            with_mastery: true
  magical: = has_magic_weapon

- name: Greatsword
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 2d6 + str + weapon_bonus, type: slashing }
        miss:
          - damage: { dice: = flat(str), type: slashing }
            with_mastery: true
  magical: = has_magic_weapon

- name: Hand Crossbow
  takes: action
  target: { range: 30 }
  effects:
    - attack:
        to_hit: = proficiency + dex + weapon_bonus
        hit:
          - damage: { dice: = 1d6 + dex + weapon_bonus, type: piercing }
          - status:
              modifiers: [{ has: vexed }]
              lasts: until its next turn ends
            with_mastery: true
        ranged: true
        long_range: 120
  magical: = has_magic_weapon

- name: Javelin
  takes: action
  target: { range: 30 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 1d6 + str + weapon_bonus, type: piercing }
          - status:
              modifiers: [{ speed: -10 }]
              lasts: until its next turn starts
            with_mastery: true
        ranged: true
        long_range: 120
  magical: = has_magic_weapon

- name: Light Crossbow
  takes: action
  target: { range: 80 }
  effects:
    - attack:
        to_hit: = proficiency + dex + weapon_bonus
        hit:
          - damage: { dice: = 1d8 + dex + weapon_bonus, type: piercing }
          - status:
              modifiers: [{ speed: -10 }]
              lasts: until its next turn starts
            with_mastery: true
        ranged: true
        long_range: 320
  magical: = has_magic_weapon

- name: Longbow
  takes: action
  target: { range: 150 }
  effects:
    - attack:
        to_hit: = proficiency + dex + weapon_bonus
        hit:
          - damage: { dice: = 1d8 + dex + weapon_bonus, type: piercing }
          - status:
              modifiers: [{ speed: -10 }]
              lasts: until its next turn starts
            with_mastery: true
        ranged: true
        long_range: 600
  magical: = has_magic_weapon

- name: Longsword
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 1d8 + str + weapon_bonus, type: slashing }
          - status:
              modifiers: [{ has: disadvantage on attacks }]
              lasts: until its next turn starts
              ends_on: [attacking]
            with_mastery: true
  magical: = has_magic_weapon

- name: Mace
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage:
              dice: = 1d(max(6, martial_die)) + str + weapon_bonus
              type: bludgeoning
          - status:
              modifiers: [{ has: disadvantage on attacks }]
              lasts: until its next turn starts
              ends_on: [attacking]
            with_mastery: true
  magical: = has_magic_weapon

- name: Maul
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 2d6 + str + weapon_bonus, type: bludgeoning }
          - save:
              ability: constitution
              dc: = 8 + proficiency + str
              fail:
                - status: { conditions: [prone] }
            with_mastery: true
  magical: = has_magic_weapon

- name: Quarterstaff
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage:
              dice: = 1d(max(6, martial_die)) + str + weapon_bonus
              type: bludgeoning
          - save:
              ability: constitution
              dc: = 8 + proficiency + str
              fail:
                - status: { conditions: [prone] }
            with_mastery: true
  magical: = has_magic_weapon

- name: Rapier
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + max(str, dex) + weapon_bonus
        hit:
          - damage: { dice: "= 1d8 + max(str, dex) + weapon_bonus", type: piercing }
          - status:
              modifiers: [{ has: vexed }]
              lasts: until its next turn ends
            with_mastery: true
  magical: = has_magic_weapon

- name: Shortbow
  takes: action
  target: { range: 80 }
  effects:
    - attack:
        to_hit: = proficiency + dex + weapon_bonus
        hit:
          - damage: { dice: = 1d6 + dex + weapon_bonus, type: piercing }
          - status:
              modifiers: [{ has: vexed }]
              lasts: until its next turn ends
            with_mastery: true
        ranged: true
        long_range: 320
  magical: = has_magic_weapon

- name: Shortsword
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + max(str, dex) + weapon_bonus
        hit:
          - damage:
              dice: = 1d(max(6, martial_die)) + max(str, dex) + weapon_bonus
              type: piercing
          - status:
              modifiers: [{ has: vexed }]
              lasts: until its next turn ends
            with_mastery: true
  magical: = has_magic_weapon

- name: Warhammer
  takes: action
  target: { range: 5 }
  effects:
    - attack:
        to_hit: = proficiency + str + weapon_bonus
        hit:
          - damage: { dice: = 1d8 + str + weapon_bonus, type: bludgeoning }
          - if:
              tests: [{ size_at_most: large }]
              then: [{ push: 10 }]
            with_mastery: true
  magical: = has_magic_weapon
