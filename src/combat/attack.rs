//! The attack roll.

use super::Fight;
use super::boons::set;
use super::effects::{Blow, Portion};
use super::harm::Wounds;
use super::plan::{AttackOp, Id};
use crate::model::{Ability, Condition, Edition, Ending, Quality, Trigger};

const HAMPERED: u16 = set!(Condition: Blinded | Frightened | Poisoned | Prone | Restrained);
const OPEN: u16 = set!(Condition: Blinded | Paralyzed | Petrified | Restrained | Stunned | Unconscious);
const DEFENCELESS: u16 = set!(Condition: Paralyzed | Unconscious);

/// The chance that one d20 hits, when only a 1 always misses and only a crit always hits.
pub fn hit_chance(to_hit: i32, ac: i32, wider_crits: u8) -> f32 {
    (21 + to_hit - ac).clamp(1 + i32::from(wider_crits), 19) as f32 / 20.0
}

impl<'p> Fight<'p> {
    #[inline]
    pub(super) fn attack(&mut self, blow: Blow<'p>, attack: &'p AttackOp) {
        // A blow that follows from another brings that one's edge and its shared rolls.
        let is_fresh = !(blow.advantage | blow.disadvantage | blow.shared);
        if !is_fresh || self.bare_attack(blow.deed.user, blow.deed.id, blow.target, &attack.bare).is_none() {
            self.attack_in_full(blow, attack);
        }
    }

    #[inline(never)]
    fn attack_in_full(&mut self, mut blow: Blow<'p>, attack: &'p AttackOp) {
        let (user, target, play) = (blow.deed.user, blow.target, blow.deed.play);
        (blow.attack, blow.kind) = (Some(play), attack.kind);
        if self.turn.actor == user {
            self.turn.attacks = self.turn.attacks.saturating_add(1);
            self.turn.last_target = Some(target);
        }
        if self[target].boons.ward > 0
            && !self.save(user, super::plan::Throw::plain(Ability::Wisdom, self[target].boons.ward.into())).0
        {
            return tell!(self, Deed, user, "cannot bring itself to attack {}.", self.name(target));
        }
        self.find_edge(&mut blow, attack);
        let (boons, is_weapon) = (&self[user].boons, play.is_weapon());
        let (dice, wider_crits) = (boons.attack_dice, if is_weapon { boons.wider_crits } else { 0 });
        let mut bonus = attack.to_hit + i32::from(boons.to_hit);
        let mut extra_damage = 0;
        if is_weapon {
            let weakness = if attack.ranged { 0 } else { i32::from(self[user].strength_lost / 2) };
            bonus -= weakness;
            extra_damage =
                i32::from(boons.weapon_damage) - weakness + if attack.ranged { 0 } else { boons.melee_damage.into() };
            if boons.has(Quality::PowerAttack)
                && self.power_attack_pays(&blow, bonus, attack.mean_damage + extra_damage as f32)
            {
                (bonus, extra_damage) = (bonus - 5, extra_damage + 10);
            }
        }
        let d20 = self.d20(user, blow.advantage, blow.disadvantage);
        let total = d20 + bonus + self.extra_dice(user, dice);
        blow.crit = d20 >= 20 - i32::from(wider_crits);
        let mut hit = blow.crit || (d20 > 1 && total >= self[target].ac());
        if hit {
            let fighter = &self[target];
            blow.crit |= (play.is_melee && (fighter.boons.conditions & DEFENCELESS != 0 || fighter.is_down()))
                || (fighter.surprised && self[user].boons.has(Quality::Ambusher));
        }
        tell!(self, Deed, user, "{}", self.attack_in_words(&blow, hit, d20, total));
        if self[target].decoys > 0 && self.strikes_decoy(&blow, hit, total) {
            hit = false;
        }
        if hit && d20 < 20 - i32::from(wider_crits) && self.parries(&blow, total) {
            hit = false;
        }
        if self[user].ties + self[target].ties > 0 {
            self.end_on(user, Ending::Attacking);
            self.end_on(target, Ending::BeingAttacked);
        }
        if hit {
            self.hit(blow, attack, extra_damage);
        } else if !attack.miss.is_empty() {
            self.run(Blow { crit: false, attack: None, ..blow }, &attack.miss);
        } else if self[user].boons.has(Quality::PotentCantrips)
            && self.plan.edition == Edition::Of2024
            && play.feature.spell.as_ref().is_some_and(|magic| magic.level == 0)
        {
            let (mut blow, mut wounds) = (Blow { crit: false, attack: None, ..blow }, Wounds::default());
            self.gather(&mut blow, &attack.hit, Portion::Half, &mut wounds);
            self.hurt(&mut blow, &mut wounds);
        }
    }

    #[inline]
    fn hit(&mut self, mut blow: Blow<'p>, attack: &'p AttackOp, extra_damage: i32) {
        let (user, target) = (blow.deed.user, blow.target);
        if self.turn.actor == user {
            self.turn.hits = self.turn.hits.saturating_add(1);
        }
        let (mark, mut wounds) = (self.later.len(), Wounds::default());
        let portion = if blow.crit { Portion::Critical } else { Portion::Whole };
        self.gather(&mut blow, &attack.hit, portion, &mut wounds);
        if extra_damage != 0 && wounds.kinds != 0 {
            wounds.add(attack.kind, extra_damage);
        }
        if self.listens(user, Trigger::Hits) {
            self.add_riders(&mut blow, &mut wounds);
        }
        if self[user].boons.has(Quality::HalfWeaponDamage) && blow.deed.play.feature.spell.is_none() {
            wounds.halve();
        }
        if self.listens(target, Trigger::AboutToBeHurt) {
            self.soften(&blow, &mut wounds);
        }
        let was_up = self[target].is_up();
        self.land(&mut blow, &mut wounds, mark);
        if was_up {
            self.fire_at(target, Trigger::Struck, Blow { target: user, ..blow });
            if !self[target].is_up() {
                self.fire_at(user, Trigger::Fells, blow);
            }
        }
    }

