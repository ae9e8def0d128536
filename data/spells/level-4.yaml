- name: Blight
  level: 4
  upcasts: true
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (8 + upcast)d8 + bonus, type: necrotic }
        half: true
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Ice Storm
  level: 4
  upcasts: true
  takes: action
  target: { range: 300, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - 2014: { damage: { dice: = (2 + upcast)d8 + bonus, type: bludgeoning } }
            2024: { damage: { dice: = (2 + upcast)d10 + bonus, type: bludgeoning } }
          - damage: { dice: 4d6, type: cold }
        half: true

- name: Vitriolic Sphere
  level: 4
  upcasts: true
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (10 + 2 * upcast)d4 + bonus, type: acid }
          - status:
              lasts: until the target's next turn ends
              grants:
                - name: Ongoing damage
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - damage: { dice: 5d4, type: acid }
        half: true
  support: { approximated: the later damage comes as the target's turn starts }

- name: Wall of Fire
  level: 4
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (5 + upcast)d8 + bonus, type: fire }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Wall of Fire again
                when: its turn starts
                target: { range: 120 }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (5 + upcast)d8 + bonus, type: fire }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Banishment
  level: 4
  upcasts: true
  takes: action
  target: { range: { 2014: 60, 2024: 30 }, count: = 1 + upcast }
  effects:
    - save:
        ability: charisma
        dc: = spell_dc
        fail:
          - status:
              conditions: [incapacitated]
              modifiers: [{ has: out of the fight }]
              lasts: 1 minute
  support: { approximated: the target always comes back }
  concentration: true

- name: Greater Invisibility
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status: { conditions: [invisible], lasts: 1 minute }
  concentration: true

- name: Confusion
  level: 4
  takes: action
  target: { range: 90, area: { shape: sphere, feet: 10 } }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: no reactions }]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
              grants:
                - name: Confusion
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - if:
                        percent: 80
                        then:
                          - status:
                              modifiers: [{ has: loses its turn }]
                              lasts: this turn
  support: { approximated: the confused lose four turns in five }
  concentration: true

- name: Phantasmal Killer
  level: 4
  upcasts: true
  takes: action
  target: { range: 120 }
  effects:
    - 2014:
        save:
          ability: wisdom
          dc: = spell_dc
          fail:
            - status:
                conditions: [frightened]
                lasts: 1 minute
                ends_on: [a save at each turn's end]
                grants:
                  - name: Ongoing damage
                    when: its turn starts
                    target: { who: itself }
                    effects:
                      - damage: { dice: = (4 + upcast)d10 + bonus, type: psychic }
      2024:
        save:
          ability: wisdom
          dc: = spell_dc
          fail:
            - damage: { dice: = (4 + upcast)d10 + bonus, type: psychic }
            - status:
                modifiers: [{ has: disadvantage on attacks }]
                lasts: 1 minute
                ends_on: [a save at each turn's end]
                grants:
                  - name: Ongoing damage
                    when: its turn starts
                    target: { who: itself }
                    effects:
                      - damage: { dice: = (4 + upcast)d10, type: psychic }
          half: true
  support:
    approximated: the damage comes at the start of the target's turns, before the save
  concentration: true

- name: Stoneskin
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers:
          - 2014: { resists_nonmagical: [bludgeoning, piercing, slashing] }
            2024: { resists: [bludgeoning, piercing, slashing] }
  concentration: true

- name: Fire Shield
  level: 4
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ resists: [cold] }]
        grants:
          - name: Fire Shield
            when: it is hit
            target: { range: 10 }
            effects:
              - damage: { dice: 2d8, type: fire }
            only_if: [melee_attack]
            magical: true

- name: Death Ward
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Death Ward
            when: it would drop to 0 HP
            target: { who: itself }
            effects:
              - stay_up: { hp: 1 }
            limits: [{ per: day }]
  only_if: [target_bloodied]
  support: { approximated: it saves one creature a fight }

- name: Guardian of Faith
  level: 4
  takes: action
  target: { range: 30, count: 3 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: "20", type: radiant }
        half: true
  support: { approximated: "it strikes three enemies at once, and is spent" }

