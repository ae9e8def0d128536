//! What the judge at work has worked out about the race, so that it need not do so twice.

use std::cell::{Cell, OnceCell};

use super::MOST_WEIGHED;
use super::outclassed::Neediest;
use super::race::{Member, Stake, Team};
use crate::plan::Id;

#[derive(Default)]
pub struct Stakes {
    /// Counts judges.
    pub(super) judge: u64,
    pub(super) teams: OnceCell<[Team; 2]>,
    /// For each side, its first members who are up.
    pub(super) members: [Vec<Cell<Member>>; 2],
    pub(super) stakes: ForEach<Stake>,
    pub(super) concentration_risks: ForEach<f32>,
    pub(super) concentrated_on: ForEach<f32>,
    pub(super) neediest: ForEach<Neediest>,
    pub(super) most_at_stake: ForEach<(f32, f32)>,
}

/// A figure for each combatant, with the judge that it is from.
pub type ForEach<T> = Vec<Cell<(u64, T)>>;

impl Stakes {
    pub fn new(seats: usize) -> Self {
        let members = vec![Cell::default(); seats.min(MOST_WEIGHED)];
        Self {
            judge: 0,
            teams: OnceCell::new(),
            members: [members.clone(), members],
            stakes: vec![Cell::default(); seats],
            concentration_risks: vec![Cell::default(); seats],
            concentrated_on: vec![Cell::default(); seats],
            neediest: vec![Cell::default(); seats],
            most_at_stake: vec![Cell::default(); seats],
        }
    }

    /// For a new judge.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.judge += 1;
        self.teams = OnceCell::new();
    }

    #[inline(always)]
    pub(super) fn once<T: Copy>(
        &self,
        known: &ForEach<T>,
        who: Id,
        work_out: impl FnOnce() -> T,
    ) -> T {
        let known = &known[who.index()];
        if known.get().0 != self.judge {
            known.set((self.judge, work_out()));
        }
        known.get().1
    }
}
