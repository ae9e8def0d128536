//! Creatures, actions, effects and encounters, as plain data.
//!
//! The doc comments on these types are also the hints in the creature editor, which is drawn from
//! their schema.

mod challenge;
mod character;
mod creature;
mod day;
pub mod dice;
mod edits;
mod effect;
mod encounter;
mod feature;
mod listing;
mod moment;
mod multiattack;
mod naming;
mod problem;
mod profile;
mod risk;
mod room;
mod scaling;
mod script;
mod short_list;
mod status;
mod terms;
mod test;

pub use challenge::Challenge;
pub use character::{Build, ClassLevels, Stock};
pub use creature::{Abilities, Casting, Creature, Defences, KnownSpell, MOST_HP, Stats, modifier};
pub use day::{Day, Standing, Step};
pub use edits::Edits;
pub use effect::{
    Attack, Branch, Counter, Damage, Drain, Effect, Movement, Save, StayUp, Summon, Use,
};
pub use encounter::{
    Encounter, Group, MOST_COMBATANTS, Morale, Rank, Seat, Setting, Side, Spacing, Spacings,
    Spending, Surprise, Tactics, Who,
};
pub use feature::{
    ANY_CANTRIP, ANY_SPELL, Area, Feature, Limit, Magic, Per, Shape, Support, Takes, Target,
    Trigger, Whom,
};
pub use listing::{Gait, Listing, Role};
pub use moment::{
    Fate, Mark, Moment, Stage, Tag, TrackerRow, TurnSoFar, Until, Veil, Wear, member_id,
};
pub use naming::plain_name;
pub use problem::{Problem, within};
pub use profile::{Environment, Profile};
pub use risk::{Risk, Risks};
pub use room::{Fall, Ground, Hazard, Layout, Light, MOST_HAZARDS, Post, Room};
pub use script::{Cue, Goal, LAST_ROUND, Nerve, Script, SecondPhase, Showing, TypedGoal};
pub use short_list::{ShortList, gather};
pub use status::{
    Ending, Form, FormHp, Lasts, Modifier, Quality, Regeneration, Regurgitate, Status,
};
pub use terms::{Ability, Condition, CreatureType, DamageType, Edition, Size, Term};
pub use test::Test;

/// Fields that hold their type's default are left out of files and links.
pub fn unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_one(count: &u8) -> bool {
    *count == 1
}
