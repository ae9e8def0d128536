//! A battle and its combatants: plain data that can be copied, saved and resumed.

mod combatant;
mod outset;
mod saved;
mod statuses;
mod turn;
mod verdict;

pub use combatant::{Combatant, Life, Position};
pub use outset::Outset;
pub use saved::{Misfit, SavedBattle};
pub use statuses::{Active, Due, Statuses};
use std::ops::{Index, IndexMut};
pub use turn::{Defeat, Initiative, Phase, Turn};
pub use verdict::{Outcome, Record, Verdict};

use serde::{Deserialize, Serialize};

use crate::plan::{BlockId, Id, MoveId, Plan, StatBlock};
use augury_model::{Quality, Side, Term};

pub const ROUND_LIMIT: u16 = 100;

/// All that the rules know about a fight. It is reset for each one, and allocates nothing once its
/// lists have grown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle<'p> {
    #[serde(skip, default = "saved::no_plan")]
    pub plan: &'p Plan,
    pub combatants: Vec<Combatant<'p>>,
    /// What is left in each pool. A once-a-turn pool holds the tick when it was last used.
    pub uses: Vec<u32>,
    /// For each side, those who are up, in the order listed.
    #[serde(skip)]
    pub standing: [Vec<Id>; 2],
    /// For each side, those at 0 HP who may yet get up.
    #[serde(skip)]
    pub fallen: [Vec<Id>; 2],
    /// For each side, how many of its later waves are still to come.
    #[serde(skip)]
    pub expected: [u16; 2],
    pub statuses: Statuses,
    /// That of the newest status.
    pub serial: u32,
    pub serial_at_turn_start: u32,
    /// A move, its user, and a target that is now immune to it. Sorted.
    pub immunities: Vec<(MoveId, Id, Id)>,
    pub order: Vec<Initiative>,
    /// The place in `order` of the next turn.
    pub next: usize,
    pub phase: Phase,
    pub last_lair_action: Option<MoveId>,
    pub round: u16,
    /// Counts turns, of anyone.
    pub tick: u32,
    pub turn: Turn,
    /// The moves that take no action and have been chosen in this turn, as each may be once.
    pub freely_used: Vec<MoveId>,
    /// The party is running from the fight.
    pub is_retreating: bool,
    /// The round in which a wave of foes last gave up. The next one starts with fresh morale.
    pub foes_gave_up: u16,
    /// A bit for each hazard that has been disarmed.
    pub disarmed: u8,
    /// Unlike `turn.actor`, it stays the same while another creature reacts.
    pub whose_turn: Id,
}

impl<'p> Index<Id> for Battle<'p> {
    type Output = Combatant<'p>;

    #[inline]
    fn index(&self, who: Id) -> &Combatant<'p> {
        &self.combatants[who.index()]
    }
}

impl<'p> IndexMut<Id> for Battle<'p> {
    #[inline]
    fn index_mut(&mut self, who: Id) -> &mut Combatant<'p> {
        &mut self.combatants[who.index()]
    }
}

impl<'p> Battle<'p> {
    pub fn new(outset: &Outset<'p>) -> Self {
        let mut battle = Self {
            plan: outset.plan,
            combatants: outset.combatants.clone(),
            uses: outset.uses.clone(),
            standing: Default::default(),
            fallen: Default::default(),
            expected: [0, 0],
            statuses: Statuses::default(),
            serial: 0,
            serial_at_turn_start: 0,
            immunities: Vec::new(),
            order: Vec::new(),
            next: 0,
            phase: Phase::BetweenTurns,
            last_lair_action: None,
            round: 0,
            tick: 1,
            turn: Turn::idle(Id(0)),
            freely_used: Vec::new(),
            is_retreating: false,
            foes_gave_up: 0,
            disarmed: 0,
            whose_turn: Id(0),
        };
        battle.call_the_roll();
        battle
    }

    /// As `new`, but it keeps its lists' memory.
    pub fn reset(&mut self, outset: &Outset<'p>) {
        self.combatants.clone_from_slice(&outset.combatants);
        self.uses.copy_from_slice(&outset.uses);
        self.statuses.clear();
        self.serial = 0;
        self.serial_at_turn_start = 0;
        self.immunities.clear();
        self.order.clear();
        self.next = 0;
        self.phase = Phase::BetweenTurns;
        self.last_lair_action = None;
        self.round = 0;
        self.tick = 1;
        self.turn = Turn::idle(Id(0));
        self.freely_used.clear();
        self.is_retreating = false;
        self.foes_gave_up = 0;
        self.disarmed = 0;
        self.whose_turn = Id(0);
        self.call_the_roll();
    }

    /// Lists who is standing, fallen and expected.
    pub fn call_the_roll(&mut self) {
        self.standing
            .iter_mut()
            .chain(&mut self.fallen)
            .for_each(Vec::clear);
        self.expected = [0, 0];
        for (who, it) in self.plan.ids().zip(&self.combatants) {
            let side = it.side.index();
            match it.life {
                Life::Up => self.standing[side].push(who),
                Life::Waiting if it.arrives > 0 && self.plan.seat(who).summoner.is_none() => {
                    self.expected[side] += 1
                }
                Life::Dying | Life::Stable | Life::Regrowing => self.fallen[side].push(who),
                Life::Waiting | Life::Stone | Life::Dead | Life::Gone | Life::Lost => {}
            }
        }
    }

    #[inline]
    pub fn beaten_side(&self) -> Option<Side> {
        [Side::Party, Side::Foes]
            .into_iter()
            .find(|&side| self.is_beaten(side))
    }

    #[inline]
    pub fn is_beaten(&self, side: Side) -> bool {
        self.standing[side.index()].is_empty() && self.expected[side.index()] == 0
    }

    /// The enemies of `who`, or its friends while it is dominated.
    #[inline]
    pub fn enemy_side(&self, who: Id) -> usize {
        let side = self[who].side;
        (if self[who].modifiers.has(Quality::Dominated) {
            side
        } else {
            side.other()
        })
        .index()
    }

    /// Its own stat block, whatever shape it has taken.
    #[inline]
    pub fn true_block(&self, who: Id) -> &'p StatBlock {
        &self.plan.stat_blocks[self.plan.seat(who).stat_block]
    }

    /// How many of a side are up and not banished.
    pub fn present(&self, side: usize) -> usize {
        self.standing[side]
            .iter()
            .filter(|&&who| !self[who].modifiers.has(Quality::Banished))
            .count()
    }

    /// Its creatures of one kind, wherever they are.
    pub fn summoned_by(&self, user: Id, stat_block: BlockId) -> impl Iterator<Item = Id> + use<'p> {
        let plan = self.plan;
        let is_its = move |&who: &Id| {
            plan.seat(who).stat_block == stat_block && plan.seat(who).summoner == Some(user)
        };
        plan.ids().filter(is_its)
    }

    pub fn unsummoned(&self, user: Id, stat_block: BlockId) -> Option<Id> {
        self.summoned_by(user, stat_block)
            .find(|&who| self[who].arrives == 0)
    }
}

/// As `retain`, with no branch to mispredict.
#[inline(always)]
pub fn keep_those<T: Copy>(list: &mut Vec<T>, stays: impl Fn(T) -> bool) {
    let (all, mut kept) = (&mut list[..], 0);
    for place in 0..all.len() {
        let it = all[place];
        all[kept.min(place)] = it;
        kept += usize::from(stays(it));
    }
    list.truncate(kept);
}
