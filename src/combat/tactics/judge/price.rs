//! What slots and uses are worth keeping.

use super::Judge;
use crate::plan::Id;
use crate::rules::Action;
use crate::state::{Combatant, Life};
use crate::tactics::bounds::Bounds;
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
        let sum_up = |side: Side| {
            let (mut hp, mut threat, mut ratings) = (1.0_f32, 0.1_f32, 0.1_f32);
            let mut count = |it: &Combatant| {
                hp += (it.hp + it.hp_to_come) as f32;
                threat += self.styles[it.block].output.harm;
                ratings += it.stat_block.level_or_cr;
            };
            self.standing[side.index()]
                .iter()
                .for_each(|&it| count(&self[it]));
            if self.plan.has_latecomers {
                let is_to_come =
                    |it: &&Combatant| it.side == side && it.life == Life::Waiting && it.arrives > 0;
                self.combatants.iter().filter(is_to_come).for_each(count);
            }
            (hp, threat, ratings)
        };
        let (hp, threat, levels) = sum_up(Side::Party);
        let (foes_hp, foes_threat, ratings) = sum_up(Side::Foes);
        let weights = self.weights();
        let danger =
            (foes_threat * (foes_hp / threat) / hp).at_least(weights.reputation * ratings / levels);
        (1.0 / danger - 1.0).clamp(0.0, weights.most_caution)
    }

    /// What spending a move's slot or uses costs, in points of damage.
    #[inline(always)]
    pub fn price(&self, action: Action) -> f32 {
        let uses = if action.what.costs.is_empty() {
            0.0
        } else {
            self.price_of_uses(action)
        };
        uses + if action.what.slot.is_none() {
            0.0
        } else {
            self.price_of_slot(action)
        }
    }

    #[inline(always)]
    fn thrift(&self, who: Id, caution: f32) -> f32 {
        let weights = self.weights();
        match self.spending(who) {
            Spending::Free => weights.free_thrift,
            Spending::Measured => weights.free_thrift + weights.measured_thrift * caution,
            Spending::Sparing => weights.sparing_thrift * caution.at_least(1.0),
        }
    }

    #[inline(never)]
    fn price_of_uses(&self, action: Action) -> f32 {
        let (pools, weights) = (&self[action.payer()].stat_block.pools, self.weights());
        let dear = self.thrift(action.user(), self.memory.caution);
        let cheap = self.thrift(action.user(), self.memory.caution.at_most(1.0));
        let each = |&(pool, cost): &(usize, u8)| match pools[pool].per {
            Per::Day | Per::DayAndOneARest => weights.daily_use_price * (dear + cheap) / 2.0,
            Per::ShortRest => weights.rest_use_price * f32::from(cost) * cheap,
            _ => 0.0,
        };
        action.what.costs.iter().map(each).sum()
    }

    #[inline(never)]
    fn price_of_slot(&self, action: Action) -> f32 {
        let Some(level) = self.slot_for(action) else {
            return 0.0;
        };
        let (who, style) = (action.user(), self.style(action.user()));
        let is_lesser =
            || self.book.notes[action.id()].is_upcast || action.what.slot_level() != Some(level);
        let forgone = if self[who].slots[level - 1] == 1 && is_lesser() {
            style.best_spells[level - 1]
        } else {
            0.0
        };
        style.slot_prices[level - 1] * self.thrift(who, self.memory.caution)
            + forgone * self.weights().best_slot_share
    }
}
