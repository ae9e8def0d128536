//! Exact distributions, sampling intervals, and work that splits into batches.

mod rate;
mod solver;
mod work;

pub use rate::{Rate, percent};
pub use solver::{Chain, Distribution, Race};
pub use work::Work;
