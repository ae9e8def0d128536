//! The best build for a point budget.

use serde::{Deserialize, Serialize};

use super::{
    Build, Rated, Rules,
    build::{POINTS, SCORES},
    exact::{Oddsmaker, can_rate_all},
    matchup::DUELS_A_BATCH,
    shootout::tally,
};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::{
        Work,
        search::{Axis, Search, Trace},
    },
};

const BUILDS_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Exact win rates of every legal build, or annealing when there are too many.
    #[default]
    Exhaustive,
    /// Annealing over legal builds, on exact win rates.
    Annealing,
    /// The study's climb, which trusts one sample of duels at each step.
    Study,
}

/// Looks for the legal build of highest win rate, or with the study's search for the least
/// [cost](Optimiser::cost).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Optimiser {
    pub method: Method,
    pub start: Build,
    pub opponent: Build,
    pub rules: Rules,
    pub point_limit: i32,
    /// This and the two penalties shape the study's cost.
    pub reward: f64,
    pub penalty: f64,
    pub over_limit_penalty: f64,
    /// At each step each score moves with chance `temperature / 10`.
    pub temperature: f64,
    pub iterations: u32,
    /// Duels at each step of the study's search.
    pub samples: u32,
    pub seed: u64,
    /// Carried from stage to stage. Empty at the start.
    #[serde(skip_serializing_if = "Trace::is_empty")]
    pub so_far: Trace,
}

