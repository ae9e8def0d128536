use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Builder, Fight, Grade, Setup, Tally, Turn, WinModel, tally::add};
use crate::{
    Problem,
    dice::Roller,
    formats::{Cell, Table},
    refuse,
    stats::{Rate, Work},
};

const FIGHTS_A_BATCH: u32 = 5_000;
const MOST_FIGHTS: u32 = 1_000_000;

/// Many fights of each grade in the pooled model, and then the win model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calibration {
    pub setup: Setup,
    /// Empty to take the enemies as their CRs and count give them, whatever their grade.
    pub grades: Vec<Grade>,
    /// For each grade.
    pub fights: u32,
    pub seed: u64,
    /// Not a setting: the first stage's tallies, on their way to the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fought: Option<Vec<Tally>>,
}

impl Default for Calibration {
    fn default() -> Self {
        Self { setup: Setup::default(), grades: Grade::ALL.into(), fights: 10_000, seed: 1, fought: None }
    }
}

/// The results, which fill in grade by grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub tallies: Vec<Tally>,
    /// `None` until the work is finished, and if the groups or the outcomes never vary.
    pub model: Option<WinModel>,
}

/// A batch's fights, all of one grade.
pub(super) struct Batch<'a> {
    work: &'a Calibration,
    builder: Builder,
    grade: Option<Grade>,
    pub(super) numbers: Range<u32>,
}

impl Calibration {
    fn batches_a_grade(&self) -> u32 {
        self.fights.clamp(1, MOST_FIGHTS).div_ceil(FIGHTS_A_BATCH)
    }

    pub(super) fn fight_batches(&self) -> u32 {
        self.grades.len().clamp(1, Grade::ALL.len()) as u32 * self.batches_a_grade()
    }

    pub(super) fn batch(&self, batch: u32) -> Result<Batch<'_>, Problem> {
        if !(1..=MOST_FIGHTS).contains(&self.fights) {
            refuse!("Run from 1 to 1,000,000 fights.");
        }
        if (1..self.grades.len()).any(|place| self.grades[..place].contains(&self.grades[place])) {
            refuse!("Name each difficulty once.");
        }
        let grade = self.grades.get((batch / self.batches_a_grade()) as usize).copied();
        let first = batch % self.batches_a_grade() * FIGHTS_A_BATCH;
        let numbers = first..self.fights.min(first + FIGHTS_A_BATCH);
        Ok(Batch { work: self, builder: self.setup.builder(grade)?, grade, numbers })
    }
}

impl Batch<'_> {
    /// One of a fight's streams. They are the same whichever other grades are being run.
    fn dice(&self, number: u32, stream: u32) -> Roller {
        let grade = self.grade.map_or(0, |grade| grade as u64 + 1);
        Roller::stream(Roller::key(self.work.seed, grade << 32 | u64::from(number)), stream)
    }

    pub(super) fn fight(&self, number: u32, watch: impl FnMut(Turn)) -> Result<Fight, Problem> {
        let mut roller = self.dice(number, 0);
        Fight::run(&self.work.setup, self.builder.build(&mut roller), &mut roller, watch)
    }

    fn tally(&self) -> Result<Tally, Problem> {
        let mut outcomes = Vec::new();
        for number in self.numbers.clone() {
            outcomes.push((self.fight(number, drop)?.outcome(&self.work.setup), self.dice(number, 1).below(5) == 0));
        }
        Ok(Tally::of(self.grade, &outcomes))
    }
}

impl Work for Calibration {
    type Report = Study;

    fn batches(&self) -> u32 {
        if self.fought.is_some() { 1 } else { self.fight_batches() }
    }

    fn run(&self, batch: u32) -> Result<Study, Problem> {
        match &self.fought {
            None => Ok(Study { tallies: vec![self.batch(batch)?.tally()?], model: None }),
            Some(tallies) => Ok(Study::finished(tallies.clone())),
        }
    }

    fn merge(report: &mut Study, next: Study) {
        report.merge(next);
    }

    fn next_stage(&self, report: &Study) -> Option<Self> {
        self.fought.is_none().then(|| Self { fought: Some(report.tallies.clone()), ..self.clone() })
    }

    fn progress(&self, batches: u32) -> f64 {
        if self.fought.is_some() { 1.0 } else { f64::from(batches) / f64::from(self.batches()) }
    }
}

impl Study {
    pub fn merge(&mut self, next: Study) {
        for more in next.tallies {
            match self.tallies.iter_mut().find(|tally| tally.grade == more.grade) {
                Some(tally) => tally.merge(more),
                None => self.tallies.push(more),
            }
        }
    }

    /// Bins the tallies by XP and fits the win model.
    pub fn finished(mut tallies: Vec<Tally>) -> Self {
        let samples: Vec<_> = tallies.iter_mut().flat_map(Tally::finish).collect();
        Self { tallies, model: WinModel::fit(&samples) }
    }

    /// Over all grades.
    pub fn wins(&self) -> Rate {
        self.tallies.iter().map(|tally| tally.wins).fold(Rate::default(), add)
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds: f64 = self.tallies.iter().map(|tally| tally.mean_rounds() * tally.wins.trials as f64).sum();
        rounds / self.wins().trials.max(1) as f64
    }

    pub fn table(&self) -> Table {
        let row = |tally: &Tally| {
            let spent = [0, 1].map(|what| match tally.spent_in_wins().map(|spent| spent[what]) {
                Some([low, median, high]) => Cell::Text(format!("{median}% ({low} to {high})")),
                None => Cell::text("no wins"),
            });
            let figures = [
                Cell::Text(tally.name()),
                Cell::Share(tally.wins.share()),
                Cell::Text(tally.wins.interval_in_words()),
                Cell::Number(tally.mean_rounds(), 2),
                Cell::Number(tally.mean_pcs_down(), 2),
            ];
            figures.into_iter().chain(spent).collect()
        };
        let columns =
            ["Difficulty", "Win", "95% interval", "Rounds", "PCs down", "HP spent in wins", "Extras spent in wins"];
        Table::new(columns, self.tallies.iter().map(row))
    }

    pub fn xp_table(&self) -> Table {
        let rows = self.tallies.iter().flat_map(|tally| {
            tally.by_xp.iter().map(|&(xp, wins)| {
                vec![
                    Cell::Text(tally.name()),
                    Cell::whole(xp),
                    Cell::whole(wins.trials as f64),
                    Cell::Share(wins.share()),
                ]
            })
        });
        Table::new(["Difficulty", "Multiplied XP", "Fights", "Win"], rows)
    }
}
