//! Effects, compiled. The rules and the tactics match on these with no catch-all arm, so a new one
//! does not compile until it has a rule and a value.

use super::moves::{MoveId, StatusId};
use super::stat_block::BlockId;
use augury_model::dice::Dice;
use augury_model::{Ability, Counter, DamageType, StayUp, Term, Test, Trigger};

#[derive(Debug)]
pub enum Op {
    Attack(AttackOp),
    Save(SaveOp),
    Damage(Dice, Option<DamageType>),
    Status(StatusId),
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
        stat_block: BlockId,
        count: Dice,
        delay: Dice,
        splits: bool,
        /// The status by which its summoner concentrates on it.
        bond: Option<StatusId>,
    },
    Consequence(Consequence),
    Manoeuvre(Manoeuvre),
    Response(Response),
}

/// What befalls the target once the damage has landed.
#[derive(Debug)]
pub enum Consequence {
    Heal(Dice),
    HealToHalf(Dice),
    TempHp(Dice),
    RaiseMaxHp(Dice),
    Revive,
    Push(i16),
    Drain(Option<DamageType>),
    Leech(Option<DamageType>),
    SapStrength(Dice),
    /// Conditions, as bits.
    Cure {
        conditions: u16,
        only_one: bool,
    },
    Stabilise,
    Dispel,
    BreakConcentration,
    DropToZero,
    Kill,
    Exile,
}

/// What changes how far its user can go, or how much it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manoeuvre {
    Dash,
    Disengage,
    Advance(u16),
    Teleport(u16),
    ExtraAction,
    Depart,
}

/// What alters something as it happens. It is the first effect of a move with a matching trigger.
#[derive(Debug, PartialEq)]
pub enum Response {
    Parry(Dice),
    ForceReroll,
    Soften(Softening),
    SecondChance(SecondChance),
    StayUp(StayUp),
    Counter(Counter),
}

/// Against damage.
#[derive(Debug, PartialEq)]
pub enum Softening {
    /// The types of damage, as bits.
    Halve(u16),
    Deflect(Dice),
}

/// After a failed save, or a miss.
#[derive(Debug, PartialEq)]
pub enum SecondChance {
    Succeed,
    Reroll(i8),
    Add(Dice),
}

impl Response {
    pub fn triggers(&self) -> &'static [Trigger] {
        match self {
            Response::Parry(_) | Response::ForceReroll => {
                &[Trigger::AboutToBeHit, Trigger::AllyAboutToBeHit]
            }
            Response::Soften(_) => &[Trigger::AboutToBeHurt, Trigger::AboutToBeDamaged],
            Response::SecondChance(_) => &[Trigger::FailsSave, Trigger::AboutToMiss],
            Response::StayUp(_) => &[Trigger::Dropping],
            Response::Counter(_) => &[Trigger::EnemyCasts],
        }
    }
}

#[derive(Debug)]
pub struct AttackOp {
    pub to_hit: i32,
    pub ranged: bool,

    pub advantage_if: Vec<Test>,
    pub mean_damage: f32,
    pub kind: DamageType,
    pub hit: Vec<Op>,
    pub miss: Vec<Op>,
    pub plain: Option<PlainAttack>,
}

/// An attack that only deals one roll of one type of damage.
#[derive(Clone, Copy, Debug)]
pub struct PlainAttack {
    pub to_hit: i32,
    pub count: u16,
    pub sides: u16,
    pub bonus: i32,
    /// Its type, as a bit.
    pub kind: u16,
}

impl PlainAttack {
    pub fn of(attack: &AttackOp) -> Option<Self> {
        let [Op::Damage(dice, Some(kind))] = &attack.hit[..] else {
            return None;
        };
        let &[(count @ 1.., sides)] = dice.terms() else {
            return None;
        };
        let plain = Self {
            to_hit: attack.to_hit,
            count: count as u16,
            sides,
            bonus: dice.bonus(),
            kind: kind.bit() as u16,
        };
        (attack.miss.is_empty() && attack.advantage_if.is_empty() && !attack.ranged)
            .then_some(plain)
    }
}

#[derive(Debug)]
pub struct SaveOp {
    pub throw: Throw,
    pub half: bool,
    pub then_immune: bool,
    pub to_all_alike: bool,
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
        Self {
            ability,
            dc,
            ..Self::default()
        }
    }
}

impl Op {
    /// Visits this op and those inside it, but not what its statuses grant.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        visit(self);
        let inner: [&[Op]; 3] = match self {
            Op::Attack(attack) => [&attack.hit, &attack.miss, &[]],
            Op::Save(save) => [&save.fail, &save.fail_by_five, &save.success],
            Op::If {
                then, otherwise, ..
            } => [then, otherwise, &[]],
            _ => return,
        };
        inner.into_iter().flatten().for_each(|op| op.walk(visit));
    }
}
