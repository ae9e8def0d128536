//! Two builds face to face: their odds, and one duel told shot by shot.

use serde::{Deserialize, Serialize};

use super::{
    Build, Fate, Odds, Rules, Shot,
    exact::Oddsmaker,
    shootout::{fight, tally},
};
use crate::{
    Problem,
    dice::Roller,
    formats::{Cell, Table},
    model::within,
    stats::{Rate, Work},
};

pub(super) const DUELS_A_BATCH: u32 = 25_000;
/// Where the study's search ended.
const STUDYS_BEST: Build = Build {
    st: 5,
    dx: 9,
    ht: 17,
};

/// A match-up's win rate, exact and simulated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Matchup {
    pub first: Build,
    pub second: Build,
    pub rules: Rules,
    pub duels: u32,
    pub seed: u64,
}

impl Default for Matchup {
    fn default() -> Self {
        Self {
            first: STUDYS_BEST,
            second: Build::AVERAGE,
            rules: Rules::default(),
            duels: 100_000,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchupReport {
    pub exact: Odds,
    /// Simulated duels, counted by [`Fate`].
    fates: [u64; 3],
}

impl MatchupReport {
    pub fn simulated(&self, fate: Fate) -> Rate {
        Rate::new(self.fates[fate as usize], self.fates.iter().sum())
    }

    pub fn table(&self) -> Table {
        let Odds { win, loss } = self.exact;
        let draw = (1.0 - win - loss).max(0.0);
        let rows = [
            ("First wins", win, Fate::Win),
            ("Second wins", loss, Fate::Loss),
            ("Draw", draw, Fate::Draw),
        ];
        let rows = rows.map(|(name, exact, fate)| {
            let seen = self.simulated(fate);
            let interval = Cell::text(seen.interval_in_words());
            vec![
                Cell::text(name),
                Cell::Number(exact, 6),
                Cell::Number(seen.share(), 4),
                interval,
            ]
        });
        Table::new(["Outcome", "Exact", "Simulated", "95% interval"], rows)
    }
}

impl Work for Matchup {
    type Report = MatchupReport;

    fn batches(&self) -> u32 {
        self.duels.div_ceil(DUELS_A_BATCH).max(1)
    }

    fn run(&self, batch: u32) -> Result<MatchupReport, Problem> {
        self.rules.check()?;
        within("The number of duels", self.duels, 1..=100_000_000)?;
        let from = u64::from(batch) * u64::from(DUELS_A_BATCH);
        let duels = from..(from + u64::from(DUELS_A_BATCH)).min(self.duels.into());
        let exact = Oddsmaker::new(self.rules).odds(self.first, self.second);
        Ok(MatchupReport {
            exact,
            fates: tally(&self.rules, [self.first, self.second], self.seed, duels),
        })
    }

    fn merge(report: &mut MatchupReport, next: MatchupReport) {
        report
            .fates
            .iter_mut()
            .zip(next.fates)
            .for_each(|(sum, more)| *sum += more);
    }
}

/// One duel, shot by shot: the first of the [`Matchup`] with the same seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Story {
    pub first: Build,
    pub second: Build,
    pub rules: Rules,
    pub seed: u64,
}

impl Default for Story {
    fn default() -> Self {
        let Matchup {
            first,
            second,
            rules,
            seed,
            ..
        } = Matchup::default();
        Self {
            first,
            second,
            rules,
            seed,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// Each displays as a sentence or three.
    pub shots: Vec<Shot>,
    pub fate: Fate,
}

impl Told {
    pub fn ending(&self) -> &'static str {
        match self.fate {
            Fate::Win => "First wins.",
            Fate::Loss => "Second wins.",
            Fate::Draw => "Both still stand at the round limit: a draw.",
        }
    }

    pub fn table(&self) -> Table {
        Table::new(
            ["Round", "Shot"],
            self.shots
                .iter()
                .map(|shot| vec![Cell::whole(shot.round), Cell::text(shot)]),
        )
    }
}

impl Work for Story {
    type Report = Told;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Told, Problem> {
        self.rules.check()?;
        let (mut shots, mut dice) = (Vec::new(), Roller::new(self.seed, 0));
        let fate = fight(&self.rules, [self.first, self.second], &mut dice, |shot| {
            shots.push(shot)
        });
        Ok(Told { shots, fate })
    }

    fn merge(_: &mut Told, _: Told) {}
}
