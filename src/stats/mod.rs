//! Exact distributions, sampling intervals, and work that splits into batches.

pub mod fit;
mod rate;
pub mod search;
mod solver;
mod work;

pub use rate::{Rate, percent};
pub use solver::{Chain, Distribution, Race};
pub use work::Work;
