- name: Lore
  class: Bard
  srd: [2014, 2024]
  spells: [{ name: Fireball, from_level: 6 }, { name: Counterspell, from_level: 6 }]
  features:
    - name: Cutting Words
      from_level: 3
      takes: reaction
      when: it or an ally would be hit
      target: { who: ally, range: 60 }
      effects:
        - parry: { by_level: { 1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12 } }
      limits:
        - uses: = max(cha, 1)
          per: day
          pool: Bardic Inspiration
          to_level: 4
        - uses: = max(cha, 1)
          per: short rest
          pool: Bardic Inspiration
          from_level: 5
      support: { approximated: only against attack rolls }

    - name: Peerless Skill
      edition: 2024
      from_level: 14
      support: { ignored: "" }

- name: Glamour
  class: Bard
  spells: [{ name: Mirror Image, edition: 2024 }]
  features:
    - name: Mantle of Inspiration
      takes: bonus action
      target: { who: ally, range: 60, count: "= max(cha, 1)" }
      effects:
        - temp_hp:
            2014: { by_level: { 1: "5", 5: "8", 10: "11", 15: "14" } }
            2024: { by_level: { 1: 2d6, 5: 2d8, 10: 2d10, 15: 2d12 } }
      limits:
        - uses: = max(cha, 1)
          per: { by_level: { 1: day, 5: short rest } }
          pool: Bardic Inspiration
      support: { approximated: nobody moves with it }

    - name: Mantle of Majesty
      from_level: 6
      takes: bonus action
      target: { who: itself }
      effects:
        - status:
            lasts: 1 minute
            grants:
              - name: Majestic command
                takes: bonus action
                target: { range: 60 }
                effects:
                  - save:
                      ability: wisdom
                      dc: = 8 + proficiency + cha
                      fail:
                        - status:
                            modifiers: [{ has: loses its turn }]
                            lasts: until the target's next turn ends
                only_if: { 2014: [{ not: { target_is: [undead] } }], 2024: [] }
                magical: true
      limits: [{ per: day }]
      concentration: true
      support: { approximated: "the command is always to halt, and the first comes a turn later" }

    - name: Beguiling Magic
      edition: 2024
      support: { ignored: "" }

    - name: Unbreakable Majesty
      from_level: 14
      support: { ignored: "" }

- name: Valor
  also: [Valour]
  class: Bard
  kit: { armour: medium, other_hand: Shield }
  features:
    - name: Extra Attack
      from_level: 6
      takes: action
      effects:
        - use: { one_of: [], times: 2 }

    - name: Combat Inspiration
      support: { ignored: "" }

    - name: Battle Magic
      from_level: 14
      support: { ignored: "" }
