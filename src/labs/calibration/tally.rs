//! Counting the outcomes of fights, whichever model they were fought in.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::stats::{Distribution, Rate};

const XP_BINS: f64 = 12.0;

/// What the study keeps of a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// See [`super::FEATURES`].
    pub features: [f64; 4],
    pub won: bool,
    /// Shares of what the party started with. Healing can leave it more than all of its hit points.
    pub hp_left: f64,
    pub extras_spent: f64,
    pub pcs_down: u32,
    pub rounds: u32,
}

/// The wins against groups that look alike to the win model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub features: [f64; 4],
    pub trained: Rate,
    pub held_out: Rate,
}

/// The fights of one grade. The lists are histograms: `rounds[n]` fights took `n` rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub grade: Option<Grade>,
    pub wins: Rate,
    pub rounds: Vec<u64>,
    pub pcs_down: Vec<u64>,
    /// In wins only, by whole percent.
    pub hp_left: Vec<u64>,
    pub extras_spent: Vec<u64>,
    /// Win rate against multiplied XP, in bins that are each placed at their mean. Filled in when
    /// finished.
    pub by_xp: Vec<(f64, Rate)>,
    /// In order of XP. Emptied when finished.
    pub samples: Vec<Sample>,
}

pub(super) fn add(a: Rate, b: Rate) -> Rate {
    Rate::new(a.times + b.times, a.trials + b.trials)
}

impl Tally {
    /// From each fight's outcome, and whether it is held out from the win model's training.
    pub fn of(grade: Option<Grade>, fights: &[(Outcome, bool)]) -> Self {
        let mut tally = Self {
            grade,
            ..Self::default()
        };
        let percent = |share: f64| (share * 100.0).round().clamp(0.0, 1_000.0) as usize;
        for &(outcome, is_held_out) in fights {
            let win = Rate::new(outcome.won.into(), 1);
            tally.wins = add(tally.wins, win);
            Distribution::count(&mut tally.rounds, outcome.rounds as usize, 1);
            Distribution::count(&mut tally.pcs_down, outcome.pcs_down as usize, 1);
            if outcome.won {
                Distribution::count(&mut tally.hp_left, percent(outcome.hp_left), 1);
                Distribution::count(&mut tally.extras_spent, percent(outcome.extras_spent), 1);
            }
            let (trained, held_out) = if is_held_out {
                (Rate::default(), win)
            } else {
                (win, Rate::default())
            };
            tally.samples.push(Sample {
                features: outcome.features,
                trained,
                held_out,
            });
        }
        tally.combine_samples();
        tally
    }

    pub fn merge(&mut self, more: Tally) {
        self.wins = add(self.wins, more.wins);
        Distribution::add_counts(&mut self.rounds, &more.rounds);
        Distribution::add_counts(&mut self.pcs_down, &more.pcs_down);
        Distribution::add_counts(&mut self.hp_left, &more.hp_left);
        Distribution::add_counts(&mut self.extras_spent, &more.extras_spent);
        self.samples.extend(more.samples);
        self.combine_samples();
    }

    /// Forty thousand fights are against only a few thousand different groups, so reports stay
    /// small.
    fn combine_samples(&mut self) {
        self.samples.sort_by(|a, b| {
            a.features
                .iter()
                .rev()
                .partial_cmp(b.features.iter().rev())
                .unwrap_or(Ordering::Equal)
        });
        self.samples.dedup_by(|next, kept| {
            let is_alike = next.features == kept.features;
            if is_alike {
                (kept.trained, kept.held_out) = (
                    add(kept.trained, next.trained),
                    add(kept.held_out, next.held_out),
                );
            }
            is_alike
        });
    }

    /// Bins the samples by XP, and gives them up.
    pub(super) fn finish(&mut self) -> Vec<Sample> {
        let xp = |sample: &Sample| sample.features[3];
        let least = self.samples.first().map_or(0.0, xp);
        let width = (self.samples.last().map_or(0.0, xp) - least + 1.0) / XP_BINS;
        let bin = |sample: &Sample| ((xp(sample) - least) / width) as u32;
        for samples in self.samples.chunk_by(|a, b| bin(a) == bin(b)) {
            let wins = samples.iter().map(Sample::wins).fold(Rate::default(), add);
            let total: f64 = samples
                .iter()
                .map(|sample| xp(sample) * sample.wins().trials as f64)
                .sum();
            self.by_xp.push((total / wins.trials as f64, wins));
        }
        std::mem::take(&mut self.samples)
    }

    pub fn name(&self) -> String {
        self.grade
            .map_or("as given".into(), |grade| grade.to_string())
    }

    pub fn mean_rounds(&self) -> f64 {
        Distribution::of_counts(&self.rounds).mean()
    }

    pub fn mean_pcs_down(&self) -> f64 {
        Distribution::of_counts(&self.pcs_down).mean()
    }

    /// The percent of hit points and of extras spent in wins: 5th percentile, median and 95th.
    /// `None` with no wins.
    pub fn spent_in_wins(&self) -> Option<[[i32; 3]; 2]> {
        let (hp, extras) = (
            Distribution::of_counts(&self.hp_left),
            Distribution::of_counts(&self.extras_spent),
        );
        let hp = [0.95, 0.5, 0.05].map(|share| 100 - hp.quantile(share) as i32);
        (self.wins.times > 0).then(|| {
            [
                hp,
                [0.05, 0.5, 0.95].map(|share| extras.quantile(share) as i32),
            ]
        })
    }
}

impl Sample {
    pub fn wins(&self) -> Rate {
        add(self.trained, self.held_out)
    }
}
