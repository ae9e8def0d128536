//! Where rolls come from: a seed, a test's script, or a DM's hand.

use serde::{Deserialize, Serialize};

use super::Referee;
use super::d20::Edge;
use crate::plan::{Id, Plan};
use augury_model::Quality;
use augury_model::dice::{Dice, Roller};

pub trait DiceSource {
    /// Every die that the rules call for comes through here.
    fn die(&mut self, who: Id, sides: u32) -> i32;

    /// A number below `count` that nobody at a table would roll for: a tie-break, or a target
    /// picked by chance.
    fn lot(&mut self, who: Id, count: u32) -> u32;
}

/// A stream for each seat, so that one combatant's dice stay the same when others come and go.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
        dice.roll_with(|sides| self.die(who, sides))
    }

    #[inline]
    pub fn d20(&mut self, who: Id, edge: Edge) -> i32 {
        let is_lucky = self[who].modifiers.has(Quality::RerollsOnes);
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
