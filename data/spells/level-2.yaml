- name: Scorching Ray
  level: 2
  upcasts: true
  takes: action
  target: { range: 120, rays: = 3 + upcast }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: 2d6, type: fire }
        ranged: true

- name: Shatter
  level: 2
  upcasts: true
  takes: action
  target: { range: 60, area: { shape: sphere, feet: 10 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (3 + upcast)d8 + bonus, type: thunder }
        half: true

- name: Mind Spike
  level: 2
  upcasts: true
  takes: action
  target: { range: 120 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - damage: { dice: = (3 + upcast)d8 + bonus, type: psychic }
        half: true

- name: Acid Arrow
  also: [Melf's Acid Arrow]
  level: 2
  upcasts: true
  takes: action
  target: { range: 90 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage: { dice: = (4 + upcast)d4 + bonus, type: acid }
          - status:
              lasts: until the target's next turn ends
              stacks: true
              grants:
                - name: Ongoing damage
                  when: its turn starts
                  target: { who: itself }
                  effects:
                    - damage: { dice: = (2 + upcast)d4, type: acid }
        ranged: true
        miss:
          - damage: { dice: = (2 + upcast / 2)d4, type: acid }
  support:
    approximated:
      a miss rolls half the dice, and the later damage comes as the target's turn starts

- name: Hold Person
  also: [Hold]
  level: 2
  upcasts: true
  takes: action
  target: { range: 60, count: = 1 + upcast }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [paralyzed]
              lasts: 1 minute
              ends_on: [a save at each turn's end]
  only_if: [{ target_is: [humanoid] }]
  concentration: true

- name: Blindness/Deafness
  level: 2
  upcasts: true
  takes: action
  target: { range: { 2014: 30, 2024: 120 }, count: = 1 + upcast }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - status:
              conditions: [blinded]
              lasts: 1 minute
              ends_on: [a save at each turn's end]

- name: Web
  level: 2
  takes: action
  target: { range: 60, area: { shape: cube, feet: 20 } }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - status: { conditions: [restrained], escape_dc: = spell_dc }
  support: { approximated: it catches only those in it when it is cast }
  concentration: true

- name: Spiritual Weapon
  level: 2
  upcasts: true
  takes: bonus action
  target: { range: 60 }
  effects:
    - attack:
        to_hit: = spell_attack
        hit:
          - damage:
              dice:
                2014: = (1 + upcast / 2)d8 + casting_modifier
                2024: = (1 + upcast)d8 + casting_modifier
              type: force
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Spiritual Weapon strike
                takes: bonus action
                target: { range: 60 }
                effects:
                  - attack:
                      to_hit: = spell_attack
                      hit:
                        - damage:
                            dice:
                              2014: = (1 + upcast / 2)d8 + casting_modifier
                              2024: = (1 + upcast)d8 + casting_modifier
                            type: force
                magical: true
  only_if: [{ not: { under: Spiritual Weapon } }]
  support: { approximated: the weapon reaches anyone within 60 feet }
  concentration: { 2014: false, 2024: true }

- name: Moonbeam
  level: 2
  upcasts: true
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 5 } }
  effects:
    - save:
        ability: constitution
        dc: = spell_dc
        fail:
          - damage: { dice: = (2 + upcast)d10 + bonus, type: radiant }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Moonbeam again
                when: its turn starts
                target: { range: 120 }
                effects:
                  - save:
                      ability: constitution
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (2 + upcast)d10 + bonus, type: radiant }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Flaming Sphere
  level: 2
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - save:
        ability: dexterity
        dc: = spell_dc
        fail:
          - damage: { dice: = (2 + upcast)d6 + bonus, type: fire }
        half: true
    - on_itself:
        - status:
            lasts: 1 minute
            grants:
              - name: Flaming Sphere again
                when: its turn starts
                target: { range: 60 }
                effects:
                  - save:
                      ability: dexterity
                      dc: = spell_dc
                      fail:
                        - damage: { dice: = (2 + upcast)d6 + bonus, type: fire }
                      half: true
                magical: true
  support:
    approximated:
      it strikes again at the start of the caster's turns, where it catches fewer, and
      blocks nobody
  concentration: true

- name: Heat Metal
  level: 2
  upcasts: true
  takes: action
  target: { range: 60 }
  effects:
    - damage: { dice: = (2 + upcast)d8 + bonus, type: fire }
    - status:
        modifiers: [{ has: disadvantage on attacks }]
        lasts: 1 minute
        grants:
          - name: Ongoing damage
            when: its turn starts
            target: { who: itself }
            effects:
              - damage: { dice: = (2 + upcast)d8, type: fire }
  only_if: [{ target_is: [humanoid] }]
  support: { approximated: every humanoid wears metal that it cannot drop }
  concentration: true

- name: Misty Step
  level: 2
  takes: bonus action
  effects: [{ teleport: 30 }]

- name: Mirror Image
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ decoys: 3 }]
        lasts: 1 minute

- name: Blur
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status:
        modifiers: [{ has: attackers have disadvantage }]
        lasts: 1 minute
  concentration: true

- name: Invisibility
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status: { conditions: [invisible], ends_on: [attacking] }
  support: { approximated: "only on itself, and a spell ends it only if aimed at an enemy" }
  concentration: true

- name: Barkskin
  level: 2
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects:
    - status:
        modifiers: [{ ac_at_least: { 2014: 16, 2024: 17 } }]
  concentration: { 2014: true, 2024: false }

- name: Lesser Restoration
  also: [Restoration]
  level: 2
  takes: { 2014: action, 2024: bonus action }
  target: { who: ally, range: 5 }
  effects:
    - cure_one: [blinded, deafened, paralyzed, poisoned]

- name: Ray of Enfeeblement
  level: 2
  takes: action
  target: { range: 60 }
  effects:
    - 2014:
        attack:
          to_hit: = spell_attack
          hit:
            - status:
                modifiers: [{ has: half weapon damage }]
                lasts: 1 minute
          ranged: true
      2024:
        save:
          ability: constitution
          dc: = spell_dc
          fail:
            - status:
                modifiers: [{ has: disadvantage on melee attacks }, { weapon_damage: -4 }]
                lasts: 1 minute
                ends_on: [a save at each turn's end]
  support: { approximated: { 2014: no save ends it, 2024: it takes 4 off each weapon hit } }
  concentration: true

- name: Suggestion
  level: 2
  takes: action
  target: { range: 30 }
  effects:
    - save:
        ability: wisdom
        dc: = spell_dc
        fail:
          - status:
              conditions: [charmed]
              modifiers: [{ has: loses its turn }]
              lasts: 1 minute
              ends_on: [taking damage]
  support: { approximated: "the target sits out for a minute, or until it is hurt" }
  concentration: true

- name: Enlarge/Reduce
  level: 2
  takes: action
  target: { who: ally, range: 30 }
  effects:
    - status:
        modifiers: [{ save_advantage: [strength] }]
        lasts: 1 minute
        grants:
          - name: Enlarged
            when: it hits
            effects:
              - damage: { dice: 1d4 }
            only_if: [weapon_attack]
  support: { approximated: it only enlarges }
  concentration: true

- name: Darkness
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status: { modifiers: [{ has: in_darkness }] }
  concentration: true
  support: { approximated: it hides only its caster and whoever fights it }

- name: Silence
  level: 2
  takes: action
  target: { range: 120, area: { shape: sphere, feet: 20 } }
  effects:
    - status:
        modifiers: [{ has: no spells }]
        lasts: until the target's next turn starts
  concentration: true
  support: { approximated: those in it walk out as their turns start }

- name: Protection from Poison
  level: 2
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - cure: [poisoned]
    - status:
        modifiers: [{ resists: [poison] }, { advantage_against: [poisoned] }]

- name: Calm Emotions
  level: 2
  takes: action
  target: { who: ally, range: 60, area: { shape: sphere, feet: 20 } }
  effects:
    - cure: [charmed, frightened]
    - status:
        modifiers: [{ immune_to: [charmed, frightened] }]
        lasts: 1 minute
  only_if: [{ target_is: [humanoid] }]
  concentration: true
  support: { approximated: "it is cast on friends, and ends what it would suppress" }

- name: Levitate
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status: { modifiers: [{ has: flight }] }
  concentration: true
  support: { approximated: "only on itself, and it moves as if it flew" }

- name: Aid
  level: 2
  when: the fight starts
  target: { who: ally, range: 30, count: 3 }
  effects: [{ raise_max_hp: "5" }]
  support: { approximated: "it is cast before each fight, with its lowest slot" }

- name: Magic Weapon
  level: 2
  takes: bonus action
  target: { who: ally, range: 5 }
  effects:
    - status: { modifiers: [{ to_hit: 1 }, { weapon_damage: 1 }, { has: magic weapons }] }
  concentration: { 2014: true, 2024: false }
  support: { approximated: "it is always +1, and adds to a weapon that is magic already" }

- name: Spike Growth
  level: 2
  takes: action
  target: { range: 150, area: { shape: sphere, feet: 20 } }
  effects:
    - damage: { dice: 4d4, type: piercing }
    - status: { modifiers: [{ has: half speed }], lasts: until the target's next turn ends }
  concentration: true
  support: { approximated: "each creature in it walks through 10 feet of it, once" }

- name: Warding Bond
  level: 2
  takes: action
  target: { who: ally, range: 5 }
  effects:
    - status: { modifiers: [{ ac: 1 }, { saves: 1 }] }
  only_if: [{ not: target_itself }]
  support: { approximated: "no damage is halved or shared" }

- name: Shining Smite
  also: [Branding Smite]
  level: 2
  upcasts: true
  takes: bonus action
  effects:
    - damage: { dice: = (slot)d6, type: radiant }
    - status: { modifiers: [{ has: attackers have advantage }], lasts: 1 minute }
      edition: 2024
  when: it hits
  only_if: [melee_attack, weapon_attack]
  concentration: true
  support: { approximated: "it is cast on the hit" }

- name: Dragon's Breath
  level: 2
  upcasts: true
  takes: bonus action
  target: { who: itself }
  effects:
    - status:
        lasts: 1 minute
        grants:
          - name: Dragon's breath
            takes: action
            target: { range: 0, area: { shape: cone, feet: 15 } }
            effects:
              - save:
                  ability: dexterity
                  dc: = spell_dc
                  fail:
                    - damage: { dice: = (1 + slot)d6, type: fire }
                  half: true
            magical: true
  concentration: true
  support: { approximated: "only on itself, and it is always fire" }

- name: Summon Beast
  level: 2
  upcasts: true
  takes: action
  effects:
    - summon:
        monster: Bestial Spirit
        count: "1"
        stat_block:
          name: Bestial Spirit
          stats:
            type: beast
            ac: = 11 + slot
            hp: = 30 + 5 * upcast
            initiative: 0
            speed: 30
            scores: [18, 11, 16, 4, 14, 5]
            saves: [4, 0, 3, -3, 2, -3]
          features:
            - name: Multiattack
              takes: action
              effects: [{ use: { one_of: [], times: = slot / 2 } }]
            - name: Maul
              takes: action
              effects:
                - attack:
                    to_hit: = spell_attack
                    hit:
                      - damage: { dice: = 1d8 + 4 + slot, type: piercing }
  concentration: true
  support:
    approximated: it is of one kind, with only its attacks, and rolls its own initiative

- name: Alter Self
  level: 2
  takes: action
  target: { who: itself }
  effects:
    - status:
        grants:
          - name: Grown claws
            takes: action
            effects:
              - attack:
                  to_hit: = spell_attack
                  hit: [{ damage: { dice: = 1d6 + casting_modifier, type: slashing } }]
            magical: true
  concentration: true
  support: { approximated: "it grows claws, which go by its spellcasting" }
