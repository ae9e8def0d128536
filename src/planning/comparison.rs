//! Versions of a fight on the same dice, so that their differences show through the noise.

use serde::{Deserialize, Serialize};

use super::{RISKS, batch_size, scenario_for};
use crate::combat::{Fight, Verdict};
use crate::formats::{Cell, Table};
use crate::model::{Encounter, Moment};
use crate::stats::{Rate, Work};
use crate::{Problem, refuse};

/// Each version gets about this many of a forecast's batches.
const EFFORT: u64 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub name: String,
    pub encounter: Encounter,
    /// Without one, the fight starts fresh.
    pub moment: Option<Moment>,
}

/// Each version is held against the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub versions: Vec<Version>,
    pub seed: u64,
}

/// One measure of a version, fight by fight against the first version's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    fights: u64,
    own: u64,
    sum: i64,
    squares: u64,
}

/// A version's wins, drops, deaths, wipes and rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    pub name: String,
    pub measures: [Difference; 5],
}

impl Version {
    pub fn fresh(name: impl Into<String>, encounter: Encounter) -> Self {
        Self { name: name.into(), encounter, moment: None }
    }
}

impl Difference {
    /// The version's own rate.
    pub fn rate(self) -> Rate {
        Rate::new(self.own, self.fights)
    }

    pub fn mean(self) -> f64 {
        self.sum as f64 / self.fights.max(1) as f64
    }

    /// The 95% interval of the mean. One imagined difference keeps it from being nothing when none was seen.
    pub fn interval(self) -> (f64, f64) {
        let fights = self.fights.max(1) as f64;
        let error = (((self.squares + 1) as f64 / fights - self.mean() * self.mean()) / fights).sqrt();
        (self.mean() - 1.96 * error, self.mean() + 1.96 * error)
    }

    /// "+4.2 (3.1 to 5.3)", in hundredths if `is_rate`.
    pub fn in_words(self, is_rate: bool) -> String {
        let ((low, high), scale, digits) =
            (self.interval(), if is_rate { 100.0 } else { 1.0 }, if is_rate { 1 } else { 2 });
        format!("{:+.digits$} ({:+.digits$} to {:+.digits$})", self.mean() * scale, low * scale, high * scale)
            .replace('-', "−")
    }
}

impl Paired {
    /// This version beside the first.
    pub fn beside(&self, first: &Paired) -> Table {
        let row = |(place, name): (usize, &str)| {
            let cell = |it: &Paired| match it.measures[place].rate() {
                rate if place < 4 => Cell::Share(rate.share()),
                rounds => Cell::Number(rounds.share(), 1),
            };
            vec![Cell::text(name), cell(first), cell(self), Cell::Text(self.measures[place].in_words(place < 4))]
        };
        Table::new(["", "A", "B", "B − A (95%)"], RISKS.into_iter().chain(["Rounds"]).enumerate().map(row))
    }
}

impl Comparison {
    /// Fights a batch, of each version.
    fn size(&self) -> u64 {
        let slowest = self.versions.iter().map(|it| batch_size(&it.encounter)).min().unwrap_or(1);
        (slowest / self.versions.len().max(2) as u64).max(1)
    }
}

impl Work for Comparison {
    type Report = Vec<Paired>;

    fn batches(&self) -> u32 {
        EFFORT as u32 * self.versions.len().max(2) as u32
    }

    fn run(&self, batch: u32) -> Result<Vec<Paired>, Problem> {
        let measures = |it: Verdict| {
            let [win, down, death, wipe] = it.risks().map(i64::from);
            [win, down, death, wipe, it.rounds.into()]
        };
        let (fights, mut firsts) = (u64::from(batch) * self.size()..u64::from(batch + 1) * self.size(), Vec::new());
        let one = |version: &Version| {
            let scenario = scenario_for(&version.encounter, version.moment.is_some())?;
            let (mut fight, mut paired) =
                (Fight::new(&scenario), Paired { name: version.name.clone(), ..Paired::default() });
            if let Some(moment) = &version.moment {
                if moment.combatants.len() as u64 != version.encounter.head_count() {
                    refuse!("The fight’s combatants do not match its encounter.");
                }
                fight.outset.start_from(moment);
            }
            for (place, index) in fights.clone().enumerate() {
                let own = measures(fight.play(self.seed, index));
                firsts.extend((firsts.len() == place).then_some(own));
                for ((it, own), first) in paired.measures.iter_mut().zip(own).zip(firsts[place]) {
                    it.add(Difference {
                        fights: 1,
                        own: own as u64,
                        sum: own - first,
                        squares: (own - first).pow(2) as u64,
                    });
                }
            }
            Ok(paired)
        };
        self.versions.iter().map(one).collect()
    }

    fn merge(all: &mut Vec<Paired>, next: Vec<Paired>) {
        let sums = all.iter_mut().flat_map(|it| &mut it.measures);
        sums.zip(next.iter().flat_map(|it| it.measures)).for_each(|(sum, more)| sum.add(more));
    }
}

impl Difference {
    fn add(&mut self, more: Difference) {
        (self.fights, self.own) = (self.fights + more.fights, self.own + more.own);
        (self.sum, self.squares) = (self.sum + more.sum, self.squares + more.squares);
    }
}
