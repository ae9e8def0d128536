use serde::{Deserialize, Serialize};

use super::{Attribute, Entity, Kind};
use crate::{
    formats::{Cell, Table},
    stats::fit::{Correlation, Regression},
};

/// What a round robin shows, whichever rules it was fought by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Best first.
    pub ranking: Vec<TrackerRow>,
    /// With win share, each with its fitted line. `None` where either never varies.
    pub correlations: Vec<(Attribute, Option<Correlation>)>,
    /// Win share on [`Attribute::SIX`]. `None` if the entities are too few.
    pub regression: Option<Regression>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackerRow {
    pub entity: Entity,
    pub win_share: f64,
}

impl Findings {
    /// From each entity's win share.
    pub fn of(shares: impl IntoIterator<Item = (Entity, f64)>) -> Self {
        let mut ranking: Vec<_> = shares
            .into_iter()
            .map(|(entity, win_share)| TrackerRow { entity, win_share })
            .collect();
        ranking.sort_by(|a, b| b.win_share.total_cmp(&a.win_share));
        let rows: Vec<_> = ranking
            .iter()
            .map(|place| [&place.entity.six()[..], &[place.win_share]].concat())
            .collect();
        let mut findings = Self {
            ranking,
            correlations: Vec::new(),
            regression: Regression::fit(&rows),
        };
        for attribute in Attribute::all() {
            let points = findings.scatter(attribute);
            if !points.is_empty() {
                findings
                    .correlations
                    .push((attribute, Correlation::of(&points)));
            }
        }
        findings
    }

    pub fn correlation(&self, attribute: Attribute) -> Option<Correlation> {
        self.correlations
            .iter()
            .find(|found| found.0 == attribute)?
            .1
    }

    pub fn r(&self, attribute: Attribute) -> Option<f64> {
        Some(self.correlation(attribute)?.r)
    }

    /// The attribute and the win share of each entity that has it.
    pub fn scatter(&self, attribute: Attribute) -> Vec<[f64; 2]> {
        self.ranking
            .iter()
            .filter_map(|place| Some([attribute.of(&place.entity)?, place.win_share]))
            .collect()
    }

    /// For each stated CR, in order: the CR, how many entities of these kinds have it, and their
    /// mean win share.
    pub fn by_cr(&self, kinds: &[Kind]) -> Vec<(f64, usize, f64)> {
        let places = self
            .ranking
            .iter()
            .filter(|place| kinds.contains(&place.entity.kind));
        let mut rated: Vec<_> = places
            .filter_map(|place| Some((place.entity.cr?, place.win_share)))
            .collect();
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mean = |same: &[(f64, f64)]| {
            same.iter().map(|entity| entity.1).sum::<f64>() / same.len() as f64
        };
        rated
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| (same[0].0, same.len(), mean(same)))
            .collect()
    }

    pub fn by_cr_table(&self) -> Table {
        let rows = Kind::ALL.into_iter().flat_map(|kind| {
            self.by_cr(&[kind])
                .into_iter()
                .map(move |(cr, count, share)| {
                    vec![
                        Cell::text(kind.name()),
                        as_given(cr),
                        Cell::whole(count as u32),
                        Cell::Share(share),
                    ]
                })
        });
        Table::new(["Kind", "CR", "Entities", "Win share"], rows)
    }

    /// As CSV, this can be read back as a population.
    pub fn ranking_table(&self) -> Table {
        let rows =
            self.ranking
                .iter()
                .zip(1_u32..)
                .map(|(TrackerRow { entity, win_share }, rank)| {
                    let cr = entity.cr.map_or(Cell::text(""), as_given);
                    let start = [
                        Cell::whole(rank),
                        Cell::text(&entity.name),
                        Cell::Share(*win_share),
                        cr,
                    ];
                    start
                        .into_iter()
                        .chain(entity.six().map(as_given))
                        .collect()
                });
        Table::new(
            ["Rank", "Name", "Win share", "CR"]
                .into_iter()
                .chain(Attribute::SIX.map(Attribute::name)),
            rows,
        )
    }

    pub fn correlation_table(&self) -> Table {
        let rows = self.correlations.iter().map(|(attribute, found)| {
            let figures = found
                .iter()
                .flat_map(|found| [found.r, found.interval.0, found.interval.1]);
            figure_row(
                attribute.name(),
                figures.map(Some).chain([None; 3]).take(3),
                3,
            )
        });
        Table::new(["Attribute", "r", "95% from", "to"], rows)
    }

    pub fn regression_table(&self) -> Option<Table> {
        let rows = Attribute::SIX
            .iter()
            .zip(&self.regression.as_ref()?.terms)
            .map(|(attribute, term)| {
                figure_row(
                    attribute.name(),
                    [term.slope, term.standard_error, term.standardised].map(Some),
                    5,
                )
            });
        Some(Table::new(
            [
                "Attribute",
                "Win share a point",
                "Standard error",
                "Standardised",
            ],
            rows,
        ))
    }
}

/// With no more decimals than it needs, up to three.
fn as_given(number: f64) -> Cell {
    let decimals = [1.0, 10.0, 100.0]
        .iter()
        .take_while(|&scale| ((number * scale).round() - number * scale).abs() > 1e-9);
    Cell::Number(number, decimals.count() as u8)
}

/// A name and its figures. A missing figure leaves its cell empty.
pub(super) fn figure_row(
    name: &str,
    figures: impl IntoIterator<Item = Option<f64>>,
    decimals: u8,
) -> Vec<Cell> {
    let cells = figures
        .into_iter()
        .map(|figure| figure.map_or(Cell::text(""), |figure| Cell::Number(figure, decimals)));
    std::iter::once(Cell::text(name)).chain(cells).collect()
}
