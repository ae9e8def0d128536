//! Whether to take up what the rules offer in the middle of something else.

use super::{Judge, best_by};
use crate::plan::{Id, SecondChance};
use crate::rules::{Action, Blow, Offer, POWER_ATTACK_DAMAGE, POWER_ATTACK_PENALTY};
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::hit_chance;
use augury_model::{Spending, Takes, Term};

impl<'p> Judge<'_, 'p> {
    #[inline]
    pub fn wants(&mut self, action: Action<'p>, offer: Offer<'p>) -> bool {
        let (who, weights) = (action.user(), self.weights());
        match offer {
            Offer::Respond { at } => self.would_respond(action, at),
            Offer::NewConcentration => !self[who].is_concentrating(),
            Offer::Parry {
                target,
                dice,
                needed,
                attacker,
            } => {
                let hoards = self.spending(who) == Spending::Sparing
                    && !action.what.is_plain
                    && !self[target].is_bloodied();
                !hoards && dice.mean() >= needed.into() && !self.is_trifling(attacker, target)
            }
            Offer::ForceReroll { target, attacker } => {
                let attacks = &self.style(attacker).output;
                let spared = attacks.blow() * (1.0 - attacks.hit_chance());
                !self.is_trifling(attacker, target) && self.is_worth_sparing(action, target, spared)
            }
            Offer::Soften { .. } if action.what.is_plain && action.takes() == Takes::Nothing => {
                true
            }
            Offer::Soften {
                attacker,
                damage,
                whole,
            } => {
                let keeps_it_up = (whole - damage / 2 + 1..=whole).contains(&self[who].hp_in_all());
                keeps_it_up
                    || (!self.is_trifling(attacker, who)
                        && self.is_worth_sparing(action, who, damage as f32 / 2.0))
            }
            Offer::SecondTry {
                attack,
                target,
                short_by,
                kind,
            } => {
                let gain = self.in_points(who, self.harm(attack, target).first);
                let is_likely =
                    !matches!(kind, SecondChance::Add(dice) if dice.mean() < short_by.into());
                is_likely && gain > self.price(action)
            }
            Offer::StayUp | Offer::GiveUp { .. } => true,
            Offer::SecondChance {
                throw,
                short_by,
                kind,
            } => {
                self.is_worth_mending(&throw, who)
                    && match kind {
                        SecondChance::Succeed | SecondChance::Reroll(_) => true,
                        SecondChance::Add(dice) => dice.highest() >= short_by,
                    }
            }
            Offer::LookAway { gaze } => self.would_look_away(who, gaze),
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
                    edge.chance(hit_chance(to_hit, it.ac())) * damage.at_most(it.hp as f32)
                };
                expected(
                    to_hit - POWER_ATTACK_PENALTY,
                    damage + POWER_ATTACK_DAMAGE as f32,
                ) > expected(to_hit, damage)
            }
            // Leaving draws opportunity attacks.
            Offer::ShortenTheShot => !self.is_held_up(who),
        }
    }

    fn is_worth_sparing(&self, action: Action, friend: Id, damage: f32) -> bool {
        let price = self.price(action);
        price == 0.0 || self.in_points(action.user(), damage * self.stake(friend).hit_point) > price
    }

    /// A scratch, when there are heavier blows to save a reaction for.
    fn is_trifling(&self, attacker: Id, target: Id) -> bool {
        let usual = self.book.companies[self[target].side.other().index()].blow;
        self.style(attacker).output.blow()
            < usual.at_most(self[target].hp as f32) * self.weights().trifling_blow
    }

    /// If the gaze would cost its side more than fighting the gazers blind.
    fn would_look_away(&self, who: Id, gaze: Action<'p>) -> bool {
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        let gazers = enemies.filter(|&it| self[it].stat_block.has_gaze);
        let (count, threat) = gazers.fold((0.0, 0.0), |sum, it| {
            (sum.0 + 1.0, sum.1 + self.stake(it).threat)
        });
        let blindness = -self.for_a_round(who, self.style(who).opposition.blindness);
        let share = if self[who].sees_all() {
            0.0
        } else {
            threat / self.opponents(who).threat
        };
        // No player gambles a character on one save.
        let dread = self.worth(gaze.id(), who).kills > 0.0;
        dread || self.harm(gaze, who).first * count > blindness * share
    }

    fn would_respond(&mut self, action: Action<'p>, at: Option<Id>) -> bool {
        let who = action.user();
        let gain = match at {
            Some(at) if at == who || action.what.is_plain => return true,
            Some(at) if self.is_vermin(who, at) => return false,
            Some(at) => self.harm(action, at).first,
            None if action.what.aimed.is_empty() => return self.value(action).first > 0.0,
            None => self.value(action).first,
        };
        self.in_points(who, gain) > self.price(action)
    }

    /// An on-hit feature that costs something must be worth it.
    pub fn best_rider(
        &self,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: f32,
    ) -> Option<Action<'p>> {
        let is_free = self.price(rider) == 0.0 && rider.what.feature.takes == Takes::Nothing;
        if rider.what.aimed.is_empty() || is_free {
            return Some(rider);
        } else if hp_left == 0.0 {
            return None;
        }
        let net = |action: Action<'p>| {
            let mut worth = *self.worth(action.id(), hit.target);
            worth.damage *= if hit.crit { 2.0 } else { 1.0 };
            let throw = self.book.notes[action.id()].throw;
            let bait = throw.map_or(0.0, |throw| {
                self.face_the_save(&throw, hit.target, &mut worth)
            });
            let gain = bait + self.harm_of(action, &worth, hit.target, hp_left).first;
            self.in_points(rider.user(), gain) - self.price(action)
        };
        let levels = (0..=rider.what.higher).map(|step| self.variant(rider, step));
        best_by(levels.filter(|&action| self.can_pay(action)), net).map(|(action, _)| action)
    }
}
