//! The attack roll.

use super::Referee;
use super::action::Blow;
use super::d20::{Edge, lowest_hit};
use super::damage::Wounds;
use super::dice::{DiceSource, Roll, Success};
use super::effects::Portion;
use super::event::Happening;
use super::policy::{Offer, Policy};
use super::second_tries::AttackRoll;

use crate::plan::{AttackOp, Id, StatusKind, Throw, set};
use crate::state::Battle;
use augury_model::{Ability, Condition, Edition, Ending, Quality, Trigger};

const HAMPERED: u16 = set!(Condition: Blinded | Frightened | Poisoned | Prone | Restrained);

const OPEN: u16 =
    set!(Condition: Blinded | Paralyzed | Petrified | Restrained | Stunned | Unconscious);

/// Every quality that can give advantage or disadvantage by itself.
const SWAYS_THE_EDGE: u64 = set!(Quality: Advantage | MeleeAdvantage | Vexed | Exposed | Disadvantage | MeleeDisadvantage | Obscured | Dodging | InDarkness);

const DEFENCELESS: u16 = set!(Condition: Paralyzed | Unconscious);

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    #[inline]
    pub fn attack(&mut self, blow: Blow<'p>, attack: &'p AttackOp) {
        // A blow that follows from another brings that one's edge and its shared rolls.
        let is_fresh = blow.edge == Edge::Neither && !blow.shared;
        if !is_fresh
            || self
                .plain_attack(
                    blow.action.user(),
                    blow.action.id(),
                    blow.target,
                    &attack.plain,
                )
                .is_none()
        {
            self.attack_in_full(blow, attack);
        }
    }

    #[inline(never)]
    fn attack_in_full(&mut self, mut blow: Blow<'p>, attack: &'p AttackOp) {
        let (user, target, what) = (blow.action.user(), blow.target, blow.action.what);
        blow.attack = Some(what);
        blow.kind = attack.kind;
        if self.turn.actor == user {
            self.turn.attacks = self.turn.attacks.saturating_add(1);
            self.turn.last_target = Some(target);
            self.turn.used_weapon |= what.feature.spell.is_none() && what.is_weapon();
        }
        if self[target].modifiers.ward > 0
            && !self
                .save(
                    user,
                    Throw::plain(Ability::Wisdom, self[target].modifiers.ward.into()),
                )
                .saved
        {
            return self.note(user, Happening::Balks { target });
        }
        let called = Roll::Attack {
            what: blow.action.id(),
            target,
        };
        let edge = self.edge(&blow, attack, 0);
        blow.edge = self.dice.call(user, called, edge);
        let (modifiers, is_weapon) = (&self[user].modifiers, what.is_weapon());
        let dice = modifiers.attack_dice;
        let wider_crits = if is_weapon { modifiers.wider_crits } else { 0 };
        let lowest_crit =
            20 - i32::from(wider_crits.max(self.bears(target, Quality::Cursed, user).into()));
        let mut bonus = attack.to_hit + modifiers.extra_to_hit(what);
        let mut extra_damage = 0;
        if is_weapon {
            let weakness = if attack.ranged {
                0
            } else {
                i32::from(self[user].strength_lost / 2)
            };
            bonus -= weakness;
            extra_damage = i32::from(modifiers.weapon_damage) - weakness
                + if attack.ranged {
                    0
                } else {
                    modifiers.melee_damage.into()
                };
            if modifiers.has(modifiers.power_attack(what))
                && self.wants(
                    blow.action,
                    Offer::PowerAttack {
                        target,
                        edge: blow.edge,
                        to_hit: bonus,
                        damage: attack.mean_damage + extra_damage as f32,
                    },
                )
            {
                self.note(
                    user,
                    Happening::Relies(self[user].modifiers.power_attack(what)),
                );
                bonus -= POWER_ATTACK_PENALTY;
                extra_damage += POWER_ATTACK_DAMAGE;
            }
        }
        let mut d20 = self.d20(user, blow.edge);
        if blow.edge == Edge::Advantage && self[user].modifiers.has(Quality::ThirdD20) {
            d20 = d20.max(self.die(user, 20));
        }
        d20 = self.dice.read(d20);
        bonus += self.extra_dice(user, dice);
        let total = d20 + bonus;
        let ac = self.ac_against(user, what, target);
        let combatant = &self[target];
        let any_hit_crits = (what.is_melee
            && (combatant.modifiers.conditions & DEFENCELESS != 0 || combatant.is_down()))
            || (combatant.surprised && self[user].modifiers.has(Quality::Ambusher));
        let rolled = Success::of(
            d20 >= lowest_hit(bonus, ac, lowest_crit),
            any_hit_crits || d20 >= lowest_crit,
        );
        let ruled = self.dice.rule(total, ac, rolled);
        let mut hit = ruled != Success::Fails;
        blow.crit = ruled == Success::Crits;
        self.note(
            user,
            Happening::Attacks {
                what: blow.action.id(),
                target,
                d20,
                total,
                ac,
                edge: blow.edge,
                hit,
                crit: blow.crit,
            },
        );
        let mut roll = match ruled {
            _ if ruled == rolled => AttackRoll { d20, bonus },
            Success::Crits => AttackRoll { d20: 20, bonus },
            _ => AttackRoll::making(ac - i32::from(!hit)),
        };
        if !hit && self[user].listens_for(Trigger::AboutToMiss) {
            hit = self.tries_again(&blow, &mut roll);
            blow.crit = hit && (any_hit_crits || roll.d20 >= lowest_crit);
        }
        if self[target].decoys > 0 && self.strikes_decoy(&blow, hit, roll.total()) {
            hit = false;
        }
        if hit && roll.d20 < lowest_crit && self.parries(&blow, roll) {
            hit = false;
        }
        if self[user].status_count + self[target].status_count > 0 {
            self.end_on(user, Ending::Attacking);
            self.end_statuses(target, |active, status| {
                let was_vexed = active.from == user && status.modifiers.has(Quality::Vexed);
                active.on == target && (was_vexed || status.is_ended_by(Ending::BeingAttacked))
            });
        }
        if hit {
            self.hit(blow, attack, extra_damage);
        } else if !attack.miss.is_empty() {
            self.run(
                Blow {
                    crit: false,
                    attack: None,
                    ..blow
                },
                &attack.miss,
            );
        } else if self[user].modifiers.has(Quality::PotentCantrips)
            && self.plan.edition == Edition::Of2024
            && what
                .feature
                .spell
                .as_ref()
                .is_some_and(|magic| magic.level == 0)
        {
            let (mut blow, mut wounds) = (
                Blow {
                    crit: false,
                    attack: None,
                    ..blow
                },
                Wounds::default(),
            );
            self.gather(&mut blow, &attack.hit, Portion::Half, &mut wounds);
            self.hurt(&mut blow, &mut wounds);
        }
        self.answer_attack(blow, hit);
    }

    #[inline]
    pub fn hit(&mut self, mut blow: Blow<'p>, attack: &'p AttackOp, extra_damage: i32) {
        let (user, target) = (blow.action.user(), blow.target);
        if self.turn.actor == user {
            self.turn.hits = self.turn.hits.saturating_add(1);
        }
        let (mark, mut wounds) = (self.waiting.len(), Wounds::default());
        let portion = if blow.crit {
            Portion::Critical
        } else {
            Portion::Whole
        };
        self.gather(&mut blow, &attack.hit, portion, &mut wounds);
        if extra_damage != 0 && wounds.kinds != 0 {
            wounds.add(attack.kind, extra_damage);
        }
        if self[user].listens_for(Trigger::Hits) {
            self.add_riders(&mut blow, &mut wounds);
        }
        if self[user].modifiers.has(Quality::HalfWeaponDamage)
            && blow.action.what.feature.spell.is_none()
        {
            wounds.halve(wounds.kinds);
        }
        if self[target].listens_for(Trigger::AboutToBeHurt) {
            self.soften(Trigger::AboutToBeHurt, &blow, &mut wounds);
        }
        let was_up = self[target].is_up();
        self.land(&mut blow, &mut wounds, mark);
        if was_up {
            self.fire_at(
                target,
                Trigger::Struck,
                Blow {
                    target: user,
                    ..blow
                },
            );
            if !self[target].is_up() {
                self.fire_at(user, Trigger::Fells, blow);
            }
        }
    }

    /// Whether the attack goes at an illusory double instead, by each edition's own procedure.
    fn strikes_decoy(&mut self, blow: &Blow, hit: bool, total: i32) -> bool {
        let (user, target) = (blow.action.user(), blow.target);
        if self[user].sees_all() || self[user].modifiers.is(Condition::Blinded) {
            return false;
        }
        let decoys = self[target].decoys;
        let (diverted, destroyed) = if self.plan.edition == Edition::Of2014 {
            let diverted = self.die(target, 20) >= [11, 8, 6][usize::from(decoys.min(3)) - 1];
            let dodge =
                augury_model::modifier(self[target].stat_block.stats.scores[Ability::Dexterity]);
            (diverted, diverted && total >= 10 + i32::from(dodge))
        } else {
            let diverted = hit && (0..decoys).any(|_| self.die(target, 6) >= 3);
            (diverted, diverted)
        };
        if diverted {
            self.note(target, Happening::WasADouble);
        }
        self[target].decoys -= u8::from(destroyed);
        if self[target].decoys == 0 {
            self.end_statuses(target, |active, status| {
                active.on == target && status.modifiers.decoys > 0
            });
        }
        diverted
    }

    pub fn opportunity_attack(&mut self, who: Id, at: Id) {
        let Some(weapon) = self.policy.opportunity_weapon(&self.battle, who) else {
            return;
        };
        let action = self.action(who, weapon);
        // Whoever is held moves with its holder, and so is never left behind.
        let is_held = self
            .sources(who, StatusKind::is_a_hold)
            .any(|holder| holder == at);
        if self[who].can_react()
            && self[at].is_up()
            && !is_held
            && self.can_see(who, at)
            && self.may_target(action, at)
        {
            self.set_off(|fight| {
                fight.note(who, Happening::GetsOpportunityAttack);
                fight[who].reactions -= 1;
                fight.strike(Blow::new(action, at));
            });
        }
    }
}

