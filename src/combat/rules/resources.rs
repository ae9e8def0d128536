//! Uses, slots and the rules on casting.

use super::Referee;
use super::action::Action;
use super::d20::Edge;
use super::dice::{DiceSource, Roll};
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{Id, Move};
use crate::state::Battle;
use augury_model::{Edition, Per, Quality, Takes, Trigger};

impl Battle<'_> {
    #[inline(always)]
    pub fn can_pay(&self, action: Action) -> bool {
        action.what.is_plain || (self.has_uses(action) && self.can_cast(action))
    }

    #[inline(always)]
    fn has_uses(&self, action: Action) -> bool {
        let (payer, what) = (&self[action.payer()], action.what);
        (payer.block == what.owner && what.costs.is_empty())
            || self.has_enough(action.payer(), what)
    }

    fn has_enough(&self, payer: Id, what: &Move) -> bool {
        let (pools, seat) = (&self[payer].stat_block.pools, self.plan.seat(payer));
        // A move that reaches it through someone else's status has no pools here.
        seat.stat_block == self.plan.true_form(what.owner)
            && what
                .costs
                .iter()
                .all(|&(pool, cost)| match pools[pool].per {
                    Per::Turn => self.uses[seat.first_use + pool] != self.tick,
                    _ => self.uses[seat.first_use + pool] >= cost.into(),
                })
    }

    #[inline(always)]
    fn can_cast(&self, action: Action) -> bool {
        let (feature, user) = (&action.what.feature, &self[action.user()]);

        let Some(magic) = &feature.spell else {
            return true;
        };
        if user.modifiers.has(Quality::NoSpells)
            || (action.what.slot_level().is_some() && self.slot_for(action).is_none())
        {
            return false;
        }
        self.turn.actor != action.user()
            || !action.what.is_cast()
            || match self.plan.edition {
                _ if action.what.slot.is_some() && self.has_had_its_spell(action.user()) => false,
                Edition::Of2024 => !(self.turn.spent_slot && action.quickened()),
                Edition::Of2014 if action.takes() == Takes::Bonus => {
                    !self.turn.cast_more_than_cantrip
                }
                Edition::Of2014 => {
                    !self.turn.cast_as_bonus || (magic.level == 0 && feature.takes == Takes::Action)
                }
            }
    }

    /// What it has cast this turn leaves it no other spell that takes a slot.
    #[inline]
    pub fn has_had_its_spell(&self, who: Id) -> bool {
        self.turn.actor == who
            && match self.plan.edition {
                Edition::Of2014 => self.turn.cast_as_bonus,
                Edition::Of2024 => self.turn.spent_slot,
            }
    }

    /// The level of the slot that it would spend. A spell with a stronger variant leaves higher
    /// slots to that.
    #[inline]
    pub fn slot_for(&self, action: Action) -> Option<usize> {
        let level = action.what.slot_level()?;
        let slots = &self[action.user()].slots;
        if slots[level - 1] > 0 {
            return Some(level);
        }
        (level..9)
            .find(|&place| slots[place] > 0)
            .filter(|_| action.what.higher == 0)
            .map(|place| place + 1)
    }

    pub fn level_cast(&self, action: Action) -> u8 {
        let own_level = action
            .what
            .feature
            .spell
            .as_ref()
            .map_or(0, |magic| magic.level);
        self.slot_for(action).map_or(own_level, |slot| slot as u8)
    }
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Announces a move and pays for it. Returns false if it is countered.
    #[inline]
    pub fn commit(&mut self, action: Action<'p>, target: Option<Id>) -> bool {
        self.note(
            action.user(),
            Happening::Uses {
                what: action.id(),
                target,
            },
        );
        action.what.is_plain || self.pay(action)
    }

    /// Returns false if the move was a spell and has been countered.
    pub fn pay(&mut self, action: Action<'p>) -> bool {
        let (user, feature) = (action.user(), &action.what.feature);
        let (pools, first) = (
            &self[action.payer()].stat_block.pools,
            self.plan.seat(action.payer()).first_use,
        );
        for &(pool, cost) in &action.what.costs {
            let left = &mut self.battle.uses[first + pool];
            *left = if pools[pool].per == Per::Turn {
                self.battle.tick
            } else {
                left.saturating_sub(cost.into())
            };
        }
        if feature.concentration {
            self.break_concentration(user);
        }
        let Some(magic) = &feature.spell else {
            return true;
        };
        let (slot, level) = (self.slot_for(action), self.level_cast(action));
        if self.turn.actor == user && action.what.is_cast() {
            self.turn.spent_slot |= slot.is_some();
            self.turn.cast_as_bonus |= action.takes() == Takes::Bonus;
            self.turn.cast_more_than_cantrip |= magic.level > 0 || action.takes() != Takes::Action;
        }
        if let Some(slot) = slot {
            self[user].slots[slot - 1] -= 1;
        }
        // What is up as the fight starts was cast before the two sides met.
        let countered = action.what.is_cast()
            && feature.when != Trigger::FightStart
            && (feature.takes != Takes::Reaction || feature.when == Trigger::EnemyCasts)
            && self.is_countered(action, level);
        // In 2024 a countered spell keeps its slot.
        if let Some(slot) = slot.filter(|_| countered && self.plan.edition == Edition::Of2024) {
            self[user].slots[slot - 1] += 1;
        }
        !countered
    }

    #[inline]
    fn rolls_to_recharge(&mut self, who: Id, pool: usize, lowest: i32) -> bool {
        self.dice.call(who, Roll::Recharge { pool }, Edge::Neither);
        let d6 = self.die(who, 6);
        let d6 = self.dice.read(d6);
        self.ruled(d6, lowest) >= lowest
    }

    pub fn recharge(&mut self, who: Id) {
        let first = self.plan.seat(who).first_use;
        for (place, pool) in (first..).zip(&self[who].stat_block.pools) {
            if pool.per == Per::Round {
                self.uses[place] = pool.size.into();
            } else if let Some(lowest) = pool.per.recharges_on()
                && self.uses[place] < pool.size.into()
                && self.rolls_to_recharge(who, place - first, lowest)
            {
                self.note(
                    who,
                    Happening::Recharges {
                        pool: place - first,
                    },
                );
                self.uses[place] = pool.size.into();
            }
        }
    }
}
