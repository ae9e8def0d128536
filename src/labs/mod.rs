//! Five public balance studies. No lab imports another.
pub mod arena;
pub mod attacks;
pub mod calibration;
pub mod contest;
pub mod duel;
