//! Augury tells a game master how a 5E fight will go before the table finds out.

#[doc(hidden)]
pub mod combat;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod documents;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod labs;
#[doc(hidden)]
pub mod model;
mod problem;
#[doc(hidden)]
pub mod stats;

pub use problem::Problem;
