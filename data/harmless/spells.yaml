# Spells that cannot change a fight.

[ Alarm, Animal Friendship, Animal Messenger, Animate Dead, Arcane Eye, Arcane Lock,
  Arcanist's Magic Aura, Augury, Awaken, Ceremony, Clairvoyance, Commune, Commune with Nature,
  Comprehend Languages, Contact Other Plane, Continual Flame, Control Weather,
  Create Food and Water, Create Undead, Create or Destroy Water, Creation, Dancing Lights,
  Darkvision, Detect Evil and Good, Detect Magic, Detect Poison and Disease, Detect Thoughts,
  Disguise Self, Divination, Dream, Druidcraft, Elementalism, Enhance Ability, Enthrall,
  Fabricate, Feather Fall, Find Traps, Find the Path, Floating Disk, Geas, Gentle Repose,
  Glibness, Goodberry, Guards and Wards, Guidance, Hallow, Hallucinatory Terrain, Heroes' Feast,
  Identify, Illusory Script, Instant Summons, Jump, Knock, Legend Lore, Leomund's Tiny Hut, Light,
  Locate Animals or Plants, Locate Creature, Locate Object, Mage Hand, Magic Mouth,
  Magnificent Mansion, Mending, Message, Minor Illusion, Mirage Arcane, Move Earth, Nondetection,
  Pass without Trace, Passwall, Phantom Steed, Prayer of Healing, Prestidigitation,
  Private Sanctum, Project Image, Purify Food and Drink, Raise Dead, Reincarnate, Remove Curse,
  Resurrection, Rope Trick, Scrying, Secret Chest, Seeming, Sending, Speak with Animals,
  Speak with Dead, Speak with Plants, Stone Shape, Telepathic Bond, Teleportation Circle,
  Thaumaturgy, Tiny Hut, Tongues, Unseen Servant, Water Breathing, Water Walk, Wind Walk,
  Zone of Truth ]
