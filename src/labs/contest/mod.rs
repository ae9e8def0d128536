//! The contest: which statistics win fights, and what is a creature's real challenge rating?

mod duellist;
mod entity;
mod fight;
mod fights_like;
mod findings;
mod generic;
mod population;
mod ratings;
mod reduction;
mod rematch;
mod reruns;
mod round_robin;

pub use entity::{Attribute, Entity, EntityFile, Kind, read_entities};
pub use fight::{Odds, Rules, exact_odds};
pub use fights_like::{Bouts, Likeness, Rating, Sparring};
pub use findings::{Findings, TrackerRow};
pub use population::{Population, Ranges};
pub use ratings::{Accuracy, Estimate, Method, Predictions, Rater, Ratings};
pub use rematch::{Measured, Rematch, RematchReport, Upsets};
pub use reruns::{Comparison, Reruns, Spread, Vary};
pub use round_robin::{Contest, Results};

/// The matches are all but the whole of the work.
fn progress(work: &impl crate::stats::Work, is_played: bool, batches: u32) -> f64 {
    match is_played {
        true => 1.0,
        false => f64::from(batches) / f64::from(work.batches()),
    }
}
