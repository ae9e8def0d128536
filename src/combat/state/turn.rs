//! Where in the round a battle is.

use serde::{Deserialize, Serialize};

use crate::plan::Id;
use augury_model::Side;

/// A place in the order of turns, packed so that an earlier turn sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Initiative(u32);

impl Initiative {
    /// A tie-break is below this, and the lowest goes first.
    pub const TIE_BREAKS: u32 = 1 << 13;
    /// The low bits are a combatant's id, a hazard's place counted from the first of these, or the
    /// second.
    const HAZARDS: u32 = 1_000;
    const LAIR: u32 = 1_023;

    #[inline]
    pub fn new(count: i32, tie_break: u32, who: Option<Id>) -> Self {
        let key = (300 - count) as u32 * Self::TIE_BREAKS + tie_break;
        Self(key << 10 | who.map_or(Self::LAIR, |who| who.0.into()))
    }

    /// It loses ties.
    pub fn of_hazard(count: i32, place: usize) -> Self {
        Self::new(
            count,
            Self::TIE_BREAKS - 1,
            Some(Id((Self::HAZARDS as usize + place) as u16)),
        )
    }

    pub fn count(self) -> i32 {
        300 - ((self.0 >> 10) / Self::TIE_BREAKS) as i32
    }

    /// Nobody is the lair, or a hazard.
    #[inline]
    pub fn who(self) -> Option<Id> {
        (self.0 & Self::LAIR < Self::HAZARDS).then_some(Id((self.0 & Self::LAIR) as u16))
    }

    #[inline]
    pub fn hazard(self) -> Option<usize> {
        let low = self.0 & Self::LAIR;
        (Self::HAZARDS..Self::LAIR)
            .contains(&low)
            .then(|| (low - Self::HAZARDS) as usize)
    }

    /// Each is carried past all those before it, which has no branch to mispredict.
    #[inline]
    pub fn sort(order: &mut [Self]) {
        for last in 1..order.len() {
            let mut carried = order[last];
            for it in &mut order[..last] {
                (*it, carried) = (Self(it.0.min(carried.0)), Self(it.0.max(carried.0)));
            }
            order[last] = carried;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    BetweenTurns,
    /// Only the turn of a creature that is in the fight is followed by legendary actions.
    Turn {
        is_present: bool,
    },
    /// The legends from this place in their list on have yet to answer.
    Legendary(usize),
    /// The combatants from this one on have yet to be asked for a lair action.
    Lair(Id),
    /// With no defeat, the rounds ran out.
    Over(Option<Defeat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defeat {
    pub side: Side,
    pub gave_up: bool,
}

/// What the acting creature has left, and what it has done.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub actor: Id,
    pub actions: u8,
    /// Its last action found no target, and can still become a dash.
    pub found_no_target: bool,
    pub bonus: bool,
    pub feet_left: i32,
    /// How far it has run at its target.
    pub charged: i32,
    pub disengaged: bool,
    pub attacks: u8,
    pub used_weapon: bool,
    pub hits: u8,
    pub last_target: Option<Id>,
    pub spent_slot: bool,
    pub cast_as_bonus: bool,
    /// Any spell but a cantrip that takes an action.
    pub cast_more_than_cantrip: bool,
    /// Damage dealt to whatever has swallowed it.
    pub dealt_inside: i32,
}

impl Turn {
    /// The stand-in for a turn when acting outside one.
    pub fn idle(actor: Id) -> Self {
        Self {
            actor,
            actions: 0,
            found_no_target: false,
            bonus: false,
            feet_left: 0,
            charged: 0,
            disengaged: false,
            attacks: 0,
            used_weapon: false,
            hits: 0,
            last_target: None,
            spent_slot: false,
            cast_as_bonus: false,
            cast_more_than_cantrip: false,
            dealt_inside: 0,
        }
    }
}
