- name: Hunter
  class: Ranger
  srd: [2014, 2024]
  features:
    - name: Colossus Slayer
      from_level: 3
      when: it hits
      effects:
        - damage: { dice: 1d8 }
      only_if: [weapon_attack, target_hurt]
      limits: [{ per: turn }]

    - name: Volley
      edition: 2014
      from_level: 11
      takes: action
      target: { range: 150, area: { shape: sphere, feet: 10, spares_allies: true } }
      effects:
        - attack:
            to_hit: = proficiency + dex + weapon_bonus
            hit:
              - damage: { dice: = 1d8 + dex + weapon_bonus, type: piercing }
            ranged: true
      magical: = has_magic_weapon

    - name: Evasion
      edition: 2014
      from_level: 15
      modifiers: [{ has: evasion }]

    - name: Defensive Tactics
      from_level: 7
      support: { ignored: "" }

    - name: Superior Hunter's Prey
      edition: 2024
      from_level: 11
      support: { ignored: "" }

    - name: Superior Hunter's Defense
      edition: 2024
      from_level: 15
      support: { ignored: "" }

- name: Beast Master
  class: Ranger
  features:
    - name: Ranger's Companion
      when: the fight starts
      effects:
        - summon:
            monster: Primal Beast
            count: "1"
            stat_block:
              name: Primal Beast
              stats:
                type: beast
                ac: { 2014: = 13 + proficiency, 2024: = 13 + wis }
                hp: = 5 + 5 * level
                initiative: 2
                speed: 40
                scores: [14, 14, 15, 8, 14, 11]
                saves:
                  [ = 2 + proficiency, = 2 + proficiency, = 2 + proficiency, = proficiency - 1,
                    = 2 + proficiency, = proficiency ]
              features:
                - name: Maul
                  takes: action
                  effects:
                    - attack:
                        to_hit: = proficiency + wis
                        hit:
                          - damage:
                              dice: { 2014: = 1d8 + 2 + proficiency, 2024: = 1d8 + 2 + wis }
                              type: slashing
                  magical: { by_level: { 1: false, 7: true } }
                - name: Bestial Fury
                  from_level: 11
                  takes: action
                  effects:
                    - use: { one_of: [], times: 2 }
      support:
        approximated: a beast of the land rolls its own initiative, and needs no bonus action

    - name: Share Spells
      from_level: 15
      support: { ignored: "" }

- name: Gloom Stalker
  class: Ranger
  numbers:
    darkvision: 60
    initiative: = wis
    saves: { by_level: { 1: [], 7: [wisdom] } }
  spells: [Fear, Greater Invisibility]
  features:
    - name: Dread Ambusher
      edition: 2014
      with_weapon: main
      effects: [{ damage: { dice: 1d8 } }]
      only_if: [first_round, used_weapon]
      limits: [{ per: turn }]

    - name: Dreadful Strike
      edition: 2024
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 2d6, 11: 2d8 } }, type: psychic }
      only_if: [weapon_attack]
      limits: [{ uses: "= max(wis, 1)", per: day }, { per: turn }]

    - name: Stalker's Flurry
      edition: 2014
      from_level: 11
      when: it would miss
      target: { who: itself }
      effects: [{ reroll: 0 }]
      only_if: [weapon_attack, own_turn]
      limits: [{ per: turn }]

    - name: Shadowy Dodge
      from_level: 15
      takes: reaction
      when: it would be hit
      target: { who: itself }
      effects: [force_reroll]
      support: { approximated: it waits to see a hit }

    - name: Umbral Sight
      modifiers: [{ has: hidden_from_darkvision }]
