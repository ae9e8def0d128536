//! When the party runs, and how.

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::rules::Flight;
use crate::tactics::bounds::Bounds;
use augury_model::{Ability, Goal, Side, Term};

/// With less Strength than this, nobody shoulders a friend.
const STRONG_ENOUGH: u8 = 10;

impl Judge<'_, '_> {
    #[inline]
    pub fn would_flee(&self, who: Id) -> bool {
        self.may_flee(who)
            && (self.is_retreating || self.is_worth_escaping() || self.has_turned(who))
    }

    /// A party that need only get away fights only what it looks like beating.
    fn is_worth_escaping(&self) -> bool {
        self.plan.setting.goal == Goal::Escape
            && self.team(Side::Party).toll < self.team(Side::Foes).toll * self.weights().clear_lead
    }

    /// Nobody runs before the fight has drawn blood: someone has fallen, or half are bloodied.
    fn has_turned(&self, who: Id) -> bool {
        let standing = &self.standing[Side::Party.index()];
        let bloodied = standing
            .iter()
            .filter(|&&it| self[it].is_bloodied())
            .count();
        let has_fallen = |it: &crate::state::Combatant| {
            it.side == Side::Party && !it.was_dead && (it.is_down() || it.is_lost())
        };
        let is_shaken = bloodied * 2 >= standing.len()
            || self
                .plan
                .ids()
                .any(|it| self.plan.seat(it).summoner.is_none() && has_fallen(&self[it]));
        is_shaken && self.team(Side::Party).toll < self.team(Side::Foes).toll * self.limit(who)
    }

    /// Running from what is faster seldom works, so the fight must look worse first.
    fn limit(&self, who: Id) -> f32 {
        let foes = self.standing[Side::Foes.index()].iter().take(MOST_WEIGHED);
        let faster = foes.filter(|&&foe| self.speed(foe) > self.speed(who));
        let chasing: f32 = faster.map(|&foe| self.stake(foe).threat).sum();
        let share = (chasing / self.team(Side::Foes).threat).at_most(1.0);
        self.weights().fight_has_turned * (1.0 - share / 2.0)
    }

    /// It carries a friend if it looks like living through the round that this costs.
    pub fn flight(&self, who: Id) -> Flight {
        let can_carry = self[who].stat_block.stats.scores[Ability::Strength] >= STRONG_ENOUGH
            && self.stake(who).life > 1.0;
        let fallen = self.fallen[Side::Party.index()].iter().copied();
        let picks_up = fallen
            .filter(|&it| {
                can_carry && self[it].stat_block.is_character && self.can_pick_up(who, it)
            })
            .min_by_key(|&it| self.distance(who, it));
        let is_laden = picks_up
            .or(self[who].carries)
            .is_some_and(|it| self[it].is_down());
        let outpaces = |foe: Id| !is_laden && self.speed(foe) < self.feet_left(who);
        let disengages =
            self.is_threatened(who) && self.provokes(who) && self.enemies_beside(who).all(outpaces);
        Flight {
            dashes: !disengages,
            picks_up,
        }
    }
}
