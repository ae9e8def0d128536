//! The exact solver: how many attacks until the target falls, and who falls first.

use serde::{Deserialize, Serialize};

use crate::{Problem, refuse};

/// The chance still standing at which a distribution counts as complete.
const NEGLIGIBLE: f64 = 1e-13;
const MOST_ATTACKS: usize = 100_000;
/// About a second of arithmetic.
const MOST_MOVES: u64 = 1_000_000_000;

/// An absorbing Markov chain. A state is a target's condition, the first being fresh; a step is one
/// attack.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// For each state, the states that it can survive into and their chances.
    moves: Vec<Vec<(usize, f64)>>,
    /// In place of `moves` when a state is damage taken: all states then share one list, however
    /// many they are.
    damage: Vec<f64>,
    /// For each state, the chance of falling to the next attack.
    falls: Vec<f64>,
}

impl Chain {
    /// `outcomes(state)` lists where one attack leads, with its chance. `None` is the target's end.
    pub fn new<O>(states: usize, outcomes: impl Fn(usize) -> O) -> Self
    where
        O: IntoIterator<Item = (Option<usize>, f64)>,
    {
        let mut chain = Chain::default();
        for state in 0..states {
            let (mut moves, mut falls) = (Vec::new(), 0.0);
            for (next, chance) in outcomes(state)
                .into_iter()
                .filter(|outcome| outcome.1 > 0.0)
            {
                match next {
                    Some(next) => moves.push((next, chance)),
                    None => falls += chance,
                }
            }
            chain.moves.push(moves);
            chain.falls.push(falls);
        }
        chain
    }

    /// A target that falls at 0 HP, where one attack deals `n` damage with chance `damage[n]`.
    pub fn of_hit_points(hp: u32, damage: &[f64]) -> Self {
        let hp = hp.max(1) as usize;
        let (survivable, lethal) = damage.split_at(hp.min(damage.len()));
        let mut enough: f64 = lethal.iter().sum();
        let falls = (0..hp).map(|taken| {
            let falls = enough;
            enough += survivable.get(hp - 1 - taken).unwrap_or(&0.0);
            falls
        });
        Self {
            moves: Vec::new(),
            falls: falls.collect(),
            damage: survivable.to_vec(),
        }
    }

    /// The whole distribution. Refused if the target can outlast any attacks worth counting.
    pub fn solve(&self) -> Result<Distribution, Problem> {
        if self.falls.iter().all(|&chance| chance == 0.0) {
            refuse!("This attack can never put the target down.");
        }
        // Every attack visits every state, so the mean damage shows at once if there is no hope of
        // finishing.
        let states = self.falls.len() as f64;
        let dealt = (0_u32..)
            .zip(&self.damage)
            .map(|(n, chance)| f64::from(n) * chance)
            .sum::<f64>()
            + self.falls[0] * states;
        let is_hopeless = !self.damage.is_empty() && states * states / dealt > MOST_MOVES as f64;
        let (distribution, standing) = self.advance(if is_hopeless { 0 } else { MOST_ATTACKS });
        if standing > NEGLIGIBLE {
            refuse!(
                "This would take too many attacks to work out exactly. Try fewer hit points \
                 or a stronger attack."
            );
        }
        Ok(distribution)
    }

    /// The first `attacks` attacks only. The chances sum to less than 1 if the target can outlast
    /// them.
    pub fn solve_for(&self, attacks: usize) -> Distribution {
        self.advance(attacks).0
    }

    fn advance(&self, attacks: usize) -> (Distribution, f64) {
        let mut now = vec![0.0; self.falls.len().max(1)];
        let mut next = now.clone();
        now[0] = 1.0;
        let (mut pmf, mut standing, mut work) = (vec![0.0], 1.0, 0);
        while pmf.len() <= attacks && standing > NEGLIGIBLE && work < MOST_MOVES {
            let mut fallen = 0.0;
            for (state, (&here, falls)) in now.iter().zip(&self.falls).enumerate() {
                if here > 1e-30 {
                    fallen += here * falls;
                    let moves = self.moves.get(state).map_or(&[][..], Vec::as_slice);
                    moves
                        .iter()
                        .for_each(|&(state, chance)| next[state] += here * chance);
                    next[state..]
                        .iter_mut()
                        .zip(&self.damage)
                        .for_each(|(next, chance)| *next += here * chance);
                    work += (moves.len() + self.damage.len()) as u64;
                }
            }
            work += now.len() as u64;
            pmf.push(fallen);
            standing = next.iter().sum();
            std::mem::swap(&mut now, &mut next);
            next.fill(0.0);
        }
        (Distribution { pmf }, standing)
    }
}

/// A distribution over whole numbers, exact or sampled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// `pmf[n]` is the chance of exactly `n`.
    pub pmf: Vec<f64>,
}

impl Distribution {
    /// From a histogram: `counts[n]` trials came out at `n`.
    pub fn of_counts(counts: &[u64]) -> Self {
        let trials = counts.iter().sum::<u64>().max(1) as f64;
        Self {
            pmf: counts.iter().map(|&count| count as f64 / trials).collect(),
        }
    }

