name: Warlock
subclass: Fiend
hit_die: 8
saves: [wisdom, charisma]
scores:
  strength: 8
  dexterity: 14
  constitution: { by_level: { 1: 14, 12: 16, 16: 18 } }
  intelligence: 10
  wisdom: 12
  charisma: { by_level: { 1: 16, 4: 18, 8: 20 } }
ac: { by_level: { 1: = 11 + dex, 3: = 12 + dex } }
speed: 30
weapons: [Dagger]
casts_with: charisma
slots: pact
spells:
  [ Eldritch Blast, Hex, Hellish Rebuke, Burning Hands, Scorching Ray, Hold Person,
    Misty Step, Fireball, Hypnotic Pattern, Counterspell, Blight, Wall of Fire,
    Hold Monster, Flame Strike, Circle of Death, Finger of Death, Power Word Stun,
    Power Word Kill ]

features:
  - name: Agonizing Blast
    from_level: 2
    modifiers: [{ cantrip_damage: = cha }]

  - name: Dark One's Blessing
    from_level: { 2014: 1, 2024: 3 }
    when: it drops an enemy
    target: { who: itself }
    effects:
      - temp_hp: = flat(max(level + cha, 1))
    support: { approximated: only when an attack drops the enemy }

  - name: Dark One's Own Luck
    from_level: 6
    when: it fails a save
    target: { who: itself }
    effects: [{ add_to_save: 1d10 }]
    limits: [{ per: short rest }]

  - name: Hurl Through Hell
    from_level: 14
    when: it hits
    effects:
      - 2014: { damage: { dice: 10d10, type: psychic } }
        2024:
          save:
            ability: charisma
            dc: = 8 + proficiency + cha
            fail:
              - damage: { dice: 8d10, type: psychic }
    only_if:
      - not: { target_is: [fiend] }
    limits: [{ per: day }]
    support: { approximated: the target does not vanish }
    magical: true

  - name: Fiendish Resilience
    from_level: 10
    support: { ignored: "" }

  - name: Other Invocations
    from_level: { 2014: 2, 2024: 1 }
    support: { ignored: "" }

  - name: Pact Boon
    edition: 2014
    from_level: 3
    support: { ignored: "" }

  - name: Epic Boon
    edition: 2024
    from_level: 19
    support: { ignored: "" }
