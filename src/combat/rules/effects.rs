//! What effects do to their target: first all the damage as one, then the rest.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::damage::Wounds;
use super::dice::{DiceSource, Roll};
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{Consequence, Op, set};
use crate::state::Life;
use augury_model::dice::Dice;
use augury_model::{DamageType, Edition, Quality, Test, Trigger};

/// How much of a damage roll lands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portion {
    Whole,
    Critical,
    /// Half the damage, and nothing else.
    Half,
    /// Half the damage and all the rest, as with Evasion on a failed save.
    Evaded,
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn run(&mut self, mut blow: Blow<'p>, ops: &'p [Op]) {
        let (mark, mut wounds) = (self.waiting.len(), Wounds::default());
        self.gather(&mut blow, ops, Portion::Whole, &mut wounds);
        self.land(&mut blow, &mut wounds, mark);
    }

    /// Rolls the damage and the saves, and sets all else aside until the damage has landed as one.
    pub fn gather(
        &mut self,
        blow: &mut Blow<'p>,
        ops: &'p [Op],
        portion: Portion,
        wounds: &mut Wounds,
    ) {
        for op in ops {
            match op {
                Op::Damage(dice, kind) => {
                    let kind = kind.unwrap_or(blow.kind);
                    wounds.add(kind, self.roll_damage(blow, dice, kind, portion));
                }
                // Whether the blow drops its target is known only once the damage has landed.
                Op::If { tests, .. }
                    if portion != Portion::Half && tests.contains(&Test::TargetDying) =>
                {
                    self.waiting.push((op, blow.action))
                }
                Op::If {
                    tests,
                    percent,
                    then,
                    otherwise,
                } => {
                    let branch = if self.holds(tests, *percent, blow) {
                        then
                    } else {
                        otherwise
                    };
                    self.gather(blow, branch, portion, wounds);
                }
                _ if portion == Portion::Half => {}
                Op::Save(save) => self.force_save(blow, save, wounds),
                op => self.waiting.push((op, blow.action)),
            }
        }
    }

    #[inline]
    fn roll_damage(
        &mut self,
        blow: &Blow<'p>,
        dice: &'p Dice,
        kind: DamageType,
        portion: Portion,
    ) -> i32 {
        let earlier = self
            .shared_rolls
            .iter()
            .find(|roll| blow.shared && std::ptr::eq(roll.0, dice))
            .map(|roll| roll.1);
        let (is_critical, is_shared) = (portion == Portion::Critical, blow.shared);
        let once = earlier.unwrap_or_else(|| {
            let called = Roll::Damage {
                what: blow.action.id(),
                dice,
                kind,
                is_critical,
                is_shared,
            };
            self.dice.call(blow.action.user(), called, Edge::Neither);
            self.roll_for(blow, dice)
        });
        let mut amount = once;
        if is_critical {
            amount += self.roll_for(blow, dice) - dice.bonus();
        }
        if earlier.is_none() {
            amount = self.dice.read(amount);
            if is_shared {
                self.shared_rolls
                    .push((dice, if is_critical { once } else { amount }));
            }
        }
        match portion {
            Portion::Whole | Portion::Critical => amount,
            Portion::Half | Portion::Evaded => amount / 2,
        }
    }

    /// The dice of a weapon itself, and not of what rides on it, may be rolled with more care.
    #[inline]
    fn roll_for(&mut self, blow: &Blow<'p>, dice: &Dice) -> i32 {
        let (user, what) = (blow.action.user(), blow.action.what);
        let modifiers = &self[user].modifiers;
        if modifiers.qualities & set!(Quality: HeavyBlows | SavageBlows) == 0
            || !what.is_attack
            || !what.is_weapon()
        {
            return dice.roll_with(|sides| self.die(user, sides));
        }
        let is_heavy = what.is_melee && modifiers.has(Quality::HeavyBlows);
        let is_savage =
            modifiers.has(Quality::SavageBlows) && self.turn.actor == user && self.turn.hits == 1;
        let mut roll = || {
            dice.roll_with(|sides| match (self.die(user, sides), self.plan.edition) {
                (1 | 2, Edition::Of2014) if is_heavy => self.die(user, sides),
                (1 | 2, Edition::Of2024) if is_heavy => 3,
                (face, _) => face,
            })
        };
        let first = roll();
        if is_savage { first.max(roll()) } else { first }
    }

    #[inline]
    pub fn land(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds, mark: usize) {
        if wounds.kinds != 0 {
            self.hurt(blow, wounds);
        }
        for place in mark..self.waiting.len() {
            let (op, action) = self.waiting[place];
            let blow = Blow { action, ..*blow };
            // An on-hit feature, or another move, can bring another hit.
            if action.what.feature.when == Trigger::Hits || matches!(op, Op::Use { .. }) {
                self.set_off(|fight| fight.follow(blow, op, wounds));
            } else {
                self.follow(blow, op, wounds);
            }
        }
        self.waiting.truncate(mark);
    }

    /// An effect that is neither damage nor a save.
    pub fn follow(&mut self, blow: Blow<'p>, op: &'p Op, wounds: &Wounds) {
        let (user, target) = (blow.action.user(), blow.target);
        let is_there = self[target].is_up() || self[target].is_down();
        match op {
            Op::Attack(_) if self[target].life == Life::Dead => {}
            Op::Attack(attack) => self.attack(blow, attack),
            Op::If {
                tests,
                percent,
                then,
                otherwise,
            } => {
                let branch = if self.holds(tests, *percent, &blow) {
                    then
                } else {
                    otherwise
                };
                self.run(blow, branch);
            }
            Op::Status(status) => self.impose(*status, user, target),
            Op::OnItself(ops) if self[user].is_up() => self.run(
                Blow {
                    target: user,
                    shared: false,
                    ..blow
                },
                ops,
            ),
            Op::OnItself(_) => {}
            Op::Consequence(consequence) => self.befall(blow, consequence, wounds),
            Op::Manoeuvre(manoeuvre) if is_there => _ = self.manoeuvre(user, *manoeuvre),
            Op::Manoeuvre(_) => {}
            Op::Use { .. } | Op::Summon { .. } => {
                self.run_own(blow.action, std::slice::from_ref(op), Some(target));
            }
            // `gather` has dealt with the first two, and its trigger deals with a response.
            Op::Damage(..) | Op::Save(_) | Op::Response(_) => {}
        }
    }

    fn befall(&mut self, blow: Blow<'p>, consequence: &'p Consequence, wounds: &Wounds) {
        let (user, target) = (blow.action.user(), blow.target);
        match consequence {
            Consequence::Leech(kind) if self[user].is_up() => self.heal(user, wounds.of(*kind)),
            Consequence::Leech(_) => {}
            Consequence::Revive => self.revive(target),
            _ if !self[target].is_up() && !self[target].is_down() => {}
            Consequence::Heal(dice) => {
                let amount = self.roll(user, dice);
                self.heal(target, amount);
            }
            Consequence::HealToHalf(dice) => {
                let amount = self.roll(user, dice);
                self.heal(
                    target,
                    amount.min(self[target].max_hp / 2 - self[target].hp),
                );
            }
            Consequence::TempHp(dice) => {
                let amount = self.roll(user, dice);
                if amount > self[target].temp_hp && !self[target].modifiers.has(Quality::NoHealing)
                {
                    self.note(target, Happening::GainsTempHp(amount));
                    self[target].temp_hp = amount;
                }
            }
            Consequence::RaiseMaxHp(dice) => {
                let amount = self.roll(user, dice);
                self.raise_max_hp(target, amount);
            }
            Consequence::Push(feet) => self.shove(user, target, (*feet).into()),
            Consequence::Drain(kind) => self.drain(target, wounds.of(*kind)),
            Consequence::SapStrength(dice) => {
                let lost = self.roll(user, dice);
                self.sap_strength(target, lost);
            }
            Consequence::Cure {
                conditions,
                only_one,
            } => self.cure(target, *conditions, *only_one),
            Consequence::Dispel => self.dispel(target),
            Consequence::Stabilise => self.stabilise(target),
            Consequence::BreakConcentration => self.break_concentration(target),
            Consequence::DropToZero if self[target].is_up() => self.fall(&blow, 0),
            Consequence::DropToZero => {}
            Consequence::Kill => self.kill(target),
            Consequence::Exile => {
                self.note(target, Happening::IsExiled);
                self.leave_melee(target);
                self.set_life(target, Life::Lost);
            }
        }
    }
}
