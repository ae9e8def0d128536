//! What a forecast gives the chance of.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    Win,
    Drop,
    Death,
    Wipe,
}

impl Risk {
    pub const ALL: [Risk; 4] = [Risk::Win, Risk::Drop, Risk::Death, Risk::Wipe];

    pub fn label(self) -> &'static str {
        match self {
            Risk::Win => "Win",
            Risk::Drop => "A PC drops",
            Risk::Death => "A PC dies",
            Risk::Wipe => "Wipe",
        }
    }
}

/// Something for each risk: whether it came about, how often, or how often it should.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Risks<T> {
    pub win: T,
    pub drop: T,
    pub death: T,
    pub wipe: T,
}

impl<T> Risks<T> {
    pub fn each(mut of: impl FnMut(Risk) -> T) -> Self {
        Self {
            win: of(Risk::Win),
            drop: of(Risk::Drop),
            death: of(Risk::Death),
            wipe: of(Risk::Wipe),
        }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Risks<U> {
        Risks {
            win: change(self.win),
            drop: change(self.drop),
            death: change(self.death),
            wipe: change(self.wipe),
        }
    }
}

impl<T> Index<Risk> for Risks<T> {
    type Output = T;

    fn index(&self, risk: Risk) -> &T {
        match risk {
            Risk::Win => &self.win,
            Risk::Drop => &self.drop,
            Risk::Death => &self.death,
            Risk::Wipe => &self.wipe,
        }
    }
}

impl<T> IndexMut<Risk> for Risks<T> {
    fn index_mut(&mut self, risk: Risk) -> &mut T {
        match risk {
            Risk::Win => &mut self.win,
            Risk::Drop => &mut self.drop,
            Risk::Death => &mut self.death,
            Risk::Wipe => &mut self.wipe,
        }
    }
}

impl<T: Copy + Add<Output = T>> Add for Risks<T> {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self::each(|risk| self[risk] + more[risk])
    }
}
