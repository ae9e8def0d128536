# What a character's sheet may list that needs no line of its own.

[
  # The class, species or feat has it under another name, or it is in the numbers.
  Additional Magical Secrets, Aura of Courage, Blessed Strikes, Channel Divinity, Circle Forms,
  Combat Superiority, Combat Wild Shape, Damage Resistance, Deflect Missiles, Destroy Undead,
  Divine Order, Draconic Ancestry, Draconic Resilience, Dragon Ancestor, Dwarven Toughness,
  Eldritch Invocations, Elemental Fury, Elven Lineage, Empowered Strikes, Fast Movement,
  Favored Enemy, Fiendish Legacy, Fighting Style, Font of Inspiration, Giant Ancestry,
  Gnome Cunning, Gnomish Lineage, Heightened Focus, Hellish Resistance, Hit Points,
  Hunter's Prey, Improved Brutal Strike, Improved Divine Smite, Infernal Legacy, Ki, Ki-
  Empowered Strikes, Luck, Magic Initiate, Magical Discoveries, Magical Secrets, Maneuvers,
  Metamagic, Monk's Focus, Mystic Arcanum, Pact Boon, Pact Magic, Paladin's Smite, Primal Order,
  Roving, Sear Undead, Size, Speed, Spellcasting, Superior Critical, Three Extra Attacks,
  Two Extra Attacks, Unarmored Defense, Unarmored Movement, Versatile, Weapon Mastery,

  # It cannot change a fight, or it works between fights.
  Acrobatic Movement, Age, Alignment, Arcane Recovery, Artificer's Lore, Beast Speech,
  Beguiling Influence, Bonus Cantrip, Bonus Proficiencies, Bonus Proficiency,
  Book of Ancient Secrets, Contact Patron, Creature Type, Darkvision, Deft Explorer,
  Divine Health, Divine Sense, Druidic, Dwarven Combat Training, Eldritch Sight,
  Elf Weapon Training, Equipment, Evocation Savant, Expertise, Extra Language,
  Eyes of the Rune Keeper, Fast Hands, Gaze of Two Minds, Halfling Nimbleness,
  Hide in Plain Sight, High Elf Cantrip, Hunter's Lore, Jack of All Trades, Keen Senses,
  Land's Stride, Languages, Magical Cunning, Mask of Many Faces, Memorize Spell, Misty Visions,
  Natural Explorer, Natural Recovery, Naturally Stealthy, Otherworldly Presence,
  Pact of the Tome, Powerful Build, Primal Knowledge, Primeval Awareness, Proficiencies,
  Reliable Talent, Ritual Adept, Scholar, Second-Story Work, Skill Versatility, Skillful,
  Slow Fall, Song of Rest, Sorcerous Restoration, Stonecunning, Superior Darkvision,
  Supreme Sneak, Tactical Mind, Thieves' Cant, Tinker, Tool Proficiency, Trance, Wild Companion,

  # Items of the same kind.
  Bag of Holding, Boots of Elvenkind, Decanter of Endless Water, Efficient Quiver,
  Eyes of the Eagle, Gloves of Thievery, Goggles of Night, Handy Haversack, Hat of Disguise,
  Immovable Rod, Pearl of Power, Potion of Climbing, Potion of Water Breathing,
  Rope of Climbing, Sending Stones
]
