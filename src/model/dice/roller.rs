use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::Problem;

/// One stream of dice. The generator is named and draws are 32 bits wide, so native and wasm agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roller(Xoshiro128PlusPlus);

impl Roller {
    /// The dice of trial number `trial`. They depend on nothing else, so any worker can run any
    /// trial.
    pub fn new(seed: u64, trial: u64) -> Self {
        Self::stream(Self::key(seed, trial), 0)
    }

    /// What the streams of one trial have in common.
    pub fn key(seed: u64, trial: u64) -> u64 {
        scramble(scramble(seed).wrapping_add(trial))
    }

    /// One of a trial's independent streams.
    #[inline]
    pub fn stream(key: u64, stream: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(
            key ^ u64::from(stream).wrapping_mul(0xd134_2543_de82_ef95),
        ))
    }

    /// A number from 0 up to, not including, `n`. The bias is under n in 2^32.
    #[inline(always)]
    pub fn below(&mut self, n: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(n)) >> 32) as u32
    }

    #[inline(always)]
    pub fn die(&mut self, sides: u32) -> i32 {
        self.below(sides) as i32 + 1
    }

    /// A number from 0 up to, not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// SplitMix64's finaliser: neighbouring seeds and trials get unrelated keys.
fn scramble(x: u64) -> u64 {
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// A fresh seed, short enough to type and to survive JavaScript's numbers.
pub fn new_seed() -> Result<u64, Problem> {
    getrandom::u32()
        .map(u64::from)
        .map_err(|error| Problem::new(format!("No random seed is to be had: {error}.")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_roll_of_neighbouring_trials_and_streams_is_fair() {
        let mut pairs = [0.0_f64; 400];
        for trial in 0..200_000 {
            let key = Roller::key(1, trial);
            pairs[(Roller::stream(key, 0).below(20) * 20 + Roller::stream(key, 1).below(20))
                as usize] += 1.0;
        }
        let chi_squared: f64 = pairs
            .iter()
            .map(|seen| (seen - 500.0).powi(2) / 500.0)
            .sum();
        // With 399 degrees of freedom the mean is 399 and the standard deviation 28.
        assert!((300.0..500.0).contains(&chi_squared), "{chi_squared}");
    }
}