    /// Works out advantage and disadvantage.
    #[inline]
    fn find_edge(&self, blow: &mut Blow<'p>, attack: &AttackOp) {
        let (user, target) = (&self[blow.deed.user], &self[blow.target]);
        let (mine, theirs) = (&user.boons, &target.boons);
        let untroubled =
            mine.qualities | theirs.qualities | mine.advantage_if == 0 && mine.conditions | theirs.conditions == 0;
        if untroubled && !attack.ranged && attack.advantage_if.is_empty() && target.is_up() {
            return;
        }
        let melee = blow.deed.play.is_melee;
        let (sees, is_seen) = (user.profile.stats.sees_invisible, target.profile.stats.sees_invisible);
        let lying = theirs.is(Condition::Prone) || target.is_down();
        let reasons = self.plan.advantage_tests.iter().enumerate().filter(|(bit, _)| mine.advantage_if >> bit & 1 == 1);
        let advantage = mine.has(Quality::Advantage)
            || (melee && (mine.has(Quality::MeleeAdvantage) || lying))
            || (mine.is(Condition::Invisible) && !is_seen)
            || theirs.conditions & OPEN != 0
            || theirs.has(Quality::Exposed)
            || target.is_down()
            || reasons.map(|(_, test)| test).chain(&attack.advantage_if).any(|test| self.passes(test, blow));
        blow.advantage = advantage && !(theirs.has(Quality::Elusive) && target.is_able());
        blow.disadvantage = mine.conditions & HAMPERED != 0
            || mine.has(Quality::Disadvantage)
            || (melee && mine.has(Quality::MeleeDisadvantage))
            || (theirs.is(Condition::Invisible) && !sees)
            || (theirs.has(Quality::Obscured) && !sees && target.is_able())
            || (!melee && lying)
            || (attack.ranged && self.is_awkward_shot(blow.deed, blow.target, 0))
            || (self.plan.edition == Edition::Of2024
                && mine.is(Condition::Grappled)
                && !self.holds_in(blow.target, blow.deed.user, Condition::Grappled));
        if blow.advantage && blow.disadvantage {
            (blow.advantage, blow.disadvantage) = (false, false);
        }
    }

    fn power_attack_pays(&self, blow: &Blow, bonus: i32, damage: f32) -> bool {
        let target = &self[blow.target];
        let expected = |bonus: i32, damage: f32| {
            let once = hit_chance(bonus, target.ac(), 0);
            let chance = if blow.advantage {
                once * (2.0 - once)
            } else if blow.disadvantage {
                once * once
            } else {
                once
            };
            chance * damage.min(target.hp as f32)
        };
        expected(bonus - 5, damage + 10.0) > expected(bonus, damage)
    }

    /// Whether the attack goes at an illusory double instead, by each edition's own procedure.
    fn strikes_decoy(&mut self, blow: &Blow, hit: bool, total: i32) -> bool {
        let (user, target) = (blow.deed.user, blow.target);
        if self[user].profile.stats.sees_invisible || self[user].boons.is(Condition::Blinded) {
            return false;
        }
        let decoys = self[target].decoys;
        let (diverted, destroyed) = if self.plan.edition == Edition::Of2014 {
            let diverted = self.die(target, 20) >= [11, 8, 6][usize::from(decoys.min(3)) - 1];
            let dodge = crate::model::modifier(self[target].profile.stats.scores[Ability::Dexterity]);
            (diverted, diverted && total >= 10 + i32::from(dodge))
        } else {
            let diverted = hit && (0..decoys).any(|_| self.die(target, 6) >= 3);
            (diverted, diverted)
        };
        if diverted {
            tell!(self, Result, target, "is not there: it was a double.");
        }
        self[target].decoys -= u8::from(destroyed);
        if self[target].decoys == 0 {
            self.end_statuses(|active, rule| active.on == target && rule.boons.decoys > 0);
        }
        diverted
    }

    #[cold]
    fn attack_in_words(&self, blow: &Blow, hit: bool, d20: i32, total: i32) -> String {
        let verb = if blow.crit {
            "crits"
        } else if hit {
            "hits"
        } else {
            "misses"
        };
        let edge = if blow.advantage {
            ", advantage"
        } else if blow.disadvantage {
            ", disadvantage"
        } else {
            ""
        };
        let roll = if d20 == 1 || d20 == 20 {
            format!("natural {d20}")
        } else {
            format!("{total} against AC {}", self[blow.target].ac())
        };
        format!("{verb} {} with {} ({roll}{edge}).", self.name(blow.target), blow.deed.play.name())
    }

    pub(super) fn opportunity_attack(&mut self, who: Id, at: Id) {
        let Some(weapon) = self[who].profile.opportunity_attack else { return };
        let deed = self.deed(who, weapon);
        if self[who].can_react()
            && self[at].is_up()
            && self.depth < super::triggers::DEEPEST
            && self.is_fair_game(deed, at)
        {
            tell!(self, Deed, who, "gets an opportunity attack.");
            self[who].reactions -= 1;
            self.depth += 1;
            self.strike(Blow::new(deed, at));
            self.depth -= 1;
        }
    }
}
