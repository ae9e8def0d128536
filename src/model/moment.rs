//! Creatures part-way through a day or a fight.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Condition, Encounter, unset};

/// What a creature has lost and spent. It stays with it from one fight to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wear {
    #[serde(skip_serializing_if = "unset")]
    pub hp_lost: u32,
    #[serde(skip_serializing_if = "unset")]
    pub temp_hp: u32,
    /// By level, from 1st up.
    #[serde(skip_serializing_if = "unset")]
    pub slots_spent: [u8; 9],
    /// By the name of the feature or of its pool.
    #[serde(skip_serializing_if = "unset")]
    pub uses_spent: BTreeMap<String, u8>,
    #[serde(skip_serializing_if = "unset")]
    pub dead: bool,
}

/// One combatant at the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrackerRow {
    pub initiative: i16,
    #[serde(skip_serializing_if = "unset")]
    pub wear: Wear,
    #[serde(skip_serializing_if = "unset")]
    pub conditions: Vec<Condition>,
    /// The spell that it is concentrating on.
    #[serde(skip_serializing_if = "unset")]
    pub concentration: String,
    /// Death saves. With three successes it is stable.
    #[serde(skip_serializing_if = "unset")]
    pub successes: u8,
    #[serde(skip_serializing_if = "unset")]
    pub failures: u8,
    #[serde(skip_serializing_if = "unset")]
    pub legendary_spent: u8,
    /// It has fled, or never came.
    #[serde(skip_serializing_if = "unset")]
    pub has_left: bool,
    /// Its cue has come.
    #[serde(skip_serializing_if = "unset")]
    pub is_called: bool,
    #[serde(skip_serializing_if = "unset")]
    pub is_in_second_phase: bool,
}

/// A fight as it stands at the start of someone's turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Moment {
    /// From 1.
    pub round: u16,
    /// The place in `combatants` of whoever is next to act.
    pub turn: usize,
    /// Every member of every group that is present: the party's, then the foes'.
    pub combatants: Vec<TrackerRow>,
}

impl Moment {
    /// Places in `combatants`, in the order of their turns. A tie goes to whoever is listed first.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.combatants.len()).collect();
        order.sort_by_key(|&place| -i32::from(self.combatants[place].initiative));
        order
    }
}

/// Fights and rests, in order. The first fight's party goes through them all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Day {
    pub name: String,
    pub steps: Vec<Step>,
    /// The party spends as each encounter says, with no thought for what is to come.
    #[serde(skip_serializing_if = "unset")]
    pub unpaced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Fight(Box<Encounter>),
    /// Only as it is stored: the library's encounter with this id.
    Saved(String),
    ShortRest,
    LongRest,
}
