//! Measures the tactics on seeded close fights, and tunes their weights. `./dev tactics` runs it.

mod fights;
mod gap;
mod sanity;
mod tuning;

pub use fights::{CloseFight, HELD_OUT, TRAINING, close_fights};
pub use gap::{Gap, Slip, gap};
pub use sanity::{Case, Sanity, sanity};
pub use tuning::tune;
