//! Every bot against every other.

use serde::{Deserialize, Serialize};

use super::{Matchup, Rules, Strategy, matchup::draws_in_words};
use crate::{
    Problem,
    formats::{Cell, Table},
    refuse,
    stats::{Rate, Work},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournament {
    pub bots: Vec<Strategy>,
    pub rules: Rules,
    /// For each pair, in each seat.
    pub games: u32,
    pub seed: u64,
}

impl Default for Tournament {
    fn default() -> Self {
        Self {
            bots: Strategy::ALL.to_vec(),
            rules: Rules::FULL,
            games: 100,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub bots: Vec<Strategy>,
    /// `wins[a][b]` is how often bot `a` beat bot `b`, in both seats. It has no trials where `a` is
    /// `b`.
    pub wins: Vec<Vec<Rate>>,
    pub draws: u64,
}

fn sum(a: Rate, b: Rate) -> Rate {
    Rate::new(a.times + b.times, a.trials + b.trials)
}

impl Standings {
    /// Each bot's place in `bots` with its wins against all others, best first.
    pub fn ranking(&self) -> Vec<(usize, Rate)> {
        let mut ranking: Vec<(usize, Rate)> = Vec::new();
        for (index, row) in self.wins.iter().enumerate() {
            let overall = row.iter().copied().fold(Rate::default(), sum);
            ranking.insert(
                ranking.partition_point(|above| above.1.share() >= overall.share()),
                (index, overall),
            );
        }
        ranking
    }

    /// The root mean square distance of the win rates from 50%. A draw is a win for neither, so it
    /// is no balance.
    pub fn imbalance(&self) -> f64 {
        let gaps = self
            .wins
            .iter()
            .flatten()
            .filter(|rate| rate.trials > 0)
            .map(|rate| rate.share() - 0.5);
        (gaps.clone().map(|gap| gap * gap).sum::<f64>() / gaps.count().max(1) as f64).sqrt()
    }

    pub fn headline(&self, rules: &Rules) -> String {
        let Some(&(top, rate)) = self.ranking().first() else {
            return String::new();
        };
        format!(
            "{} leads, and wins {} of its games.{}",
            self.bots[top],
            rate.in_words(),
            draws_in_words(self.draws, rules)
        )
    }

    /// Ranked, with each row's win rate against each column.
    pub fn table(&self) -> Table {
        let ranking = self.ranking();
        let rows = ranking.iter().map(|&(row, overall)| {
            let rates = std::iter::once(overall)
                .chain(ranking.iter().map(|&(column, _)| self.wins[row][column]));
            let cells = rates.map(|rate| {
                if rate.trials == 0 {
                    Cell::text("")
                } else {
                    Cell::Share(rate.share())
                }
            });
            std::iter::once(Cell::text(self.bots[row]))
                .chain(cells)
                .collect()
        });
        Table::new(
            ["Bot", "Overall"]
                .into_iter()
                .chain(ranking.iter().map(|&(bot, _)| self.bots[bot].into())),
            rows,
        )
    }
}

impl Tournament {
    /// Ordered pairs.
    fn pairs(&self) -> u32 {
        let bots = self.bots.len().clamp(2, Strategy::ALL.len()) as u32;
        bots * (bots - 1)
    }

    /// Each pairing has dice of its own, so that the games behind an overall rate are independent.
    fn matchup(&self, left: Strategy, right: Strategy) -> Matchup {
        let seed = self.seed ^ (left as u64) << 48 ^ (right as u64) << 56;
        Matchup {
            left,
            right,
            rules: self.rules,
            games: self.games,
            seed,
        }
    }
}

impl Work for Tournament {
    type Report = Standings;

    fn batches(&self) -> u32 {
        self.pairs() * self.matchup(Strategy::Random, Strategy::Random).batches()
    }

    /// The pairs take turns, so that the whole table fills in early and then sharpens.
    fn run(&self, batch: u32) -> Result<Standings, Problem> {
        let bots = &self.bots;
        if bots.len() < 2 || (1..bots.len()).any(|index| bots[..index].contains(&bots[index])) {
            refuse!("Choose at least two bots, each only once.");
        }
        let pair = (batch % self.pairs()) as usize;
        let left = pair % bots.len();
        let right = (left + 1 + pair / bots.len()) % bots.len();
        let tally = self
            .matchup(bots[left], bots[right])
            .run(batch / self.pairs())?;
        let mut wins = vec![vec![Rate::default(); bots.len()]; bots.len()];
        (wins[left][right], wins[right][left]) = (tally.win_rate(0), tally.win_rate(1));
        Ok(Standings {
            bots: bots.clone(),
            wins,
            draws: tally.draws(),
        })
    }

    fn merge(report: &mut Standings, next: Standings) {
        let cells = report
            .wins
            .iter_mut()
            .flatten()
            .zip(next.wins.into_iter().flatten());
        cells.for_each(|(rate, more)| *rate = sum(*rate, more));
        report.draws += next.draws;
    }
}
