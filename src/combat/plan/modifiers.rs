//! Everything that modifies a creature, folded into one flat value.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::ops::Throw;
use augury_model::{
    Ability, Condition, DamageType, Defences, Edition, Modifier, Quality, Shape, Term, Test,
    Trigger,
};
use augury_model::{Problem, refuse};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Modifiers {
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
    /// The resistances that its spells pass.
    pub pierces: u16,
    /// Damage of any other type is taken as it comes.
    pub guarded: u16,
    pub regeneration: u16,
    pub regeneration_stopped_by: u16,
    pub speed: i16,
    pub ac: i8,
    pub to_hit: i8,
    pub ranged_to_hit: i8,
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
    /// It has a status that a friend could shake it out of.
    pub can_be_woken: bool,
}

/// A bit set of terms, worked out at compile time.
macro_rules! set {
    ($kind:ident: $($term:ident)|+) => { 0 $(| 1 << $kind::$term as u32)+ };
}

pub(crate) use set;

pub const HELPLESS: u16 =
    set!(Condition: Incapacitated | Paralyzed | Petrified | Stunned | Unconscious);

const PINNED: u16 = set!(Condition: Grappled | Restrained | Paralyzed | Petrified | Unconscious);

impl Modifiers {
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

    /// It does nothing for its side.
    #[inline(always)]
    pub fn is_sidelined(&self) -> bool {
        self.is_helpless() || self.qualities & set!(Quality: Turned | Dominated | NoActions) != 0
    }

    #[inline]
    pub fn is_pinned(&self, edition: Edition) -> bool {
        self.conditions & PINNED != 0
            || self.has(Quality::NoSpeed)
            || (edition == Edition::Of2014 && self.is(Condition::Stunned))
    }

    pub fn of_defences(defences: &Defences) -> Self {
        let kinds = |list: &[DamageType]| DamageType::bits(list) as u16;
        let own = Modifiers {
            resists: kinds(&defences.resists),
            resists_nonmagical: kinds(&defences.resists_nonmagical),
            immune: kinds(&defences.immune_to),
            immune_nonmagical: kinds(&defences.immune_to_nonmagical),
            vulnerable: kinds(&defences.vulnerable_to),
            immune_to: Condition::bits(&defences.condition_immunities) as u16,
            ..Modifiers::default()
        };
        Modifiers::default().and(&own)
    }

    /// Adds modifiers. Their advantage tests join `tests`, which the whole plan shares.
    pub fn with(self, added: &[Modifier], tests: &mut Vec<Test>) -> Result<Self, Problem> {
        added.iter().try_fold(self, |modifiers, modifier| {
            Ok(modifiers.and(&Modifiers::of(modifier, tests)?))
        })
    }

