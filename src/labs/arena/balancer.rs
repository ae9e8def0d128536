//! Searches for the prices that bring some bots nearest to 50% against each other.

use serde::{Deserialize, Serialize};

use super::{Dial, Rules, Standings, Strategy, Tournament, rules::DEAREST};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    refuse,
    stats::{
        Work, percent,
        search::{Axis, Search, Trace},
    },
};

/// Prices move in quarters of a coin, never down to nothing, and up by at most 20 coins.
const NOTCH: f64 = 0.25;
const MOST_RISE: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Balancer {
    pub bots: Vec<Strategy>,
    pub rules: Rules,
    /// The prices that may change.
    pub prices: Vec<Dial>,
    /// At each step, for each pair, in each seat.
    pub games: u32,
    pub steps: u32,
    pub seed: u64,
    /// Carried from stage to stage. Empty at the start.
    #[serde(skip_serializing_if = "Trace::is_empty")]
    pub so_far: Trace,
}

impl Default for Balancer {
    fn default() -> Self {
        Self {
            bots: vec![
                Strategy::Random,
                Strategy::RandomCard,
                Strategy::RandomUpgrade,
            ],
            rules: Rules::FULL,
            prices: vec![
                Dial::AttackCard,
                Dial::DefenceCard,
                Dial::AttackUpgrade1,
                Dial::DefenceUpgrade1,
            ],
            games: 200,
            steps: 100,
            seed: 1,
            so_far: Trace::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    /// A step's cost is its [imbalance](Standings::imbalance). The first step has the prices as
    /// given.
    pub trace: Trace,
    /// The rules with the best prices so far.
    pub rules: Rules,
    /// The games of the prices on trial, or in the end those of the best prices.
    pub standings: Standings,
    /// Whether the search is over, and `standings` are of the best prices.
    pub is_final: bool,
}

impl Balance {
    pub fn headline(&self) -> String {
        let Some((start, best)) = self.trace.kept.first().zip(self.trace.best()) else {
            return String::new();
        };
        let now = if self.is_final {
            self.standings.imbalance()
        } else {
            best.cost
        };
        format!(
            "Win rates were {} from even. With these prices they are {} from it.",
            percent(start.cost),
            percent(now)
        )
    }

    pub fn prices_table(&self, balancer: &Balancer) -> Table {
        let rows = balancer.prices.iter().map(|dial| {
            let [was, now] =
                [&balancer.rules, &self.rules].map(|rules| Cell::Number(dial.read(rules), 2));
            vec![Cell::text(dial.label()), was, now]
        });
        Table::new(["Price", "Was", "Now"], rows)
    }

    pub fn trace_table(&self) -> Table {
        let rows = self
            .trace
            .kept
            .iter()
            .map(|step| vec![Cell::whole(step.number), Cell::Share(step.cost)]);
        Table::new(["Step", "Distance from even"], rows)
    }
}

impl Balancer {
    /// A point is how many notches each price has moved.
    fn search(&self) -> Search {
        let axes = self.prices.iter().map(|dial| {
            let price = dial.read(&self.rules);
            let (down, up) = (
                (price - NOTCH).max(0.0),
                (DEAREST - price).clamp(0.0, MOST_RISE),
            );
            Axis {
                start: 0,
                lowest: -((down / NOTCH) as i32),
                highest: (up / NOTCH) as i32,
            }
        });
        Search {
            axes: axes.collect(),
            steps: self.steps,
            move_chance: 0.3,
            stride: 8,
            heat: 0.02,
            seed: self.seed,
        }
    }

    fn rules_at(&self, point: &[i32]) -> Rules {
        let mut rules = self.rules;
        for (dial, &notches) in self.prices.iter().zip(point) {
            dial.turn(
                &mut rules,
                dial.read(&self.rules) + f64::from(notches) * NOTCH,
            );
        }
        rules
    }

    fn best_rules(&self) -> Rules {
        self.so_far
            .best()
            .map_or(self.rules, |best| self.rules_at(&best.point))
    }

    /// All prices meet the same dice. The best were partly lucky with them, so they are played
    /// again on fresh ones.
    fn tournament(&self) -> Tournament {
        let (rules, seed) = match self.search().propose(&self.so_far) {
            Some(point) => (self.rules_at(&point), self.seed),
            None => (self.best_rules(), !self.seed),
        };
        Tournament {
            bots: self.bots.clone(),
            rules,
            games: self.games,
            seed,
        }
    }
}

impl Work for Balancer {
    type Report = Balance;

    fn batches(&self) -> u32 {
        self.tournament().batches()
    }

    fn run(&self, batch: u32) -> Result<Balance, Problem> {
        within("The number of steps", self.steps, 1..=2_000)?;
        let listed = Dial::PRICES
            .iter()
            .filter(|dial| self.prices.contains(dial))
            .count();
        if listed == 0 || listed != self.prices.len() {
            refuse!(
                "Choose at least one price to change, each only once. The target score is not \
                 a price."
            );
        }
        let (standings, is_final) = (
            self.tournament().run(batch)?,
            self.so_far.tried > self.steps,
        );
        Ok(Balance {
            trace: self.so_far.clone(),
            rules: self.best_rules(),
            standings,
            is_final,
        })
    }

    fn merge(report: &mut Balance, next: Balance) {
        Tournament::merge(&mut report.standings, next.standings);
    }

    fn next_stage(&self, report: &Balance) -> Option<Self> {
        let (search, mut next, imbalance) =
            (self.search(), self.clone(), report.standings.imbalance());
        search.judge(
            &mut next.so_far,
            search.propose(&self.so_far)?,
            imbalance,
            imbalance,
        );
        Some(next)
    }

    fn progress(&self, batches: u32) -> f64 {
        (f64::from(self.so_far.tried) + f64::from(batches) / f64::from(self.batches()))
            / (f64::from(self.steps) + 2.0)
    }
}
