//! A 5E creature as six numbers.

use super::{Entity, Kind};
use crate::model::{Attack, Challenge, Creature, Effect, Feature, Takes, Trigger, Use};

/// The attacks of one action.
#[derive(Clone, Copy, Default)]
struct Routine {
    attacks: u32,
    /// If every one hits.
    damage: f64,
    /// The attack bonuses, summed.
    to_hit: f64,
}

impl Routine {
    fn plus(self, more: Routine, times: u8) -> Self {
        Self {
            attacks: self.attacks + more.attacks * u32::from(times),
            damage: self.damage + more.damage * f64::from(times),
            to_hit: self.to_hit + more.to_hit * f64::from(times),
        }
    }

    fn best(routines: impl Iterator<Item = Routine>) -> Self {
        routines
            .max_by(|a, b| a.damage.total_cmp(&b.damage))
            .unwrap_or_default()
    }

    fn of_attack(feature: &Feature) -> Option<Self> {
        let attack = feature.attack().filter(|_| is_at_will(feature))?;
        let one = Self {
            attacks: 1,
            damage: hit_damage(attack),
            to_hit: attack.to_hit.into(),
        };
        Some(Self::default().plus(one, feature.target.rays))
    }

    fn of_action(feature: &Feature, creature: &Creature) -> Self {
        let best_of = |part: &Use| {
            let is_offered = |it: &&Feature| match part.one_of.is_empty() {
                true => it.takes == Takes::Action && it.spell.is_none(),
                false => part.one_of.iter().any(|name| it.answers_to(name)),
            };
            Self::best(
                creature
                    .features
                    .iter()
                    .filter(is_offered)
                    .filter_map(Self::of_attack),
            )
        };
        feature.effects.iter().fold(
            Self::of_attack(feature).unwrap_or_default(),
            |sum, effect| match effect {
                Effect::Use(part) => sum.plus(best_of(part), part.times),
                _ => sum,
            },
        )
    }
}

fn is_at_will(feature: &Feature) -> bool {
    feature.limits.is_empty() && !feature.spell.as_ref().is_some_and(|spell| spell.slot)
}

/// A save that comes with the hit is taken to fail half of the time.
fn hit_damage(attack: &Attack) -> f64 {
    let mean = |effect: &Effect| {
        if let Effect::Damage(damage) = effect {
            damage.dice.mean()
        } else {
            0.0
        }
    };
    let saved = |effect: &Effect| match effect {
        Effect::Save(save) => {
            save.fail.iter().map(mean).sum::<f64>() * if save.half { 0.75 } else { 0.5 }
        }
        _ => 0.0,
    };
    (attack.mean_damage() + attack.hit.iter().map(saved).sum::<f64>()).max(0.0)
}

impl Entity {
    /// Its attacks are those of the most damaging action that it can take every turn. Breath,
    /// spells that spend a slot, legendary actions and resistances have no place among the six
    /// numbers.
    pub fn of(creature: &Creature, kind: Kind) -> Self {
        let is_action = |it: &&Feature| {
            it.takes == Takes::Action && it.when == Trigger::Chosen && is_at_will(it)
        };
        let best = Routine::best(
            creature
                .features
                .iter()
                .filter(is_action)
                .map(|it| Routine::of_action(it, creature)),
        );
        let each = |total: f64| (total / f64::from(best.attacks.max(1)) * 100.0).round() / 100.0;
        Self {
            name: creature.name.clone(),
            kind,
            cr: creature.cr.map(Challenge::number),
            ac: creature.stats.ac.into(),
            hp: creature.stats.hp.into(),
            init: creature.stats.initiative.into(),
            att_num: best.attacks,
            hit_mod: each(best.to_hit),
            dam_avg: each(best.damage),
        }
    }
}
