//! The core rules, and above all those that simulators are known to get wrong.

mod areas;
mod basic_actions;
mod conditions;
mod damage;
mod dying;
mod retreat;
mod rolls;
mod sight;
mod turns;

use super::rehearsal::*;

const FIRE_BLAST: &str = r#"{"name": "Blast", "takes": "action", "effects": [{"save": {"ability": "dexterity", "dc": 13,
    "half": true, "fail": [{"damage": {"dice": "27", "type": "fire"}}]}}]}"#;
