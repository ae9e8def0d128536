//! Whether to take up what the rules offer in the middle of something else.

use super::Judge;
use crate::plan::{Id, SecondChance};
use crate::rules::{Action, Blow, Offer, POWER_ATTACK_DAMAGE, POWER_ATTACK_PENALTY};
use crate::tactics::playbook::hit_chance;
use augury_model::{Spending, Takes};

impl<'p> Judge<'_, 'p> {
    #[inline]
    pub fn wants(&mut self, action: Action<'p>, offer: Offer<'p>) -> bool {
        let (who, weights) = (action.user, self.weights());
        match offer {
            Offer::Respond { at } => self.would_respond(action, at),
            Offer::NewConcentration => !self.wastes_concentration(action),
            Offer::Parry {
                target,
                dice,
                needed,
            } => {
                let hoards = self.spending(who) == Spending::Sparing
                    && !action.what.is_plain
                    && !self[target].is_bloodied();
                !hoards && dice.mean() >= needed.into()
            }
            Offer::Soften | Offer::StayUp => true,
            Offer::SecondChance {
                throw,
                short_by,
                kind,
            } => {
                let matters = throw.is_grave
                    || throw.damage * weights.grave_damage >= self[who].hp.max(1) as f32;
                matters
                    && match kind {
                        SecondChance::Succeed | SecondChance::Reroll(_) => true,
                        SecondChance::Add(dice) => dice.highest() >= short_by,
                    }
            }
            Offer::Counter { spell_level } => {
                f32::from(spell_level) >= weights.least_countered_level
            }
            Offer::PowerAttack {
                target,
                edge,
                to_hit,
                damage,
            } => {
                let it = &self[target];
                let expected = |to_hit, damage: f32| {
                    edge.chance(hit_chance(to_hit, it.ac())) * damage.min(it.hp as f32)
                };
                expected(
                    to_hit - POWER_ATTACK_PENALTY,
                    damage + POWER_ATTACK_DAMAGE as f32,
                ) > expected(to_hit, damage)
            }
            // Leaving draws opportunity attacks.
            Offer::ShortenTheShot => false,
        }
    }

    fn would_respond(&mut self, action: Action<'p>, at: Option<Id>) -> bool {
        match at {
            Some(at) => {
                at == action.user
                    || action.what.is_plain
                    || self.worth_against(action, at) > self.price(action)
            }
            None if action.what.aimed.is_empty() => self.value(action) > 0.0,
            None => self.value(action) > self.price(action),
        }
    }

    /// An on-hit feature that costs something must be worth it.
    pub fn best_rider(
        &self,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: f32,
    ) -> Option<Action<'p>> {
        let net = |action: Action<'p>| {
            let worth = self.worth(action.id, hit.target);
            let damage = (worth.damage * if hit.crit { 2.0 } else { 1.0 }).min(hp_left);
            let is_new = hp_left > 0.0 && !self.is_already_under(action, hit.target);
            // What the next blow will fell is not worth hampering.
            let life = (hp_left / self.threat(rider.user).max(1.0)).min(1.0);
            damage
                - (if is_new {
                    (worth.brief + worth.lasting) * life
                } else {
                    0.0
                })
                - self.price(action)
        };
        let levels = (0..=rider.what.higher)
            .map(|step| self.variant(rider, step))
            .filter(|&action| self.can_pay(action));
        let best = levels.reduce(|best, action| {
            if net(action) > net(best) {
                action
            } else {
                best
            }
        })?;
        let is_free = self.price(best) == 0.0 && best.what.feature.takes == Takes::Nothing;
        (best.what.aimed.is_empty() || is_free || net(best) > 0.0).then_some(best)
    }
}
