name: Bard
subclass: Lore
hit_die: 8
saves: [dexterity, charisma]
scores:
  strength: 8
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: 10
  wisdom: 12
  charisma: { by_level: { 1: 16, 4: 18, 8: 20 } }
ac: { by_level: { 1: = 11 + dex, 3: = 12 + dex } }
speed: 30
weapons: [Rapier, Light Crossbow]
casts_with: charisma
slots: full
spells:
  [ Vicious Mockery, Healing Word, Thunderwave, Faerie Fire, Hideous Laughter, Cure Wounds,
    Shatter, Hold Person, Heat Metal, Hypnotic Pattern, { name: Fireball, from_level: 6 },
    { name: Counterspell, from_level: 6 }, Greater Invisibility, Hold Monster,
    Mass Cure Wounds, { name: Cone of Cold, from_level: 10 },
    { name: Chain Lightning, from_level: 14 }, { name: Finger of Death, from_level: 14 },
    Dominate Monster, Power Word Kill ]

features:
  - name: Bardic Inspiration
    takes: bonus action
    target: { who: ally, range: 60 }
    only_if: [{ not: target_itself }]
    effects:
      - status:
          modifiers:
            - attack_die: { by_level: { 1: 6, 5: 8, 10: 10, 15: 12 } }
          ends_on: [attacking]
    limits:
      - uses: = max(cha, 1)
        per: day
        pool: Bardic Inspiration
        to_level: 4
      - uses: = max(cha, 1)
        per: short rest
        pool: Bardic Inspiration
        from_level: 5
    support: { approximated: the die goes on the next attack roll }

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

  - name: Countercharm
    from_level: { 2014: 6, 2024: 7 }
    support: { ignored: "" }

  - name: Peerless Skill
    edition: 2024
    from_level: 14
    support: { ignored: "" }

  - name: Words of Creation
    edition: 2024
    from_level: 20
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
