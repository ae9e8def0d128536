//! A battle as text, apart from the plan that it is fought on.

use serde::{Deserialize, Serialize};

use super::{Battle, ROUND_LIMIT};
use crate::plan::{Plan, StatBlock};

use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedBattle {
    /// The plan's numbers of seats, moves and statuses.
    shape: [usize; 3],
    battle: serde_json::Value,
}

/// Why a saved battle cannot be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("This battle was saved from another encounter.")]
    OtherEncounter,
    #[error("This saved battle is damaged.")]
    Damaged,
}

/// What a battle refers to between being read and being given its plan.
pub fn no_plan() -> &'static Plan {
    static NONE: LazyLock<Plan> = LazyLock::new(Plan::default);
    &NONE
}

pub fn no_stat_block() -> &'static StatBlock {
    static NONE: LazyLock<StatBlock> = LazyLock::new(StatBlock::default);
    &NONE
}

pub fn shape(plan: &Plan) -> [usize; 3] {
    [plan.seats.len(), plan.moves.len(), plan.status_kinds.len()]
}

impl<'p> Battle<'p> {
    pub fn save(&self) -> SavedBattle {
        SavedBattle {
            shape: shape(self.plan),
            battle: serde_json::to_value(self).expect("a battle is plain data"),
        }
    }

    pub fn resume(plan: &'p Plan, saved: &SavedBattle) -> Result<Self, Misfit> {
        if saved.shape != shape(plan) {
            return Err(Misfit::OtherEncounter);
        }
        let mut battle = Self {
            plan,
            ..Self::deserialize(&saved.battle).map_err(|_| Misfit::Damaged)?
        };
        if !battle.refers_only_to_its_plan() {
            return Err(Misfit::Damaged);
        }
        for it in &mut battle.combatants {
            it.stat_block = &plan.stat_blocks[it.block];
        }
        battle.recount();
        Ok(battle)
    }

    fn refers_only_to_its_plan(&self) -> bool {
        let plan = self.plan;
        let linked = self.statuses.all().flat_map(|it| [it.on, it.from]);
        let mut named = linked
            .chain(self.combatants.iter().filter_map(|it| it.position.engaged))
            .chain(self.combatants.iter().filter_map(|it| it.carries))
            .chain(self.order.iter().filter_map(|it| it.who()))
            .chain(self.turn.last_target)
            .chain([self.turn.actor, self.whose_turn]);
        self.combatants
            .iter()
            .all(|it| it.block < plan.stat_blocks.len())
            && (self.combatants.iter().map(|it| plan.true_form(it.block)))
                .eq(plan.seats.iter().map(|it| it.stat_block))
            && self.uses.len() == plan.pool_count
            && self.round <= ROUND_LIMIT
            && self
                .order
                .iter()
                .filter_map(|it| it.hazard())
                .all(|it| it < plan.hazards.len())
            && self
                .statuses
                .all()
                .all(|it| it.status < plan.status_kinds.len())
            && named.all(|who| who.index() < plan.seats.len())
    }

    /// Counts and lists are not saved, so that they cannot disagree with what they count.
    pub fn recount(&mut self) {
        self.call_the_roll();
        for active in self.statuses.all() {
            self.combatants[active.on.index()].status_count += 1;
            let source = &mut self.combatants[active.from.index()];
            source.status_count += 1;
            source.concentration_count +=
                u16::from(self.plan.status_kinds[active.status].concentration);
        }
        for who in self.plan.ids() {
            if let Some(foe) = self[who].position.engaged {
                self[foe].position.attackers += 1;
            }
        }
    }
}
