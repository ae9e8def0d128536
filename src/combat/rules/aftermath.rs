//! What becomes of the fallen, and how the fight is judged.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::state::{Battle, Combatant, Defeat, Life, Outcome, Phase, Verdict};
use augury_model::{Goal, Side, Term};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Once the fight is over.
    pub fn aftermath(&mut self) -> Verdict {
        let defeat = if let Phase::Over(defeat) = self.phase {
            defeat
        } else {
            None
        };
        let loser = defeat.map(|it| it.side);
        let is_wipe = loser == Some(Side::Party) && self.is_wiped_out();
        let has_fled = defeat
            == Some(Defeat {
                side: Side::Party,
                gave_up: true,
            })
            && self
                .plan
                .setting
                .party_morale
                .is_some_and(|morale| morale.flees);
        for side in [Side::Party, Side::Foes] {
            let is_alone =
                self.standing[side.index()].is_empty() || (has_fled && side == Side::Party);
            if side == Side::Party && is_alone && !self.is_beaten(Side::Foes) {
                self.abandon_the_fallen();
            }
            self.settle_the_fallen(side, loser == Some(side.other()), is_alone);
        }
        self.take_stock();
        if loser == Some(Side::Foes) {
            self.revive_the_dead();
        }
        let has_characters = self.party().any(|it| it.stat_block.is_character);
        let (mut any_down, mut any_death) = (false, false);
        for it in self
            .party()
            .filter(|it| it.stat_block.is_character == has_characters && !it.was_dead)
        {
            any_down |= it.dropped;
            any_death |= it.is_lost();
        }
        let is_escape = self.plan.setting.goal == Goal::Escape;
        let has_escaped = is_escape && self.standing[Side::Party.index()].is_empty();
        let outcome = match loser {
            _ if is_wipe => Outcome::Wipe,
            _ if self.plan.is_staged
                && loser != Some(Side::Party)
                && self.has_missed_its_goal(defeat) =>
            {
                Outcome::GoalMissed
            }
            None => Outcome::Stalemate,
            Some(_) if is_escape && any_death => Outcome::GoalMissed,
            Some(Side::Party) if !has_escaped => Outcome::Retreat,
            Some(_) if any_death => Outcome::WinWithDeath,
            Some(_) if any_down => Outcome::WinWithDrop,
            Some(_) => Outcome::CleanWin,
        };
        Verdict {
            outcome,
            rounds: self.round,
            any_down,
            any_death,
        }
    }

    /// Everyone is counted in their own shape, with what their summons did.
    #[inline]
    fn take_stock(&mut self) {
        for who in self.plan.ids() {
            if self[who].stat_block.form_of.is_some() {
                self.shed_form(who);
            }
        }
        if self.plan.has_latecomers {
            self.credit_summoners();
        }
    }

    fn abandon_the_fallen(&mut self) {
        while let Some(&who) = self.fallen[Side::Party.index()].first() {
            self.note(who, Happening::IsAbandoned);
            self.set_life(who, Life::Lost);
        }
    }

    fn settle_the_fallen(&mut self, side: Side, has_won: bool, is_alone: bool) {
        while let Some(&who) = self.fallen[side.index()]
            .iter()
            .find(|&&who| self[who].life != Life::Stable)
        {
            match self[who].life {
                Life::Regrowing if has_won => self.heal(who, 1),
                Life::Regrowing => {}
                _ if is_alone => self.death_save(who),
                _ => self.stabilise(who),
            }
            if self[who].life == Life::Regrowing {
                self.set_life(who, Life::Dead);
            }
        }
    }
}

impl<'p> Battle<'p> {
    /// Without what it summoned.
    pub fn party(&self) -> impl Iterator<Item = &Combatant<'p>> {
        let everyone = self.plan.seats.iter().zip(&self.combatants);
        everyone
            .filter(|(seat, it)| it.side == Side::Party && seat.summoner.is_none())
            .map(|(_, it)| it)
    }

    /// Of a party that is beaten. One whom the DM has taken out of the fight counts as absent.
    pub fn is_wiped_out(&self) -> bool {
        let has_characters = self.party().any(|it| it.stat_block.is_character);
        let there = || self.party().filter(|it| it.arrives > 0);
        self.standing[Side::Party.index()].is_empty()
            && there().all(|it| it.life != Life::Gone)
            && there().any(|it| it.stat_block.is_character == has_characters)
    }
}
