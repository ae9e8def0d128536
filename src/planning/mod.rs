//! The forecast of an encounter, and all that builds on it: balancing, comparing, the day and the
//! table.

mod balance;
mod blows;
mod book;
mod comparison;
mod counts;
mod day;
mod edition;
mod forecast;
mod generator;
mod kin;
mod lever;
mod live;
mod member;
mod recorded;
mod replay;
mod search;
mod tally;
mod target;
mod timeline;
mod variants;
mod what_if;
mod why;
mod words;

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

pub use balance::{Balance, Suggestion, Suggestions};
pub use blows::{AttackCount, AttacksToKill, Medians, best_attack};
pub use book::BookRating;
pub use comparison::{Comparison, Difference, Paired, Version};
pub use day::{DayForecast, DayTally, Reserves, StepTally};
pub use edition::{change_edition, take_namesake};
pub use forecast::Forecast;
pub use generator::{Aim, Generator};
pub use live::{Change, LiveFight, Reading, State};
pub use member::{Member, members};
pub use replay::Replay;
pub use tally::{Example, Tally};
pub use target::{Danger, Measure, PRESETS, Target};
pub use timeline::{Beat, Timeline, Track};
pub use variants::{Point, Variants, Vary};
pub use what_if::{what_matters, what_would_help};
pub use why::{Explanation, Reasons, Why};
pub use words::{Grade, left_out, losses, other_way, proviso, staging};

use crate::combat::{Lineup, Scenario};
use crate::model::Encounter;
use crate::{Problem, content::roster};

fn scenario(encounter: &Encounter) -> Result<Rc<Scenario>, Problem> {
    scenario_for(encounter, false)
}

/// A job's batches share a few encounters, so each thread keeps the last scenarios that it
/// compiled.
fn scenario_for(encounter: &Encounter, is_live: bool) -> Result<Rc<Scenario>, Problem> {
    // Enough for every pairing of tactics.
    const KEPT: usize = 32;
    thread_local! {
        static RECENT: RefCell<VecDeque<(Encounter, bool, Rc<Scenario>)>> = RefCell::default();
    }
    RECENT.with_borrow_mut(|recent| {
        if let Some((.., scenario)) = recent
            .iter()
            .find(|known| (&known.0, known.1) == (encounter, is_live))
        {
            return Ok(scenario.clone());
        }
        let scenario = Rc::new(Scenario::new(&Lineup {
            is_live,
            ..roster::lineup(encounter)?
        })?);
        recent.truncate(KEPT - 1);
        recent.push_front((encounter.clone(), is_live, scenario.clone()));
        Ok(scenario)
    })
}

/// How many fights make a short batch: fewer, the more there are in each.
fn batch_size(encounter: &Encounter) -> u64 {
    (4_000 / encounter.head_count().max(8)).max(8)
}
