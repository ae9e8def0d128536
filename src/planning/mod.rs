//! The forecast of an encounter, and the studies around it.

mod blows;
mod book;
mod edition;
mod forecast;
mod replay;
mod tally;
mod variants;
mod words;

use std::{cell::RefCell, rc::Rc};

pub use blows::{AttackCount, AttacksToKill, Medians, best_attack};
pub use book::BookRating;
pub use edition::change_edition;
pub use forecast::Forecast;
pub use replay::Replay;
pub use tally::{Example, Tally};
pub use variants::{Point, Variants, Vary};
pub use words::{Grade, left_out};

use crate::model::Encounter;
use crate::{Problem, combat::Plan, content::roster};

/// A job's batches share one encounter, so each thread keeps the last plan that it compiled.
fn plan(encounter: &Encounter) -> Result<Rc<Plan>, Problem> {
    thread_local! {
        static LAST: RefCell<Option<(Encounter, Rc<Plan>)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| match last {
        Some((known, plan)) if known == encounter => Ok(plan.clone()),
        _ => Ok(last.insert((encounter.clone(), Rc::new(Plan::new(&roster::lineup(encounter)?)?))).1.clone()),
    })
}

/// How many fights make a short batch: fewer, the more there are in each.
fn batch_size(encounter: &Encounter) -> u64 {
    let present = encounter.party.iter().chain(&encounter.foes).filter(|group| group.is_present());
    (4_000 / present.map(|group| u64::from(group.count)).sum::<u64>().max(8)).max(8)
}
