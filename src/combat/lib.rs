//! The 5E engine. It knows the vocabulary in `model`, and no monster or spell by name.
//!
//! Each module imports only those above it here:
//!
//! - `plan` checks a [`Lineup`] and compiles it, once.
//! - `state` is a battle as plain data.
//! - `space` knows where everyone stands.
//! - `rules` says what is legal, and applies an intent with given dice.
//! - `moment` turns a battle into what the table stores, and back.
//! - `narrate` puts events into words, and `tactics` chooses.
//! - `run` plays whole fights with both.

mod moment;
mod narrate;
pub mod plan;
pub mod rules;
mod run;
mod space;
pub mod state;
mod tactics;

pub use narrate::{Line, Mood};
pub use plan::{Lineup, Plan, Squad, number_namesakes};
pub use rules::Edge;
pub use run::{Candidate, Crossroads, Fight, Reference, SavedFight, Scenario, Sides};
pub use space::Stride;
pub use state::{Outcome, ROUND_LIMIT, Record, Verdict};
pub use tactics::{Playbook, Tactician, Weights};
