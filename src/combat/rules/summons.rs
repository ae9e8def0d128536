//! Calling creatures into the fight, and losing them.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{BlockId, Id};
use crate::state::Life;

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn summon(&mut self, user: Id, stat_block: BlockId, count: i32, delay: u16, splits: bool) {
        for _ in 0..count {
            let Some(who) = self.unsummoned(user, stat_block) else {
                return;
            };
            if splits {
                let half = self[user].hp / 2;
                if half == 0 {
                    return;
                }
                self[user].hp = half;
                self[who].hp = half;
                self[who].max_hp = half;
            }
            self[who].arrives = self.round.max(1) + delay;
            if delay == 0 {
                self.put_beside(who, user);
                self.arrive(who);
            }
        }
    }

    /// Those still on their way never come.
    pub fn dismiss(&mut self, user: Id, stat_block: BlockId) {
        for who in self.summoned_by(user, stat_block) {
            if self[who].is_up() || self[who].is_down() {
                self.note(who, Happening::Vanishes);
                self.leave_the_field(who);
            } else if self[who].life == Life::Waiting {
                self[who].arrives = 0;
            }
        }
    }

    /// What a summoned creature dealt counts for its summoner.
    pub fn credit_summoners(&mut self) {
        for who in self.plan.ids() {
            if let Some(summoner) = self.plan.seat(who).summoner {
                let dealt = std::mem::take(&mut self[who].dealt);
                self[summoner].dealt = self[summoner].dealt.saturating_add(dealt);
            }
        }
    }
}
