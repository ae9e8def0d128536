//! How a table compares with the model.
//!
//! Each finished fight is played out with the party at up to three levels either way. The table's
//! strength is the number of levels that best fits the damage that it really took.

use serde::{Deserialize, Serialize};

use super::LiveFight;
use super::recap::share_taken;
use crate::Problem;
use crate::combat::Fight;
use crate::formats::counted;
use crate::model::{Encounter, Risks, Wear};
use crate::planning::{batch_size, scenario};
use crate::stats::{Rate, Work};

pub const FEWEST_FIGHTS: usize = 5;

const MOST_LEVELS: i32 = 3;
const LEVELS: usize = 2 * MOST_LEVELS as usize + 1;
const STEPS_IN_A_LEVEL: i32 = 10;
/// A difference is claimed only when the fights are so many times likelier with one than without. A
/// table that matches the model then gets that far, after any number of fights, at most once in so many.
const EVIDENCE: f64 = 50.0;
/// No fight is taken to be surer than this, and none counts as further out than so many deviations.
const LEAST_SPREAD: f64 = 0.06;
const FARTHEST: f64 = 3.0;

/// The forecast of one fight, for the party as it came into it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expecting {
    pub encounter: Encounter,
    pub party: Vec<Wear>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expectation {
    pub risks: Risks<Rate>,
    /// Summed over the fights.
    rounds: u64,
    /// From three levels down to three up: the number of fights, and the sums of the root of the share
    /// of its hit points that the party took in damage, in thousandths, and of its square.
    levels: [[u64; 3]; LEVELS],
}

impl Expectation {
    pub fn rounds(&self) -> f64 {
        self.rounds as f64 / self.risks.win.trials.max(1) as f64
    }

    /// The mean share of its hit points that the party takes in damage.
    pub fn taken(&self) -> f64 {
        let [count, _, squares] = self.levels[LEVELS / 2];
        squares as f64 / 1e6 / count.max(1) as f64
    }

    /// The mean and the standard deviation of the root. Between whole levels they are on the lines
    /// that join them.
    fn at(&self, levels: f64) -> [f64; 2] {
        let at = |place: usize| {
            let [count, sum, squares] = self.levels[place].map(|it| it as f64);
            let mean = sum / 1e3 / count.max(1.0);
            let variance = squares / 1e6 / count.max(1.0) - mean * mean;
            [mean, variance.max(0.0).sqrt().max(LEAST_SPREAD)]
        };
        let place = levels + f64::from(MOST_LEVELS);
        let below = (place as usize).min(LEVELS - 2);
        let (low, high) = (at(below), at(below + 1));
        [0, 1].map(|it| low[it] + (high[it] - low[it]) * (place - below as f64))
    }
}

impl Work for Expecting {
    type Report = Expectation;

    fn batches(&self) -> u32 {
        4 * LEVELS as u32
    }

    fn run(&self, batch: u32) -> Result<Expectation, Problem> {
        let (place, part) = (batch as usize % LEVELS, u64::from(batch) / LEVELS as u64);
        let mut encounter = self.encounter.clone();
        encounter.raise_levels(place as i32 - MOST_LEVELS);
        let (scenario, size) = (scenario(&encounter)?, batch_size(&encounter).min(150));
        let (mut fight, mut found) = (Fight::new(&scenario), Expectation::default());
        let wear = |(it, wear): (&crate::combat::state::Combatant, &Wear)| Wear {
            hp_lost: wear.hp_lost.min(it.max_hp as u32 - 1),
            ..wear.clone()
        };
        let party = Vec::from_iter(fight.combatants.iter().zip(&self.party).map(wear));
        fight.outset.start_worn(&party);
        for index in part * size..(part + 1) * size {
            let verdict = fight.play(encounter.seed.into(), index);
            let root = (share_taken(&fight).sqrt() * 1e3) as u64;
            let sums = &mut found.levels[place];
            *sums = [sums[0] + 1, sums[1] + root, sums[2] + root * root];
            if place == LEVELS / 2 {
                found.risks = found.risks + verdict.risks().map(|it| Rate::new(it.into(), 1));
                found.rounds += u64::from(verdict.rounds);
            }
        }
        Ok(found)
    }

