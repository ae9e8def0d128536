//! When the party runs, and how.

use super::Judge;
use crate::plan::Id;
use crate::rules::Flight;
use augury_model::{Ability, Side, Term};

/// With less Strength than this, nobody shoulders a friend.
const STRONG_ENOUGH: u8 = 10;

impl Judge<'_, '_> {
    #[inline]
    pub fn would_flee(&self, who: Id) -> bool {
        self.may_flee(who) && (self.is_retreating || self.has_turned())
    }

    /// Nobody runs before the fight has drawn blood: someone has fallen, or half are bloodied.
    fn has_turned(&self) -> bool {
        let standing = &self.standing[Side::Party.index()];
        let bloodied = standing
            .iter()
            .filter(|&&it| self[it].is_bloodied())
            .count();
        let has_fallen = |it: &crate::state::Combatant| {
            it.side == Side::Party && !it.was_dead && (it.is_down() || it.is_lost())
        };
        let is_shaken = bloodied * 2 >= standing.len() || self.combatants.iter().any(has_fallen);
        is_shaken
            && self.team(Side::Party).toll
                < self.team(Side::Foes).toll * self.weights().fight_has_turned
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
