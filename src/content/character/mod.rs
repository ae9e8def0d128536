//! A player character, worked out from its build.

mod belongings;
mod borrowed;
mod choices;
mod features;
mod kit;
mod numbers;
mod spells;
mod words;

pub use belongings::{belongings, give_up, take};
pub use borrowed::borrowable;
pub use choices::{Choices, Path};
pub(super) use kit::Kit;
pub use words::{Pickable, pickable, title};

use super::perks::Numbers;
use super::recipe::Context;
use super::slots;
use crate::Problem;
use crate::model::{Abilities, Build, Creature, Edition};

/// A character part-way through being worked out.
struct Sheet<'a> {
    build: &'a Build,
    choices: Choices,
    scores: Abilities<u8>,
    /// Of each class, then of each perk.
    numbers: Vec<Numbers>,
    /// For what goes by the whole character.
    context: Context<'static>,
}

pub fn creature(build: &Build, edition: Edition) -> Result<Creature, Problem> {
    let sheet = Sheet::of(build, edition)?;
    let creature = Creature {
        name: words::name(&sheet.choices),
        level: Some(build.total_level()),
        stats: sheet.stats()?,
        profile: sheet.profile(),
        features: sheet.features()?,
        spells: sheet.spells()?,
        cr: None,
    };
    Ok(creature)
}

/// Has its features and spells summon, or turn into, what the DM has picked.
pub fn recast(creature: &mut Creature, build: &Build) {
    for (name, chosen) in &build.creatures {
        let features = creature.features.iter_mut().filter(|it| it.name == *name);
        features.for_each(|it| it.recast(chosen));
        let spells = creature.spells.iter_mut().filter(|it| it.name == *name);
        spells.for_each(|it| it.creature.clone_from(chosen));
    }
}

/// That of its magic weapon.
pub fn weapon_bonus(build: &Build, edition: Edition) -> Result<u8, Problem> {
    let sheet = Sheet::of(build, edition)?;
    Ok(sheet.wield(sheet.choices.weapons[0]).bonus as u8)
}

/// What a short rest can give back.
pub struct Recovery {
    /// That of its highest class.
    pub hit_die: i32,
    pub slots: [u8; 9],
    /// How many levels of slots it regains, once a day.
    pub slot_levels: u8,
}

pub fn recovery(build: &Build, edition: Edition) -> Result<Recovery, Problem> {
    let sheet = Sheet::of(build, edition)?;
    let classes = build.classes();
    let wizard = classes
        .iter()
        .find(|it| it.class.eq_ignore_ascii_case("wizard"));
    Ok(Recovery {
        slot_levels: wizard.map_or(0, |it| it.level.div_ceil(2)),
        hit_die: sheet.choices.main().class.hit_die,
        slots: slots::pact_slots(&sheet.slot_levels()?),
    })
}
