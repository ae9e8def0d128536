- name: Artillerist
  class: Artificer
  spells: [Shield, Thunderwave, Scorching Ray, Shatter, Fireball, Wall of Fire, Cone of Cold]
  features:
    - name: Eldritch Cannon
      takes: bonus action
      target: { range: 120, rays: { by_level: { 1: 1, 15: 2 } } }
      effects:
        - attack:
            to_hit: = spell_attack
            hit:
              - damage: { dice: { by_level: { 1: 2d8, 9: 3d8 } }, type: force }
              - push: 5
            ranged: true
      magical: true
      limits: [{ per: turn }]
      support: { approximated: "a ballista is ready when the fight starts, and is never attacked" }

    - name: Arcane Firearm
      from_level: 5
      modifiers: [{ spell_damage: 4 }, { cantrip_damage: 4 }]
      support: { approximated: its d8 is always a 4 }

- name: Battle Smith
  class: Artificer
  kit: { weapons: [Warhammer, Light Crossbow] }
  numbers: { attacks_with: intelligence, weapon_bonus: { by_level: { 1: 1, 10: 2 } } }
  spells: [Shield, Heroism, Aura of Vitality, Fire Shield, Mass Cure Wounds]
  features:
    - name: Battle Ready
      support: { counted: Its weapon is infused and goes by Intelligence }

    - name: Steel Defender
      when: the fight starts
      effects:
        - summon:
            monster: Steel Defender
            count: "1"
            stat_block:
              name: Steel Defender
              stats:
                type: construct
                ac: { by_level: { 1: 15, 15: 17 } }
                hp: = 2 + int + 5 * level
                initiative: 1
                speed: 40
                scores: [14, 12, 14, 4, 10, 6]
                saves: [2, = 1 + proficiency, = 2 + proficiency, -3, 0, -2]
                defences:
                  immune_to: [poison]
                  condition_immunities: [charmed, exhaustion, poisoned]
              features:
                - name: Rend
                  takes: action
                  effects:
                    - attack:
                        to_hit: = proficiency + int
                        hit: [{ damage: { dice: = 1d8 + proficiency, type: force } }]
                - name: Deflect Attack
                  takes: reaction
                  when: it or an ally would be hit
                  target: { who: ally, range: 10 }
                  effects: [force_reroll]
                  only_if: [melee_attack]
      support:
        approximated:
          it rolls its own initiative, needs no bonus action, and deflects once it has seen a hit

    - name: Extra Attack
      from_level: 5
      takes: action
      effects:
        - use: { one_of: [], times: 2 }

    - name: Arcane Jolt
      from_level: 9
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 2d6, 15: 4d6 } }, type: force }
      only_if: [weapon_attack]
      limits: [{ uses: "= max(int, 1)", per: day }, { per: turn }]
      support: { approximated: it only harms }
