//! What a DM can declare at the table, with all that the rules make of it.

use super::Referee;
use super::action::Blow;
use super::damage::Wounds;
use super::dice::DiceSource;
use super::event::Happening;
use super::intent::{Choice, Intent, Occasion};
use super::policy::Policy;
use crate::plan::{Id, StatusId};
use crate::state::{Battle, Due, Life, Phase, Turn};
use augury_model::{DamageType, Takes};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Ends the turn, or lets a legendary or lair action go by.
    pub fn pass(&mut self) {
        match self.choice() {
            _ if self.round == 0 => self.open_the_fight(),
            Some(choice) => self.apply_unchecked(choice, Intent::Pass),
            None => {}
        }
        self.go_on();
    }

    /// To the next choice, or the next turn of someone who is up, even if they can do nothing.
    fn go_on(&mut self) {
        while self.waiting_for().is_none() && self.plan.ids().any(|it| self.has_a_turn(it)) {
            match self.next_in_order().map(|it| it.who()) {
                None => return,
                Some(None) => self.offer_lair_action(),
                Some(Some(who)) => {
                    self.open_turn(who);
                    if self[who].is_up() && !self[who].surprised {
                        return;
                    }
                }
            }
        }
    }

    /// If the fight is not waiting for this, it is done out of turn, as a reaction.
    pub fn act(&mut self, who: Id, intent: Intent) {
        let takes = match intent {
            Intent::Use { what, .. } => self.plan.moves[what].feature.takes,
            _ => Takes::Action,
        };
        match self.choice().filter(|it| it.who == who) {
            Some(choice) if choice.occasion == Occasion::Turn => {
                self.turn.found_no_target = false;
                self.carry_out(who, intent);
            }
            Some(choice) if takes == Takes::Lair || takes.legendary_cost() > 0 => {
                self.apply_unchecked(choice, intent);
                self.go_on();
            }
            _ => {
                let outer = std::mem::replace(&mut self.turn, Turn::idle(who));
                let is_reaction = takes == Takes::Action && matches!(intent, Intent::Use { .. });
                self[who].reactions = self[who].reactions.saturating_sub(is_reaction.into());
                self.carry_out(who, intent);
                self.turn = outer;
            }
        }
    }

    /// With no type, it is damage as it is taken, which no defence changes.
    pub fn wound(&mut self, target: Id, amount: i32, kind: Option<DamageType>, is_magical: bool) {
        let actor = self.choice().map(|it| it.who);
        let by = actor.filter(|&it| self[it].side != self[target].side);
        if by.is_some() {
            self.turn.actions = 0;
        }
        let what = self.plan.table.blows[usize::from(is_magical)];
        let mut blow = Blow::new(self.action(by.unwrap_or(target), what), target);
        match kind {
            Some(kind) => {
                let mut wounds = Wounds::default();
                wounds.add(kind, amount);
                self.hurt(&mut blow, &mut wounds);
            }
            None => self.lose_hp(&Blow {
                damage: amount,
                ..blow
            }),
        }
    }

    /// It brings back the dead too, for a revival or a slip of the finger.
    pub fn mend(&mut self, who: Id, amount: i32) {
        if self[who].life == Life::Dead && amount > 0 {
            self.note(who, Happening::IsRevived);
            let it = &mut self[who];
            (it.max_hp, it.was_dead) = (it.max_hp.max(1), false);
            it.hp = amount.min(it.max_hp);
            self.set_life(who, Life::Up);
            self.refresh(who);
        } else if self[who].is_up() || self[who].is_down() {
            self.heal(who, amount);
        }
    }

    /// Puts a status on someone, with no roll and at no cost. `due` is in place of its own end.
    pub fn mark(&mut self, status: StatusId, from: Id, on: Id, due: Option<Due>) {
        let kind = &self.plan.status_kinds[status];
        if kind.concentration {
            self.end_statuses(from, |active, other| {
                active.from == from && other.concentration && other.name != kind.name
            });
        }
        self.impose(status, from, on);
        let put_on = self
            .statuses
            .on(on)
            .filter(|it| (it.status, it.from) == (status, from));
        if let Some(active) = put_on.last().copied().filter(|_| due.is_some()) {
            self.statuses.renew(&active, due);
        }
    }

    pub fn bring_in(&mut self, who: Id) {
        if self[who].life != Life::Waiting {
            return;
        }
        self[who].arrives = self.round.max(1);
        if self.round == 0 {
            self.set_life(who, Life::Up);
        } else {
            self.arrive(who);
        }
        self.call_the_roll();
    }

    pub fn send_away(&mut self, who: Id) {
        if self[who].is_up() || self[who].is_down() {
            self.note(who, Happening::GetsAway { with: None });
            self[who].turns_fled = 1;
            self.leave_the_field(who);
        }
    }
}

impl Battle<'_> {
    /// What it waits for, as it stands. Whoever has the turn may be able to do nothing with it.
    pub fn choice(&self) -> Option<Choice> {
        let (who, occasion) = match self.phase {
            Phase::Turn { .. } => (self.whose_turn, Occasion::Turn),
            Phase::Legendary(place) => (*self.plan.legends.get(place)?, Occasion::LegendaryAction),
            Phase::Lair(who) => (who, Occasion::LairAction),
            Phase::BetweenTurns | Phase::Over(_) => return None,
        };
        Some(Choice { who, occasion })
    }
}
