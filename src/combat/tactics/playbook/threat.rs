//! How much damage each kind of creature deals in a round, and so where it stands.

use std::collections::BTreeMap;

use super::{Estimator, Style};
use crate::plan::{BlockId, Move, MoveId, Op};
use crate::space::capacity;
use crate::tactics::Weights;
use crate::tactics::judge::best_by;
use augury_model::{Rank, Size, Takes, Test, Trigger, Whom};

/// A weapon with this range lets its bearer keep out of the melee.
const LONG_RANGE: u16 = 60;
/// The AC from which a caster stands in front.
const ARMOURED_CHARACTER: u8 = 18;
const ARMOURED_MONSTER: u8 = 17;

impl Estimator<'_> {
    /// A move's damage in the hands of this creature, against its enemies on average.
    pub fn usual_damage(&self, id: MoveId, block: BlockId) -> f32 {
        self.damage_with_parts(id, block, &mut BTreeMap::new())
    }

    fn damage_with_parts(
        &self,
        id: MoveId,
        block: BlockId,
        known: &mut BTreeMap<MoveId, f32>,
    ) -> f32 {
        if let Some(&damage) = known.get(&id) {
            return damage;
        }
        let (what, user) = (&self.moves[id], &self.stat_blocks[block]);
        let enemies = || {
            self.stat_blocks
                .iter()
                .enumerate()
                .filter(|(_, it)| it.side != user.side)
        };
        let crowd: u32 = enemies().map(|(_, it)| it.count).sum();
        let each = enemies()
            .map(|(against, it)| {
                self.worth(id, against).damage.min(it.stats.hp as f32) * it.count as f32
            })
            .sum::<f32>();
        let target = &what.feature.target;
        let targets = target.area.as_ref().map_or(target.count.into(), |it| {
            capacity(it, self.setting.spacing, crowd as usize)
        });
        let aimed = each / crowd.max(1) as f32
            * targets.clamp(1, crowd.max(1) as usize) as f32
            * f32::from(target.rays.max(1));
        let parts = what.own.iter().map(|op| match op {
            Op::Use { one_of, times } => {
                let ids = if one_of.is_empty() {
                    &user.weapons
                } else {
                    one_of
                };
                let at_will = ids.iter().filter(|&&part| {
                    part != id
                        && self.moves[part].is_at_will()
                        && (!one_of.is_empty() || self.moves[part].own.is_empty())
                });
                at_will
                    .map(|&part| self.damage_with_parts(part, block, known))
                    .fold(0.0, f32::max)
                    * f32::from(*times)
            }
            _ => 0.0,
        });
        let damage = parts.sum::<f32>()
            + if target.who == Whom::Enemy {
                aimed
            } else {
                0.0
            };
        known.insert(id, damage);
        damage
    }

    fn best_damage(&self, ids: &[MoveId], block: BlockId, wanted: impl Fn(MoveId) -> bool) -> f32 {
        ids.iter()
            .filter(|&&id| wanted(id))
            .map(|&id| self.usual_damage(id, block))
            .fold(0.0, f32::max)
    }

    pub fn at_will_damage(&self, block: BlockId, wanted: impl Fn(MoveId) -> bool) -> f32 {
        self.best_damage(&self.book.styles[block].menus.actions, block, |id| {
            self.moves[id].is_at_will() && wanted(id)
        })
    }

    pub fn attacks_in_a_turn(&self, block: BlockId) -> f32 {
        let count = |&id: &MoveId| {
            let what = &self.moves[id];
            let parts = what.own.iter().map(|op| {
                if let Op::Use { times, .. } = op {
                    f32::from(*times)
                } else {
                    0.0
                }
            });
            parts.sum::<f32>()
                + if what.is_attack && what.is_at_will() {
                    what.feature.target.rays.into()
                } else {
                    0.0
                }
        };
        self.book.styles[block]
            .menus
            .actions
            .iter()
            .map(count)
            .fold(0.0, f32::max)
    }

    pub fn size_up(&self, block: BlockId) -> Style {
        let weights = self.weights();
        let stat_block = &self.stat_blocks[block];
        let repertoire = &stat_block.repertoire;
        let is_rider = |&&id: &&MoveId| {
            let feature = &self.moves[id].feature;
            feature.when == Trigger::Hits
                && self.moves[id].is_at_will()
                && !feature.only_if.iter().any(|test| {
                    matches!(test, Test::Crit | Test::Charged(_) | Test::TargetSurprised)
                })
        };
        let rider = repertoire
            .triggered
            .iter()
            .filter(is_rider)
            .map(|&id| self.usual_damage(id, block) * weights.chance_of_a_rider)
            .sum::<f32>();
        let at_will = self.at_will_damage(block, |_| true);
        let dearest = self.best_damage(&repertoire.actions, block, |_| true);
        let bonus = self.best_damage(&repertoire.bonus, block, |id| self.moves[id].is_at_will());
        let legendary = self.best_damage(&repertoire.legendary, block, |id| {
            self.moves[id].feature.takes == Takes::Legendary
        });
        let threat = at_will
            + (dearest - at_will) * weights.limited_move_share
            + rider
            + bonus
            + legendary * f32::from(stat_block.stats.legendary_actions);

        let is_for_melee =
            |&id: &MoveId| self.moves[id].is_melee && self.moves[id].feature.only_if.is_empty();
        let melee_weapons = stat_block.weapons.iter().copied().filter(is_for_melee);
        Style {
            threat,
            rider,
            rank: stat_block
                .placed
                .unwrap_or_else(|| self.natural_rank(block, dearest > at_will)),
            melee_weapon: best_by(melee_weapons, |id| self.usual_damage(id, block))
                .map(|(id, _)| id),
            menus: repertoire.clone(),
            slot_prices: slot_prices(stat_block.slots, weights),
        }
    }

    /// It stands in front unless it is better at a distance than hand to hand, or lives by its
    /// spells.
    fn natural_rank(&self, block: BlockId, hits_harder_at_a_cost: bool) -> Rank {
        let stat_block = &self.stat_blocks[block];
        let strikes = |wanted: fn(&Move) -> bool| {
            let ids: Vec<MoveId> = stat_block
                .moves
                .clone()
                .filter(|&id| {
                    self.moves[id].feature.takes == Takes::Action && self.moves[id].is_at_will()
                })
                .collect();
            self.best_damage(&ids, block, |id| {
                self.moves[id].own.is_empty() && wanted(&self.moves[id])
            })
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
        let is_in_back_rank = is_archer
            || ranged > melee
            || (is_frail_caster && (hits_harder_at_a_cost || ranged >= melee));
        if is_in_back_rank {
            Rank::Back
        } else {
            Rank::Front
        }
    }
}

/// A slot is dear by how it ranks among the caster's own.
pub fn slot_prices(slots: [u8; 9], weights: &Weights) -> [f32; 9] {
    let highest = slots
        .iter()
        .rposition(|&count| count > 0)
        .map_or(1.0, |place| place as f32 + 1.0);
    std::array::from_fn(|place| place as f32 + 1.0)
        .map(|level| level * (weights.slot_price + weights.top_slot_price * level / highest))
}
