//! Where each kind of creature stands, unless the DM has placed it.

use super::Estimator;
use crate::plan::{BlockId, Move, MoveId};
use augury_model::{Rank, Size, Takes};

/// A weapon with this range lets its bearer keep out of the melee.
const LONG_RANGE: u16 = 60;
/// The AC from which a caster stands in front.
const ARMOURED_CHARACTER: u8 = 18;
const ARMOURED_MONSTER: u8 = 17;

impl Estimator<'_> {
    /// It stands in front unless it is better at a distance than hand to hand, or lives by its
    /// spells.
    pub fn natural_rank(&self, block: BlockId, hits_harder_at_a_cost: bool) -> Rank {
        let stat_block = &self.stat_blocks[block];
        let strikes = |wanted: fn(&Move) -> bool| {
            let ids: Vec<MoveId> = stat_block
                .moves
                .clone()
                .filter(|&id| {
                    self.moves[id].feature.takes == Takes::Action && self.moves[id].is_at_will()
                })
                .collect();
            self.best_output(&ids, block, |id| {
                self.moves[id].own.is_empty() && wanted(&self.moves[id])
            })
            .harm
        };
        let (melee, ranged) = (
            strikes(|what| what.is_melee),
            strikes(|what| what.is_attack && what.feature.target.range >= LONG_RANGE),
        );
        let casts = stat_block
            .repertoire
            .actions
            .iter()
            .filter(|&&id| self.moves[id].feature.spell.is_some())
            .count();
        let is_armoured = stat_block.stats.ac
            >= if stat_block.is_character {
                ARMOURED_CHARACTER
            } else {
                ARMOURED_MONSTER
            };
        let is_frail_caster = casts >= 2 && stat_block.stats.size <= Size::Medium && !is_armoured;
        // A character's first weapon is the one that its player chose.
        let is_archer = stat_block.is_character
            && stat_block
                .weapons
                .first()
                .is_some_and(|&id| self.moves[id].is_ranged_attack);
        let swings_again = |&id: &MoveId| self.moves[id].uses_weapon && !self.moves[id].is_attack;
        let is_warrior =
            stat_block.is_character && stat_block.repertoire.actions.iter().any(swings_again);
        let keeps_away =
            ranged > melee || (is_frail_caster && (hits_harder_at_a_cost || ranged >= melee));
        let is_in_back_rank = is_archer || (keeps_away && !is_warrior);
        if is_in_back_rank {
            Rank::Back
        } else {
            Rank::Front
        }
    }
}
