use std::fmt;

use serde::{Deserialize, Serialize};

use super::case::{MOST_HP, Rules, within};
use crate::{
    Problem,
    dice::{Dice, Roller},
    refuse,
    stats::Chain,
};

/// Exact odds cost the square of this.
const MOST_FACES: u32 = 5_000;

/// A 5E attack and its target, as plain numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FiveE {
    pub to_hit: i32,
    pub damage: Dice,
    pub edge: Edge,
    /// The lowest d20 that is a critical hit.
    pub crits_on: i32,
    pub ac: i32,
    pub hp: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    #[default]
    Normal,
    Advantage,
    Disadvantage,
}

impl Default for FiveE {
    /// A longsword against a goblin.
    fn default() -> Self {
        Self { to_hit: 5, damage: Dice::new(1, 8, 3), edge: Edge::Normal, crits_on: 20, ac: 15, hp: 7 }
    }
}

impl FiveE {
    /// The lowest d20 that hits. A natural 1 never does, and a critical hit always does.
    fn hits_on(&self) -> i32 {
        (self.ac - self.to_hit).clamp(2, self.crits_on)
    }

    fn chance_of_at_least(&self, face: i32) -> f64 {
        let once = f64::from(21 - face) / 20.0;
        match self.edge {
            Edge::Normal => once,
            Edge::Advantage => once * (2.0 - once),
            Edge::Disadvantage => once * once,
        }
    }
}

impl Rules for FiveE {
    fn check(&self) -> Result<(), Problem> {
        within("The attack bonus", self.to_hit, -100..=100)?;
        within("The lowest critical roll", self.crits_on, 2..=20)?;
        within("AC", self.ac, 0..=100)?;
        let faces =
            self.damage.terms().iter().map(|&(count, sides)| u32::from(count.unsigned_abs()) * u32::from(sides));
        if faces.sum::<u32>() > MOST_FACES {
            refuse!("{} is too much to work out exactly: the dice can have 5,000 sides between them.", self.damage);
        }
        within("HP", self.hp, 1..=MOST_HP)
    }

    fn chain(&self) -> Chain {
        let (hit, crit) = (self.chance_of_at_least(self.hits_on()), self.chance_of_at_least(self.crits_on));
        let mut damage = vec![1.0 - hit];
        for (dice, chance) in [(&self.damage, hit - crit), (&self.damage.doubled(), crit)] {
            let (lowest, odds) = dice.odds();
            for (total, odds) in (lowest..).zip(odds) {
                let dealt = total.clamp(0, self.hp as i32) as usize;
                damage.resize(damage.len().max(dealt + 1), 0.0);
                damage[dealt] += chance * odds;
            }
        }
        Chain::of_hit_points(self.hp, &damage)
    }

    fn attack(&self, taken: u32, roller: &mut Roller) -> Option<u32> {
        let d20 = match self.edge {
            Edge::Normal => roller.die(20),
            Edge::Advantage => roller.die(20).max(roller.die(20)),
            Edge::Disadvantage => roller.die(20).min(roller.die(20)),
        };
        let dealt = match d20 {
            _ if d20 >= self.crits_on => self.damage.roll(roller) + self.damage.roll(roller) - self.damage.bonus(),
            2.. if d20 + self.to_hit >= self.ac => self.damage.roll(roller),
            _ => 0,
        };
        Some(taken + dealt.max(0) as u32).filter(|&taken| taken < self.hp)
    }

    fn dice_rolled(&self) -> u32 {
        1 + self.damage.terms().iter().map(|term| u32::from(term.0.unsigned_abs())).sum::<u32>()
    }
}

impl fmt::Display for FiveE {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:+}, {} against AC {}, {} HP", self.to_hit, self.damage, self.ac, self.hp)?;
        match self.edge {
            Edge::Normal => {}
            Edge::Advantage => out.write_str(", with advantage")?,
            Edge::Disadvantage => out.write_str(", with disadvantage")?,
        }
        if self.crits_on < 20 { write!(out, ", critical on {}", self.crits_on) } else { Ok(()) }
    }
}
