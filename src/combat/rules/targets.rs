//! Whom a move may be used on.

use super::action::{Action, Blow};
use crate::plan::{Id, set};
use crate::state::Battle;
use augury_model::{Condition, Quality, Trigger, Whom};

const OUT_OF_PLAY: u64 = set!(Quality: Banished | Swallowed);

impl<'p> Battle<'p> {
    /// Whether the rules let the move be used on this target, wherever it stands.
    #[inline(always)]
    pub fn may_target(&self, action: Action<'p>, target: Id) -> bool {
        let (user, it) = (&self[action.user()].modifiers, &self[target].modifiers);
        let is_entangled =
            (user.qualities | it.qualities) & OUT_OF_PLAY != 0 || user.is(Condition::Charmed);
        if action.what.needs_sight
            && target != action.user()
            && !self.can_see(action.user(), target)
        {
            return false;
        }
        let has_strings = !action.what.feature.only_if.is_empty()
            || (action.what.is_attack
                && action.what.status.is_some()
                && self[action.user()].status_count + self[target].status_count > 0);
        !(is_entangled || has_strings) || self.may_target_after_all(action, target)
    }

    #[inline(never)]
    fn may_target_after_all(&self, action: Action<'p>, target: Id) -> bool {
        let (who, what) = (action.user(), action.what);
        if self[who].status_count + self[target].status_count > 0 && who != target {
            let is_inside = |a: Id, b: Id| {
                self.sources(a, |status| status.modifiers.has(Quality::Swallowed))
                    .any(|source| source == b)
            };
            let is_hostile = what.feature.target.who == Whom::Enemy;
            if self.is_out_of_play(target)
                || (self[who].modifiers.has(Quality::Swallowed) && !is_inside(who, target))
                || (is_hostile && self.holds_in(target, who, Condition::Charmed))
                // A jaw that is full can bite only what it holds.
                || (what.is_attack && what.status.is_some_and(|status| {
                    self.plan.status_kinds[status].modifiers.is(Condition::Grappled) && !self.has_room(status, who, target)
                }))
            {
                return false;
            }
        }
        what.feature.only_if.is_empty()
            || what.feature.when != Trigger::Chosen
                && what.feature.when != Trigger::Part
                && what.feature.target.area.is_none()
            || self.passes_all(&what.feature.only_if, &Blow::new(action, target))
    }

    pub fn is_out_of_play(&self, who: Id) -> bool {
        self[who].modifiers.qualities & OUT_OF_PLAY != 0
    }

    /// Whether it can walk `feet` into a melee with the target: there is room, and fear does not
    /// hold it back.
    #[inline]
    pub fn can_close(&self, who: Id, target: Id, feet: i32) -> bool {
        self.is_adjacent(who, target)
            || (!(feet > 0 && self.holds_in(target, who, Condition::Frightened))
                && self.can_close_with(who, target))
    }

    /// A shot from within a melee or at long range, after moving up to `feet`.
    #[inline(always)]
    pub fn is_awkward_shot(&self, action: Action, target: Id, feet: i32) -> bool {
        let modifiers = &self[action.user()].modifiers;
        let is_far =
            self.distance(action.user(), target) - feet > action.what.feature.target.range.into();
        (self.is_threatened(action.user()) && !modifiers.has(Quality::CloseShot))
            || (is_far && !modifiers.has(Quality::FarShot))
    }
}
