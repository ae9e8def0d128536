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
