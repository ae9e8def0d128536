//! An encounter in the compact form that fights run on.

use std::ops::Range;

use super::{
    boons::Boons,
    drill::{Bare, Drill},
    worth::Worth,
};
use crate::dice::Dice;
use crate::model::{
    Ability, Creature, DamageType, Edition, Effect, Feature, Per, Rank, Setting, Side, Stats, Status, Tactics, Takes,
    Term, Test, Trigger,
};

/// Who fights, with spells already turned into features.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub edition: Edition,
    pub setting: Setting,
    pub squads: Vec<Squad>,
    /// The monsters that can be summoned.
    pub reserves: Vec<Creature>,
    /// It can go on from a moment at the table, where any condition may have been marked.
    pub is_live: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Squad {
    pub side: Side,
    pub creature: Creature,
    pub count: u32,
    pub rank: Option<Rank>,
    pub late: u8,
}

impl Squad {
    pub fn of(side: Side, count: u32, creature: Creature) -> Self {
        Self { side, creature, count, rank: None, late: 0 }
    }
}

/// A combatant's place in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub u16);

pub type MoveId = usize;
pub type RuleId = usize;

#[derive(Debug, Default)]
pub struct Plan {
    pub(super) edition: Edition,
    pub(super) setting: Setting,
    pub(super) profiles: Vec<Profile>,
    pub(super) seats: Vec<Seat>,
    pub(super) moves: Vec<Move>,
    pub(super) rules: Vec<Rule>,
    /// The tests that `Boons::advantage_if` refers to by bit.
    pub(super) advantage_tests: Vec<Test>,
    /// A row for each move, a column for each profile.
    pub(super) worth: Vec<Worth>,
    /// For each side, what one of its own hit points is worth in damage to the other.
    pub(super) hp_value: [f32; 2],
    /// For each side, the damage that it deals in a round.
    pub(super) firepower: [f32; 2],
    /// For each side, those who may react to what others do.
    pub(super) watchers: [Vec<Id>; 2],
    pub(super) legends: Vec<Id>,
    /// In a live lineup, the rule for each condition that the DM can mark.
    pub(super) conditions: Vec<RuleId>,
    pub(super) has_lair: bool,
    /// Someone may turn aside a blow that is aimed at a friend.
    pub(super) has_guardians: bool,
    pub(super) uses: usize,
    pub(super) squads: usize,
}

/// What the members of a squad have in common.
#[derive(Debug, Default)]
pub struct Profile {
    pub name: String,
    pub side: Side,
    pub stats: Stats,
    pub is_character: bool,
    /// A character's level, or a monster's challenge rating.
    pub renown: f32,
    pub cr_eighths: u8,
    pub proficiency: i32,
    pub count: u32,
    pub rank: Rank,
    pub boons: Boons,
    pub pools: Vec<Pool>,
    pub slots: [u8; 9],
    pub moves: Range<MoveId>,
    /// The first of its moves: those that no status grants.
    pub features: Range<MoveId>,
    pub repertoire: Repertoire,
    pub weapons: Vec<MoveId>,
    pub opportunity_attack: Option<MoveId>,
    /// The damage that it deals in a round.
    pub threat: f32,
    /// What its free on-hit features add to a turn of weapon attacks.
    pub rider: f32,
    pub is_watcher: bool,
    /// Slots, or uses that only a long rest brings back.
    pub has_daily_uses: bool,
    pub resists_like_a_legend: bool,
    pub drill: Option<Drill>,
    /// What a slot of each level costs it, in points of damage, before thrift and caution.
    pub slot_prices: [f32; 9],
}

/// The moves that a profile or a status offers, by when they are used.
#[derive(Debug, Default)]
pub struct Repertoire {
    pub actions: Vec<MoveId>,
    pub bonus: Vec<MoveId>,
    pub free: Vec<MoveId>,
    pub legendary: Vec<MoveId>,
    pub lair: Vec<MoveId>,
    pub triggered: Vec<MoveId>,
}

