//! Which moves a creature weighs, and in what order.

use super::{Playbook, Shortlists};
use crate::plan::{Move, MoveId, Op, Plan, StatBlock};
use augury_model::{ShortList, Whom};

impl Playbook {
    /// Puts the most promising moves first on every menu, so that more of the rest can be passed over.
    pub fn tidy_menus(&mut self, plan: &Plan) {
        for (style, stat_block) in self.styles.iter_mut().zip(&plan.stat_blocks) {
            drop_covered_attacks(&mut style.menus.actions, stat_block, &plan.moves);
            // Such as hiding, where there is nowhere to hide.
            let can_never_be = |it: &Move| {
                let fails = |test| stat_block.settles(test, &plan.setting) == Some(false);
                it.feature.target.who == Whom::Itself && it.feature.only_if.iter().any(fails)
            };
            style
                .menus
                .bonus
                .retain(|&id| !can_never_be(&plan.moves[id]));
            style.has_an_opener = style
                .menus
                .bonus
                .iter()
                .any(|&id| self.notes[id].comes_first);
        }
        let promise: Vec<f32> = (0..plan.moves.len())
            .map(|id| self.on(plan).output(id, plan.moves[id].owner).harm)
            .collect();
        let own = self.styles.iter_mut().map(|it| &mut it.menus);
        for it in own.chain(&mut self.granted) {
            for menu in [
                &mut it.actions,
                &mut it.bonus,
                &mut it.free,
                &mut it.legendary,
                &mut it.lair,
            ] {
                // Only attacks are ever turned on its own side.
                menu.retain(|&id| {
                    !self.notes[id].needs.is_futile()
                        || plan.moves[id].is_attack && plan.moves[id].slot.is_none()
                });
                menu.order_by(|&a, &b| promise[b].total_cmp(&promise[a]));
            }
        }
        for style in &mut self.styles {
            style.shortlists = Shortlists::of(&style.menus, &self.notes);
        }
        let each = |menus| Shortlists::of(menus, &self.notes);
        self.granted_shortlists = self.granted.iter().map(each).collect();
    }
}

/// Drops the single attacks that a free multiattack makes anyway.
fn drop_covered_attacks(menu: &mut Vec<MoveId>, stat_block: &StatBlock, moves: &[Move]) {
    let free = menu
        .iter()
        .map(|&id| &moves[id])
        .filter(|it| it.is_plain && it.feature.only_if.is_empty());
    let parts = free.flat_map(|it| &it.own).filter_map(|op| match op {
        Op::Use { one_of, times: 1.. } => Some(if one_of.is_empty() {
            &stat_block.weapons
        } else {
            one_of
        }),
        _ => None,
    });
    let covered: Vec<MoveId> = parts.flatten().copied().collect();
    menu.retain(|id| !(covered.contains(id) && moves[*id].own.is_empty()));
}
