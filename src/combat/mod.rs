//! The 5E engine and its tactics. It knows the vocabulary in `model`, and no monster or spell by name.
//!
//! A [`Lineup`] is checked and compiled once into a [`Plan`]. A [`Fight`] then plays it any number of times.

#[macro_use]
mod story;

mod aim;
mod area;
mod attack;
mod boons;
mod ceiling;
mod choice;
mod compile;
mod drill;
mod effects;
mod exchange;
mod fight;
mod fighter;
mod harm;
mod outset;
mod plan;
mod questions;
mod resources;
mod rolls;
mod saves;
mod seating;
mod space;
mod status;
mod swing;
#[cfg(test)]
mod tests;
mod threat;
mod triggers;
mod turn;
mod value;
mod verdict;
mod worth;

pub use exchange::{Edge, Exchange};
pub use fight::{Fight, ROUND_LIMIT};
pub use plan::{Lineup, Muster, Plan, Squad};
pub use seating::number_namesakes;
pub use story::{Line, Mood};
pub use verdict::{Outcome, Record, Verdict};
