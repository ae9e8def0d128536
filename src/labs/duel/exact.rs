//! Exact odds. A duellist's wounds do not spoil their aim, so a duel is a race between two
//! independent chains.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Build, Rated, Rules, rules::with_luck};
use crate::{
    dice::Dice,
    stats::{Chain, Distribution, Race},
};

/// How a duel ends for the first duellist. What is left of 1 is a draw at the round limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub win: f64,
    pub loss: f64,
}

/// Works out duels under one set of checked rules, and remembers what many builds have in common.
pub(super) struct Oddsmaker {
    rules: Rules,
    /// The chance that 3d6 is at or under each number up to 18.
    at_or_under: Vec<f64>,
    damage: (i32, Vec<f64>),
    /// By the attacker's aim and the defender's ST, HT and dodge.
    known: BTreeMap<[i32; 4], Distribution>,
}

impl Oddsmaker {
    pub fn new(rules: Rules) -> Self {
        let three_dice = Dice::new(3, 6, 0).odds().1;
        let at_or_under = (0..=18_usize)
            .map(|target| three_dice.iter().take(target.saturating_sub(2)).sum())
            .collect();
        Self {
            rules,
            at_or_under,
            damage: Dice::new(rules.damage_dice, 6, 0).odds(),
            known: BTreeMap::new(),
        }
    }

    pub fn odds(&mut self, first: Build, second: Build) -> Odds {
        let (ours, theirs) = (
            self.shots_needed(first, second),
            self.shots_needed(second, first),
        );
        let (leading, trailing) = (Race::between(&ours, &theirs), Race::between(&theirs, &ours));
        let leads = match first.quickness().cmp(&second.quickness()) {
            Ordering::Greater => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Less => 0.0,
        };
        Odds {
            win: leads * leading.first_wins + (1.0 - leads) * trailing.second_wins,
            loss: leads * leading.second_wins + (1.0 - leads) * trailing.first_wins,
        }
    }

    pub fn rate(&mut self, build: Build, opponent: Build) -> Rated {
        Rated {
            build,
            win_rate: self.odds(build, opponent).win,
        }
    }

    fn passes(&self, target: i32) -> f64 {
        if target >= 18 {
            1.0
        } else {
            self.at_or_under[target.max(0) as usize]
        }
    }

    fn shots_needed(&mut self, attacker: Build, defender: Build) -> Distribution {
        let aim = with_luck(self.rules.aim(attacker));
        let key = [aim, defender.st, defender.ht, defender.dodge()];
        if !self.known.contains_key(&key) {
            self.known.insert(
                key,
                self.chain(aim, defender)
                    .solve_for(self.rules.round_limit.into()),
            );
        }
        self.known[&key].clone()
    }

    /// A state is the damage taken so far.
    fn chain(&self, aim: i32, defender: Build) -> Chain {
        let rules = &self.rules;
        let stays_up = |taken| {
            rules
                .health(defender, defender.st - taken)
                .map_or(1.0, |target| self.passes(target))
        };
        // Past this much damage, more changes nothing.
        let deepest = defender.st
            + if rules.wounds_weaken_health {
                defender.st * defender.ht
            } else {
                1
            };
        let mut stays: Vec<f64> = Vec::new();
        while stays.last() != Some(&0.0)
            && stays.len() as i32 <= deepest.min(6 * rules.effort() as i32)
        {
            stays.push(stays_up(stays.len() as i32));
        }
        let (least, damage) = &self.damage;
        Chain::new(stays.len(), |taken| {
            let dodge = with_luck(rules.dodge(defender, defender.st - taken as i32));
            let hit = self.passes(aim) * (1.0 - self.passes(dodge));
            let wounds = damage
                .iter()
                .zip(taken + *least as usize..)
                .map(|(chance, total)| (total, hit * chance));
            let mut outcomes = Vec::with_capacity(damage.len() + 2);
            let mut falls = 0.0;
            for (total, chance) in wounds.chain([(taken, 1.0 - hit)]) {
                let state = total.min(stays.len() - 1);
                outcomes.push((Some(state), chance * stays[state]));
                falls += chance * (1.0 - stays[state]);
            }
            outcomes.push((None, falls));
            outcomes
        })
    }
}

/// Whether every build within `points` can be rated in a few seconds: up to 500 points under either
/// preset.
pub(super) fn can_rate_all(points: i32, rules: &Rules) -> bool {
    // ST + 2 DX + HT may reach this. Counting pairs of ST and HT for each DX spares listing the
    // builds.
    let total = i64::from(points).div_euclid(10).min(360) + 40;
    let builds: i64 = (1..=total / 2)
        .map(|dx| (total - 2 * dx) * (total - 2 * dx - 1) / 2)
        .sum();
    builds * i64::from(rules.effort()) <= 1_300_000
}
