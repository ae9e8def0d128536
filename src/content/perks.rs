//! What a character can have beside its class: a subclass, a species, a style, feats and items.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::character::Kit;
use super::gear::Property;
use super::recipe::{FeatureRecipe, Recipe, packed, shipped};
use super::slots::Slots;
use crate::model::{Ability, DamageType, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Subclass,
    Species,
    Style,
    Feat,
    Item,
    /// A building block with a plain name, such as a bonus attack.
    #[default]
    Extra,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    #[serde(skip)]
    pub kind: Kind,
    pub name: String,
    /// Its other familiar names.
    #[serde(default)]
    pub also: Vec<String>,
    /// What it does, in a line.
    #[serde(default)]
    pub about: String,
    /// The editions whose SRD has it.
    #[serde(default)]
    pub srd: Vec<u16>,
    /// A subclass's.
    #[serde(default)]
    pub class: String,
    /// It does nothing unless what is in hand has one of these.
    #[serde(default)]
    pub(super) needs: Vec<Property>,
    /// What it changes in a stock character's choices.
    #[serde(default)]
    pub(super) kit: Recipe<Kit>,
    #[serde(default)]
    pub(super) numbers: Recipe<Numbers>,
    #[serde(default)]
    pub(super) spells: Recipe<Vec<GrantedSpell>>,
    #[serde(default)]
    pub(super) features: Vec<FeatureRecipe>,
}

/// What a class or a perk adds to the numbers on a sheet.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Numbers {
    pub hp: i32,
    pub ac: i32,
    /// Its AC in no armour, if that is better.
    pub unarmoured: i32,
    pub initiative: i32,
    pub speed: i32,
    pub size: Option<Size>,
    pub sees_invisible: bool,
    /// In feet.
    pub darkvision: i32,
    pub resists: Vec<DamageType>,
    /// It is proficient in these.
    pub saves: Vec<Ability>,
    pub save_bonus: i32,
    pub score_bonus: BTreeMap<Ability, u8>,
    pub score_at_least: BTreeMap<Ability, u8>,
    /// Points that go where the next improvement would.
    pub points: u8,
    pub free_feats: u8,
    /// The least die that its monk weapons roll.
    pub martial_die: i32,
    /// Its weapons may go by this.
    pub attacks_with: Option<Ability>,
    /// It is a magic weapon with this bonus.
    pub weapon_bonus: Option<u8>,
    /// Its modifier is added to the other hand's damage.
    pub strong_off_hand: bool,
    pub casts_with: Option<Ability>,
    pub slots: Option<Slots>,
    pub spell_attack: i32,
    pub spell_dc: i32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a spell's name, alone or with its uses"
)]
pub(super) enum GrantedSpell {
    WithSlots(String),
    Detailed {
        name: String,
        /// So many a day with no slot. With 0, at will.
        uses: Option<u8>,
        /// The level that it is then cast at.
        at: Option<u8>,
        /// An item's own.
        dc: Option<u8>,
    },
}

macro_rules! shelves {
    ($($kind:ident = $file:literal),+) => {
        /// In the order of their files.
        pub fn shelf(kind: Kind) -> &'static [Perk] {
            match kind {
                $(Kind::$kind => {
                    static SHELF: LazyLock<Vec<Perk>> = LazyLock::new(|| read(Kind::$kind, packed!($file)));
                    &SHELF
                })+
            }
        }
    };
}

shelves! {
    Subclass = "subclasses",
    Species = "species",
    Style = "styles",
    Feat = "feats",
    Item = "items",
    Extra = "extras"
}

fn read(kind: Kind, shelf: &str) -> Vec<Perk> {
    let perks = shipped::<Perk>(shelf).into_iter();
    perks.map(|it| Perk { kind, ..it }).collect()
}

pub fn find(kind: Kind, name: &str) -> Option<&'static Perk> {
    shelf(kind).iter().find(|it| it.answers_to(name))
}

/// The styles, feats, items and building blocks.
pub fn takeable() -> impl Iterator<Item = &'static Perk> {
    [Kind::Style, Kind::Feat, Kind::Item, Kind::Extra]
        .into_iter()
        .flat_map(shelf)
}

pub fn find_takeable(name: &str) -> Option<&'static Perk> {
    takeable()
        .find(|it| it.name == name)
        .or_else(|| takeable().find(|it| it.answers_to(name)))
}

/// Letters, digits and plus signs in lower case, so that "half elf" is "Half-Elf".
pub fn letters(name: &str) -> impl Iterator<Item = char> + Clone {
    let kept = name.chars().filter(|it| it.is_alphanumeric() || *it == '+');
    kept.flat_map(char::to_lowercase)
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

pub fn has_each_word<'a>(texts: impl Iterator<Item = &'a str> + Clone, search: &str) -> bool {
    let has = |word: &str| {
        let word: String = letters(word).collect();
        texts
            .clone()
            .any(|text| letters(text).collect::<String>().contains(&word))
    };
    search.split_whitespace().all(has)
}

impl Perk {
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::once(&self.name)
            .chain(&self.also)
            .map(String::as_str)
    }

    pub fn answers_to(&self, name: &str) -> bool {
        self.names().any(|own| is_same_name(own, name))
    }

    pub fn is_only_numbers(&self) -> bool {
        self.features.is_empty()
    }

    /// Whether each word of a search is in one of its names, or in its line.
    pub fn matches(&self, search: &str) -> bool {
        has_each_word(self.names().chain([self.about.as_str()]), search)
    }
}
