//! What must be so for a move to be worth weighing at all. A caster has dozens.

use super::Estimator;
use crate::plan::{Manoeuvre, MoveId, Op};
use augury_model::Whom;

/// How many of its highest levels a caster may pass over for an upcast spell.
const SPARED_LEVELS: u32 = 1;
/// A bit for each level that a player would upcast a cure to, while there is one left.
const HEALING_SLOTS: u16 = 0b1_1111;

#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub call: Option<Call>,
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
        self.call == Some(Call::IsDominated)
    }

    pub fn takes_a_slot(&self) -> bool {
        self.paying != 0
    }

    /// With a bit for each level of slot that is left. A spell is cast at the lowest of those, or at
    /// one of the highest.
    pub fn are_met_by(&self, slots: u16) -> bool {
        let slots = if slots & self.modest != 0 {
            slots & HEALING_SLOTS
        } else {
            slots
        };
        let is_between =
            || slots & self.weaker != 0 && (slots & self.stronger).count_ones() > SPARED_LEVELS;
        !self.takes_a_slot() || (slots & self.paying != 0 && !is_between())
    }
}

/// What alone calls for some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    IsBloodied,
    FriendAils,
    FriendHasACondition,
    FriendIsDown,
    FriendLiesDead,
    /// For a move that can harm none of its usual enemies.
    IsDominated,
    /// There is more to gain from putting an enemy out of the way than a delay.
    SettingAside,
    /// It could come to blows this turn, with no longer reach than the usual.
    Melee,
    /// It may want to be somewhere else.
    Footwork,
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
        let only_cures = what.only_mends
            && (self.on_targets(id, false))
                .all(|it| it.heal + it.raised_hp + it.temp_hp == 0.0 && !it.stabilises);
        let only_heals_itself = what.only_mends
            && what.feature.target.who == Whom::Itself
            && self.on_targets(id, false).all(|it| it.cures == 0);
        let is_a_step = |op: &Op| {
            use Manoeuvre::{Advance, Dash, Disengage, Teleport};
            matches!(
                op,
                Op::Manoeuvre(Advance(_) | Dash | Disengage | Teleport(_))
            )
        };
        let is_hand_to_hand = is_only_for_enemies
            && what.is_melee
            && what.long_range <= 5
            && !what.has_many_targets();
        let mut needs = Needs {
            call: match () {
                () if what.revives => Some(Call::FriendLiesDead),
                () if only_steadies => Some(Call::FriendIsDown),
                () if only_cures => Some(Call::FriendHasACondition),
                () if only_heals_itself => Some(Call::IsBloodied),
                () if what.only_mends => Some(Call::FriendAils),
                () if is_futile => Some(Call::IsDominated),
                () if only_sets_aside => Some(Call::SettingAside),
                () if is_hand_to_hand => Some(Call::Melee),
                () if what.aimed.is_empty() && what.own.iter().all(is_a_step) => {
                    Some(Call::Footwork)
                }
                () => None,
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
