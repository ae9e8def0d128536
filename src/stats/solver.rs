//! The exact solver: how many attacks until the target falls, and who falls first.

use serde::{Deserialize, Serialize};

use crate::{Problem, refuse};

/// The chance still standing at which a distribution counts as complete.
const NEGLIGIBLE: f64 = 1e-13;
const MOST_ATTACKS: usize = 100_000;
/// About a second of arithmetic.
const MOST_MOVES: u64 = 1_000_000_000;

/// An absorbing Markov chain. A state is a target's condition, the first being fresh; a step is one attack.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// For each state, the states that it can survive into and their chances.
    moves: Vec<Vec<(usize, f64)>>,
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
            for (next, chance) in outcomes(state).into_iter().filter(|outcome| outcome.1 > 0.0) {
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
        Self::new(hp, |taken| {
            damage.iter().enumerate().map(move |(dealt, &chance)| (Some(taken + dealt).filter(|&sum| sum < hp), chance))
        })
    }

    /// The whole distribution. Refused if the target can outlast any attacks worth counting.
    pub fn solve(&self) -> Result<Distribution, Problem> {
        if self.falls.iter().all(|&chance| chance == 0.0) {
            refuse!("This attack can never put the target down.");
        }
        let (distribution, standing) = self.advance(MOST_ATTACKS);
        if standing > NEGLIGIBLE {
            refuse!("This would take too many attacks to work out exactly. Try fewer hit points or a stronger attack.");
        }
        Ok(distribution)
    }

    /// The first `attacks` attacks only. The chances sum to less than 1 if the target can outlast them.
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
            for ((&here, moves), falls) in now.iter().zip(&self.moves).zip(&self.falls) {
                if here > 1e-30 {
                    fallen += here * falls;
                    moves.iter().for_each(|&(state, chance)| next[state] += here * chance);
                    work += moves.len() as u64;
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
        Self { pmf: counts.iter().map(|&count| count as f64 / trials).collect() }
    }

    pub fn chance_of(&self, n: usize) -> f64 {
        self.pmf.get(n).copied().unwrap_or(0.0)
    }

    pub fn mean(&self) -> f64 {
        self.pmf.iter().enumerate().map(|(n, chance)| n as f64 * chance).sum()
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
    /// Each distribution is the number of turns that its duellist needs. `first` acts first in every round.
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
    fn a_harmless_attack_is_refused() {
        assert!(Chain::of_hit_points(5, &[1.0]).solve().unwrap_err().to_string().contains("never"));
    }
}
