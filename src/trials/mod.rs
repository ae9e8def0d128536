//! Measures the tactics on seeded close fights, and tunes their weights. `./dev tactics` runs it.

pub mod fights;
mod fine_tuning;
mod gap;
mod real_play;
mod rough_tuning;
mod sanity;

pub use fights::{CloseFight, HELD_OUT, TRAINING, close_fights};
pub use fine_tuning::tune_finely;
pub use gap::{Gap, Slip, gap};
pub use real_play::{Recorded, real_play};
pub use rough_tuning::tune_roughly;
pub use sanity::{Case, Sanity, sanity};
