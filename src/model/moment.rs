//! Creatures part-way through a day or a fight.
//!
//! A [`Moment`] names everything by id or by name, so it outlasts a change to its encounter, and
//! to Augury.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, Condition, Damage, terms::terms, unset};
use crate::ShortList;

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

/// The id of one of a group, counted from 1.
pub fn member_id(group: &str, number: u32) -> String {
    format!("{group}.{number}")
}

/// One combatant at the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrackerRow {
    /// Format 1 had none, and went by the order of the encounter.
    #[serde(skip_serializing_if = "unset")]
    pub id: String,
    pub initiative: i16,
    /// Added to its initiative, to break a tie.
    #[serde(skip_serializing_if = "unset")]
    pub tenths: u8,
    #[serde(skip_serializing_if = "unset")]
    pub wear: Wear,
    /// Where it is not the stat block's.
    #[serde(skip_serializing_if = "unset")]
    pub max_hp: Option<u32>,
    /// How much of that a spell has added.
    #[serde(skip_serializing_if = "unset")]
    pub hp_raised: u32,
    /// Those of the beast whose shape it has.
    #[serde(skip_serializing_if = "unset")]
    pub shape_hp: Option<u32>,
    #[serde(skip_serializing_if = "unset")]
    pub marks: Vec<Mark>,
    /// Prone. Format 1 kept the others here too.
    #[serde(skip_serializing_if = "unset")]
    pub conditions: Vec<Condition>,
    /// Only in format 1: the spell that it is concentrating on.
    #[serde(skip_serializing_if = "unset")]
    pub concentration: String,
    /// Death saves. With three successes it is stable.
    #[serde(skip_serializing_if = "unset")]
    pub successes: u8,
    #[serde(skip_serializing_if = "unset")]
    pub failures: u8,
    #[serde(skip_serializing_if = "unset")]
    pub legendary_spent: u8,
    #[serde(skip_serializing_if = "unset")]
    pub reactions_spent: u8,
    /// Of the uses that come back each turn or each round.
    #[serde(skip_serializing_if = "unset")]
    pub spent_for_now: BTreeMap<String, u8>,
    /// The round that it comes in, where that is not as planned. With 0 it is held back.
    #[serde(skip_serializing_if = "unset")]
    pub arrives: Option<u16>,
    /// It has come before its round, or its cue has come.
    #[serde(skip_serializing_if = "unset")]
    pub is_called: bool,
    #[serde(skip_serializing_if = "unset")]
    pub has_left: bool,
    #[serde(skip_serializing_if = "unset")]
    pub fate: Option<Fate>,
    #[serde(skip_serializing_if = "unset")]
    pub is_in_second_phase: bool,
    /// How many turns it has begun.
    #[serde(skip_serializing_if = "unset")]
    pub turns: u16,
    #[serde(skip_serializing_if = "unset")]
    pub is_surprised: bool,
    #[serde(skip_serializing_if = "unset")]
    pub is_dodging: bool,
    #[serde(skip_serializing_if = "unset")]
    pub looks_away: bool,
    #[serde(skip_serializing_if = "unset")]
    pub regeneration_stopped: bool,
    #[serde(skip_serializing_if = "unset")]
    pub strength_lost: u8,
    /// Illusory ones.
    #[serde(skip_serializing_if = "unset")]
    pub doubles: u8,
    /// The id of whomever it is fighting hand to hand.
    #[serde(skip_serializing_if = "unset")]
    pub opponent: String,
    /// Each is a feature that it has saved against for good, and the id of its user.
    #[serde(skip_serializing_if = "unset")]
    pub immune_to: Vec<(String, String)>,
    #[serde(skip_serializing_if = "unset")]
    pub dealt: u32,
    #[serde(skip_serializing_if = "unset")]
    pub taken: u32,
    #[serde(skip_serializing_if = "unset")]
    pub has_dropped: bool,
    /// The round of its death.
    #[serde(skip_serializing_if = "unset")]
    pub died_in: u16,
    /// It died before this fight.
    #[serde(skip_serializing_if = "unset")]
    pub was_dead: bool,
    #[serde(skip_serializing_if = "unset")]
    pub veil: Veil,
    /// The DM has taken it off the list. It has left, and gives no XP.
    #[serde(skip_serializing_if = "unset")]
    pub is_removed: bool,
}

