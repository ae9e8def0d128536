//! The exact odds of each amount of damage from one attack.

use super::Exchange;
use crate::combat::plan::{Modifiers, Throw};
use crate::combat::rules::{lowest_hit, save_fail_chance};
use crate::dice::Dice;
use crate::model::{DamageType, Effect, Quality, Term};
use crate::{Problem, refuse};

/// Damage that can run higher than this takes too long to work out exactly.
const WIDEST_DAMAGE: i32 = 10_000;

const MOST_SAVES: usize = 4;

/// Some damage dice, and whether their total is halved.
type Part = (Dice, DamageType, bool);

impl Exchange {
    /// `odds[n]` is the chance that one attack deals exactly `n` damage.
    pub fn damage_odds(&self) -> Result<Vec<f64>, Problem> {
        let (user, target) = (
            &self.scenario.plan.stat_blocks[0].modifiers,
            &self.scenario.plan.stat_blocks[1],
        );
        let is_weapon = self.scenario.plan.moves[0].feature.spell.is_none();
        let at_least = |roll: i32| self.edge.chance(f64::from(21 - roll) / 20.0);
        let crits_from = 20
            - if is_weapon {
                i32::from(user.wider_crits)
            } else {
                0
            };
        let ac = i32::from(target.stats.ac) + i32::from(target.modifiers.ac);
        let to_hit = i32::from(self.attack.to_hit) + i32::from(user.to_hit);
        let (crit, hit) = (
            at_least(crits_from),
            at_least(lowest_hit(to_hit, ac, crits_from)),
        );
        let extra = i32::from(user.weapon_damage)
            + if self.attack.ranged {
                0
            } else {
                user.melee_damage.into()
            };
        let kind = self
            .attack
            .damage()
            .find_map(|damage| damage.kind)
            .unwrap_or_default();
        let mut odds = Vec::new();
        for (chance, effects, doubled, extra) in [
            (crit, &self.attack.hit, true, extra),
            (hit - crit, &self.attack.hit, false, extra),
            (1.0 - hit, &self.attack.miss, false, 0),
        ] {
            for (share, mut parts) in self.outcomes(effects, doubled, kind)? {
                if is_weapon && !parts.is_empty() {
                    parts.push((Dice::flat(extra), kind, false));
                }
                let taken = self.taken(&parts, user, &target.modifiers)?;
                odds.resize(odds.len().max(taken.len()), 0.0);
                odds.iter_mut()
                    .zip(taken)
                    .for_each(|(sum, odds)| *sum += chance * share * odds);
            }
        }
        Ok(odds)
    }

    /// Each way that the saves can fall, with its chance and its damage.
    fn outcomes(
        &self,
        effects: &[Effect],
        doubled: bool,
        kind: DamageType,
    ) -> Result<Vec<(f64, Vec<Part>)>, Problem> {
        let part = |effect: &Effect, doubled: bool, halved: bool| match effect {
            Effect::Damage(it) => Some((
                if doubled {
                    it.dice.doubled()
                } else {
                    it.dice.clone()
                },
                it.kind.unwrap_or(kind),
                halved,
            )),
            _ => None,
        };
        let mut outcomes = vec![(
            1.0,
            effects
                .iter()
                .filter_map(|effect| part(effect, doubled, false))
                .collect::<Vec<_>>(),
        )];
        for (count, save) in effects
            .iter()
            .filter_map(|effect| {
                if let Effect::Save(save) = effect {
                    Some(save)
                } else {
                    None
                }
            })
            .enumerate()
        {
            if count == MOST_SAVES {
                refuse!("An attack with more than 4 saves cannot be worked out exactly.");
            }
            let plan = &self.scenario.plan;
            let throw = Throw {
                magical: plan.moves[0].feature.magical,
                ..Throw::plain(save.ability, save.dc.into())
            };
            let fails: f64 = save_fail_chance(&plan.stat_blocks[1], &throw);
            let branch = |(chance, parts): &(f64, Vec<Part>), saved: bool| {
                let more = save
                    .fail
                    .iter()
                    .filter(|_| save.half || !saved)
                    .filter_map(|effect| part(effect, false, saved));
                (
                    chance * if saved { 1.0 - fails } else { fails },
                    parts.iter().cloned().chain(more).collect(),
                )
            };
            outcomes = outcomes
                .iter()
                .flat_map(|outcome| [branch(outcome, false), branch(outcome, true)])
                .collect();
        }
        Ok(outcomes)
    }

    /// The odds of each total after resistances, which apply to each type's sum.
    pub fn taken(
        &self,
        parts: &[Part],
        user: &Modifiers,
        target: &Modifiers,
    ) -> Result<Vec<f64>, Problem> {
        let span = |dice: &Dice| {
            dice.terms()
                .iter()
                .map(|&(count, sides)| i32::from(count.abs()) * i32::from(sides))
                .sum::<i32>()
        };
        if parts
            .iter()
            .map(|part| i64::from(span(&part.0) + part.0.bonus().abs()))
            .sum::<i64>()
            > WIDEST_DAMAGE.into()
        {
            refuse!("Damage that can pass 10,000 cannot be worked out exactly.");
        }
        let magical =
            self.scenario.plan.moves[0].feature.magical || user.has(Quality::MagicWeapons);
        let mut total = Odds::certain();
        for &kind in DamageType::ALL {
            let of_kind = parts.iter().filter(|part| part.1 == kind);
            let sum = of_kind.fold(Odds::certain(), |sum, (dice, _, halved)| {
                let (lowest, odds) = dice.odds();
                sum.plus(
                    &Odds { lowest, odds }.map(|amount| if *halved { amount / 2 } else { amount }),
                )
            });
            total = total
                .plus(&sum.map(|amount| target.damage_taken(amount.max(0), kind.index(), magical)));
        }
        Ok(std::iter::repeat_n(0.0, total.lowest as usize)
            .chain(total.odds)
            .collect())
    }
}

/// The chances of a run of whole numbers.
struct Odds {
    lowest: i32,
    odds: Vec<f64>,
}

impl Odds {
    fn certain() -> Self {
        Self {
            lowest: 0,
            odds: vec![1.0],
        }
    }

    /// `change` must never fall as its argument rises.
    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        let (lowest, highest) = (
            change(self.lowest),
            change(self.lowest + self.odds.len() as i32 - 1),
        );
        let mut odds = vec![0.0; (highest - lowest + 1) as usize];
        (self.lowest..)
            .zip(&self.odds)
            .for_each(|(amount, chance)| odds[(change(amount) - lowest) as usize] += chance);
        Self { lowest, odds }
    }

    pub fn plus(&self, other: &Odds) -> Self {
        let mut odds = vec![0.0; self.odds.len() + other.odds.len() - 1];
        for (shift, chance) in self.odds.iter().enumerate() {
            odds[shift..]
                .iter_mut()
                .zip(&other.odds)
                .for_each(|(sum, odds)| *sum += chance * odds);
        }
        Self {
            lowest: self.lowest + other.lowest,
            odds,
        }
    }
}
