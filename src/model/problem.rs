use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Why a request was refused, in words for the person who made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Problem(String);

impl Problem {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Puts the place of the fault (a file, a line, a creature) in front of the message.
    #[doc(hidden)]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// Returns early with a formatted [`Problem`].
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($($message:tt)+) => { return Err($crate::Problem::new(format!($($message)+))) };
}

/// Refuses a number that is outside its range, or is not a number.
pub fn within(
    what: &str,
    value: impl Into<f64>,
    range: RangeInclusive<impl Into<f64>>,
) -> Result<(), Problem> {
    fn check(what: &str, value: f64, least: f64, most: f64) -> Result<(), Problem> {
        if !(least..=most).contains(&value) {
            refuse!("{what} must be from {least} to {most}, not {value}.");
        }
        Ok(())
    }
    let (least, most) = range.into_inner();
    check(what, value.into(), least.into(), most.into())
}
