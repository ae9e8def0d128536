- name: Open Hand
  class: Monk
  srd: [2014, 2024]
  features:
    - name: Wholeness of Body
      from_level: 6
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - heal: { 2014: = flat(3 * level), 2024: = 1d(martial_die) + wis }
      limits:
        - uses: { 2014: 1, 2024: "= max(wis, 1)" }
          per: day

    - name: Open Hand Technique
      when: it hits
      effects:
        - save:
            ability: dexterity
            dc: = 8 + proficiency + wis
            fail: [{ status: { conditions: [prone] } }]
      only_if:
        - attack_with: Unarmed Strike
        - hits_this_turn: { by_level: { 1: 2, 5: 3 } }
        - not: { target_has: [prone] }
      support: { approximated: "it topples, and only once it has hit more often than its action can" }

    - name: Quivering Palm
      from_level: 17
      support: { ignored: "" }
