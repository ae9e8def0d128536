//! A fight at the table: the engine's own rules, with the DM making every choice.
//!
//! What is stored is a [`Moment`]. Each [`Deed`] takes it up as a battle, is carried out by the
//! referee, and writes it down again.

mod aftermath;
mod calls;
mod coach;
mod deed;
mod dm;
mod learning;
mod marking;
mod mercy;
mod offers;
mod order;
mod players;
mod recap;
mod scene;
mod sheet;
mod start;
mod steps;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use calls::{Call, Pick};
pub use coach::{Advice, Coach, Counsel};
pub use deed::Deed;
pub use learning::{Expectation, Expecting, FEWEST_FIGHTS, Lesson, Strength};
pub use marking::{Marking, Span};
pub use mercy::Mercy;
pub use offers::{Aim, Offer};
pub use order::count_in_words;
pub use players::{Glimpse, PlayersView};
pub use recap::{Ending, Recap, Share};
pub use scene::{Row, Scene, State};
use serde::{Deserialize, Serialize};
pub use sheet::{Resource, Sheet, Spent};
pub use steps::{Pending, Preview};

use crate::Problem;
use crate::combat::{Line, Scenario, state::Battle};
use crate::model::{Encounter, Moment, Standing, unset};
use crate::planning::scenario_for;

/// How each of a party stands, by id.
pub type Standings = BTreeMap<String, Standing>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LiveFight {
    /// A copy: the plan can change without changing the fight.
    pub encounter: Encounter,
    pub moment: Moment,
    /// Counts what has happened.
    pub changes: u32,
    pub odds: Vec<Reading>,
    pub is_over: bool,
    /// What has been rolled, and has yet to land.
    #[serde(skip_serializing_if = "unset")]
    pub pending: Option<Pending>,
    #[serde(skip_serializing_if = "unset")]
    pub log: Vec<Line>,
    /// For Undo, oldest first.
    #[serde(skip_serializing_if = "unset")]
    pub past: Vec<steps::Earlier>,
    /// How the party came into it.
    #[serde(skip_serializing_if = "unset")]
    pub opening: Standings,
    #[serde(skip_serializing_if = "unset")]
    pub origin: Origin,
    /// The DM has changed it in a way that no forecast could follow.
    #[serde(skip_serializing_if = "unset")]
    pub is_altered: bool,
    /// Once it has ended.
    #[serde(skip_serializing_if = "unset")]
    pub forecast: Option<Expectation>,
    /// Once it has ended: how the party's members stood until then.
    #[serde(skip_serializing_if = "unset")]
    pub replaced: Standings,
    /// For those who had moved on when it was reopened: how it had left them.
    #[serde(skip_serializing_if = "unset")]
    pub counted: Standings,
}

/// The ids of what it was started from. Any may be empty, or be gone since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    #[serde(skip_serializing_if = "unset")]
    pub encounter: String,
    #[serde(skip_serializing_if = "unset")]
    pub party: String,
    #[serde(skip_serializing_if = "unset")]
    pub day: String,
    /// Its place in that day.
    #[serde(skip_serializing_if = "unset")]
    pub step: usize,
}

/// The odds after some number of changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub change: u32,
    pub round: u16,
    pub win: f32,
    pub death: f32,
}

impl LiveFight {
    fn scenario(&self) -> Result<Rc<Scenario>, Problem> {
        scenario_for(&self.encounter, Some(self.moment.tags()))
    }

    /// Reads the battle as it stands, with its moment in today's form.
    fn read<T>(&self, read: impl FnOnce(&Battle, &Moment) -> T) -> Result<T, Problem> {
        let scenario = self.scenario()?;
        let battle = scenario.battle_at(&self.moment)?;
        Ok(read(&battle, &battle.write_down(&self.moment)))
    }
}
