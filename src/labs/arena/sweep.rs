//! One match-up at each value of the target score or of a price.

use serde::{Deserialize, Serialize};

use super::{Dial, Matchup, Tally};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    refuse,
    stats::Work,
};

const MOST_VALUES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sweep {
    pub matchup: Matchup,
    pub vary: Dial,
    /// Leave it empty for a range that suits what is varied.
    pub values: Vec<f64>,
}

impl Default for Sweep {
    fn default() -> Self {
        Self {
            matchup: Matchup::default(),
            vary: Dial::TargetScore,
            values: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swept {
    /// Each value so far, with its games.
    pub points: Vec<(f64, Tally)>,
}

impl Swept {
    pub fn table(&self, sweep: &Sweep) -> Table {
        let rows = self.points.iter().map(|(value, tally)| {
            vec![
                Cell::Number(
                    *value,
                    if sweep.vary == Dial::TargetScore {
                        0
                    } else {
                        2
                    },
                ),
                Cell::Share(tally.win_rate(0).share()),
                Cell::text(tally.win_rate(0).interval_in_words()),
                Cell::whole(tally.draws() as f64),
                Cell::Number(tally.mean_rounds(), 1),
                Cell::Number(tally.competitiveness(&sweep.at(*value).rules), 2),
            ]
        });
        Table::new(
            [
                &*sweep.vary.label(),
                "Left wins",
                "95% interval",
                "Draws",
                "Rounds",
                "Competitiveness",
            ],
            rows,
        )
    }
}

impl Sweep {
    pub fn values(&self) -> Vec<f64> {
        match self.vary {
            _ if !self.values.is_empty() => self.values.clone(),
            Dial::TargetScore => vec![1.0, 2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 50.0, 100.0],
            price => (0..=8)
                .map(|quarter| price.read(&self.matchup.rules).max(1.0) * f64::from(quarter) / 4.0)
                .collect(),
        }
    }

    /// Every value meets the same dice, which keeps the curve smooth.
    pub fn at(&self, value: f64) -> Matchup {
        let mut matchup = self.matchup;
        self.vary.turn(&mut matchup.rules, value);
        matchup
    }
}

impl Work for Sweep {
    type Report = Swept;

    fn batches(&self) -> u32 {
        self.values()
            .into_iter()
            .take(MOST_VALUES)
            .map(|value| self.at(value).batches())
            .sum()
    }

    fn run(&self, mut batch: u32) -> Result<Swept, Problem> {
        let values = self.values();
        within(
            "The number of values",
            values.len() as f64,
            1.0..=MOST_VALUES as f64,
        )?;
        for (index, &value) in values.iter().enumerate() {
            self.at(value).check()?;
            if self.vary.read(&self.at(value).rules) != value || values[..index].contains(&value) {
                refuse!(
                    "A sweep takes each value once, and a score must be whole: {value} will \
                     not do."
                );
            }
        }
        for value in values {
            let matchup = self.at(value);
            match batch.checked_sub(matchup.batches()) {
                Some(later) => batch = later,
                None => {
                    return Ok(Swept {
                        points: vec![(value, matchup.run(batch)?)],
                    });
                }
            }
        }
        Ok(Swept { points: Vec::new() })
    }

    fn merge(report: &mut Swept, next: Swept) {
        for (value, tally) in next.points {
            match report.points.last_mut() {
                Some(last) if last.0 == value => last.1.add(&tally),
                _ => report.points.push((value, tally)),
            }
        }
    }
}
