use serde::{Deserialize, Serialize};

use super::{Case, FiveE};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::{Distribution, Work},
};

pub const PERCENTILES: [u8; 5] = [10, 25, 50, 75, 90];
const TRIALS_A_BATCH: u32 = 2_500;

/// One case's distribution, exactly and by simulation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OneCase {
    pub case: Case,
    pub trials: u32,
    pub seed: u64,
}

impl Default for OneCase {
    fn default() -> Self {
        Self {
            case: Case::FiveE(FiveE::default()),
            trials: 20_000,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attacks {
    /// Who attacks whom, and with what.
    pub case: String,
    pub exact: Distribution,
    /// `counts[n]` trials took `n` attacks.
    pub counts: Vec<u64>,
}

impl Work for OneCase {
    type Report = Attacks;

    /// The first batch is the exact answer.
    fn batches(&self) -> u32 {
        1 + self.trials.div_ceil(TRIALS_A_BATCH)
    }

    fn run(&self, batch: u32) -> Result<Attacks, Problem> {
        within("The number of trials", self.trials, 0..=10_000_000)?;
        let Some(first) = batch.checked_sub(1).map(|batch| batch * TRIALS_A_BATCH) else {
            return Ok(Attacks {
                case: self.case.in_full()?,
                exact: self.case.exact()?,
                counts: Vec::new(),
            });
        };
        let trials = first.into()..self.trials.min(first + TRIALS_A_BATCH).into();
        Ok(Attacks {
            counts: self.case.simulate(self.seed, trials)?,
            ..Attacks::default()
        })
    }

    fn merge(report: &mut Attacks, next: Attacks) {
        Distribution::add_counts(&mut report.counts, &next.counts);
    }
}

impl Attacks {
    pub fn trials(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn simulated(&self) -> Distribution {
        Distribution::of_counts(&self.counts)
    }

    /// The mean and the percentiles, exact and simulated.
    pub fn summary(&self) -> Table {
        let row = |name, attacks: &Distribution| {
            let percentiles = PERCENTILES
                .map(|share| Cell::whole(attacks.quantile(f64::from(share) / 100.0) as u32));
            [Cell::text(name), Cell::Number(attacks.mean(), 4)]
                .into_iter()
                .chain(percentiles)
                .collect()
        };
        let simulated = (self.trials() > 0).then(|| row("Simulated", &self.simulated()));
        let rows = std::iter::once(row("Exact", &self.exact)).chain(simulated);
        Table::new(
            ["Method", "Mean", "10th", "25th", "Median", "75th", "90th"],
            rows,
        )
    }

    /// A row for each number of attacks, leaving out the rarest thousandth at either end.
    pub fn table(&self) -> Table {
        let (simulated, first) = (self.simulated(), self.exact.quantile(0.001));
        let mut by_then: f64 = self.exact.pmf.iter().take(first).sum();
        let row = |attacks: usize| {
            by_then += self.exact.chance_of(attacks);
            let shares = [
                self.exact.chance_of(attacks),
                simulated.chance_of(attacks),
                by_then.min(1.0),
            ];
            std::iter::once(Cell::whole(attacks as u32))
                .chain(shares.map(Cell::Share))
                .collect()
        };
        Table::new(
            ["Attacks", "Exact", "Simulated", "Down by then"],
            (first..=self.exact.quantile(0.999)).map(row),
        )
    }
}
