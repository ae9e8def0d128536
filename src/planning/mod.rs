//! The forecast of an encounter, and all that builds on it: balancing, comparing and the day.

mod balance;
mod blows;
mod book;
mod comparison;
mod counts;
mod day;
mod day_party;
mod edition;
mod forecast;
mod generator;
mod kin;
mod lever;
mod member;
mod recorded;
mod replay;
mod search;
mod suggestions;
mod tally;
mod target;
mod timeline;
mod variants;
mod what_if;
mod why;
mod words;

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

pub use balance::Balance;
pub use blows::{AttackCount, AttacksToKill, Medians, best_attack};
pub use book::BookRating;
pub use comparison::{Comparison, Difference, Paired, Version};
pub use day::{DayForecast, DayTally, Reserves, StepTally};
pub use day_party::{day_fights, who_goes};
pub use edition::{change_edition, take_namesake};
pub use forecast::Forecast;
pub use generator::{Aim, Generator};
pub use member::{Member, members, party_members};
pub use replay::Replay;
pub use suggestions::{Suggestion, Suggestions};
pub use tally::{Example, Tally};
pub use target::{Danger, Measure, PRESETS, Target};
pub use timeline::{Beat, Timeline, Track};
pub use variants::{Point, Variants, Vary};
pub use what_if::what_matters;
pub use why::{Explanation, Reasons, Why};
pub use words::{Grade, circumstances, left_out, losses, other_way, proviso, staging};

use crate::combat::{Lineup, Scenario};
use crate::model::{Encounter, Tag};
use crate::{Problem, content::roster};

pub fn scenario(encounter: &Encounter) -> Result<Rc<Scenario>, Problem> {
    scenario_for(encounter, None)
}

/// A job's batches share a few encounters, so each thread keeps the last scenarios that it
/// compiled. `table` is as in a [`Lineup`].
pub fn scenario_for(
    encounter: &Encounter,
    table: Option<Vec<Tag>>,
) -> Result<Rc<Scenario>, Problem> {
    // Enough for every pairing of tactics.
    const KEPT: usize = 32;
    type Known = (Encounter, Option<Vec<Tag>>, Rc<Scenario>);
    thread_local! {
        static RECENT: RefCell<VecDeque<Known>> = RefCell::default();
    }
    RECENT.with_borrow_mut(|recent| {
        if let Some((.., scenario)) = recent
            .iter()
            .find(|known| (&known.0, &known.1) == (encounter, &table))
        {
            return Ok(scenario.clone());
        }
        let scenario = Rc::new(Scenario::new(&Lineup {
            table: table.clone(),
            ..roster::lineup(encounter)?
        })?);
        recent.truncate(KEPT - 1);
        recent.push_front((encounter.clone(), table, scenario.clone()));
        Ok(scenario)
    })
}

/// How many fights make a short batch: fewer, the more there are in each.
pub fn batch_size(encounter: &Encounter) -> u64 {
    (4_000 / encounter.head_count().max(8)).max(8)
}
