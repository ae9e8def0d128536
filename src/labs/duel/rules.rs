use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::build::{Build, rounded};
use crate::{Problem, model::within, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// Whether a duellist reels at exactly a third of ST, as well as below it.
    pub reels_at_a_third: bool,
    /// Whether the Health roll is harder by 1 for each ST's worth of HP below 0.
    pub wounds_weaken_health: bool,
    pub round_limit: u16,
    /// How many d6 a hit deals.
    pub damage_dice: u16,
    pub pistol_skill: i32,
}

impl Rules {
    /// The study's text.
    pub const DESCRIBED: Rules = Rules {
        reels_at_a_third: true,
        wounds_weaken_health: false,
        round_limit: 10,
        damage_dice: 2,
        pistol_skill: 2,
    };
    /// The program behind the study's figures.
    pub const PUBLISHED: Rules = Rules {
        reels_at_a_third: false,
        wounds_weaken_health: true,
        round_limit: 11,
        ..Rules::DESCRIBED
    };

    pub(super) fn check(&self) -> Result<(), Problem> {
        within("The round limit", self.round_limit, 1..=100)?;
        within("The number of damage dice", self.damage_dice, 1..=10)?;
        within("Pistol skill", self.pistol_skill, -20..=20)
    }

    pub(super) fn aim(&self, attacker: Build) -> i32 {
        attacker.dx + self.pistol_skill
    }

    pub(super) fn is_reeling(&self, defender: Build, hp: i32) -> bool {
        3 * hp < defender.st + i32::from(self.reels_at_a_third)
    }

    pub(super) fn dodge(&self, defender: Build, hp: i32) -> i32 {
        if self.is_reeling(defender, hp) {
            rounded(defender.dodge(), 2)
        } else {
            defender.dodge()
        }
    }

    /// What the defender must roll to stay up after a shot, if anything.
    pub(super) fn health(&self, defender: Build, hp: i32) -> Option<i32> {
        (hp < 0).then(|| {
            defender.ht
                - if self.wounds_weaken_health {
                    rounded(-hp, defender.st)
                } else {
                    0
                }
        })
    }

    /// Grows with the arithmetic in one exact duel.
    pub(super) fn effort(&self) -> u32 {
        u32::from(self.round_limit) * u32::from(self.damage_dice)
    }
}

/// What an attack or a dodge must really roll: 3 and 4 always pass, 17 and 18 always fail.
pub(super) fn with_luck(target: i32) -> i32 {
    target.clamp(4, 16)
}

impl Default for Rules {
    fn default() -> Self {
        Self::DESCRIBED
    }
}

impl FromStr for Rules {
    type Err = Problem;

    fn from_str(preset: &str) -> Result<Self, Problem> {
        match preset {
            "described" => Ok(Self::DESCRIBED),
            "published" => Ok(Self::PUBLISHED),
            _ => refuse!("The rules are \"published\" or \"described\", not \"{preset}\"."),
        }
    }
}
