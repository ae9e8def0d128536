- name: Thief
  class: Rogue
  srd: [2014, 2024]
  features:
    - name: Thief's Reflexes
      from_level: 17
      effects: [extra_action]
      only_if: [first_round]
      limits: [{ per: turn }]
      support: { approximated: "a second action in the first round, not a second turn" }

- name: Assassin
  class: Rogue
  features:
    - name: Assassinate
      modifiers:
        - advantage_if: target_yet_to_act
        - has: { 2014: crits against the surprised, 2024: advantage on initiative }

    - name: Surprising Strikes
      edition: 2024
      when: it hits
      effects: [{ damage: { dice: = flat(level) } }]
      only_if:
        - first_round
        - weapon_attack
        - any_of: [had_advantage, ally_beside_target]
      limits: [{ per: turn }]

    - name: Death Strike
      from_level: 17
      support: { ignored: "" }

- name: Arcane Trickster
  class: Rogue
  kit: { scores: [8, 16, 14, 14, 10, 10] }
  numbers: { casts_with: intelligence, slots: third }
  spells:
    [ Booming Blade, Shield, Hideous Laughter, Sleep, Mirror Image, Hold Person, Hypnotic Pattern,
      Greater Invisibility ]
  features:
    - name: Magical Ambush
      from_level: 9
      support: { ignored: "" }

    - name: Versatile Trickster
      from_level: 13
      support: { ignored: "" }

    - name: Spell Thief
      from_level: 17
      support: { ignored: "" }

- name: Swashbuckler
  class: Rogue
  kit: { scores: [8, 16, 14, 10, 10, 14], weapons: [Rapier, Shortbow] }
  numbers: { initiative: = cha }
  features:
    - name: Sneak Attack
      when: it hits
      effects:
        - damage: { dice: = ((1 + level) / 2)d6 }
      only_if:
        - weapon_attack
        - any_of: [had_advantage, ally_beside_target, melee_attack]
        - not: had_disadvantage
      limits: [{ per: turn }]
      support: { approximated: any melee counts as a duel }

    - name: Fancy Footwork
      modifiers: [{ has: provokes no opportunity attacks }]
      support: { approximated: it slips past those that it has not attacked too }

    - name: Panache
      from_level: 9
      support: { ignored: "" }

    - name: Master Duelist
      from_level: 17
      when: it would miss
      target: { who: itself }
      effects: [{ reroll: 0 }]
      limits: [{ per: short rest }]
      support: { approximated: the second roll has no advantage }
