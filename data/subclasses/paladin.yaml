- name: Devotion
  class: Paladin
  srd: [2014, 2024]
  features:
    - name: Sacred Weapon
      from_level: 3
      takes: { 2014: action, 2024: no action }
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ to_hit: "= max(cha, 1)" }, { has: magic weapons }]
            lasts: 1 minute
      limits: &channel
        - uses:
            2014: 1
            2024: { by_level: { 1: 2, 11: 3 } }
          per: { 2014: short rest, 2024: day_and_one_a_rest }

    - name: Aura of Devotion
      from_level: 7
      part_of: Aura of Protection
      modifiers: [{ immune_to: [charmed] }]

    - name: Holy Nimbus
      from_level: 20
      support: { ignored: "" }

    - name: Turn the Unholy
      edition: 2014
      from_level: 3
      support: { ignored: "" }

    - name: Purity of Spirit
      edition: 2014
      from_level: 15
      support: { ignored: "" }

    - name: Smite of Protection
      edition: 2024
      from_level: 15
      support: { ignored: "" }

- name: Vengeance
  class: Paladin
  spells: [Bane, Hunter's Mark, Hold Person, Misty Step, Haste, Banishment, Hold Monster]
  features:
    - name: Vow of Enmity
      takes: { 2014: bonus action, 2024: no action }
      target: { range: { 2014: 10, 2024: 30 } }
      effects: [{ status: { lasts: 1 minute } }]
      modifiers: [{ advantage_if: { target_under: Vow of Enmity } }]
      limits: *channel
      support: { approximated: the vow ends with its target }

    - name: Relentless Avenger
      from_level: 7
      support: { ignored: "" }

    - name: Soul of Vengeance
      from_level: 15
      support: { ignored: "" }

    - name: Avenging Angel
      from_level: 20
      support: { ignored: "" }