#[derive(Debug)]
pub struct Pool {
    pub name: String,
    pub size: u8,
    pub per: Per,
}

#[derive(Debug)]
pub struct Seat {
    pub name: String,
    pub profile: usize,
    /// Fixed by its side, squad and place, so that its dice stay the same when others come and go.
    pub stream: u32,
    pub first_use: usize,
    pub late: u8,
    pub summoner: Option<Id>,
}

/// A feature, compiled.
#[derive(Debug, Default)]
pub struct Move {
    /// The feature without its effects.
    pub feature: Feature,
    pub owner: usize,
    /// What it does without a target, first.
    pub own: Vec<Op>,
    /// What it does to each target.
    pub aimed: Vec<Op>,
    /// Pool and amount.
    pub costs: Vec<(usize, u8)>,
    /// How many upcast variants follow it in the list of moves.
    pub higher: usize,
    /// Nothing to pay and nothing to check.
    pub is_plain: bool,
    pub is_attack: bool,
    pub is_melee: bool,
    pub is_ranged_attack: bool,
    pub long_range: u16,
    /// It makes weapon attacks, itself or through other moves.
    pub swings_weapon: bool,
    /// It deals no damage, so it comes before the turn's attacks.
    pub prepares: bool,
    pub damage_kinds: u64,
    pub status: Option<RuleId>,
    pub then_immune: bool,
    pub recharges: bool,
    /// It has no conditions, and can harm every enemy in the fight.
    pub suits_all: bool,
    /// The worth of what it leaves on its user, such as a spell that strikes again each turn.
    pub afterwards: f32,
    /// It only heals, cures or steadies, and so is worth nothing while no friend is in a bad way.
    pub only_mends: bool,
    /// The most that it mends in anyone.
    pub mending: Worth,
    /// The mean of its area's pool of hit points, or 0.
    pub hp_pool: f32,
    /// Its tests depend on more than the target's stat block and the setting.
    pub has_live_tests: bool,
    /// Its value never exceeds this, so a search for the best move can stop early.
    pub ceiling: f32,
}

#[derive(Debug)]
pub enum Op {
    Attack(AttackOp),
    Save(SaveOp),
    Damage(Dice, Option<DamageType>),
    Status(RuleId),
    If {
        tests: Vec<Test>,
        percent: Option<u8>,
        then: Vec<Op>,
        otherwise: Vec<Op>,
    },
    /// With no moves, the user's weapons.
    Use {
        one_of: Vec<MoveId>,
        times: u8,
    },
    OnItself(Vec<Op>),
    Summon {
        profile: usize,
        count: Dice,
        delay: Dice,
        splits: bool,
    },
    /// An effect that refers to nothing else.
    Simple(Effect),
}

#[derive(Debug)]
pub struct AttackOp {
    pub to_hit: i32,
    pub ranged: bool,
    pub long_range: u16,
    pub advantage_if: Vec<Test>,
    pub mean_damage: f32,
    pub kind: DamageType,
    pub hit: Vec<Op>,
    pub miss: Vec<Op>,
    pub bare: Option<Bare>,
}

#[derive(Debug)]
pub struct SaveOp {
    pub throw: Throw,
    pub half: bool,
    pub then_immune: bool,
    pub fail: Vec<Op>,
    pub fail_by_five: Vec<Op>,
    pub success: Vec<Op>,
}

/// A saving throw, and what is at stake in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Throw {
    pub ability: Ability,
    pub dc: i32,
    pub magical: bool,
    pub turns_undead: bool,
    pub conditions: u64,
    /// Failing would take it out of the fight, for a turn or for good.
    pub is_grave: bool,
    pub damage: f32,
}

impl Throw {
    pub fn plain(ability: Ability, dc: i32) -> Self {
        Self { ability, dc, ..Self::default() }
    }
}

