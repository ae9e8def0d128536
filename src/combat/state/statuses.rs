//! The statuses that are on combatants.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::plan::{Id, MoveId, StatusId, StatusKind};
use augury_model::{Condition, ShortList};

/// A status on someone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Active {
    pub status: StatusId,
    pub on: Id,
    pub from: Id,
    /// Rises along a list, so that the list can be walked while it changes.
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

/// Each status is listed under both its bearer and its source, oldest first, so that no question
/// about one combatant walks through everyone's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Active>", into = "Vec<Active>")]
pub struct Statuses {
    lists: Vec<Vec<Active>>,
    count: usize,
}

impl Statuses {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Those that are on it or come from it.
    #[inline]
    pub fn of(&self, who: Id) -> &[Active] {
        self.lists.get(who.index()).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn on(&self, who: Id) -> impl Iterator<Item = &Active> {
        self.of(who).iter().filter(move |it| it.on == who)
    }

    #[inline]
    pub fn put_on_by(&self, who: Id) -> impl Iterator<Item = &Active> {
        self.of(who).iter().filter(move |it| it.from == who)
    }

    pub fn all(&self) -> impl Iterator<Item = &Active> {
        (0..self.lists.len()).flat_map(|place| self.on(Id(place as u16)))
    }

    pub fn add(&mut self, active: Active) {
        let needed = active.on.index().max(active.from.index()) + 1;
        self.lists
            .resize_with(self.lists.len().max(needed), Vec::new);
        self.count += 1;
        self.in_each_list(&active, |list| list.push(active));
    }

    pub fn remove(&mut self, active: &Active) {
        self.count -= 1;
        self.in_each_list(active, |list| list.retain(|it| it.serial != active.serial));
    }

    pub fn renew(&mut self, active: &Active, due: Option<Due>) {
        self.in_each_list(active, |list| {
            list.iter_mut()
                .filter(|it| it.serial == active.serial)
                .for_each(|it| it.due = due)
        });
    }

    #[inline]
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.count) > 0 {
            self.lists.iter_mut().for_each(Vec::clear);
        }
    }

    fn in_each_list(&mut self, active: &Active, change: impl Fn(&mut Vec<Active>)) {
        change(&mut self.lists[active.on.index()]);
        if active.from != active.on {
            change(&mut self.lists[active.from.index()]);
        }
    }
}

impl From<Vec<Active>> for Statuses {
    fn from(mut all: Vec<Active>) -> Self {
        let mut statuses = Self::default();
        all.order_by_key(|it| it.serial);
        all.into_iter().for_each(|it| statuses.add(it));
        statuses
    }
}

impl From<Statuses> for Vec<Active> {
    fn from(statuses: Statuses) -> Self {
        statuses.all().copied().collect()
    }
}

impl Battle<'_> {
    /// The first status on `who` after the one numbered `serial`.
    pub fn next_status(&self, who: Id, serial: u32) -> Option<Active> {
        self.statuses
            .on(who)
            .find(|active| active.serial > serial)
            .copied()
    }

    pub fn sources(&self, on: Id, of: impl Fn(&StatusKind) -> bool) -> impl Iterator<Item = Id> {
        self.statuses
            .on(on)
            .filter(move |active| of(&self.plan.status_kinds[active.status]))
            .map(|active| active.from)
    }

    /// Whether `from` has `on` in some condition.
    pub fn holds_in(&self, from: Id, on: Id, condition: Condition) -> bool {
        self[on].modifiers.is(condition)
            && self
                .sources(on, |status| status.modifiers.is(condition))
                .any(|source| source == from)
    }

    /// Whoever it has grappled first.
    pub fn held_by(&self, who: Id) -> Option<Id> {
        let grips = |active: &&Active| {
            self.plan.status_kinds[active.status]
                .modifiers
                .is(Condition::Grappled)
        };
        self.statuses
            .put_on_by(who)
            .find(grips)
            .map(|active| active.on)
    }

    /// Whether a grip that holds only so many can take this one, and nobody stacks up statuses
    /// without end.
    pub fn has_room(&self, status: StatusId, from: Id, on: Id) -> bool {
        let held = self
            .statuses
            .put_on_by(from)
            .filter(|active| active.status == status && active.on != on);
        self[on].status_count < 2_000
            && self.plan.status_kinds[status]
                .terms
                .holds
                .is_none_or(|most| held.count() < most.into())
    }

    /// A spell on the target that its own side put there.
    pub fn dispellable(&self, target: Id) -> Option<&Active> {
        self.statuses.on(target).find(|active| {
            let status = &self.plan.status_kinds[active.status];

            status.is_spell && status.is_lasting() && self[active.from].side == self[target].side
        })
    }

    /// Whether the target has saved against this user's move for good.
    pub fn has_become_immune(&self, id: MoveId, user: Id, target: Id) -> bool {
        self.immunities
            .binary_search(&self.immunity(id, user, target))
            .is_ok()
    }

    pub fn make_immune(&mut self, id: MoveId, user: Id, target: Id) {
        let immunity = self.immunity(id, user, target);
        if let Err(place) = self.immunities.binary_search(&immunity) {
            self.immunities.insert(place, immunity);
        }
    }

    /// One that holds against every user is kept under the target's own id.
    fn immunity(&self, id: MoveId, user: Id, target: Id) -> (MoveId, Id, Id) {
        match self.plan.moves[id].immunity_is_to {
            Some(first) => (first, target, target),
            None => (id, user, target),
        }
    }

    /// Whether it lies under something that a friend could shake it out of.
    pub fn is_asleep(&self, who: Id) -> bool {
        self[who].modifiers.can_be_woken && self[who].is_up()
    }
}
