//! Features and statuses, compiled.

use std::num::NonZeroU8;

use super::modifiers::Modifiers;
use super::ops::{AttackOp, Op, Response, Throw};
use super::stat_block::BlockId;
use augury_model::{
    Condition, Ending, Feature, Lasts, Per, Quality, Status, Takes, Term, Test, Trigger,
};

/// A place in `Plan::moves`.
pub type MoveId = usize;
/// A place in `Plan::status_kinds`.
pub type StatusId = usize;

/// A feature, compiled.
#[derive(Debug, Default)]
pub struct Move {
    /// The feature without its effects.
    pub feature: Feature,
    pub owner: BlockId,
    /// What it does without a target, first.
    pub own: Vec<Op>,
    /// What it does to each target.
    pub aimed: Vec<Op>,
    /// Pool and amount.
    pub costs: Vec<(usize, u8)>,
    /// The level of the slot that it takes.
    pub slot: Option<NonZeroU8>,
    /// How many upcast variants follow it in the list of moves.
    pub higher: usize,
    /// Nothing to pay and nothing to check.
    pub is_plain: bool,
    pub is_attack: bool,
    pub is_melee: bool,
    pub is_ranged_attack: bool,
    pub long_range: u16,
    /// It makes weapon attacks, itself or through other moves.
    pub uses_weapon: bool,
    /// It deals no damage, and follows no attack.
    pub prepares: bool,
    pub damage_kinds: u64,
    pub status: Option<StatusId>,
    pub then_immune: bool,
    /// The immunity holds against all who have a move of this name: the first such is kept here.
    pub immunity_is_to: Option<MoveId>,
    /// A spell aimed at a creature that its caster must see.
    pub needs_sight: bool,
    pub recharges: bool,
    pub exiles: bool,
    pub pushes: bool,
    pub revives: bool,

    /// It only heals, cures or steadies.
    pub only_mends: bool,

    /// The mean of its area's pool of hit points, or 0.
    pub hp_pool: f32,
}

impl Move {
    pub fn name(&self) -> &str {
        &self.feature.name
    }

    #[inline(always)]
    pub fn slot_level(&self) -> Option<usize> {
        self.slot.map(|level| level.get().into())
    }

    /// A slot burnt on a hit, with no action at all, is not a spell being cast.
    pub fn is_cast(&self) -> bool {
        self.feature.spell.is_some()
            && !(self.feature.when == Trigger::Hits && self.feature.takes == Takes::Nothing)
    }

    /// Neither a spell, nor a blow that a spell strikes far from its caster.
    pub fn is_weapon(&self) -> bool {
        (self.feature.spell.as_ref()).is_none_or(|magic| magic.with_weapon)
            && (self.is_melee || self.is_ranged_attack || !self.feature.magical)
    }

    /// It only renews, on whoever is near, what is always in force.
    pub fn is_an_aura(&self) -> bool {
        !self.feature.modifiers.is_empty()
    }

    pub fn is_watchful(&self) -> bool {
        matches!(
            self.feature.when,
            Trigger::EnemyTurnStart
                | Trigger::EnemyCasts
                | Trigger::AllyAboutToBeHit
                | Trigger::AllyAttacked
                | Trigger::EnemyCloses
        )
    }

    /// How it answers its trigger.
    pub fn response(&self) -> Option<&Response> {
        if let Some(Op::Response(response)) = self.aimed.first() {
            Some(response)
        } else {
            None
        }
    }

    /// It falls on those who look at its user as their turns start.
    pub fn is_gaze(&self) -> bool {
        self.feature.when == Trigger::EnemyTurnStart
            && self.feature.only_if.contains(&Test::TargetLooking)
    }

    /// The attack roll that it starts with.
    #[inline]
    pub fn attack(&self) -> Option<&AttackOp> {
        match self.aimed.first() {
            Some(Op::Attack(attack)) => Some(attack),
            _ => None,
        }
    }

    /// The first save that it calls for.
    pub fn throw(&self) -> Option<Throw> {
        let mut first = None;
        for op in &self.aimed {
            op.walk(&mut |op| {
                if let Op::Save(save) = op {
                    first = first.or(Some(save.throw));
                }
            });
        }
        first
    }