    fn merge(sums: &mut Expectation, more: Expectation) {
        (sums.risks, sums.rounds) = (sums.risks + more.risks, sums.rounds + more.rounds);
        for (sum, more) in sums
            .levels
            .as_flattened_mut()
            .iter_mut()
            .zip(more.levels.as_flattened())
        {
            *sum += more;
        }
    }
}

/// A forecast, and the share of its hit points that the party really took in damage.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub forecast: Expectation,
    pub taken: f64,
}

impl LiveFight {
    pub fn expecting(&self) -> Result<Expecting, Problem> {
        Ok(Expecting {
            encounter: self.encounter.clone(),
            party: self.opening_wear()?,
        })
    }

    /// None, if it was broken off or altered.
    pub fn lesson(&self) -> Option<Lesson> {
        let forecast = self
            .forecast
            .clone()
            .filter(|_| self.is_over && !self.is_altered)?;
        let recap = self.recap().ok().filter(|it| it.ending.is_some())?;
        Some(Lesson {
            forecast,
            taken: recap.taken,
        })
    }
}

/// In levels, above the model's party.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub fights: usize,
    pub levels: f64,
    /// The 95% interval.
    pub between: (f64, f64),
    /// The whole number of levels to offer, where the difference is clear.
    pub claim: Option<i8>,
}

impl Strength {
    pub fn of(lessons: &[Lesson]) -> Option<Self> {
        if lessons.len() < FEWEST_FIGHTS {
            return None;
        }
        let misfit = |levels: f64| {
            let one = |Lesson { forecast, taken }: &Lesson| {
                let [mean, spread] = forecast.at(levels);
                let far = ((taken.sqrt() - mean) / spread).abs();
                far.min(FARTHEST).powi(2) / 2.0 + libm::log(spread)
            };
            lessons.iter().map(one).sum::<f64>()
        };
        let most = MOST_LEVELS * STEPS_IN_A_LEVEL;
        let grid = (-most..=most).map(|it| f64::from(it) / f64::from(STEPS_IN_A_LEVEL));
        let as_modelled = misfit(0.0);
        let odds =
            Vec::from_iter(grid.map(|it| (it, libm::exp((as_modelled - misfit(it)).min(600.0)))));
        let total: f64 = odds.iter().map(|it| it.1).sum();
        let at_share = |share: f64| {
            let mut below = 0.0;
            let reached = odds.iter().find(|it| {
                below += it.1;
                below >= share * total
            });
            reached.map_or(0.0, |it| it.0)
        };
        let (levels, is_clear) = (at_share(0.5), total / odds.len() as f64 > EVIDENCE);
        Some(Self {
            fights: lessons.len(),
            levels,
            between: (at_share(0.025), at_share(0.975)),
            claim: Some(levels.round() as i8).filter(|&it| is_clear && it != 0),
        })
    }

    /// "a level better"
    pub fn difference(levels: i8) -> String {
        let way = if levels > 0 { "better" } else { "worse" };
        match levels.unsigned_abs() {
            1 => format!("a level {way}"),
            count => format!("{count} levels {way}"),
        }
    }

    pub fn in_words(&self) -> String {
        let bound = |levels: f64| {
            let more = if levels.abs() > f64::from(MOST_LEVELS) - 0.25 {
                " or more"
            } else {
                ""
            };
            format!(
                "{:.1}{more} levels {}",
                levels.abs(),
                if levels < 0.0 { "worse" } else { "better" }
            )
        };
        let range = format!(
            "After {}, it is 95% likely to be between {} and {}.",
            counted(self.fights as u64, "fight"),
            bound(self.between.0),
            bound(self.between.1)
        );
        match self.claim {
            Some(levels) => format!(
                "Your players do about {} than the model. {range}",
                Self::difference(levels)
            ),
            None => format!("Your table is not clearly different from the model. {range}"),
        }
    }
}