/// A status, compiled.
#[derive(Debug, Default)]
pub struct Rule {
    pub name: String,
    /// The first rule of the same name.
    pub namesake: RuleId,
    /// The status without its features and effects.
    pub status: Status,
    pub origin: MoveId,
    pub boons: Boons,
    pub ends_on: u64,
    pub throw: Option<Throw>,
    pub concentration: bool,
    pub is_spell: bool,
    pub repertoire: Repertoire,
    pub worsens_to: Vec<Op>,
}

impl Plan {
    #[inline]
    pub(super) fn seat(&self, who: Id) -> &Seat {
        &self.seats[usize::from(who.0)]
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.seats.len() as u16).map(Id)
    }

    #[inline]
    pub(super) fn worth(&self, of: MoveId, against: usize) -> &Worth {
        &self.worth[of * self.profiles.len() + against]
    }

    #[inline]
    pub(super) fn is_free_for_all(&self) -> bool {
        self.setting.distance == 0
    }

    #[inline]
    pub(super) fn tactics(&self, side: Side) -> Tactics {
        if side == Side::Party { self.setting.party_tactics } else { self.setting.foe_tactics }
    }

    /// The lineup's squads, in order.
    pub fn muster(&self) -> impl Iterator<Item = Muster<'_>> {
        self.profiles.iter().take(self.squads).map(|profile| Muster {
            name: &profile.name,
            side: profile.side,
            count: profile.count,
            slots: profile.slots.iter().map(|&count| u32::from(count)).sum(),
            uses: profile.pools.iter().filter(|pool| pool.needs_rest()).map(|pool| u32::from(pool.size)).sum(),
        })
    }
}

/// A squad, and what each of its members brings to a fight.
pub struct Muster<'p> {
    pub name: &'p str,
    pub side: Side,
    pub count: u32,
    pub slots: u32,
    pub uses: u32,
}

impl Pool {
    pub fn needs_rest(&self) -> bool {
        matches!(self.per, Per::Day | Per::ShortRest)
    }
}

impl Repertoire {
    pub fn triggers(&self, moves: &[Move]) -> u32 {
        self.triggered.iter().fold(0, |bits, &id| bits | moves[id].feature.when.bit() as u32)
    }
}

impl Move {
    pub fn name(&self) -> &str {
        &self.feature.name
    }

    pub fn slot_level(&self) -> Option<usize> {
        self.feature.spell.as_ref().filter(|magic| magic.slot && magic.level > 0).map(|magic| magic.level.into())
    }

    /// A slot burnt on a hit, with no action at all, is not a spell being cast.
    pub fn is_cast(&self) -> bool {
        self.feature.spell.is_some() && !(self.feature.when == Trigger::Hits && self.feature.takes == Takes::Nothing)
    }

    /// Neither a spell, nor a blow that a spell strikes far from its caster.
    pub fn is_weapon(&self) -> bool {
        self.feature.spell.is_none() && (self.is_melee || self.is_ranged_attack || !self.feature.magical)
    }

    pub fn is_watchful(&self) -> bool {
        matches!(self.feature.when, Trigger::EnemyTurnStart | Trigger::EnemyCasts | Trigger::AllyAboutToBeHit)
    }

    /// The first thing that it does to its target, looking past conditions.
    pub fn first_effect(&self) -> Option<&Effect> {
        if let Some(Op::Simple(effect)) = self.aimed.first() { Some(effect) } else { None }
    }
}

impl Op {
    /// Visits this op and those inside it, but not what its statuses grant.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        visit(self);
        let inner: [&[Op]; 3] = match self {
            Op::Attack(attack) => [&attack.hit, &attack.miss, &[]],
            Op::Save(save) => [&save.fail, &save.fail_by_five, &save.success],
            Op::If { then, otherwise, .. } => [then, otherwise, &[]],
            _ => return,
        };
        inner.into_iter().flatten().for_each(|op| op.walk(visit));
    }
}

/// The side that `side` fights.
#[inline]
pub fn other(side: Side) -> Side {
    if side == Side::Party { Side::Foes } else { Side::Party }
}
