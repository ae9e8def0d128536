//! Everything that modifies a creature, folded into one flat value.

use crate::model::{Ability, Condition, DamageType, Defences, Edition, Modifier, Quality, Term, Test};
use crate::{Problem, refuse};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Boons {
    pub qualities: u64,
    /// Bits of `Plan::advantage_tests`.
    pub advantage_if: u64,
    pub triggers: u32,
    pub conditions: u16,
    pub immune_to: u16,
    pub advantage_against: u16,
    pub resists: u16,
    pub resists_nonmagical: u16,
    pub immune: u16,
    pub immune_nonmagical: u16,
    pub vulnerable: u16,
    pub absorbs: u16,
    /// Damage of any other type is taken as it comes.
    pub guarded: u16,
    pub regeneration: u16,
    pub regeneration_stopped_by: u16,
    pub speed: i16,
    pub ac: i8,
    pub to_hit: i8,
    pub weapon_damage: i8,
    pub melee_damage: i8,
    pub saves: i8,
    /// The sides of a die to add and of one to subtract.
    pub attack_dice: [u8; 2],
    pub save_dice: [u8; 2],
    pub ac_at_least: u8,
    pub wider_crits: u8,
    pub save_advantage: u8,
    pub save_disadvantage: u8,
    /// Spells below this level do not affect it.
    pub spells_fail_below: u8,
    pub ward: u8,
    pub decoys: u8,
    pub extra_reactions: u8,
    pub exhaustion: u8,
    pub regenerates_from_zero: bool,
    /// It has a status that grants moves to choose from.
    pub has_grants: bool,
}

/// A bit set of terms, worked out at compile time.
macro_rules! set {
    ($kind:ident: $($term:ident)|+) => { 0 $(| 1 << $kind::$term as u32)+ };
}
pub(super) use set;

pub const HELPLESS: u16 = set!(Condition: Incapacitated | Paralyzed | Petrified | Stunned | Unconscious);
const PINNED: u16 = set!(Condition: Grappled | Restrained | Paralyzed | Petrified | Unconscious);

impl Boons {
    #[inline]
    pub fn has(&self, quality: Quality) -> bool {
        self.qualities & quality.bit() != 0
    }

    #[inline]
    pub fn is(&self, condition: Condition) -> bool {
        u64::from(self.conditions) & condition.bit() != 0
    }

    #[inline]
    pub fn is_helpless(&self) -> bool {
        self.conditions & HELPLESS != 0
    }

    pub fn is_pinned(&self, edition: Edition) -> bool {
        self.conditions & PINNED != 0
            || self.has(Quality::NoSpeed)
            || (edition == Edition::Of2014 && self.is(Condition::Stunned))
    }

    pub fn of_defences(defences: &Defences) -> Self {
        let kinds = |list: &[DamageType]| DamageType::bits(list) as u16;
        let own = Boons {
            resists: kinds(&defences.resists),
            resists_nonmagical: kinds(&defences.resists_nonmagical),
            immune: kinds(&defences.immune_to),
            immune_nonmagical: kinds(&defences.immune_to_nonmagical),
            vulnerable: kinds(&defences.vulnerable_to),
            immune_to: Condition::bits(&defences.condition_immunities) as u16,
            ..Boons::default()
        };
        Boons::default().and(&own)
    }

    /// Adds modifiers. Their advantage tests join `tests`, which the whole plan shares.
    pub fn with(self, modifiers: &[Modifier], tests: &mut Vec<Test>) -> Result<Self, Problem> {
        modifiers.iter().try_fold(self, |boons, modifier| Ok(boons.and(&Boons::of(modifier, tests)?)))
    }

