//! Uses, slots and the rules on casting: what can be paid for, and what it is worth keeping.

use super::Fight;
use super::effects::Deed;
use super::fighter::Life;
use super::plan::Id;
use crate::model::{Edition, Per, Quality, Side, Spending, Takes, Term};

/// At this share of the party's hit points, slots cost their plain price.
const DANGEROUS: f32 = 0.8;
const MOST_CAUTION: f32 = 5.0;

/// A slot is dear by how it ranks among the caster's own.
pub fn slot_prices(slots: [u8; 9]) -> [f32; 9] {
    let highest = slots.iter().rposition(|&count| count > 0).map_or(1.0, |place| place as f32 + 1.0);
    std::array::from_fn(|place| place as f32 + 1.0).map(|level| level * (1.5 + 1.5 * level / highest))
}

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
            || !deed.play.is_cast()
            || match self.plan.edition {
                Edition::Of2024 => !(self.turn.spent_slot && (deed.play.slot_level().is_some() || deed.quickened)),
                Edition::Of2014 if deed.takes() == Takes::Bonus => !self.turn.cast_more_than_cantrip,
                Edition::Of2014 => !self.turn.cast_as_bonus || (magic.level == 0 && feature.takes == Takes::Action),
            }
    }

    /// The level of the slot that it would spend. A spell with a stronger variant leaves higher slots to that.
    #[inline]
    fn slot_for(&self, deed: Deed) -> Option<usize> {
        let level = deed.play.slot_level()?;
        let slots = &self[deed.user].slots;
        if slots[level - 1] > 0 {
            return Some(level);
        }
        (level..9).find(|&place| slots[place] > 0).filter(|_| deed.play.higher == 0).map(|place| place + 1)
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
        if self.turn.actor == user && deed.play.is_cast() {
            self.turn.spent_slot |= slot.is_some();
            self.turn.cast_as_bonus |= deed.takes() == Takes::Bonus;
            self.turn.cast_more_than_cantrip |= magic.level > 0 || deed.takes() != Takes::Action;
        }
        if let Some(slot) = slot {
            self[user].slots[slot - 1] -= 1;
        }
        let countered = deed.play.is_cast() && feature.takes != Takes::Reaction && self.is_countered(deed, level);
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

    /// Players keep their slots when the fight looks won without them. It goes by the share of the party's hit
    /// points that the foes are likely to take before they fall, or by their ratings against its levels:
    /// nobody holds back against a famous foe because it looks frail.
    pub(super) fn caution(&self) -> f32 {
        let (mut hp, mut threat, mut renown) = ([1.0_f32; 2], [0.1_f32; 2], [0.1_f32; 2]);
        for fighter in self.fighters.iter().filter(|it| it.is_up() || (it.life == Life::Waiting && it.arrives > 0)) {
            hp[fighter.side.index()] += fighter.hp as f32;
            threat[fighter.side.index()] += fighter.profile.threat;
            renown[fighter.side.index()] += fighter.profile.renown;
        }
        let danger = (threat[1] * (hp[1] / threat[0]) / hp[0]).max(2.0 * renown[1] / renown[0]);
        (DANGEROUS / danger).clamp(1.0, MOST_CAUTION)
    }

    /// What spending a move's slot or uses costs, in points of damage.
    #[inline]
    pub(super) fn price(&self, deed: Deed) -> f32 {
        if deed.play.is_plain {
            return 0.0;
        }
        let pools = &self[deed.payer].profile.pools;
        let spending = self.spending(deed.user);
        let caution = if spending == Spending::Free { 1.0 } else { self.caution };
        let uses = deed.play.costs.iter().map(|&(pool, cost)| match pools[pool].per {
            Per::Day => 1.5 + 1.5 * caution,
            Per::ShortRest => 1.0 + 0.5 * f32::from(cost),
            _ => 0.0,
        });
        let slot = self.slot_for(deed).map_or(0.0, |level| self[deed.user].profile.slot_prices[level - 1]);
        let thrift = match spending {
            Spending::Free => 0.6,
            Spending::Measured => 1.3,
            Spending::Sparing => 3.5,
        };
        (uses.sum::<f32>() + slot * caution) * thrift
    }
}
