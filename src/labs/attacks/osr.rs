use std::fmt;

use serde::{Deserialize, Serialize};

use super::case::{MOST_HP, Rules};
use crate::{Problem, dice::Roller, model::within, refuse, stats::Chain};

/// An attack in an old-school game: a d20 against AC, one die of damage, and no crits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Osr {
    pub to_hit: i32,
    /// The damage die's sides.
    pub die: u32,
    pub ac: Armour,
    pub hp: Health,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Armour {
    Ascending(i32),
    Descending(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Points(u32),
    HitDice { count: u16, modifier: i16 },
}

impl Armour {
    pub fn ascending(self) -> i32 {
        match self {
            Armour::Ascending(ac) => ac,
            Armour::Descending(ac) => 19_i32.saturating_sub(ac),
        }
    }
}

impl Health {
    /// The damage that kills. Hit dice give 4.5 each, and half a hit point takes a whole point of
    /// damage.
    pub fn points(self) -> u32 {
        match self {
            Health::Points(hp) => hp,
            Health::HitDice { count, modifier } => (u32::from(count) * 9)
                .div_ceil(2)
                .saturating_add_signed(modifier.into()),
        }
    }
}

impl Default for Osr {
    fn default() -> Self {
        Self {
            to_hit: 0,
            die: 6,
            ac: Armour::Ascending(13),
            hp: Health::Points(9),
        }
    }
}

impl Rules for Osr {
    fn check(&self) -> Result<(), Problem> {
        let ac = self.ac.ascending();
        within("The attack bonus", self.to_hit, -100..=100)?;
        within("The damage die's sides", self.die, 1..=1_000)?;
        within("Ascending AC", ac, 0..=100)?;
        if ac > 20 + self.to_hit {
            refuse!(
                "This attack can never hit: a d20{:+} does not reach AC {ac}.",
                self.to_hit
            );
        }
        within("HP", self.hp.points(), 1..=MOST_HP)
    }

    fn chain(&self) -> Chain {
        let hit = f64::from((21 + self.to_hit - self.ac.ascending()).min(20)) / 20.0;
        let mut damage = vec![hit / f64::from(self.die); self.die as usize + 1];
        damage[0] = 1.0 - hit;
        Chain::of_hit_points(self.hp.points(), &damage)
    }

    fn attack(&self, taken: u32, roller: &mut Roller) -> Option<u32> {
        let dealt = if roller.die(20) + self.to_hit >= self.ac.ascending() {
            roller.die(self.die)
        } else {
            0
        };
        Some(taken + dealt as u32).filter(|&taken| taken < self.hp.points())
    }
}

impl fmt::Display for Osr {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{:+}, d{} against AC {}, {} HP",
            self.to_hit,
            self.die,
            self.ac.ascending(),
            self.hp.points()
        )
    }
}
