//! What is legal, and what comes of it. Every choice is asked of a [`Policy`], and every die of a
//! [`DiceSource`].

mod action;
mod aftermath;
mod attack;
mod basic_actions;
mod chain;
mod d20;
mod damage;
mod dice;
mod dying;
mod effects;
mod event;
mod forms;
mod goal;
mod intent;
mod legal;
mod movement;
mod perform;
mod perils;
mod plain_attack;
mod policy;
mod questions;
mod reactions;
mod resources;
mod retreat;
mod revival;
mod round;
mod rulings;
mod saves;
mod script;
mod second_tries;
mod start;
mod statuses;
mod summons;
mod targets;
mod triggers;
mod turn;
mod vitals;

pub use action::{Action, Blow};
pub use attack::{POWER_ATTACK_DAMAGE, POWER_ATTACK_PENALTY};
pub use basic_actions::FIRST_AID_DC;
pub use d20::{Edge, failing_faces, lowest_hit, save_fail_chance};
pub use damage::Wounds;
pub use dice::{DiceSource, Roll, SeededDice, Success};
pub use event::{Event, Happening};
pub use intent::{Choice, Intent, Occasion};
pub use legal::Illegal;
pub use policy::{Jump, Offer, Policy, Withdrawal};
pub use retreat::Flight;
use std::ops::{Deref, DerefMut};
pub use vitals::{DEATH_SAVES, concentration_dc};

use crate::plan::{Id, Op};
use crate::state::Battle;
use augury_model::dice::Dice;

/// A battle, with the dice and the policy that move it on.
///
/// Between two choices the battle is all of its state: the rest is empty stacks.
pub struct Referee<'p, D, P> {
    pub battle: Battle<'p>,
    pub dice: D,
    pub policy: P,
    /// What has happened, if anyone is listening.
    pub events: Option<Vec<Event>>,
    chain: chain::Chain,
    /// Effects that wait for a blow's damage to land.
    waiting: Vec<(&'p Op, Action<'p>)>,
    /// Those in the areas that are being resolved.
    caught: Vec<Id>,
    /// Damage rolled once for everyone in an area.
    shared_rolls: Vec<(&'p Dice, i32)>,
}

impl<'p, D, P> Referee<'p, D, P> {
    pub fn new(battle: Battle<'p>, dice: D, policy: P) -> Self {
        Self {
            battle,
            dice,
            policy,
            events: None,
            chain: chain::Chain::default(),
            waiting: Vec::new(),
            caught: Vec::new(),
            shared_rolls: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn note(&mut self, who: Id, what: Happening) {
        if self.events.is_some() {
            self.add_event(who, what);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_event(&mut self, who: Id, what: Happening) {
        if let Some(events) = &mut self.events {
            events.push(Event {
                round: self.battle.round,
                who,
                hp: self.battle[who].hp,
                what,
            });
        }
    }
}

impl<'p, D, P> Deref for Referee<'p, D, P> {
    type Target = Battle<'p>;

    #[inline]
    fn deref(&self) -> &Battle<'p> {
        &self.battle
    }
}

impl<'p, D, P> DerefMut for Referee<'p, D, P> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Battle<'p> {
        &mut self.battle
    }
}
