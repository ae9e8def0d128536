//! Which enemies the smart do not go out of their way for.

use super::{Judge, race::LEAST_THREAT};
use crate::plan::Id;
use crate::rules::Action;
use crate::tactics::bounds::Bounds;
use augury_model::Tactics;

/// Of its side's mean threat.
const HARMLESS: f32 = 0.15;

impl<'p> Judge<'_, 'p> {
    pub fn is_beneath_notice(&self, who: Id, enemy: Id) -> bool {
        (self.tactics(who) == Tactics::Smart && self.is_best_left_alone(enemy))
            || self.is_vermin(who, enemy)
    }

    /// To the smart, an enemy who is next to harmless beside the rest.
    #[inline(always)]
    pub fn is_vermin(&self, who: Id, enemy: Id) -> bool {
        let count = self.standing[self.enemy_side(who)].len() as f32;
        count > 1.0
            && self.tactics(who) == Tactics::Smart
            && self.threat(enemy).at_least(LEAST_THREAT) * count
                < self.opponents(who).threat * HARMLESS
            && !self.is_hunted(enemy)
    }

    /// In a melee with someone whose parting blow it would mind.
    pub fn is_held_up(&self, who: Id) -> bool {
        self.is_threatened(who)
            && (self.enemies_beside(who)).any(|it| !self.is_beneath_notice(who, it))
    }

    /// The nearest enemy that is worth its notice, or else the nearest.
    pub fn nearest_worthy(&self, who: Id) -> Option<Id> {
        let nearest = self.nearest_enemy(who)?;
        if !self.is_vermin(who, nearest) {
            return Some(nearest);
        }
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        let worthy =
            enemies.filter(|&it| it != who && !self.is_out_of_play(it) && !self.is_vermin(who, it));
        (worthy.min_by_key(|&it| self.distance(who, it))).or(Some(nearest))
    }

    pub fn has_worthy_target(&self, attack: Action<'p>) -> bool {
        let is_worthy = |enemy| !self.is_vermin(attack.user(), enemy);
        // The first is quick to find, and mostly settles it.
        self.expected_target(attack).is_some_and(|likely| {
            is_worthy(likely) || (self.expected_gain(attack)).is_some_and(|best| is_worthy(best.0))
        })
    }
}
