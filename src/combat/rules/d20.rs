//! The d20's rules, for the engine, the estimates, the exact odds and the table alike.

use serde::{Deserialize, Serialize};

use crate::plan::{StatBlock, Throw};

use std::ops::{Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    #[default]
    Neither,
    Advantage,
    Disadvantage,
}

impl Edge {
    /// Any number of reasons for each cancel out.
    #[inline]
    pub fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Edge::Advantage,
            (false, true) => Edge::Disadvantage,
            _ => Edge::Neither,
        }
    }

    #[inline]
    pub fn roll(self, mut d20: impl FnMut() -> i32) -> i32 {
        let first = d20();
        match self {
            Edge::Neither => first,
            Edge::Advantage => first.max(d20()),
            Edge::Disadvantage => first.min(d20()),
        }
    }

    /// The chance of a success, from that with one die.
    pub fn chance<T: Copy + From<u8> + Sub<Output = T> + Mul<Output = T>>(self, once: T) -> T {
        match self {
            Edge::Neither => once,
            Edge::Advantage => once * (T::from(2) - once),
            Edge::Disadvantage => once * once,
        }
    }
}

/// The hit rule: the lowest d20 that hits. A 1 always misses, and a critical hit always hits.
#[inline(always)]
pub fn lowest_hit(to_hit: i32, ac: i32, lowest_crit: i32) -> i32 {
    (ac - to_hit).clamp(2, lowest_crit)
}

/// How many of the d20's faces fail a save. A natural 1 or 20 is nothing special.
pub fn failing_faces(bonus: i32, dc: i32) -> i32 {
    (dc - 1 - bonus).clamp(0, 20)
}

/// The chance that a creature with nothing on it fails a save.
pub fn save_fail_chance<T>(target: &StatBlock, throw: &Throw) -> T
where
    T: Copy + From<u8> + Mul<Output = T> + std::ops::Div<Output = T>,
{
    let bonus = i32::from(target.stats.saves[throw.ability]) + i32::from(target.modifiers.saves);
    let once = T::from(failing_faces(bonus, throw.dc) as u8) / T::from(20);
    if target.modifiers.has_advantage_on(throw) {
        once * once
    } else {
        once
    }
}
