//! Where rolls come from: a seed, a test's script, or a DM's hand.

use serde::{Deserialize, Serialize};

use super::Referee;
use super::d20::Edge;
use crate::plan::{Id, MoveId, Plan, StatusId};
use augury_model::dice::{Dice, Roller};
use augury_model::{Ability, DamageType, Quality};

pub trait DiceSource {
    /// Every die that the rules call for comes through here.
    fn die(&mut self, who: Id, sides: u32) -> i32;

    /// A number below `count` that nobody at a table would roll for: a tie-break, or a target
    /// picked by chance.
    fn lot(&mut self, who: Id, count: u32) -> u32;

    /// Says what the next dice are for, and gives the edge to roll them with. Only a DM has any use
    /// for this and the next two.
    #[inline(always)]
    fn call(&mut self, _who: Id, _roll: Roll, edge: Edge) -> Edge {
        edge
    }

    /// What the dice that were last called for show.
    #[inline(always)]
    fn read(&mut self, rolled: i32) -> i32 {
        rolled
    }

    /// What comes of them, with this total against this AC or DC.
    #[inline(always)]
    fn rule(&mut self, _total: i32, _against: i32, result: Success) -> Success {
        result
    }
}

/// What some dice are rolled for.
#[derive(Clone, Copy, Debug)]
pub enum Roll<'a> {
    Attack {
        what: MoveId,
        target: Id,
    },
    Save(Ability),
    SaveToEnd(Ability, StatusId),
    Concentration,
    DeathSave,
    /// An ability check, to do this.
    Check(&'static str),
    Recharge {
        pool: usize,
    },
    Damage {
        what: MoveId,
        dice: &'a Dice,
        kind: DamageType,
        is_critical: bool,
        /// It is rolled once for everyone in an area.
        is_shared: bool,
    },
    /// Healing, or any other amount.
    Amount(&'a Dice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    Fails,
    Succeeds,
    Crits,
}

impl Success {
    #[inline(always)]
    pub fn of(succeeds: bool, crits: bool) -> Self {
        match (succeeds, crits) {
            (false, _) => Self::Fails,
            (true, false) => Self::Succeeds,
            (true, true) => Self::Crits,
        }
    }
}

/// A stream for each seat, so that one combatant's dice stay the same when others come and go.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeededDice(Vec<Roller>);

impl SeededDice {
    /// Becomes the dice of fight number `index` of a seed.
    #[inline]
    pub fn deal(&mut self, plan: &Plan, seed: u64, index: u64) {
        let key = Roller::key(seed, index);
        self.0.clear();
        self.0.extend(
            plan.seats
                .iter()
                .map(|seat| Roller::stream(key, seat.stream)),
        );
    }

    pub fn fit(&self, plan: &Plan) -> bool {
        self.0.len() == plan.seats.len()
    }
}

impl AsMut<SeededDice> for SeededDice {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl DiceSource for SeededDice {
    #[inline(always)]
    fn die(&mut self, who: Id, sides: u32) -> i32 {
        self.0[who.index()].die(sides)
    }

    #[inline(always)]
    fn lot(&mut self, who: Id, count: u32) -> u32 {
        self.0[who.index()].below(count)
    }
}

impl<D: DiceSource, P> Referee<'_, D, P> {
    #[inline(always)]
    pub fn die(&mut self, who: Id, sides: u32) -> i32 {
        self.dice.die(who, sides)
    }

    #[inline]
    pub fn roll(&mut self, who: Id, dice: &Dice) -> i32 {
        self.dice.call(who, Roll::Amount(dice), Edge::Neither);
        let rolled = dice.roll_with(|sides| self.die(who, sides));
        self.dice.read(rolled)
    }

    /// The total of a save or a check. `extra` is as for `extra_dice`.
    #[inline]
    pub fn d20_test(
        &mut self,
        who: Id,
        roll: Roll,
        edge: Edge,
        bonus: i32,
        extra: [u8; 2],
        dc: i32,
    ) -> i32 {
        let edge = self.dice.call(who, roll, edge);
        let d20 = self.d20(who, edge);
        let total = self.dice.read(d20) + bonus + self.extra_dice(who, extra);
        self.ruled(total, dc)
    }

    /// Whether an ability check to do `what` succeeds.
    pub fn check_passes(
        &mut self,
        who: Id,
        what: &'static str,
        edge: Edge,
        bonus: i32,
        dc: i32,
    ) -> bool {
        self.d20_test(who, Roll::Check(what), edge, bonus, [0, 0], dc) >= dc
    }

    /// The total, on whichever side of the DC it is ruled to fall.
    #[inline(always)]
    pub fn ruled(&mut self, total: i32, dc: i32) -> i32 {
        match self.dice.rule(total, dc, Success::of(total >= dc, false)) {
            Success::Fails => total.min(dc - 1),
            _ => total.max(dc),
        }
    }

    #[inline(always)]
    pub fn d20(&mut self, who: Id, edge: Edge) -> i32 {
        let is_lucky = self[who].modifiers.has(Quality::RerollsOnes);
        if edge == Edge::Neither && !is_lucky {
            return self.die(who, 20);
        }
        edge.roll(|| match self.die(who, 20) {
            1 if is_lucky => self.die(who, 20),
            face => face,
        })
    }

    /// A die that is added less one that is subtracted, as from a blessing and a bane.
    #[inline]
    pub fn extra_dice(&mut self, who: Id, [plus, minus]: [u8; 2]) -> i32 {
        let mut roll = |sides: u8| {
            if sides == 0 {
                0
            } else {
                self.die(who, sides.into())
            }
        };
        roll(plus) - roll(minus)
    }
}
