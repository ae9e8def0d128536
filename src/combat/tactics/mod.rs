//! What creatures choose. Everything is weighed by what it does to the race between the sides.
//!
//! The `playbook` holds what can be worked out before any fight, and a `judge` weighs the moment.

mod bounds;
mod judge;
mod playbook;
mod turn;
mod weights;

pub use judge::{Judge, frailest};
pub use playbook::Playbook;
pub use weights::Weights;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::plan::{Id, MoveId, Plan};
use crate::rules::{Action, Blow, Choice, DiceSource, Intent, Jump, Offer, Policy, Withdrawal};
use crate::space::Stride;
use crate::state::Battle;

use judge::{Aim, Gain, Stakes};
use turn::Agenda;

/// The policy that plays each side by the tactics in its setting.
pub struct Tactician<'p> {
    book: &'p Playbook,
    pub memory: Memory,
    scratch: Scratch,
}

/// What it carries from one choice to the next. It is saved with a fight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// Whom each combatant has picked to stay on.
    quarries: Vec<Option<Id>>,
    /// How dear the party holds its slots and uses, as the fight looks easy.
    caution: f32,
    agenda: Agenda,
    /// Whom the smart chose this move for, or last aimed it at. They stay on it until their next
    /// choice.
    aim: Option<(Id, MoveId, Id)>,
}

impl Memory {
    pub fn fits(&self, plan: &Plan) -> bool {
        let is_seated = |quarry: &Id| quarry.index() < plan.seats.len();
        self.quarries.len() == plan.seats.len()
            && self.quarries.iter().flatten().all(is_seated)
            && self.aim.is_none_or(|(.., target)| is_seated(&target))
    }
}

/// Room to weigh targets and parts in.
#[derive(Default)]
struct Scratch {
    /// Those whom each move that has been weighed for this choice would take.
    caught: Vec<Id>,
    scored: Vec<(Id, f32)>,
    /// Those whom a move could pick, the best first, with the judge and the move that they are for.
    ranked: Vec<(Id, f32)>,
    ranked_for: (u64, MoveId),
    stakes: Stakes,
    /// That of the move last weighed, or of its first part.
    aim: Option<(MoveId, Aim)>,
    /// That of the move just chosen, and who chose it, until the rules ask for it.
    settled: Option<(Id, MoveId, Aim)>,
    /// The values of the parts that have parts of their own, for one judge: by move, as a bonus
    /// action, and with extra feet.
    parts: BTreeMap<(MoveId, bool, i32), Gain>,
}

impl<'p> Tactician<'p> {
    pub fn new(plan: &Plan, book: &'p Playbook) -> Self {
        let memory = Memory {
            quarries: vec![None; plan.seats.len()],
            caution: 1.0,
            agenda: Agenda::default(),
            aim: None,
        };
        let scratch = Scratch {
            stakes: Stakes::new(plan.seats.len()),
            ..Scratch::default()
        };
        Self {
            book,
            memory,
            scratch,
        }
    }

    /// For a new fight.
    #[inline]
    pub fn forget(&mut self) {
        self.memory.quarries.fill(None);
        self.memory.caution = 1.0;
        self.memory.aim = None;
        self.scratch.settled = None;
    }

    #[inline(always)]
    pub fn judge<'a>(&'a mut self, battle: &'a Battle<'p>) -> Judge<'a, 'p> {
        if !self.scratch.parts.is_empty() {
            self.scratch.parts.clear();
        }
        self.scratch.stakes.forget();
        Judge {
            battle,
            combatants: &battle.combatants,
            styles: &self.book.styles,
            book: self.book,
            memory: &mut self.memory,
            scratch: &mut self.scratch,
            extra_feet: 0,
            is_weighing_an_extra_action: false,
        }
    }
}

impl<'p> Policy<'p> for Tactician<'p> {
    #[inline]
    fn turn_starts(&mut self, battle: &Battle<'p>, who: Id) {
        (self.memory.agenda, self.memory.aim) = (Agenda::default(), None);
        self.judge(battle).take_stock(who);
    }

    fn choose(&mut self, battle: &Battle<'p>, choice: Choice) -> Intent {
        self.judge(battle).choose(choice)
    }

    #[inline]
    fn target(
        &mut self,
        battle: &Battle<'p>,
        dice: &mut impl DiceSource,
        action: Action<'p>,
    ) -> Option<Id> {
        self.judge(battle).pick_target(dice, action)
    }

    fn targets(&mut self, battle: &Battle<'p>, action: Action<'p>, caught: &mut Vec<Id>) -> Stride {
        let mut judge = self.judge(battle);
        let catch = match judge.settled_aim(action) {
            Some(Aim::Many(catch)) => catch,
            _ => judge.catch(action),
        };
        caught.extend(self.scratch.caught.drain(catch.places()));
        catch.stride
    }

    #[inline]
    fn part(
        &mut self,
        battle: &Battle<'p>,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<Action<'p>> {
        self.judge(battle).best_part(whole, one_of)
    }

    fn rider(
        &mut self,
        battle: &Battle<'p>,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: i32,
    ) -> Option<Action<'p>> {
        self.judge(battle).best_rider(rider, hit, hp_left as f32)
    }

    fn opportunity_weapon(&mut self, battle: &Battle<'p>, who: Id) -> Option<MoveId> {
        self.book.styles[battle[who].block].melee_weapon
    }

    fn withdrawal(&mut self, battle: &Battle<'p>, who: Id) -> Option<Withdrawal> {
        self.judge(battle).keep_distance(who)
    }

    fn teleport(&mut self, battle: &Battle<'p>, who: Id, feet: i32) -> Option<Jump> {
        self.judge(battle).jump(who, feet)
    }

    #[inline]
    fn wants(&mut self, battle: &Battle<'p>, action: Action<'p>, offer: Offer<'p>) -> bool {
        self.judge(battle).wants(action, offer)
    }
}
