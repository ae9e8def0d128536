//! Attacks to kill: how many attacks, hit or miss, put this target down?

mod case;
mod converter;
mod curves;
mod five_e;
mod matchup;
mod one_case;
mod osr;
mod suldokar;
mod survival;

pub use case::Case;
pub use converter::{Conversion, Converter, Equivalent, Fit};
pub use curves::{Chart, Curve, Curves, Point};
pub use five_e::FiveE;
pub use matchup::Matchup;
pub use one_case::{Attacks, OneCase, PERCENTILES};
pub use osr::{Armour, Health, Osr};
pub use suldokar::{Special, Suldokar};
pub use survival::{Survival, SurvivalRow, SurvivalTable};