    /// A spell, cast above its own level.
    pub fn is_upcast(&self) -> bool {
        self.slot_level().is_some() && self.name() != self.feature.base_name()
    }

    /// It costs nothing that lasts beyond the round.
    pub fn is_at_will(&self) -> bool {
        self.slot_level().is_none()
            && self
                .feature
                .limits
                .iter()
                .all(|limit| matches!(limit.per, Per::Turn | Per::Round))
    }

    /// It falls on an area, or on several creatures at once.
    #[inline]
    pub fn has_many_targets(&self) -> bool {
        self.feature.target.area.is_some() || self.feature.target.count > 1
    }
}

/// The moves that a stat block or a status offers, by when they are used.
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    pub actions: Vec<MoveId>,
    pub bonus: Vec<MoveId>,
    pub free: Vec<MoveId>,
    pub legendary: Vec<MoveId>,
    pub lair: Vec<MoveId>,
    pub triggered: Vec<MoveId>,
}

impl Repertoire {
    pub fn triggers(&self, moves: &[Move]) -> u32 {
        self.triggered
            .iter()
            .fold(0, |bits, &id| bits | moves[id].feature.when.bit() as u32)
    }
}

/// A status, compiled.
#[derive(Debug, Default)]
pub struct StatusKind {
    pub name: String,
    /// The first status of the same name.
    pub namesake: StatusId,
    /// The status without its features and effects.
    pub terms: Status,
    pub origin: MoveId,
    pub modifiers: Modifiers,
    pub ends_on: u64,
    /// The save that brought it on, and that can end it.
    pub throw: Option<Throw>,
    pub concentration: bool,
    pub is_spell: bool,
    pub repertoire: Repertoire,
    pub worsens_to: Vec<Op>,
    /// What its source has summoned, and loses with it.
    pub summons: Option<BlockId>,
}

impl StatusKind {
    pub fn is_ended_by(&self, ending: Ending) -> bool {
        self.ends_on & ending.bit() != 0
    }

    /// It ends when its source is incapacitated.
    pub fn needs_its_source(&self) -> bool {
        self.concentration || self.is_ended_by(Ending::UserIncapacitated)
    }

    /// Damage ends it, or may.
    #[inline]
    pub fn is_fragile(&self) -> bool {
        self.is_ended_by(Ending::Damage) || self.is_ended_by(Ending::SaveWhenHurt)
    }

    /// Its bearer is dealt with once the rest have been.
    #[inline]
    pub fn sets_aside(&self) -> bool {
        (self.is_fragile() && self.modifiers.is_sidelined())
            || self.modifiers.has(Quality::Banished)
    }

    /// It has its bearer in a grip or a gullet.
    pub fn is_a_hold(&self) -> bool {
        self.modifiers.is(Condition::Grappled) || self.modifiers.has(Quality::Swallowed)
    }

    /// Whether a cure for these conditions ends it. No cure loosens a grip but one for grapples.
    pub fn is_cured_by(&self, conditions: u16) -> bool {
        let ended_by = if self.is_a_hold() {
            Condition::Grappled.bit() as u16
        } else {
            u16::MAX
        };
        self.modifiers.conditions & conditions & ended_by != 0
    }

    /// It lasts longer than a round.
    pub fn is_lasting(&self) -> bool {
        matches!(self.terms.lasts, Lasts::Fight | Lasts::Minute)
    }

    /// A second dose adds to the first, where most only renew it.
    pub fn adds_up(&self) -> bool {
        self.terms.stacks || self.modifiers.exhaustion > 0
    }

    /// A status hangs on its first condition: what is immune to poison is not paralysed "while
    /// poisoned".
    pub fn is_foiled_by(&self, bearer: &Modifiers) -> bool {
        let first = self.terms.conditions.first();
        !self.modifiers.has(Quality::Swallowed)
            && first.is_some_and(|first| first.bit() as u16 & bearer.immune_to != 0)
    }

    /// A second one like it would change nothing.
    pub fn is_only_conditions(&self) -> bool {
        let it = &self.modifiers;
        it.conditions != 0 && it.qualities == 0 && it.triggers == 0 && !self.adds_up()
    }
}