pub const POWER_ATTACK_PENALTY: i32 = 5;
pub const POWER_ATTACK_DAMAGE: i32 = 10;

impl<'p> Battle<'p> {
    /// Once the attacker has moved up to `feet` nearer.
    #[inline]
    pub fn edge(&self, blow: &Blow<'p>, attack: &AttackOp, feet: i32) -> Edge {
        let (user, target) = (&self[blow.action.user()], &self[blow.target]);
        let (mine, theirs) = (&user.modifiers, &target.modifiers);
        let is_clear = (mine.qualities | theirs.qualities) & SWAYS_THE_EDGE | mine.advantage_if
            == 0
            && mine.conditions | theirs.conditions == 0
            && !(user.looks_away | target.looks_away | self.plan.is_staged);
        if is_clear && attack.advantage_if.is_empty() && target.is_up() {
            let edge = Edge::of(
                false,
                attack.ranged && self.is_awkward_shot(blow.action, blow.target, feet),
            );
            debug_assert_eq!(edge, self.edge_in_full(blow, attack, feet));
            return if attack.ranged { edge } else { blow.edge };
        }
        self.edge_in_full(blow, attack, feet)
    }

    #[inline(never)]
    fn edge_in_full(&self, blow: &Blow<'p>, attack: &AttackOp, feet: i32) -> Edge {
        let (user, target) = (&self[blow.action.user()], &self[blow.target]);
        let (mine, theirs) = (&user.modifiers, &target.modifiers);
        let melee = blow.action.what.is_melee;
        let (who, at) = (blow.action.user(), blow.target);
        let is_seen = self.can_see(at, who);
        let lying = theirs.is(Condition::Prone) || target.is_down();
        let reasons = self
            .plan
            .advantage_tests
            .iter()
            .enumerate()
            .filter(|(bit, _)| mine.advantage_if >> bit & 1 == 1);
        let advantage = mine.has(Quality::Advantage)
            || (melee && (mine.has(Quality::MeleeAdvantage) || lying))
            || !is_seen
            || self.bears(at, Quality::Vexed, who)
            || theirs.conditions & OPEN != 0
            || theirs.has(Quality::Exposed)
            || target.is_down()
            || reasons
                .map(|(_, test)| test)
                .chain(&attack.advantage_if)
                .any(|test| self.passes(test, blow));
        let advantage = advantage && !(theirs.has(Quality::Elusive) && target.is_able());
        let disadvantage = mine.conditions & HAMPERED != 0
            || mine.has(Quality::Disadvantage)
            || (melee && mine.has(Quality::MeleeDisadvantage))
            || !self.can_see(who, at)
            || (theirs.has(Quality::Obscured) && !user.sees_all() && target.is_able())
            || (theirs.has(Quality::Dodging) && is_seen && target.is_able() && self.speed(at) > 0)
            || (!melee && lying)
            || self.is_slowed_by_water(who, blow.action.what, attack)
            || (attack.ranged && self.is_awkward_shot(blow.action, at, feet))
            || (self.plan.edition == Edition::Of2024
                && mine.is(Condition::Grappled)
                && !self.holds_in(at, who, Condition::Grappled));
        Edge::of(advantage, disadvantage)
    }

    /// Whether the attacker has put this on the target.
    #[inline]
    fn bears(&self, target: Id, quality: Quality, attacker: Id) -> bool {
        self[target].modifiers.has(quality)
            && self
                .sources(target, |it| it.modifiers.has(quality))
                .any(|source| source == attacker)
    }
}
