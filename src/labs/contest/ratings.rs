use serde::{Deserialize, Serialize};

use super::{Entity, Kind, Population, findings::figure_row, generic};
use crate::{
    Problem,
    formats::{Cell, Table},
    refuse,
    stats::{
        Work,
        fit::{self, Correlation, Regression, Scale},
    },
};

/// A way to predict a challenge rating from the six numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Nearest neighbours as in the study, where hit points outweigh everything else.
    Unscaled,
    Standardised,
    Linear,
}

impl Method {
    pub const ALL: [Method; 3] = [Method::Unscaled, Method::Standardised, Method::Linear];

    pub fn name(self) -> &'static str {
        [
            "Neighbours, unscaled",
            "Neighbours, standardised",
            "Linear regression",
        ][self as usize]
    }
}

/// Predicts challenge ratings, having learnt from the generic monsters.
pub struct Rater {
    monsters: Vec<Entity>,
    neighbours: usize,
    scale: Scale,
    unscaled: Vec<Vec<f64>>,
    standardised: Vec<Vec<f64>>,
    line: Regression,
}

impl Rater {
    pub fn new(neighbours: u32) -> Result<Self, Problem> {
        let monsters: Vec<Entity> = generic::monsters().collect();
        if !(1..=monsters.len()).contains(&(neighbours as usize)) {
            refuse!("Use from 1 to {} neighbours.", monsters.len());
        }
        let unscaled: Vec<Vec<f64>> = monsters
            .iter()
            .map(|monster| monster.six().into())
            .collect();
        let scale = Scale::of(
            &unscaled
                .iter()
                .map(|row| (&row[..], 1.0))
                .collect::<Vec<_>>(),
        );
        let standardised = unscaled.iter().map(|row| scale.standardise(row)).collect();
        let rated: Vec<_> = monsters
            .iter()
            .map(|monster| monster.six().into_iter().chain(monster.cr).collect())
            .collect();
        let line =
            Regression::fit(&rated).expect("the generic monsters are many, and differ in CR");
        Ok(Self {
            monsters,
            neighbours: neighbours as usize,
            scale,
            unscaled,
            standardised,
            line,
        })
    }

    /// The generic monsters most like this entity, nearest first. A tie goes to the lower CR.
    pub fn nearest(&self, entity: &Entity, standardised: bool) -> Vec<&Entity> {
        let places = match standardised {
            true => fit::nearest(
                &self.standardised,
                &self.scale.standardise(&entity.six()),
                self.neighbours,
            ),
            false => fit::nearest(&self.unscaled, &entity.six(), self.neighbours),
        };
        places
            .into_iter()
            .map(|place| &self.monsters[place])
            .collect()
    }

    pub fn predict(&self, entity: &Entity, method: Method) -> f64 {
        if method == Method::Linear {
            return self.line.predict(&entity.six());
        }
        let nearest = self.nearest(entity, method == Method::Standardised);
        nearest.iter().filter_map(|monster| monster.cr).sum::<f64>() / self.neighbours as f64
    }
}

/// A population's predicted challenge ratings, beside the stated ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ratings {
    pub population: Population,
    pub neighbours: u32,
    /// Decides the random entities.
    pub seed: u64,
}

impl Default for Ratings {
    fn default() -> Self {
        Self {
            population: Population::mixed(),
            neighbours: 5,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predictions {
    pub estimates: Vec<Estimate>,
    /// For each kind that has stated ratings, and each method.
    pub accuracy: Vec<Accuracy>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub name: String,
    pub kind: Kind,
    pub stated: Option<f64>,
    /// In the order of [`Method::ALL`].
    pub predicted: [f64; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    pub kind: Kind,
    pub method: Method,
    /// The mean size of the gap between predicted and stated.
    pub mean_error: f64,
    pub r: Option<f64>,
}

impl Work for Ratings {
    type Report = Predictions;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Predictions, Problem> {
        let rater = Rater::new(self.neighbours)?;
        let estimate = |entity: Entity| {
            let predicted = Method::ALL.map(|method| rater.predict(&entity, method));
            Estimate {
                name: entity.name,
                kind: entity.kind,
                stated: entity.cr,
                predicted,
            }
        };
        let estimates: Vec<_> = self
            .population
            .entities(self.seed)?
            .into_iter()
            .map(estimate)
            .collect();
        let accuracy = |kind, method| {
            let of_kind = estimates.iter().filter(|estimate| estimate.kind == kind);
            let points: Vec<_> = of_kind
                .filter_map(|one| Some([one.stated?, one.predicted[method as usize]]))
                .collect();
            let mean_error = points
                .iter()
                .map(|point| (point[0] - point[1]).abs())
                .sum::<f64>()
                / points.len() as f64;
            (!points.is_empty()).then(|| Accuracy {
                kind,
                method,
                mean_error,
                r: Correlation::of(&points).map(|fit| fit.r),
            })
        };
        let accuracy = Kind::ALL
            .iter()
            .flat_map(|&kind| Method::ALL.map(|method| accuracy(kind, method)))
            .flatten()
            .collect();
        Ok(Predictions {
            estimates,
            accuracy,
        })
    }

    fn merge(_: &mut Predictions, _: Predictions) {}
}

impl Predictions {
    /// The mean size of the gap between predicted and stated, over all that have a stated rating.
    pub fn mean_error(&self, method: Method) -> f64 {
        let gaps = self
            .estimates
            .iter()
            .filter_map(|one| Some((one.stated? - one.predicted[method as usize]).abs()));
        gaps.clone().sum::<f64>() / gaps.count().max(1) as f64
    }

    pub fn table(&self) -> Table {
        let row = |one: &Estimate| {
            figure_row(
                &one.name,
                [one.stated].into_iter().chain(one.predicted.map(Some)),
                2,
            )
        };
        Table::new(
            ["Name", "Stated CR"]
                .into_iter()
                .chain(Method::ALL.map(Method::name)),
            self.estimates.iter().map(row),
        )
    }

    pub fn accuracy_table(&self) -> Table {
        let row = |found: &Accuracy| {
            [
                vec![Cell::text(found.kind.name())],
                figure_row(found.method.name(), [Some(found.mean_error), found.r], 4),
            ]
            .concat()
        };
        Table::new(
            ["Kind", "Method", "Mean error", "r with stated"],
            self.accuracy.iter().map(row),
        )
    }
}
