//! Uses, slots and the rules on casting: what can be paid for, and what it is worth keeping.

use super::Fight;
use super::effects::Deed;
use super::plan::Id;
use crate::model::{Edition, Per, Quality, Side, Spending, Takes};

impl<'p> Fight<'p> {
    #[inline]
    pub(super) fn can_pay(&self, deed: Deed) -> bool {
        deed.play.is_plain || (self.has_uses(deed) && self.can_cast(deed))
    }

    fn has_uses(&self, deed: Deed) -> bool {
        let (pools, first) = (&self[deed.payer].profile.pools, self.plan.seat(deed.payer).first_use);
        // A move that reaches it through someone else's status has no pools here.
        self[deed.payer].column == deed.play.owner
            && deed.play.costs.iter().all(|&(pool, cost)| match pools[pool].per {
                Per::Turn => self.uses[first + pool] != self.tick,
                _ => self.uses[first + pool] >= cost.into(),
            })
    }

    fn can_cast(&self, deed: Deed) -> bool {
        let (feature, user) = (&deed.play.feature, &self[deed.user]);
        // Nobody throws one spell away to concentrate on another.
        if feature.concentration && user.sustained > 0 {
            return false;
        }
        let Some(magic) = &feature.spell else { return true };
        if user.boons.has(Quality::NoSpells) || (deed.play.slot_level().is_some() && self.slot_for(deed).is_none()) {
            return false;
        }
        self.turn.actor != deed.user
            || match self.plan.edition {
                Edition::Of2024 => !(self.turn.spent_slot && deed.play.slot_level().is_some()),
                Edition::Of2014 if feature.takes == Takes::Bonus => !self.turn.cast_more_than_cantrip,
                Edition::Of2014 => !self.turn.cast_as_bonus || (magic.level == 0 && feature.takes == Takes::Action),
            }
    }

    /// The level of the slot that it would spend. A spell with a stronger variant leaves higher slots to that.
    fn slot_for(&self, deed: Deed) -> Option<usize> {
        let level = deed.play.slot_level()?;
        let highest = if deed.play.higher > 0 { level } else { 9 };
        (level..=highest).find(|level| self[deed.user].slots[level - 1] > 0)
    }

    pub(super) fn level_cast(&self, deed: Deed) -> u8 {
        let own_level = deed.play.feature.spell.as_ref().map_or(0, |magic| magic.level);
        self.slot_for(deed).map_or(own_level, |slot| slot as u8)
    }

    /// Returns false if the move was a spell and has been countered.
    pub(super) fn pay(&mut self, deed: Deed<'p>) -> bool {
        let (user, feature) = (deed.user, &deed.play.feature);
        let (pools, first) = (&self[deed.payer].profile.pools, self.plan.seat(deed.payer).first_use);
        for &(pool, cost) in &deed.play.costs {
            let left = &mut self.uses[first + pool];
            *left = if pools[pool].per == Per::Turn { self.tick } else { left.saturating_sub(cost.into()) };
        }
        if feature.concentration {
            self.break_concentration(user);
        }
        let Some(magic) = &feature.spell else { return true };
        let (slot, level) = (self.slot_for(deed), self.level_cast(deed));
        if self.turn.actor == user {
            self.turn.spent_slot |= slot.is_some();
            self.turn.cast_as_bonus |= feature.takes == Takes::Bonus;
            self.turn.cast_more_than_cantrip |= magic.level > 0 || feature.takes != Takes::Action;
        }
        if let Some(slot) = slot {
            self[user].slots[slot - 1] -= 1;
        }
        let countered = feature.takes != Takes::Reaction && self.is_countered(deed, level);
        // In 2024 a countered spell keeps its slot.
        if let Some(slot) = slot.filter(|_| countered && self.plan.edition == Edition::Of2024) {
            self[user].slots[slot - 1] += 1;
        }
        !countered
    }

    pub(super) fn recharge(&mut self, who: Id) {
        let first = self.plan.seat(who).first_use;
        for (place, pool) in (first..).zip(&self[who].profile.pools) {
            if pool.per == Per::Round {
                self.uses[place] = pool.size.into();
            } else if let Some(lowest) = pool.per.recharges_on()
                && self.uses[place] < pool.size.into()
                && self.die(who, 6) >= lowest
            {
                tell!(self, Result, who, "’s {} recharges.", pool.name);
                self.uses[place] = pool.size.into();
            }
        }
    }

    /// Foes have no next fight to save for, and a party with someone down stops saving.
    pub(super) fn spending(&self, who: Id) -> Spending {
        if self[who].side == Side::Foes || !self.fallen[0].is_empty() {
            Spending::Free
        } else {
            self.plan.setting.spending
        }
    }

    /// What spending a move's slot or uses costs, in points of damage.
    #[inline]
    pub(super) fn price(&self, deed: Deed) -> f32 {
        if deed.play.is_plain {
            return 0.0;
        }
        let pools = &self[deed.payer].profile.pools;
        let uses = deed.play.costs.iter().map(|&(pool, cost)| match pools[pool].per {
            Per::Day => 3.0,
            Per::ShortRest => 1.0 + 0.5 * f32::from(cost),
            _ => 0.0,
        });
        // A slot is dear by how it ranks among the caster's own.
        let highest =
            self[deed.user].profile.slots.iter().rposition(|&count| count > 0).map_or(1.0, |place| place as f32 + 1.0);
        let slot = self.slot_for(deed).map_or(0.0, |level| level as f32 * (1.5 + 1.5 * level as f32 / highest));
        let thrift = match self.spending(deed.user) {
            Spending::Free => 0.6,
            Spending::Measured => 1.3,
            Spending::Sparing => 3.5,
        };
        (uses.sum::<f32>() + slot) * thrift
    }
}
