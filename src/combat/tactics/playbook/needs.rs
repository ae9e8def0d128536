//! What must be so for a move to be worth weighing at all. A caster has dozens.

use super::Estimator;
use crate::plan::MoveId;
use augury_model::Whom;

/// How many of its highest levels a caster may pass over for an upcast spell.
const SPARED_LEVELS: u32 = 1;
/// A bit for each level that a player would upcast a cure to, while there is one left.
const HEALING_SLOTS: u16 = 0b1_1111;

#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    call: Option<Call>,
    /// Levels of slot, with the first as the lowest bit: those that can pay for it. For an upcast
    /// spell also those that could pay for a weaker casting, and for a stronger.
    paying: u16,
    weaker: u16,
    stronger: u16,
    /// For a cure, the levels that a player would rather cast it at.
    modest: u16,
}

impl Needs {
    pub fn is_futile(&self) -> bool {
        matches!(self.call, Some(Call::IsDominated))
    }
}

/// What alone calls for some moves.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    FriendAils,
    FriendIsDown,
    FriendLiesDead,
    /// For a move that can harm none of its usual enemies.
    IsDominated,
    /// There is more to gain from putting an enemy out of the way than a delay.
    SettingAside,
}

/// What a creature has to work with just now.
pub struct Means {
    /// A bit for each level of slot that is left.
    slots: u16,
    /// Those that have been looked into.
    calls: [Option<bool>; 5],
}

impl Means {
    #[inline(always)]
    pub fn with(slots: u16) -> Self {
        Self {
            slots,
            calls: [None; 5],
        }
    }

    /// A spell is cast at the lowest level that is left, or at one of the highest.
    #[inline(always)]
    pub fn suffice_for(&mut self, needs: &Needs, has: impl Fn(Call) -> bool) -> bool {
        if needs
            .call
            .is_some_and(|it| !*self.calls[it as usize].get_or_insert_with(|| has(it)))
        {
            return false;
        }
        let slots = if self.slots & needs.modest != 0 {
            self.slots & HEALING_SLOTS
        } else {
            self.slots
        };
        let is_between =
            || slots & needs.weaker != 0 && (slots & needs.stronger).count_ones() > SPARED_LEVELS;
        needs.paying == 0 || (slots & needs.paying != 0 && !is_between())
    }
}

impl Estimator<'_> {
    pub fn needs(&self, id: MoveId) -> Needs {
        let what = &self.moves[id];
        let is_only_for_enemies = what.feature.target.who == Whom::Enemy && what.own.is_empty();
        let is_futile = is_only_for_enemies && !self.on_targets(id, true).any(|it| it.harms);
        let only_sets_aside = is_only_for_enemies
            && what
                .status
                .is_some_and(|it| self.status_kinds[it].sets_aside())
            && self
                .on_targets(id, true)
                .all(|it| it.damage + it.kills == 0.0 && !it.dispels);
        let only_steadies = what.only_mends && !self.on_targets(id, false).any(|it| it.restores);
        let mut needs = Needs {
            call: match () {
                () if what.revives => Some(Call::FriendLiesDead),
                () if only_steadies => Some(Call::FriendIsDown),
                () if what.only_mends => Some(Call::FriendAils),
                () if is_futile => Some(Call::IsDominated),
                () => only_sets_aside.then_some(Call::SettingAside),
            },
            ..Needs::default()
        };
        let Some(level) = what.slot_level() else {
            return needs;
        };
        let from = |level: usize| u16::MAX << (level.min(10) - 1);
        let castings = self.moves[..=id].iter().rev().take_while(|it| {
            it.owner == what.owner && it.feature.base_name() == what.feature.base_name()
        });
        let own_level = castings.filter_map(|it| it.slot_level()).min().unwrap_or(1);
        needs.paying = from(level);
        if what.only_mends {
            needs.modest = from(own_level) & HEALING_SLOTS;
        }
        if what.is_upcast() {
            needs.weaker = from(own_level) & !from(level);
            needs.stronger = from(level + 1) & !from(level + 1 + what.higher);
        }
        needs
    }
}
