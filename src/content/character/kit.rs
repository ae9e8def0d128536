//! The choices that a stock character makes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::Problem;
use crate::content::gear::Weight;
use crate::content::perks::GrantedSpell;
use crate::content::recipe::{Context, Recipe, packed, shipped};
use crate::model::{Abilities, Ability, Stock};

/// One kit is laid over another, and changes only what it names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::content) struct Kit {
    pub subclass: Option<String>,
    pub species: Option<String>,
    pub scores: Option<Abilities<u8>>,
    /// What each better score goes to, in order.
    pub improves: Option<Vec<Ability>>,
    /// This changes places with the first of those.
    pub leads_with: Option<Ability>,
    /// The first is its main one.
    pub weapons: Option<Vec<String>>,
    /// The main one, for a character who carries a shield.
    pub with_shield: Option<String>,
    pub other_hand: Option<String>,
    /// By name, or by weight for the best that its stock affords.
    pub armour: Option<String>,
    pub style: Option<String>,
    pub feats: Option<Vec<String>>,
    /// These two are added to.
    pub items: Vec<String>,
    pub spells: Vec<GrantedSpell>,
}

impl Kit {
    pub fn lay(&mut self, over: Kit) {
        macro_rules! replace {
            ($($field:ident),+) => { $(self.$field = over.$field.or(self.$field.take());)+ };
        }
        replace!(
            subclass, species, scores, improves, leads_with, weapons, other_hand, armour, style,
            feats
        );
        self.items.extend(over.items);
        self.spells.extend(over.spells);
    }
}

/// What every character of one kind of stock owns at a level.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wealth {
    pub armour: BTreeMap<Weight, String>,
    pub weapon_bonus: u8,
    pub items: Vec<String>,
    /// For one who lives by its spells.
    pub caster_items: Vec<String>,
    /// For its scores, beyond the stock ones.
    pub points: u8,
}

static WEALTH: LazyLock<Vec<Recipe<Wealth>>> = LazyLock::new(|| shipped(packed!("stocks")));

impl Wealth {
    pub fn of(stock: Stock, context: &Context) -> Result<Self, Problem> {
        WEALTH[stock as usize].fill(context)
    }
}
