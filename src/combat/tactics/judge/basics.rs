//! What else an action could go on: breaking free, waking or tending a friend, and dodging.

use super::{Judge, MOST_WEIGHED, best_by};
use crate::plan::{Id, StatusId};
use crate::rules::{FIRST_AID_DC, Intent, failing_faces};
use crate::state::{Active, Life};
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::WIT_TO_WAKE;
use augury_model::{Ability, Ending, Quality, Tactics, Term};

impl Judge<'_, '_> {
    /// The best of them, with its worth in points.
    pub fn basic_action(&self, who: Id) -> Option<(Intent, f32)> {
        let is_smart = self.tactics(who) == Tactics::Smart && !self[who].is_dominated();
        let mut best = None;
        let mut weigh = |option: Option<(Intent, f32)>| {
            if option.is_some_and(|it| it.1 > best.map_or(0.0, |(_, gain)| gain)) {
                best = option;
            }
        };
        if self[who].status_count > 0 {
            weigh(self.escape(who));
        }
        if self.plan.has_sleep {
            weigh(self.waking(who));
        }
        if self.plan.is_staged {
            weigh(self.disarming(who));
            weigh(self.cowering(who));
        }
        if is_smart && !self.fallen[self[who].side.index()].is_empty() {
            weigh(self.first_aid(who));
        }
        // An action more is taken for the attacks that it gives.
        if is_smart && self.is_threatened(who) && !self.turn.used_weapon {
            weigh(Some((Intent::Dodge, self.dodging(who))));
        }
        let (best, gain) = best?;
        Some((best, self.in_points(who, gain)))
    }

    #[inline(never)]
    fn escape(&self, who: Id) -> Option<(Intent, f32)> {
        let relief = |(active, dc): (Active, i32)| {
            let chance = (20 - failing_faces(self.escape_bonus(&active), dc)) as f32 / 20.0;
            // It has given up this turn's action by then.
            let lost = self
                .for_a_round(
                    who,
                    self.book.lingering(active.status, self[who].block).sway,
                )
                .at_most(0.0);
            chance
                * ((lost / 2.0 - self.remaining(&active)) * self.weights().escaping).at_least(0.01)
        };
        let ((active, _), gain) = best_by(self.bonds(who), relief)?;
        Some((
            Intent::Escape {
                serial: active.serial,
            },
            gain,
        ))
    }

    #[inline(always)]
    fn waking(&self, who: Id) -> Option<(Intent, f32)> {
        if self[who].stat_block.stats.scores[Ability::Intelligence] < WIT_TO_WAKE {
            return None;
        }
        let friends = self.standing[self[who].side.index()]
            .iter()
            .copied()
            .take(MOST_WEIGHED);
        let sleepers = friends.filter(|&it| self.is_asleep(it) && self.can_tend(who, it));
        let (friend, gain) = best_by(sleepers, |friend| {
            let is_sleep =
                |it: &&Active| self.plan.status_kinds[it.status].is_ended_by(Ending::Shaken);
            let relief: f32 = self
                .statuses
                .on(friend)
                .filter(is_sleep)
                .map(|it| -self.remaining(it))
                .sum();
            relief * self.weights().shaking - self.cost_of_walking(who, self.way_to(who, friend))
        })?;
        Some((Intent::Wake(friend), gain))
    }

    #[inline(never)]
    fn first_aid(&self, who: Id) -> Option<(Intent, f32)> {
        let fallen = self.fallen[self[who].side.index()]
            .iter()
            .copied()
            .take(MOST_WEIGHED);
        let dying = fallen.filter(|&it| self[it].life == Life::Dying && self.can_tend(who, it));
        let chance = (20 - failing_faces(self.first_aid_bonus(who), FIRST_AID_DC)) as f32 / 20.0;
        let (friend, gain) = best_by(dying, |friend| {
            chance * self.mercy(friend) - self.cost_of_walking(who, self.way_to(who, friend))
        })?;
        Some((Intent::FirstAid(friend), gain))
    }

    fn dodging(&self, who: Id) -> f32 {
        if self.speed(who) == 0 || self.can_dodge_for_less(who) {
            return 0.0;
        }
        let sway = self.style(who).opposition.dodging;
        let spell = if self[who].is_concentrating() {
            self.concentrated_on(who) * sway.spared * self.concentration_risk(who).at_most(1.0)
        } else {
            0.0
        };
        let follow_up = self.style(who).follow_up * self.opponents(who).threat;
        // Who need only last gains by a dodge even when alone.
        let share = if self.holds_back(who) {
            self.weights().lasting
        } else {
            self.share_of_friends(who)
        };
        (self.for_a_round(who, sway) * share + spell) * self.weights().dodging - follow_up
    }

    fn can_dodge_for_less(&self, who: Id) -> bool {
        let dodges = |id: StatusId| self.plan.status_kinds[id].modifiers.has(Quality::Dodging);
        let mut bonus = self
            .style(who)
            .menus
            .bonus
            .iter()
            .map(|&id| self.action(who, id));
        self[who].modifiers.has(Quality::Dodging)
            || bonus.any(|it| it.what.status.is_some_and(dodges) && self.can_use(it))
    }
}