    fn of(modifier: &Modifier, tests: &mut Vec<Test>) -> Result<Self, Problem> {
        let mut modifiers = Modifiers::default();
        match modifier {
            Modifier::Has(quality) => modifiers.qualities = quality.bit(),
            Modifier::Ac(bonus) => modifiers.ac = *bonus,
            Modifier::AcAtLeast(ac) => modifiers.ac_at_least = *ac,
            Modifier::ToHit(bonus) => modifiers.to_hit = *bonus,
            Modifier::RangedToHit(bonus) => modifiers.ranged_to_hit = *bonus,
            Modifier::WeaponDamage(bonus) => modifiers.weapon_damage = *bonus,
            Modifier::MeleeDamage(bonus) => modifiers.melee_damage = *bonus,
            Modifier::Saves(bonus) => modifiers.saves = *bonus,
            Modifier::AttackDie(sides) => {
                modifiers.attack_dice[usize::from(*sides < 0)] = sides.unsigned_abs()
            }
            Modifier::SaveDie(sides) => {
                modifiers.save_dice[usize::from(*sides < 0)] = sides.unsigned_abs()
            }
            Modifier::Speed(feet) => modifiers.speed = *feet,
            Modifier::CritsFrom(lowest) => modifiers.wider_crits = 20 - lowest.clamp(&2, &20),
            Modifier::AdvantageIf(test) => {
                let place = tests
                    .iter()
                    .position(|known| known == test)
                    .unwrap_or(tests.len());
                if place == 64 {
                    refuse!("A fight can hold at most 64 different reasons for advantage.");
                } else if place == tests.len() {
                    tests.push(test.clone());
                }
                modifiers.advantage_if = 1 << place;
            }
            Modifier::SaveAdvantage(abilities) => {
                modifiers.save_advantage = Ability::bits(abilities) as u8
            }
            Modifier::SaveDisadvantage(abilities) => {
                modifiers.save_disadvantage = Ability::bits(abilities) as u8
            }
            Modifier::AdvantageAgainst(conditions) => {
                modifiers.advantage_against = Condition::bits(conditions) as u16
            }
            Modifier::Resists(kinds) => modifiers.resists = DamageType::bits(kinds) as u16,
            Modifier::ResistsNonmagical(kinds) => {
                modifiers.resists_nonmagical = DamageType::bits(kinds) as u16
            }
            Modifier::ImmuneToDamage(kinds) => modifiers.immune = DamageType::bits(kinds) as u16,
            Modifier::Vulnerable(kinds) => modifiers.vulnerable = DamageType::bits(kinds) as u16,
            Modifier::ImmuneToNonmagical(kinds) => {
                modifiers.immune_nonmagical = DamageType::bits(kinds) as u16
            }
            Modifier::IgnoresResistance(kinds) => {
                modifiers.pierces = DamageType::bits(kinds) as u16
            }
            Modifier::Absorbs(kind) => modifiers.absorbs = kind.bit() as u16,
            Modifier::ImmuneTo(conditions) => {
                modifiers.immune_to = Condition::bits(conditions) as u16
            }
            Modifier::ImmuneToSpells(level) => {
                modifiers.spells_fail_below = level.saturating_add(1)
            }
            Modifier::Regenerates(regeneration) => {
                modifiers.regeneration = regeneration.hp;
                modifiers.regeneration_stopped_by =
                    DamageType::bits(&regeneration.stopped_by) as u16;
                modifiers.regenerates_from_zero = regeneration.from_zero;
            }
            Modifier::Warded(dc) => modifiers.ward = *dc,
            Modifier::Decoys(count) => modifiers.decoys = *count,
            Modifier::ExtraReactions(count) => modifiers.extra_reactions = *count,
            // The spellbook writes these into the spells themselves.
            Modifier::SpellDamage(_) | Modifier::CantripDamage(_) | Modifier::DamageWith { .. } => {
            }
        }
        Ok(modifiers)
    }

    /// Both at once: numbers add up, but of two dice or limits only the greater counts.
    pub fn and(self, more: &Modifiers) -> Self {
        // Each field is named, so that a new one does not compile until it is folded.
        macro_rules! fold {
            ($($how:expr => $($field:ident),+;)+) => {
                Self { $($($field: $how(self.$field, more.$field),)+)+ guarded: 0 }
            };
 }
        let both = fold! {
            std::ops::BitOr::bitor => qualities, advantage_if, triggers, conditions, immune_to,
                advantage_against, resists, resists_nonmagical, immune, immune_nonmagical,
                vulnerable, absorbs, pierces,
                regeneration_stopped_by, save_advantage, save_disadvantage,
                regenerates_from_zero, has_grants, can_be_woken;
            i8::saturating_add => ac, to_hit, ranged_to_hit, weapon_damage, melee_damage, saves;
            i16::saturating_add => speed;
            u8::saturating_add => extra_reactions, exhaustion;
            Ord::max => regeneration, ac_at_least, wider_crits, spells_fail_below, ward, decoys;
            |a: [u8; 2], b: [u8; 2]| [a[0].max(b[0]), a[1].max(b[1])] => attack_dice, save_dice;
        };
        let guarded = both.resists
            | both.resists_nonmagical
            | both.immune
            | both.immune_nonmagical
            | both.vulnerable
            | both.absorbs;
        Self { guarded, ..both }
    }

