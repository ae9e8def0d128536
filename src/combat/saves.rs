//! Saving throws.

use super::Fight;
use super::boons::{Boons, set};
use super::effects::{Blow, Portion};
use super::harm::Wounds;
use super::plan::{Id, SaveOp, Throw};
use crate::model::{Ability, Condition, Edition, Effect, Quality, Term, Trigger};

const LIMP: u16 = set!(Condition: Paralyzed | Petrified | Stunned | Unconscious);

pub fn has_advantage(boons: &Boons, throw: &Throw) -> bool {
    u64::from(boons.save_advantage) & throw.ability.bit() != 0
        || u64::from(boons.advantage_against) & throw.conditions != 0
        || (throw.magical && boons.has(Quality::MagicResistance))
        || (throw.turns_undead && boons.has(Quality::TurnResistance))
}

impl<'p> Fight<'p> {
    pub(super) fn force_save(&mut self, blow: &mut Blow<'p>, save: &'p SaveOp, wounds: &mut Wounds) {
        let (deed, target) = (blow.deed, blow.target);
        if save.then_immune && self.has_shrugged(deed, target) {
            return;
        }
        // Nobody rolls to resist a rider on the blow that kills them.
        let fighter = &self[target];
        if wounds.kinds != 0
            && !fighter.profile.is_character
            && fighter.boons.guarded == 0
            && fighter.boons.triggers == 0
            && wounds.total() >= fighter.hp + fighter.temp_hp
        {
            return;
        }
        let (saved, short_by) = self.save(target, save.throw);
        let (fighter, throw) = (&self[target], &save.throw);
        let evades = save.half
            && throw.ability == Ability::Dexterity
            && fighter.boons.has(Quality::Evasion)
            && fighter.is_able();
        tell!(
            self,
            Result,
            target,
            "{} a DC {} {} save.",
            if saved { "makes" } else { "fails" },
            throw.dc,
            throw.ability.short()
        );
        if saved {
            if save.then_immune {
                self.shrugged.push((deed.id, deed.user, target));
            }
            if save.half && !evades {
                self.gather(blow, &save.fail, Portion::Half, wounds);
            }
            self.gather(blow, &save.success, Portion::Whole, wounds);
        } else {
            self.gather(blow, &save.fail, if evades { Portion::Evaded } else { Portion::Whole }, wounds);
            if short_by >= 5 {
                self.gather(blow, &save.fail_by_five, Portion::Whole, wounds);
            }
        }
    }

    pub(super) fn has_shrugged(&self, deed: super::effects::Deed, target: Id) -> bool {
        self.shrugged.contains(&(deed.id, deed.user, target))
    }

    /// Whether it succeeds, and by how much it falls short. A natural 1 or 20 is nothing special.
    pub(super) fn save(&mut self, who: Id, throw: Throw) -> (bool, i32) {
        self.save_with(who, throw, false, false)
    }

    fn save_with(&mut self, who: Id, throw: Throw, advantage: bool, disadvantage: bool) -> (bool, i32) {
        let (fighter, ability) = (&self[who], throw.ability);
        let boons = fighter.boons;
        let cannot_move = matches!(ability, Ability::Strength | Ability::Dexterity)
            && (boons.conditions & LIMP != 0 || fighter.is_down());
        let advantage = advantage || has_advantage(&boons, &throw);
        let disadvantage = disadvantage
            || u64::from(boons.save_disadvantage) & ability.bit() != 0
            || (ability == Ability::Dexterity && boons.is(Condition::Restrained));
        let bonus = i32::from(fighter.profile.stats.saves[ability]) + i32::from(boons.saves);
        let roll =
            |fight: &mut Self| fight.d20(who, advantage, disadvantage) + bonus + fight.extra_dice(who, boons.save_dice);
        let mut total = if cannot_move { throw.dc - 1 } else { roll(self) };
        // A second chance is kept for a save that matters.
        let matters = throw.is_grave || throw.damage * 3.0 >= self[who].hp as f32;
        if total < throw.dc && matters && self[who].is_up() && self.listens(who, Trigger::FailsSave) {
            self.each_trigger(who, Trigger::FailsSave, None, |fight, deed| {
                let helps = match deed.play.first_effect() {
                    Some(Effect::Succeed) => true,
                    Some(Effect::Reroll(_)) => !cannot_move,
                    Some(Effect::AddToSave(dice)) => !cannot_move && total + dice.highest() >= throw.dc,
                    _ => false,
                };
                if helps && total < throw.dc && fight.spend(deed) {
                    total = match deed.play.first_effect() {
                        Some(Effect::Reroll(bonus)) => roll(fight) + i32::from(*bonus),
                        Some(Effect::AddToSave(dice)) => total + fight.roll(who, dice),
                        _ => throw.dc,
                    };
                }
            });
        }
        (total >= throw.dc, throw.dc - total)
    }

    pub(super) fn check_concentration(&mut self, who: Id, damage: i32) {
        let most = if self.plan.edition == Edition::Of2024 { 30 } else { i32::MAX };
        let (dc, boons) = ((damage / 2).clamp(10, most), &self[who].boons);
        let (steady, shaky) = (boons.has(Quality::SteadyConcentration), boons.has(Quality::ShakyConcentration));
        if self.save_with(who, Throw::plain(Ability::Constitution, dc), steady, shaky).0 {
            tell!(self, Result, who, "keeps concentrating (DC {dc}).");
        } else {
            tell!(self, Result, who, "loses concentration (DC {dc}).");
            self.break_concentration(who);
        }
    }
}
