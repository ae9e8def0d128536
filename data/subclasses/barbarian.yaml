- name: Berserker
  class: Barbarian
  srd: [2014, 2024]
  features:
    - name: Frenzy
      edition: 2014
      from_level: 3
      takes: bonus action
      effects:
        - use: { one_of: [] }
      only_if: [{ under: Rage }]
      support: { approximated: "the weapon may be thrown, and the exhaustion comes after the fight" }

    - name: Frenzy
      edition: 2024
      from_level: 3
      when: it hits
      effects:
        - damage:
            dice: { by_level: { 1: 2d6, 9: 3d6, 16: 4d6 } }
      only_if: [{ under: Rage }, { under: Reckless Attack }, melee_attack]
      limits: [{ per: turn }]

    - name: Retaliation
      from_level: { 2014: 14, 2024: 10 }
      takes: reaction
      when: it is hit
      effects:
        - use: { one_of: [] }
      only_if: [melee_attack]

    - name: Mindless Rage
      from_level: 6
      part_of: Rage
      modifiers: [{ immune_to: [charmed, frightened] }]

    - name: Intimidating Presence
      from_level: { 2014: 10, 2024: 14 }
      support: { ignored: "" }

- name: Totem Warrior
  also: [Totem, Bear Totem, Wild Heart]
  class: Barbarian
  features:
    - name: Bear Totem
      part_of: Rage
      modifiers:
        - resists:
            2014: [acid, cold, fire, force, lightning, necrotic, poison, radiant, thunder]
            2024: [acid, cold, fire, lightning, poison, thunder]

    - name: Totemic Attunement
      from_level: 14
      support: { ignored: "" }

- name: Zealot
  class: Barbarian
  features:
    - name: Divine Fury
      when: it hits
      effects: [{ damage: { dice: = 1d6 + level / 2, type: radiant } }]
      only_if: [{ under: Rage }, weapon_attack, own_turn]
      limits: [{ per: turn }]

    - name: Warrior of the Gods
      edition: 2024
      takes: bonus action
      target: { who: itself }
      effects: [{ heal: 2d12 }]
      limits: [{ uses: { by_level: { 1: 2, 12: 3 } }, per: day }]
      support: { approximated: the dice are spent two at a time }

    - name: Fanatical Focus
      from_level: 6
      when: it fails a save
      target: { who: itself }
      effects: [{ reroll: { 2014: 0, 2024: 2 } }]
      only_if: [{ under: Rage }]
      limits: [{ per: short rest }]
      support: { approximated: "once between rests, not once a rage" }

    - name: Zealous Presence
      from_level: 10
      support: { ignored: "" }

    - name: Rage Beyond Death
      from_level: 14
      support: { ignored: "" }
