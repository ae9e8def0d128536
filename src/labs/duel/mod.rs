//! Which spread of Strength, Dexterity and Health wins a pistol duel for a point budget?

mod build;
mod charts;
mod exact;
mod matchup;
mod optimiser;
mod rules;
mod shootout;

pub use build::{Build, Rated};
pub use charts::{BudgetCurve, Budgets, HeatMap, WinRates};
pub use exact::Odds;
pub use matchup::{Matchup, MatchupReport, Story, Told};
pub use optimiser::{Method, Optimised, Optimiser};
pub use rules::Rules;
pub use shootout::{Fate, Shot, Test};
