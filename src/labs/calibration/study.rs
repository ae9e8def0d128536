use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Builder, Fight, FightStory, FullEngine, Grade, Setup, Tally, WinModel, full_engine::Venture,
    tally::add,
};
use crate::{
    Problem,
    dice::Roller,
    formats::{Cell, Table},
    model::Challenge,
    refuse,
    stats::{Rate, Work},
};

const FIGHTS_A_BATCH: u32 = 5_000;
const ENGINE_FIGHTS_A_BATCH: u32 = 100;
const MOST_FIGHTS: u32 = 1_000_000;

/// Many fights of each grade, and then the win model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calibration {
    pub setup: Setup,
    /// In place of the pooled model. Of the setup, only the enemies' CRs and count then apply.
    pub engine: Option<FullEngine>,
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
        Self {
            setup: Setup::default(),
            engine: None,
            grades: Grade::ALL.into(),
            fights: 10_000,
            seed: 1,
            fought: None,
        }
    }
}

/// The results, which tighten as batches come in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub tallies: Vec<Tally>,
    /// `None` until the work is finished, and if the groups or the outcomes never vary.
    pub model: Option<WinModel>,
}

/// A batch's fights, all of one grade.
pub(super) struct Batch<'a> {
    work: &'a Calibration,
    venture: Option<Venture>,
    builder: Builder,
    grade: Option<Grade>,
    pub(super) numbers: Range<u32>,
}

impl Calibration {
    /// What the win model sees of a group that the DM enters.
    pub fn features(&self, crs: &[Challenge]) -> Result<[f64; 4], Problem> {
        if !(1..500).contains(&crs.len()) {
            refuse!("A group has from 1 to 499 enemies.");
        }
        self.engine
            .as_ref()
            .map_or_else(|| self.setup.features(crs), |engine| engine.features(crs))
    }

    fn fights_a_batch(&self) -> u32 {
        if self.engine.is_some() {
            ENGINE_FIGHTS_A_BATCH
        } else {
            FIGHTS_A_BATCH
        }
    }

    fn batches_a_grade(&self) -> u32 {
        self.fights
            .clamp(1, MOST_FIGHTS)
            .div_ceil(self.fights_a_batch())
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
        let grade = self
            .grades
            .get((batch / self.batches_a_grade()) as usize)
            .copied();
        let first = batch % self.batches_a_grade() * self.fights_a_batch();
        let numbers = first..self.fights.min(first + self.fights_a_batch());
        let venture = self.engine.as_ref().map(FullEngine::venture).transpose()?;
        let builder = match &venture {
            Some(venture) => venture.builder(&self.setup.enemies, grade)?,
            None => self.setup.builder(grade)?,
        };
        Ok(Batch {
            work: self,
            venture,
            builder,
            grade,
            numbers,
        })
    }
}

impl Batch<'_> {
    /// A fight's dice are the same whichever other grades are being run.
    fn key(&self, number: u32) -> u64 {
        let grade = self.grade.map_or(0, |grade| grade as u64 + 1);
        Roller::key(self.work.seed, grade << 32 | u64::from(number))
    }

    fn dice(&self, number: u32, stream: u32) -> Roller {
        Roller::stream(self.key(number), stream)
    }

    pub(super) fn fight(&self, number: u32) -> Result<Fight, Problem> {
        let mut roller = self.dice(number, 0);
        let group = self.builder.build(&mut roller);
        match &self.venture {
            Some(venture) => venture.fight(group, &mut roller, self.key(number), None),
            None => Fight::run(&self.work.setup, group, &mut roller, drop),
        }
    }

    /// The same fight as `fight`, told.
    pub(super) fn story(&self, number: u32) -> Result<FightStory, Problem> {
        let (mut roller, mut turns, mut lines) = (self.dice(number, 0), Vec::new(), Vec::new());
        let group = self.builder.build(&mut roller);
        let fight = match &self.venture {
            Some(venture) => {
                venture.fight(group, &mut roller, self.key(number), Some(&mut lines))?
            }
            None => Fight::run(&self.work.setup, group, &mut roller, |turn| {
                turns.push(turn)
            })?,
        };
        Ok(FightStory {
            fight,
            turns,
            lines,
        })
    }

    fn tally(&self) -> Result<Tally, Problem> {
        let mut outcomes = Vec::new();
        for number in self.numbers.clone() {
            outcomes.push((
                self.fight(number)?.outcome(),
                self.dice(number, 1).below(5) == 0,
            ));
        }
        Ok(Tally::of(self.grade, &outcomes))
    }
}

impl Work for Calibration {
    type Report = Study;

    fn batches(&self) -> u32 {
        if self.fought.is_some() {
            1
        } else {
            self.fight_batches()
        }
    }

    fn run(&self, batch: u32) -> Result<Study, Problem> {
        match &self.fought {
            None => {
                // The grades take turns, so that each has an estimate early on.
                let (each, grades) = (
                    self.batches_a_grade(),
                    self.fight_batches() / self.batches_a_grade(),
                );
                Ok(Study {
                    tallies: vec![
                        self.batch(batch % grades * each + batch / grades)?
                            .tally()?,
                    ],
                    model: None,
                })
            }
            Some(tallies) => Ok(Study::finished(tallies.clone())),
        }
    }

    fn merge(report: &mut Study, next: Study) {
        report.merge(next);
    }

    fn next_stage(&self, report: &Study) -> Option<Self> {
        self.fought.is_none().then(|| Self {
            fought: Some(report.tallies.clone()),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        if self.fought.is_some() {
            1.0
        } else {
            f64::from(batches) / f64::from(self.batches())
        }
    }
}

impl Study {
    pub fn merge(&mut self, next: Study) {
        for more in next.tallies {
            match self
                .tallies
                .iter_mut()
                .find(|tally| tally.grade == more.grade)
            {
                Some(tally) => tally.merge(more),
                None => self.tallies.push(more),
            }
        }
    }

    /// Bins the tallies by XP and fits the win model.
    pub fn finished(mut tallies: Vec<Tally>) -> Self {
        let samples: Vec<_> = tallies.iter_mut().flat_map(Tally::finish).collect();
        Self {
            tallies,
            model: WinModel::fit(&samples),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.tallies.iter().all(|tally| !tally.by_xp.is_empty())
    }

    /// Over all grades.
    pub fn wins(&self) -> Rate {
        self.tallies
            .iter()
            .map(|tally| tally.wins)
            .fold(Rate::default(), add)
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds: f64 = self
            .tallies
            .iter()
            .map(|tally| tally.mean_rounds() * tally.wins.trials as f64)
            .sum();
        rounds / self.wins().trials.max(1) as f64
    }

    pub fn table(&self) -> Table {
        let row = |tally: &Tally| {
            let spent = [0, 1].map(
                |what| match tally.spent_in_wins().map(|spent| spent[what]) {
                    Some([low, median, high]) => Cell::Text(format!("{median}% ({low} to {high})")),
                    None => Cell::text("no wins"),
                },
            );
            let figures = [
                Cell::Text(tally.name()),
                Cell::Share(tally.wins.share()),
                Cell::Text(tally.wins.interval_in_words()),
                Cell::Number(tally.mean_rounds(), 2),
                Cell::Number(tally.mean_pcs_down(), 2),
            ];
            figures.into_iter().chain(spent).collect()
        };
        let columns = [
            "Difficulty",
            "Win",
            "95% interval",
            "Rounds",
            "PCs down",
            "HP spent in wins",
            "Extras spent in wins",
        ];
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
