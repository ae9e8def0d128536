//! Difficulty calibration: what do easy, medium, hard and deadly really cost a party?

mod config;
mod fight;
mod full_engine;
mod groups;
mod rows;
mod setup;
mod study;
mod tally;
mod win_model;

pub use config::{Config, ConfigFile};
pub use fight::{Act, Fight, Start, Turn};
pub use full_engine::FullEngine;
pub use groups::{Builder, Grade, Group};
pub use rows::{FightRows, FightStory, OneFight};
pub use setup::{Enemies, Party, Setup, Side};
pub use study::{Calibration, Study};
pub use tally::{Outcome, Sample, Tally};
pub use win_model::{Confusion, FEATURES, WinModel};
