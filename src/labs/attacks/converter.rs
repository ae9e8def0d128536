use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Case, Curve, Osr, Point, Suldokar, curves::MOST_CHARTED_HP};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::Work,
};

/// Finds the creature of equal staying power in another system: equal median attacks, then the
/// nearest mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Converter {
    /// A 5E or OSR creature becomes a Suldokar's Wake one, and that becomes an OSR one.
    pub from: Case,
    /// The rating, die and special hit to convert at. Bulk and armour are found.
    pub to_suldokar: Suldokar,
    /// The AC, die and bonus to convert at. Hit points are found.
    pub to_osr: Osr,
}

impl Default for Converter {
    fn default() -> Self {
        Self {
            from: Case::Osr(Osr::default()),
            to_suldokar: Suldokar::default(),
            to_osr: Osr::default(),
        }
    }
}

/// The path runs up from `point.size` to `curve`, across at that many attacks, and down from each
/// result's curve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conversion {
    pub point: Point,
    pub curve: Curve,
    /// Unarmoured then armoured, or the one OSR monster.
    pub results: Vec<(Equivalent, Curve)>,
    /// For each result that no bulk is enough for, the tougher options, mildest first.
    pub tougher: Vec<Equivalent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equivalent {
    pub case: Case,
    pub point: Point,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    EqualMedian,
    /// No creature has the same median, and this one's is the nearest.
    Nearest,
    /// Even the toughest of this kind falls sooner.
    NotEnough,
}

/// The closest of a family of creatures that last longer with each step.
fn closest(
    goal: Point,
    steps: RangeInclusive<u32>,
    creature: &dyn Fn(u32) -> Case,
) -> Result<Equivalent, Problem> {
    let at = |step| Point::of(&creature(step));
    let (mut low, mut high) = steps.into_inner();
    while high - low > 1 {
        let middle = low.midpoint(high);
        let point = at(middle)?;
        if (point.median, point.mean) < (goal.median, goal.mean) {
            low = middle
        } else {
            high = middle
        }
    }
    let (below, above) = (at(low)?, at(high)?);
    let gap = |point: Point| {
        (
            point.median.abs_diff(goal.median),
            (point.mean - goal.mean).abs(),
        )
    };
    let (step, point) = if gap(below) <= gap(above) {
        (low, below)
    } else {
        (high, above)
    };
    let fit = match point.median == goal.median {
        true => Fit::EqualMedian,
        false if above.median < goal.median => Fit::NotEnough,
        false => Fit::Nearest,
    };
    Ok(Equivalent {
        case: creature(step),
        point,
        fit,
    })
}

fn closest_size(goal: Point, case: &Case) -> Result<Equivalent, Problem> {
    case.check()?;
    closest(goal, case.sizes(MOST_CHARTED_HP), &|size| {
        case.with_size(size)
    })
}

fn tougher_options(goal: Point, plain: Suldokar) -> Result<Vec<Equivalent>, Problem> {
    let mut options = Vec::new();
    for (harm_pool, resistant) in [(24, false), (30, false), (20, true), (30, true)] {
        options.push(closest_size(
            goal,
            &Case::Suldokar(Suldokar {
                harm_pool,
                resistant,
                ..plain
            }),
        )?);
    }
    for (harm_pool, resistant) in [(20, false), (30, true)] {
        // The highest modifier still leaves a failed end roll possible.
        let boss = Suldokar {
            harm_pool,
            resistant,
            major: true,
            bulk: 5,
            threshold: 10,
            chance: 100,
            ..plain
        };
        let with = |modifier| {
            Case::Suldokar(Suldokar {
                end_roll_modifier: modifier as i32,
                ..boss
            })
        };
        options.push(closest(goal, 0..=9, &with)?);
    }
    Ok(options)
}

impl Work for Converter {
    type Report = Conversion;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Conversion, Problem> {
        self.from.check()?;
        within("The HP to convert", self.from.size(), 0..=MOST_CHARTED_HP)?;
        let point = Point::of(&self.from)?;
        let kinds = match self.from {
            Case::Suldokar(_) => vec![Case::Osr(self.to_osr)],
            _ => [false, true]
                .map(|armoured| {
                    Case::Suldokar(Suldokar {
                        armoured,
                        ..self.to_suldokar
                    })
                })
                .into(),
        };
        let curve_past =
            |case: &Case| Curve::of(case, (case.size() * 3 / 2).clamp(20, MOST_CHARTED_HP));
        let (mut results, mut tougher) = (Vec::new(), Vec::new());
        for kind in kinds {
            let result = closest_size(point, &kind)?;
            if let (Fit::NotEnough, Case::Suldokar(plain)) = (result.fit, kind) {
                tougher.extend(tougher_options(point, plain)?);
            }
            let curve = curve_past(&result.case)?;
            results.push((result, curve));
        }
        Ok(Conversion {
            point,
            curve: curve_past(&self.from)?,
            results,
            tougher,
        })
    }

    fn merge(_: &mut Conversion, _: Conversion) {}
}

impl Conversion {
    pub fn table(&self) -> Table {
        let row = |case: &Case, point: Point, fit: &str| {
            vec![
                Cell::text(case),
                Cell::whole(point.median),
                Cell::Number(point.mean, 2),
                Cell::text(fit),
            ]
        };
        let found = self
            .results
            .iter()
            .map(|result| &result.0)
            .chain(&self.tougher)
            .map(|found| {
                let fit = match found.fit {
                    Fit::EqualMedian => "equal median",
                    Fit::Nearest => "nearest median",
                    Fit::NotEnough => "not enough, even at its toughest",
                };
                row(&found.case, found.point, fit)
            });
        let rows = std::iter::once(row(&self.curve.case, self.point, "the original")).chain(found);
        Table::new(
            ["Creature", "Median attacks", "Mean attacks", "Match"],
            rows,
        )
    }
}
