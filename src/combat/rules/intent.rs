//! A choice, the intent that answers it, and applying that.

use super::Referee;
use super::action::Action;
use super::dice::DiceSource;
use super::event::{Event, Happening};
use super::legal::Illegal;
use super::policy::{Policy, Withdrawal};
use super::retreat::Flight;
use crate::plan::{Id, MoveId};
use crate::space::Stride;
use crate::state::Phase;
use augury_model::{Quality, Takes};

/// The battle waits for this creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub who: Id,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Turn,
    LegendaryAction,
    LairAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// `payer` is the source of the status that grants the move, or else its user. With no target
    /// named, the policy is asked.
    Use {
        what: MoveId,
        payer: Id,
        at: Option<Id>,
    },
    StandUp,
    DropConcentration,
    /// An action and a check against the status with this serial.
    Escape {
        serial: u32,
    },
    /// An action to dash or, if its movement is enough, to strike whatever comes at it.
    CloseIn(Stride),
    Dodge,
    /// An action to walk up to a friend and shake it awake.
    Wake(Id),
    /// An action to walk up to a dying friend, and a check to stabilise it.
    FirstAid(Id),
    /// An action and a check against the hazard at this place in the room's list.
    Disarm(usize),
    /// An action, and all its movement.
    Flee(Flight),
    Move(Stride),
    /// Away from its friends, so that an area catches fewer of them.
    SpreadOut,
    Withdraw(Withdrawal),
    /// Ends the turn, or lets a legendary or lair action go by.
    Pass,
}

impl From<Action<'_>> for Intent {
    fn from(action: Action) -> Self {
        Intent::Use {
            what: action.id(),
            payer: action.payer(),
            at: None,
        }
    }
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Answers the choice that the battle waits for, and gives what came of it. An illegal intent
    /// changes nothing.
    pub fn apply(&mut self, intent: Intent) -> Result<&[Event], Illegal> {
        let choice = self.waiting_for().ok_or(Illegal::NobodyIsChoosing)?;
        self.check(choice, intent)?;
        let first = self.events.get_or_insert_default().len();
        self.apply_unchecked(choice, intent);
        Ok(&self.events.get_or_insert_default()[first..])
    }

    /// Asks the policy, and takes its word that the intent is legal.
    #[inline]
    pub fn play_choice(&mut self, choice: Choice) {
        let intent = self.policy.choose(&self.battle, choice);
        self.apply_unchecked(choice, intent);
    }

    pub fn apply_unchecked(&mut self, choice: Choice, intent: Intent) {
        let who = choice.who;
        match (self.phase, intent) {
            (Phase::Legendary(place), _) => {
                self.phase = Phase::Legendary(place + 1);
                if intent != Intent::Pass {
                    self.note(who, Happening::TakesLegendaryAction);
                }
            }
            (Phase::Lair(_), Intent::Use { what, .. }) => {
                self.phase = Phase::BetweenTurns;
                self.last_lair_action = Some(what);
                self.note(who, Happening::TakesLairAction);
            }
            (Phase::Lair(_), _) => {
                self.phase = Phase::Lair(Id(who.0 + 1));
                self.last_lair_action = None;
            }
            (_, Intent::Pass) => self.close_turn(),
            _ => {}
        }
        self.carry_out(who, intent);
    }

    /// What an intent does, apart from moving the round on.
    pub fn carry_out(&mut self, who: Id, intent: Intent) {
        match intent {
            Intent::Use { what, payer, at } => self.take(self.action(who, what).paid_by(payer), at),
            Intent::StandUp => self.stand_up(who),
            Intent::DropConcentration => self.break_concentration(who),
            Intent::Escape { serial } => self.spend_action().try_to_escape(who, serial),
            Intent::CloseIn(stride) => self.spend_action().close_in(who, stride),
            Intent::Dodge => self.spend_action().dodge(who),
            Intent::Wake(friend) => self.spend_action().wake(who, friend),
            Intent::FirstAid(friend) => self.spend_action().give_first_aid(who, friend),
            Intent::Disarm(hazard) => self.spend_action().try_to_disarm(who, hazard),
            Intent::Flee(flight) => self.spend_action().flee(who, flight),
            Intent::SpreadOut => self.spread_out(who),
            Intent::Move(stride) => _ = self.advance(who, stride),
            Intent::Withdraw(withdrawal) => self.withdraw(who, withdrawal),
            Intent::Pass => {}
        }
    }

    fn spend_action(&mut self) -> &mut Self {
        if !std::mem::take(&mut self.turn.found_no_target) {
            self.turn.actions = self.turn.actions.saturating_sub(1);
        }
        self
    }

    /// Does something chosen, and marks the part of the turn that it takes.
    #[inline]
    pub fn take(&mut self, action: Action<'p>, at: Option<Id>) {
        let one_or_other = self[action.user()].modifiers.has(Quality::ActionOrBonus);
        match action.what.feature.takes {
            Takes::Action => {
                self.turn.actions = self.turn.actions.saturating_sub(1);
                self.turn.bonus &= !one_or_other;
            }
            Takes::Bonus => {
                self.turn.bonus = false;
                self.turn.actions = if one_or_other { 0 } else { self.turn.actions };
            }
            Takes::Nothing => self.freely_used.push(action.id()),
            takes => {
                self[action.user()].legendary_actions = self[action.user()]
                    .legendary_actions
                    .saturating_sub(takes.legendary_cost())
            }
        }
        let acted = match at.filter(|&at| {
            (self[at].is_down() || (action.what.revives && !self[at].is_up()))
                && action.what.own.is_empty()
                && !action.what.has_many_targets()
        }) {
            Some(fallen) => {
                self.go_and_strike(action, fallen, false);
                true
            }
            None => self.perform(action, at),
        };
        self.turn.found_no_target = !acted && action.what.feature.takes == Takes::Action;
    }
}
