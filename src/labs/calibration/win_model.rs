use serde::{Deserialize, Serialize};

use super::Sample;
use crate::{
    dice::Roller,
    formats::{Cell, Table},
    stats::{
        Rate,
        fit::{Components, Logistic, Row},
    },
};

/// What the model knows of a group, in order.
pub const FEATURES: [&str; 4] = ["Enemies", "Mean CR", "Total HP", "Multiplied XP"];
const MOST_POINTS: usize = 1_000;

/// A logistic regression of winning on two principal components of a group's features.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinModel {
    pub components: Components,
    /// The boundary is where `intercept + slopes[0] * first + slopes[1] * second` is 0.
    pub logistic: Logistic,
    pub confusion: Confusion,
    /// The commonest groups: their two components, and the wins against them.
    pub points: Vec<([f64; 2], Rate)>,
}

/// The held-out fights, by what happened and what the model expected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusion {
    pub expected_wins: u64,
    pub surprise_wins: u64,
    pub expected_losses: u64,
    pub surprise_losses: u64,
}

impl WinModel {
    /// `None` if there is nothing to learn: one group only, or one outcome only.
    pub fn fit(samples: &[Sample]) -> Option<Self> {
        let trained: Vec<&Sample> = samples
            .iter()
            .filter(|sample| sample.trained.trials > 0)
            .collect();
        let rows: Vec<Row> = trained
            .iter()
            .map(|sample| (&sample.features[..], sample.trained.trials as f64))
            .collect();
        let wins: Vec<f64> = trained
            .iter()
            .map(|sample| sample.trained.times as f64)
            .collect();
        if wins.iter().all(|&wins| wins == 0.0)
            || wins.iter().zip(&rows).all(|(&wins, row)| wins == row.1)
        {
            return None;
        }
        let components = Components::fit(&rows, 2)?;
        let projected: Vec<_> = rows.iter().map(|row| components.project(row.0)).collect();
        let rows: Vec<Row> = projected
            .iter()
            .zip(rows)
            .map(|(point, row)| (&point[..], row.1))
            .collect();
        let logistic = Logistic::fit(&rows, &wins)?;
        let mut model = Self {
            components,
            logistic,
            confusion: Confusion::default(),
            points: Vec::new(),
        };
        for sample in samples {
            let (wins, losses) = (
                sample.held_out.times,
                sample.held_out.trials - sample.held_out.times,
            );
            if model.chance_of_winning(sample.features) > 0.5 {
                model.confusion.expected_wins += wins;
                model.confusion.surprise_losses += losses;
            } else {
                model.confusion.surprise_wins += wins;
                model.confusion.expected_losses += losses;
            }
            model
                .points
                .push((model.place(sample.features), sample.wins()));
        }
        // Groups come in order of XP, and those seen equally often must not be cut from one end.
        Roller::new(0, 0).shuffle(&mut model.points);
        model
            .points
            .sort_by_key(|point| std::cmp::Reverse(point.1.trials));
        model.points.truncate(MOST_POINTS);
        Some(model)
    }

    /// A group's two components.
    pub fn place(&self, features: [f64; 4]) -> [f64; 2] {
        let point = self.components.project(&features);
        [point[0], point[1]]
    }

    pub fn chance_of_winning(&self, features: [f64; 4]) -> f64 {
        self.logistic.chance(&self.place(features))
    }

    /// The share of the variance that the two components hold.
    pub fn variance_held(&self) -> f64 {
        self.components.variance.iter().sum()
    }

    /// The whole model, for export. The log-odds of a win are the constant plus each feature times
    /// its last column.
    pub fn table(&self) -> Table {
        let Components { scale, axes, .. } = &self.components;
        let log_odds = |features: [f64; 4]| {
            let ([first, second], Logistic { intercept, slopes }) =
                (self.place(features), &self.logistic);
            intercept + slopes[0] * first + slopes[1] * second
        };
        let constant = log_odds([0.0; 4]);
        let rows = FEATURES.iter().enumerate().map(|(place, name)| {
            let weight =
                log_odds(std::array::from_fn(|other| f64::from(other == place))) - constant;
            let figures = [
                scale.means[place],
                scale.sds[place],
                axes[0][place],
                axes[1][place],
                weight,
            ];
            std::iter::once(Cell::text(name))
                .chain(figures.map(|figure| Cell::Number(figure, 4)))
                .collect()
        });
        let last = ["Constant", "", "", "", ""]
            .map(Cell::text)
            .into_iter()
            .chain([Cell::Number(constant, 4)])
            .collect();
        Table::new(
            [
                "Feature",
                "Mean",
                "SD",
                "Component 1",
                "Component 2",
                "Log-odds",
            ],
            rows.chain([last]),
        )
    }
}

impl Confusion {
    /// How often the model was right.
    pub fn accuracy(&self) -> Rate {
        let right = self.expected_wins + self.expected_losses;
        Rate::new(right, right + self.surprise_wins + self.surprise_losses)
    }

    pub fn table(&self) -> Table {
        let row = |name, win: u64, loss: u64| {
            vec![
                Cell::text(name),
                Cell::whole(win as f64),
                Cell::whole(loss as f64),
            ]
        };
        let rows = [
            row("Won", self.expected_wins, self.surprise_wins),
            row("Lost", self.surprise_losses, self.expected_losses),
        ];
        Table::new(["Held-out fights", "Win predicted", "Loss predicted"], rows)
    }
}
