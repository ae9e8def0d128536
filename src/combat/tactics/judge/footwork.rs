//! Where a creature goes when no attack takes it there.

use super::Judge;
use crate::plan::Id;
use crate::rules::{Intent, Jump, Withdrawal};
use crate::space::Stride;
use augury_model::{Condition, Quality};

/// How far an archer likes to be from the nearest enemy.
const COMFORT: i32 = 40;

impl Judge<'_, '_> {
    /// With nothing in range, it dashes at the enemy or waits for them.
    pub fn close_in(&self, who: Id) -> Intent {
        let enemies = self.standing[self.enemy_side(who)]
            .iter()
            .copied()
            .filter(|&enemy| enemy != who);
        // The nearest that it could hurt, if there is one.
        let useful = |&enemy: &Id| {
            self.style(who)
                .menus
                .actions
                .iter()
                .any(|&id| self.worth(id, enemy).damage > 0.0)
        };
        let goal = enemies
            .filter(useful)
            .min_by_key(|&enemy| self.distance(who, enemy))
            .or_else(|| self.nearest_enemy(who));
        let Some(goal) = goal.filter(|&goal| !self.holds_in(goal, who, Condition::Frightened))
        else {
            return Intent::CloseIn(Stride::NONE);
        };
        // A back-ranker stops as soon as something that costs nothing would reach.
        let hurts =
            |&id: &usize| self.plan.moves[id].is_at_will() && self.worth(id, goal).damage > 0.0;
        let ranges = self[who]
            .stat_block
            .moves
            .clone()
            .filter(hurts)
            .map(|id| self.plan.moves[id].feature.target.range);
        let range = if self[who].is_in_back_rank() {
            ranges.max().unwrap_or(0).max(5)
        } else {
            5
        };
        let step = (self.distance(who, goal) - i32::from(range))
            .min(self.feet_left(who) + self.speed(who));
        Intent::CloseIn(self.towards(who, goal, step.max(0)))
    }

    /// Uses the movement that is left after acting.
    pub fn move_on(&self, who: Id) -> Option<Intent> {
        if self.plan.is_free_for_all() {
            None
        } else if self[who].is_in_back_rank() {
            self.keep_distance(who).map(Intent::Withdraw)
        } else {
            self.press_on(who).map(Intent::Move)
        }
    }

    /// A front-ranker that has struck from afar walks on.
    fn press_on(&self, who: Id) -> Option<Stride> {
        if self.is_threatened(who) || self.style(who).melee_weapon.is_none() {
            return None;
        }
        let goal = self
            .nearest_enemy(who)
            .filter(|&goal| !self.holds_in(goal, who, Condition::Frightened))?;
        let step = (self.distance(who, goal) - 5).min(self.feet_left(who));
        (step > 0).then(|| self.towards(who, goal, step))
    }

    /// A back-ranker backs off or takes to the air, when that costs it no opportunity attack.
    pub fn keep_distance(&self, who: Id) -> Option<Withdrawal> {
        let is_safe = !self.is_threatened(who) || !self.provokes(who);
        if !self[who].is_in_back_rank() || !is_safe || self.plan.is_free_for_all() {
            return None;
        }
        let wanted = COMFORT - self.distance(who, self.nearest_enemy(who)?);
        let stride = self.way_back(who, wanted.min(self.feet_left(who)));
        let flies = self[who].modifiers.has(Quality::Flying) && self.feet_left(who) > 0;
        (stride != Stride::NONE || flies).then_some(Withdrawal { stride, flies })
    }

    /// A back-ranker teleports away from the enemy, and a front-ranker up to them.
    pub fn jump(&self, who: Id, feet: i32) -> Option<Jump> {
        let enemy = self
            .nearest_enemy(who)
            .filter(|_| !self.plan.is_free_for_all())?;
        let leaves_melee = self[who].is_in_back_rank();
        let stride = if leaves_melee {
            self.way_back(who, feet)
        } else {
            self.towards(who, enemy, (self.distance(who, enemy) - 5).clamp(0, feet))
        };
        Some(Jump {
            stride,
            leaves_melee,
        })
    }
}
