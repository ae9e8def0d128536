//! Creatures, actions, effects and encounters, as plain data.

mod challenge;

pub use challenge::Challenge;
