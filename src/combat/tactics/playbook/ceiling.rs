//! Bounds on what a move can be worth, so that a search for the best one need not weigh them all.
//! A bound must never be below the value that the judge would give.

use super::Estimator;
use crate::plan::{BlockId, MoveId, Op};
use crate::space::capacity;
use augury_model::{Term, Trigger, Whom};

/// Room for rounding.
pub const MARGIN: f32 = 1.000_1;

impl Estimator<'_> {
    /// Whatever the state of the fight. It leaves out healing, and the rider of a weapon.
    pub fn ceiling(&self, id: MoveId) -> f32 {
        let what = &self.moves[id];
        if self
            .stat_blocks
            .iter()
            .enumerate()
            .all(|(block, _)| self.worth(id, block).is_barred)
            && what.feature.when == Trigger::Chosen
            && (what.own.is_empty() || what.aimed.is_empty())
        {
            return 0.0;
        }
        let part = |op: &Op| match op {
            Op::Use { one_of, times } => {
                let ids = if one_of.is_empty() {
                    &self.stat_blocks[what.owner].weapons
                } else {
                    one_of
                };
                let each = |&part: &MoveId| {
                    if self.moves[part].own.is_empty() && !self.moves[part].only_mends {
                        self.ceiling(part)
                    } else {
                        f32::INFINITY
                    }
                };
                if *times == 0 {
                    0.0
                } else {
                    ids.iter().map(each).fold(0.0, f32::max) * f32::from(*times)
                }
            }
            _ => f32::INFINITY,
        };
        // A granted move may be used with anyone's weapons.
        let is_granted = !self.stat_blocks[what.owner].features.contains(&id);
        let parts: f32 = if is_granted && !what.own.is_empty() {
            f32::INFINITY
        } else {
            what.own.iter().map(part).sum()
        };
        let most = parts
            + if what.aimed.is_empty() {
                0.0
            } else {
                self.aimed_ceiling(id, is_granted) + self.book.notes[id].afterwards
            };
        most * if what.recharges {
            self.weights().recharge
        } else {
            1.0
        } * MARGIN
    }

    fn aimed_ceiling(&self, id: MoveId, is_granted: bool) -> f32 {
        let (what, target) = (&self.moves[id], &self.moves[id].feature.target);
        let is_aimed_at = |block: BlockId| match target.who {
            _ if is_granted => true,
            Whom::Itself => block == what.owner,
            who => {
                (who == Whom::Ally)
                    == (self.stat_blocks[block].side == self.stat_blocks[what.owner].side)
            }
        };
        let each = |block: BlockId| {
            let (worth, it) = (self.worth(id, block), &self.stat_blocks[block]);
            match target.who {
                Whom::Enemy if worth.dispels || it.modifiers.regeneration > 0 => f32::INFINITY,
                Whom::Enemy => {
                    let shrugs = if it.has_legendary_resistance {
                        self.weights().legendary_resistance
                    } else {
                        1.0
                    };
                    worth.damage - (worth.brief.min(0.0) + worth.lasting.min(0.0)) * shrugs
                }
                _ if worth.heal > 0.0 || worth.cures != 0 || worth.stabilises => f32::INFINITY,
                _ => {
                    worth.temp_hp * self.book.hp_value[it.side.index()] * self.weights().temp_hp
                        + worth.brief.max(0.0)
                        + worth.lasting.max(0.0)
                }
            }
        };
        let crowd = self
            .seats
            .iter()
            .filter(|seat| is_aimed_at(seat.stat_block))
            .count()
            .max(1);
        let targets = match &target.area {
            Some(area) if target.who == Whom::Enemy => capacity(area, self.setting.spacing, crowd),
            Some(_) => crowd,
            None => target.count.into(),
        };
        let most = (0..self.stat_blocks.len())
            .filter(|&block| is_aimed_at(block))
            .map(each)
            .fold(0.0, f32::max);
        most * targets.clamp(1, crowd) as f32 * f32::from(target.rays.max(1))
    }
}
