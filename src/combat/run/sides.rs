//! A policy for each side.

use crate::plan::{Id, MoveId};
use crate::rules::{Action, Blow, Choice, DiceSource, Intent, Jump, Offer, Policy, Withdrawal};
use crate::space::Stride;
use crate::state::Battle;
use augury_model::Side;

/// Hands each question to the policy of whoever is asked, with no dynamic dispatch.
pub struct Sides<Party, Foes> {
    pub party: Party,
    pub foes: Foes,
}

macro_rules! ask {
    ($sides:ident, $side:expr, $question:ident($($argument:expr),+)) => {
        match $side {
            Side::Party => $sides.party.$question($($argument),+),
            Side::Foes => $sides.foes.$question($($argument),+),
        }
    };
}

impl<'p, Party: Policy<'p>, Foes: Policy<'p>> Policy<'p> for Sides<Party, Foes> {
    fn turn_starts(&mut self, battle: &Battle<'p>, who: Id) {
        ask!(self, battle[who].side, turn_starts(battle, who))
    }

    fn choose(&mut self, battle: &Battle<'p>, choice: Choice) -> Intent {
        ask!(self, battle[choice.who].side, choose(battle, choice))
    }

    fn target(
        &mut self,
        battle: &Battle<'p>,
        dice: &mut impl DiceSource,
        action: Action<'p>,
    ) -> Option<Id> {
        ask!(
            self,
            battle[action.user()].side,
            target(battle, dice, action)
        )
    }

    fn targets(&mut self, battle: &Battle<'p>, action: Action<'p>, caught: &mut Vec<Id>) -> Stride {
        ask!(
            self,
            battle[action.user()].side,
            targets(battle, action, caught)
        )
    }

    fn part(
        &mut self,
        battle: &Battle<'p>,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<Action<'p>> {
        ask!(self, battle[whole.user()].side, part(battle, whole, one_of))
    }

    fn rider(
        &mut self,
        battle: &Battle<'p>,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: i32,
    ) -> Option<Action<'p>> {
        ask!(
            self,
            battle[rider.user()].side,
            rider(battle, rider, hit, hp_left)
        )
    }

    fn opportunity_weapon(&mut self, battle: &Battle<'p>, who: Id) -> Option<MoveId> {
        ask!(self, battle[who].side, opportunity_weapon(battle, who))
    }

    fn withdrawal(&mut self, battle: &Battle<'p>, who: Id) -> Option<Withdrawal> {
        ask!(self, battle[who].side, withdrawal(battle, who))
    }

    fn teleport(&mut self, battle: &Battle<'p>, who: Id, feet: i32) -> Option<Jump> {
        ask!(self, battle[who].side, teleport(battle, who, feet))
    }

    fn wants(&mut self, battle: &Battle<'p>, action: Action<'p>, offer: Offer<'p>) -> bool {
        ask!(
            self,
            battle[action.user()].side,
            wants(battle, action, offer)
        )
    }
}
