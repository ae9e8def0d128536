//! The statuses that are on combatants.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::combat::plan::{Id, MoveId, StatusId, StatusKind};
use crate::model::Condition;

/// A status on someone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Active {
    pub status: StatusId,
    pub on: Id,
    pub from: Id,
    /// Rises along the list, so that the list can be walked while it changes.
    pub serial: u32,
    pub due: Option<Due>,
}

/// The start or the end of someone's nth turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    pub whose: Id,
    pub turn: u16,
    pub at_end: bool,
}

impl Battle<'_> {
    /// The first status on `who` after the one numbered `serial`.
    pub fn next_status(&self, who: Id, serial: u32) -> Option<Active> {
        self.statuses.iter().find(|active| active.on == who && active.serial > serial).copied()
    }

    pub fn sources(&self, on: Id, of: impl Fn(&StatusKind) -> bool) -> impl Iterator<Item = Id> {
        let statuses = if self[on].status_count > 0 { &self.statuses[..] } else { &[] };
        statuses
            .iter()
            .filter(move |active| active.on == on && of(&self.plan.status_kinds[active.status]))
            .map(|active| active.from)
    }

    /// Whether `from` has `on` in some condition.
    pub fn holds_in(&self, from: Id, on: Id, condition: Condition) -> bool {
        self[on].modifiers.is(condition)
            && self.sources(on, |status| status.modifiers.is(condition)).any(|source| source == from)
    }

    /// Whoever it has grappled first.
    pub fn held_by(&self, who: Id) -> Option<Id> {
        let grips = |active: &&Active| {
            active.from == who && self.plan.status_kinds[active.status].modifiers.is(Condition::Grappled)
        };
        self.statuses.iter().find(grips).map(|active| active.on)
    }

    /// Whether a grip that holds only so many can take this one, and nobody stacks up statuses without end.
    pub fn has_room(&self, status: StatusId, from: Id, on: Id) -> bool {
        let held =
            self.statuses.iter().filter(|active| active.status == status && active.from == from && active.on != on);
        self[on].status_count < 2_000
            && self.plan.status_kinds[status].terms.holds.is_none_or(|most| held.count() < most.into())
    }

    /// A spell on the target that its own side put there.
    pub fn dispellable(&self, target: Id) -> Option<&Active> {
        self.statuses.iter().find(|active| {
            let status = &self.plan.status_kinds[active.status];

            active.on == target && status.is_spell && status.is_lasting() && self[active.from].side == self[target].side
        })
    }

    /// Whether the target has saved against this user's move for good.
    pub fn has_become_immune(&self, id: MoveId, user: Id, target: Id) -> bool {
        self.immunities.contains(&(id, user, target))
    }
}
