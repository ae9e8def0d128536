//! The short way through the turns and attacks that no special rule touches, which are most of them in any fight.
//!
//! It rolls the same dice to the same end as the long way, which a fight that is being told always takes.

use super::Fight;
use super::boons::Boons;
use super::effects::{Blow, Deed};
use super::plan::{AttackOp, Id, MoveId, Op, Plan, other};
use super::turn::Turn;
use crate::model::{DamageType, Quality, Tactics, Term, Trigger, Whom};

/// All that a creature ever does with its turn: attack so many times with one weapon.
#[derive(Clone, Copy, Debug)]
pub struct Drill {
    weapon: MoveId,
    times: u8,
    bare: Option<Bare>,
    /// It is in a free-for-all, and goes for the weakest of enemies that it can all hurt.
    finds_weakest: bool,
}

/// An attack that only deals one roll of one type of damage.
#[derive(Clone, Copy, Debug)]
pub struct Bare {
    to_hit: i32,
    count: u16,
    sides: u16,
    bonus: i32,
    /// Its type, as a bit.
    kind: u16,
}

impl Bare {
    pub fn of(attack: &AttackOp) -> Option<Self> {
        let [Op::Damage(dice, Some(kind))] = &attack.hit[..] else { return None };
        let &[(count @ 1.., sides)] = dice.terms() else { return None };
        let bare =
            Self { to_hit: attack.to_hit, count: count as u16, sides, bonus: dice.bonus(), kind: kind.bit() as u16 };
        (attack.miss.is_empty() && attack.advantage_if.is_empty() && !attack.ranged).then_some(bare)
    }
}

impl Plan {
    pub(super) fn drill(&self, column: usize) -> Option<Drill> {
        let (profile, repertoire) = (&self.profiles[column], &self.profiles[column].repertoire);
        let &[only] = &repertoire.actions[..] else { return None };
        let (weapon, times) = match (&self.moves[only].own[..], &self.moves[only].aimed[..]) {
            ([Op::Use { one_of, times }], []) => (*one_of.first().filter(|_| one_of.len() == 1)?, *times),
            _ => (only, 1),
        };
        let (play, target) = (&self.moves[weapon], &self.moves[weapon].feature.target);
        let ([], [Op::Attack(attack)]) = (&play.own[..], &play.aimed[..]) else { return None };
        let is_simple = (target.who, target.count, target.rays, &target.area) == (Whom::Enemy, 1, 1, &None)
            && play.is_plain
            && self.moves[only].is_plain;
        let has_upkeep = !profile.pools.is_empty()
            || profile.has_daily_uses
            || profile.boons.regeneration > 0
            || u64::from(profile.boons.triggers) & (Trigger::TurnStart.bit() | Trigger::TurnEnd.bit()) != 0
            || self.profiles.iter().any(|it| it.side != profile.side && it.is_watcher);
        let has_choices = repertoire.bonus.len() + repertoire.free.len() > 0 || profile.boons.qualities != 0;
        let is_open = self.is_free_for_all() && play.suits_all && play.is_melee && !play.prepares;
        let finds_weakest = is_open && self.tactics(profile.side) == Tactics::Focus;
        (is_simple && !has_upkeep && !has_choices).then_some(Drill { weapon, times, bare: attack.bare, finds_weakest })
    }
}

impl Boons {
    /// Whether nothing in them bears on an attack, made or suffered, but AC and defences against damage.
    pub fn are_quiet(&self) -> bool {
        let on_attacks = Trigger::bits(&[
            Trigger::Hits,
            Trigger::Fells,
            Trigger::AboutToBeHit,
            Trigger::AboutToBeHurt,
            Trigger::Struck,
            Trigger::Damaged,
        ]);
        (self.qualities | self.advantage_if | u64::from(self.triggers) & on_attacks, self.conditions) == (0, 0)
            && (self.to_hit, self.weapon_damage, self.melee_damage, self.attack_dice) == (0, 0, 0, [0, 0])
            && (self.wider_crits, self.ward, self.decoys, self.regeneration_stopped_by) == (0, 0, 0, 0)
    }
}

