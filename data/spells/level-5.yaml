- name: Cone of Cold
  level: 5
  upcasts: true
  takes: action
  target: { range: 0, area: { shape: cone, feet: 60 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d8 + bonus, type: cold }
        half: true

- name: Flame Strike
  level: 5
  upcasts: true
  takes: action
  target: { range: 60, area: { shape: sphere, feet: 10 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage:
              dice: { 2014: = (4 + upcast)d6 + bonus, 2024: = (5 + upcast)d6 + bonus }
              type: fire
          - damage: { dice: { 2014: 4d6, 2024: = (5 + upcast)d6 }, type: radiant }
        half: true

- name: Cloudkill
  level: 5
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (5 + upcast)d8 + bonus, type: poison }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Cloudkill again
                when: its turn starts
                target: { range: 120, area: { shape: sphere, feet: 10 } }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (5 + upcast)d8 + bonus, type: poison }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Insect Plague
  level: 5
  upcasts: true
  takes: action
  target: { range: 300, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (4 + upcast)d10 + bonus, type: piercing }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Insect Plague again
                when: its turn starts
                target: { range: 300, area: { shape: sphere, feet: 10 } }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (4 + upcast)d10 + bonus, type: piercing }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Hold Monster
  also: [Greater Hold]
  level: 5
  upcasts: true
  takes: action
  target: { range: 90, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [paralyzed]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
  only_if:
    2014:
      - not: { target_is: [undead] }
    2024: []
  concentration: true

- name: Dominate Person
  also: [Dominate]
  level: 5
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
              lasts: 1 minute
              ends_on: [a save when damaged]
  only_if: [{ target_is: [humanoid] }]
  support: { approximated: the save has no advantage }
  concentration: true

- name: Mass Cure Wounds
  level: 5
  upcasts: true
  takes: action
  target: { who: ally, range: 60, count: 6 }
  effects:
    - heal:
        2014: = (3 + upcast)d8 + casting_modifier + life_bonus
        2024: = (5 + upcast)d8 + casting_modifier + life_bonus
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Greater Restoration
  level: 5
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - cure: [charmed, exhaustion]
  support: { approximated: it ends only charm and exhaustion }

- name: Telekinesis
  level: 5
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - status: { conditions: [restrained], ends_on: [a save at each turn's end] }
  only_if: [{ size_at_most: huge }]
  support: { approximated: "it holds one creature, which saves each turn" }
  concentration: true

- name: Wall of Force
  level: 5
  takes: action
  target: { range: 120 }
  effects:
    - status: { modifiers: [{ has: out of the fight }] }
  only_if: [{ size_at_most: huge }]
  concentration: true
  support: { approximated: "it is a dome over one enemy, who cannot teleport out" }

- name: Conjure Elemental
  level: 5
  takes: action
  target: { range: 60 }
  effects:
    - 2014:
        summon: { monster: Air Elemental, count: "1", delay: "10" }
      2024:
        save:
          ability: dexterity
          dc: = spell_dc
          fail:
            - damage: { dice: 8d8, type: fire }
            - status: { conditions: [restrained], ends_on: [a save at each turn's end] }
  concentration: true
  support:
    approximated:
      2014: an elemental comes a minute after one action, and leaves in peace
      2024: a spirit of fire seizes one enemy, and burns it once

- name: Dispel Evil and Good
  level: 5
  takes: action
  effects:
    - save: { ability: charisma, dc: = spell_dc, fail: [exile] }
  only_if: [{ target_is: [celestial, elemental, fey, fiend, undead] }]
  support: { approximated: "it is spent at once on a dismissal, and guards nobody" }

- name: Contagion
  level: 5
  takes: action
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - status: { conditions: [poisoned] }
      2024:
        save:
          ability: constitution
          dc: = spell_dc
          fail:
            - damage: { dice: 11d8, type: necrotic }
            - status: { conditions: [poisoned] }
  support: { approximated: "the target is poisoned for the fight, and the disease comes later" }

- name: Modify Memory
  level: 5
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed, incapacitated]
              lasts: 1 minute
              ends_on: [taking damage]
  concentration: true
  support: { approximated: the save has no advantage }

- name: Summon Celestial
  level: 5
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Celestial Spirit
        count: "1"
        stat_block:
          name: Celestial Spirit
          stats:
            type: celestial
            ac: = 11 + slot
            hp: = 40 + 10 * upcast
            initiative: 2
            speed: 30
            scores: [16, 14, 16, 10, 14, 16]
            saves: [3, 2, 3, 0, 2, 3]
            defences:
              resists: [radiant]
              condition_immunities: [charmed, frightened]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Radiant Bow
              takes: action
              target: { range: 150 }
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 2d6 + 2 + slot, type: radiant }
                    ranged: true
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative

- name: Summon Dragon
  level: 5
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Draconic Spirit
        count: "1"
        stat_block:
          name: Draconic Spirit
          stats:
            type: dragon
            ac: = 14 + slot
            hp: = 50 + 10 * upcast
            initiative: 2
            speed: 30
            scores: [19, 14, 17, 10, 14, 14]
            saves: [4, 2, 3, 0, 2, 2]
            defences:
              resists: [acid, cold, fire, lightning, poison]
              condition_immunities: [charmed, frightened, poisoned]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Rend
              takes: action
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 1d6 + 4 + slot, type: piercing }
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative

- name: Animate Objects
  level: 5
  takes: action
  effects:
    - summon:
        monster: Animated Object
        count: { 2014: "5", 2024: "= flat(max(casting_modifier, 1))" }
        stat_block:
          name: Animated Object
          stats:
            type: construct
            ac: { 2014: 13, 2024: 15 }
            hp: { 2014: 40, 2024: 10 }
            initiative: { 2014: 1, 2024: 0 }
            speed: 30
            scores: { 2014: [10, 12, 10, 3, 3, 1], 2024: [16, 10, 10, 3, 3, 1] }
            saves: { 2014: [0, 1, 0, -4, -4, -5], 2024: [3, 0, 0, -4, -4, -5] }
            sees_invisible: true
          features:
            - name: Slam
              takes: action
              effects:
                - attack:
                    to_hit: { 2014: 5, 2024: = spell_attack }
                    hit:
                      - 2014: { damage: { dice: 2d6+1, type: bludgeoning } }
                        2024: { damage: { dice: 1d4+3, type: force } }
  concentration: true
  support:
    approximated: the objects are Medium, roll their own initiative, and need no orders

- name: Synaptic Static
  level: 5
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: intelligence
        dc: = spell_dc
        fail:
          - damage: { dice: = 8d6 + bonus, type: psychic }
          - status: { modifiers: [{ attack_die: -6 }], lasts: 1 minute, ends_on: [save_each_turn] }
        half: true

- name: Wall of Stone
  level: 5
  takes: action
  target: { range: 120 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - status: { modifiers: [{ has: out of the fight }] }
  only_if: [{ size_at_most: huge }]
  concentration: true
  support: { approximated: "it walls in one enemy, who never breaks out" }

- name: Arcane Hand
  also: [Bigby's Hand]
  level: 5
  upcasts: true
  takes: action
  target: { range: 120 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage:
              dice: { 2014: = (4 + 2 * upcast)d8, 2024: = (5 + 2 * upcast)d8 }
              type: force
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Arcane Hand again
                takes: bonus action
                target: { range: 120 }
                effects:
                  - attack:
                      to_hit: = spell_attack
                      hit:
                        - damage:
                            dice: { 2014: = (4 + 2 * upcast)d8, 2024: = (5 + 2 * upcast)d8 }
                            type: force
                magical: true
  concentration: true
  support: { approximated: "the hand only strikes, and is never attacked" }
