//! Which of a creature's moves there is any call for.

use super::Judge;
use crate::plan::Id;
use crate::tactics::playbook::{Call, Page};
use augury_model::{Condition, Term};

impl Judge<'_, '_> {
    /// A bit for each of the page's moves that is worth a thought.
    #[inline(always)]
    pub fn in_question(&self, who: Id, page: &Page) -> u64 {
        let slots = || match self.has_had_its_spell(who) {
            true => 0,
            false => (self[who].slots.iter().rev())
                .fold(0, |bits, &count| bits << 1 | u16::from(count > 0)),
        };
        page.open(slots, |call| self.has_call(who, call))
    }

    #[inline(never)]
    fn has_call(&self, who: Id, call: Call) -> bool {
        let side = self[who].side;
        match call {
            Call::FriendAils => {
                !self.fallen[side.index()].is_empty()
                    || self.standing[side.index()]
                        .iter()
                        .any(|&it| self.is_ailing(it))
            }
            Call::IsBloodied => self[who].is_bloodied(),
            Call::FriendHasACondition => {
                (self.standing[side.index()].iter()).any(|&it| self[it].modifiers.conditions != 0)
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
            Call::Melee => {
                let (enemies, reach) = (self.enemy_side(who), self.feet_to_spend(who).max(0) + 5);
                let is_near = |&it: &Id| {
                    self.is_adjacent(who, it)
                        || (self.distance(who, it) <= reach && self.can_close_with(who, it))
                };
                !self.fallen[enemies].is_empty() || self.standing[enemies].iter().any(is_near)
            }
            Call::Footwork => {
                !self[who].is_in_back_rank()
                    || self.is_threatened(who)
                    || self[who].modifiers.is(Condition::Restrained)
            }
        }
    }

    #[inline]
    pub fn is_ailing(&self, who: Id) -> bool {
        self[who].is_bloodied() || self[who].modifiers.conditions != 0
    }
}
