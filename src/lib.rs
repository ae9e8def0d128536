//! Augury tells a game master how a 5E fight will go before the table finds out.
//!
//! ```
//! let odds = augury::odds("fighter 3, cleric 3, rogue 3, wizard 3", "6 goblins", 2_000, 1)?;
//! assert!(odds.win_rate > 0.9);
//! # Ok::<(), augury::Problem>(())
//! ```
//!
//! The crate offers [`odds`], [`Odds`] and [`Problem`], and the `augury` command with its flags and
//! JSON keys.
//! Its modules are public only for its own binaries: they are hidden from these docs, and may
//! change at any time.

#[doc(hidden)]
pub use augury_combat as combat;
#[doc(hidden)]
pub mod content;

#[doc(hidden)]
pub mod documents;
#[doc(hidden)]
pub mod exchange;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod labs;
#[doc(hidden)]
pub use augury_model::{self as model, dice, refuse};
#[doc(hidden)]
pub mod planning;

#[doc(hidden)]
pub mod stats;
#[doc(hidden)]
pub mod table;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod trials;

#[doc(inline)]
pub use augury_model::Problem;

/// How a fight tends to go. Rates are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The party wins.
    pub win_rate: f64,
    /// At least one character drops to 0 HP.
    pub any_down_rate: f64,
    /// At least one character dies.
    pub any_death_rate: f64,
    /// A round that is begun counts.
    pub mean_rounds: f64,
}

/// Plays `fights` fights under the 2014 rules and the default tactics, on this thread.
///
/// A side is entries split by commas: `"6 goblins"`, `"2 fighter 5"`, `"cr 3"`.
pub fn odds(party: &str, foes: &str, fights: u64, seed: u64) -> Result<Odds, Problem> {
    let side = |text| content::typed::side(text, model::Edition::Of2014, |_| None);
    let encounter = model::Encounter {
        party: side(party)?,
        foes: side(foes)?,
        ..Default::default()
    };
    let tally = stats::Work::finish(&planning::Forecast {
        encounter,
        seed,
        fights: Some(fights),
    })?;
    let rates = tally.risks().map(stats::Rate::share);
    Ok(Odds {
        win_rate: rates.win,
        any_down_rate: rates.drop,
        any_death_rate: rates.death,
        mean_rounds: tally.round_odds().mean(),
    })
}
