//! Playing for the goal, and with the room.

use super::{Judge, MOST_WEIGHED, best_by};
use crate::plan::Id;
use crate::rules::{Intent, failing_faces};
use crate::tactics::bounds::Bounds;
use augury_model::{Goal, Side, Tactics, Term};

impl Judge<'_, '_> {
    /// How much more harm to this enemy counts for than the race alone says.
    #[inline]
    pub fn urgency(&self, target: Id) -> f32 {
        let threatens_the_ward = || {
            self[target].side == Side::Foes
                && self
                    .opponent_in_melee(target)
                    .is_some_and(|it| self.is_hunted(it))
        };
        match () {
            () if !self.plan.is_staged => 1.0,
            () if self.is_hunted(target) && self.plan.setting.goal == Goal::Kill => {
                self.weights().hunted_at_leisure
            }
            () if self.is_hunted(target) => self.weights().hunted,
            () if threatens_the_ward() => self.weights().shielding_the_ward,
            () => 1.0,
        }
    }

    /// A fair DM sends only about half of the foes after the ward.
    #[inline]
    pub fn plays_for_the_goal(&self, who: Id) -> bool {
        self.plan.setting.goal != Goal::Defeat
            && (self[who].side == Side::Party
                || !matches!(self.tactics(who), Tactics::Natural | Tactics::Spread)
                || self[who].tie_break.is_multiple_of(2))
    }

    /// A ward who is no fighter does nothing else.
    pub fn cowering(&self, who: Id) -> Option<(Intent, f32)> {
        let party = self.standing[Side::Party.index()].len() as f32;
        let is_helpless = self.true_block(who).is_ward
            && !self[who].stat_block.is_character
            && self.threat(who) * party < self.team(Side::Party).threat / 2.0;
        is_helpless.then_some((Intent::Dodge, f32::MAX))
    }

    /// It need only last, and so lets the foes come to it.
    #[inline]
    pub fn holds_back(&self, who: Id) -> bool {
        self.plan.is_staged && (self.true_block(who).is_ward || self.rounds_to_last(who).is_some())
    }

    /// This one included, where the party must survive foes whom it cannot beat in that time.
    pub fn rounds_to_last(&self, who: Id) -> Option<f32> {
        let Goal::Survive(rounds) = self.plan.setting.goal else {
            return None;
        };
        let left = f32::from(rounds) + 1.0 - f32::from(self.round);
        (self[who].side == Side::Party && self.team(Side::Foes).lasts > left).then_some(left)
    }

    /// The hazard that is most worth stopping, by what it would do while the fight lasts.
    pub fn disarming(&self, who: Id) -> Option<(Intent, f32)> {
        if self.plan.hazards.is_empty() || self[who].side != Side::Party {
            return None;
        }
        let rounds = self
            .team(Side::Party)
            .lasts
            .at_most(self.team(Side::Foes).lasts);
        let (hazard, gain) = best_by(0..self.plan.hazards.len(), |hazard| {
            let Some(dc) = self.disarm_dc(who, hazard) else {
                return 0.0;
            };
            let it = &self.plan.setting.room.hazards[hazard];
            let toll = |side: Side| {
                let members = self.standing[side.index()].iter().take(MOST_WEIGHED);
                let each = |&victim: &Id| {
                    let action = self.action(victim, self.plan.hazards[hazard]);
                    let worth = self.worth(action.id(), victim);
                    self.harm_of(action, worth, victim, self[victim].hp_in_all() as f32)
                        .first
                };
                (
                    members.clone().map(each).sum::<f32>(),
                    members.count() as f32,
                )
            };
            let (ours, theirs) = (
                toll(Side::Party),
                if it.catches_foes {
                    toll(Side::Foes)
                } else {
                    (0.0, 0.0)
                },
            );
            let caught = (f32::from(it.victims) / (ours.1 + theirs.1)).at_most(1.0);
            let chance = (20 - failing_faces(self.disarm_bonus(who), dc)) as f32 / 20.0;
            chance * rounds * caught * (ours.0 - theirs.0) * self.weights().disarming
        })?;
        Some((Intent::Disarm(hazard), gain))
    }
}
