- name: Draconic
  also: [Draconic Bloodline]
  class: Sorcerer
  srd: [2014, 2024]
  numbers:
    hp: = level
    unarmoured: { 2014: = 13 + dex, 2024: = 10 + dex + cha }
  features:
    - name: Elemental Affinity
      from_level: 6
      modifiers: [{ spell_damage: = cha }, { cantrip_damage: = cha }]
      support: { approximated: it adds to spells of every type }

    - name: Dragon Wings
      from_level: 14
      modifiers: [{ has: flight }]

    - name: Draconic Presence
      edition: 2014
      from_level: 18
      support: { ignored: "" }

    - name: Dragon Companion
      edition: 2024
      from_level: 18
      support: { ignored: "" }

- name: Wild Magic
  class: Sorcerer
  spells: [Mage Armor]
  features:
    - name: Tides of Chaos
      when: it fails a save
      target: { who: itself }
      effects: [{ reroll: 0 }]
      limits: [{ per: day }]
      support: { approximated: "it is kept for a failed save, once a day" }

    - name: Bend Luck
      from_level: 6
      takes: reaction
      when: it or an ally would be hit
      target: { who: ally, range: 60 }
      effects: [{ parry: 1d4 }]
      limits: [{ uses: = level, per: day, pool: Sorcery points, cost: { 2014: 2, 2024: 1 } }]
      support: { approximated: only against attack rolls }

    - name: Wild Magic Surge
      support: { ignored: "" }

- name: Divine Soul
  class: Sorcerer
  spells:
    [ Mage Armor, Bless, Healing Word, Guiding Bolt, Spiritual Weapon, Spirit Guardians, Revivify,
      Heal ]
  features:
    - name: Favored by the Gods
      when: it fails a save
      target: { who: itself }
      effects: [{ add_to_roll: 2d4 }]
      limits: [{ per: short rest }]
      support: { approximated: only on saves }

    - name: Otherworldly Wings
      from_level: 14
      modifiers: [{ has: flight }]

    - name: Unearthly Recovery
      from_level: 18
      takes: bonus action
      target: { who: itself }
      effects: [{ heal: = flat((4 + con) * level / 2) }]
      only_if: [bloodied]
      limits: [{ per: day }]

    - name: Empowered Healing
      from_level: 6
      support: { ignored: "" }
