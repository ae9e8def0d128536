use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{FiveE, Health, Osr, Suldokar};
use crate::{
    Problem,
    dice::Roller,
    refuse,
    stats::{Chain, Distribution},
};

pub(super) const MOST_HP: i64 = 100_000;

/// One system's rules, written twice over: as exact odds, and as dice to roll.
pub(super) trait Rules: fmt::Display {
    fn check(&self) -> Result<(), Problem>;

    fn chain(&self) -> Chain;

    /// Rolls one attack on a target that has `taken` so much. The new total, or `None` if the target is down.
    fn attack(&self, taken: u32, roller: &mut Roller) -> Option<u32>;

    /// About how many dice an attack rolls.
    fn dice_rolled(&self) -> u32 {
        2
    }
}

/// An attacker and a target, in one of the three systems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    #[serde(rename = "5e")]
    FiveE(FiveE),
    Osr(Osr),
    Suldokar(Suldokar),
}

impl Case {
    pub(super) fn rules(&self) -> Result<&dyn Rules, Problem> {
        let rules = self.unchecked();
        rules.check().map(|()| rules)
    }

    fn unchecked(&self) -> &dyn Rules {
        match self {
            Case::FiveE(rules) => rules,
            Case::Osr(rules) => rules,
            Case::Suldokar(rules) => rules,
        }
    }

    /// The chance of needing each number of attacks.
    pub fn exact(&self) -> Result<Distribution, Problem> {
        self.rules()?.chain().solve()
    }

    /// The target's hit points, or its bulk.
    pub fn size(&self) -> u32 {
        match self {
            Case::FiveE(case) => case.hp,
            Case::Osr(case) => case.hp.points(),
            Case::Suldokar(case) => case.bulk,
        }
    }

    /// What [`Case::size`] is called.
    pub fn size_name(&self) -> &'static str {
        if matches!(self, Case::Suldokar(_)) { "Bulk" } else { "HP" }
    }

    pub(super) fn with_size(&self, size: u32) -> Case {
        match self.clone() {
            Case::FiveE(case) => Case::FiveE(FiveE { hp: size, ..case }),
            Case::Osr(case) => Case::Osr(Osr { hp: Health::Points(size), ..case }),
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
        self.unchecked().fmt(out)
    }
}

pub(super) fn within(name: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Result<(), Problem> {
    let value = value.into();
    if !range.contains(&value) {
        refuse!("{name} must be from {} to {}, not {value}.", range.start(), range.end());
    }
    Ok(())
}
