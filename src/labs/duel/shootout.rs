//! A duel with dice: the simulated twin of the exact odds.

use std::{cmp::Ordering, fmt, ops::Range};

use serde::{Deserialize, Serialize};

use super::{Build, Rules, rules::with_luck};
use crate::dice::Roller;

/// A roll of 3d6 against a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    pub roll: i32,
    /// The highest roll that passes.
    pub target: i32,
}

impl Test {
    fn against(target: i32, dice: &mut Roller) -> Self {
        Self {
            roll: dice.die(6) + dice.die(6) + dice.die(6),
            target,
        }
    }

    pub fn passed(self) -> bool {
        self.roll <= self.target
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub round: u16,
    /// Whether the first duellist fired it.
    pub by_first: bool,
    pub attack: Test,
    pub dodge: Option<Test>,
    pub damage: i32,
    /// The defender's, after the shot.
    pub hp: i32,
    pub reeling: bool,
    pub health: Option<Test>,
}

/// How the duel ended for the first duellist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Win,
    Loss,
    Draw,
}

pub(super) fn fight(
    rules: &Rules,
    builds: [Build; 2],
    dice: &mut Roller,
    mut watch: impl FnMut(Shot),
) -> Fate {
    let first_leads = match builds[0].quickness().cmp(&builds[1].quickness()) {
        Ordering::Equal => dice.chance(0.5),
        order => order.is_gt(),
    };
    let mut hit_points = builds.map(|build| build.st);
    for round in 1..=rules.round_limit {
        for by_first in [first_leads, !first_leads] {
            let (attacker, defender) = (
                builds[usize::from(!by_first)],
                builds[usize::from(by_first)],
            );
            let hp = &mut hit_points[usize::from(by_first)];
            let attack = Test::against(with_luck(rules.aim(attacker)), dice);
            let dodge = attack
                .passed()
                .then(|| Test::against(with_luck(rules.dodge(defender, *hp)), dice));
            let hit = dodge.is_some_and(|dodge| !dodge.passed());
            let damage = if hit {
                (0..rules.damage_dice).map(|_| dice.die(6)).sum()
            } else {
                0
            };
            *hp -= damage;
            let health = rules
                .health(defender, *hp)
                .map(|target| Test::against(target, dice));
            let reeling = rules.is_reeling(defender, *hp);
            watch(Shot {
                round,
                by_first,
                attack,
                dodge,
                damage,
                hp: *hp,
                reeling,
                health,
            });
            if health.is_some_and(|health| !health.passed()) {
                return if by_first { Fate::Win } else { Fate::Loss };
            }
        }
    }
    Fate::Draw
}

/// How many of these duels the first duellist wins, loses and draws.
pub(super) fn tally(rules: &Rules, builds: [Build; 2], seed: u64, duels: Range<u64>) -> [u64; 3] {
    let mut fates = [0; 3];
    duels.for_each(|duel| {
        fates[fight(rules, builds, &mut Roller::new(seed, duel), |_| ()) as usize] += 1
    });
    fates
}

impl fmt::Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({} against {})", self.roll, self.target)
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (attacker, defender) = if self.by_first {
            ("First", "Second")
        } else {
            ("Second", "First")
        };
        let Shot {
            attack, damage, hp, ..
        } = self;
        match self.dodge {
            None => write!(out, "{attacker} misses {attack}.")?,
            Some(dodge) if dodge.passed() => write!(
                out,
                "{attacker} aims true {attack}. {defender} dodges {dodge}."
            )?,
            Some(dodge) => {
                let state = if self.reeling { "reels at" } else { "has" };
                write!(
                    out,
                    "{attacker} hits {attack}. {defender} fails to dodge {dodge}, "
                )?;
                write!(out, "takes {damage} and {state} {hp} HP.")?;
            }
        }
        match self.health {
            Some(health) if health.passed() => write!(out, " {defender} stays up {health}."),
            Some(health) => write!(out, " {defender} is disabled {health}."),
            None => Ok(()),
        }
    }
}
