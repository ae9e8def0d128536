//! The classes, as data/classes/ has them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::character::Kit;
use super::perks::{self, GrantedSpell, Kind, Numbers, Perk};
use super::recipe::{FeatureRecipe, PerEdition, Recipe, packed, shipped};
use crate::model::{Ability, Stock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub hit_die: i32,
    pub(super) saves: Vec<Ability>,
    /// The levels at which it takes a better score or a feat.
    #[serde(default = "usual_improvements")]
    pub(super) improves_at: Vec<u8>,
    pub(super) subclass_from: PerEdition<u8>,
    pub(super) style_from: Option<u8>,
    /// Weapon mastery, in the 2024 rules.
    #[serde(default)]
    pub(super) has_mastery: bool,
    #[serde(default)]
    pub(super) numbers: Recipe<Numbers>,
    plain: Recipe<Kit>,
    typical: Recipe<Kit>,
    optimised: Recipe<Kit>,
    #[serde(default)]
    pub(super) spells: Recipe<Vec<GrantedSpell>>,
    pub(super) features: Vec<FeatureRecipe>,
}

fn usual_improvements() -> Vec<u8> {
    vec![4, 8, 12, 16, 19]
}

static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| shipped(packed!("classes")));

pub fn all() -> &'static [Class] {
    &CLASSES
}

pub fn find(name: &str) -> Option<&'static Class> {
    all()
        .iter()
        .find(|class| class.name.eq_ignore_ascii_case(name))
}

impl Class {
    /// The one that a plain character has comes first.
    pub fn subclasses(&self) -> impl Iterator<Item = &'static Perk> {
        let all = perks::shelf(Kind::Subclass).iter();
        all.filter(|it| it.class.eq_ignore_ascii_case(&self.name))
    }

    pub fn subclass(&self, name: &str) -> Option<&'static Perk> {
        self.subclasses().find(|it| it.answers_to(name))
    }

    /// Each kind of stock starts from the one before it.
    pub(super) fn kits(&self, stock: Stock) -> impl Iterator<Item = &Recipe<Kit>> {
        [&self.plain, &self.typical, &self.optimised]
            .into_iter()
            .take(stock as usize + 1)
    }
}
