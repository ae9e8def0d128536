//! The contest: which statistics win fights, and what is a creature's real challenge rating?

mod entity;
mod fight;
mod findings;
mod generic;
mod population;
mod ratings;
mod reruns;
mod round_robin;

pub use entity::{Attribute, Entity, Kind, read_entities};
pub use fight::{Odds, Rules, exact_odds};
pub use findings::{Findings, Standing};
pub use population::{Population, Ranges};
pub use ratings::{Accuracy, Estimate, Method, Predictions, Rater, Ratings};
pub use reruns::{Comparison, Reruns, Spread, Vary};
pub use round_robin::{Contest, Results};
