//! The order of a round: whose turn or choice comes next, and when the fight is over.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::intent::{Choice, Occasion};
use super::policy::Policy;
use crate::plan::Id;
use crate::state::{Defeat, Initiative, Life, Phase, ROUND_LIMIT, Turn, Verdict};
use augury_model::{Side, Term, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Plays on until someone must choose. Nobody must once the fight is over.
    pub fn next_choice(&mut self) -> Option<Choice> {
        loop {
            if let Some(choice) = self.waiting_for() {
                return Some(choice);
            }
            match self.next_in_order()?.who() {
                Some(who) => self.open_turn(who),
                None => self.offer_lair_action(),
            }
        }
    }

    /// Lets the policy play to the end.
    pub fn play_out(&mut self) -> Verdict {
        while let Some(choice) = self.next_choice() {
            self.play_choice(choice);
        }
        self.aftermath()
    }

    /// The choice that must be made before the next place in the order comes up.
    #[inline]
    pub fn waiting_for(&mut self) -> Option<Choice> {
        match self.phase {
            Phase::BetweenTurns | Phase::Over(_) => None,
            Phase::Turn { .. } if self[self.whose_turn].may_act() => Some(Choice {
                who: self.whose_turn,
                occasion: Occasion::Turn,
            }),
            _ => self.waiting_out_of_turn(),
        }
    }

    fn waiting_out_of_turn(&mut self) -> Option<Choice> {
        if matches!(self.phase, Phase::Turn { .. }) {
            self.close_turn();
        }
        let (phase, who, occasion) = match self.phase {
            Phase::Legendary(first) => {
                let is_ready = |&(_, &who): &(usize, &Id)| {
                    let it = &self[who];
                    who != self.whose_turn
                        && it.legendary_actions > 0
                        && it.may_act()
                        && !it.is_dominated()
                };
                let next = self
                    .plan
                    .legends
                    .iter()
                    .enumerate()
                    .skip(first)
                    .find(is_ready);
                next.map(|(place, &who)| (Phase::Legendary(place), who, Occasion::LegendaryAction))
            }
            Phase::Lair(first) => {
                let is_ready = |&who: &Id| {
                    !self[who].stat_block.repertoire.lair.is_empty() && self[who].may_act()
                };
                self.plan
                    .ids()
                    .skip(first.index())
                    .find(is_ready)
                    .map(|who| (Phase::Lair(who), who, Occasion::LairAction))
            }
            _ => None,
        }
        .or_else(|| {
            self.phase = Phase::BetweenTurns;
            None
        })?;
        self.phase = phase;
        self.turn = Turn::idle(who);
        Some(Choice { who, occasion })
    }

    pub fn offer_lair_action(&mut self) {
        self.tick += 1;
        self.phase = Phase::Lair(Id(0));
    }

    /// Steps to the next place that has a turn to take, or ends the fight.
    #[inline(always)]
    pub fn next_in_order(&mut self) -> Option<Initiative> {
        if let Phase::Over(_) = self.phase {
            return None;
        } else if self.plan.is_staged {
            return self.next_in_script();
        }
        self.next_place()
    }

    /// As `next_place`, with what the room, the goal and the script do between turns.
    #[inline(never)]
    fn next_in_script(&mut self) -> Option<Initiative> {
        loop {
            self.call_waves();
            // The dead at the end of the order must not put off the end of the round.
            while self
                .order
                .get(self.next)
                .and_then(|it| it.who())
                .is_some_and(|it| !self.has_a_turn(it))
            {
                self.next += 1;
            }
            if !P::IS_A_DM && self.has_met_its_goal() {
                return self.finish(Some(Defeat {
                    side: Side::Foes,
                    gave_up: false,
                }));
            }
            let place = self.next_place()?;
            match (place.hazard(), place.who()) {
                (Some(hazard), _) => self.spring(hazard),
                (_, Some(who)) if self.loses_its_nerve(who) => {}
                _ => return Some(place),
            }
        }
    }

    /// The statuses of the dead still run out on their turns.
    #[inline(always)]
    pub fn has_a_turn(&self, who: Id) -> bool {
        let it = &self[who];
        it.is_up() || it.is_down() || it.status_count > 0
    }

    #[inline(always)]
    fn next_place(&mut self) -> Option<Initiative> {
        if let Some(side) = self.beaten_side().filter(|_| !P::IS_A_DM) {
            return self.finish(Some(Defeat {
                side,
                gave_up: false,
            }));
        }
        loop {
            let Some(&place) = self.order.get(self.next) else {
                if self.round >= ROUND_LIMIT {
                    return self.finish(None);
                }
                self.next = 0;
                self.start_round();
                continue;
            };
            self.next += 1;
            let Some(who) = place.who() else {
                return Some(place);
            };
            if !self.has_a_turn(who) {
                continue;
            }
            let side = self[who].side;
            return match self.plan.setting.morale(side) {
                Some(morale) if self.gives_up(who, morale) => self.finish(Some(Defeat {
                    side,
                    gave_up: true,
                })),
                _ => Some(place),
            };
        }
    }

    pub fn finish(&mut self, defeat: Option<Defeat>) -> Option<Initiative> {
        self.phase = Phase::Over(defeat);
        None
    }

    #[inline]
    pub fn start_round(&mut self) {
        self.round += 1;
        if self.plan.has_latecomers {
            self.admit_arrivals();
        }
    }

    pub fn admit_arrivals(&mut self) {
        for who in self.plan.ids() {
            if self[who].life == Life::Waiting && self[who].arrives == self.round {
                let side = self[who].side.index();
                self.expected[side] -= u16::from(self.plan.seat(who).summoner.is_none());
                self.arrive(who);
            }
        }
    }

    pub fn arrive(&mut self, who: Id) {
        self.note(who, Happening::Joins);
        self.set_life(who, Life::Up);
        self.fire(who, Trigger::FightStart, who);
    }
}
