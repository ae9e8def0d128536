//! The choices that a character's numbers follow from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Abilities, terms::terms, unset};

/// Its `stock` fills in whatever is left empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    /// Its first.
    pub class: String,
    /// In that class.
    pub level: u8,
    #[serde(skip_serializing_if = "unset")]
    pub subclass: String,
    #[serde(skip_serializing_if = "unset")]
    pub multiclass: Vec<ClassLevels>,
    #[serde(skip_serializing_if = "unset")]
    pub stock: Stock,
    #[serde(skip_serializing_if = "unset")]
    pub species: String,
    #[serde(skip_serializing_if = "unset")]
    pub scores: Abilities<Option<u8>>,
    #[serde(skip_serializing_if = "unset")]
    pub weapon: String,
    /// A shield, a second weapon or nothing.
    #[serde(skip_serializing_if = "unset")]
    pub other_hand: String,
    #[serde(skip_serializing_if = "unset")]
    pub armour: String,
    /// The bonus of a magic weapon.
    #[serde(skip_serializing_if = "unset")]
    pub magic_weapon: Option<u8>,
    /// Each is taken in place of a better score.
    #[serde(skip_serializing_if = "unset")]
    pub feats: Option<Vec<String>>,
    /// Fighting styles, items and other classes' features, by name.
    #[serde(skip_serializing_if = "unset")]
    pub extras: Vec<String>,
    /// The stock style and items that it does not have.
    #[serde(skip_serializing_if = "unset")]
    pub without: Vec<String>,
    /// For a feature or a spell, the creature that it summons or turns into.
    #[serde(skip_serializing_if = "unset")]
    pub creatures: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClassLevels {
    pub class: String,
    pub level: u8,
    #[serde(skip_serializing_if = "unset")]
    pub subclass: String,
}

terms!(Stock { #[default] Plain = "plain", Typical = "typical", Optimised = "optimised" });

impl Build {
    /// A plain one.
    pub fn new(class: &str, level: u8) -> Self {
        Self {
            class: class.into(),
            level,
            ..Self::default()
        }
    }

    pub fn of(stock: Stock, class: &str, level: u8) -> Self {
        Self {
            stock,
            ..Self::new(class, level)
        }
    }

    /// The first one first.
    pub fn classes(&self) -> Vec<ClassLevels> {
        let first = ClassLevels {
            class: self.class.clone(),
            level: self.level,
            subclass: self.subclass.clone(),
        };
        std::iter::once(first)
            .chain(self.multiclass.clone())
            .collect()
    }

    pub fn set_classes(&mut self, classes: Vec<ClassLevels>) {
        let mut classes = classes.into_iter();
        let first = classes.next().unwrap_or_default();
        (self.class, self.level, self.subclass) = (first.class, first.level, first.subclass);
        self.multiclass = classes.collect();
    }

    pub fn total_level(&self) -> u8 {
        (self.multiclass.iter()).fold(self.level, |sum, it| sum.saturating_add(it.level))
    }

    /// Its highest class takes the change, and keeps at least one level.
    pub fn set_total_level(&mut self, level: u8) {
        let (mut classes, total) = (self.classes(), self.total_level());
        for _ in 0..total.abs_diff(level) {
            if let Some(it) = classes.iter_mut().rev().max_by_key(|it| it.level) {
                it.level = if level > total {
                    it.level + 1
                } else {
                    it.level.saturating_sub(1).max(1)
                };
            }
        }
        self.set_classes(classes);
    }

    /// With only its classes and its stock.
    pub fn bare(&self) -> Self {
        let mut bare = Self::of(self.stock, "", 0);
        let classes = self.classes().into_iter();
        bare.set_classes(
            classes
                .map(|it| ClassLevels {
                    subclass: String::new(),
                    ..it
                })
                .collect(),
        );
        bare
    }

    pub fn is_stock(&self) -> bool {
        *self == self.bare()
    }
}
