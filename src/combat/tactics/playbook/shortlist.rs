//! A menu, laid out so that the moves in question can be told all at once.

use super::{Call, Notes};
use crate::plan::{MoveId, Repertoire};

/// One for each set of the nine levels of slot.
const SETS_OF_SLOTS: u16 = 1 << 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Actions,
    Bonus,
    Free,
    Legendary,
    Lair,
}

/// The pages of each menu. Few have more than one.
#[derive(Debug, Default)]
pub struct Shortlists([Vec<Page>; 5]);

/// As many of a menu's moves as a `u64` has bits, with the first as the lowest.
#[derive(Debug)]
pub struct Page {
    moves: Vec<MoveId>,
    /// Those that it would use with each set of slots, or without any if none takes one.
    by_slots: Vec<u64>,
    by_call: Vec<(Call, u64)>,
}

impl Shortlists {
    pub fn of(menus: &Repertoire, notes: &[Notes]) -> Self {
        let pages = |menu: &Vec<MoveId>| {
            let pages = menu.chunks(u64::BITS as usize);
            pages.map(|moves| Page::of(moves, notes)).collect()
        };
        let Repertoire {
            actions,
            bonus,
            free,
            legendary,
            lair,
            ..
        } = menus;
        Self([actions, bonus, free, legendary, lair].map(pages))
    }

    #[inline(always)]
    pub fn pages(&self, menu: Menu) -> &[Page] {
        &self.0[menu as usize]
    }
}

impl Page {
    #[cold]
    fn of(moves: &[MoveId], notes: &[Notes]) -> Self {
        let has_spells = moves.iter().any(|&id| notes[id].needs.takes_a_slot());
        let mut by_slots = vec![0; if has_spells { SETS_OF_SLOTS.into() } else { 1 }];
        let mut by_call: Vec<(Call, u64)> = Vec::new();
        for (place, &id) in moves.iter().enumerate() {
            let (needs, bit) = (&notes[id].needs, 1 << place);
            for (slots, bits) in (0..).zip(&mut by_slots) {
                *bits |= if needs.are_met_by(slots) { bit } else { 0 };
            }
            match by_call.iter_mut().find(|it| Some(it.0) == needs.call) {
                Some((_, bits)) => *bits |= bit,
                None => by_call.extend(needs.call.map(|call| (call, bit))),
            }
        }
        Self {
            moves: moves.to_vec(),
            by_slots,
            by_call,
        }
    }

    /// A bit for each move that there are the slots and the call for.
    #[inline(always)]
    pub fn open(&self, slots: impl FnOnce() -> u16, has: impl Fn(Call) -> bool) -> u64 {
        let mut open = match &self.by_slots[..] {
            &[all] => all,
            each => each[usize::from(slots())],
        };
        for &(call, bits) in &self.by_call {
            if open & bits != 0 && !has(call) {
                open &= !bits;
            }
        }
        open
    }

    #[inline(always)]
    pub fn moves(&self, mut bits: u64) -> impl Iterator<Item = MoveId> {
        std::iter::from_fn(move || {
            let next = self.moves.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*next)
        })
    }
}
