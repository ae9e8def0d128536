//! What starts and ends a turn.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::Id;
use crate::state::{Life, Phase, Turn};
use augury_model::{Ending, Quality, Term, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Begins a turn, which then waits for its choices.
    #[inline(never)]
    pub fn open_turn(&mut self, who: Id) {
        self.phase = Phase::Turn {
            is_present: self[who].is_up() || self[who].is_down(),
        };
        self.start_turn(who);
    }

    pub fn close_turn(&mut self) {
        self.end_turn(self.whose_turn);
        self.after_turn(self.phase == Phase::Turn { is_present: true });
    }

    /// Each legend may act at the end of another creature's turn.
    #[inline]
    pub fn after_turn(&mut self, is_present: bool) {
        let has_legends = is_present && !self.plan.legends.is_empty();
        self.phase = if has_legends {
            Phase::Legendary(0)
        } else {
            Phase::BetweenTurns
        };
    }

    /// Makes it this creature's turn, with nothing set off yet.
    #[inline(always)]
    pub fn hand_turn_to(&mut self, who: Id) {
        self.tick += 1;
        self.serial_at_turn_start = self.serial;
        self.turn = Turn::idle(who);
        self.whose_turn = who;
        self[who].start_turn();
    }

    pub fn start_turn(&mut self, who: Id) {
        self.hand_turn_to(who);
        if P::IS_A_DM && (self[who].is_up() || self[who].is_down()) {
            self.note(who, Happening::StartsTurn);
        }
        self.freely_used.clear();
        self.relax(who);
        if self[who].status_count > 0 {
            self.expire(who, false);
        }
        if !self[who].stat_block.pools.is_empty() && self[who].is_up() {
            self.recharge(who);
        }
        if self[who].life == Life::Dying {
            self.death_save(who);
        }
        self.fire(who, Trigger::TurnStart, who);
        if self[who].modifiers.regeneration > 0 {
            self.regenerate(who);
        }
        self.policy.turn_starts(&self.battle, who);
        for &watcher in &self.plan.watchers[self[who].side.other().index()] {
            if self[who].is_up() && self[watcher].is_able() {
                if self[watcher].stat_block.has_gaze {
                    self.face_the_gaze(who, watcher);
                }
                self.fire(watcher, Trigger::EnemyTurnStart, who);
            }
        }
        self.turn.actions = 1;
        self.turn.bonus = !self[who].modifiers.has(Quality::NoBonusAction);
        self.turn.feet_left = self.speed(who);
    }

    pub fn end_turn(&mut self, who: Id) {
        self[who].surprised = false;
        if self[who].status_count > 0 {
            self.regurgitate_if_hurt(who);
            self.repeat_saves(who, Ending::SaveEachTurn);
            self.expire(who, true);
        }
        self.fire(who, Trigger::TurnEnd, who);
    }
}
