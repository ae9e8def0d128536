//! Moves that use other moves, as a multiattack does.

use std::ops::Range;

use super::Plan;
use super::moves::MoveId;
use super::ops::Op;
use crate::{Problem, refuse};

const DEEPEST: u32 = 4;

const MOST_ATTACKS: u32 = 200;

impl Plan {
    /// Refuses a loop, and a turn that would never end.
    pub fn check_parts(&mut self, moves: Range<MoveId>) -> Result<(), Problem> {
        for id in moves {
            self.count_uses(id, 0).map_err(|problem| problem.at(self.moves[id].name()))?;
        }
        Ok(())
    }

    /// How many things one use of a move does.
    fn count_uses(&mut self, id: MoveId, depth: u32) -> Result<u32, Problem> {
        if depth > DEEPEST {
            refuse!("features use each other in a circle, or more than 4 deep.");
        }
        let this = &self.moves[id];
        let (mut uses, mut attacks) = (Vec::new(), this.is_attack && this.feature.spell.is_none());
        for op in this.own.iter().chain(&this.aimed) {
            op.walk(&mut |op| {
                if let Op::Use { one_of, times } = op {
                    uses.push((one_of.clone(), u32::from(*times)));
                }
            });
        }
        let mut uses_in_all = 1;
        for (one_of, times) in uses {
            let mut most = 1;
            attacks |= one_of.is_empty() && times > 0;
            for part in one_of {
                most = most.max(self.count_uses(part, depth + 1)?);
                attacks |= self.moves[part].uses_weapon;
            }
            uses_in_all += most * times;
        }
        self.moves[id].uses_weapon = attacks;
        uses_in_all = uses_in_all.saturating_mul(self.moves[id].feature.target.rays.max(1).into());
        if uses_in_all > MOST_ATTACKS + 1 {
            refuse!("one feature can make at most 200 attacks.");
        }
        Ok(uses_in_all)
    }
}
