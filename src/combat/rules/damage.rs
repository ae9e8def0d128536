//! Taking damage, and healing.

use super::Referee;
use super::action::Blow;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use super::vitals::Loss;
use crate::plan::{Id, Modifiers};
use crate::state::Life;
use augury_model::{Ability, DamageType, Ending, Quality, Term, Trigger};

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
        self.amounts[kind.index()] = self.amounts[kind.index()]
            .saturating_add(amount)
            .min(100_000_000);
        self.kinds |= kind.bit() as u16;
    }

    pub fn total(&self) -> i32 {
        self.total_of(self.kinds)
    }

    /// `kinds` are bits.
    pub fn total_of(&self, kinds: u16) -> i32 {
        each_kind(self.kinds & kinds)
            .map(|kind| self.amounts[kind].max(0))
            .fold(0, i32::saturating_add)
    }

    /// Of one type, or of all.
    pub fn of(&self, kind: Option<DamageType>) -> i32 {
        kind.map_or_else(|| self.total(), |kind| self.amounts[kind.index()])
    }

    pub fn halve(&mut self, kinds: u16) {
        each_kind(self.kinds & kinds).for_each(|kind| self.amounts[kind] /= 2);
    }

    pub fn reduce(&mut self, mut by: i32) {
        for kind in each_kind(self.kinds) {
            let taken = by.min(self.amounts[kind]).max(0);
            self.amounts[kind] -= taken;
            by -= taken;
        }
    }
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Applies defences to `wounds`, which are left as taken, and then takes the hit points.
    #[inline]
    pub fn hurt(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds) {
        let (action, target) = (blow.action, blow.target);
        let magical =
            action.what.feature.magical || self[action.user()].modifiers.has(Quality::MagicWeapons);
        if self[target].listens_for(Trigger::AboutToBeDamaged) && self[target].is_up() {
            self.soften(Trigger::AboutToBeDamaged, blow, wounds);
        }
        let (mut modifiers, mut absorbed) = (&self[target].modifiers, 0_i32);
        let (pierces, pierced) = (self[action.user()].modifiers.pierces, &mut None);
        if pierces != 0 && action.what.feature.spell.is_some() {
            modifiers = pierced.insert(Modifiers {
                resists: modifiers.resists & !pierces,
                ..*modifiers
            });
        }
        (blow.damage, blow.kinds) = (0, 0);
        for kind in each_kind(wounds.kinds) {
            let dealt = wounds.amounts[kind].max(0);
            absorbed += if modifiers.absorbs >> kind & 1 == 1 {
                dealt
            } else {
                0
            };
            wounds.amounts[kind] = modifiers.damage_taken(dealt, kind, magical);
            blow.damage = blow.damage.saturating_add(wounds.amounts[kind]);
            blow.kinds |= u16::from(wounds.amounts[kind] > 0) << kind;
        }
        if modifiers.has(Quality::SharesDamage)
            && let Some(held) = self
                .held_by(target)
                .filter(|&held| !self[held].modifiers.has(Quality::SharesDamage))
        {
            blow.damage /= 2;
            self.lose_hp(&Blow {
                target: held,
                crit: false,
                ..*blow
            });
        }
        self.lose_hp(blow);
        if absorbed > 0 && self[target].is_up() {
            self.heal(target, absorbed);
        }
        if self[target].listens_for(Trigger::Damaged) && self[target].is_up() {
            // A trigger may answer to damage that it is immune to.
            self.fire_at(
                target,
                Trigger::Damaged,
                Blow {
                    target: action.user(),
                    kinds: wounds.kinds,
                    ..*blow
                },
            );
        }
    }

    #[inline]
    pub fn lose_hp(&mut self, blow: &Blow<'p>) {
        let (action, target, damage) = (blow.action, blow.target, blow.damage);
        if !self[target].is_up() && !self[target].is_down() {
            return;
        } else if damage == 0 {
            return self.note(target, Happening::TakesNoDamage);
        }
        let combatant = &mut self[target];
        let was_up = combatant.is_up();
        let Loss {
            temp_hp: soaked,
            hp: lost,
            excess,
        } = Loss::of(damage, combatant.hp, combatant.temp_hp);
        combatant.temp_hp -= soaked;
        combatant.hp -= lost;
        combatant.taken = combatant.taken.saturating_add((lost + soaked) as u32);
        combatant.regeneration_stopped |=
            blow.kinds & combatant.modifiers.regeneration_stopped_by != 0;
        let (side, left) = (combatant.side, combatant.hp);
        // Ongoing damage is to the credit of whoever caused it.
        let dealer = &mut self[if action.user() == target {
            action.payer()
        } else {
            action.user()
        }];
        dealer.dealt = dealer.dealt.saturating_add(if dealer.side == side {
            0
        } else {
            (lost + soaked) as u32
        });
        self.note(
            target,
            Happening::TakesDamage {
                amount: damage,
                kinds: blow.kinds,
                ongoing: (action.user() == target).then_some(action.id()),
                hp: left,
                temp_hp: self[target].temp_hp,
            },
        );
        if !was_up {
            return self.hurt_while_down(blow, excess);
        } else if left == 0 {
            self.fall(blow, excess);
        } else {
            self.starts_second_phase(target);
        }
        if self[target].status_count > 0 && self[target].is_up() {
            if self[action.user()].modifiers.has(Quality::Swallowed)
                && self.turn.actor == action.user()
                && action.user() != target
            {
                self.turn.dealt_inside = self.turn.dealt_inside.saturating_add(damage);
            }
            if self[target].is_concentrating() {
                self.check_concentration(target, damage);
            }
            if self[target].temp_hp == 0 {
                self.end_on(target, Ending::TempHpGone);
            }
            self.end_on(target, Ending::Damage);
            self.repeat_saves(target, Ending::SaveWhenHurt);
        }
    }

    pub fn heal(&mut self, who: Id, amount: i32) {
        let combatant = &mut self[who];
        if combatant.modifiers.has(Quality::NoHealing) {
            return self.note(who, Happening::CannotHeal);
        }
        let gained = amount.min(combatant.max_hp - combatant.hp);
        if gained <= 0 {
            return;
        }
        combatant.hp += gained;
        self.note(
            who,
            Happening::Heals {
                amount: gained,
                hp: self[who].hp,
            },
        );
        if self[who].is_down() {
            self.note(who, Happening::GetsUp);
            self.set_life(who, Life::Up);
        }
        if self[who].status_count > 0 {
            self.end_on(who, Ending::Healing);
        }
    }

    pub fn regenerate(&mut self, who: Id) {
        let regeneration_stopped = std::mem::take(&mut self[who].regeneration_stopped);
        let regrowing = self[who].life == Life::Regrowing;
        if regeneration_stopped && self[who].is_up() {
            self.note(who, Happening::DoesNotRegenerate);
        } else if !regeneration_stopped && (self[who].is_up() || regrowing) {
            self.heal(who, self[who].modifiers.regeneration.into());
        }
        if self[who].life == Life::Regrowing {
            self.kill(who);
        }
    }

    pub fn raise_max_hp(&mut self, who: Id, amount: i32) {
        let it = &mut self[who];
        let more = amount - it.hp_raised;
        if more > 0 {
            (it.hp_raised, it.max_hp) = (amount, it.max_hp.saturating_add(more));
            self.note(who, Happening::MaxHpRises(self[who].max_hp));
            if self[who].is_up() {
                self[who].hp += more
            } else {
                self.heal(who, more)
            }
        }
    }

    pub fn drain(&mut self, who: Id, amount: i32) {
        if amount > 0 {
            let combatant = &mut self[who];
            combatant.max_hp = (combatant.max_hp - amount).max(0);
            combatant.hp = combatant.hp.min(combatant.max_hp);
            self.note(who, Happening::MaxHpFalls(self[who].max_hp));
            if self[who].max_hp == 0 {
                self.kill(who);
            }
        }
    }

    pub fn sap_strength(&mut self, who: Id, amount: i32) {
        self.note(who, Happening::LosesStrength(amount));
        let combatant = &mut self[who];
        combatant.fights_plainly = false;
        combatant.strength_lost = combatant
            .strength_lost
            .saturating_add(amount.clamp(0, 255) as u8);
        if combatant.strength_lost >= combatant.stat_block.stats.scores[Ability::Strength] {
            self.kill(who);
        }
    }
}
