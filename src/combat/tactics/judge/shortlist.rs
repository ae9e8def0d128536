//! Which of a creature's moves there is any call for.

use super::Judge;
use crate::plan::Id;
use crate::tactics::playbook::{Call, Means};
use augury_model::Term;

impl Judge<'_, '_> {
    #[inline]
    pub fn means(&self, who: Id) -> Means {
        let may_cast = self[who].slots != [0; 9] && !self.has_had_its_spell(who);
        if !may_cast {
            return Means::with(0);
        }
        let slots = self[who].slots.iter().rev();
        Means::with(slots.fold(0, |bits, &count| bits << 1 | u16::from(count > 0)))
    }

    #[inline(never)]
    pub fn has_call(&self, who: Id, call: Call) -> bool {
        let side = self[who].side;
        match call {
            Call::FriendAils => {
                !self.fallen[side.index()].is_empty()
                    || self.standing[side.index()]
                        .iter()
                        .any(|&it| self.is_ailing(it))
            }
            Call::FriendIsDown => !self.fallen[side.index()].is_empty(),
            Call::FriendLiesDead => self.newly_dead(side).next().is_some(),
            Call::SettingAside => match self.standing[self.enemy_side(who)][..] {
                [last] => {
                    self[last].is_concentrating()
                        || self[last].stat_block.legendary_resistance.is_some()
                }
                _ => true,
            },
            Call::IsDominated => self[who].is_dominated(),
        }
    }

    #[inline]
    pub fn is_ailing(&self, who: Id) -> bool {
        self[who].is_bloodied() || self[who].modifiers.conditions != 0
    }
}
