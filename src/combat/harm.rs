//! Damage, healing, dropping and dying.

use super::Fight;
use super::effects::Blow;
use super::fighter::Life;
use super::plan::{Id, Throw};
use crate::model::{Ability, Condition, DamageType, Effect, Ending, Quality, Term, Trigger};

/// The damage of one blow, by type.
#[derive(Clone, Copy, Default)]
pub struct Wounds {
    amounts: [i32; DamageType::ALL.len()],
    pub kinds: u16,
}

/// The indices of the bits that are set.
fn each_kind(mut kinds: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as usize);
        kinds &= kinds.wrapping_sub(1);
        kind
    })
}

impl Wounds {
    #[inline]
    pub fn add(&mut self, kind: DamageType, amount: i32) {
        self.amounts[kind.index()] = self.amounts[kind.index()].saturating_add(amount).min(100_000_000);
        self.kinds |= kind.bit() as u16;
    }

    pub fn total(&self) -> i32 {
        each_kind(self.kinds).map(|kind| self.amounts[kind].max(0)).fold(0, i32::saturating_add)
    }

    /// Of one type, or of all.
    pub fn of(&self, kind: Option<DamageType>) -> i32 {
        kind.map_or_else(|| self.total(), |kind| self.amounts[kind.index()])
    }

    pub fn halve(&mut self) {
        each_kind(self.kinds).for_each(|kind| self.amounts[kind] /= 2);
    }

    pub fn reduce(&mut self, mut by: i32) {
        for kind in each_kind(self.kinds) {
            let taken = by.min(self.amounts[kind]).max(0);
            self.amounts[kind] -= taken;
            by -= taken;
        }
    }
}

impl<'p> Fight<'p> {
    /// Applies defences to `wounds`, which are left as taken, and then takes the hit points.
    #[inline]
    pub(super) fn hurt(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds) {
        let (deed, target) = (blow.deed, blow.target);
        let magical = deed.play.feature.magical || self[deed.user].boons.has(Quality::MagicWeapons);
        let (boons, mut absorbed) = (&self[target].boons, 0_i32);
        (blow.damage, blow.kinds) = (0, 0);
        for kind in each_kind(wounds.kinds) {
            let dealt = wounds.amounts[kind].max(0);
            absorbed += if boons.absorbs >> kind & 1 == 1 { dealt } else { 0 };
            wounds.amounts[kind] = boons.damage_taken(dealt, kind, magical);
            blow.damage = blow.damage.saturating_add(wounds.amounts[kind]);
            blow.kinds |= u16::from(wounds.amounts[kind] > 0) << kind;
        }
        if boons.has(Quality::SharesDamage)
            && let Some(held) = self.held_by(target).filter(|&held| !self[held].boons.has(Quality::SharesDamage))
        {
            blow.damage /= 2;
            self.lose_hp(&Blow { target: held, crit: false, ..*blow });
        }
        self.lose_hp(blow);
        if absorbed > 0 && self[target].is_up() {
            self.heal(target, absorbed);
        }
        if self.listens(target, Trigger::Damaged) && self[target].is_up() {
            // A trigger may answer to damage that it is immune to.
            self.fire_at(target, Trigger::Damaged, Blow { target: deed.user, kinds: wounds.kinds, ..*blow });
        }
    }

    #[inline]
    fn lose_hp(&mut self, blow: &Blow<'p>) {
        let (deed, target, damage) = (blow.deed, blow.target, blow.damage);
        if !self[target].is_up() && !self[target].is_down() {
            return;
        } else if damage == 0 {
            return tell!(self, Result, target, "takes no damage.");
        }
        let fighter = &mut self[target];
        let (soaked, was_up) = (damage.min(fighter.temp_hp), fighter.is_up());
        let lost = (damage - soaked).min(fighter.hp);
        fighter.temp_hp -= soaked;
        fighter.hp -= lost;
        fighter.taken = fighter.taken.saturating_add((lost + soaked) as u32);
        fighter.burnt |= blow.kinds & fighter.boons.regeneration_stopped_by != 0;
        let (side, left, excess) = (fighter.side, fighter.hp, damage - soaked - lost);
        // Ongoing damage is to the credit of whoever caused it.
        let dealer = &mut self[if deed.user == target { deed.payer } else { deed.user }];
        dealer.dealt = dealer.dealt.saturating_add(if dealer.side == side { 0 } else { (lost + soaked) as u32 });
        tell!(self, Result, target, "{}", self.wound_in_words(blow));
        if !was_up {
            return self.hurt_while_down(blow, excess);
        } else if left == 0 {
            self.fall(blow, excess);
        }
        if self[target].ties > 0 && self[target].is_up() {
            if self[deed.user].boons.has(Quality::Swallowed) && self.turn.actor == deed.user && deed.user != target {
                self.turn.dealt_inside = self.turn.dealt_inside.saturating_add(damage);
            }
            if self[target].sustained > 0 {
                self.check_concentration(target, damage);
            }
            if self[target].temp_hp == 0 {
                self.end_on(target, Ending::TempHpGone);
            }
            self.end_on(target, Ending::Damage);
            self.repeat_saves(target, Ending::SaveWhenHurt);
        }
    }

