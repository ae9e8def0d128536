//! What the players may see: the order, conditions and how hurt everyone looks.

use super::{Row, Scene, State};
use crate::combat::rules::Occasion;
use crate::model::{Side, Term, Veil};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayersView {
    pub round: u16,
    pub rows: Vec<Glimpse>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Glimpse {
    pub name: String,
    pub side: Side,
    pub has_the_turn: bool,
    pub is_out: bool,
    pub looks: &'static str,
    /// The DM's own tags are not among them.
    pub conditions: Vec<&'static str>,
}

fn looks(row: &Row) -> &'static str {
    match row.state {
        State::Dying => "dying",
        State::Stable => "stable",
        State::Gone => "gone",
        State::Dead if row.is_character => "dead",
        // Nothing gives away that it may get up.
        State::Dead | State::Regrowing => "down",
        _ if row.hp >= row.max_hp => "unhurt",
        _ if row.hp * 2 > row.max_hp => "hurt",
        _ if row.hp * 4 > row.max_hp => "bloodied",
        _ => "barely standing",
    }
}

impl Scene {
    /// Those who are yet to come are not in it.
    pub fn for_players(&self) -> PlayersView {
        let mut unknown = 0_u8;
        let glimpse = |row: &Row| {
            let is_here =
                !matches!(row.state, State::Waiting | State::Held) && row.veil != Veil::Unseen;
            let side = row.side.filter(|_| is_here)?;
            let name = match row.veil {
                Veil::Nameless => {
                    unknown = unknown.wrapping_add(1);
                    format!(
                        "Unknown {}",
                        char::from(b'A' + unknown.wrapping_sub(1) % 26)
                    )
                }
                _ => row.name.clone(),
            };
            Some(Glimpse {
                name,
                side,
                has_the_turn: self.choice == Some((row.id.clone(), Occasion::Turn)),
                is_out: row.state != State::Up,
                looks: looks(row),
                conditions: row.conditions.iter().map(|it| it.word()).collect(),
            })
        };
        PlayersView {
            round: self.round,
            rows: self.rows.iter().filter_map(glimpse).collect(),
        }
    }
}
