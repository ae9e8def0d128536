//! Mending a miss.

use super::Referee;
use super::action::Blow;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::{Offer, Policy};
use crate::plan::{Response, SecondChance};
use augury_model::Trigger;

/// An attack roll as it stands.
#[derive(Clone, Copy)]
pub struct AttackRoll {
    pub d20: i32,
    pub bonus: i32,
}

impl AttackRoll {
    /// One with this total, that is no natural 1 or 20.
    pub fn making(total: i32) -> Self {
        Self {
            d20: 2,
            bonus: total - 2,
        }
    }

    pub fn total(self) -> i32 {
        self.d20 + self.bonus
    }

    /// Whatever is added, a natural 1 misses.
    pub fn beats(self, ac: i32) -> bool {
        self.d20 >= super::lowest_hit(self.bonus, ac, 20)
    }
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Whether it hits after all.
    pub fn tries_again(&mut self, blow: &Blow<'p>, roll: &mut AttackRoll) -> bool {
        let who = blow.action.user();
        let ac = self.ac_against(who, blow.action.what, blow.target);
        self.each_trigger(who, Trigger::AboutToMiss, Some(*blow), |fight, action| {
            let Some(Response::SecondChance(kind)) = action.what.response() else {
                return;
            };
            let is_hopeless = roll.d20 == 1 && matches!(kind, SecondChance::Add(_));
            let offer = Offer::SecondTry {
                attack: blow.action,
                target: blow.target,
                short_by: ac - roll.total(),
                kind,
            };
            if roll.beats(ac) || is_hopeless || !fight.wants(action, offer) || !fight.spend(action)
            {
                return;
            }
            match kind {
                SecondChance::Succeed => *roll = AttackRoll::making(ac),
                SecondChance::Reroll(bonus) => {
                    *roll = AttackRoll {
                        d20: fight.die(who, 20),
                        bonus: roll.bonus + i32::from(*bonus),
                    }
                }
                SecondChance::Add(dice) => roll.bonus += fight.roll(who, dice),
            }
            fight.note(
                who,
                Happening::TriesAgain {
                    hits: roll.beats(ac),
                },
            );
        });
        roll.beats(ac)
    }
}
