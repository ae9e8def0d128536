//! Exact win rates over many builds: a heat map at one budget, and the best at each budget.

use serde::{Deserialize, Serialize};

use super::{
    Build, Rated, Rules,
    build::{POINTS, SCORES},
    exact::{Oddsmaker, can_rate_all},
};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    refuse,
    stats::Work,
};

fn check(point_limit: i32, rules: &Rules) -> Result<(), Problem> {
    rules.check()?;
    within("The point limit", point_limit, POINTS)?;
    if !can_rate_all(point_limit, rules) {
        refuse!(
            "There are too many builds to chart. Lower the point limit, the round limit or \
             the damage dice."
        );
    }
    Ok(())
}

/// Win rate by ST and DX, with the rest of the points spent on HT.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeatMap {
    pub opponent: Build,
    pub rules: Rules,
    pub point_limit: i32,
}

impl Default for HeatMap {
    fn default() -> Self {
        Self {
            opponent: Build::AVERAGE,
            rules: Rules::default(),
            point_limit: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinRates {
    /// `rows[st - 1][dx - 1]`. A row ends where the points run out.
    pub rows: Vec<Vec<Rated>>,
}

impl WinRates {
    pub fn table(&self) -> Table {
        let widest = self.rows.first().map_or(0, Vec::len);
        let columns = std::iter::once("ST".into()).chain((1..=widest).map(|dx| format!("DX {dx}")));
        let rows = self.rows.iter().zip(SCORES).map(|(row, st)| {
            let rate = |dx| {
                row.get(dx).map_or(Cell::text(""), |rated: &Rated| {
                    Cell::Number(rated.win_rate, 2)
                })
            };
            std::iter::once(Cell::whole(st))
                .chain((0..widest).map(rate))
                .collect()
        });
        Table::new(columns, rows)
    }
}

impl Work for HeatMap {
    type Report = WinRates;

    fn batches(&self) -> u32 {
        Build::strongest(self.point_limit) as u32
    }

    fn run(&self, batch: u32) -> Result<WinRates, Problem> {
        check(self.point_limit, &self.rules)?;
        let (st, mut odds) = (batch as i32 + 1, Oddsmaker::new(self.rules));
        let healthiest = |dx| {
            SCORES
                .map(|ht| Build { st, dx, ht })
                .take_while(|build| build.points() <= self.point_limit)
                .last()
        };
        let row = SCORES
            .map_while(healthiest)
            .map(|build| odds.rate(build, self.opponent))
            .collect();
        Ok(WinRates { rows: vec![row] })
    }

    fn merge(report: &mut WinRates, next: WinRates) {
        report.rows.extend(next.rows);
    }
}

/// The highest win rate that each budget can buy, from the cheapest build up to the point limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BudgetCurve {
    pub opponent: Build,
    pub rules: Rules,
    pub point_limit: i32,
}

impl Default for BudgetCurve {
    fn default() -> Self {
        Self {
            opponent: Build::AVERAGE,
            rules: Rules::default(),
            point_limit: 100,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budgets {
    /// Each budget, in steps of 10 points, with its best build.
    pub best: Vec<(i32, Rated)>,
}

impl Budgets {
    /// Budgets only rise, so a build that fits one fits all after it.
    fn offer(&mut self, rated: Rated) {
        let fitting = self
            .best
            .iter_mut()
            .skip_while(|(budget, _)| *budget < rated.build.points());
        fitting
            .take_while(|(_, best)| best.win_rate < rated.win_rate)
            .for_each(|(_, best)| *best = rated);
    }

    pub fn table(&self) -> Table {
        let rows = self
            .best
            .iter()
            .map(|&(budget, rated)| [vec![Cell::whole(budget)], rated.cells()].concat());
        Table::new(std::iter::once("Budget").chain(Rated::COLUMNS), rows)
    }
}

impl Work for BudgetCurve {
    type Report = Budgets;

    fn batches(&self) -> u32 {
        Build::strongest(self.point_limit) as u32
    }

    fn run(&self, batch: u32) -> Result<Budgets, Problem> {
        check(self.point_limit, &self.rules)?;
        let mut odds = Oddsmaker::new(self.rules);
        let cheapest = odds.rate(
            Build {
                st: 1,
                dx: 1,
                ht: 1,
            },
            self.opponent,
        );
        let budgets = (*POINTS.start()..=self.point_limit).step_by(10);
        let mut report = Budgets {
            best: budgets.map(|budget| (budget, cheapest)).collect(),
        };
        Build::affordable(batch as i32 + 1, self.point_limit)
            .for_each(|build| report.offer(odds.rate(build, self.opponent)));
        Ok(report)
    }

    fn merge(report: &mut Budgets, next: Budgets) {
        next.best
            .into_iter()
            .for_each(|(_, rated)| report.offer(rated));
    }
}
