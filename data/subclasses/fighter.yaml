- name: Champion
  class: Fighter
  srd: [2014, 2024]
  numbers: { from_level: { 2014: 10, 2024: 7 }, ac: 1 }
  features:
    - name: Improved Critical
      from_level: 3
      modifiers:
        - crits_from: { by_level: { 1: 19, 15: 18 } }

    - name: Remarkable Athlete
      edition: 2024
      from_level: 3
      modifiers: [{ has: advantage on initiative }]

    - name: Survivor
      from_level: 18
      when: its turn starts
      target: { who: itself }
      effects: [{ heal: = flat(5 + con) }]
      only_if: [bloodied, { not: target_dying }]

    - name: Additional Fighting Style
      from_level: { 2014: 10, 2024: 7 }
      support: { counted: "It is Defense, for 1 more AC" }

    - name: Heroic Warrior
      edition: 2024
      from_level: 10
      when: it would miss
      target: { who: itself }
      effects: [{ reroll: 0 }]
      limits: [{ per: round }]
      support: { approximated: the reroll always goes on an attack }

- name: Battle Master
  class: Fighter
  features:
    - name: Trip Attack
      when: it hits
      effects:
        - damage: { dice: &die { by_level: { 1: 1d8, 10: 1d10, 18: 1d12 } } }
        - if:
            tests: [{ size_at_most: large }]
            then:
              - save:
                  ability: strength
                  dc: &dc "= 8 + proficiency + max(str, dex)"
                  fail: [{ status: { conditions: [prone] } }]
      only_if: [weapon_attack, melee_attack, { not: { target_has: [prone] } }]
      limits:
        - &dice
          uses: { by_level: { 1: 4, 7: 5, 15: 6 } }
          per: short rest
          pool: Superiority dice
        - &one { per: turn, pool: Manoeuvre }
      support: { approximated: "it trips only in melee, and only one hit a turn takes a die" }

    - name: Menacing Attack
      when: it hits
      effects:
        - damage: { dice: *die }
        - save:
            ability: wisdom
            dc: *dc
            fail: [{ status: { conditions: [frightened], lasts: until its next turn ends } }]
      only_if: [weapon_attack]
      limits: [*dice, *one]

    - name: Precision Attack
      when: it would miss
      target: { who: itself }
      effects: [{ add_to_roll: *die }]
      only_if: [weapon_attack]
      limits: [*dice]

    - name: Riposte
      from_level: 7
      with_weapon: melee
      takes: reaction
      when: it is missed
      effects: [{ damage: { dice: *die } }]
      only_if: [melee_attack]
      limits: [*dice]

    - name: Parry
      from_level: 7
      takes: reaction
      when: an attack would hurt it
      target: { who: itself }
      effects:
        - deflect: { 2014: = 1d8 + dex, 2024: "= 1d8 + max(str, dex)" }
      only_if: [melee_attack, bloodied]
      limits: [*dice]
      support: { approximated: "it is kept for when it is bloodied, and its die is a d8" }

    - name: Relentless
      from_level: 15
      support: { ignored: "" }

- name: Eldritch Knight
  class: Fighter
  kit: { scores: [16, 10, 14, 14, 10, 8] }
  numbers: { casts_with: intelligence, slots: third }
  spells:
    [ Booming Blade, Fire Bolt, Shield, Absorb Elements, Magic Missile, Shatter, Mirror Image,
      Fireball, Fire Shield ]
  features:
    - name: War Magic
      edition: 2014
      from_level: 7
      to_level: 10
      takes: action
      effects:
        - use: { one_of: [Booming Blade] }
        - use: { one_of: [] }
      support: { approximated: the second attack takes no bonus action }

    - name: War Magic
      edition: 2024
      from_level: 7
      takes: action
      effects:
        - use: { one_of: [any cantrip] }
        - use: { one_of: [], times: { by_level: { 1: 1, 11: 2, 20: 3 } } }

    - name: Eldritch Strike
      from_level: 10
      support: { ignored: "" }