    #[cold]
    fn wound_in_words(&self, blow: &Blow) -> String {
        let kinds: Vec<&str> = each_kind(blow.kinds).map(|kind| DamageType::ALL[kind].word()).collect();
        let cause =
            if blow.deed.user == blow.target { format!(" from {}", blow.deed.play.name()) } else { String::new() };
        format!("takes {} {}{cause} ({} HP left).", blow.damage, kinds.join(" and "), self[blow.target].hp)
    }

    fn hurt_while_down(&mut self, blow: &Blow, damage: i32) {
        let who = blow.target;
        if self[who].life == Life::Regrowing || damage == 0 {
            return;
        } else if damage >= self[who].max_hp {
            return self.kill(who);
        }
        self[who].life = Life::Dying;
        self.fail_death_saves(who, 1 + u8::from(blow.crit));
    }

    /// It is at 0 HP, with `excess` damage left over.
    pub(super) fn fall(&mut self, blow: &Blow<'p>, excess: i32) {
        let who = blow.target;
        self[who].hp = 0;
        let outright = self[who].profile.is_character && excess >= self[who].max_hp;
        if !outright && self.listens(who, Trigger::Dropping) && self.stays_up(blow) {
            return;
        }
        let fighter = &self[who];
        if fighter.profile.is_character && !outright {
            tell!(self, Fate, who, "drops.");
            self.set_life(who, Life::Dying);
        } else if fighter.boons.regenerates_from_zero {
            tell!(self, Fate, who, "goes down.");
            self.set_life(who, Life::Regrowing);
        } else {
            self.kill(who);
        }
    }

    fn stays_up(&mut self, blow: &Blow<'p>) -> bool {
        let who = blow.target;
        self.each_trigger(who, Trigger::Dropping, Some(*blow), |fight, deed| {
            let Some(Effect::StayUp(stay)) = deed.play.first_effect() else { return };
            if fight[who].hp > 0 || !fight.spend(deed) {
                return;
            }
            let dc = stay.dc.map(|dc| i32::from(dc).saturating_add(if stay.dc_adds_damage { blow.damage } else { 0 }));
            // Not "grave": a save made at 0 HP gets no second chance.
            let throw = |dc| Throw { damage: -1.0, ..Throw::plain(Ability::Constitution, dc) };
            if dc.is_none_or(|dc| fight.save(who, throw(dc)).0) {
                fight[who].hp = i32::from(stay.hp).clamp(1, fight[who].max_hp.max(1));
                tell!(fight, Fate, who, "stays up, with {} HP.", fight[who].hp);
            }
        });
        self[who].hp > 0
    }

    pub(super) fn kill(&mut self, who: Id) {
        if self[who].life == Life::Dead {
            return;
        }
        tell!(self, Fate, who, "dies.");
        self[who].hp = 0;
        if self.listens(who, Trigger::Dies) {
            // It bursts among those who were fighting it, before they let go.
            let last = std::mem::replace(&mut self[who].life, Life::Dead);
            self.fire(who, Trigger::Dies, who);
            self[who].life = last;
        }
        self.set_life(who, Life::Dead);
    }