    /// Adds `times` trials that came out at `n` to a histogram.
    pub fn count(counts: &mut Vec<u64>, n: usize, times: u64) {
        counts.resize(counts.len().max(n + 1), 0);
        counts[n] += times;
    }

    pub fn add_counts(counts: &mut Vec<u64>, more: &[u64]) {
        more.iter()
            .enumerate()
            .for_each(|(n, &times)| Self::count(counts, n, times));
    }

    /// The attacks needed to land `hits` hits (at least 1), each with a `chance` above 0.
    /// It is what a chain would give, in time that grows only with the number of attacks.
    pub fn of_hits(hits: usize, chance: f64) -> Self {
        let growth = |attacks: usize| (1.0 - chance) * attacks as f64 / (attacks + 1 - hits) as f64;
        // Work outwards from the peak: the chance of no miss at all can be too small for a float.
        let peak = hits.max(((hits - 1) as f64 / chance) as usize + 1);
        let mut pmf = vec![0.0; peak + 1];
        pmf[peak] = 1.0;
        for attacks in (hits..peak).rev() {
            pmf[attacks] = pmf[attacks + 1] / growth(attacks);
            if pmf[attacks] < NEGLIGIBLE {
                break;
            }
        }
        while let Some(&last) = pmf.last().filter(|&&last| last > NEGLIGIBLE) {
            pmf.push(last * growth(pmf.len() - 1));
        }
        let total: f64 = pmf.iter().sum();
        pmf.iter_mut().for_each(|weight| *weight /= total);
        Self { pmf }
    }

    /// Attacks counted as turns of so many attacks (at least 1). A turn that is begun counts.
    pub fn in_turns_of(&self, attacks: usize) -> Self {
        let turns = self
            .pmf
            .get(1..)
            .unwrap_or_default()
            .chunks(attacks)
            .map(|turn| turn.iter().sum());
        Self {
            pmf: std::iter::once(self.chance_of(0)).chain(turns).collect(),
        }
    }

    pub fn chance_of(&self, n: usize) -> f64 {
        self.pmf.get(n).copied().unwrap_or(0.0)
    }

    pub fn mean(&self) -> f64 {
        self.pmf
            .iter()
            .enumerate()
            .map(|(n, chance)| n as f64 * chance)
            .sum()
    }

    pub fn median(&self) -> usize {
        self.quantile(0.5)
    }

    /// The least `n` with at least `share` of the chance at or below it.
    pub fn quantile(&self, share: f64) -> usize {
        let mut below = 0.0;
        let reached = self.pmf.iter().position(|chance| {
            below += chance;
            below >= share - 1e-12
        });
        reached.unwrap_or(self.pmf.len().saturating_sub(1))
    }
}

/// How a duel ends. What is left of 1 is the chance that neither falls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Race {
    pub first_wins: f64,
    pub second_wins: f64,
}

impl Race {
    /// Each distribution is the number of turns that its duellist needs. `first` acts first in
    /// every round.
    pub fn between(first: &Distribution, second: &Distribution) -> Self {
        let (mut race, mut first_done, mut second_done) = (Race::default(), 0.0, 0.0);
        for turn in 0..first.pmf.len().max(second.pmf.len()) {
            race.first_wins += first.chance_of(turn) * (1.0 - second_done);
            first_done += first.chance_of(turn);
            race.second_wins += second.chance_of(turn) * (1.0 - first_done);
            second_done += second.chance_of(turn);
        }
        race
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_hits_at_even_odds_are_a_negative_binomial() {
        let attacks = Chain::of_hit_points(2, &[0.5, 0.5]).solve().unwrap();
        assert_eq!(attacks.pmf[..5], [0.0, 0.0, 0.25, 0.25, 0.1875]);
        assert!((attacks.mean() - 4.0).abs() < 1e-9);
        assert_eq!(attacks.median(), 3);
    }

    #[test]
    fn the_first_to_flip_heads_wins_two_times_in_three() {
        let flips = Chain::of_hit_points(1, &[0.5, 0.5]).solve().unwrap();
        assert!((Race::between(&flips, &flips).first_wins - 2.0 / 3.0).abs() < 1e-12);
    }

    #[test]
    fn counting_hits_agrees_with_the_chain() {
        for (hits, chance) in [(1, 0.05), (3, 1.0), (7, 0.65), (300, 0.05)] {
            let chain = Chain::of_hit_points(hits, &[1.0 - chance, chance])
                .solve()
                .unwrap();
            let counted = Distribution::of_hits(hits as usize, chance);
            assert!(
                (0..chain.pmf.len())
                    .all(|n| (chain.chance_of(n) - counted.chance_of(n)).abs() < 1e-11),
                "{hits}"
            );
        }
    }

    #[test]
    fn a_harmless_attack_is_refused() {
        assert!(
            Chain::of_hit_points(5, &[1.0])
                .solve()
                .unwrap_err()
                .to_string()
                .contains("never")
        );
    }
}
