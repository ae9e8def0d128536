//! One combatant's state during a fight.

use serde::{Deserialize, Serialize};

use crate::plan::{BlockId, Id, Modifiers, Plan, StatBlock, set};
use augury_model::{Quality, Rank, Side, Term, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// It has fled the field, or been carried from it.
    Gone,
    /// It lives, but was left to its enemies or sent where its friends cannot follow.
    Lost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Combatant<'p> {
    #[serde(skip, default = "super::saved::no_stat_block")]
    pub stat_block: &'p StatBlock,
    pub block: BlockId,
    pub side: Side,
    pub life: Life,
    pub hp: i32,
    pub max_hp: i32,
    /// How much of that a spell has added.
    pub hp_raised: i32,
    pub temp_hp: i32,
    /// Its own hit points and their maximum, while it has a beast's.
    pub own_hp: Option<(i32, i32)>,
    /// Its own, with its statuses folded in.
    pub modifiers: Modifiers,
    /// No status is on it, and nothing of its own bears on an attack: see
    /// [`Modifiers::leave_attacks_plain`].
    pub fights_plainly: bool,

    pub slots: [u8; 9],
    /// The round that it joins in; 0 if it never does, and the last of all while it waits for a cue.
    pub arrives: u16,
    pub turns_begun: u16,
    pub reactions: u8,
    pub legendary_actions: u8,
    /// Death saves.
    pub successes: u8,
    pub failures: u8,
    pub surprised: bool,
    pub prone: bool,
    /// Its regeneration is stopped for a turn.
    pub regeneration_stopped: bool,
    pub strength_lost: u8,
    pub decoys: u8,
    pub is_in_second_phase: bool,
    /// Those that its second phase has yet to give it.
    pub hp_to_come: i32,
    /// How many statuses are on it or come from it.
    #[serde(skip)]
    pub status_count: u16,
    /// How many statuses its concentration holds up.
    #[serde(skip)]
    pub concentration_count: u16,
    pub position: Position,
    /// It could reach nobody, and waits to strike whatever comes at it.
    pub readied: bool,
    pub is_dodging: bool,
    /// It has averted its eyes from every gaze.
    pub looks_away: bool,
    /// How many turns it has spent running from the fight, and with whom in its arms.
    pub turns_fled: u8,
    pub carries: Option<Id>,

    /// Drawn once a fight. It breaks ties in initiative, and varies who stands where in an area.
    pub tie_break: u16,
    pub dealt: u32,
    pub taken: u32,
    pub dropped: bool,
    /// It died before this fight.
    pub was_dead: bool,
    /// The round of its death.
    pub died_in: u16,
}

/// Where it stands. Only `space` reads or changes this.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Position {
    /// Feet along the axis. The party faces the high end.
    pub x: i32,
    pub aloft: bool,
    /// It has got past the enemy's front rank.
    pub is_past_the_line: bool,
    /// It has spread out from its friends.
    pub is_apart: bool,
    pub has_left_cover: bool,
    /// Whom it is fighting hand to hand.
    pub engaged: Option<Id>,
    /// How many are engaged with it.
    #[serde(skip)]
    pub attackers: u16,
}

