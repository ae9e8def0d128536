- name: Fireball
  level: 3
  upcasts: true
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d6 + bonus, type: fire }
        half: true

- name: Lightning Bolt
  level: 3
  upcasts: true
  takes: action
  target: { range: 0, area: { shape: line, feet: 100 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d6 + bonus, type: lightning }
        half: true

- name: Call Lightning
  level: 3
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 5 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (3 + upcast)d10 + bonus, type: lightning }
        half: true
    - on_itself:
        - status:
            grants:
              - name: Call Lightning again
                takes: action
                target: { range: 120, area: { shape: sphere, feet: 5 } }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (3 + upcast)d10 + bonus, type: lightning }
                      half: true
                magical: true
  concentration: true

- name: Spirit Guardians
  level: 3
  upcasts: true
  takes: action
  target: { who: itself }
  effects:
    - status:
        grants:
          - name: Spirit Guardians
            when: an enemy's turn starts
            target: { range: 15 }
            effects:
              - save:
                  ability: wisdom
                  dc: = spell_dc
                  fail:
                    - damage: { dice: = (3 + upcast)d8 + bonus, type: radiant }
                  half: true
              - status:
                  modifiers: [{ has: half speed }]
                  lasts: this turn
            magical: true
  concentration: true
  support: { approximated: it strikes each enemy within 15 feet as its turn starts }

- name: Vampiric Touch
  level: 3
  upcasts: true
  takes: action
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (3 + upcast)d6 + bonus, type: necrotic }
          - on_itself: [{ heal: = flat(5 + 2 * upcast) }]
  support: { approximated: "one attack, which heals half its average damage" }

- name: Counterspell
  level: 3
  takes: reaction
  when: an enemy casts a spell
  target: { range: 60 }
  effects:
    - counter: { dc: = spell_dc, modifier: = casting_modifier }

- name: Dispel Magic
  level: 3
  takes: action
  target: { range: 120 }
  effects: [dispel]
  support:
    approximated: it ends every spell that the target's side has put on it, without a check

- name: Haste
  level: 3
  takes: action
  target: { who: ally, range: 30 }
  effects:
    - status:
        modifiers: [{ ac: 2 }, { save_advantage: [dexterity] }, { speed: 30 }]
        lasts: 1 minute
        grants:
          - name: Hasted attack
            effects:
              - use: { one_of: [] }
  support: { approximated: no lethargy follows it }
  concentration: true

- name: Slow
  level: 3
  takes: action
  target: { range: 120, count: 6 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers:
                - ac: -2
                - has: half speed
                - has: no reactions
                - has: one attack a turn
                - has: an action or a bonus action, not both
              lasts: 1 minute
              ends_on: [a save at each turn's end]
  support: { approximated: it leaves Dexterity saves and spells alone }
  concentration: true

- name: Hypnotic Pattern
  level: 3
  takes: action
  target: { range: 120, area: { shape: cube, feet: 30 } }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed, incapacitated]
              modifiers: [{ has: speed 0 }]
              lasts: 1 minute
              ends_on: [taking damage, shaken]
  concentration: true

- name: Fear
  level: 3
  takes: action
  target: { range: 0, area: { shape: cone, feet: 30 } }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [frightened]
              modifiers: [{ has: loses its turn }]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
  support:
    approximated: the frightened lose their turns where they stand, and save each turn
  concentration: true

- name: Fly
  level: 3
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ has: flight }]
  support: { approximated: only on itself }
  concentration: true

- name: Mass Healing Word
  level: 3
  upcasts: true
  takes: bonus action
  target: { who: ally, range: 60, count: 6 }
  effects:
    - heal:
        2014: = (1 + upcast)d4 + casting_modifier + life_bonus
        2024: = (2 + upcast)d4 + casting_modifier + life_bonus
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Bestow Curse
  level: 3
  takes: action
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              lasts: 1 minute
              grants:
                - name: Curse
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - save:
                        ability: wisdom
                        dc: = spell_dc
                        fail:
                          - status:
                              modifiers: [{ has: loses its turn }]
                              lasts: this turn
  support: { approximated: the curse is always to waste turns }
  concentration: true

