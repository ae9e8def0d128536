use serde::{Deserialize, Serialize};

use super::{Tally, batch_size, scenario};
use crate::model::{Encounter, Risk};
use crate::stats::Work;
use crate::{Problem, refuse};

const MOST_FIGHTS: u64 = 1_000_000_000;
/// The work that one edit may cost, in batches: phones have batteries.
const MOST_BATCHES: u64 = 100;
const ENOUGH_FIGHTS: u64 = 15_000;
/// The width of 95% interval that is narrow enough.
const NARROW: f64 = 0.014;

/// A long run is cut into about so many batches, each up to so many times the usual size.
const STEPS: u64 = 40;
const LONGEST: u64 = 8;
const ARMY: u64 = 200;

/// Fights an encounter over and over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub encounter: Encounter,
    pub seed: u64,
    /// Without a number, it goes on until the intervals are narrow.
    pub fights: Option<u64>,
}

impl Forecast {
    fn most(&self) -> u64 {
        self.fights
            .unwrap_or((batch_size(&self.encounter) * MOST_BATCHES).min(ENOUGH_FIGHTS))
    }

    /// One fight between armies can take seconds, and a worker that is silent for long is taken to
    /// be stuck.
    fn fights_in_a_batch(&self) -> u64 {
        let usual = batch_size(&self.encounter);
        match self.fights {
            _ if self.encounter.head_count() > ARMY => 1,
            // Handing a batch over takes as long as a few hundred of the simplest fights.
            Some(fights) => (fights / STEPS).clamp(usual, usual * LONGEST),
            None => usual,
        }
    }

    /// The first batch is a small one, so that an estimate comes at once.
    fn first_fight(&self, batch: u32) -> u64 {
        let size = self.fights_in_a_batch();
        (u64::from(batch) * size)
            .saturating_sub(size * 3 / 4)
            .min(self.most())
    }
}

impl Work for Forecast {
    type Report = Tally;

    fn batches(&self) -> u32 {
        let size = self.fights_in_a_batch();
        (self.most().min(MOST_FIGHTS) + size * 3 / 4).div_ceil(size) as u32
    }

    fn run(&self, batch: u32) -> Result<Tally, Problem> {
        if !(1..=MOST_FIGHTS).contains(&self.most()) {
            refuse!("The number of fights is from 1 to 1,000,000,000.");
        }
        Ok(Tally::of(
            &*scenario(&self.encounter)?,
            self.seed,
            self.first_fight(batch)..self.first_fight(batch + 1),
        ))
    }

    fn merge(tally: &mut Tally, next: Tally) {
        tally.add(next);
    }

    /// A wipe that is rare needs all the fights to be told from one that never comes.
    fn is_settled(&self, tally: &Tally) -> bool {
        let is_known = |risk| {
            let rate = tally.risks()[risk];
            rate.interval().1 - rate.interval().0 < NARROW && rate.times >= 10
        };
        self.fights.is_none() && tally.fights >= 10_000 && Risk::ALL.into_iter().all(is_known)
    }
}
