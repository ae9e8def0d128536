# Spells that cannot change a fight.

[ Animal Friendship, Animal Messenger, Animate Dead, Clairvoyance, Commune,
  Control Weather, Create Food and Water, Create Undead, Creation, Dancing Lights,
  Detect Evil and Good, Detect Magic, Detect Thoughts, Disguise Self, Divination, Dream,
  Druidcraft, Elementalism, Feather Fall, Geas, Goodberry, Guidance, Heroes' Feast,
  Identify, Legend Lore, Light, Locate Object, Mage Hand, Mending, Message,
  Minor Illusion, Nondetection, Pass without Trace, Prestidigitation, Project Image,
  Raise Dead, Remove Curse, Resurrection, Scrying, Sending, Speak with Animals,
  Speak with Dead, Thaumaturgy, Tongues, Water Breathing, Wind Walk, Zone of Truth ]
