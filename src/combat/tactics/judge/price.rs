//! What slots and uses are worth keeping.

use super::Judge;
use crate::plan::Id;
use crate::rules::Action;
use crate::state::Life;
use augury_model::{Per, Side, Spending, Term};

impl Judge<'_, '_> {
    /// Foes have no next fight to save for, and a party stops saving with someone down or
    /// the clock against it.
    pub fn spending(&self, who: Id) -> Spending {
        let is_pressed = !self.fallen[0].is_empty() || self.plan.setting.goal.deadline().is_some();
        if self[who].side == Side::Foes || is_pressed {
            Spending::Free
        } else {
            self.plan.setting.spending
        }
    }

    /// Players keep their slots when the fight looks won without them. It is the odds against the
    /// foes, going by the party's hit points that they are likely to take before they fall, or by
    /// their ratings against its levels: nobody holds back against a famous foe because it looks
    /// frail.
    pub fn caution(&self) -> f32 {
        let (mut hp, mut threat, mut ratings) = ([1.0_f32; 2], [0.1_f32; 2], [0.1_f32; 2]);
        for combatant in self
            .combatants
            .iter()
            .filter(|it| it.is_up() || (it.life == Life::Waiting && it.arrives > 0))
        {
            hp[combatant.side.index()] += (combatant.hp + combatant.hp_to_come) as f32;
            threat[combatant.side.index()] += self.book.styles[combatant.block].output.harm;
            ratings[combatant.side.index()] += combatant.stat_block.level_or_cr;
        }
        let weights = self.weights();
        let danger = (threat[1] * (hp[1] / threat[0]) / hp[0])
            .max(weights.reputation * ratings[1] / ratings[0]);
        (1.0 / danger - 1.0).clamp(0.0, weights.most_caution)
    }

    /// What spending a move's slot or uses costs, in points of damage.
    #[inline]
    pub fn price(&self, action: Action) -> f32 {
        if action.what.is_plain {
            return 0.0;
        }
        let (pools, weights) = (&self[action.payer].stat_block.pools, self.weights());
        let thrift = |caution: f32| match self.spending(action.user) {
            Spending::Free => weights.free_thrift,
            Spending::Measured => weights.free_thrift + weights.measured_thrift * caution,
            Spending::Sparing => weights.sparing_thrift * caution.max(1.0),
        };
        let (dear, cheap) = (
            thrift(self.memory.caution),
            thrift(self.memory.caution.min(1.0)),
        );
        let uses = action
            .what
            .costs
            .iter()
            .map(|&(pool, cost)| match pools[pool].per {
                Per::Day | Per::DayAndOneARest => weights.daily_use_price * (dear + cheap) / 2.0,
                Per::ShortRest => weights.rest_use_price * f32::from(cost) * cheap,
                _ => 0.0,
            });
        let slot = self.slot_for(action).map_or(0.0, |level| {
            let style = self.style(action.user);
            let is_lesser =
                self.book.notes[action.id].is_upcast || action.what.slot_level() != Some(level);
            let is_last = self[action.user].slots[level - 1] == 1;
            let forgone = if is_lesser && is_last {
                style.best_spells[level - 1]
            } else {
                0.0
            };
            style.slot_prices[level - 1] * dear + forgone * weights.best_slot_share
        });
        uses.sum::<f32>() + slot
    }
}
