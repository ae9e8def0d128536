//! An adventuring day.

use serde::{Deserialize, Serialize};

use super::{Encounter, Wear, unset};

/// How a character stands between two fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    #[serde(skip_serializing_if = "unset")]
    pub wear: Wear,
    #[serde(skip_serializing_if = "unset")]
    pub hit_dice_spent: u8,
    #[serde(skip_serializing_if = "unset")]
    pub exhaustion: u8,
    /// It has used Arcane Recovery since its last long rest.
    #[serde(skip_serializing_if = "unset")]
    pub has_recovered: bool,
    /// Earned at this table.
    #[serde(skip_serializing_if = "unset")]
    pub xp: u32,
}

/// Fights and rests, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Day {
    pub name: String,
    pub steps: Vec<Step>,
    /// The party spends as each encounter says, with no thought for what is to come.
    #[serde(skip_serializing_if = "unset")]
    pub unpaced: bool,
    /// How many of its steps have been played at the table.
    #[serde(skip_serializing_if = "unset")]
    pub played: usize,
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
