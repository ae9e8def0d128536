//! One combatant's state during a fight.

use super::{
    boons::Boons,
    plan::{Id, Plan, Profile},
};
use crate::dice::Roller;
use crate::model::{Quality, Rank, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Up,
    /// Not here yet: a later wave, or not summoned.
    Waiting,
    Dying,
    Stable,
    /// At 0 HP, but it may regenerate.
    Regrowing,
    Stone,
    Dead,
}

#[derive(Clone, Debug)]
pub struct Fighter<'p> {
    pub profile: &'p Profile,
    /// The profile's column in the table of worth.
    pub column: usize,
    pub side: Side,
    pub life: Life,
    pub hp: i32,
    pub max_hp: i32,
    pub temp_hp: i32,
    /// Its own, with its statuses folded in.
    pub boons: Boons,
    /// No status is on it, and nothing of its own bears on an attack: see [`Boons::are_quiet`].
    pub is_quiet: bool,
    pub roller: Roller,
    pub slots: [u8; 9],
    /// The round that it joins in; 0 if it never does.
    pub arrives: u16,
    pub turns_begun: u16,
    pub reactions: u8,
    pub legendary: u8,
    pub successes: u8,
    pub failures: u8,
    pub surprised: bool,
    pub prone: bool,
    /// Its regeneration is stopped for a turn.
    pub burnt: bool,
    pub strength_lost: u8,
    pub decoys: u8,
    /// How many statuses are on it or come from it.
    pub ties: u16,
    /// How many statuses its concentration holds up.
    pub sustained: u16,
    /// Feet along the axis. The party faces the high end.
    pub x: i32,
    pub aloft: bool,
    /// It has got past the enemy's front rank.
    pub through: bool,
    /// It could reach nobody, and waits to strike whatever comes at it.
    pub readied: bool,
    /// Whom it is fighting hand to hand.
    pub engaged: Option<Id>,
    /// How many are engaged with it.
    pub pressed: u16,
    /// Whom it has picked to stay on.
    pub quarry: Option<Id>,
    /// A number drawn once a fight, to vary who stands where in an area.
    pub spin: u16,
    pub dealt: u32,
    pub taken: u32,
    pub dropped: bool,
}

/// How far the back rank stands behind the front.
pub const RANK_GAP: i32 = 15;

impl<'p> Fighter<'p> {
    pub fn fresh(plan: &'p Plan, who: Id) -> Self {
        let seat = plan.seat(who);
        let profile = &plan.profiles[seat.profile];
        let has_front =
            plan.profiles.iter().any(|it| it.side == profile.side && it.count > 0 && it.rank == Rank::Front);
        let behind = if profile.rank == Rank::Back && has_front { RANK_GAP } else { 0 };
        let arrives = if seat.summoner.is_some() { 0 } else { u16::from(seat.late) + 1 };
        Self {
            profile,
            column: seat.profile,
            side: profile.side,
            life: if arrives == 1 { Life::Up } else { Life::Waiting },
            hp: profile.stats.hp as i32,
            max_hp: profile.stats.hp as i32,
            temp_hp: 0,
            boons: profile.boons,
            is_quiet: profile.boons.are_quiet(),
            roller: Roller::stream(0, 0),
            slots: profile.slots,
            arrives,
            turns_begun: 0,
            reactions: profile.boons.extra_reactions.saturating_add(1),
            legendary: profile.stats.legendary_actions,
            successes: 0,
            failures: 0,
            surprised: false,
            prone: false,
            burnt: false,
            strength_lost: 0,
            decoys: profile.boons.decoys,
            ties: 0,
            sustained: 0,
            x: match profile.side {
                _ if plan.is_free_for_all() => 0,
                Side::Party => -behind,
                Side::Foes => i32::from(plan.setting.distance) + behind,
            },
            aloft: profile.boons.has(Quality::Flying) && !plan.is_free_for_all(),
            through: false,
            readied: false,
            engaged: None,
            pressed: 0,
            quarry: None,
            spin: 0,
            dealt: 0,
            taken: 0,
            dropped: false,
        }
    }

    /// Gets back what each of its turns gives back.
    #[inline]
    pub fn start_turn(&mut self) {
        (self.turns_begun, self.readied) = (self.turns_begun + 1, false);
        (self.legendary, self.reactions) =
            (self.profile.stats.legendary_actions, self.boons.extra_reactions.saturating_add(1));
    }

    #[inline]
    pub fn is_up(&self) -> bool {
        self.life == Life::Up
    }

    /// Up, and not incapacitated.
    #[inline]
    pub fn is_able(&self) -> bool {
        self.is_up() && !self.boons.is_helpless()
    }

    /// At 0 HP, where healing or more harm can still reach it.
    pub fn is_down(&self) -> bool {
        matches!(self.life, Life::Dying | Life::Stable | Life::Regrowing)
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp <= self.max_hp / 2
    }

    pub fn hangs_back(&self) -> bool {
        self.profile.rank == Rank::Back
    }

    #[inline]
    pub fn ac(&self) -> i32 {
        i32::from(self.profile.stats.ac.max(self.boons.ac_at_least)) + i32::from(self.boons.ac)
    }

    pub fn can_react(&self) -> bool {
        self.reactions > 0
            && self.is_able()
            && !self.surprised
            && self.boons.qualities & super::boons::set!(Quality: NoReactions | Turned | Dominated) == 0
    }
}
