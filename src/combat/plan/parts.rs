//! Moves that use other moves, as a multiattack does.

use std::collections::BTreeMap;

use super::{BlockId, MoveId, Op, Plan};
use augury_model::{Problem, refuse};

const DEEPEST: u32 = 4;
const MOST_ATTACKS: u32 = 200;

/// What one use of a move comes to.
#[derive(Clone, Copy)]
struct Extent {
    /// Itself, and all that it uses.
    uses: u32,
    /// How many steps down its parts go.
    depth: u32,
}

impl Plan {
    /// Refuses a loop, and a turn that would never end.
    pub fn check_parts(&mut self, block: BlockId) -> Result<(), Problem> {
        let mut known = BTreeMap::new();
        for id in self.stat_blocks[block].moves.clone() {
            self.extent(id, 0, &mut known)
                .map_err(|problem| problem.at(self.moves[id].name()))?;
        }
        Ok(())
    }

    /// It also notes whether the move makes weapon attacks.
    fn extent(
        &mut self,
        id: MoveId,
        depth: u32,
        known: &mut BTreeMap<MoveId, Extent>,
    ) -> Result<Extent, Problem> {
        let found = known.get(&id).copied();
        if depth + found.map_or(0, |it| it.depth) > DEEPEST {
            refuse!("features use each other in a circle, or more than 4 deep.");
        } else if let Some(extent) = found {
            return Ok(extent);
        }
        let this = &self.moves[id];
        let weapons = &self.stat_blocks[this.owner].weapons;
        let (mut steps, mut attacks) = (Vec::new(), this.is_attack && this.feature.spell.is_none());
        // A weapon may attack again on a hit, which the rules cut short. It may not do so before it
        // has rolled.
        for (ops, unnamed) in [(&this.own, &weapons[..]), (&this.aimed, &[])] {
            let mut note = |op: &Op| {
                if let Op::Use {
                    one_of,
                    times: times @ 1..,
                } = op
                {
                    attacks |= one_of.is_empty();
                    steps.push((
                        if one_of.is_empty() { unnamed } else { one_of }.to_vec(),
                        u32::from(*times),
                    ));
                }
            };
            ops.iter().for_each(|op| op.walk(&mut note));
        }
        let mut extent = Extent { uses: 1, depth: 0 };
        for (one_of, times) in steps {
            let mut most = 1;
            for part in one_of {
                let inner = self.extent(part, depth + 1, known)?;
                most = most.max(inner.uses);
                extent.depth = extent.depth.max(inner.depth + 1);
                attacks |= self.moves[part].uses_weapon;
            }
            extent.uses = extent.uses.saturating_add(most * times);
        }
        self.moves[id].uses_weapon = attacks;
        extent.uses = extent
            .uses
            .saturating_mul(self.moves[id].feature.target.rays.max(1).into());
        if extent.uses > MOST_ATTACKS + 1 {
            refuse!("one feature can make at most 200 attacks.");
        }
        known.insert(id, extent);
        Ok(extent)
    }
}
