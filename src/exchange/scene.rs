//! Which of an attack's effects count when it is made over and over.

use crate::combat::plan::Plan;
use crate::combat::rules::Edge;
use crate::model::{Creature, Effect, Feature, Per, Save, Takes, Test, Trigger};

/// The ordinary case: nobody is hurt, prone or charging, and a friend stands beside the target.
pub struct Scene<'a> {
    pub plan: &'a Plan,
    pub feature: &'a Feature,
    pub ranged: bool,
    pub edge: Edge,
}

impl Scene<'_> {
    fn holds_here(&self, test: &Test) -> bool {
        match test {
            Test::Not(test) => !self.holds_here(test),
            Test::AnyOf(tests) => tests.iter().any(|test| self.holds_here(test)),
            Test::AllyBesideTarget => true,
            Test::HadAdvantage => self.edge == Edge::Advantage,
            Test::HadDisadvantage => self.edge == Edge::Disadvantage,
            Test::MeleeAttack => !self.ranged,
            Test::WeaponAttack => self.feature.spell.is_none(),
            Test::AttackWith(name) => self.feature.answers_to(name),
            test => self.plan.stat_blocks[1]
                .settles(test, &self.plan.setting)
                .unwrap_or(false),
        }
    }

    pub fn damage_only(&self, effects: &[Effect]) -> Vec<Effect> {
        let kept = effects.iter().flat_map(|effect| match effect {
            Effect::Damage(_) => vec![effect.clone()],
            Effect::If(branch) => {
                let holds = branch.percent.is_none()
                    && branch.tests.iter().all(|test| self.holds_here(test));
                self.damage_only(if holds {
                    &branch.then
                } else {
                    &branch.otherwise
                })
            }
            Effect::Save(save) => {
                let fail: Vec<Effect> = self
                    .damage_only(&save.fail)
                    .into_iter()
                    .filter(|it| matches!(it, Effect::Damage(_)))
                    .collect();
                let save = Save {
                    ability: save.ability,
                    dc: save.dc,
                    half: save.half,
                    fail,
                    ..Save::default()
                };
                if save.fail.is_empty() {
                    Vec::new()
                } else {
                    vec![Effect::Save(save)]
                }
            }
            _ => Vec::new(),
        });
        kept.collect()
    }

    /// A free on-hit feature that comes with every hit. One that comes once a turn does if the turn
    /// has one attack.
    pub fn always_adds(&self, rider: &Feature, attacker: &Creature) -> bool {
        let attacks_again = |it: &Feature| {
            it.takes == Takes::Action
                && it
                    .effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Use(_)))
        };
        let is_free = rider
            .limits
            .iter()
            .all(|limit| limit.per == Per::Turn && !attacker.features.iter().any(attacks_again));
        rider.when == Trigger::Hits
            && rider.takes == Takes::Nothing
            && rider.spell.is_none()
            && is_free
            && rider.only_if.iter().all(|test| self.holds_here(test))
    }
}
