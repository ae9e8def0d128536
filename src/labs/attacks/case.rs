use std::{
    fmt,
    ops::{Range, RangeInclusive},
};

use serde::{Deserialize, Serialize};

use super::{FiveE, Health, Matchup, Osr, Suldokar};
use crate::{
    Problem,
    dice::Roller,
    stats::{Chain, Distribution},
};

pub(super) const MOST_HP: u32 = 100_000;
/// A batch stops short after rolling this many, so a very long case gets fewer trials and never
/// hangs.
pub(super) const DICE_A_BATCH: u32 = 10_000_000;

/// The rules of a game other than 5E, written twice over: as exact odds, and as dice to roll.
pub(super) trait Rules {
    fn check(&self) -> Result<(), Problem>;

    fn chain(&self) -> Chain;

    /// Rolls one attack on a target that has `taken` so much. The new total, or `None` if the
    /// target is down.
    fn attack(&self, taken: u32, roller: &mut Roller) -> Option<u32>;

    fn exact(&self) -> Result<Distribution, Problem> {
        self.check()?;
        self.chain().solve()
    }

    fn simulate(&self, seed: u64, trials: Range<u64>) -> Result<Vec<u64>, Problem> {
        self.check()?;
        let (mut counts, mut attacks_left) = (Vec::new(), DICE_A_BATCH as usize / 2);
        for trial in trials {
            let (mut roller, mut taken) = (Roller::new(seed, trial), 0);
            let falls = |_: &usize| {
                self.attack(taken, &mut roller)
                    .map(|now| taken = now)
                    .is_none()
            };
            let Some(attacks) = (1..=attacks_left).find(falls) else {
                break;
            };
            attacks_left -= attacks;
            Distribution::count(&mut counts, attacks, 1);
        }
        Ok(counts)
    }
}

/// An attacker and a target, in one of the three systems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    #[serde(rename = "5e")]
    FiveE(FiveE),
    /// 5E again, between two creatures.
    Creatures(Box<Matchup>),
    Osr(Osr),
    Suldokar(Suldokar),
}

impl Case {
    pub(super) fn check(&self) -> Result<(), Problem> {
        match self {
            Case::FiveE(case) => case.matchup().map(drop),
            Case::Creatures(case) => case.exchange().map(drop),
            Case::Osr(case) => case.check(),
            Case::Suldokar(case) => case.check(),
        }
    }

    /// As it is displayed, but an attack is named with the on-hit features that count, such as
    /// Sneak Attack.
    pub(super) fn in_full(&self) -> Result<String, Problem> {
        let Case::Creatures(case) = self else {
            return Ok(self.to_string());
        };
        Ok(Matchup {
            attack: Some(case.exchange()?.name),
            ..(**case).clone()
        }
        .to_string())
    }

    /// The chance of needing each number of attacks.
    pub fn exact(&self) -> Result<Distribution, Problem> {
        match self {
            Case::FiveE(case) => case.matchup()?.exchange()?.exact(),
            Case::Creatures(case) => case.exchange()?.exact(),
            Case::Osr(case) => case.exact(),
            Case::Suldokar(case) => case.exact(),
        }
    }

    /// `counts[n]` of these trials took `n` attacks. Very long cases get fewer trials.
    pub(super) fn simulate(&self, seed: u64, trials: Range<u64>) -> Result<Vec<u64>, Problem> {
        match self {
            Case::FiveE(case) => case.matchup()?.simulate(seed, trials),
            Case::Creatures(case) => case.simulate(seed, trials),
            Case::Osr(case) => case.simulate(seed, trials),
            Case::Suldokar(case) => case.simulate(seed, trials),
        }
    }

    /// The target's hit points, or its bulk.
    pub fn size(&self) -> u32 {
        match self {
            Case::FiveE(case) => case.hp,
            Case::Creatures(case) => case.target.stats.hp,
            Case::Osr(case) => case.hp.points(),
            Case::Suldokar(case) => case.bulk,
        }
    }

    /// What [`Case::size`] is called.
    pub fn size_name(&self) -> &'static str {
        if matches!(self, Case::Suldokar(_)) {
            "Bulk"
        } else {
            "HP"
        }
    }

    pub(super) fn with_size(&self, size: u32) -> Case {
        match self.clone() {
            Case::FiveE(case) => Case::FiveE(FiveE { hp: size, ..case }),
            Case::Creatures(mut case) => {
                case.target.stats.hp = size;
                Case::Creatures(case)
            }
            Case::Osr(case) => Case::Osr(Osr {
                hp: Health::Points(size),
                ..case
            }),
            Case::Suldokar(case) => Case::Suldokar(Suldokar { bulk: size, ..case }),
        }
    }

    /// Every bulk, or hit points up to `most_hp`.
    pub(super) fn sizes(&self, most_hp: u32) -> RangeInclusive<u32> {
        match self {
            Case::Suldokar(case) => 0..=case.harm_pool.saturating_sub(1),
            _ => 1..=most_hp,
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Case::FiveE(case) => case.fmt(out),
            Case::Creatures(case) => case.fmt(out),
            Case::Osr(case) => case.fmt(out),
            Case::Suldokar(case) => case.fmt(out),
        }
    }
}
