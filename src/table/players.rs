//! What the players may see: the order, conditions and how hurt everyone looks.

use super::{Row, Scene, State};
use crate::combat::{plan::Id, rules::Occasion, state::Battle};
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

/// It lasts the whole fight. The letters are out of order, so that a gap gives nobody away.
pub(super) fn alias(battle: &Battle, who: Id) -> String {
    let earlier = battle.combatants[..who.index()].iter();
    let place = earlier.filter(|it| it.side == battle[who].side).count();
    let letter = char::from(b'A' + (place * 7 % 26) as u8);
    format!("Unknown {}", letter.to_string().repeat(place / 26 + 1))
}

impl Scene {
    pub(super) fn hides_every_foe(&self) -> bool {
        let foes = || self.rows.iter().filter(|it| it.side == Some(Side::Foes));
        foes().next().is_some() && foes().all(|it| it.veil != Veil::Shown)
    }

    /// Those who are yet to come are not in it.
    pub fn for_players(&self) -> PlayersView {
        let glimpse = |row: &Row| {
            let is_here =
                !matches!(row.state, State::Waiting | State::Held) && row.veil != Veil::Unseen;
            let side = row.side.filter(|_| is_here)?;
            Some(Glimpse {
                name: row.alias.as_ref().unwrap_or(&row.name).clone(),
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