    /// The one place where a combatant joins or leaves the lists of the standing and the fallen.
    pub(super) fn set_life(&mut self, who: Id, life: Life) {
        let (side, was_up, was_down) = (self[who].side.index(), self[who].is_up(), self[who].is_down());
        self[who].life = life;
        if was_up {
            let standing = &mut self.standing[side];
            standing.remove(standing.iter().filter(|other| other.0 < who.0).count());
        } else if was_down {
            self.fallen[side].retain(|&other| other != who);
        }
        let is_down = self[who].is_down();
        if life == Life::Up || is_down {
            let list = if is_down { &mut self.fallen[side] } else { &mut self.standing[side] };
            list.insert(list.partition_point(|other| other.0 < who.0), who);
        }
        let fighter = &mut self[who];
        if life != Life::Dying {
            (fighter.successes, fighter.failures) = (0, 0);
        }
        if life != Life::Up {
            (fighter.dropped, fighter.prone, fighter.aloft, fighter.temp_hp) = (true, true, false, 0);
            self.disengage(who);
            if self[who].ties > 0 {
                self.release(who);
            }
        } else if was_down {
            self.refresh(who);
        }
    }

    pub(super) fn heal(&mut self, who: Id, amount: i32) {
        let fighter = &mut self[who];
        if fighter.boons.has(Quality::NoHealing) {
            return tell!(self, Result, who, "cannot regain hit points.");
        }
        let gained = amount.min(fighter.max_hp - fighter.hp);
        if gained <= 0 {
            return;
        }
        fighter.hp += gained;
        tell!(self, Result, who, "regains {gained} HP ({} now).", self[who].hp);
        if self[who].is_down() {
            tell!(self, Fate, who, "is back in the fight.");
            self.set_life(who, Life::Up);
        }
        if self[who].ties > 0 {
            self.end_on(who, Ending::Healing);
        }
    }

    pub(super) fn regenerate(&mut self, who: Id) {
        let burnt = std::mem::take(&mut self[who].burnt);
        let regrowing = self[who].life == Life::Regrowing;
        if burnt && self[who].is_up() {
            tell!(self, Result, who, "does not regenerate this turn.");
        } else if !burnt && (self[who].is_up() || regrowing) {
            self.heal(who, self[who].boons.regeneration.into());
        }
        if self[who].life == Life::Regrowing {
            self.kill(who);
        }
    }

    pub(super) fn death_save(&mut self, who: Id) {
        let boons = self[who].boons;
        let d20 = self.d20(who, boons.has(Quality::Survivor), false);
        let total = d20 + i32::from(boons.saves) + self.extra_dice(who, boons.save_dice);
        if d20 == 20 {
            tell!(self, Result, who, "rolls a natural 20 on a death save.");
            self.heal(who, 1);
            self.stabilise(who);
        } else if d20 == 1 || total < 10 {
            self.fail_death_saves(who, if d20 == 1 { 2 } else { 1 });
        } else {
            self[who].successes += 1;
            tell!(self, Result, who, "makes a death save ({} of 3).", self[who].successes);
            if self[who].successes == 3 {
                self.stabilise(who);
            }
        }
    }

    fn fail_death_saves(&mut self, who: Id, count: u8) {
        self[who].failures += count;
        let what = if count == 1 { "a death save" } else { "two death saves" };
        tell!(self, Result, who, "fails {what} ({} of 3).", self[who].failures.min(3));
        if self[who].failures >= 3 {
            self.kill(who);
        }
    }

    pub(super) fn stabilise(&mut self, who: Id) {
        if self[who].life == Life::Dying {
            tell!(self, Fate, who, "is stable.");
            self.set_life(who, Life::Stable);
        }
    }

    pub(super) fn drain(&mut self, who: Id, amount: i32) {
        if amount > 0 {
            let fighter = &mut self[who];
            fighter.max_hp = (fighter.max_hp - amount).max(0);
            fighter.hp = fighter.hp.min(fighter.max_hp);
            tell!(self, Result, who, "’s maximum HP falls to {}.", self[who].max_hp);
            if self[who].max_hp == 0 {
                self.kill(who);
            }
        }
    }

    pub(super) fn sap_strength(&mut self, who: Id, amount: i32) {
        tell!(self, Result, who, "loses {amount} Strength.");
        let fighter = &mut self[who];
        fighter.is_quiet = false;
        fighter.strength_lost = fighter.strength_lost.saturating_add(amount.clamp(0, 255) as u8);
        if fighter.strength_lost >= fighter.profile.stats.scores[Ability::Strength] {
            self.kill(who);
        }
    }

    /// Whoever it has grappled first.
    pub(super) fn held_by(&self, who: Id) -> Option<Id> {
        let grips = |active: &&super::status::Active| {
            active.from == who && self.plan.rules[active.rule].boons.is(Condition::Grappled)
        };
        self.statuses.iter().find(grips).map(|active| active.on)
    }
}
