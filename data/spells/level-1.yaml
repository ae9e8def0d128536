- name: Magic Missile
  level: 1
  upcasts: true
  takes: action
  target: { range: 120, rays: = 3 + upcast }
  effects:
    - damage: { dice: 1d4+1, type: force }
  support: { approximated: Shield does not stop it }

- name: Burning Hands
  level: 1
  upcasts: true
  takes: action
  target: { range: 0, area: { shape: cone, feet: 15 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (3 + upcast)d6 + bonus, type: fire }
        half: true

- name: Thunderwave
  level: 1
  upcasts: true
  takes: action
  target: { range: 0, area: { shape: cube, feet: 15 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (2 + upcast)d8 + bonus, type: thunder }
          - push: 10
        half: true

- name: Guiding Bolt
  level: 1
  upcasts: true
  takes: action
  target: { range: 120 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (4 + upcast)d6 + bonus, type: radiant }
          - status:
              modifiers: [{ has: attackers have advantage }]
              lasts: until its next turn ends
              ends_on: [being attacked]
        ranged: true

- name: Inflict Wounds
  level: 1
  upcasts: true
  takes: action
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - damage: { dice: = (3 + upcast)d10 + bonus, type: necrotic }
      2024:
        save:
          ability: constitution
          dc: = spell_dc
          fail:
            - damage: { dice: = (2 + upcast)d10 + bonus, type: necrotic }
          half: true

- name: Ray of Sickness
  level: 1
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (2 + upcast)d8 + bonus, type: poison }
          - 2014:
              save:
                ability: constitution
                dc: = spell_dc
                fail:
                  - status: { conditions: [poisoned], lasts: until its next turn ends }
            2024:
              status: { conditions: [poisoned], lasts: until its next turn ends }
        ranged: true

- name: Ice Knife
  level: 1
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: 1d10, type: piercing }
        ranged: true
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (2 + upcast)d6 + bonus, type: cold }
  support: { approximated: the burst catches only the target }

- name: Hellish Rebuke
  level: 1
  upcasts: true
  takes: reaction
  when: it takes damage
  target: { range: 60 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (2 + upcast)d10 + bonus, type: fire }
        half: true

- name: Cure Wounds
  level: 1
  upcasts: true
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - heal:
        2014: = (slot)d8 + casting_modifier + life_bonus
        2024: = (2 * slot)d8 + casting_modifier + life_bonus
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Healing Word
  level: 1
  upcasts: true
  takes: bonus action
  target: { who: ally, range: 60 }
  effects:
    - heal:
        2014: = (slot)d4 + casting_modifier + life_bonus
        2024: = (2 * slot)d4 + casting_modifier + life_bonus
  only_if:
    2014:
      - not: { target_is: [undead, construct] }
    2024: []

- name: Bless
  level: 1
  upcasts: true
  takes: action
  target: { who: ally, range: 30, count: = 3 + upcast }
  effects:
    - status:
        modifiers: [{ attack_die: 4 }, { save_die: 4 }]
        lasts: 1 minute
  concentration: true

- name: Bane
  level: 1
  upcasts: true
  takes: action
  target: { range: 30, count: = 3 + upcast }
  effects:
    - save:
        ability: charisma
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ attack_die: -4 }, { save_die: -4 }]
              lasts: 1 minute
  concentration: true

- name: Shield of Faith
  level: 1
  takes: bonus action
  target: { who: ally, range: 60 }
  effects:
    - status:
        modifiers: [{ ac: 2 }]
  concentration: true

- name: Shield
  level: 1
  takes: reaction
  when: it would be hit
  target: { who: itself }
  effects:
    - parry: "5"
    - status:
        modifiers: [{ ac: 5 }]
        lasts: until its next turn starts

- name: Mage Armor
  level: 1
  when: the fight starts
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ ac_at_least: = 13 + dex }]
  support: { approximated: "it is cast before the fight, and spends its slot" }

- name: Sanctuary
  level: 1
  takes: bonus action
  target: { who: ally, range: 30 }
  effects:
    - status:
        modifiers: [{ warded: = spell_dc }]
        lasts: 1 minute
        ends_on: [attacking]
  only_if: [{ hp_at_most: 10 }]
  support:
    approximated: it is kept for someone close to dropping, and only attacks are warded off

- name: Command
  level: 1
  upcasts: true
  takes: action
  target: { range: 60, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: loses its turn }]
              lasts: until the target's next turn ends
  only_if:
    2014:
      - not: { target_is: [undead] }
    2024: []
  support: { approximated: the command is always to halt }

- name: Entangle
  level: 1
  takes: action
  target: { range: 90, area: { shape: cube, feet: 20 } }
  effects:
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - status: { conditions: [restrained], lasts: 1 minute, escape_dc: = spell_dc }
  concentration: true
  support: { approximated: the ground does not slow anyone }

- name: Faerie Fire
  level: 1
  takes: action
  target: { range: 60, area: { shape: cube, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - status:
              modifiers: [{ has: attackers have advantage }]
              lasts: 1 minute
  concentration: true

- name: Sleep
  level: 1
  upcasts: { 2014: true, 2024: false }
  takes: action
  target:
    2014: { range: 90, area: { shape: sphere, feet: 20, hp_pool: = (5 + 2 * upcast)d8 } }
    2024: { range: 60, area: { shape: sphere, feet: 5, spares_allies: true } }
  effects:
    - 2014:
        status:
          conditions: [unconscious]
          lasts: 1 minute
          ends_on: [taking damage, shaken]
      2024:
        save:
          ability: wisdom
          dc: = spell_dc
          fail:
            - status:
                conditions: [incapacitated]
                ends_on: [a save at each turn's end, taking damage, shaken]
                worsens_to:
                  - status:
                      conditions: [unconscious]
                      lasts: 1 minute
                      ends_on: [taking damage, shaken]
  only_if:
    - not: { target_is: [undead, construct] }
  concentration: { 2014: false, 2024: true }
  support: { approximated: only undead and constructs are immune }

- name: Hideous Laughter
  also: [Tasha's Hideous Laughter]
  level: 1
  upcasts: { 2014: false, 2024: true }
  takes: action
  target: { range: 30, count: { 2014: 1, 2024: = 1 + upcast } }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [incapacitated]
              lasts: 1 minute
              ends_on: [a save at each turn's end, a save when damaged]
          - status: { conditions: [prone] }
  concentration: true
  support: { approximated: the save after damage has no advantage }

- name: Charm Person
  also: [Charm]
  level: 1
  upcasts: true
  takes: action
  target: { range: 30, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status: { conditions: [charmed], ends_on: [taking damage] }
  only_if: [{ target_is: [humanoid] }]
  support: { approximated: the save has no advantage }

- name: Hunter's Mark
  level: 1
  takes: bonus action
  target: { who: itself }
  effects:
    - status:
        grants:
          - name: Hunter's Mark
            when: it hits
            effects:
              - 2014: { damage: { dice: 1d6 } }
                2024: { damage: { dice: 1d6, type: force } }
            only_if: { 2014: [weapon_attack], 2024: [] }
  support: { approximated: the mark moves to each new target for free }
  concentration: true

- name: Hex
  level: 1
  takes: bonus action
  target: { who: itself }
  effects:
    - status:
        grants:
          - name: Hex
            when: it hits
            effects:
              - damage: { dice: 1d6, type: necrotic }
  support: { approximated: the mark moves to each new target for free }
  concentration: true

- name: Divine Favor
  level: 1
  takes: bonus action
  target: { who: itself }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Divine Favor
            when: it hits
            effects:
              - damage: { dice: 1d4, type: radiant }
            only_if: [weapon_attack]
  concentration: { 2014: true, 2024: false }

- name: Divine Smite
  level: 1
  upcasts: true
  takes: { 2014: no action, 2024: bonus action }
  when: it hits
  effects:
    - damage:
        dice: { 2014: "= (min(1 + slot, 5))d8", 2024: = (1 + slot)d8 }
        type: radiant
    - if:
        tests: [{ target_is: [undead, fiend] }]
        then:
          - damage: { dice: 1d8, type: radiant }
  only_if: [melee_attack, weapon_attack]

- name: Fog Cloud
  level: 1
  takes: action
  target: { who: itself }
  effects:
    - status: { modifiers: [{ has: in_darkness }] }
  concentration: true
  support:
    approximated: it counts as magical darkness, and hides only its caster and whoever fights it

- name: Longstrider
  level: 1
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status: { modifiers: [{ speed: 10 }] }

- name: Protection from Evil and Good
  level: 1
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        grants:
          - name: Protection from Evil and Good
            when: it would be hit
            target: { who: itself }
            effects: [force_reroll]
            only_if: [{ target_is: [aberration, celestial, elemental, fey, fiend, undead] }]
  concentration: true
  support:
    approximated: such creatures roll each hit again, and can still charm and frighten

- name: Absorb Elements
  level: 1
  takes: reaction
  target: { who: itself }
  effects:
    - halve_damage
  when: it would take damage
  only_if: [{ damage_of: [acid, cold, fire, lightning, thunder] }]
  support: { approximated: "it halves that damage in one blow, and adds nothing to the next hit" }

- name: Dissonant Whispers
  level: 1
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - damage: { dice: = (3 + upcast)d6 + bonus, type: psychic }
          - status: { modifiers: [{ has: no reactions }], lasts: until the target's next turn starts }
          - push: 30
        half: true
  support: { approximated: "its flight draws no opportunity attacks" }

- name: False Life
  level: 1
  upcasts: true
  takes: action
  target: { who: itself }
  effects:
    - temp_hp: { 2014: = 1d4 + 4 + 5 * upcast, 2024: = 2d4 + 4 + 5 * upcast }

- name: Heroism
  level: 1
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers: [{ immune_to: [frightened] }]
        lasts: 1 minute
        grants:
          - name: Heroism
            when: its turn starts
            target: { who: itself }
            effects: [{ temp_hp: = flat(casting_modifier) }]
  concentration: true

- name: Witch Bolt
  level: 1
  upcasts: true
  takes: action
  target: { range: { 2014: 30, 2024: 60 } }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage:
              dice: { 2014: = (1 + upcast)d12 + bonus, 2024: = (2 + upcast)d12 + bonus }
              type: lightning
          - status: { lasts: 1 minute }
        ranged: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Witch Bolt again
                takes: { 2014: action, 2024: bonus action }
                target: { range: 60 }
                effects:
                  - damage: { dice: 1d12, type: lightning }
                magical: true
                only_if: [{ target_under: Witch Bolt }]
  concentration: true

- name: Chromatic Orb
  level: 1
  upcasts: true
  takes: action
  target: { range: 90 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (3 + upcast)d8 + bonus, type: thunder }
        ranged: true
  support: { approximated: "it is always thunder, and never leaps" }

- name: Searing Smite
  level: 1
  upcasts: true
  takes: bonus action
  effects:
    - damage: { dice: = (slot)d6, type: fire }
    - status:
        lasts: until the target's next turn ends
        grants:
          - name: Ongoing damage
            when: its turn starts
            target: { who: itself }
            effects: [{ damage: { dice: { 2014: 1d6, 2024: = (slot)d6 }, type: fire } }]
  when: it hits
  only_if: [melee_attack, weapon_attack]
  concentration: { 2014: true, 2024: false }
  support: { approximated: "it is cast on the hit, and burns once more" }

- name: Wrathful Smite
  level: 1
  upcasts: { 2014: false, 2024: true }
  takes: bonus action
  effects:
    - damage: { dice: { 2014: 1d6, 2024: = (slot)d6 }, type: { 2014: psychic, 2024: necrotic } }
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status: { conditions: [frightened], lasts: 1 minute, ends_on: [save_each_turn] }
  when: it hits
  only_if: [melee_attack, weapon_attack]
  concentration: { 2014: true, 2024: false }
  support: { approximated: "it is cast on the hit, and the target saves each turn" }

- name: Thunderous Smite
  level: 1
  upcasts: { 2014: false, 2024: true }
  takes: bonus action
  effects:
    - damage: { dice: { 2014: 2d6, 2024: = (1 + slot)d6 }, type: thunder }
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - status: { conditions: [prone] }
  when: it hits
  only_if: [melee_attack, weapon_attack]
  concentration: { 2014: true, 2024: false }
  support: { approximated: "it is cast on the hit, and pushes nobody" }

- name: Ensnaring Strike
  level: 1
  upcasts: true
  takes: bonus action
  effects:
    - save:
        ability: strength
        dc: = spell_dc
        fail:
          - status:
              conditions: [restrained]
              lasts: 1 minute
              escape_dc: = spell_dc
              grants:
                - name: Ongoing damage
                  when: its turn starts
                  target: { who: itself }
                  effects: [{ damage: { dice: = (slot)d6, type: piercing } }]
  when: it hits
  only_if: [weapon_attack]
  concentration: true
  support: { approximated: "it is cast on the hit, and size gives no advantage" }

- name: Armor of Agathys
  level: 1
  upcasts: true
  takes: { 2014: action, 2024: bonus action }
  target: { who: itself }
  effects:
    - temp_hp: = flat(5 * slot)
    - status:
        ends_on: [losing its temporary HP]
        grants:
          - name: Armor of Agathys
            when: it is hit
            target: { range: 10 }
            effects: [{ damage: { dice: = flat(5 * slot), type: cold } }]
            only_if: [melee_attack]
            magical: true
  support: { approximated: "the blow that breaks it is not answered" }

- name: Grease
  level: 1
  takes: action
  target: { range: 60, area: { shape: cube, feet: 10 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - status: { conditions: [prone] }
  support: { approximated: "it trips only those on it when it is cast" }
