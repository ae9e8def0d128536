//! A kind of creature, compiled.

use std::ops::Range;

use super::modifiers::Modifiers;
use super::moves::{MoveId, Repertoire, StatusId};
use augury_model::{Cue, Nerve, Per, Post, Rank, Setting, Side, Stats, Test};

/// A place in `Plan::stat_blocks`.
pub type BlockId = usize;

/// What the members of a squad have in common.
#[derive(Debug, Default)]
pub struct StatBlock {
    pub name: String,
    pub side: Side,
    pub stats: Stats,
    pub is_character: bool,

    pub level_or_cr: f32,
    pub cr_eighths: u8,
    pub proficiency: i32,
    pub count: u32,
    /// Where the DM put it. Otherwise the tactics give it its rank.
    pub placed: Option<Rank>,
    pub rank: Rank,
    pub post: Post,
    pub is_boss: bool,
    /// The goal is to keep it alive.
    pub is_ward: bool,
    pub cue: Option<Cue>,
    pub nerve: Option<Nerve>,
    /// In feet.
    pub darkvision: u16,
    pub swims: bool,
    pub modifiers: Modifiers,
    pub pools: Vec<Pool>,
    pub slots: [u8; 9],
    pub moves: Range<MoveId>,
    /// The first of its moves: those that no status grants.
    pub features: Range<MoveId>,
    pub repertoire: Repertoire,
    pub weapons: Vec<MoveId>,
    /// It may react to what others do.
    pub is_watcher: bool,
    /// Slots, or uses that only a long rest brings back.
    pub has_daily_uses: bool,
    pub has_gaze: bool,
    pub legendary_resistance: Option<MoveId>,
    /// What each status that can change its shape turns it into.
    pub forms: Vec<(StatusId, BlockId)>,
    /// Whose shape this is. It shares that one's pools and slots.
    pub form_of: Option<BlockId>,
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub name: String,
    pub size: u8,
    pub per: Per,
}

impl Pool {
    pub fn needs_rest(&self) -> bool {
        self.per.needs_rest()
    }
}

impl StatBlock {
    pub fn form_under(&self, status: StatusId) -> Option<BlockId> {
        let found = self.forms.iter().find(|it| it.0 == status);
        found.map(|it| it.1)
    }

    pub fn slot_count(&self) -> u32 {
        self.slots.iter().map(|&count| u32::from(count)).sum()
    }

    /// Of the uses that only a rest brings back.
    pub fn use_count(&self) -> u32 {
        self.pools
            .iter()
            .filter(|pool| pool.needs_rest())
            .map(|pool| u32::from(pool.size))
            .sum()
    }

    /// The answer about this target, if its stat block and the setting are enough to give it.
    pub fn settles(&self, test: &Test, setting: &Setting) -> Option<bool> {
        match test {
            Test::SizeAtMost(size) => Some(self.stats.size <= *size),
            Test::TargetIs(kinds) => Some(kinds.contains(&self.stats.kind)),
            Test::CrEighthsAtMost(most) => Some(self.cr_eighths <= *most),
            Test::Sunlight => Some(setting.sunlight),
            Test::SomewhereToHide => Some(setting.somewhere_to_hide),
            Test::Not(test) => self.settles(test, setting).map(|answer| !answer),
            _ => None,
        }
    }
}
