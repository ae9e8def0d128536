//! The game's closed lists of words.

/// One word from a closed list.
pub trait Term: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The word in lower case, as it is shown and typed.
    fn word(self) -> &'static str;

    fn index(self) -> usize;

    fn named(word: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|term| term.word().eq_ignore_ascii_case(word.trim()))
    }

    /// The word as it starts a sentence.
    fn title(self) -> String {
        let (first, rest) = self.word().split_at(1);
        first.to_uppercase() + rest
    }

    /// Its place in a bit set.
    #[inline]
    fn bit(self) -> u64 {
        1 << self.index()
    }

    fn bits(terms: &[Self]) -> u64 {
        terms.iter().fold(0, |bits, term| bits | term.bit())
    }
}

/// Declares an enum whose every variant is one word or phrase.
///
/// What is stored is the variant's name. Its words are read too, since records are written in them
/// and format 1 stored them: words that change stay as a `#[serde(alias)]`.
macro_rules! terms {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$note])* #[serde(alias = $word)] $variant),+ }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let words = [$($word),+].as_slice();
                schemars::json_schema!({ "enum": <Self as $crate::Term>::ALL, "words": words })
            }
        }

        impl $crate::Term for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                [$($word),+][self as usize]
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str($crate::Term::word(*self))
            }
        }
    };
}
pub(super) use terms;

terms!(Edition {
    #[default] #[serde(rename = "2014")] Of2014 = "2014",
    #[serde(rename = "2024")] Of2024 = "2024",
});

terms!(Ability {
    #[default] Strength = "strength", Dexterity = "dexterity", Constitution = "constitution",
    Intelligence = "intelligence", Wisdom = "wisdom", Charisma = "charisma",
});

impl Ability {
    /// "Str", "Dex" and so on.
    pub fn short(self) -> String {
        self.title()[..3].into()
    }
}

terms!(Size {
    Tiny = "tiny", Small = "small", #[default] Medium = "medium", Large = "large", Huge = "huge",
    Gargantuan = "gargantuan",
});

terms!(CreatureType {
    Aberration = "aberration",
    Beast = "beast",
    Celestial = "celestial",
    Construct = "construct",
    Dragon = "dragon",
    Elemental = "elemental",
    Fey = "fey",
    Fiend = "fiend",
    Giant = "giant",
    #[default] Humanoid = "humanoid",
    Monstrosity = "monstrosity",
    Ooze = "ooze",
    Plant = "plant",
    Undead = "undead",
});

terms!(DamageType {
    #[default] Bludgeoning = "bludgeoning",
    Piercing = "piercing",
    Slashing = "slashing",
    Acid = "acid",
    Cold = "cold",
    Fire = "fire",
    Force = "force",
    Lightning = "lightning",
    Necrotic = "necrotic",
    Poison = "poison",
    Psychic = "psychic",
    Radiant = "radiant",
    Thunder = "thunder",
});

terms!(Condition {
    Blinded = "blinded",
    Charmed = "charmed",
    Deafened = "deafened",
    Exhaustion = "exhaustion",
    Frightened = "frightened",
    Grappled = "grappled",
    Incapacitated = "incapacitated",
    Invisible = "invisible",
    Paralyzed = "paralyzed",
    Petrified = "petrified",
    Poisoned = "poisoned",
    #[default] Prone = "prone",
    Restrained = "restrained",
    Stunned = "stunned",
    Unconscious = "unconscious",
});

impl Condition {
    pub fn incapacitates(self) -> bool {
        matches!(
            self,
            Self::Incapacitated
                | Self::Paralyzed
                | Self::Petrified
                | Self::Stunned
                | Self::Unconscious
        )
    }
}
