//! How dangerous the DM wants a fight to be.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::model::{Risk, Risks};
use crate::stats::Rate;
use crate::{Problem, refuse};

pub const PRESETS: [(&str, &str); 4] = [
    ("Safe", "down=..5"),
    ("Tense", "down=10..28,wipe=..1"),
    ("Risky", "down=40..60,wipe=..2"),
    ("Deadly", "down=75..,wipe=10..25"),
];

/// The least and the most that is wanted.
type Range = (f64, f64);
const ANY: Range = (0.0, 100.0);

/// What a target can set limits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// In percent.
    Chance(Risk),
    /// Their mean number.
    Rounds,
}

impl Measure {
    const ALL: [Measure; 5] = [
        Measure::Chance(Risk::Win),
        Measure::Chance(Risk::Drop),
        Measure::Chance(Risk::Death),
        Measure::Chance(Risk::Wipe),
        Measure::Rounds,
    ];

    fn plural(self) -> &'static str {
        match self {
            Measure::Chance(Risk::Win) => "wins",
            Measure::Chance(Risk::Drop) => "drops",
            Measure::Chance(Risk::Death) => "deaths",
            Measure::Chance(Risk::Wipe) => "wipes",
            Measure::Rounds => "rounds",
        }
    }

    /// As it is typed, and as it starts a clause.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Measure::Chance(Risk::Win) => ("win", "the party wins"),
            Measure::Chance(Risk::Drop) => ("down", "someone drops"),
            Measure::Chance(Risk::Death) => ("death", "someone dies"),
            Measure::Chance(Risk::Wipe) => ("wipe", "wipes"),
            Measure::Rounds => ("rounds", "lasts"),
        }
    }
}

/// The page remembers the last one, as five ranges in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[Range; 5]", into = "[Range; 5]")]
pub struct Target {
    pub chances: Risks<Range>,
    pub rounds: Range,
}

/// With no limits.
impl Default for Target {
    fn default() -> Self {
        Self {
            chances: Risks::each(|_| ANY),
            rounds: ANY,
        }
    }
}

impl From<[Range; 5]> for Target {
    fn from([win, drop, death, wipe, rounds]: [Range; 5]) -> Self {
        Self {
            chances: Risks {
                win,
                drop,
                death,
                wipe,
            },
            rounds,
        }
    }
}

impl From<Target> for [Range; 5] {
    fn from(target: Target) -> Self {
        Measure::ALL.map(|measure| target.range(measure))
    }
}

/// A fight's measured odds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    pub rates: Risks<Rate>,
    pub rounds: f64,
}

impl From<&Tally> for Danger {
    fn from(tally: &Tally) -> Self {
        Self {
            rates: tally.risks(),
            rounds: tally.round_odds().mean(),
        }
    }
}

impl Danger {
    /// A miss of more than this is no accident: four standard errors, on the scale of a miss.
    pub(super) fn noise(&self) -> f64 {
        2.0 / libm::sqrt(self.rates.win.trials as f64)
    }
}

impl Target {
    pub fn range(&self, measure: Measure) -> Range {
        match measure {
            Measure::Chance(risk) => self.chances[risk],
            Measure::Rounds => self.rounds,
        }
    }

