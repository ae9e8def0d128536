- name: Evocation
  also: [Evoker]
  class: Wizard
  srd: [2014, 2024]
  features:
    - name: Sculpt Spells
      from_level: { 2014: 2, 2024: 6 }
      modifiers: [{ has: its spells spare allies }]
      support: { approximated: it spares allies from all its spells }

    - name: Potent Cantrip
      from_level: { 2014: 6, 2024: 3 }
      modifiers: [{ has: its cantrips deal half damage when they fail }]

    - name: Empowered Evocation
      from_level: 10
      modifiers: [{ spell_damage: = int }, { cantrip_damage: = int }]
      support: { approximated: it adds to spells of every school }

    - name: Overchannel
      from_level: 14
      support: { ignored: "" }

- name: Abjuration
  also: [Abjurer]
  class: Wizard
  features:
    - name: Arcane Ward
      when: the fight starts
      target: { who: itself }
      effects: [{ temp_hp: = flat(2 * level + int) }]
      limits: [{ per: day }]
      support: { approximated: "it is temporary HP, and no spell mends it" }

    - name: Projected Ward
      from_level: 6
      support: { ignored: "" }

    - name: Spell Resistance
      from_level: 14
      modifiers: [{ has: advantage on saves against magic }]
      support: { approximated: it takes spells' damage in full }