impl<'p> Combatant<'p> {
    pub fn fresh(plan: &'p Plan, who: Id) -> Self {
        let seat = plan.seat(who);
        let stat_block = &plan.stat_blocks[seat.stat_block];

        let arrives = if seat.summoner.is_some() {
            0
        } else if stat_block.cue.is_some() {
            u16::MAX
        } else {
            u16::from(seat.late) + 1
        };
        Self {
            stat_block,
            block: seat.stat_block,
            side: stat_block.side,
            life: if arrives == 1 {
                Life::Up
            } else {
                Life::Waiting
            },
            hp: stat_block.stats.hp as i32,
            max_hp: stat_block.stats.hp as i32,
            hp_raised: 0,
            temp_hp: 0,
            own_hp: None,
            modifiers: stat_block.modifiers,
            fights_plainly: stat_block.modifiers.leave_attacks_plain(),

            slots: stat_block.slots,
            arrives,
            turns_begun: 0,
            reactions: stat_block.modifiers.extra_reactions.saturating_add(1),
            legendary_actions: stat_block.stats.legendary_actions,
            successes: 0,
            failures: 0,
            surprised: false,
            prone: false,
            regeneration_stopped: false,
            strength_lost: 0,
            decoys: stat_block.modifiers.decoys,
            is_in_second_phase: false,
            hp_to_come: (stat_block.stats.hp_in_all() - stat_block.stats.hp) as i32,
            status_count: 0,
            concentration_count: 0,
            position: Position::at_the_start(plan, stat_block),
            readied: false,
            is_dodging: false,
            looks_away: false,
            turns_fled: 0,
            carries: None,
            tie_break: 0,
            dealt: 0,
            taken: 0,
            dropped: false,
            was_dead: false,
            died_in: 0,
        }
    }

    /// Gets back what each of its turns gives back.
    #[inline]
    pub fn start_turn(&mut self) {
        self.turns_begun += 1;
        self.readied = false;
        self.legendary_actions = self.stat_block.stats.legendary_actions;
        self.reactions = self.modifiers.extra_reactions.saturating_add(1);
    }

    #[inline]
    pub fn is_up(&self) -> bool {
        self.life == Life::Up
    }

    /// Up, and not incapacitated.
    #[inline]
    pub fn is_able(&self) -> bool {
        self.is_up() && !self.modifiers.is_helpless()
    }

    /// At 0 HP, where healing or more harm can still reach it.
    pub fn is_down(&self) -> bool {
        matches!(self.life, Life::Dying | Life::Stable | Life::Regrowing)
    }

    /// What it is at 0 HP, unless it has been killed.
    pub fn life_at_zero(&self) -> Life {
        match self.stat_block {
            it if it.is_character => Life::Dying,
            it if it.modifiers.regenerates_from_zero => Life::Regrowing,
            _ => Life::Dead,
        }
    }

    /// It will not come back from this fight.
    pub fn is_lost(&self) -> bool {
        matches!(self.life, Life::Dead | Life::Stone | Life::Lost)
    }

    /// By blindsight or truesight.
    #[inline]
    pub fn sees_all(&self) -> bool {
        self.stat_block.stats.sees_invisible || self.modifiers.has(Quality::Truesight)
    }

    /// The damage that it would take to drop it.
    #[inline]
    pub fn hp_in_all(&self) -> i32 {
        self.hp + self.temp_hp + self.hp_to_come + self.own_hp.map_or(0, |own| own.0)
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp <= self.max_hp / 2
    }

    pub fn is_in_back_rank(&self) -> bool {
        self.stat_block.rank == Rank::Back
    }

    #[inline]
    pub fn ac(&self) -> i32 {
        i32::from(self.stat_block.stats.ac.max(self.modifiers.ac_at_least))
            + i32::from(self.modifiers.ac)
    }

    /// Able to do something with a turn.
    #[inline]
    pub fn may_act(&self) -> bool {
        self.is_able()
            && !self.surprised
            && self.modifiers.qualities & set!(Quality: NoActions | Turned | Banished) == 0
    }

    #[inline]
    pub fn is_concentrating(&self) -> bool {
        self.concentration_count > 0
    }

    #[inline]
    pub fn is_dominated(&self) -> bool {
        self.modifiers.has(Quality::Dominated)
    }

    /// Whether it has a move with this trigger.
    #[inline]
    pub fn listens_for(&self, trigger: Trigger) -> bool {
        u64::from(self.modifiers.triggers) & trigger.bit() != 0
    }

    pub fn can_react(&self) -> bool {
        self.reactions > 0
            && self.is_able()
            && !self.surprised
            && self.modifiers.qualities & set!(Quality: NoReactions | Turned | Dominated) == 0
    }
}
