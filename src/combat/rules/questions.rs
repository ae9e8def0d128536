//! Answers the tests that features put.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::dice::DiceSource;
use crate::state::{Battle, Life};
use augury_model::{Condition, DamageType, Term, Test};

impl Battle<'_> {
    #[inline]
    pub fn passes_all(&self, tests: &[Test], blow: &Blow) -> bool {
        tests.iter().all(|test| self.passes(test, blow))
    }

    pub fn passes(&self, test: &Test, blow: &Blow) -> bool {
        let (who, at) = (blow.action.user(), blow.target);
        let (user, target) = (&self[who], &self[at]);
        let is_acting = self.turn.actor == who;
        match test {
            Test::TargetHas(conditions) => {
                let mut has = u64::from(target.modifiers.conditions);
                has |= if target.is_down() {
                    Condition::Unconscious.bit() | Condition::Prone.bit()
                } else {
                    0
                };
                has |= if target.is_able() {
                    0
                } else {
                    Condition::Incapacitated.bit()
                };
                has & Condition::bits(conditions) != 0
            }
            Test::HpAtMost(most) => i64::from(target.hp) <= (*most).into(),
            Test::TargetHurt => target.hp < target.max_hp,
            Test::TargetBloodied => target.is_bloodied(),
            Test::TargetDying => target.is_down(),
            Test::TargetSurprised => target.surprised,
            Test::TargetYetToAct => target.turns_begun == 0,
            Test::TargetHeld => self.holds_in(who, at, Condition::Grappled),
            Test::TargetCharmed => self.holds_in(who, at, Condition::Charmed),
            Test::TargetLooking => self.looks_at(at, who),
            Test::TargetItself => at == who,
            Test::TargetUnder(name) => self
                .sources(at, |status| status.name.eq_ignore_ascii_case(name))
                .any(|source| source == who),
            Test::AnotherBeside => self.turn.last_target != Some(at) && self.is_adjacent(who, at),
            Test::AllyBesideTarget => self.has_ally_beside(who, at),
            Test::Bloodied => user.is_bloodied(),
            Test::Under(name) => self
                .sources(who, |status| status.name.eq_ignore_ascii_case(name))
                .any(|source| source == who),
            Test::OwnHpAtMost(most) => i64::from(user.hp) <= (*most).into(),
            Test::Ready(name) => (user.stat_block.features.clone())
                .map(|id| self.action(who, id))
                .any(|it| it.what.feature.is_called(name) && self.can_pay(it)),
            Test::InMelee => self.is_threatened(who),
            Test::Charged(feet) => is_acting && self.turn.charged >= (*feet).into(),
            Test::HitsThisTurn(count) => is_acting && self.turn.hits >= *count,
            Test::Attacked => is_acting && self.turn.attacks > 0,
            Test::UsedWeapon => is_acting && self.turn.used_weapon,
            Test::AttackWith(name) => blow
                .attack
                .is_some_and(|attack| attack.feature.answers_to(name)),
            Test::MeleeAttack => blow.attack.is_some_and(|attack| attack.is_melee),
            Test::WeaponAttack => blow.attack.is_some_and(|attack| attack.is_weapon()),
            Test::HadAdvantage => blow.edge == Edge::Advantage,
            Test::HadDisadvantage => blow.edge == Edge::Disadvantage,
            Test::Crit => blow.crit,
            Test::DamageOf(kinds) => u64::from(blow.kinds) & DamageType::bits(kinds) != 0,
            Test::DamageAtMost(most) => blow.damage <= (*most).into(),
            Test::EnemyLiesDead => self
                .combatants
                .iter()
                .any(|it| it.side != user.side && it.life == Life::Dead && !it.was_dead),
            Test::SecondPhase => user.is_in_second_phase,
            Test::OwnTurn => self.whose_turn == who,
            Test::FirstRound => self.round <= 1,
            Test::Not(test) => !self.passes(test, blow),
            Test::AnyOf(tests) => tests.iter().any(|test| self.passes(test, blow)),
            Test::SizeAtMost(_)
            | Test::TargetIs(_)
            | Test::CrEighthsAtMost(_)
            | Test::Sunlight
            | Test::SomewhereToHide => {
                target.stat_block.settles(test, &self.plan.setting) == Some(true)
            }
        }
    }
}

impl<D: DiceSource, P> Referee<'_, D, P> {
    pub fn holds(&mut self, tests: &[Test], percent: Option<u8>, blow: &Blow) -> bool {
        self.passes_all(tests, blow)
            && percent.is_none_or(|percent| self.die(blow.action.user(), 100) <= percent.into())
    }
}
