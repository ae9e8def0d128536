//! How dangerous the DM wants a fight to be.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::stats::Rate;
use crate::{Problem, refuse};

const KEYS: [&str; 5] = ["win", "down", "death", "wipe", "rounds"];
const ROUNDS: usize = 4;

pub const PRESETS: [(&str, &str); 4] = [
    ("Safe", "down=..5"),
    ("Tense", "down=10..28,wipe=..1"),
    ("Risky", "down=40..60,wipe=..2"),
    ("Deadly", "down=75..,wipe=10..25"),
];

/// The least and the most of wins, drops, deaths and wipes, in percent, and of the mean number of rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target(pub [(f64, f64); 5]);

/// A fight's measured odds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub rates: [Rate; 4],
    pub rounds: f64,
}

impl From<&Tally> for Risk {
    fn from(tally: &Tally) -> Self {
        Self { rates: tally.headline().map(|(_, rate)| rate), rounds: tally.round_odds().mean() }
    }
}

impl Risk {
    fn measure(&self, place: usize) -> f64 {
        self.rates.get(place).map_or(self.rounds, |rate| rate.share() * 100.0)
    }
}

impl Target {
    const ANY: (f64, f64) = (0.0, 100.0);

    pub fn check(&self) -> Result<(), Problem> {
        if let Some(place) = self.0.iter().position(|&(low, high)| !(0.0 <= low && low <= high && high <= 100.0)) {
            refuse!("For {}, give a range from low to high, within 0 to 100.", KEYS[place]);
        } else if self.0 == [Self::ANY; 5] {
            refuse!("Set at least one limit.");
        }
        Ok(())
    }

    /// How far each measure is above its range (positive) or below it. Rates are compared on the arcsine scale,
    /// where sampling noise is the same everywhere; so a wipe rate 3 points over 2% counts for more than 3 over 50%.
    fn excesses(&self, risk: &Risk) -> [f64; 5] {
        std::array::from_fn(|place| {
            let (measure, (low, high)) = (risk.measure(place), self.0[place]);
            let scale = |it: f64| if place == ROUNDS { it * 0.1 } else { libm::asin(libm::sqrt(it / 100.0)) };
            scale(measure) - scale(measure.clamp(low, high))
        })
    }

    /// 0 within the target.
    pub fn miss(&self, risk: &Risk) -> f64 {
        self.excesses(risk).iter().map(|it| it.abs()).sum()
    }

    /// Positive when the foes are too strong for it, and negative when too weak.
    pub(super) fn pressure(&self, risk: &Risk) -> f64 {
        let [win, down, death, wipe, rounds] = self.excesses(risk);
        // A fight that the party loses gets shorter as the foes get stronger.
        down + death + wipe - win + if risk.rates[0].share() < 0.5 { 0.0 } else { rounds }
    }

    /// The middle of the target, which a search aims at so that its result is still inside on other dice.
    pub(super) fn inner(&self) -> Target {
        Target(std::array::from_fn(|place| {
            let (low, high) = self.0[place];
            let noise = |bound: f64| if place == ROUNDS { 0.15 } else { 0.09 * libm::sqrt(bound * (100.0 - bound)) };
            let margin =
                |bound: f64| if bound == 0.0 || bound == 100.0 { 0.0 } else { noise(bound).min((high - low) * 0.35) };
            (low + margin(low), high - margin(high))
        }))
    }

    /// Whether even the ends of the intervals are inside it.
    pub(super) fn surely_holds(&self, risk: &Risk) -> bool {
        let is_inside = |(rate, (low, high)): (&Rate, (f64, f64))| {
            low <= rate.interval().0 * 100.0 && rate.interval().1 * 100.0 <= high
        };
        let (least, most) = self.0[ROUNDS];
        risk.rates.iter().zip(self.0).all(is_inside) && (least + 0.04..=most - 0.04).contains(&risk.rounds)
    }
}

impl FromStr for Target {
    type Err = Problem;

    /// A preset's name, or ranges such as `down=40..60,wipe=..2,rounds=3..5`.
    fn from_str(typed: &str) -> Result<Self, Problem> {
        let preset = PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(typed.trim()));
        let text = preset
            .map_or(typed, |preset| preset.1)
            .to_lowercase()
            .replace(['%', ' '], "")
            .replace(['-', '–', '…'], "..");
        let mut target = Target([Self::ANY; 5]);
        for part in text.split([',', ';']).filter(|part| !part.is_empty()) {
            let part = part.replace("<=", "<").replace(">=", ">").replace('<', "=..");
            let part = if part.contains('>') { part.replace('>', "=") + ".." } else { part };
            let (key, range) = part.split_once('=').unwrap_or((&part, ""));
            let place = KEYS.iter().position(|known| *known == key);
            let bound = |text: &str, open: f64| if text.is_empty() { Some(open) } else { text.parse().ok() };
            let range = range.split_once("..").and_then(|(low, high)| bound(low, 0.0).zip(bound(high, 100.0)));
            let Some((place, range)) = place.zip(range) else {
                refuse!(
                    "“{part}” is not a target. Give ranges of win, down, death, wipe (in percent) and rounds, as in \
                     down=40..60,wipe=..2; or safe, tense, risky or deadly."
                )
            };
            target.0[place] = range;
        }
        target.check().map(|()| target)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let subjects = ["the party wins", "someone drops", "someone dies", "wipes", "lasts"];
        let part = |(place, &(low, high)): (usize, &(f64, f64))| {
            let (subject, unit) = (subjects[place], if place == ROUNDS { " rounds" } else { "%" });
            match (low > 0.0, high < 100.0) {
                (true, true) => Some(format!("{subject} {low} to {high}{unit}")),
                (true, false) => Some(format!("{subject} over {low}{unit}")),
                (false, true) => Some(format!("{subject} under {high}{unit}")),
                (false, false) => None,
            }
        };
        out.write_str(&self.0.iter().enumerate().filter_map(part).collect::<Vec<_>>().join(", "))
    }
}
