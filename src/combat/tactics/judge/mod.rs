//! Weighing moves and targets as the battle stands.

mod aim;
mod area;
mod basics;
mod caught;
mod footwork;
mod friends;
mod goal;
mod harm;
mod help;
mod lasting;
mod notice;
mod obvious;
mod outclassed;
mod pick;
mod price;
mod race;
mod reactions;
mod retreat;
mod shortlist;
mod stakes;
mod value;

pub use aim::frailest;
pub use harm::Gain;
pub use pick::{Aim, Pick};
pub use stakes::Stakes;
use std::ops::{Deref, Index};

use super::playbook::{Playbook, Style};
use super::{Memory, Weights};
use crate::plan::{Id, MoveId};
use crate::state::{Battle, Combatant};
use crate::tactics::playbook::Worth;

/// A creature weighs no more targets than this, so that a choice costs no more in an army than in a
/// crowd.
const MOST_WEIGHED: usize = 48;

/// A battle, read with the playbook in hand. It changes nothing but the tactician's own memory.
pub struct Judge<'a, 'p> {
    pub(super) battle: &'a Battle<'p>,
    pub(super) book: &'p Playbook,
    pub(super) memory: &'a mut Memory,
    pub(super) scratch: &'a mut super::Scratch,
    /// The battle's and the book's, a step nearer, since nearly every line looks one up.
    pub(super) combatants: &'a [Combatant<'p>],
    pub(super) styles: &'p [Style],
    /// The movement that the move being weighed would add.
    pub(super) extra_feet: i32,
    pub(super) is_weighing_an_extra_action: bool,
}

impl<'p> Deref for Judge<'_, 'p> {
    type Target = Battle<'p>;

    #[inline(always)]
    fn deref(&self) -> &Battle<'p> {
        self.battle
    }
}

impl<'p> Index<Id> for Judge<'_, 'p> {
    type Output = Combatant<'p>;

    #[inline(always)]
    fn index(&self, who: Id) -> &Combatant<'p> {
        &self.combatants[who.index()]
    }
}

impl<'p> Judge<'_, 'p> {
    #[inline(always)]
    pub fn weights(&self) -> &'p Weights {
        &self.book.weights
    }

    #[inline(always)]
    pub fn style(&self, who: Id) -> &'p Style {
        &self.styles[self[who].block]
    }

    #[inline(always)]
    pub fn threat(&self, who: Id) -> f32 {
        self.style(who).output.harm
    }

    #[inline(always)]
    fn worth(&self, id: MoveId, against: Id) -> &'p Worth {
        self.book.worth(id, self[against].block)
    }

    /// How far it could move, with the move that is being weighed.
    #[inline(always)]
    pub fn feet_to_spend(&self, who: Id) -> i32 {
        if self.can_move(who) {
            self.turn.feet_left + self.extra_feet
        } else {
            0
        }
    }
}

/// The first of those that score highest, if that is above 0.
pub fn best_by<T: Copy>(
    items: impl Iterator<Item = T>,
    mut score: impl FnMut(T) -> f32,
) -> Option<(T, f32)> {
    let mut best = None;
    for item in items {
        let score = score(item);
        if score > best.map_or(0.0, |(_, best)| best) {
            best = Some((item, score));
        }
    }
    best
}
