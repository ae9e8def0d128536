//! The pooled model's settings.

use serde::{Deserialize, Serialize};

use super::{Builder, Grade, Group};
use crate::{Problem, model::Challenge, model::within, refuse};

const MOST_COMBATANTS: usize = 500;
const MOST_HP: f64 = 100_000.0;
/// Hit points and damage, from CR 0 to 3.
const ENEMY_TABLE: [(f64, f64); 7] = [
    (3.5, 1.0),
    (21.0, 1.5),
    (42.5, 4.5),
    (60.0, 7.0),
    (78.0, 11.5),
    (93.0, 17.5),
    (108.0, 23.5),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub party: Party,
    pub enemies: Enemies,
    /// The turn order. Empty for a fresh shuffle in every fight.
    pub initiative: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Enemies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// One for each PC. Levels set the XP bands and nothing else.
    pub levels: Vec<u8>,
    pub hp_each: f64,
    pub ac: i32,
    pub attack: i32,
    pub damage: u32,
    /// Spell slots and the like, shared by the party.
    pub extras: u32,
    /// The hit points that a heal adds.
    pub healing: u32,
    /// From 0 to 1: how often an attack spends an extra to double its damage.
    pub boost_chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Enemies {
    /// The group itself or, with a count or a grade, the candidates. Empty for every CR from 0 to
    /// 3.
    pub crs: Vec<Challenge>,
    pub count: Option<u32>,
    pub ac: i32,
    pub attack: i32,
    /// In place of the table's.
    pub hp_each: Option<f64>,
    pub damage: Option<u32>,
}

impl Default for Party {
    fn default() -> Self {
        Self {
            levels: vec![1; 5],
            hp_each: 8.5,
            ac: 13,
            attack: 5,
            damage: 7,
            extras: 5,
            healing: 5,
            boost_chance: 0.1,
        }
    }
}

impl Default for Enemies {
    fn default() -> Self {
        Self {
            crs: Vec::new(),
            count: None,
            ac: 13,
            attack: 3,
            hp_each: None,
            damage: None,
        }
    }
}

/// So many shares of a pool, without the error of having divided it: a half must stay a half.
fn pooled(hp_each: f64, members: usize) -> f64 {
    (hp_each * members as f64 * 1e6).round() / 1e6
}

impl Party {
    pub fn pool(&self) -> f64 {
        pooled(self.hp_each, self.levels.len()).round_ties_even()
    }
}

impl Enemies {
    /// A group's hit points, and the damage of each hit. Its CRs must be in the table.
    pub(super) fn pool_and_damage(&self, group: &Group) -> (f64, f64) {
        let rows = group.crs.iter().map(|cr| ENEMY_TABLE[cr.index()]);
        let (hp, damage) = rows.fold((0.0, 0.0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
        let damage = self.damage.map_or(
            (damage / group.crs.len() as f64).round_ties_even(),
            f64::from,
        );
        (
            self.hp_each
                .map_or(hp, |each| pooled(each, group.crs.len())),
            damage,
        )
    }
}

fn check_table(crs: &[Challenge]) -> Result<(), Problem> {
    match crs.iter().find(|cr| cr.index() >= ENEMY_TABLE.len()) {
        Some(cr) => refuse!("The pooled model has enemies of CR 0 to 3, not CR {cr}."),
        None => Ok(()),
    }
}

impl Setup {
    pub(super) fn features(&self, crs: &[Challenge]) -> Result<[f64; 4], Problem> {
        check_table(crs)?;
        let group = Group::new(crs.into(), self.party.levels.len());
        Ok(group.features(self.enemies.pool_and_damage(&group).0))
    }

    /// Checks the settings, and that enemies of this grade can be built from them.
    pub(super) fn builder(&self, grade: Option<Grade>) -> Result<Builder, Problem> {
        let Enemies { crs, count, .. } = &self.enemies;
        let (pcs, mut count) = (self.party.levels.len(), count.map(|count| count as usize));
        let is_exact = grade.is_none() && count.is_none() && !crs.is_empty();
        let mut foes = if is_exact { Some(crs.len()) } else { count };
        if !self.initiative.is_empty() {
            let listed = self
                .initiative
                .iter()
                .filter(|&&side| side == Side::Party)
                .count();
            let against = self.initiative.len() - listed;
            if listed != pcs {
                refuse!("The initiative order has {listed} PCs, but the party has {pcs}.");
            }
            if let Some(foes) = foes.filter(|&foes| foes != against) {
                refuse!("The initiative order has {against} enemies, but the group has {foes}.");
            }
            foes = Some(against);
            count = foes.filter(|_| !is_exact);
        }
        if foes.is_none() && grade.is_none() {
            refuse!("Say which enemies to fight: give a difficulty, their CRs or their number.");
        }
        if pcs.saturating_add(foes.unwrap_or(1)) > MOST_COMBATANTS {
            refuse!("A fight holds at most 500 combatants.");
        }
        self.check_numbers(foes.unwrap_or(1))?;
        check_table(crs)?;
        let table: Vec<_> = Challenge::all().take(ENEMY_TABLE.len()).collect();
        Builder::new(
            if crs.is_empty() { &table } else { crs },
            count,
            grade,
            &self.party.levels,
        )
    }

    fn check_numbers(&self, foes: usize) -> Result<(), Problem> {
        let Self { party, enemies, .. } = self;
        let levels = party
            .levels
            .iter()
            .map(|&level| ("A PC's level", level.into(), 1.0, 20.0));
        let limits = [
            ("The number of PCs", party.levels.len() as f64, 1.0, 499.0),
            ("The party's total HP", party.pool(), 1.0, MOST_HP),
            ("The party's AC", party.ac.into(), 0.0, 100.0),
            (
                "The party's attack bonus",
                party.attack.into(),
                -100.0,
                100.0,
            ),
            ("The party's damage", party.damage.into(), 1.0, MOST_HP),
            ("The number of extras", party.extras.into(), 0.0, 1_000.0),
            ("Healing", party.healing.into(), 0.0, MOST_HP),
            (
                "The chance of spending an extra on an attack",
                party.boost_chance,
                0.0,
                1.0,
            ),
            ("The enemies' AC", enemies.ac.into(), 0.0, 100.0),
            (
                "The enemies' attack bonus",
                enemies.attack.into(),
                -100.0,
                100.0,
            ),
            (
                "The enemies' total HP",
                enemies
                    .hp_each
                    .map_or(1.0, |each| pooled(each, foes.max(1))),
                1.0,
                MOST_HP,
            ),
            (
                "The enemies' damage",
                enemies.damage.map_or(1.0, f64::from),
                1.0,
                MOST_HP,
            ),
        ];
        levels
            .chain(limits)
            .try_for_each(|(name, value, least, most)| within(name, value, least..=most))
    }
}
