//! Where a creature goes when no attack takes it there.

use super::{Judge, MOST_WEIGHED, Pick};
use crate::plan::Id;
use crate::rules::{Intent, Jump, Withdrawal};
use crate::space::{SHUFFLE, Stride};
use crate::tactics::bounds::Bounds;
use augury_model::{Condition, Post, Quality, Tactics, Term};

/// How far an archer likes to be from the nearest enemy.
const COMFORT: i32 = 40;

impl Judge<'_, '_> {
    /// With nothing in range, it dashes at the enemy or waits for them.
    pub fn close_in(&self, who: Id) -> Intent {
        if self.holds_back(who) || self.is_walled_in(who) {
            return Intent::Dodge;
        }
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
            .min_by_key(|&enemy| {
                (
                    !self.is_hunted(enemy),
                    self.is_beneath_notice(who, enemy),
                    self.distance(who, enemy),
                )
            })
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
            ranges.max().unwrap_or(0).at_least(5)
        } else {
            5
        };
        let step = (self.distance(who, goal) - i32::from(range))
            .at_most(self.feet_left(who) + self.speed(who));
        Intent::CloseIn(self.towards(who, goal, step.at_least(0)))
    }

    /// Uses the movement that is left after acting.
    pub fn move_on(&self, who: Id) -> Option<Intent> {
        let keeps_its_post = self.post(who) != Post::Open && self[who].is_in_back_rank();
        if self.plan.is_free_for_all() || keeps_its_post {
            None
        } else if self[who].is_in_back_rank() {
            self.keep_distance(who).map(Intent::Withdraw)
        } else {
            self.take_off(who)
                .map(Intent::Withdraw)
                .or_else(|| self.press_on(who).map(Intent::Move))
        }
    }

    /// A front-ranker that has struck from afar walks on.
    fn press_on(&self, who: Id) -> Option<Stride> {
        if self.is_held_up(who)
            || self.style(who).melee_weapon.is_none()
            || self[who].is_dodging
            || self.holds_back(who)
        {
            return None;
        }
        let enemies = self.standing[self.enemy_side(who)]
            .iter()
            .copied()
            .filter(|&it| it != who && !self.is_out_of_play(it));
        let goal = enemies
            .min_by_key(|&it| (self.is_beneath_notice(who, it), self.distance(who, it)))
            .filter(|&goal| !self.holds_in(goal, who, Condition::Frightened))?;
        let step = (self.distance(who, goal) - 5).at_most(self.feet_left(who));
        (step > 0).then(|| self.towards(who, goal, step))
    }

    /// The strength that opportunity attacks would cost its side, if it left its melee.
    pub fn parting_blows(&self, who: Id) -> f32 {
        if self.is_threatened(who) && self.provokes(who) {
            self.blows_from(who, self.enemies_beside(who))
        } else {
            0.0
        }
    }

    pub fn blows_from(&self, who: Id, enemies: impl Iterator<Item = Id>) -> f32 {
        let damage: f32 = enemies
            .filter(|&it| self[it].can_react())
            .map(|it| self.style(it).parting_blow)
            .sum();
        let (stake, ease) = (self.stake(who), self.style(who).opposition.ease);
        // What might drop it also costs it the rest of its turn.
        let risk = (damage * ease / self[who].hp as f32).at_most(1.0);
        (damage * ease * stake.hit_point + risk * risk * stake.threat * self.opponents(who).threat)
            * self.weights().parting_blows
    }

    #[inline]
    pub fn cost_of_walking(&self, who: Id, stride: Stride) -> f32 {
        if stride.feet() > SHUFFLE {
            self.parting_blows(who)
        } else {
            0.0
        }
    }

    /// A smart archer steps out of a melee to shoot, if a clean shot is worth the parting blows.
    pub fn step_clear(&self, who: Id, shot: &Pick) -> Option<Withdrawal> {
        let what = shot.action.what;
        let shoots = what.is_ranged_attack
            || (what.uses_weapon && !what.is_melee && self[who].is_in_back_rank());
        if !shoots
            || self[who].modifiers.has(Quality::CloseShot)
            || self.tactics(who) != Tactics::Smart
            || !self.is_threatened(who)
            || self.feet_left(who) <= SHUFFLE
            || self.plan.is_free_for_all()
        {
            return None;
        }
        let gain = shot.value * (1.0 / self.style(who).output.hit_chance().at_least(0.3) - 1.0);
        let stride = self.way_back(who, SHUFFLE);
        (gain > self.in_points(who, self.parting_blows(who))).then_some(Withdrawal {
            stride,
            flies: false,
        })
    }

    #[inline(always)]
    pub fn would_spread_out(&self, who: Id) -> bool {
        let enemy = &self.book.companies[self.enemy_side(who)].output;
        self.tactics(who) == Tactics::Smart
            && !self[who].is_dominated()
            && enemy.share(enemy.areas) > self.weights().area_threat
            && self.standing[self[who].side.index()].len() > 1
            && self.may_spread_out(who)
    }

    /// A flier climbs out of reach when that spares its side more than the parting blows. A fair DM
    /// does so only with one that can strike from the air.
    fn take_off(&self, who: Id) -> Option<Withdrawal> {
        let (it, style) = (&self[who], self.style(who));
        let is_cunning = matches!(self.tactics(who), Tactics::Smart | Tactics::Ruthless);
        if !it.modifiers.has(Quality::Flying)
            || it.position.is_aloft()
            || it.prone
            || self.feet_left(who) < SHUFFLE
            || !(style.can_strafe || is_cunning)
            || self.held_by(who).is_some()
        {
            return None;
        }
        let grounded = self.standing[self.enemy_side(who)]
            .iter()
            .take(MOST_WEIGHED)
            .filter(|&&foe| self[foe].is_able() && !self[foe].modifiers.has(Quality::Flying));
        // Each still has a missile, or a readied blow.
        let lost = |&foe: &Id| {
            let it = self.style(foe);
            (it.output.melee - it.from_afar.at_least(it.parting_blow)).at_least(0.0)
        };
        let share = (self.stake(who).threat / self.team(it.side).threat).at_most(1.0);
        let gain = grounded.map(lost).sum::<f32>()
            * share
            * share
            * style.opposition.ease
            * self.stake(who).hit_point;
        let cost = self.parting_blows(who) + style.legendary_melee * self.opponents(who).threat;
        (gain * self.weights().flying_off > cost).then_some(Withdrawal {
            stride: Stride::NONE,
            flies: true,
        })
    }

    /// A back-ranker backs off or takes to the air, when that costs it no opportunity attack.
    pub fn keep_distance(&self, who: Id) -> Option<Withdrawal> {
        let is_safe = !self.is_threatened(who) || !self.provokes(who);
        if !self[who].is_in_back_rank() || !is_safe || self.plan.is_free_for_all() {
            return None;
        }
        let wanted = COMFORT - self.distance(who, self.nearest_enemy(who)?);
        let stride = self.way_back(who, wanted.at_most(self.feet_left(who)));
        let flies = self[who].modifiers.has(Quality::Flying) && self.feet_left(who) > 0;
        (stride != Stride::NONE || flies).then_some(Withdrawal { stride, flies })
    }

    /// A back-ranker teleports away from the enemy, and a front-ranker up to them.
    pub fn jump(&self, who: Id, feet: i32) -> Option<Jump> {
        let enemy = self
            .nearest_worthy(who)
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