    /// Spells out what its levels of exhaustion do.
    pub fn exhausted(self, edition: Edition) -> Self {
        let levels = self.exhaustion.min(6) as i8;
        let mut toll = Modifiers::default();
        if edition == Edition::Of2024 {
            (toll.to_hit, toll.saves, toll.speed) =
                (-2 * levels, -2 * levels, -5 * i16::from(levels));
        } else {
            let steps = [
                (2, Quality::HalfSpeed),
                (3, Quality::Disadvantage),
                (5, Quality::NoSpeed),
            ];
            toll.qualities = steps
                .iter()
                .filter(|step| levels >= step.0)
                .fold(0, |bits, step| bits | step.1.bit());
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
        (if resisted { amount / 2 } else { amount }).saturating_mul(if self.vulnerable & bit != 0 {
            2
        } else {
            1
        })
    }
}

impl Modifiers {
    /// Whether nothing in them bears on an attack, made or suffered, but AC and defences against
    /// damage.
    pub fn leave_attacks_plain(&self) -> bool {
        const ON_ATTACKS: u32 = set!(Trigger: Hits | Fells | AboutToBeHit | AboutToBeHurt | Struck | Damaged
            | AboutToMiss | Missed | AboutToBeDamaged);
        // Each field is named, so that a new one does not compile until it is put on one side.
        matches!(*self, Self {
            qualities: 0, advantage_if: 0, conditions: 0, to_hit: 0, ranged_to_hit: 0, weapon_damage: 0,
            melee_damage: 0, attack_dice: [0, 0], wider_crits: 0, ward: 0, decoys: 0,
            regeneration_stopped_by: 0, triggers,
            immune_to: _, advantage_against: _, resists: _, resists_nonmagical: _, immune: _,
            immune_nonmagical: _, vulnerable: _, absorbs: _, pierces: _, guarded: _, regeneration: _, speed: _,
            ac: _, saves: _, save_dice: _, ac_at_least: _, save_advantage: _, save_disadvantage: _,
            spells_fail_below: _, extra_reactions: _, exhaustion: _, regenerates_from_zero: _,
            has_grants: _, can_be_woken: _,
        } if triggers & ON_ATTACKS == 0)
    }

    /// What they add to an attack roll with this move, dice aside.
    #[inline]
    pub fn extra_to_hit(&self, what: &Move) -> i32 {
        let is_shot = what.is_ranged_attack && what.is_weapon();
        i32::from(self.to_hit)
            + if is_shot {
                self.ranged_to_hit.into()
            } else {
                0
            }
    }

    /// The quality that would let it trade accuracy for damage with this move.
    pub fn power_attack(&self, what: &Move) -> Quality {
        match what.is_ranged_attack {
            _ if self.has(Quality::PowerAttack) => Quality::PowerAttack,
            true => Quality::RangedPowerAttack,
            false => Quality::MeleePowerAttack,
        }
    }

    /// What they add to a hit with this move.
    #[inline]
    pub fn extra_damage(&self, what: &Move) -> f32 {
        match what {
            _ if !what.is_attack || !what.is_weapon() => 0.0,
            _ if what.is_ranged_attack => self.weapon_damage.into(),
            _ => f32::from(self.weapon_damage) + f32::from(self.melee_damage),
        }
    }

    /// Whether a spell from an enemy does nothing to it.
    #[inline]
    pub fn ignores_spell(&self, what: &Move) -> bool {
        let target = &what.feature.target;
        what.feature.spell.as_ref().is_some_and(|magic| {
            magic.level < self.spells_fail_below
                || (self.has(Quality::DeflectsRays) && what.is_ranged_attack)
                || (self.has(Quality::DeflectsDarts)
                    && target.rays > 1
                    && !what.is_attack
                    && what.throw().is_none())
                || (self.has(Quality::DeflectsLines)
                    && target
                        .area
                        .as_ref()
                        .is_some_and(|it| it.shape == Shape::Line))
        })
    }

    pub fn has_advantage_on(&self, throw: &Throw) -> bool {
        u64::from(self.save_advantage) & throw.ability.bit() != 0
            || u64::from(self.advantage_against) & throw.conditions != 0
            || (throw.ability == Ability::Dexterity && self.has(Quality::Dodging))
            || (throw.magical && self.has(Quality::MagicResistance))
            || (throw.turns_undead && self.has(Quality::TurnResistance))
    }
}
