- name: Land
  class: Druid
  srd: [2014, 2024]
  spells: [Lightning Bolt]
  features:
    - name: Nature's Ward
      from_level: 10
      modifiers: [{ immune_to: [poisoned] }]

    - name: Land's Aid
      edition: 2024
      takes: action
      target: { range: 60, area: { shape: sphere, feet: 10, spares_allies: true } }
      effects:
        - save:
            ability: constitution
            dc: = 8 + proficiency + wis
            fail:
              - damage: { dice: { by_level: { 1: 2d6, 10: 3d6, 14: 4d6 } }, type: necrotic }
            half: true
      limits: [{ uses: 2, per: day_and_one_a_rest, pool: Wild Shape }]
      magical: true
      support: { approximated: it heals nobody }

    - name: Nature's Sanctuary
      from_level: 14
      support: { ignored: "" }

- name: Moon
  class: Druid
  spells: [Moonbeam]
  features:
    - name: Wild Shape
      takes: bonus action
      target: { who: itself }
      effects:
        - status:
            form:
              beast:
                by_level:
                  1: Brown Bear
                  6: Polar Bear
                  9: Giant Scorpion
                  12: Elephant
                  15: Giant Crocodile
                  18: Mammoth
              keeps_its_mind: true
              hit_points: { 2014: beasts, 2024: own }
            modifiers:
              - { has: magic weapons, from_level: 6 }
              - { ac_at_least: = 13 + wis, edition: 2024 }
            ends_on: { 2014: [], 2024: [its source being incapacitated] }
            grants:
              - name: Combat Wild Shape
                edition: 2014
                takes: bonus action
                target: { who: itself }
                effects: [{ heal: 1d8 }]
                spell: { level: 1, slot: true }
              - name: Lunar Radiance
                edition: 2024
                from_level: 14
                when: it hits
                effects: [{ damage: { dice: 2d10, type: radiant } }]
                limits: [{ per: turn }]
        - temp_hp: = flat(3 * level)
          edition: 2024
      limits:
        - uses: { 2014: 2, 2024: { by_level: { 1: 2, 6: 3, 17: 4 } } }
          per: { 2014: short rest, 2024: day_and_one_a_rest }
      support: { approximated: "the shape lasts for the fight, and casts no spells" }

    - name: Elemental Wild Shape
      edition: 2014
      from_level: 10
      takes: bonus action
      target: { who: itself }
      effects:
        - status:
            form: { beast: Earth Elemental, keeps_its_mind: true, hit_points: beasts }
      limits: [{ uses: 2, per: short rest, pool: Wild Shape, cost: 2 }]

    - name: Moonlight Step
      edition: 2024
      from_level: 10
      support: { ignored: "" }
