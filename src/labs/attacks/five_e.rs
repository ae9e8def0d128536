use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Matchup, case::MOST_HP};
use crate::{
    Problem,
    combat::Edge,
    dice::Dice,
    model::within,
    model::{Attack, Creature, DamageType, Effect, Feature, Modifier, Takes},
};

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
    /// The target takes half of the damage.
    pub resistant: bool,
}

impl Default for FiveE {
    /// A longsword against a goblin.
    fn default() -> Self {
        Self {
            to_hit: 5,
            damage: Dice::new(1, 8, 3),
            edge: Edge::Neither,
            crits_on: 20,
            ac: 15,
            hp: 7,
            resistant: false,
        }
    }
}

impl FiveE {
    /// Two creatures with these numbers, for the engine.
    pub(super) fn matchup(&self) -> Result<Matchup, Problem> {
        within("The attack bonus", self.to_hit, -100..=100)?;
        within("The lowest critical roll", self.crits_on, 2..=20)?;
        within("AC", self.ac, 0..=100)?;
        within("HP", self.hp, 1..=MOST_HP)?;
        let hit = vec![Effect::damage(self.damage.clone(), DamageType::Slashing)];
        let attack = Attack {
            to_hit: self.to_hit as i8,
            hit,
            ..Attack::default()
        };
        let features = vec![
            Feature {
                takes: Takes::Action,
                effects: vec![Effect::Attack(attack)],
                ..Feature::named("Attack")
            },
            Feature {
                modifiers: vec![Modifier::CritsFrom(self.crits_on as u8)],
                ..Feature::default()
            },
        ];
        let attacker = Creature {
            name: "The attacker".into(),
            features,
            ..Creature::default()
        };
        let mut target = Creature {
            name: "The target".into(),
            ..Creature::default()
        };
        (target.stats.ac, target.stats.hp) = (self.ac as u8, self.hp);
        target
            .stats
            .defences
            .resists
            .extend(self.resistant.then_some(DamageType::Slashing));
        Ok(Matchup {
            attacker,
            attack: None,
            target,
            edge: self.edge,
        })
    }
}

pub(super) fn edge_in_words(edge: Edge) -> &'static str {
    match edge {
        Edge::Neither => "",
        Edge::Advantage => ", with advantage",
        Edge::Disadvantage => ", with disadvantage",
    }
}

impl fmt::Display for FiveE {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{:+}, {} against AC {}, {} HP",
            self.to_hit, self.damage, self.ac, self.hp
        )?;
        write!(
            out,
            "{}{}",
            if self.resistant { ", resistant" } else { "" },
            edge_in_words(self.edge)
        )?;
        if self.crits_on < 20 {
            write!(out, ", critical on {}", self.crits_on)
        } else {
            Ok(())
        }
    }
}
