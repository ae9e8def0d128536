//! One thing sets off another: thorns answer thorns, and a hit brings another attack. It must stop
//! somewhere.

use super::Referee;

const DEEPEST: u8 = 4;
/// How many features one blow can set off in all.
const LONGEST: u16 = 1_000;

#[derive(Default)]
pub struct Chain {
    depth: u8,
    length: u16,
}

impl<D, P> Referee<'_, D, P> {
    /// Runs what something else has set off, unless that is too deep. Every such path goes through
    /// here.
    #[inline]
    pub fn set_off(&mut self, what_follows: impl FnOnce(&mut Self)) {
        if self.chain.depth == 0 {
            self.chain.length = 0;
        }
        if self.chain.depth < DEEPEST {
            self.chain.depth += 1;
            what_follows(self);
            self.chain.depth -= 1;
        }
    }

    /// Counts one more feature. What a creature chose to do is in no chain.
    #[inline]
    pub fn chain_has_room(&mut self) -> bool {
        self.chain.length = self.chain.length.saturating_add(1);
        self.chain.depth == 0 || self.chain.length <= LONGEST
    }
}
