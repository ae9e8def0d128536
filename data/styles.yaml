# A stock character whose usual style does not suit its weapon takes the first that does.

- name: Dueling
  also: [Duelling]
  about: +2 damage with one weapon in one hand
  srd: [2014]
  needs: [one_handed]
  features: [{ name: Dueling, modifiers: [{ melee_damage: 2 }] }]

- name: Archery
  about: +2 to hit with a bow or a crossbow
  srd: [2014, 2024]
  needs: [ranged]
  kit: { weapons: [Longbow, Shortsword] }
  features: [{ name: Archery, modifiers: [{ ranged_to_hit: 2 }] }]

- name: Great Weapon Fighting
  also: [GWF]
  about: Mends the 1s and 2s on a two-handed weapon's dice
  srd: [2014, 2024]
  needs: [great]
  kit: { weapons: [Greatsword, Javelin] }
  features: [{ name: Great Weapon Fighting, modifiers: [{ has: heavy_blows }] }]

- name: Two-Weapon Fighting
  also: [TWF]
  about: The other hand's weapon deals full damage
  srd: [2014, 2024]
  needs: [paired]
  kit: { weapons: [Shortsword, Longbow], other_hand: Scimitar }
  numbers: { strong_off_hand: true }

- name: Defense
  also: [Defence]
  about: +1 AC in armour
  srd: [2014, 2024]
  needs: [armoured]
  numbers: { ac: 1 }

- name: Protection
  about: Its shield spoils an attack on a friend beside it
  srd: [2014]
  needs: [shield]
  features:
    - name: Protection
      takes: reaction
      when: it or an ally would be hit
      target: { who: ally, range: 5 }
      effects: [force_reroll]
      support: { approximated: "it waits to see a hit, and guards itself too" }

- name: Blind Fighting
  about: It needs no eyes for an enemy close by
  numbers: { sees_invisible: true }
