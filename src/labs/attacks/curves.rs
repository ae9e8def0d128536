use serde::{Deserialize, Serialize};

use super::{Armour, Case, FiveE, Osr, Suldokar};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::Work,
};

pub(super) const MOST_CHARTED_HP: u32 = 1_000;
const MOST_POINTS: usize = 40;

/// Curves for creature design: attacks against HP for each AC, or against bulk for each rating,
/// armoured and not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Curves {
    /// The system, and everything that the curves do not vary.
    pub case: Case,
    /// Ascending; for 5E and OSR.
    pub acs: Vec<i32>,
    pub most_hp: u32,
    /// For Suldokar's Wake.
    pub ratings: Vec<u32>,
}

impl Default for Curves {
    fn default() -> Self {
        Self {
            case: Case::Osr(Osr::default()),
            acs: vec![10, 12, 14, 16, 18],
            most_hp: 40,
            ratings: vec![2, 5, 8, 11],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// "HP" or "Bulk".
    pub size_name: String,
    pub curves: Vec<Curve>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub label: String,
    pub case: Case,
    pub points: Vec<Point>,
}

/// The attacks that a target of one size takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Hit points or bulk.
    pub size: u32,
    pub mean: f64,
    pub median: u32,
}

impl Point {
    pub(super) fn of(case: &Case) -> Result<Self, Problem> {
        let attacks = case.exact()?;
        Ok(Self {
            size: case.size(),
            mean: attacks.mean(),
            median: attacks.median() as u32,
        })
    }
}

impl Curve {
    pub(super) fn of(case: &Case, most_hp: u32) -> Result<Self, Problem> {
        case.check()?;
        let label = match case {
            Case::FiveE(case) => format!("AC {}", case.ac),
            Case::Creatures(case) => format!("AC {}", case.ac()),
            Case::Osr(case) => format!("AC {}", case.ac.ascending()),
            Case::Suldokar(case) => format!(
                "Rating {}{}",
                case.rating,
                if case.armoured { ", armoured" } else { "" }
            ),
        };
        let sizes: Vec<u32> = case.sizes(most_hp).collect();
        let charted = sizes
            .rchunks(sizes.len().div_ceil(MOST_POINTS))
            .rev()
            .filter_map(<[u32]>::last);
        let points = charted
            .map(|&size| Point::of(&case.with_size(size)))
            .collect::<Result<_, _>>();
        Ok(Self {
            points: points.map_err(|problem| problem.at(&label))?,
            label,
            case: case.clone(),
        })
    }
}

impl Curves {
    fn lines(&self) -> Vec<Case> {
        let acs = self.acs.iter();
        match &self.case {
            Case::FiveE(case) => acs
                .map(|&ac| Case::FiveE(FiveE { ac, ..case.clone() }))
                .collect(),
            Case::Creatures(case) => acs
                .map(|&ac| Case::Creatures(case.clone().with_ac(ac as u8).into()))
                .collect(),
            Case::Osr(case) => acs
                .map(|&ac| {
                    Case::Osr(Osr {
                        ac: Armour::Ascending(ac),
                        ..*case
                    })
                })
                .collect(),
            Case::Suldokar(case) => {
                let pair = |&rating| {
                    [false, true].map(|armoured| {
                        Case::Suldokar(Suldokar {
                            rating,
                            armoured,
                            ..*case
                        })
                    })
                };
                self.ratings.iter().flat_map(pair).collect()
            }
        }
    }
}

impl Work for Curves {
    type Report = Chart;

    fn batches(&self) -> u32 {
        self.lines().len().max(1) as u32
    }

    fn run(&self, batch: u32) -> Result<Chart, Problem> {
        let lines = self.lines();
        within("The number of curves", lines.len() as u32, 1..=42)?;
        within("The most HP to chart", self.most_hp, 1..=MOST_CHARTED_HP)?;
        self.acs
            .iter()
            .try_for_each(|&ac| within("AC", ac, 0..=100))?;
        let curve = Curve::of(&lines[batch as usize], self.most_hp)?;
        Ok(Chart {
            size_name: self.case.size_name().into(),
            curves: vec![curve],
        })
    }

    fn merge(report: &mut Chart, next: Chart) {
        report.curves.extend(next.curves);
    }
}

impl Chart {
    pub fn table(&self) -> Table {
        let rows = self.curves.iter().flat_map(|curve| {
            curve.points.iter().map(|point| {
                vec![
                    Cell::text(&curve.label),
                    Cell::whole(point.size),
                    Cell::Number(point.mean, 2),
                    Cell::whole(point.median),
                ]
            })
        });
        Table::new(
            ["Curve", &self.size_name, "Mean attacks", "Median attacks"],
            rows,
        )
    }
}
