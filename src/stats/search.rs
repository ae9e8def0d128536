//! Searching whole-number points for the least cost: hill climbing, or annealing when there is
//! heat.
//!
//! The caller asks for a point, prices it however it likes and hands the cost back. All that the
//! search remembers is its [`Trace`], so it can stop after any step and go on in another worker.

use serde::{Deserialize, Serialize};

use crate::dice::Roller;

/// Streams that no simulation under the same seed uses.
const MOVES: u32 = u32::MAX;
const VERDICTS: u32 = u32::MAX - 1;

/// One thing that the search may change.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub start: i32,
    pub lowest: i32,
    pub highest: i32,
}

#[derive(Clone, Debug)]
pub struct Search {
    pub axes: Vec<Axis>,
    /// How many points are tried after the start.
    pub steps: u32,
    /// The chance that each axis moves in a step.
    pub move_chance: f64,
    /// The longest move at first. It shrinks to 1.
    pub stride: u32,
    /// The rise in cost that is at first kept about one time in three. It cools to 0; at 0 only a
    /// fall is kept.
    pub heat: f64,
    pub seed: u64,
}

/// Where a search has been.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// How many points have been priced, the start included.
    pub tried: u32,
    /// The start, then each step that was kept.
    pub kept: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// 0 is the start.
    pub number: u32,
    pub point: Vec<i32>,
    pub cost: f64,
    /// The figure behind the cost, such as a win rate.
    pub measure: f64,
}

impl Trace {
    pub fn is_empty(&self) -> bool {
        self.tried == 0
    }

    /// The cheapest step, the earliest on a tie.
    pub fn best(&self) -> Option<&Step> {
        self.kept.iter().min_by(|a, b| a.cost.total_cmp(&b.cost))
    }
}

impl Search {
    /// The point to price next, or `None` when the search is over.
    pub fn propose(&self, trace: &Trace) -> Option<Vec<i32>> {
        if trace.tried > self.steps {
            return None;
        }
        let Some(here) = trace.kept.last() else {
            return Some(self.axes.iter().map(|axis| axis.start).collect());
        };
        let mut dice = self.dice(trace, MOVES);
        let stride =
            1 + (f64::from(self.stride.saturating_sub(1)) * self.left(trace)).round() as u32;
        // TrackerRow still would waste a step of annealing. A climb may: it then prices the same
        // point afresh.
        let must_move = (self.heat > 0.0).then(|| dice.below(self.axes.len() as u32) as usize);
        let moved = self
            .axes
            .iter()
            .zip(&here.point)
            .enumerate()
            .map(|(index, (axis, at))| {
                let moves = dice.chance(self.move_chance) || must_move == Some(index);
                let by = if moves {
                    dice.die(stride) * if dice.chance(0.5) { 1 } else { -1 }
                } else {
                    0
                };
                at.saturating_add(by).clamp(axis.lowest, axis.highest)
            });
        Some(moved.collect())
    }

    /// Keeps or drops the proposed point. An infinite cost is never kept.
    pub fn judge(&self, trace: &mut Trace, point: Vec<i32>, cost: f64, measure: f64) {
        let heat = self.heat * self.left(trace) * self.left(trace);
        let keep = trace.kept.last().is_none_or(|here| {
            cost < here.cost
                || heat > 0.0
                    && self
                        .dice(trace, VERDICTS)
                        .chance(decay((cost - here.cost) / heat))
        });
        if keep && cost.is_finite() {
            trace.kept.push(Step {
                number: trace.tried,
                point,
                cost,
                measure,
            });
        }
        trace.tried += 1;
    }

    /// The share of the steps still to come.
    pub fn left(&self, trace: &Trace) -> f64 {
        (1.0 - f64::from(trace.tried) / (f64::from(self.steps) + 1.0)).max(0.0)
    }

    fn dice(&self, trace: &Trace, stream: u32) -> Roller {
        Roller::stream(Roller::key(self.seed, trace.tried.into()), stream)
    }
}

/// Nearly e to the power of -x, for x of 0 or more. Plain arithmetic, because `exp` differs between
/// platforms.
pub fn decay(x: f64) -> f64 {
    (0..6).fold(1.0 / (1.0 + x / 64.0), |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A dip at 2, a ridge at 5, and the true floor at 12.
    fn two_valleys(heat: f64, seed: u64) -> Trace {
        let axes = vec![Axis {
            start: 0,
            lowest: 0,
            highest: 15,
        }];
        let search = Search {
            axes,
            steps: 2_000,
            move_chance: 0.5,
            stride: 1,
            heat,
            seed,
        };
        let mut trace = Trace::default();
        while let Some(point) = search.propose(&trace) {
            let cost = (point[0] - 2).abs().min((point[0] - 12).abs() - 4);
            search.judge(&mut trace, point, cost.into(), 0.0);
        }
        trace
    }

    #[test]
    fn a_climb_stops_in_the_first_dip_and_annealing_crosses_the_ridge() {
        for seed in 0..10 {
            let climb = two_valleys(0.0, seed);
            assert_eq!(
                climb
                    .kept
                    .iter()
                    .map(|step| step.point[0])
                    .collect::<Vec<_>>(),
                [0, 1, 2]
            );
            assert_eq!(climb.tried, 2_001);
            assert_eq!(two_valleys(4.0, seed).best().unwrap().point, [12]);
        }
    }

    #[test]
    fn decay_follows_the_exponential() {
        for x in [0.0, 0.1, 1.0, 3.0, 20.0, f64::INFINITY] {
            assert!((decay(x) - (-x).exp()).abs() < 0.005, "{x}");
        }
    }
}
