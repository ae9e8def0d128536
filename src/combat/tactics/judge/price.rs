//! What slots and uses are worth keeping.

use super::Judge;
use crate::plan::Id;
use crate::rules::Action;
use crate::state::Life;
use augury_model::{Per, Side, Spending, Term};

impl Judge<'_, '_> {
    /// Foes have no next fight to save for, and a party with someone down stops saving.
    pub fn spending(&self, who: Id) -> Spending {
        if self[who].side == Side::Foes || !self.fallen[0].is_empty() {
            Spending::Free
        } else {
            self.plan.setting.spending
        }
    }

    /// Players keep their slots when the fight looks won without them. It goes by the share of the
    /// party's hit points that the foes are likely to take before they fall, or by their ratings
    /// against its levels:
    /// nobody holds back against a famous foe because it looks frail.
    pub fn caution(&self) -> f32 {
        let (mut hp, mut threat, mut ratings) = ([1.0_f32; 2], [0.1_f32; 2], [0.1_f32; 2]);
        for combatant in self
            .combatants
            .iter()
            .filter(|it| it.is_up() || (it.life == Life::Waiting && it.arrives > 0))
        {
            hp[combatant.side.index()] += combatant.hp as f32;
            threat[combatant.side.index()] += self.book.styles[combatant.block].threat;
            ratings[combatant.side.index()] += combatant.stat_block.level_or_cr;
        }
        let weights = self.weights();
        let danger = (threat[1] * (hp[1] / threat[0]) / hp[0])
            .max(weights.reputation * ratings[1] / ratings[0]);
        (weights.dangerous_share / danger)
            .min(weights.most_caution)
            .max(1.0)
    }

    /// What spending a move's slot or uses costs, in points of damage.
    #[inline]
    pub fn price(&self, action: Action) -> f32 {
        if action.what.is_plain {
            return 0.0;
        }
        let pools = &self[action.payer].stat_block.pools;
        let weights = self.weights();
        let spending = self.spending(action.user);
        let caution = if spending == Spending::Free {
            1.0
        } else {
            self.memory.caution
        };
        let uses = action
            .what
            .costs
            .iter()
            .map(|&(pool, cost)| match pools[pool].per {
                Per::Day => weights.daily_use_price + weights.cautious_use_price * caution,
                Per::ShortRest => {
                    weights.rest_use_price + weights.rest_point_price * f32::from(cost)
                }
                _ => 0.0,
            });
        let slot = self
            .slot_for(action)
            .map_or(0.0, |level| self.style(action.user).slot_prices[level - 1]);
        let thrift = match spending {
            Spending::Free => weights.free_thrift,
            Spending::Measured => weights.measured_thrift,
            Spending::Sparing => weights.sparing_thrift,
        };
        (uses.sum::<f32>() + slot * caution) * thrift
    }
}
