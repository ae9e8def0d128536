//! All that the rules leave to a player.

use super::action::{Action, Blow};
use super::d20::Edge;
use super::dice::DiceSource;
use super::intent::{Choice, Intent};
use crate::plan::{Id, MoveId, SecondChance, Throw};
use crate::space::Stride;
use crate::state::Battle;
use augury_model::dice::Dice;

/// Whoever plays the creatures: the tactics, a test or a DM.
///
/// `choose` gives the next intent. The rest is asked while that is carried out, since a second
/// attack is aimed only once the first has landed. An answer must be legal: see
/// `Battle::check_target`.
pub trait Policy<'p> {
    /// A DM has the real map, and says when a fight is over. So the rules leave it to them who is
    /// in range of what is not aimed, and go on when a side is beaten.
    const IS_A_DM: bool = false;

    /// Its turn has begun, and what it suffers then has been dealt, but for enemies' auras.
    fn turn_starts(&mut self, battle: &Battle<'p>, who: Id);

    fn choose(&mut self, battle: &Battle<'p>, choice: Choice) -> Intent;

    /// For an attack, a ray or a spell that the intent did not aim, or whose target is gone.
    fn target(
        &mut self,
        battle: &Battle<'p>,
        dice: &mut impl DiceSource,
        action: Action<'p>,
    ) -> Option<Id>;

    /// Adds those whom an area or a move with several targets falls on, and says how its user moves
    /// first.
    fn targets(&mut self, battle: &Battle<'p>, action: Action<'p>, caught: &mut Vec<Id>) -> Stride;

    /// The next step of a multiattack, from `Battle::parts`.
    fn part(
        &mut self,
        battle: &Battle<'p>,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<Action<'p>>;

    /// Whether to add an on-hit feature to a hit that leaves `hp_left`, and at which level.
    fn rider(
        &mut self,
        battle: &Battle<'p>,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: i32,
    ) -> Option<Action<'p>>;

    /// The melee weapon for an opportunity attack.
    fn opportunity_weapon(&mut self, battle: &Battle<'p>, who: Id) -> Option<MoveId>;

    /// Where it goes once it has disengaged.
    fn withdrawal(&mut self, battle: &Battle<'p>, who: Id) -> Option<Withdrawal>;

    /// Where it goes with a teleport of up to so many feet.
    fn teleport(&mut self, battle: &Battle<'p>, who: Id, feet: i32) -> Option<Jump>;

    /// Whether the user of `action` takes up something that the rules allow it.
    fn wants(&mut self, battle: &Battle<'p>, action: Action<'p>, offer: Offer<'p>) -> bool;
}

/// What an action could do just now.
#[derive(Clone, Copy, Debug)]
pub enum Offer<'p> {
    /// Answer a trigger, at this target or at any.
    Respond {
        at: Option<Id>,
    },
    /// Answer a trigger, though it ends the spell that its user concentrates on.
    NewConcentration,
    /// Raise the AC of `target`, which needs so much more to be missed.
    Parry {
        target: Id,
        dice: &'p Dice,
        needed: i32,
        attacker: Id,
    },
    /// Have the attack on `target` rolled again.
    ForceReroll {
        target: Id,
        attacker: Id,
    },
    /// Take less of so much damage.
    Soften {
        attacker: Id,
        /// The part of the whole that it would lessen.
        damage: i32,
        whole: i32,
    },
    /// Mend a miss.
    SecondTry {
        attack: Action<'p>,
        target: Id,
        short_by: i32,
        kind: &'p SecondChance,
    },
    /// Mend a failed save.
    SecondChance {
        throw: Throw,
        short_by: i32,
        kind: &'p SecondChance,
    },
    /// Not drop to 0 HP.
    StayUp,
    Counter {
        spell_level: u8,
    },
    /// Avert its eyes from this, until its next turn. The action is only there to name who is asked.
    LookAway {
        gaze: Action<'p>,
    },
    /// Take -5 to hit for +10 damage, from these.
    PowerAttack {
        target: Id,
        edge: Edge,
        to_hit: i32,
        damage: f32,
    },
    /// Leave a melee to shorten a shot that is in range already.
    ShortenTheShot,
    /// Flee or surrender with the others, as planned. The action is only there to name who is asked.
    GiveUp {
        flees: bool,
    },
}

/// Out of any melee, and perhaps into the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Withdrawal {
    pub stride: Stride,
    pub flies: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub stride: Stride,
    pub leaves_melee: bool,
}
