//! The playbook's ceilings, brought down to what the moment allows.

use super::Judge;
use crate::plan::Id;
use crate::rules::Action;
use crate::tactics::playbook::MARGIN;
use augury_model::{Takes, Term, Whom};

/// One more and it would be dead.
const MOST_FAILURES: f32 = 2.0;

/// How badly a side needs healing.
#[derive(Clone, Copy, Default)]
pub struct Need {
    down: u32,
    hurt: u32,
    urgency: f32,
    conditions: u16,
}

impl<'p> Judge<'_, 'p> {
    /// Just now. `need` is worked out when it is first wanted.
    #[inline(always)]
    pub fn ceiling(&self, action: Action<'p>, need: &mut Option<Need>) -> f32 {
        match action.what {
            // The ceilings are for moves aimed at the other side.
            _ if self[action.user].is_dominated() => f32::INFINITY,
            what if what.only_mends => {
                self.mending_ceiling(action, *need.get_or_insert_with(|| self.need(action.user)))
            }
            what if what.hp_pool > 0.0
                && self.standing[self.enemy_side(action.user)]
                    .iter()
                    .all(|&it| self[it].hp as f32 > what.hp_pool) =>
            {
                0.0
            }
            _ => self.book.notes[action.id].ceiling,
        }
    }

    pub fn need(&self, who: Id) -> Need {
        let side = self[who].side.index();
        let mut need = Need {
            down: self.fallen[side].len() as u32,
            ..Need::default()
        };
        for &ally in &self.standing[side] {
            let urgency = self.urgency(ally, ally == who);
            (need.hurt, need.urgency) = (
                need.hurt + u32::from(urgency > 0.0),
                need.urgency.max(urgency),
            );
            need.conditions |= self[ally].modifiers.conditions;
        }
        need
    }

    fn mending_ceiling(&self, action: Action<'p>, need: Need) -> f32 {
        let (what, user, target) = (action.what, &self[action.user], &action.what.feature.target);
        let worth = &self.book.notes[action.id].mending;
        let weights = self.weights();
        if u64::from(need.conditions) & worth.cures != 0 {
            return f32::INFINITY;
        }
        let targets = if target.area.is_some() {
            u32::MAX
        } else {
            target.count.max(1).into()
        };
        let rescued = if target.who == Whom::Itself {
            0
        } else {
            need.down.min(targets)
        };
        let rescue = match what.feature.takes {
            _ if worth.heal == 0.0 => {
                MOST_FAILURES * weights.steadying * f32::from(u8::from(worth.stabilises))
            }
            Takes::Bonus => {
                weights.rescue + weights.quick_rescue + worth.heal * weights.rescue_healing
            }
            _ => weights.rescue + worth.heal * weights.rescue_healing,
        };
        let top_up = worth.heal * need.urgency * self.book.hp_value[user.side.index()];
        let most =
            rescued as f32 * rescue.max(top_up) + need.hurt.min(targets - rescued) as f32 * top_up;
        most * if what.recharges {
            weights.recharge
        } else {
            1.0
        } * MARGIN
    }
}
