# What any character owns at a level: plain, typical, then optimised.

- armour: &early
    light: { by_level: { 1: Leather, 3: Studded Leather } }
    medium: { by_level: { 1: Scale Mail, 5: Half Plate } }
    heavy: { by_level: { 1: Chain Mail, 5: Splint, 7: Plate } }
  weapon_bonus: { by_level: { 1: 0, 8: 1 } }
  items: []
  caster_items: []
  points: 0

- armour:
    light: { by_level: { 1: Leather, 3: Studded Leather } }
    medium: { by_level: { 1: Scale Mail, 8: Half Plate } }
    heavy: { by_level: { 1: Chain Mail, 7: Splint, 11: Plate } }
  weapon_bonus: { by_level: { 1: 0, 5: 1, 13: 2 } }
  items:
    by_level:
      1: []
      2: [Potion of Healing]
      7: [Potion of Greater Healing]
      11: [Potion of Greater Healing, Cloak of Protection]
      15: [Potion of Superior Healing, Cloak of Protection]
  caster_items: { by_level: { 1: [], 5: [Spell Focus +1], 13: [Spell Focus +2] } }
  # The standard array and a background make a 17.
  points: &background { 2014: 0, 2024: 1 }

- armour: *early
  weapon_bonus: { by_level: { 1: 0, 4: 1, 10: 2, 17: 3 } }
  items:
    by_level:
      1: [Potion of Healing]
      5: [Potion of Greater Healing]
      7: [Potion of Greater Healing, Cloak of Protection]
      13: [Potion of Superior Healing, Cloak of Protection, Ring of Protection]
  caster_items:
    by_level: { 1: [], 4: [Spell Focus +1], 10: [Spell Focus +2], 17: [Spell Focus +3] }
  points: *background
