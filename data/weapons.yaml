# What a character can wield. A versatile weapon is held in one hand.

- name: Battleaxe
  dice: 1d8
  type: slashing
  mastery: Topple

- name: Club
  dice: 1d4
  type: bludgeoning
  is: [light, monk]
  mastery: Slow

- name: Dagger
  dice: 1d4
  type: piercing
  is: [finesse, light, monk]
  mastery: Nick

- name: Dart
  dice: 1d4
  type: piercing
  feet: [20, 60]
  is: [ranged]
  mastery: Vex

- name: Flail
  dice: 1d8
  type: bludgeoning
  mastery: Sap

- name: Glaive
  dice: 1d10
  type: slashing
  feet: [10]
  is: [heavy, two_handed, polearm]
  mastery: Graze

- name: Greataxe
  dice: 1d12
  type: slashing
  is: [heavy, two_handed]
  mastery: Cleave

- name: Greatclub
  dice: 1d8
  type: bludgeoning
  is: [two_handed]
  mastery: Push

- name: Greatsword
  dice: 2d6
  type: slashing
  is: [heavy, two_handed]
  mastery: Graze

- name: Halberd
  dice: 1d10
  type: slashing
  feet: [10]
  is: [heavy, two_handed, polearm]
  mastery: Cleave

- name: Hand Crossbow
  dice: 1d6
  type: piercing
  feet: [30, 120]
  is: [ranged, light, crossbow]
  mastery: Vex

- name: Handaxe
  dice: 1d6
  type: slashing
  is: [light, monk]
  mastery: Vex

- name: Heavy Crossbow
  dice: 1d10
  type: piercing
  feet: [100, 400]
  is: [ranged, heavy, two_handed]
  mastery: Push

- name: Javelin
  dice: 1d6
  type: piercing
  feet: [30, 120]
  is: [thrown]
  mastery: Slow

- name: Light Crossbow
  dice: 1d8
  type: piercing
  feet: [80, 320]
  is: [ranged, two_handed]
  mastery: Slow

- name: Light Hammer
  dice: 1d4
  type: bludgeoning
  is: [light, monk]
  mastery: Nick

- name: Longbow
  dice: 1d8
  type: piercing
  feet: [150, 600]
  is: [ranged, heavy, two_handed]
  mastery: Slow

- name: Longsword
  dice: 1d8
  type: slashing
  mastery: Sap

- name: Mace
  dice: 1d6
  type: bludgeoning
  is: [monk]
  mastery: Sap

- name: Maul
  dice: 2d6
  type: bludgeoning
  is: [heavy, two_handed]
  mastery: Topple

- name: Morningstar
  dice: 1d8
  type: piercing
  mastery: Sap

- name: Pike
  dice: 1d10
  type: piercing
  feet: [10]
  is: [heavy, two_handed, polearm]
  mastery: Push

- name: Quarterstaff
  dice: 1d6
  type: bludgeoning
  is: [polearm, monk]
  mastery: Topple

- name: Rapier
  dice: 1d8
  type: piercing
  is: [finesse]
  mastery: Vex

- name: Scimitar
  dice: 1d6
  type: slashing
  is: [finesse, light]
  mastery: Nick

- name: Shortbow
  dice: 1d6
  type: piercing
  feet: [80, 320]
  is: [ranged, two_handed]
  mastery: Vex

- name: Shortsword
  dice: 1d6
  type: piercing
  is: [finesse, light, monk]
  mastery: Vex

- name: Sickle
  dice: 1d4
  type: slashing
  is: [light, monk]
  mastery: Nick

- name: Sling
  dice: 1d4
  type: bludgeoning
  feet: [30, 120]
  is: [ranged]
  mastery: Slow

- name: Spear
  dice: 1d6
  type: piercing
  is: [polearm, monk]
  mastery: Sap

- name: War Pick
  dice: 1d8
  type: piercing
  mastery: Sap

- name: Warhammer
  dice: 1d8
  type: bludgeoning
  mastery: Push

- name: Whip
  dice: 1d4
  type: slashing
  feet: [10]
  is: [finesse]
  mastery: Slow
