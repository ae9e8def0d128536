name: Monk
hit_die: 8
saves: [strength, dexterity]
subclass_from: 3
numbers:
  unarmoured: = 10 + dex + wis
  speed: { by_level: { 1: 0, 2: 10, 6: 15, 10: 20, 14: 25, 18: 30 } }
  martial_die:
    2014: { by_level: { 1: 4, 5: 6, 11: 8, 17: 10 } }
    2024: { by_level: { 1: 6, 5: 8, 11: 10, 17: 12 } }
  score_bonus: { edition: 2024, from_level: 20, dexterity: 4, wisdom: 4 }
plain:
  subclass: Open Hand
  scores: [10, 16, 14, 8, 16, 8]
  improves: [dexterity, dexterity, wisdom, wisdom]
  weapons: [Shortsword, Shortbow]
typical:
  species: Human
  feats:
    2014: [Mobile]
    2024: { by_level: { 1: [Tavern Brawler, Alert], 4: [Tavern Brawler, Alert, Mobile] } }
optimised:
  feats:
    2014: [Tough]
    2024: { by_level: { 1: [Tough, Alert], 4: [Tough, Alert, Mobile] } }

features:
  - name: Unarmed Strike
    takes: action
    effects:
      - attack:
          to_hit: = proficiency + dex
          hit:
            - damage: { dice: = 1d(martial_die) + dex, type: bludgeoning }
    magical: { by_level: { 1: false, 6: true } }

  - name: Martial Arts
    takes: bonus action
    effects:
      - use: { one_of: [Unarmed Strike] }
    only_if: { 2014: [attacked], 2024: [] }

  - name: Flurry of Blows
    from_level: 2
    takes: bonus action
    effects:
      - use:
          one_of: [Unarmed Strike]
          times:
            2014: 2
            2024: { by_level: { 1: 2, 10: 3 } }
    only_if: { 2014: [attacked], 2024: [] }
    limits: [{ uses: = level, per: short rest, pool: Ki }]

  - name: Deflect Attacks
    from_level: 3
    takes: reaction
    when: an attack would hurt it
    target: { who: itself }
    effects:
      - deflect: = 1d10 + level + dex
    only_if:
      2014: [{ not: melee_attack }, weapon_attack]
      2024:
        - damage_of: [bludgeoning, piercing, slashing]
          to_level: 12
    support: { approximated: nothing is thrown back }

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use: { one_of: [], times: 2 }

  - name: Stunning Strike
    from_level: 5
    when: it hits
    effects:
      - save:
          ability: constitution
          dc: = 8 + proficiency + wis
          fail:
            - status:
                conditions: [stunned]
                lasts: { 2014: until its next turn ends, 2024: until its next turn starts }
          success:
            - status:
                modifiers: [{ has: half speed }]
                lasts: until its next turn starts
              edition: 2024
            - status:
                modifiers: [{ has: attackers have advantage }]
                lasts: until its next turn starts
                ends_on: [being attacked]
              edition: 2024
    only_if: [melee_attack]
    limits: [{ uses: = level, per: short rest, pool: Ki }, { per: turn, edition: 2024 }]

  - name: Evasion
    from_level: 7
    modifiers: [{ has: evasion }]

  - name: Diamond Soul
    from_level: 14
    when: it fails a save
    target: { who: itself }
    effects: [{ reroll: 0 }]
    modifiers: [{ saves: = proficiency - 2 }]
    limits: [{ uses: = level, per: short rest, pool: Ki }]
    support: { approximated: a flat bonus stands for proficiency in every save }

  - name: Patient Defense
    from_level: 2
    takes: bonus action
    target: { who: itself }
    effects:
      - status:
          modifiers: [{ has: dodging }]
          lasts: until its next turn starts
    limits: [{ uses: = level, per: short rest, pool: Ki }]

  - name: Step of the Wind
    from_level: 2
    takes: bonus action
    effects: [{ move: dash }]
    limits: { 2014: [{ uses: = level, per: short rest, pool: Ki }], 2024: [] }
    support: { approximated: it only dashes }

  - name: Purity of Body
    edition: 2014
    from_level: 10
    modifiers: [{ immune_to: [poisoned] }, { immune_to_damage: [poison] }]

  - name: Uncanny Metabolism
    edition: 2024
    from_level: 2
    when: the fight starts
    target: { who: itself }
    effects: [{ heal: = 1d(martial_die) + level }]
    only_if: [target_hurt]
    limits: [{ per: day }]
    support: { approximated: "it only heals, and only one who comes in hurt" }

  - name: Stillness of Mind
    edition: 2014
    from_level: 7
    takes: action
    target: { who: itself }
    effects: [{ cure_one: [charmed, frightened] }]

  - name: Self-Restoration
    edition: 2024
    from_level: 10
    when: its turn ends
    target: { who: itself }
    effects: [{ cure_one: &ills [charmed, frightened, poisoned] }]
    only_if: [{ target_has: *ills }]

  - name: Empty Body
    edition: 2014
    from_level: 18
    support: { ignored: "" }

  - name: Superior Defense
    edition: 2024
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
