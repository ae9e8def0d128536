//! What moving costs, and what it sets off.

use super::Referee;
use super::action::Action;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::{Offer, Policy, Withdrawal};
use crate::plan::Id;
use crate::space::{SHUFFLE, Stride};
use crate::state::Battle;
use augury_model::{Condition, Edition, Quality, Trigger, Whom};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn stand_up(&mut self, who: Id) {
        self.note(who, Happening::StandsUp);
        self.turn.feet_left -= self.speed(who) / 2;
        self[who].prone = false;
        self.refresh(who);
    }

    /// Moves into range of the target. Returns false if it is stopped on the way.
    #[inline(always)]
    pub fn approach(&mut self, action: Action<'p>, target: Id) -> bool {
        let who = action.user();
        if !self.plan.is_free_for_all()
            && target != who
            && self.turn.actor == who
            && !self.walk_up(action, target)
        {
            return false;
        }
        if action.what.is_melee {
            let is_awaited =
                self[target].listens_for(Trigger::EnemyCloses) && !self.is_adjacent(who, target);
            if self[who].position.is_aloft() {
                self.swoop(who, target)
            } else {
                self.engage(who, target)
            }
            if is_awaited {
                self.fire(target, Trigger::EnemyCloses, who);
            }
        }
        self[who].is_able()
    }

    #[inline(never)]
    fn walk_up(&mut self, action: Action<'p>, target: Id) -> bool {
        let (who, what) = (action.user(), action.what);
        let step = (self.distance(who, target) - i32::from(what.feature.target.range.max(5)))
            .clamp(0, self.feet_left(who).max(0));
        let passes_line =
            what.is_melee && self[target].is_in_back_rank() && !self.is_adjacent(who, target);
        if passes_line && self.is_blocked(who) {
            self.push_through(who);
        }
        if passes_line {
            self[who].position.get_past_the_line();
        }

        let stays = what.is_ranged_attack
            && self.is_threatened(who)
            && self.distance(who, target) <= what.long_range.into()
            && !self.wants(action, Offer::ShortenTheShot);
        if !stays && !self.advance(who, self.towards(who, target, step)) {
            return false;
        }
        self.turn.charged =
            if what.feature.target.who == Whom::Enemy && !self.is_adjacent(who, target) {
                step
            } else {
                0
            };
        true
    }

    #[cold]
    fn swoop(&mut self, who: Id, target: Id) {
        if self.is_engaging(who, target) {
            return;
        } else if !self[who].modifiers.has(Quality::NeverProvokes) {
            self.engage(who, target);
            self[who].position.land();
        }
        if std::mem::take(&mut self[target].readied) {
            self.opportunity_attack(target, who);
        }
    }

    /// Leaves a melee, and takes the opportunity attacks.
    pub fn break_away(&mut self, who: Id) {
        if self.provokes(who) && self.is_threatened(who) {
            for foe in self.plan.ids() {
                if self.is_adjacent(who, foe) && self[foe].side != self[who].side {
                    self.opportunity_attack(foe, who);
                }
            }
        }
        self.leave_melee(who);
    }

    fn push_through(&mut self, who: Id) {
        let guard = self.guard_against(who);
        self.note(who, Happening::PushesPast);
        match guard {
            _ if self.is_threatened(who) => self.break_away(who),
            Some(guard) if self.provokes(who) => self.opportunity_attack(guard, who),
            _ => {}
        }
    }

    /// Returns false if it is stopped on the way.
    #[inline]
    pub fn advance(&mut self, who: Id, stride: Stride) -> bool {
        if stride == Stride::NONE {
            return true;
        } else if stride.feet() > SHUFFLE {
            self.break_away(who);
            if self[who].modifiers.has(Quality::NoSpeed) {
                return false;
            }
        }
        self.turn.feet_left -= stride.feet();
        self.shift(who, stride);
        if self[who].status_count > 0 {
            self.drag_along(who);
        }
        self[who].is_able()
    }

    fn drag_along(&mut self, who: Id) {
        for place in 0..self.statuses.of(who).len() {
            let active = self.statuses.of(who)[place];
            if active.from == who && self.plan.status_kinds[active.status].is_a_hold() {
                self.put_beside(active.on, who);
            }
        }
    }

    pub fn close_in(&mut self, who: Id, stride: Stride) {
        self[who].readied = stride.feet() <= self.feet_left(who).max(0);
        if stride != Stride::NONE {
            self.note(
                who,
                Happening::Dashes {
                    feet: stride.feet(),
                },
            );
            self.advance(who, stride);
        }
        // A pursuer that catches up is at the runner's heels when it sets off again.
        if self.is_retreating
            && self[who].is_able()
            && let Some(runner) = self
                .nearest_enemy(who)
                .filter(|&it| self.distance(who, it) <= 5 && self.can_close_with(who, it))
        {
            self.engage(who, runner);
        }
    }

    pub fn withdraw(&mut self, who: Id, withdrawal: Withdrawal) {
        if withdrawal.flies && !self[who].position.is_aloft() {
            self.note(who, Happening::TakesOff);
        } else if self.is_threatened(who) {
            self.note(who, Happening::BacksAway);
        }
        self.break_away(who);
        if self[who].is_able()
            && self.advance(who, withdrawal.stride)
            && withdrawal.flies
            && !self[who].prone
        {
            self[who].position.take_off();
        }
    }

    pub fn teleport(&mut self, who: Id, feet: i32) {
        if self[who].modifiers.has(Quality::NoTeleport) {
            return;
        }
        self.end_statuses(who, |active, status| {
            active.on == who
                && status.terms.escape_dc.is_some()
                && status.modifiers.is_pinned(Edition::Of2024)
        });
        if let Some(jump) = self.policy.teleport(&self.battle, who, feet) {
            if jump.leaves_melee {
                self.leave_melee(who);
            }
            self.shift(who, jump.stride);
        }
    }

    /// Pushes the target away, or with negative `feet` pulls it in.
    pub fn shove(&mut self, who: Id, target: Id, feet: i32) {
        if self.plan.is_free_for_all()
            || !self[target].is_up()
            || self.post(target).is_out_of_reach()
            || self[target].modifiers.has(Quality::Swallowed)
        {
            return;
        }
        let step = if feet < 0 {
            self.towards(
                target,
                who,
                (self.distance(who, target) - 5).clamp(0, -feet),
            )
        } else {
            self.way_back(target, feet)
        };
        if step == Stride::NONE {
            return self.teeter_if(feet > 0, target);
        }
        self.note(
            target,
            Happening::IsShoved {
                feet: step.feet(),
                pulled: feet < 0,
            },
        );
        self.shift(target, step);
        self.leave_melee(target);
        if feet > 0 {
            self.end_statuses(target, |_, status| status.modifiers.is(Condition::Grappled));
        }
        self.teeter_if(feet > 0, target);
    }
}

impl Battle<'_> {
    /// Whether leaving a melee now would draw opportunity attacks.
    pub fn provokes(&self, who: Id) -> bool {
        let has_disengaged = self.turn.actor == who && self.turn.disengaged;
        !has_disengaged && !self[who].modifiers.has(Quality::NeverProvokes)
    }
}
