# What a species adds to the scores is in the stock ones already.

- name: Human
  also: [Variant Human]
  srd: [2014, 2024]
  numbers: { free_feats: 1 }
  features:
    - name: Resourceful
      edition: 2024
      when: it fails a save
      target: { who: itself }
      effects: [{ reroll: 0 }]
      limits: [{ per: day }]
      support: { approximated: its inspiration is kept for a failed save }

- name: High Elf
  also: [Elf, "Elf, High", Eladrin]
  srd: [2014, 2024]
  numbers: { darkvision: 60 }
  spells: [{ name: Misty Step, uses: 1, edition: 2024, from_level: 5 }]
  features: &fey
    - name: Fey Ancestry
      modifiers: [{ advantage_against: [charmed] }]
      support: { approximated: magic can still put it to sleep }

- name: Wood Elf
  also: ["Elf, Wood"]
  srd: [2024]
  numbers: { darkvision: 60, speed: 5 }
  features: *fey

- name: Drow
  also: [Dark Elf, "Elf, Drow"]
  srd: [2024]
  numbers: { darkvision: 120 }
  spells:
    - { name: Faerie Fire, uses: 1, from_level: 3 }
    - { name: Darkness, uses: 1, from_level: 5 }
  features: *fey

- name: Half-Elf
  srd: [2014]
  numbers: { darkvision: 60 }
  features: *fey

- name: Dwarf
  also: [Mountain Dwarf]
  srd: [2014, 2024]
  numbers:
    2014: { darkvision: 60, speed: -5, resists: [poison] }
    2024: { darkvision: 120, hp: = level, resists: [poison] }
  features: &dwarven
    - name: Dwarven Resilience
      modifiers: [{ advantage_against: [poisoned] }]

- name: Hill Dwarf
  srd: [2014]
  numbers: { darkvision: { 2014: 60, 2024: 120 }, hp: = level, speed: { 2014: -5, 2024: 0 }, resists: [poison] }
  features: *dwarven

- name: Tiefling
  also: ["Tiefling, Infernal"]
  srd: [2014, 2024]
  numbers: { darkvision: 60, resists: [fire] }
  spells:
    - { name: Hellish Rebuke, uses: 1, at: { 2014: 2, 2024: 1 }, from_level: 3 }
    - { name: Darkness, uses: 1, from_level: 5 }

- name: Halfling
  also: [Lightfoot Halfling, Stout Halfling]
  srd: [2014, 2024]
  numbers: { size: small, speed: { 2014: -5, 2024: 0 } }
  features:
    - name: Halfling Luck
      modifiers: [{ has: rerolls_ones }]
    - name: Brave
      modifiers: [{ advantage_against: [frightened] }]

- name: Dragonborn
  srd: [2014, 2024]
  numbers: { darkvision: { 2014: 0, 2024: 60 }, resists: [fire] }
  features:
    - name: Breath Weapon
      takes: action
      target: { range: 0, area: { shape: cone, feet: 15 } }
      effects:
        - save:
            ability: dexterity
            dc: = 8 + proficiency + con
            fail:
              - damage:
                  dice:
                    2014: { by_level: { 1: 2d6, 6: 3d6, 11: 4d6, 16: 5d6 } }
                    2024: { by_level: { 1: 1d10, 5: 2d10, 11: 3d10, 17: 4d10 } }
                  type: fire
            half: true
      limits: { 2014: [{ per: short rest }], 2024: [{ uses: = proficiency, per: day }] }
      support: { approximated: "its ancestor breathed fire, and it takes a whole action" }
    - name: Draconic Flight
      edition: 2024
      from_level: 5
      takes: bonus action
      target: { who: itself }
      effects: [{ status: { modifiers: [{ has: flight }] } }]
      limits: [{ per: day }]

- name: Gnome
  also: [Rock Gnome, Forest Gnome, "Gnome, Rock", "Gnome, Forest"]
  srd: [2014, 2024]
  numbers: { darkvision: 60, size: small, speed: { 2014: -5, 2024: 0 } }
  features:
    - name: Gnomish Cunning
      modifiers: [{ save_advantage: [intelligence, wisdom, charisma] }]
      support: { 2014: { approximated: it helps against more than magic }, 2024: simulated }

- name: Half-Orc
  srd: [2014]
  numbers: { darkvision: 60 }
  features:
    - &relentless
      name: Relentless Endurance
      when: it would drop to 0 HP
      target: { who: itself }
      effects: [{ stay_up: { hp: 1 } }]
      limits: [{ per: day }]
    - name: Savage Attacks
      when: it hits
      effects: [{ damage: { dice: = 1d(weapon_die) } }]
      only_if: [crit, melee_attack, weapon_attack]

- name: Orc
  srd: [2024]
  numbers: { darkvision: { 2014: 60, 2024: 120 } }
  features:
    - *relentless
    - name: Adrenaline Rush
      takes: bonus action
      target: { who: itself }
      effects: [{ move: dash }, { temp_hp: = flat(proficiency) }]
      limits: [{ uses: = proficiency, per: short rest }]

- name: Tabaxi
  numbers: { darkvision: 60 }
  features:
    - name: Feline Agility
      effects: [{ move: dash }]
      limits: [{ per: short rest }]
      support: { approximated: once between rests }

- name: Aasimar
  numbers: { darkvision: 60, resists: [necrotic, radiant] }
  features:
    - name: Healing Hands
      takes: action
      target: { who: ally, range: 5 }
      effects: [{ heal: { 2014: = flat(level), 2024: = (proficiency)d4 } }]
      limits: [{ per: day }]
    - name: Celestial Revelation
      from_level: 3
      takes: { 2014: action, 2024: bonus action }
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ has: flight }]
            lasts: 1 minute
            grants:
              - name: Radiance
                when: it hits
                effects:
                  - damage:
                      dice: { 2014: = flat(level), 2024: = flat(proficiency) }
                      type: radiant
                limits: [{ per: turn }]
      limits: [{ per: day }]
      support: { approximated: "it is always the wings, and only attacks gain the damage" }

- name: Goliath
  srd: [2024]
  numbers: { edition: 2024, speed: 5 }
  features:
    - name: Stone's Endurance
      takes: reaction
      when: it would take damage
      target: { who: itself }
      effects: [{ deflect: = 1d12 + con }]
      limits: { 2014: [{ per: short rest }], 2024: [{ uses: = proficiency, per: day }] }

- name: Fire Genasi
  also: [Genasi]
  numbers: { darkvision: 60, resists: [fire] }
  spells: [Produce Flame, { name: Burning Hands, uses: 1, from_level: 3 }]

- name: Water Genasi
  numbers: { resists: [acid] }

- name: Air Genasi
  numbers: { resists: [lightning] }
  spells: [{ name: Levitate, uses: 1, from_level: 5 }]

- name: Earth Genasi

- name: Warforged
  numbers: { ac: 1, resists: [poison] }
  features:
    - name: Constructed Resilience
      modifiers: [{ advantage_against: [poisoned] }]

- name: Goblin
  numbers: { darkvision: 60, size: small }
  features:
    - name: Nimble Escape
      takes: bonus action
      effects: [{ move: disengage }]
    - name: Fury of the Small
      when: it hits
      effects: [{ damage: { dice: = flat(level) } }]
      only_if: [{ not: { size_at_most: small } }]
      limits: [{ per: short rest }]