impl<'p> Fight<'p> {
    /// Returns false, having done nothing, if the turn must go the long way.
    #[inline(always)]
    pub(super) fn drill(&mut self, who: Id) -> bool {
        let fighter = &mut self.fighters[usize::from(who.0)];
        let Some(drill) = &fighter.profile.drill else { return false };
        if !fighter.is_up() || fighter.ties > 0 || fighter.prone || fighter.surprised || self.story.is_some() {
            return false;
        }
        fighter.start_turn();
        let (enemies, is_spaced) = (other(fighter.side).index(), !self.plan.is_free_for_all());
        (self.tick, self.serial_at_turn_start, self.whose_turn) = (self.tick + 1, self.serial, who);
        self.turn = Turn { bonus: true, feet_left: if is_spaced { self.speed(who) } else { 0 }, ..Turn::idle(who) };
        let (mut acted, mut is_disturbed) = (false, is_spaced);
        for _ in 0..drill.times {
            let target = if drill.finds_weakest
                && !is_disturbed
                && self.statuses.is_empty()
                && self.fallen[enemies].is_empty()
            {
                let Some(target) = self.weakest(self.standing[enemies].iter().copied()) else { break };
                self.engage(who, target);
                target
            } else {
                match self.aim_and_approach(self.deed(who, drill.weapon)) {
                    Some((target, true)) => target,
                    Some(_) => {
                        (acted, is_disturbed) = (true, true);
                        continue;
                    }
                    None => break,
                }
            };
            acted = true;
            match self.bare_attack(who, drill.weapon, target, &drill.bare) {
                Some(has_felled) => is_disturbed |= has_felled,
                None => {
                    self.strike(Blow::new(self.deed(who, drill.weapon), target));
                    is_disturbed = true;
                }
            }
        }
        if !acted && self[who].is_able() {
            self.close_in(who);
        }
        if is_spaced {
            self.move_on(who);
        }
        if is_disturbed && self[who].ties > 0 {
            self.end_turn(who);
        }
        true
    }

    /// Its target, and whether it got there. Something may have happened to it since its last attack.
    #[inline(never)]
    fn aim_and_approach(&mut self, deed: Deed<'p>) -> Option<(Id, bool)> {
        let user = &self[deed.user];
        if !user.is_able() || (self.turn.attacks > 0 && user.boons.has(Quality::OneAttack)) {
            return None;
        }
        let target = self.pick_target(deed)?;
        Some((target, self.approach(deed, target)))
    }

    /// Whether it fells the target. `None`, with nothing done, if the attack must go the long way.
    #[inline(always)]
    pub(super) fn bare_attack(&mut self, who: Id, weapon: MoveId, target: Id, bare: &Option<Bare>) -> Option<bool> {
        let bare = bare.as_ref()?;
        let [user, it] = self.fighters.get_disjoint_mut([who.0.into(), target.0.into()] as [usize; 2]).ok()?;
        let is_shielded =
            (it.boons.guarded & bare.kind | it.sustained != 0) || it.temp_hp > 0 || self.plan.has_guardians;
        if !user.is_quiet || !it.is_quiet || is_shielded || !it.is_up() || it.side == user.side || self.story.is_some()
        {
            return None;
        }
        let d20 = user.roller.die(20);
        let is_hit = d20 >= (it.ac() - bare.to_hit).clamp(2, 20);
        if self.turn.actor == who {
            (self.turn.attacks, self.turn.last_target) = (self.turn.attacks.saturating_add(1), Some(target));
            self.turn.hits = self.turn.hits.saturating_add(is_hit.into());
        }
        if !is_hit {
            return Some(false);
        }
        let mut damage = bare.bonus;
        for _ in 0..u32::from(bare.count) << u8::from(d20 == 20) {
            damage += user.roller.die(bare.sides.into());
        }
        let lost = damage.min(it.hp).max(0);
        (it.hp, it.taken, user.dealt) =
            (it.hp - lost, it.taken.saturating_add(lost as u32), user.dealt.saturating_add(lost as u32));
        if it.hp > 0 {
            return Some(false);
        }
        let (deed, kind) = (self.deed(who, weapon), DamageType::ALL[bare.kind.trailing_zeros() as usize]);
        let blow = Blow {
            attack: Some(deed.play),
            crit: d20 == 20,
            kind,
            kinds: bare.kind,
            damage,
            ..Blow::new(deed, target)
        };
        self.fall(&blow, damage - lost);
        Some(true)
    }
}
