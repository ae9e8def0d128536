//! Dice expressions, and seeded dice that fall the same way on every platform.

mod expression;
mod roller;

pub use expression::Dice;
pub use roller::{Roller, new_seed};