- name: Gaseous Form
  level: 3
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers:
          - has: shapeshifted
          - has: flight
          - resists_nonmagical: [bludgeoning, piercing, slashing]
          - save_advantage: [strength, dexterity, constitution]
  concentration: true
  support: { approximated: "only on itself, and it keeps its speed" }

- name: Major Image
  level: 3
  takes: action
  target: { who: itself }
  effects:
    - status: { modifiers: [{ decoys: 1 }] }
  concentration: true
  support: { approximated: "the image is a double of its caster, until one blow shows it up" }

- name: Revivify
  level: 3
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - revive
  support: { approximated: "it always has the diamonds, and there is always a body" }

- name: Beacon of Hope
  level: 3
  takes: action
  target: { who: ally, range: 30, count: 6 }
  effects:
    - status:
        modifiers: [{ save_advantage: [wisdom] }, { has: advantage on death saves }]
        lasts: 1 minute
  concentration: true
  support: { approximated: "healing is still rolled" }

- name: Aura of Vitality
  level: 3
  takes: action
  target: { who: itself }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Vitality
            takes: { 2014: bonus action, 2024: no action }
            target: { who: ally, range: 30 }
            effects: [{ heal: 2d6 }]
  concentration: true

- name: Stinking Cloud
  level: 3
  takes: action
  target: { range: 90, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - status:
              conditions: [poisoned]
              modifiers: [{ has: loses its turn }]
              lasts: until the target's next turn ends
  concentration: true
  support: { approximated: "those in it lose one turn, and then walk out" }

- name: Wind Wall
  level: 3
  takes: action
  target: { range: 120, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - damage: { dice: { 2014: 3d8, 2024: 4d8 }, type: bludgeoning }
        half: true
  concentration: true
  support: { approximated: "it deals its first damage, and stops no arrows" }

- name: Conjure Animals
  level: 3
  upcasts: { 2014: false, 2024: true }
  takes: action
  target: { range: 60, area: { edition: 2024, shape: sphere, feet: 10, spares_allies: true } }
  effects:
    2014:
      - summon: { monster: Dire Wolf, count: "2" }
    2024:
      - save:
          ability: dexterity
          dc: = spell_dc
          fail:
            - damage: { dice: = (3 + upcast)d10 + bonus, type: slashing }
      - on_itself:
          - status:
              lasts: 1 minute
              grants:
                - name: Conjure Animals again
                  when: its turn starts
                  target: { range: 60, area: { shape: sphere, feet: 10, spares_allies: true } }
                  effects:
                    - save:
                        ability: dexterity
                        dc: = spell_dc
                        fail:
                          - damage: { dice: = (3 + upcast)d10, type: slashing }
                  magical: true
  concentration: true
  support:
    approximated:
      2014: it calls two beasts, whatever the slot
      2024: the pack strikes again at the start of the caster's turns

- name: Summon Fey
  level: 3
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Fey Spirit
        count: "1"
        stat_block:
          name: Fey Spirit
          stats:
            type: fey
            ac: = 12 + slot
            hp: = 30 + 10 * upcast
            initiative: 3
            speed: 40
            scores: [13, 16, 14, 14, 11, 16]
            saves: [1, 3, 2, 2, 0, 3]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Fey Blade
              takes: action
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 2d6 + 3 + slot, type: force }
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative

- name: Summon Undead
  level: 3
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Undead Spirit
        count: "1"
        stat_block:
          name: Undead Spirit
          stats:
            type: undead
            ac: = 11 + slot
            hp: = 20 + 10 * upcast
            initiative: 3
            speed: 30
            scores: [12, 16, 15, 4, 10, 9]
            saves: [1, 3, 2, -3, 0, -1]
            defences:
              immune_to: [necrotic, poison]
              condition_immunities: [exhaustion, frightened, paralyzed, poisoned]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Grave Bolt
              takes: action
              target: { range: 150 }
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 2d4 + 3 + slot, type: necrotic }
                    ranged: true
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative
