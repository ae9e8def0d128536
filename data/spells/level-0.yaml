- name: Fire Bolt
  level: 0
  takes: action
  target: { range: 120 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d10 + bonus, type: fire }
        ranged: true

- name: Ray of Frost
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: cold }
          - status:
              modifiers: [{ speed: -10 }]
              lasts: until its next turn starts
        ranged: true

- name: Shocking Grasp
  level: 0
  takes: action
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: lightning }
          - status:
              modifiers: [{ has: no reactions }]
              lasts: until the target's next turn starts
        ranged: false
  support: { approximated: "it stops all reactions, and gains nothing from metal armour" }

- name: Produce Flame
  level: 0
  takes: action
  target: { range: { 2014: 30, 2024: 60 } }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: fire }
        ranged: true

- name: Chill Touch
  level: 0
  takes: action
  target: { range: { 2014: 120, 2024: 5 } }
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - damage: { dice: = (cantrip_dice)d8 + bonus, type: necrotic }
            - status:
                modifiers: [{ has: no healing }]
                lasts: until its next turn starts
          ranged: true
      2024:
        attack:
          to_hit: = spell_attack
          hit:
            - damage: { dice: = (cantrip_dice)d10 + bonus, type: necrotic }
            - status:
                modifiers: [{ has: no healing }]
                lasts: until its next turn ends
          ranged: false

- name: Eldritch Blast
  level: 0
  takes: action
  target: { range: 120, rays: = cantrip_dice }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = 1d10 + bonus, type: force }
        ranged: true

- name: Sacred Flame
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: radiant }
        half: = has_potent_cantrips

- name: Poison Spray
  level: 0
  takes: action
  target: { range: { 2014: 10, 2024: 30 } }
  effects:
    - 2014:
        save:
          ability: constitution
          dc: = spell_dc
          fail:
            - damage: { dice: = (cantrip_dice)d12 + bonus, type: poison }
          half: = has_potent_cantrips
      2024:
        attack:
          to_hit: = spell_attack
          hit:
            - damage: { dice: = (cantrip_dice)d12 + bonus, type: poison }
          ranged: true

- name: Acid Splash
  level: 0
  takes: action
  target: { range: 60, area: { shape: sphere, feet: 5 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (cantrip_dice)d6 + bonus, type: acid }
        half: = has_potent_cantrips

- name: Vicious Mockery
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - 2014: { damage: { dice: = (cantrip_dice)d4 + bonus, type: psychic } }
            2024: { damage: { dice: = (cantrip_dice)d6 + bonus, type: psychic } }
          - status:
              modifiers: [{ has: disadvantage on attacks }]
              lasts: until the target's next turn ends
              ends_on: [attacking]

- name: Spare the Dying
  level: 0
  takes: action
  target: { who: ally, range: { 2014: 5, 2024: 15 } }
  effects: [stabilise]

- name: Shillelagh
  level: 0
  takes: bonus action
  target: { who: itself }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Shillelagh strike
            takes: action
            effects:
              - attack:
                  to_hit: = spell_attack
                  hit:
                    - damage:
                        dice:
                          2014: = 1d8 + casting_modifier
                          2024: = 1d(8 + 2 * min(cantrip_dice - 1, 2)) + casting_modifier
                        type: bludgeoning
            magical: true
  support: { approximated: it makes one attack with it a turn }

- name: Toll the Dead
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - if:
              tests: [target_hurt]
              then: [{ damage: { dice: = (cantrip_dice)d12 + bonus, type: necrotic } }]
              otherwise: [{ damage: { dice: = (cantrip_dice)d8 + bonus, type: necrotic } }]
        half: = has_potent_cantrips

- name: Booming Blade
  level: 0
  takes: action
  effects:
    - damage: { dice: = (cantrip_dice - 1)d8, type: thunder }
      from_level: 5
  with_weapon: true
  support: { approximated: "its target never moves and sets off the rest" }

- name: Green-Flame Blade
  level: 0
  takes: action
  effects:
    - damage: { dice: = (cantrip_dice - 1)d8, type: fire }
      from_level: 5
  with_weapon: true
  support: { approximated: "the fire leaps to nobody else" }

- name: Thorn Whip
  level: 0
  takes: action
  target: { range: 30 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d6 + bonus, type: piercing }
        ranged: true
  support: { approximated: "it is a ranged attack, and pulls nobody" }

- name: Starry Wisp
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: radiant }
        ranged: true
  support: { approximated: "it shows up nobody who is invisible" }

- name: Sorcerous Burst
  level: 0
  takes: action
  target: { range: 120 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (cantrip_dice)d8 + bonus, type: thunder }
        ranged: true
  support: { approximated: "it is always thunder, and an 8 adds no die" }

- name: Mind Sliver
  level: 0
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: intelligence
        dc: = spell_dc
        fail:
          - damage: { dice: = (cantrip_dice)d6 + bonus, type: psychic }
          - status: { modifiers: [{ save_die: -4 }], lasts: until its next turn ends }
  support: { approximated: "the d4 comes off every save for a round" }

- name: True Strike
  level: 0
  takes: action
  target: { 2014: { who: itself }, 2024: { range: 80 } }
  effects:
    - edition: 2014
      status:
        modifiers: [{ has: advantage on attacks }]
        lasts: until its next turn ends
        ends_on: [attacking]
    - edition: 2024
      attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = 1d8 + casting_modifier + bonus, type: radiant }
          - damage: { dice: = (cantrip_dice - 1)d6, type: radiant }
            from_level: 5
        ranged: true
  concentration: { 2014: true, 2024: false }
  support:
    approximated: { 2014: any target will do, 2024: the weapon is a light crossbow }