    pub fn range_mut(&mut self, measure: Measure) -> &mut Range {
        match measure {
            Measure::Chance(risk) => &mut self.chances[risk],
            Measure::Rounds => &mut self.rounds,
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        let is_sound = |(low, high): Range| 0.0 <= low && low <= high && high <= 100.0;
        if let Some(measure) = Measure::ALL
            .into_iter()
            .find(|&it| !is_sound(self.range(it)))
        {
            refuse!(
                "For {}, give a range from low to high, within 0 to 100.",
                measure.plural()
            );
        } else if *self == Self::default() {
            refuse!("Set at least one limit.");
        }
        Ok(())
    }

    /// How far a measure is above its range (positive) or below it. Rates are compared on the
    /// arcsine scale, where sampling noise is the same everywhere; so a wipe rate 3 points over 2%
    /// counts for more than 3 over 50%.
    fn excess(&self, measure: Measure, danger: &Danger) -> f64 {
        let (value, scale): (f64, fn(f64) -> f64) = match measure {
            Measure::Chance(risk) => (danger.rates[risk].share() * 100.0, |it| {
                libm::asin(libm::sqrt(it / 100.0))
            }),
            Measure::Rounds => (danger.rounds, |it| it * 0.1),
        };
        let (low, high) = self.range(measure);
        scale(value) - scale(value.clamp(low, high))
    }

    /// 0 within the target.
    pub fn miss(&self, danger: &Danger) -> f64 {
        Measure::ALL
            .iter()
            .map(|&it| self.excess(it, danger).abs())
            .sum()
    }

    /// Positive when the foes are too strong for it, and negative when too weak.
    pub(super) fn pressure(&self, danger: &Danger) -> f64 {
        let over = Risks::each(|risk| self.excess(Measure::Chance(risk), danger));
        // A fight that the party loses gets shorter as the foes get stronger.
        let is_lost = danger.rates.win.share() < 0.5;
        let longer = if is_lost {
            0.0
        } else {
            self.excess(Measure::Rounds, danger)
        };
        over.drop + over.death + over.wipe - over.win + longer
    }

    /// Whether the foes are clearly too strong by some chance, and whether clearly too weak. They can
    /// be both, with too many wipes and too few drops.
    pub(super) fn is_past(&self, danger: &Danger) -> (bool, bool) {
        let sign = |risk| if risk == Risk::Win { -1.0 } else { 1.0 };
        let over = Risk::ALL.map(|risk| sign(risk) * self.excess(Measure::Chance(risk), danger));
        let error = danger.noise() / 4.0;
        (
            over.iter().any(|it| *it > error),
            over.iter().any(|it| *it < -error),
        )
    }

    /// The middle of the target, which a search aims at so that its result is still inside on other
    /// dice.
    pub(super) fn inner(&self) -> Target {
        let narrowed = |(low, high): Range, noise: fn(f64) -> f64| {
            let margin = |bound: f64| {
                if bound == 0.0 || bound == 100.0 {
                    0.0
                } else {
                    noise(bound).min((high - low) * 0.35)
                }
            };
            (low + margin(low), high - margin(high))
        };
        Target {
            chances: self
                .chances
                .map(|range| narrowed(range, |bound| 0.09 * libm::sqrt(bound * (100.0 - bound)))),
            rounds: narrowed(self.rounds, |_| 0.15),
        }
    }

    /// Whether even the ends of the intervals are inside it.
    pub(super) fn surely_holds(&self, danger: &Danger) -> bool {
        let is_inside = |risk: Risk| {
            let ((low, high), interval) = (self.chances[risk], danger.rates[risk].interval());
            low <= interval.0 * 100.0 && interval.1 * 100.0 <= high
        };
        let (least, most) = self.rounds;
        Risk::ALL.into_iter().all(is_inside)
            && (least + 0.04..=most - 0.04).contains(&danger.rounds)
    }
}

impl FromStr for Target {
    type Err = Problem;

    /// A preset's name, or ranges such as `down=40..60,wipe=..2,rounds=3..5`.
    fn from_str(typed: &str) -> Result<Self, Problem> {
        let preset = PRESETS
            .iter()
            .find(|preset| preset.0.eq_ignore_ascii_case(typed.trim()));
        let text = preset
            .map_or(typed, |preset| preset.1)
            .to_lowercase()
            .replace(['%', ' '], "")
            .replace(['-', '–', '…'], "..");
        let mut target = Target::default();
        for part in text.split([',', ';']).filter(|part| !part.is_empty()) {
            let part = part
                .replace("<=", "<")
                .replace(">=", ">")
                .replace('<', "=..");
            let part = if part.contains('>') {
                part.replace('>', "=") + ".."
            } else {
                part
            };
            let (key, range) = part.split_once('=').unwrap_or((&part, ""));
            let measure = Measure::ALL.into_iter().find(|it| it.words().0 == key);
            let bound = |text: &str, open: f64| {
                if text.is_empty() {
                    Some(open)
                } else {
                    text.parse().ok()
                }
            };
            let range = range
                .split_once("..")
                .and_then(|(low, high)| bound(low, 0.0).zip(bound(high, 100.0)));
            let Some((measure, range)) = measure.zip(range) else {
                refuse!(
                    "“{part}” is not a target. Give ranges of win, down, death, wipe (in \
                     percent) and rounds, as in down=40..60,wipe=..2; or safe, tense, risky or \
                     deadly."
                )
            };
            *target.range_mut(measure) = range;
        }
        target.check().map(|()| target)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let part = |measure: Measure| {
            let (subject, (low, high)) = (measure.words().1, self.range(measure));
            let unit = if measure == Measure::Rounds {
                " rounds"
            } else {
                "%"
            };
            match (low > 0.0, high < 100.0) {
                (true, true) => Some(format!("{subject} {low} to {high}{unit}")),
                (true, false) => Some(format!("{subject} over {low}{unit}")),
                (false, true) => Some(format!("{subject} under {high}{unit}")),
                (false, false) => None,
            }
        };
        out.write_str(
            &Measure::ALL
                .into_iter()
                .filter_map(part)
                .collect::<Vec<_>>()
                .join(", "),
        )
    }
}
