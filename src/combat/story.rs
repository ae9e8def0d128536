//! A fight told blow by blow.

use serde::{Deserialize, Serialize};

use super::{Fight, plan::Id};
use crate::model::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// 0 is before the first turn.
    pub round: u16,
    /// The side of whoever it is about.
    pub side: Side,
    pub mood: Mood,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    /// Someone does something.
    Deed,
    /// What comes of it.
    Result,
    /// Someone drops, dies or gets back up.
    Fate,
}

/// Adds a line that starts with a combatant's name. Nothing is formatted unless the fight is being told.
macro_rules! tell {
    ($fight:expr, $mood:ident, $who:expr, $($text:tt)+) => {
        if $fight.story.is_some() {
            let text = format!($($text)+);
            $fight.add_line(super::story::Mood::$mood, $who, text);
        }
    };
}

impl<'p> Fight<'p> {
    #[cold]
    pub(super) fn add_line(&mut self, mood: Mood, who: Id, text: String) {
        let gap = if text.starts_with('’') { "" } else { " " };
        let text = format!("{}{gap}{text}", self.name(who));
        let line = Line { round: self.round, side: self[who].side, mood, text };
        self.story.get_or_insert_default().push(line);
    }

    pub(super) fn name(&self, who: Id) -> &'p str {
        &self.plan.seat(who).name
    }
}
