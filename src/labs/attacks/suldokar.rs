use std::fmt;

use serde::{Deserialize, Serialize};

use super::case::Rules;
use crate::{Problem, dice::Roller, model::within, stats::Chain};

/// The lowest d20 that is a special hit.
const SPECIAL_ON: u32 = 16;

/// An attack in Suldokar's Wake, where harm counts up from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Suldokar {
    /// The attacker's combat rating: a d20 at or under it hits.
    pub rating: u32,
    /// The damage die's sides.
    pub die: u32,
    pub special: Special,
    pub bulk: u32,
    pub armoured: bool,
    /// A player character or a boss, who makes end rolls.
    pub major: bool,
    /// The least harm at which an end roll can be called.
    pub threshold: u32,
    /// How often an end roll is called when it can be, in percent.
    pub chance: u32,
    /// The harm that ends any target, and the end-roll die's sides.
    pub harm_pool: u32,
    pub end_roll_modifier: i32,
    /// Each hit's harm is halved, rounded down.
    pub resistant: bool,
}

/// The better die of a special hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Special {
    /// Two more sides: the game's rule.
    #[default]
    StepUp,
    /// The same die plus 2: the slip behind the published tables, which understates a fight's
    /// length.
    PlusTwo,
}

impl Default for Suldokar {
    fn default() -> Self {
        Self {
            rating: 5,
            die: 6,
            special: Special::StepUp,
            bulk: 5,
            armoured: false,
            major: false,
            threshold: 10,
            chance: 100,
            harm_pool: 20,
            end_roll_modifier: 0,
            resistant: false,
        }
    }
}

impl Suldokar {
    /// Sides and bonus.
    fn special_die(&self) -> (u32, u32) {
        match self.special {
            Special::StepUp => (self.die + 2, 0),
            Special::PlusTwo => (self.die, 2),
        }
    }

    fn harm_from(&self, roll: u32) -> u32 {
        if self.resistant { roll / 2 } else { roll }
    }

    fn is_ended_by(&self, harm: u32) -> bool {
        harm >= self.harm_pool || (!self.major && harm > self.bulk)
    }

    fn risks_end_roll(&self, harm: u32) -> bool {
        harm > self.bulk && harm >= self.threshold
    }

    /// Where a hit that leaves this much harm leads.
    fn after_hit(&self, harm: u32) -> [(Option<usize>, f64); 3] {
        if self.is_ended_by(harm) {
            return [(None, 1.0), (None, 0.0), (None, 0.0)];
        }
        let called = if self.risks_end_roll(harm) {
            f64::from(self.chance) / 100.0
        } else {
            0.0
        };
        let faces_above = f64::from(self.harm_pool - harm) + f64::from(self.end_roll_modifier);
        let saved = (faces_above / f64::from(self.harm_pool)).clamp(0.0, 1.0);
        [
            (Some(harm as usize), 1.0 - called),
            (Some(0), called * saved),
            (None, called * (1.0 - saved)),
        ]
    }
}

impl Rules for Suldokar {
    fn check(&self) -> Result<(), Problem> {
        within("The combat rating", self.rating, 0..=20)?;
        within("The damage die's sides", self.die, 1..=100)?;
        within("Bulk", self.bulk, 0..=100)?;
        within("The end-roll threshold", self.threshold, 0..=100)?;
        within("The end-roll chance, in percent,", self.chance, 0..=100)?;
        within("The harm pool", self.harm_pool, 1..=100)?;
        within("The end-roll modifier", self.end_roll_modifier, -100..=100)
    }

    fn chain(&self) -> Chain {
        let (plain, special) = (self.rating.min(SPECIAL_ON - 1), 21 - SPECIAL_ON);
        let mut hits = Vec::new();
        for ((sides, bonus), d20_faces) in [((self.die, 0), plain), (self.special_die(), special)] {
            for face in 1..=sides {
                let ways = if self.armoured {
                    2 * (sides - face) + 1
                } else {
                    sides
                };
                hits.push((
                    self.harm_from(face + bonus),
                    f64::from(d20_faces * ways) / f64::from(20 * sides * sides),
                ));
            }
        }
        let miss = f64::from(20 - plain - special) / 20.0;
        Chain::new(self.harm_pool as usize, |harm| {
            let hit = move |&(more, chance): &(u32, f64)| {
                self.after_hit(harm as u32 + more)
                    .map(|(next, share)| (next, chance * share))
            };
            hits.iter().flat_map(hit).chain([(Some(harm), miss)])
        })
    }

    fn attack(&self, taken: u32, roller: &mut Roller) -> Option<u32> {
        let (sides, bonus) = match roller.die(20) as u32 {
            SPECIAL_ON.. => self.special_die(),
            d20 if d20 <= self.rating => (self.die, 0),
            _ => return Some(taken),
        };
        let roll = if self.armoured {
            roller.die(sides).min(roller.die(sides))
        } else {
            roller.die(sides)
        };
        let harm = taken + self.harm_from(roll as u32 + bonus);
        if self.is_ended_by(harm) {
            None
        } else if self.risks_end_roll(harm) && roller.below(100) < self.chance {
            (roller.die(self.harm_pool) + self.end_roll_modifier > harm as i32).then_some(0)
        } else {
            Some(harm)
        }
    }
}

impl fmt::Display for Suldokar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let armour = if self.armoured {
            "armoured"
        } else {
            "unarmoured"
        };
        write!(
            out,
            "Rating {}, d{} against bulk {}, {armour}",
            self.rating, self.die, self.bulk
        )?;
        if self.resistant {
            out.write_str(", resistant")?;
        }
        if self.harm_pool != 20 {
            write!(out, ", harm pool {}", self.harm_pool)?;
        }
        if self.major {
            write!(
                out,
                ", major ({:+} to end rolls, {}% from harm {})",
                self.end_roll_modifier, self.chance, self.threshold
            )?;
        }
        Ok(())
    }
}
