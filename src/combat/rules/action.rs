//! A move as someone uses it, and as it falls on a target.

use super::d20::Edge;
use crate::plan::{Id, Move, MoveId};
use crate::state::Battle;
use augury_model::{DamageType, Takes};

/// A move in someone's hands.
#[derive(Clone, Copy, Debug)]
pub struct Action<'p> {
    pub user: Id,
    /// Whose pools pay for it: the source of the status that granted it, or else the user.
    pub payer: Id,
    pub id: MoveId,
    pub what: &'p Move,
    /// It is done through a bonus action, whatever it takes by itself.
    pub quickened: bool,
}

impl Action<'_> {
    pub fn takes(&self) -> Takes {
        if self.quickened {
            Takes::Bonus
        } else {
            self.what.feature.takes
        }
    }
}

/// An action as it falls on one target: what tests can ask about.
#[derive(Clone, Copy, Debug)]
pub struct Blow<'p> {
    pub action: Action<'p>,
    pub target: Id,
    /// The attack that it is part of.
    pub attack: Option<&'p Move>,
    pub crit: bool,
    pub edge: Edge,
    /// Its damage is rolled once for several targets.
    pub shared: bool,
    /// The type of damage that names none.
    pub kind: DamageType,
    /// The types and total of the damage done.
    pub kinds: u16,
    pub damage: i32,
}

impl<'p> Blow<'p> {
    #[inline]
    pub fn new(action: Action<'p>, target: Id) -> Self {
        let kind = DamageType::default();
        Self {
            action,
            target,
            attack: None,
            crit: false,
            edge: Edge::Neither,
            shared: false,
            kind,
            kinds: 0,
            damage: 0,
        }
    }
}

impl<'p> Battle<'p> {
    #[inline]
    pub fn action(&self, user: Id, id: MoveId) -> Action<'p> {
        Action {
            user,
            payer: user,
            id,
            what: &self.plan.moves[id],
            quickened: false,
        }
    }

    /// The same spell, cast so many steps higher.
    pub fn variant(&self, action: Action<'p>, step: usize) -> Action<'p> {
        Action {
            id: action.id + step,
            what: &self.plan.moves[action.id + step],
            ..action
        }
    }

    /// One of the moves that a multiattack or the like uses.
    #[inline]
    pub fn part(&self, whole: Action<'p>, id: MoveId) -> Action<'p> {
        let part = Action {
            quickened: whole.takes() == Takes::Bonus,
            ..self.action(whole.user, id)
        };
        if self[whole.user].block == part.what.owner {
            part
        } else {
            Action {
                payer: whole.payer,
                ..part
            }
        }
    }

    /// The moves that a step of a multiattack offers. With none named, they are its user's weapons.
    #[inline]
    pub fn parts(&self, whole: Action, one_of: &'p [MoveId]) -> &'p [MoveId] {
        if one_of.is_empty() {
            &self[whole.user].stat_block.weapons
        } else {
            one_of
        }
    }
}
