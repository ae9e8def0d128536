//! An encounter in the compact form that fights run on.

mod compile;
mod effects;
mod forms;
mod lineup;
mod modifiers;
mod moves;
mod ops;
mod parts;
mod seating;
mod staging;
mod stat_block;
mod table;

pub use lineup::{Lineup, Squad};
pub(crate) use modifiers::set;
pub use modifiers::{HELPLESS, Modifiers};
pub use moves::{Move, MoveId, Repertoire, StatusId, StatusKind};
pub use ops::{
    AttackOp, Consequence, Manoeuvre, Op, PlainAttack, Response, SaveOp, SecondChance, Softening,
    Throw,
};
pub use seating::{Id, Seat, number_namesakes};
pub use stat_block::{BlockId, Pool, StatBlock};
pub use table::TablePlan;

use augury_model::{Edition, Setting, Test};

#[derive(Debug, Default)]
pub struct Plan {
    pub edition: Edition,
    pub setting: Setting,
    /// The squads', then those of what can be summoned, then the shapes that any can take.
    pub stat_blocks: Vec<StatBlock>,
    pub seats: Vec<Seat>,
    pub moves: Vec<Move>,
    pub status_kinds: Vec<StatusKind>,
    /// The tests that `Modifiers::advantage_if` refers to by bit.
    pub advantage_tests: Vec<Test>,
    /// For each side, those who may react to what others do.
    pub watchers: [Vec<Id>; 2],
    /// Those with legendary actions.
    pub legends: Vec<Id>,
    /// Empty, unless it is for a fight at the table.
    pub table: TablePlan,
    /// What befalls someone who is pushed, in a room with a drop.
    pub fall: Option<MoveId>,
    /// What each of the room's hazards does.
    pub hazards: Vec<MoveId>,
    /// It has a room, a goal, a script or a second phase, which the short ways know nothing of.
    pub is_staged: bool,
    pub has_lair: bool,
    /// A wave comes later, or something can be summoned.
    pub has_latecomers: bool,
    /// Someone may answer a blow that is aimed at a friend.
    pub has_guardians: bool,
    /// Someone may need to be shaken awake.
    pub has_sleep: bool,
    pub has_tiny: bool,
    /// How many pools of uses there are, over all the seats.
    pub pool_count: usize,
    squad_count: usize,
}

impl Plan {
    #[inline]
    pub fn seat(&self, who: Id) -> &Seat {
        &self.seats[usize::from(who.0)]
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.seats.len() as u16).map(Id)
    }

    #[inline]
    pub fn is_free_for_all(&self) -> bool {
        self.setting.distance == 0
    }

    /// Itself, unless it is a shape that another takes.
    #[inline]
    pub fn true_form(&self, block: BlockId) -> BlockId {
        self.stat_blocks[block].form_of.unwrap_or(block)
    }

    pub fn name(&self, who: Id) -> &str {
        &self.seat(who).name
    }

    /// The lineup's squads, in order.
    pub fn squads(&self) -> &[StatBlock] {
        &self.stat_blocks[..self.squad_count]
    }
}
