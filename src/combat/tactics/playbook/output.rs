//! The harm that a move does to its user's enemies on average, and how it is delivered.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::{Add, Mul};

use super::{Estimator, span};
use crate::plan::{BlockId, MoveId, Op};
use crate::space::Closeness;
use augury_model::{Test, Whom};

#[derive(Clone, Copy, Debug, Default)]
pub struct Output {
    /// In points of damage.
    pub harm: f32,
    /// The parts of it that need an attack roll, a melee and a spell, and that fall on areas.
    pub rolled: f32,
    pub melee: f32,
    pub spells: f32,
    pub areas: f32,
    pub attacks: f32,
    pub hits: f32,
}

impl Output {
    #[inline]
    pub fn share(&self, part: f32) -> f32 {
        part / self.harm.max(0.01)
    }

    #[inline]
    pub fn hit_chance(&self) -> f32 {
        (self.hits + 0.006) / (self.attacks + 0.01)
    }

    /// How many times a round it does harm.
    #[inline]
    pub fn blows(&self) -> f32 {
        self.hits + if self.harm > self.rolled { 1.0 } else { 0.0 }
    }

    #[inline]
    pub fn blow(&self) -> f32 {
        self.harm / self.blows().max(0.01)
    }

    fn each(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            harm: join(self.harm, other.harm),
            rolled: join(self.rolled, other.rolled),
            melee: join(self.melee, other.melee),
            spells: join(self.spells, other.spells),
            areas: join(self.areas, other.areas),
            attacks: join(self.attacks, other.attacks),
            hits: join(self.hits, other.hits),
        }
    }

    /// So much of the way from this to the other.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.each(other, |from, to| from + (to - from) * share)
    }

    pub fn or_better(self, other: Self) -> Self {
        if other.harm > self.harm { other } else { self }
    }
}

impl Add for Output {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        self.each(more, f32::add)
    }
}

impl Mul<f32> for Output {
    type Output = Self;

    fn mul(self, times: f32) -> Self {
        self.each(self, |it, _| it * times)
    }
}

impl Sum for Output {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Self::add)
    }
}

impl Estimator<'_> {
    /// In the hands of this creature.
    pub fn output(&self, id: MoveId, block: BlockId) -> Output {
        self.output_with_parts(id, block, &mut BTreeMap::new())
    }

    pub fn best_output(
        &self,
        ids: &[MoveId],
        block: BlockId,
        wanted: impl Fn(MoveId) -> bool,
    ) -> Output {
        let each = ids.iter().filter(|&&id| wanted(id));
        each.map(|&id| self.output(id, block))
            .fold(Output::default(), Output::or_better)
    }

    fn output_with_parts(
        &self,
        id: MoveId,
        block: BlockId,
        known: &mut BTreeMap<MoveId, Output>,
    ) -> Output {
        if let Some(&output) = known.get(&id) {
            return output;
        }
        let (what, mut output) = (&self.moves[id], self.aimed_output(id, block));
        for op in &what.own {
            let Op::Use { one_of, times } = op else {
                continue;
            };
            let ids = if one_of.is_empty() {
                &self.stat_blocks[block].weapons
            } else {
                one_of
            };
            let at_will = ids.iter().filter(|&&part| {
                part != id
                    && self.moves[part].is_at_will()
                    && (!one_of.is_empty() || self.moves[part].own.is_empty())
            });
            let each = at_will.map(|&part| self.output_with_parts(part, block, known));
            output = output + each.fold(Output::default(), Output::or_better) * f32::from(*times);
        }
        if !what.own.is_empty() {
            known.insert(id, output);
        }
        output
    }

    fn aimed_output(&self, id: MoveId, block: BlockId) -> Output {
        let (what, enemies) = (&self.moves[id], self.enemies(block));
        let target = &what.feature.target;
        if target.who != Whom::Enemy {
            return Output::default();
        }
        let (mut harm, mut chance) = (0.0, 0.0);
        for &(enemy, share) in &enemies.shares {
            harm += self.usual_harm(id, block, enemy) * share;
            chance += self.worth(id, enemy).chance * share;
        }
        let side = self.stat_blocks[block].side.other();
        let closeness = Closeness::of(self.setting.spacing.of(side).unwrap_or_default());
        let times = f32::from(target.rays.max(1))
            * match &target.area {
                Some(area) => closeness.catch(area, enemies.crowd),
                None => enemies.crowd.min(target.count.max(1).into()),
            };
        let when = |holds: bool, amount: f32| if holds { amount * times } else { 0.0 };
        Output {
            harm: harm * times,
            rolled: when(what.is_attack, harm),
            melee: when(what.is_melee, harm),
            spells: when(what.feature.spell.is_some(), harm),
            areas: when(target.area.is_some(), harm),
            attacks: when(what.is_attack, 1.0),
            hits: when(what.is_attack, chance),
        }
    }

    /// To one such enemy, with the control that it brings counted as damage.
    pub fn usual_harm(&self, id: MoveId, block: BlockId, enemy: BlockId) -> f32 {
        let (what, worth, weights) = (&self.moves[id], self.worth(id, enemy), self.weights());
        let hp = self.stat_blocks[enemy].stats.hp as f32;
        let extra = self.stat_blocks[block].modifiers.extra_damage(what)
            * f32::from(u8::from(worth.damage > 0.0));
        let rounds = span(worth.lasting.stays, weights.usual_rounds);
        let sway = worth.brief + worth.lasting.sway * rounds;
        let pace = self.friends(block).output.harm / self.enemies(block).output.harm.max(0.1);
        let full = worth.damage + extra + worth.kills * hp
            - sway.mended
            - sway.dealt * weights.control_threat * pace.clamp(0.5, 2.0);
        // The rest of a move's tests are about its user's turn, which it can see to.
        let is_of_the_target = |test: &&Test| {
            matches!(
                test,
                Test::HpAtMost(_)
                    | Test::TargetHas(_)
                    | Test::TargetHeld
                    | Test::TargetDying
                    | Test::TargetCharmed
            )
        };
        let tests = what.feature.only_if.iter().filter(is_of_the_target);
        let is_open: f32 = tests
            .map(|test| self.chance_of(test, enemy, None))
            .product();
        (worth.chance * full.clamp(0.0, hp) + (1.0 - worth.chance) * worth.otherwise.min(hp))
            * is_open
    }
}
