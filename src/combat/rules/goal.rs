//! When the party's goal is met, and when it has been missed.
//!
//! Meeting it ends the fight. Missing it does not, so that what the fight costs is still counted.

use crate::plan::{Id, StatBlock};
use crate::state::{Battle, Combatant, Defeat, Life, Phase};
use augury_model::{Goal, Side, Term};

impl<'p> Battle<'p> {
    fn those(&self, is_it: fn(&StatBlock) -> bool) -> impl Iterator<Item = &Combatant<'p>> {
        let ids = self
            .plan
            .ids()
            .filter(move |&it| is_it(self.true_block(it)));
        ids.map(|it| &self[it])
    }

    pub fn has_met_its_goal(&self) -> bool {
        let is_met = match self.plan.setting.goal {
            Goal::Survive(rounds) => {
                let has_ended = self.phase == Phase::BetweenTurns && self.next >= self.order.len();
                self.round + u16::from(has_ended) > rounds.into()
            }
            goal if goal.is_a_hunt() => self.those(|it| it.is_boss).all(Combatant::is_lost),
            _ => false,
        };
        is_met && !self.standing[Side::Party.index()].is_empty()
    }

    /// Once the fight is over, and the fallen are settled. A boss who surrenders is as good as dead.
    pub fn has_missed_its_goal(&self, defeat: Option<Defeat>) -> bool {
        let setting = &self.plan.setting;
        let have_fled = defeat
            == Some(Defeat {
                side: Side::Foes,
                gave_up: true,
            })
            && setting.foe_morale.is_some_and(|it| it.flees);
        let got_away = |it: &Combatant| {
            (it.is_up() && have_fled) || (it.life == Life::Gone && it.turns_fled > 0)
        };
        setting
            .goal
            .deadline()
            .is_some_and(|last| self.round > last)
            || (setting.goal.is_a_hunt() && self.those(|it| it.is_boss).any(got_away))
            || self.those(|it| it.is_ward).any(Combatant::is_lost)
    }

    /// The party is after it, or its enemies are.
    #[inline]
    pub fn is_hunted(&self, who: Id) -> bool {
        self.plan.is_staged && {
            let it = self.true_block(who);
            it.is_ward || (it.is_boss && self.plan.setting.goal.is_a_hunt())
        }
    }
}
