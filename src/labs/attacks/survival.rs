use serde::{Deserialize, Serialize};

use super::{Case, Point, Suldokar};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::Work,
};

/// How long a boss or a player character lasts in Suldokar's Wake, by die, armour, threshold and
/// chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Survival {
    /// Everything that the table does not vary. The target is taken to be major.
    pub case: Suldokar,
    pub dice: Vec<u32>,
    pub thresholds: Vec<u32>,
    /// In percent.
    pub chances: Vec<u32>,
}

impl Default for Survival {
    fn default() -> Self {
        let case = Suldokar {
            major: true,
            ..Suldokar::default()
        };
        Self {
            case,
            dice: vec![6, 8, 10],
            thresholds: vec![10, 13, 15],
            chances: vec![0, 25, 50, 75, 100],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SurvivalTable {
    pub rows: Vec<SurvivalRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurvivalRow {
    pub die: u32,
    pub armoured: bool,
    pub threshold: u32,
    pub chance: u32,
    pub mean: f64,
    pub median: u32,
}

impl Work for Survival {
    type Report = SurvivalTable;

    fn batches(&self) -> u32 {
        self.dice.len().max(1) as u32 * 2
    }

    fn run(&self, batch: u32) -> Result<SurvivalTable, Problem> {
        for (name, list) in [
            ("dice", &self.dice),
            ("thresholds", &self.thresholds),
            ("chances", &self.chances),
        ] {
            within(&format!("The number of {name}"), list.len() as u32, 1..=21)?;
        }
        let (die, armoured, mut rows) = (self.dice[batch as usize / 2], batch % 2 == 1, Vec::new());
        for &threshold in &self.thresholds {
            for &chance in &self.chances {
                let case = Case::Suldokar(Suldokar {
                    major: true,
                    die,
                    armoured,
                    threshold,
                    chance,
                    ..self.case
                });
                let Point { mean, median, .. } =
                    Point::of(&case).map_err(|problem| problem.at(&case))?;
                rows.push(SurvivalRow {
                    die,
                    armoured,
                    threshold,
                    chance,
                    mean,
                    median,
                });
            }
        }
        Ok(SurvivalTable { rows })
    }

    fn merge(report: &mut SurvivalTable, next: SurvivalTable) {
        report.rows.extend(next.rows);
    }
}

impl SurvivalTable {
    pub fn table(&self) -> Table {
        let row = |row: &SurvivalRow| {
            vec![
                Cell::Text(format!("d{}", row.die)),
                Cell::text(if row.armoured { "yes" } else { "no" }),
                Cell::whole(row.threshold),
                Cell::Share(f64::from(row.chance) / 100.0),
                Cell::Number(row.mean, 2),
                Cell::whole(row.median),
            ]
        };
        Table::new(
            [
                "Die",
                "Armoured",
                "Threshold",
                "Chance",
                "Mean attacks",
                "Median attacks",
            ],
            self.rows.iter().map(row),
        )
    }
}
