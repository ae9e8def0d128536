//! A move as someone uses it, and as it falls on a target.

use super::d20::Edge;
use crate::plan::{Id, Move, MoveId};
use crate::state::Battle;
use augury_model::{DamageType, Takes};

/// A move in someone's hands. As two plain words it is passed in registers, and never copied.
#[derive(Clone, Copy, Debug)]
pub struct Action<'p> {
    pub what: &'p Move,
    /// From the lowest bit: the user, the payer, `QUICKENED` and the move's id.
    packed: u64,
}

const PAYER: u32 = 16;
const QUICKENED: u32 = 32;
const MOVE: u32 = 33;

impl Action<'_> {
    #[inline(always)]
    pub fn user(self) -> Id {
        Id(self.packed as u16)
    }

    /// Whose pools pay for it: the source of the status that granted it, or else the user.
    #[inline(always)]
    pub fn payer(self) -> Id {
        Id((self.packed >> PAYER) as u16)
    }

    /// It is done through a bonus action, whatever it takes by itself.
    #[inline(always)]
    pub fn quickened(self) -> bool {
        self.packed >> QUICKENED & 1 != 0
    }

    #[inline(always)]
    pub fn id(self) -> MoveId {
        (self.packed >> MOVE) as MoveId
    }

    #[inline(always)]
    pub fn paid_by(mut self, payer: Id) -> Self {
        self.packed ^= u64::from(self.payer().0 ^ payer.0) << PAYER;
        self
    }

    pub fn takes(&self) -> Takes {
        if self.quickened() {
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
            what: &self.plan.moves[id],
            packed: u64::from(user.0) | u64::from(user.0) << PAYER | (id as u64) << MOVE,
        }
    }

    /// The same spell, cast so many steps higher.
    pub fn variant(&self, action: Action<'p>, step: usize) -> Action<'p> {
        Action {
            what: &self.plan.moves[action.id() + step],
            packed: action.packed + ((step as u64) << MOVE),
        }
    }

    /// One of the moves that a multiattack or the like uses.
    #[inline]
    pub fn part(&self, whole: Action<'p>, id: MoveId) -> Action<'p> {
        let mut part = self.action(whole.user(), id);
        part.packed |= u64::from(whole.takes() == Takes::Bonus) << QUICKENED;
        if self[whole.user()].block == part.what.owner {
            part
        } else {
            part.paid_by(whole.payer())
        }
    }

    /// The moves that a step of a multiattack offers. With none named, they are its user's weapons.
    #[inline]
    pub fn parts(&self, whole: Action, one_of: &'p [MoveId]) -> &'p [MoveId] {
        if one_of.is_empty() {
            &self[whole.user()].stat_block.weapons
        } else {
            one_of
        }
    }
}
