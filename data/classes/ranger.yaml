name: Ranger
subclass: Hunter
hit_die: 10
saves: [strength, dexterity]
scores:
  strength: 10
  dexterity: { by_level: { 1: 16, 4: 18, 8: 20 } }
  constitution: 14
  intelligence: 8
  wisdom: { by_level: { 1: 14, 12: 16, 16: 18 } }
  charisma: 10
ac: { by_level: { 1: = 11 + dex, 3: = 12 + dex } }
speed: 30
weapons: [Longbow, Shortsword]
casts_with: wisdom
slots: half
spells: [Hunter's Mark, Cure Wounds, Lesser Restoration]
has_mastery: true

features:
  - name: Archery
    from_level: 2
    modifiers: [{ to_hit: 2 }]
    support: { approximated: it helps its sword too }

  - name: Colossus Slayer
    from_level: 3
    when: it hits
    effects:
      - damage: { dice: 1d8 }
    only_if: [weapon_attack, target_hurt]
    limits: [{ per: turn }]

  - name: Extra Attack
    from_level: 5
    takes: action
    effects:
      - use: { one_of: [], times: 2 }

  - name: Volley
    edition: 2014
    from_level: 11
    takes: action
    target: { range: 150, area: { shape: sphere, feet: 10, spares_allies: true } }
    effects:
      - attack:
          to_hit: = proficiency + dex + weapon_bonus
          hit:
            - damage: { dice: = 1d8 + dex + weapon_bonus, type: piercing }
          ranged: true
    magical: = has_magic_weapon

  - name: Evasion
    edition: 2014
    from_level: 15
    modifiers: [{ has: evasion }]

  - name: Precise Hunter
    edition: 2024
    from_level: 17
    modifiers: [{ advantage_if: { under: Hunter's Mark } }]

  - name: Tireless
    edition: 2024
    from_level: 10
    when: the fight starts
    target: { who: itself }
    effects: [{ temp_hp: = 1d8 + wis }]

  - name: Defensive Tactics
    from_level: 7
    support: { ignored: "" }

  - name: Foe Slayer
    from_level: 20
    support: { ignored: "" }

  - name: Favored Enemy
    edition: 2024
    support: { ignored: "" }

  - name: Superior Hunter's Prey
    edition: 2024
    from_level: 11
    support: { ignored: "" }

  - name: Relentless Hunter
    edition: 2024
    from_level: 13
    support: { ignored: "" }

  - name: Nature's Veil
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Superior Hunter's Defense
    edition: 2024
    from_level: 15
    support: { ignored: "" }

  - name: Feral Senses
    from_level: 18
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
