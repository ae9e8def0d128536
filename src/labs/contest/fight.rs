use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Entity;
use crate::{
    Problem,
    dice::Roller,
    refuse,
    stats::{Distribution, Race},
};

const MOST_ATTACKS_A_FIGHT: f64 = 1e5;
const MOST_ATTACKS_A_MATCH: f64 = 5e8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// Fights in a match.
    pub fights: u32,
    /// Score the exact chance of winning one fight, with no sampling.
    pub exact: bool,
    /// A natural 1 misses and a natural 20 hits, for no extra damage.
    pub crits: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            fights: 100,
            exact: false,
            crits: true,
        }
    }
}

/// The exact chances of one fight. What is left of 1 is a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub win: f64,
    pub loss: f64,
}

/// One entity's part in a fight with another. Damage never varies, so only hits need counting.
struct Side {
    init: f64,
    attacks: u32,
    /// The faces of a d20 that hit.
    faces: u32,
    hits_needed: u32,
    /// The mean; infinite if it cannot win.
    turns_needed: f64,
}

impl Side {
    fn new(own: &Entity, foe: &Entity, crits: bool) -> Self {
        // The allowance keeps 0.3 / 0.1 at three hits.
        let (faces, hits) = (
            21.0 - (foe.ac - own.hit_mod - 1e-9).ceil(),
            (foe.hp / own.dam_avg - 1e-9).ceil(),
        );
        let faces = if crits {
            faces.clamp(1.0, 19.0)
        } else {
            faces.clamp(0.0, 20.0)
        };
        let turns_needed = (hits * 20.0 / faces / f64::from(own.att_num)).abs();
        Self {
            init: own.init,
            attacks: own.att_num,
            faces: faces as u32,
            hits_needed: hits as u32,
            turns_needed,
        }
    }

    fn turns(&self) -> Distribution {
        let attacks =
            Distribution::of_hits(self.hits_needed as usize, f64::from(self.faces) / 20.0);
        attacks.in_turns_of(self.attacks as usize)
    }

    fn starts(&self, own_roll: i32, foe: &Side, foe_roll: i32) -> Ordering {
        let lead = f64::from(own_roll - foe_roll) + self.init - foe.init;
        if lead.abs() < 1e-9 {
            Ordering::Equal
        } else {
            lead.total_cmp(&0.0)
        }
    }

    /// Whether this side wins when it acts first.
    fn beats(&self, second: &Side, roller: &mut Roller) -> bool {
        let mut turn = |side: &Side| {
            (0..side.attacks)
                .filter(|_| roller.below(20) < side.faces)
                .count() as u32
        };
        let (mut landed, mut suffered) = (0, 0);
        loop {
            landed += turn(self);
            if landed >= self.hits_needed {
                return true;
            }
            suffered += turn(second);
            if suffered >= second.hits_needed {
                return false;
            }
        }
    }
}

enum Pairing {
    /// One of the two, or both, cannot hurt the other.
    Foregone(Odds),
    Open(Side, Side),
}

fn pair(one: &Entity, other: &Entity, crits: bool, fights: u32) -> Result<Pairing, Problem> {
    let (a, b) = (Side::new(one, other, crits), Side::new(other, one, crits));
    let [win, loss] = [&a, &b].map(|side| f64::from(side.turns_needed.is_finite()));
    if win + loss < 2.0 {
        return Ok(Pairing::Foregone(Odds { win, loss }));
    }
    let attacks = a.turns_needed.min(b.turns_needed).ceil() * f64::from(a.attacks + b.attacks);
    if attacks > MOST_ATTACKS_A_FIGHT {
        refuse!(
            "A fight between {} and {} would take over 100,000 attacks.",
            one.name,
            other.name
        );
    }
    if attacks * f64::from(fights) > MOST_ATTACKS_A_MATCH {
        refuse!(
            "{} and {} fight for too long to do so {fights} times. Try exact mode.",
            one.name,
            other.name
        );
    }
    Ok(Pairing::Open(a, b))
}

fn race(a: &Side, b: &Side) -> Odds {
    if a.turns_needed > b.turns_needed {
        let Odds { win, loss } = race(b, a);
        return Odds {
            win: loss,
            loss: win,
        };
    }
    let quick = a.turns();
    if (b.hits_needed / b.attacks) as usize >= quick.pmf.len() {
        // The slower could not finish in time even if it never missed.
        return Odds {
            win: 1.0,
            loss: 0.0,
        };
    }
    let slow = b.turns();
    let halves = (-19..=19_i32).map(|lead| (20 - lead.abs()) * (a.starts(lead, b, 0) as i32 + 1));
    let starts = f64::from(halves.sum::<i32>()) / 800.0;
    let win = starts * Race::between(&quick, &slow).first_wins
        + (1.0 - starts) * Race::between(&slow, &quick).second_wins;
    Odds {
        win: win.clamp(0.0, 1.0),
        loss: (1.0 - win).clamp(0.0, 1.0),
    }
}

/// The chances that `one` wins and loses a fight with `other`.
pub fn exact_odds(one: &Entity, other: &Entity, crits: bool) -> Result<Odds, Problem> {
    one.check().and(other.check())?;
    Rules {
        exact: true,
        crits,
        fights: 1,
    }
    .odds(one, other, &mut Roller::new(0, 0))
}

impl Rules {
    /// Exact chances, or the shares of a match's fights. Both entities must have been checked.
    pub fn odds(&self, one: &Entity, other: &Entity, roller: &mut Roller) -> Result<Odds, Problem> {
        let (a, b) = match pair(
            one,
            other,
            self.crits,
            if self.exact { 1 } else { self.fights },
        )? {
            Pairing::Foregone(odds) => return Ok(odds),
            Pairing::Open(a, b) if self.exact => return Ok(race(&a, &b)),
            Pairing::Open(a, b) => (a, b),
        };
        let wins_one = |_: &u32| {
            let starts = match a.starts(roller.die(20), &b, roller.die(20)) {
                Ordering::Equal => roller.below(2) == 0,
                order => order.is_gt(),
            };
            if starts {
                a.beats(&b, roller)
            } else {
                !b.beats(&a, roller)
            }
        };
        let (wins, fights) = (
            (0..self.fights).filter(wins_one).count() as f64,
            f64::from(self.fights),
        );
        Ok(Odds {
            win: wins / fights,
            loss: (fights - wins) / fights,
        })
    }

    /// What `one` takes from a match, from 0 to 1. The other takes the rest.
    pub(super) fn score(
        &self,
        one: &Entity,
        other: &Entity,
        roller: &mut Roller,
    ) -> Result<f64, Problem> {
        let Odds { win, loss } = self.odds(one, other, roller)?;
        let lead = if self.exact {
            win - loss
        } else {
            f64::from(win.total_cmp(&loss) as i8)
        };
        Ok((1.0 + lead) / 2.0)
    }
}
