//! Bringing back the newly dead.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::Id;
use crate::state::{Battle, Life, Turn};
use augury_model::{Side, Term};

const ROUNDS_IN_A_MINUTE: u16 = 10;

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn revive(&mut self, who: Id) {
        if self.can_be_revived(who) {
            self.note(who, Happening::IsRevived);
            self[who].hp = 1;
            self.set_life(who, Life::Up);
            self.refresh(who);
        }
    }

    /// Once the party has won, whoever still can brings back whom they can.
    pub fn revive_the_dead(&mut self) {
        loop {
            let Some(dead) = self.newly_dead(Side::Party).next() else {
                return;
            };
            self.turn = Turn::idle(dead);
            let able = self.standing[Side::Party.index()]
                .iter()
                .filter(|&&it| self[it].is_able());
            let mut moves = able.flat_map(|&who| {
                self[who]
                    .stat_block
                    .features
                    .clone()
                    .map(move |id| (who, id))
            });
            let found = moves.find(|&(who, id)| {
                self.plan.moves[id].revives && self.can_pay(self.action(who, id))
            });
            let Some((who, id)) = found else { return };
            self.commit(self.action(who, id), Some(dead));
            self.revive(dead);
        }
    }
}

impl Battle<'_> {
    pub fn newly_dead(&self, side: Side) -> impl Iterator<Item = Id> {
        self.plan
            .ids()
            .filter(move |&who| self[who].side == side && self.can_be_revived(who))
    }

    pub fn can_be_revived(&self, who: Id) -> bool {
        let it = &self[who];
        it.life == Life::Dead
            && it.stat_block.is_character
            && !it.was_dead
            && it.max_hp > 0
            && self.round - it.died_in < ROUNDS_IN_A_MINUTE
    }
}