impl Default for Optimiser {
    fn default() -> Self {
        Self {
            method: Method::default(),
            start: Build::AVERAGE,
            opponent: Build::AVERAGE,
            rules: Rules::default(),
            point_limit: 0,
            reward: -10_000.0,
            penalty: 10_000.0,
            over_limit_penalty: 10_000_000.0,
            temperature: 4.0,
            iterations: 1_000,
            samples: 1_000,
            seed: 1,
            so_far: Trace::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Optimised {
    /// The method that ran.
    pub method: Method,
    /// Builds rated, or steps taken with the start.
    pub tried: u32,
    /// The best legal builds met, by exact win rate, the cheaper first on a tie.
    pub ranked: Vec<Rated>,
    /// Where the study's search stands, which need not be the best build that it met.
    pub studys_pick: Option<Rated>,
    /// Each step's measure is the win rate that the search saw. Empty when every build was rated.
    pub trace: Trace,
}

impl Optimised {
    pub fn best(&self) -> Option<Rated> {
        self.studys_pick.or(self.ranked.first().copied())
    }

    pub fn table(&self) -> Table {
        Table::new(
            Rated::COLUMNS,
            self.ranked.iter().map(|rated| rated.cells()),
        )
    }

    pub fn trace_table(&self) -> Table {
        let rows = self.trace.kept.iter().filter_map(|step| {
            let seen = Rated {
                build: Build::at(&step.point).ok()?,
                win_rate: step.measure,
            };
            Some(
                [
                    vec![Cell::whole(step.number)],
                    seen.cells(),
                    vec![Cell::Number(step.cost, 1)],
                ]
                .concat(),
            )
        });
        Table::new(
            ["Step", "ST/DX/HT", "Points", "Win rate seen", "Cost"],
            rows,
        )
    }
}

fn rank(ranked: &mut Vec<Rated>, entry: Rated) {
    let merit = |rated: &Rated| (rated.win_rate, -rated.build.points());
    let place = ranked.partition_point(|listed| merit(listed) >= merit(&entry));
    if place < BUILDS_LISTED && !ranked.contains(&entry) {
        ranked.insert(place, entry);
        ranked.truncate(BUILDS_LISTED);
    }
}

impl Optimiser {
    /// The study's objective: points spent, less a reward for winning or plus a penalty for losing.
    pub fn cost(&self, build: Build, win_rate: f64) -> f64 {
        let result = if win_rate < 0.5 {
            self.penalty * (1.0 - win_rate)
        } else {
            self.reward * win_rate
        };
        let excess = if build.points() > self.point_limit {
            self.over_limit_penalty
        } else {
            0.0
        };
        f64::from(build.points()) + result + excess
    }

    fn check(&self) -> Result<(), Problem> {
        self.rules.check()?;
        within("The point limit", self.point_limit, POINTS)?;
        within("The reward", self.reward, -1e12..=1e12)?;
        within("The penalty", self.penalty, -1e12..=1e12)?;
        within(
            "The over-limit penalty",
            self.over_limit_penalty,
            0.0..=1e12,
        )?;
        within("The temperature", self.temperature, 0.0..=10.0)?;
        within("The number of iterations", self.iterations, 1..=10_000)?;
        within("The number of samples", self.samples, 1..=100_000)
    }

    /// The method asked for, unless there are too many builds to rate them all.
    pub fn method_in_use(&self) -> Method {
        match self.method {
            Method::Exhaustive if !can_rate_all(self.point_limit, &self.rules) => Method::Annealing,
            method => method,
        }
    }

    fn search(&self) -> Search {
        let (mut start, mut stride, mut heat) = (self.start.scores(), 1, 0.0);
        if self.method != Method::Study {
            // Annealing never leaves the legal builds, so it must start among them.
            while Build::at(&start).is_ok_and(|build| build.points() > self.point_limit) {
                start
                    .iter_mut()
                    .max()
                    .into_iter()
                    .for_each(|highest| *highest -= 1);
            }
            (stride, heat) = (4, 3.0);
        }
        let axes = start
            .map(|start| Axis {
                start,
                lowest: *SCORES.start(),
                highest: *SCORES.end(),
            })
            .to_vec();
        Search {
            axes,
            steps: self.iterations,
            move_chance: self.temperature / 10.0,
            stride,
            heat,
            seed: self.seed,
        }
    }

    fn rate_all(&self, st: i32) -> Optimised {
        let mut odds = Oddsmaker::new(self.rules);
        let (mut ranked, mut tried) = (Vec::new(), 0);
        for build in Build::affordable(st, self.point_limit) {
            rank(&mut ranked, odds.rate(build, self.opponent));
            tried += 1;
        }
        Optimised {
            method: Method::Exhaustive,
            tried,
            ranked,
            studys_pick: None,
            trace: Trace::default(),
        }
    }

    /// Takes the next few steps.
    fn walk(&self, method: Method) -> Result<Optimised, Problem> {
        let (search, mut trace, mut odds) = (
            self.search(),
            self.so_far.clone(),
            Oddsmaker::new(self.rules),
        );
        let steps = if method == Method::Study {
            DUELS_A_BATCH / self.samples
        } else {
            2_000 / self.rules.effort()
        };
        for _ in 0..steps.max(1) {
            let Some(point) = search.propose(&trace) else {
                break;
            };
            let build = Build::at(&point)?;
            if method == Method::Study {
                let (from, samples) = (
                    u64::from(trace.tried) * u64::from(self.samples),
                    u64::from(self.samples),
                );
                let [wins, ..] = tally(
                    &self.rules,
                    [build, self.opponent],
                    self.seed,
                    from..from + samples,
                );
                let win_rate = wins as f64 / samples as f64;
                search.judge(&mut trace, point, self.cost(build, win_rate), win_rate);
            } else if build.points() > self.point_limit {
                search.judge(&mut trace, point, f64::INFINITY, 0.0);
            } else {
                let win_rate = odds.odds(build, self.opponent).win;
                // The cost is the percent of duels not won.
                search.judge(&mut trace, point, 100.0 * (1.0 - win_rate), win_rate);
            }
        }
        let (mut ranked, mut studys_pick) = (Vec::new(), None);
        for step in &trace.kept {
            let build = Build::at(&step.point)?;
            studys_pick = (method == Method::Study).then(|| odds.rate(build, self.opponent));
            let win_rate = step.measure;
            if build.points() <= self.point_limit {
                rank(
                    &mut ranked,
                    studys_pick.unwrap_or(Rated { build, win_rate }),
                );
            }
        }
        Ok(Optimised {
            method,
            tried: trace.tried,
            ranked,
            studys_pick,
            trace,
        })
    }
}

impl Work for Optimiser {
    type Report = Optimised;

    fn batches(&self) -> u32 {
        if self.method_in_use() == Method::Exhaustive {
            Build::strongest(self.point_limit) as u32
        } else {
            1
        }
    }

    fn run(&self, batch: u32) -> Result<Optimised, Problem> {
        self.check()?;
        match self.method_in_use() {
            Method::Exhaustive => Ok(self.rate_all(batch as i32 + 1)),
            method => self.walk(method),
        }
    }

    fn merge(report: &mut Optimised, next: Optimised) {
        report.tried += next.tried;
        next.ranked
            .into_iter()
            .for_each(|entry| rank(&mut report.ranked, entry));
    }

    fn next_stage(&self, report: &Optimised) -> Option<Self> {
        let goes_on = report.method != Method::Exhaustive && report.tried <= self.iterations;
        goes_on.then(|| Self {
            so_far: report.trace.clone(),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        match self.method_in_use() {
            Method::Exhaustive => f64::from(batches) / f64::from(self.batches()),
            _ => 1.0 - self.search().left(&self.so_far),
        }
    }
}
