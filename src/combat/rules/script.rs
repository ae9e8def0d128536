//! What the DM has planned: second phases, waves that wait for a cue, and groups that give up.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::{Offer, Policy};
use crate::plan::Id;
use crate::state::{Battle, Life};
use augury_model::{Cue, Nerve, Showing, Side, Term};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Whether its second phase starts now.
    #[inline]
    pub fn starts_second_phase(&mut self, who: Id) -> bool {
        let it = &self[who];
        let is_due = it.stat_block.stats.second_phase.is_some_and(|phase| {
            !it.is_in_second_phase && phase.starts_at(it.hp.into(), it.max_hp.into())
        });
        if is_due {
            self.start_second_phase(who);
        }
        is_due
    }

    #[cold]
    fn start_second_phase(&mut self, who: Id) {
        let (plan, it) = (self.plan, &mut self[who]);
        it.is_in_second_phase = true;
        it.hp += std::mem::take(&mut it.hp_to_come);
        it.max_hp = it.max_hp.max(it.hp);
        let (block, hp) = (it.stat_block, it.hp);
        let resistance = block
            .legendary_resistance
            .and_then(|id| plan.moves[id].costs.first());
        for (place, pool) in block.pools.iter().enumerate() {
            if pool.per.recharges_on().is_some() || resistance.is_some_and(|it| it.0 == place) {
                self.uses[plan.seat(who).first_use + place] = pool.size.into();
            }
        }
        self.note(who, Happening::StartsSecondPhase { hp });
    }

    /// Between turns. A cue that can no longer come does not keep the fight waiting.
    pub fn call_waves(&mut self) {
        let foes = Side::Foes.index();
        let waiting = self.combatants.iter().filter(|it| it.arrives == u16::MAX);
        let count = waiting.count();
        if count == 0 {
            return;
        }
        let is_stalled =
            self.standing[foes].is_empty() && usize::from(self.expected[foes]) == count;
        let has_come = Cue::ALL.iter().filter(|it| it.has_come(self.showings()));
        let due = has_come.fold(0, |bits, it| bits | it.bit());
        let is_waiting = |fight: &Self, who: Id| fight[who].arrives == u16::MAX;
        let cue = |fight: &Self, who: Id| fight[who].stat_block.cue.map_or(0, Term::bit);
        let mut ids = self.plan.ids();
        let any_is_due = ids.any(|who| is_waiting(self, who) && cue(self, who) & due != 0);
        for who in self.plan.ids() {
            if is_waiting(self, who) && (cue(self, who) & due != 0 || (is_stalled && !any_is_due)) {
                // A wave starts with fresh morale, even in the round in which the last gave up.
                self[who].arrives = self.round.max(self.foes_gave_up + 1);
                self.expected[foes] -= 1;
                self.arrive(who);
            }
        }
    }

    /// As the turn of one of them comes up. Returns whether its group has left the fight.
    pub fn loses_its_nerve(&mut self, who: Id) -> bool {
        let plan = self.plan;
        let members = || {
            plan.ids()
                .filter(|&it| plan.seat(it).stat_block == plan.seat(who).stat_block)
        };
        let (is_broken, flees) = match self.true_block(who).nerve {
            None | Some(Nerve::Never) => return false,
            Some(Nerve::WithoutTheBoss) => (Cue::BossFalls.has_come(self.showings()), true),
            Some(Nerve::At(morale)) => {
                let sum = |of: fn(&crate::state::Combatant) -> i32| {
                    members().map(|it| i64::from(of(&self[it]))).sum::<i64>()
                };
                let (left, full) = (sum(|it| it.hp + it.hp_to_come), sum(|it| it.max_hp));
                (
                    left * 100 <= full * i64::from(morale.at_percent),
                    morale.flees,
                )
            }
        };
        if !is_broken
            || !self[who].is_able()
            || !self.wants(self.action(who, 0), Offer::GiveUp { flees })
        {
            return false;
        }
        for member in members() {
            if !self[member].is_able() {
                continue;
            }
            self.note(member, Happening::Yields { flees });
            if flees {
                self.break_away(member);
            }
            if self[member].is_up() {
                self.leave_the_field(member);
                self[member].turns_fled = flees.into();
            }
        }
        true
    }
}

impl Battle<'_> {
    fn showings(&self) -> impl Iterator<Item = Showing> + Clone {
        let seated = self.plan.seats.iter().zip(&self.combatants);
        let foes = seated.filter(|(seat, it)| {
            it.side == Side::Foes && it.life != Life::Waiting && seat.summoner.is_none()
        });
        foes.map(|(seat, it)| Showing {
            hp: if it.is_up() { it.hp.into() } else { 0 },
            full_hp: it.max_hp.into(),
            is_boss: self.plan.stat_blocks[seat.stat_block].is_boss,
            is_in_second_phase: it.is_in_second_phase,
        })
    }
}