- name: Dimension Door
  level: 4
  takes: action
  effects: [{ teleport: 500 }]
  support: { approximated: it is never used to leave the fight }

- name: Freedom of Movement
  level: 4
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers: [{ immune_to: [paralyzed, restrained, grappled] }]
    - cure: [paralyzed, restrained, grappled]

- name: Charm Monster
  level: 4
  upcasts: true
  takes: action
  target: { range: 30, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status: { conditions: [charmed], ends_on: [taking damage] }
  support: { approximated: the save has no advantage }

- name: Polymorph
  level: 4
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: loses its turn }, { has: no reactions }]
              ends_on: [taking damage]
  concentration: true
  support: { approximated: "it makes an enemy a harmless beast, which any damage ends" }
  or_else:
    name: Polymorph a friend
    takes: action
    target: { who: ally, range: 60 }
    effects:
      - status:
          form: { beast: Giant Ape, hit_points: { 2014: beasts, 2024: temporary } }
          ends_on: { 2014: [], 2024: [losing its temporary HP] }
    concentration: true
    support: { approximated: "the friend must be of the beast's level, and be up" }

- name: Summon Elemental
  level: 4
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Elemental Spirit
        count: "1"
        stat_block:
          name: Elemental Spirit
          stats:
            type: elemental
            ac: = 11 + slot
            hp: = 50 + 10 * upcast
            initiative: 2
            speed: 40
            scores: [18, 15, 17, 4, 10, 16]
            saves: [4, 2, 3, -3, 0, 3]
            defences:
              resists: [piercing, slashing]
              immune_to: [poison]
              condition_immunities: [exhaustion, paralyzed, petrified, poisoned]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Slam
              takes: action
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 1d10 + 4 + slot, type: bludgeoning }
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative

- name: Black Tentacles
  also: [Evard's Black Tentacles]
  level: 4
  takes: action
  target: { range: 90, area: { shape: cube, feet: 20 } }
  effects:
    - save:
        ability: { 2014: dexterity, 2024: strength }
        dc: = spell_dc
        fail:
          - damage: { dice: 3d6, type: bludgeoning }
          - status:
              conditions: [restrained]
              lasts: 1 minute
              escape_dc: = spell_dc
              grants:
                - name: Ongoing damage
                  when: its turn starts
                  target: { who: itself }
                  effects: [{ damage: { dice: 3d6, type: bludgeoning } }]
  concentration: true
  support: { approximated: "it catches only those in it when it is cast" }

- name: Conjure Woodland Beings
  level: 4
  upcasts: { 2014: false, 2024: true }
  takes: action
  target: { who: itself }
  effects:
    2014:
      - summon: { monster: Dryad, count: "2" }
    2024:
      - status:
          grants:
            - name: Woodland spirits
              when: an enemy's turn starts
              target: { range: 10 }
              effects:
                - save:
                    ability: wisdom
                    dc: = spell_dc
                    fail:
                      - damage: { dice: = (5 + upcast)d8 + bonus, type: force }
                    half: true
              magical: true
  concentration: true
  support:
    approximated:
      2014: it calls two fey, whatever the slot
      2024: it strikes each enemy within 10 feet as its turn starts

- name: Conjure Minor Elementals
  level: 4
  upcasts: { 2014: false, 2024: true }
  takes: action
  target: { who: itself }
  effects:
    2014:
      - summon: { monster: Gargoyle, count: "1", delay: "10" }
    2024:
      - status:
          grants:
            - name: Elemental spirits
              when: it hits
              effects: [{ damage: { dice: = (2 + upcast)d8, type: fire } }]
              only_if: [melee_attack]
  concentration: true
  support:
    approximated:
      2014: one elemental comes a minute after one action
      2024: it adds fire, and only to melee attacks

- name: Resilient Sphere
  also: [Otiluke's Resilient Sphere]
  level: 4
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - status: { modifiers: [{ has: out of the fight }], lasts: 1 minute }
  only_if: [{ size_at_most: large }]
  concentration: true
