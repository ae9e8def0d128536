//! Saving throws.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::damage::Wounds;
use super::dice::{DiceSource, Roll};
use super::effects::Portion;
use super::event::Happening;
use super::policy::{Offer, Policy};
use super::vitals::concentration_dc;
use crate::plan::{Id, Response, SaveOp, SecondChance, Throw, set};
use augury_model::{Ability, Condition, Quality, Term, Trigger};

const LIMP: u16 = set!(Condition: Paralyzed | Petrified | Stunned | Unconscious);

#[derive(Clone, Copy)]
pub struct SaveResult {
    pub saved: bool,
    pub short_by: i32,
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn force_save(&mut self, blow: &mut Blow<'p>, save: &'p SaveOp, wounds: &mut Wounds) {
        let (action, target) = (blow.action, blow.target);
        if save.then_immune && self.has_become_immune(action.id(), action.user(), target) {
            return;
        }
        // Nobody rolls to resist a rider on the blow that kills them.
        let combatant = &self[target];
        if wounds.kinds != 0
            && !combatant.stat_block.is_character
            && combatant.modifiers.guarded == 0
            && combatant.modifiers.triggers == 0
            && wounds.total() >= combatant.hp + combatant.temp_hp
        {
            return;
        }
        let mut covered = save.throw;
        if covered.ability == Ability::Dexterity && !action.what.is_melee {
            covered.dc -= self.cover(action.user(), target);
        }
        let SaveResult { saved, short_by } = self.save(target, covered);
        let (combatant, throw) = (&self[target], &save.throw);
        let evades = save.half
            && throw.ability == Ability::Dexterity
            && combatant.modifiers.has(Quality::Evasion)
            && combatant.is_able();
        self.note(
            target,
            Happening::Saves {
                ability: throw.ability,
                dc: throw.dc,
                saved,
            },
        );
        if saved {
            if save.then_immune {
                self.make_immune(action.id(), action.user(), target);
            }
            if save.half && !evades {
                self.gather(blow, &save.fail, Portion::Half, wounds);
            }
            self.gather(blow, &save.success, Portion::Whole, wounds);
        } else {
            self.gather(
                blow,
                &save.fail,
                if evades {
                    Portion::Evaded
                } else {
                    Portion::Whole
                },
                wounds,
            );
            if short_by >= 5 {
                self.gather(blow, &save.fail_by_five, Portion::Whole, wounds);
            }
        }
    }

    /// A natural 1 or 20 is nothing special.
    pub fn save(&mut self, who: Id, throw: Throw) -> SaveResult {
        self.save_with(who, throw, Roll::Save(throw.ability), false, false)
    }

    pub fn save_with(
        &mut self,
        who: Id,
        throw: Throw,
        called: Roll,
        advantage: bool,
        disadvantage: bool,
    ) -> SaveResult {
        let (combatant, ability) = (&self[who], throw.ability);
        let modifiers = combatant.modifiers;
        let cannot_move = matches!(ability, Ability::Strength | Ability::Dexterity)
            && (modifiers.conditions & LIMP != 0 || combatant.is_down());
        let advantage = advantage || modifiers.has_advantage_on(&throw);
        let disadvantage = disadvantage
            || u64::from(modifiers.save_disadvantage) & ability.bit() != 0
            || (ability == Ability::Dexterity && modifiers.is(Condition::Restrained));
        let bonus =
            i32::from(combatant.stat_block.stats.saves[ability]) + i32::from(modifiers.saves);
        let roll = |fight: &mut Self| {
            let edge = Edge::of(advantage, disadvantage);
            fight.d20_test(who, called, edge, bonus, modifiers.save_dice, throw.dc)
        };
        let mut total = if cannot_move {
            throw.dc - 1
        } else {
            roll(self)
        };
        if total < throw.dc && self[who].is_up() && self[who].listens_for(Trigger::FailsSave) {
            self.each_trigger(who, Trigger::FailsSave, None, |fight, action| {
                let Some(Response::SecondChance(kind)) = action.what.response() else {
                    return;
                };
                let short_by = throw.dc - total;
                let applies = short_by > 0 && (!cannot_move || *kind == SecondChance::Succeed);
                if applies
                    && fight.wants(
                        action,
                        Offer::SecondChance {
                            throw,
                            short_by,
                            kind,
                        },
                    )
                    && fight.spend(action)
                {
                    total = match kind {
                        SecondChance::Succeed => throw.dc,
                        SecondChance::Reroll(bonus) => roll(fight) + i32::from(*bonus),
                        SecondChance::Add(dice) => total + fight.roll(who, dice),
                    };
                }
            });
        }
        SaveResult {
            saved: total >= throw.dc,
            short_by: throw.dc - total,
        }
    }

    pub fn check_concentration(&mut self, who: Id, damage: i32) {
        let (dc, modifiers) = (
            concentration_dc(damage, self.plan.edition),
            &self[who].modifiers,
        );
        let (steady, shaky) = (
            modifiers.has(Quality::SteadyConcentration),
            modifiers.has(Quality::ShakyConcentration),
        );
        if steady {
            self.note(who, Happening::Relies(Quality::SteadyConcentration));
        }
        let kept = self
            .save_with(
                who,
                Throw::plain(Ability::Constitution, dc),
                Roll::Concentration,
                steady,
                shaky,
            )
            .saved;
        self.note(who, Happening::Concentrates { dc, kept });
        if !kept {
            self.break_concentration(who);
        }
    }
}
