//! Space as one axis, with hand-to-hand fights as links between combatants. Nothing else knows how
//! positions are held.
//!
//! Standing at the same point does not make two creatures adjacent: the line has width that is not
//! modelled.
//! They are adjacent when one is engaged with the other.

mod area;
mod melee;
mod room;
mod sight;

pub use area::{Closeness, Placing, thrown_reach};

use crate::plan::{Id, Plan, StatBlock};
use crate::state::{Battle, Position};
use augury_model::{Quality, Rank, Side, Size};

/// How far the back rank stands behind the front.
pub const RANK_GAP: i32 = 15;

/// How far the room reaches behind each side's front rank.
const ROOM_BEHIND: i32 = 45;

/// How far past the back of the room the party must run to be out of sight.
const WAY_OUT: i32 = 45;

/// A step this short stays within a melee.
pub const SHUFFLE: i32 = 10;

/// A move in a straight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride(i32);

impl Stride {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn feet(self) -> i32 {
        self.0.abs()
    }
}

impl Position {
    pub fn at_the_start(plan: &Plan, stat_block: &StatBlock) -> Self {
        if plan.is_free_for_all() {
            return Self::default();
        }
        let forms_a_line =
            |it: &StatBlock| it.count > 0 && it.rank == Rank::Front && it.stats.size > Size::Tiny;
        let mut friends = (plan.stat_blocks.iter()).filter(|it| it.side == stat_block.side);
        let has_front = friends.any(forms_a_line);
        let behind = if stat_block.rank == Rank::Back && has_front {
            RANK_GAP
        } else {
            0
        };
        let x = match stat_block.side {
            Side::Party => -behind,
            Side::Foes => i32::from(plan.setting.distance) + behind,
        };
        Self {
            x,
            aloft: stat_block.modifiers.has(Quality::Flying),
            ..Self::default()
        }
    }

    /// Brings a foe forward from its start, so that the front ranks touch.
    pub fn meet_the_party(&mut self, plan: &Plan) {
        self.x -= (i32::from(plan.setting.distance) - 5).max(0);
    }

    #[inline]
    pub fn is_aloft(&self) -> bool {
        self.aloft
    }

    pub fn take_off(&mut self) {
        self.aloft = true;
    }

    #[inline]
    pub fn land(&mut self) {
        self.aloft = false;
    }

    pub fn spread_out(&mut self) {
        self.is_apart = true;
    }

    pub fn get_past_the_line(&mut self) {
        self.is_past_the_line = true;
    }
}

impl Battle<'_> {
    /// In feet.
    #[inline]
    pub fn distance(&self, a: Id, b: Id) -> i32 {
        (self[a].position.x - self[b].position.x).abs()
    }

    pub fn is_near(&self, a: Id, b: Id, feet: i32) -> bool {
        self.is_adjacent(a, b) || (feet > 5 && self.distance(a, b) <= feet)
    }

    pub fn nearest_enemy(&self, who: Id) -> Option<Id> {
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        enemies
            .filter(|&enemy| enemy != who && !self[enemy].modifiers.has(Quality::Banished))
            .min_by_key(|&enemy| self.distance(who, enemy))
    }

    #[inline]
    pub fn speed(&self, who: Id) -> i32 {
        let (modifiers, stats) = (&self[who].modifiers, &self[who].stat_block.stats);
        let granted_flight = if modifiers.has(Quality::Flying) && stats.fly == 0 {
            60
        } else {
            0
        };
        let speed = (i32::from(stats.speed.max(stats.fly).max(granted_flight))
            + i32::from(modifiers.speed))
        .max(0);
        match modifiers {
            modifiers if modifiers.is_pinned(self.plan.edition) => 0,
            modifiers if modifiers.has(Quality::HalfSpeed) => speed / 2,
            _ => speed,
        }
    }

    /// Not outside its own turn, nor while it is held fast.
    #[inline(always)]
    pub fn can_move(&self, who: Id) -> bool {
        self.turn.actor == who
            && !self[who].modifiers.is_pinned(self.plan.edition)
            && !self.is_walled_in(who)
    }

    #[inline]
    pub fn feet_left(&self, who: Id) -> i32 {
        if self.can_move(who) {
            self.turn.feet_left
        } else {
            0
        }
    }

    #[inline]
    pub fn towards(&self, who: Id, goal: Id, feet: i32) -> Stride {
        Stride(feet * (self[goal].position.x - self[who].position.x).signum())
    }

    /// Away from the enemy's end of the room, by up to `most` feet.
    pub fn way_back(&self, who: Id, most: i32) -> Stride {
        let x = self[who].position.x;
        Stride(match self[who].side {
            _ if self.plan.is_free_for_all() => 0,
            Side::Party => -most.min(x + ROOM_BEHIND).max(0),
            Side::Foes => most
                .min(i32::from(self.plan.setting.distance) + ROOM_BEHIND - x)
                .max(0),
        })
    }

    /// Out of the fight by the party's end of the room.
    pub fn way_out(&self, feet: i32) -> Stride {
        Stride(-feet)
    }

    pub fn is_out_of_sight(&self, who: Id) -> bool {
        self[who].position.x <= -ROOM_BEHIND - WAY_OUT
    }

    /// Only puts it there: what moving costs and sets off is for the rules.
    #[inline]
    pub fn shift(&mut self, who: Id, stride: Stride) {
        if !self.is_walled_in(who) {
            let it = &mut self[who].position;
            it.x += stride.0;
            it.has_left_cover |= stride != Stride::NONE;
        }
    }

    pub fn put_beside(&mut self, who: Id, other: Id) {
        self[who].position.x = self[other].position.x;
    }
}
