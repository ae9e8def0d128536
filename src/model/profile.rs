//! What a stat block says that only some rooms ask about. It is mostly for the card, and for
//! finding a monster.

use serde::{Deserialize, Serialize};

use super::{Term, terms::terms, unset};
use crate::ShortList;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    #[serde(skip_serializing_if = "unset")]
    pub swim: u16,
    #[serde(skip_serializing_if = "unset")]
    pub climb: u16,
    #[serde(skip_serializing_if = "unset")]
    pub burrow: u16,
    /// Its pace on foot, if it is so slow there that it fights at one of the speeds above.
    #[serde(skip_serializing_if = "unset")]
    pub crawl: Option<u16>,
    #[serde(skip_serializing_if = "unset")]
    pub senses: String,
    #[serde(skip_serializing_if = "unset")]
    pub skills: String,
    #[serde(skip_serializing_if = "unset")]
    pub languages: String,
    #[serde(skip_serializing_if = "unset")]
    pub environments: Vec<Environment>,
}

impl Profile {
    /// In feet. Tremorsense counts.
    pub fn darkvision(&self) -> u16 {
        let senses = self.senses.to_lowercase();
        let feet = |sense: &str| {
            let after = senses.split_once(sense)?.1.trim_start_matches([' ', ':']);
            after
                .split(|it: char| !it.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let each = ["darkvision", "tremorsense"].into_iter().filter_map(feet);
        each.max().unwrap_or(0)
    }

    /// It is met only in the water.
    pub fn only_swims(&self) -> bool {
        self.crawl.is_some() && self.swim > 0
    }
}

terms!(Environment {
    Arctic = "arctic",
    Coast = "coast",
    Desert = "desert",
    #[default] Forest = "forest",
    Grassland = "grassland",
    Hills = "hills",
    Mountains = "mountains",
    Planes = "other planes",
    Ruins = "ruins",
    Swamp = "swamp",
    Town = "town",
    Underdark = "underdark",
    Water = "water",
});

impl Environment {
    /// What books and DMs call it.
    fn names(self) -> &'static str {
        match self {
            Self::Arctic => "arctic tundra ice snow",
            Self::Coast => "coast coastal shore beach",
            Self::Desert => "desert",
            Self::Forest => "forest jungle woods woodland",
            Self::Grassland => "grassland plains",
            Self::Hills => "hills",
            Self::Mountains => "mountains volcano",
            Self::Planes => "planes planar feywild shadowfell abyss hell astral ethereal",
            Self::Ruins => "ruins tomb temple dungeon laboratory",
            Self::Swamp => "swamp marsh bog",
            Self::Town => "town urban city settlement sewer",
            Self::Underdark => "underdark underworld underground caves caverns",
            Self::Water => "water underwater ocean sea lake river aquatic",
        }
    }

    /// From one word in lower case.
    pub fn called(word: &str) -> Option<Self> {
        let word = word.trim_end_matches('s');
        let is_it = |it: &Self| {
            it.names()
                .split(' ')
                .any(|it| it.trim_end_matches('s') == word)
        };
        Self::ALL.iter().copied().find(is_it)
    }

    /// From a list such as "Forest or Jungle, Plane of Water".
    pub fn listed(list: &str) -> Vec<Self> {
        let first = |item: &str| item.split([' ', '-', '_', '/', '(']).find_map(Self::called);
        let mut found: Vec<Self> = list
            .to_lowercase()
            .split([',', ';'])
            .filter_map(first)
            .collect();
        found.order_by(Ord::cmp);
        found.dedup();
        found
    }
}