terms!(Fate { #[default] Surrendered = "surrendered", Stone = "turned to stone", Lost = "lost" });

// What the players' view shows of it.
terms!(Veil { #[default] Shown = "shown", Nameless = "name hidden", Unseen = "not shown" });

/// A spell, a condition or the like that is on someone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mark {
    /// The feature that put it there.
    #[serde(skip_serializing_if = "unset")]
    pub feature: String,
    /// Which of that feature's statuses it is.
    #[serde(skip_serializing_if = "unset")]
    pub nth: u8,
    /// In place of a feature.
    #[serde(skip_serializing_if = "unset")]
    pub tag: Option<Tag>,
    /// The id of its source, if that is not its bearer.
    #[serde(skip_serializing_if = "unset")]
    pub from: String,
    #[serde(skip_serializing_if = "unset")]
    pub until: Option<Until>,
    /// It came in this turn.
    #[serde(skip_serializing_if = "unset")]
    pub is_new: bool,
}

/// A status of the DM's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tag {
    pub name: String,
    #[serde(skip_serializing_if = "unset")]
    pub condition: Option<Condition>,
    /// The ability and DC of a save that ends it, at the end of each of its bearer's turns.
    #[serde(skip_serializing_if = "unset")]
    pub save: Option<(Ability, u8)>,
    /// At the start of each of its bearer's turns.
    #[serde(skip_serializing_if = "unset")]
    pub damage: Option<Damage>,
    #[serde(skip_serializing_if = "unset")]
    pub concentration: bool,
}

/// The start or the end of someone's nth turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Until {
    pub whose: String,
    pub turn: u16,
    #[serde(skip_serializing_if = "unset")]
    pub at_end: bool,
}

/// What a fight waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stage {
    Turn(TurnSoFar),
    /// The turn has ended, and the creature with this id may take a legendary action.
    Legendary(String),
    Lair(String),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Turn(TurnSoFar::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TurnSoFar {
    /// Below 0, it has been given more than its one.
    #[serde(skip_serializing_if = "unset")]
    pub actions_spent: i8,
    #[serde(skip_serializing_if = "unset")]
    pub bonus_spent: bool,
    /// What it has done that takes no action.
    #[serde(skip_serializing_if = "unset")]
    pub freely_used: Vec<String>,
    #[serde(skip_serializing_if = "unset")]
    pub attacks: u8,
    #[serde(skip_serializing_if = "unset")]
    pub hits: u8,
    #[serde(skip_serializing_if = "unset")]
    pub used_weapon: bool,
    #[serde(skip_serializing_if = "unset")]
    pub spent_slot: bool,
    #[serde(skip_serializing_if = "unset")]
    pub cast_as_bonus: bool,
    #[serde(skip_serializing_if = "unset")]
    pub cast_more_than_cantrip: bool,
    /// Damage dealt to whatever has swallowed it.
    #[serde(skip_serializing_if = "unset")]
    pub dealt_inside: u32,
}

/// A fight as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Moment {
    /// With 0, initiative has been rolled and nothing more.
    pub round: u16,
    /// The place in `combatants` of whoever has the turn, or had it last.
    pub turn: usize,
    /// The party, the foes, and then what has been summoned.
    pub combatants: Vec<TrackerRow>,
    #[serde(skip_serializing_if = "unset")]
    pub stage: Stage,
    #[serde(skip_serializing_if = "unset")]
    pub last_lair_action: String,
    /// The round in which a wave of foes last gave up.
    #[serde(skip_serializing_if = "unset")]
    pub foes_gave_up: u16,
    /// Places in the room's list of hazards.
    #[serde(skip_serializing_if = "unset")]
    pub disarmed: Vec<u8>,
}

impl Tag {
    pub fn of(condition: Condition) -> Self {
        Self {
            name: super::Term::title(condition),
            condition: Some(condition),
            ..Self::default()
        }
    }
}

impl From<Tag> for Mark {
    fn from(tag: Tag) -> Self {
        Self {
            tag: Some(tag),
            ..Self::default()
        }
    }
}

impl TrackerRow {
    /// Its initiative, in tenths.
    pub fn count(&self) -> i32 {
        i32::from(self.initiative) * 10 + i32::from(self.tenths.min(9))
    }

    pub fn set_count(&mut self, tenths: i32) {
        self.initiative = tenths.div_euclid(10) as i16;
        self.tenths = tenths.rem_euclid(10) as u8;
    }

    /// With those that format 1 kept in other ways.
    pub fn all_marks(&self) -> Vec<Mark> {
        let conditions = self.conditions.iter().filter(|&&it| it != Condition::Prone);
        let spell = (!self.concentration.is_empty()).then(|| Tag {
            name: self.concentration.clone(),
            concentration: true,
            ..Tag::default()
        });
        let old = conditions.copied().map(Tag::of).chain(spell);
        self.marks
            .iter()
            .cloned()
            .chain(old.map(Mark::from))
            .collect()
    }
}

impl Moment {
    /// Places in `combatants`, in the order of their turns. A tie goes to whoever is listed first.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.combatants.len()).collect();
        order.order_by_key(|&place| -self.combatants[place].count());
        order
    }

    pub fn row(&self, id: &str) -> Option<&TrackerRow> {
        self.combatants.iter().find(|it| it.id == id)
    }

    pub fn row_mut(&mut self, id: &str) -> Option<&mut TrackerRow> {
        self.combatants.iter_mut().find(|it| it.id == id)
    }

    /// Each that is on anyone, once.
    pub fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        let marks = self.combatants.iter().flat_map(TrackerRow::all_marks);
        for tag in marks.filter_map(|it| it.tag) {
            if !tags.contains(&tag) {
                tags.push(tag);
            }
        }
        tags
    }
}