    fn of(modifier: &Modifier, tests: &mut Vec<Test>) -> Result<Self, Problem> {
        let mut boons = Boons::default();
        match modifier {
            Modifier::Has(quality) => boons.qualities = quality.bit(),
            Modifier::Ac(bonus) => boons.ac = *bonus,
            Modifier::AcAtLeast(ac) => boons.ac_at_least = *ac,
            Modifier::ToHit(bonus) => boons.to_hit = *bonus,
            Modifier::WeaponDamage(bonus) => boons.weapon_damage = *bonus,
            Modifier::MeleeDamage(bonus) => boons.melee_damage = *bonus,
            Modifier::Saves(bonus) => boons.saves = *bonus,
            Modifier::AttackDie(sides) => boons.attack_dice[usize::from(*sides < 0)] = sides.unsigned_abs(),
            Modifier::SaveDie(sides) => boons.save_dice[usize::from(*sides < 0)] = sides.unsigned_abs(),
            Modifier::Speed(feet) => boons.speed = *feet,
            Modifier::CritsFrom(lowest) => boons.wider_crits = 20 - lowest.clamp(&2, &20),
            Modifier::AdvantageIf(test) => {
                let place = tests.iter().position(|known| known == test).unwrap_or(tests.len());
                if place == 64 {
                    refuse!("A fight can hold at most 64 different reasons for advantage.");
                } else if place == tests.len() {
                    tests.push(test.clone());
                }
                boons.advantage_if = 1 << place;
            }
            Modifier::SaveAdvantage(abilities) => boons.save_advantage = Ability::bits(abilities) as u8,
            Modifier::SaveDisadvantage(abilities) => boons.save_disadvantage = Ability::bits(abilities) as u8,
            Modifier::AdvantageAgainst(conditions) => boons.advantage_against = Condition::bits(conditions) as u16,
            Modifier::Resists(kinds) => boons.resists = DamageType::bits(kinds) as u16,
            Modifier::ResistsNonmagical(kinds) => boons.resists_nonmagical = DamageType::bits(kinds) as u16,
            Modifier::Absorbs(kind) => boons.absorbs = kind.bit() as u16,
            Modifier::ImmuneTo(conditions) => boons.immune_to = Condition::bits(conditions) as u16,
            Modifier::ImmuneToSpells(level) => boons.spells_fail_below = level.saturating_add(1),
            Modifier::Regenerates(regeneration) => {
                boons.regeneration = regeneration.hp;
                boons.regeneration_stopped_by = DamageType::bits(&regeneration.stopped_by) as u16;
                boons.regenerates_from_zero = regeneration.from_zero;
            }
            Modifier::Warded(dc) => boons.ward = *dc,
            Modifier::Decoys(count) => boons.decoys = *count,
            Modifier::ExtraReactions(count) => boons.extra_reactions = *count,
            // The spellbook writes these into the spells themselves.
            Modifier::SpellDamage(_) | Modifier::CantripDamage(_) => {}
        }
        Ok(boons)
    }

    /// Both at once: numbers add up, but of two dice or limits only the greater counts.
    pub fn and(mut self, more: &Boons) -> Self {
        macro_rules! fold {
            ($how:expr => $($field:ident),+) => { $(self.$field = $how(self.$field, more.$field);)+ };
        }
        fold!(std::ops::BitOr::bitor => qualities, advantage_if, triggers, conditions, immune_to, advantage_against,
            resists, resists_nonmagical, immune, immune_nonmagical, vulnerable, absorbs, regeneration_stopped_by,
            save_advantage, save_disadvantage, regenerates_from_zero, has_grants);
        fold!(i8::saturating_add => ac, to_hit, weapon_damage, melee_damage, saves);
        fold!(i16::saturating_add => speed);
        fold!(u8::saturating_add => extra_reactions, exhaustion);
        fold!(Ord::max => regeneration, ac_at_least, wider_crits, spells_fail_below, ward, decoys);
        fold!(|a: [u8; 2], b: [u8; 2]| [a[0].max(b[0]), a[1].max(b[1])] => attack_dice, save_dice);
        self.guarded = self.resists
            | self.resists_nonmagical
            | self.immune
            | self.immune_nonmagical
            | self.vulnerable
            | self.absorbs;
        self
    }

    /// Spells out what its levels of exhaustion do.
    pub fn exhausted(self, edition: Edition) -> Self {
        let levels = self.exhaustion.min(6) as i8;
        let mut toll = Boons::default();
        if edition == Edition::Of2024 {
            (toll.to_hit, toll.saves, toll.speed) = (-2 * levels, -2 * levels, -5 * i16::from(levels));
        } else {
            let steps = [(2, Quality::HalfSpeed), (3, Quality::Disadvantage), (5, Quality::NoSpeed)];
            toll.qualities = steps.iter().filter(|step| levels >= step.0).fold(0, |bits, step| bits | step.1.bit());
            toll.save_disadvantage = if levels >= 3 { u8::MAX } else { 0 };
        }
        self.and(&toll)
    }

    /// What is left of `amount` after immunity, then resistance, then vulnerability.
    #[inline]
    pub fn damage_taken(&self, amount: i32, kind: usize, magical: bool) -> i32 {
        let bit = 1 << kind;
        if self.guarded & bit == 0 {
            return amount;
        }
        let mundane = if magical { 0 } else { bit };
        if (self.immune | self.absorbs) & bit != 0 || self.immune_nonmagical & mundane != 0 {
            return 0;
        }
        let resisted = self.resists & bit != 0 || self.resists_nonmagical & mundane != 0;
        (if resisted { amount / 2 } else { amount }).saturating_mul(if self.vulnerable & bit != 0 { 2 } else { 1 })
    }
}
