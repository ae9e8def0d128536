- name: Life
  class: Cleric
  srd: [2014, 2024]
  features:
    - name: Disciple of Life
      from_level: { 2014: 1, 2024: 3 }
      modifiers: [{ has: its healing spells add 2 + their level }]

    - name: Preserve Life
      from_level: { 2014: 2, 2024: 3 }
      takes: action
      target: { who: ally, range: 30, count: 2 }
      effects:
        - heal_to_half: = flat(5 * level / 2)
      only_if: [target_bloodied]
      limits: &channel
        - uses:
            2014: { by_level: { 1: 1, 6: 2, 18: 3 } }
            2024: { by_level: { 1: 2, 6: 3, 18: 4 } }
          per: { 2014: short rest, 2024: day_and_one_a_rest }
          pool: Channel Divinity
      support: { approximated: two creatures share it equally }

    - name: Divine Strike
      edition: 2014
      from_level: 8
      when: it hits
      effects:
        - damage:
            dice: { by_level: { 1: 1d8, 14: 2d8 } }
            type: radiant
      only_if: [weapon_attack]
      limits: [{ per: turn }]

    - name: Blessed Healer
      from_level: 6
      support: { ignored: "" }

    - name: Supreme Healing
      from_level: 17
      support: { ignored: "" }

- name: Tempest
  class: Cleric
  spells: [Thunderwave, Shatter, Call Lightning, Ice Storm, Insect Plague]
  features:
    - name: Wrath of the Storm
      takes: reaction
      when: it is hit
      effects:
        - save:
            ability: dexterity
            dc: = 8 + proficiency + wis
            fail: [{ damage: { dice: 2d8, type: lightning } }]
            half: true
      limits: [{ uses: "= max(wis, 1)", per: day }]

    - name: Destructive Wrath
      from_level: 3
      takes: action
      target: { range: 60, area: { shape: sphere, feet: 10 } }
      effects:
        - save:
            ability: constitution
            dc: = 8 + proficiency + wis
            fail:
              - damage:
                  dice: "= flat(8 + 8 * min((level + 1) / 2, 5))"
                  type: thunder
            half: true
      spell: { level: "= min((level + 1) / 2, 5)", slot: true }
      limits: *channel
      support: { approximated: "it always goes on Shatter, with a high slot" }

    - name: Divine Strike
      edition: 2014
      from_level: 8
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 1d8, 14: 2d8 } }, type: thunder }
      only_if: [weapon_attack]
      limits: [{ per: turn }]

    - name: Thunderbolt Strike
      from_level: 6
      support: { ignored: "" }

- name: Forge
  class: Cleric
  numbers:
    ac: { by_level: { 1: 1, 6: 2 } }
    resists: { by_level: { 1: [], 6: [fire] } }
  spells: [Searing Smite, Heat Metal, Magic Weapon, Wall of Fire, Animate Objects]
  features:
    - name: Blessing of the Forge
      support: { counted: Its armour is the better by 1 }

    - name: Soul of the Forge
      from_level: 6
      support: { counted: It resists fire and has 1 more AC }

    - name: Divine Strike
      edition: 2014
      from_level: 8
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 1d8, 14: 2d8 } }, type: fire }
      only_if: [weapon_attack]
      limits: [{ per: turn }]

    - name: Saint of Forge and Fire
      from_level: 17
      modifiers:
        - immune_to_damage: [fire]
        - resists_nonmagical: [bludgeoning, piercing, slashing]

- name: Light
  class: Cleric
  kit: { scores: [10, 14, 14, 8, 16, 12], armour: medium }
  spells: [Burning Hands, Faerie Fire, Scorching Ray, Fireball, Wall of Fire]
  features:
    - name: Warding Flare
      takes: reaction
      when:
        2014: { by_level: { 1: it would be hit, 6: it or an ally would be hit } }
        2024: it or an ally would be hit
      target: { who: ally, range: 30 }
      effects: [force_reroll]
      limits: [{ uses: "= max(wis, 1)", per: day }]
      support: { approximated: it waits to see a hit before it flares }

    - name: Radiance of the Dawn
      from_level: 2
      takes: action
      target: { range: 0, area: { shape: emanation, feet: 30, spares_allies: true } }
      effects:
        - save:
            ability: constitution
            dc: = 8 + proficiency + wis
            fail: [{ damage: { dice: = 2d10 + level, type: radiant } }]
            half: true
      limits: *channel
      magical: true

    - name: Potent Spellcasting
      from_level: { 2014: 8, 2024: 7 }
      modifiers: [{ cantrip_damage: = wis }]

    - name: Corona of Light
      from_level: 17
      support: { ignored: "" }

- name: Twilight
  class: Cleric
  numbers: { darkvision: 300 }
  spells: [Faerie Fire, Sleep, Moonbeam, Aura of Vitality, Greater Invisibility]
  features:
    - name: Vigilant Blessing
      modifiers: [{ has: advantage on initiative }]
      support: { approximated: it keeps the blessing for itself }

    - name: Twilight Sanctuary
      from_level: 2
      takes: action
      target: { who: itself }
      effects:
        - status:
            lasts: 1 minute
            ends_on: [its source being incapacitated]
            grants:
              - name: Twilight
                when: its turn ends
                target: { who: ally, range: 0, area: { shape: emanation, feet: 30 } }
                effects: [{ temp_hp: = 1d6 + level }]
      limits: *channel
      support:
        approximated: everyone gains the hit points as the cleric's turn ends, and nobody is calmed

    - name: Divine Strike
      edition: 2014
      from_level: 8
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 1d8, 14: 2d8 } }, type: radiant }
      only_if: [weapon_attack]
      limits: [{ per: turn }]

    - name: Steps of Night
      from_level: 6
      support: { ignored: "" }

    - name: Twilight Shroud
      from_level: 17
      support: { ignored: "" }

- name: War
  class: Cleric
  kit: { weapons: [Warhammer] }
  spells: [Divine Favor, Shield of Faith, Magic Weapon, Hold Monster]
  features:
    - name: War Priest
      takes: bonus action
      effects:
        - use: { one_of: [] }
      only_if: { 2014: [used_weapon], 2024: [] }
      limits: [{ uses: "= max(wis, 1)", per: { 2014: day, 2024: short rest } }]

    - name: Guided Strike
      from_level: 2
      when: it would miss
      target: { who: itself }
      effects: [{ add_to_roll: "10" }]
      limits: *channel
      support: { approximated: only for its own attacks }

    - name: Divine Strike
      edition: 2014
      from_level: 8
      when: it hits
      effects:
        - damage: { dice: { by_level: { 1: 1d8, 14: 2d8 } }, type: bludgeoning }
      only_if: [weapon_attack]
      limits: [{ per: turn }]

    - name: Avatar of Battle
      from_level: 17
      modifiers: [{ resists_nonmagical: [bludgeoning, piercing, slashing] }]
