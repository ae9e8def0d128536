//! The order in which a creature spends its turn: getting up, preparing, acting, following up and
//! moving on.

use serde::{Deserialize, Serialize};

use super::judge::Judge;
use crate::plan::Id;
use crate::rules::{Action, Choice, Intent, Occasion};
use crate::state::Active;
use crate::tactics::judge::Pick;
use crate::tactics::playbook::Menu;
use augury_model::{Edition, Quality, Side};

/// Features can grant actions that grant actions.
const MOST_STEPS: usize = 12;

/// How far through its turn the acting creature has got.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Agenda {
    stage: Stage,
    steps: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Stage {
    #[default]
    GettingUp,
    LettingGo,
    SpreadingOut,
    Acting,
    MovingOn,
    Done,
}

impl<'p> Judge<'_, 'p> {
    /// As its turn starts.
    #[inline]
    pub fn take_stock(&mut self, who: Id) {
        let it = &self[who];
        if it.side == Side::Party
            && (it.stat_block.has_daily_uses || !it.stat_block.pools.is_empty())
        {
            self.memory.caution = self.caution();
        }
    }

    pub fn choose(&mut self, choice: Choice) -> Intent {
        (self.memory.aim, self.scratch.settled) = (None, None);
        self.scratch.caught.clear();
        match choice.occasion {
            Occasion::Turn => self.next_in_turn(choice.who),
            Occasion::LegendaryAction => self.legendary_action(choice.who),
            Occasion::LairAction => self.lair_action(choice.who),
        }
    }

    fn next_in_turn(&mut self, who: Id) -> Intent {
        if self.turn.found_no_target {
            return self.close_in(who);
        }
        loop {
            let (next, intent) = match self.memory.agenda.stage {
                Stage::GettingUp => (
                    Stage::LettingGo,
                    (self[who].prone && self.speed(who) > 0).then_some(Intent::StandUp),
                ),
                Stage::LettingGo => (
                    Stage::SpreadingOut,
                    self.only_waits_for_the_banished(who)
                        .then_some(Intent::DropConcentration),
                ),
                Stage::SpreadingOut => (
                    Stage::Acting,
                    self.would_spread_out(who).then_some(Intent::SpreadOut),
                ),
                Stage::Acting => match self.next_deed(who) {
                    None => (Stage::MovingOn, None),
                    intent => (Stage::Acting, intent),
                },
                Stage::MovingOn => (Stage::Done, self.move_on(who)),
                Stage::Done => return Intent::Pass,
            };
            self.memory.agenda.stage = next;
            if let Some(intent) = intent {
                return intent;
            }
        }
    }

    fn only_waits_for_the_banished(&self, who: Id) -> bool {
        let banishes = |active: &Active| {
            let status = &self.plan.status_kinds[active.status];
            status.concentration && status.modifiers.has(Quality::Banished)
        };
        self[who].is_concentrating()
            && self.present(self.enemy_side(who)) == 0
            && self.statuses.put_on_by(who).any(banishes)
    }

    fn has_extras(&self, who: Id) -> bool {
        let menus = &self.style(who).menus;
        menus.bonus.len() + menus.free.len() > 0 || self[who].modifiers.has_grants
    }

    /// Preparations first, then the action, then whatever follows from it.
    fn next_deed(&mut self, who: Id) -> Option<Intent> {
        let has_acted = self.turn.actions == 0;
        if self.memory.agenda.steps >= MOST_STEPS || self.is_beaten(self[who].side.other()) {
            return None;
        }
        self.memory.agenda.steps += 1;
        if self.would_flee(who) {
            return self.next_in_flight(who);
        } else if !self.has_extras(who) {
            return (!has_acted).then(|| self.use_action(who, None));
        }
        let mut main = None;
        let (book, battle) = (self.book, self.battle);
        let is_due = |action: &Action| has_acted || book.notes[action.id()].comes_first;
        let may_be_due =
            has_acted || self.style(who).has_an_opener || self[who].modifiers.has_grants;
        let bonus = if self.turn.bonus && may_be_due {
            self.best(who, Menu::Bonus, None)
        } else {
            None
        };
        let bonus = bonus.filter(|bonus| {
            let follow_up = self.style(who).follow_up * self.weights().follow_up;
            is_due(&bonus.action)
                && (has_acted || (bonus.value > follow_up && !self.rules_out(bonus, &mut main)))
        });
        let extra = bonus.or_else(|| {
            self.best(
                who,
                Menu::Free,
                Some(&|it| is_due(it) && !battle.freely_used.contains(&it.id())),
            )
        });
        match extra {
            Some(extra) => Some(self.settle_on(extra)),
            None if has_acted => None,
            None => Some(self.use_action(who, main)),
        }
    }

    /// A word of healing may still get a friend up and running.
    fn next_in_flight(&mut self, who: Id) -> Option<Intent> {
        if self.turn.actions == 0 {
            return None;
        }
        let word = self
            .turn
            .bonus
            .then(|| self.best(who, Menu::Bonus, Some(&|it| it.what.only_mends)));
        let magic = word
            .flatten()
            .map(|it| it.action)
            .or_else(|| self.magic_exit(who).filter(|_| self.is_retreating));
        Some(magic.map_or_else(|| Intent::Flee(self.flight(who)), Intent::from))
    }

    /// Whether taking this bonus action would forbid an action that is better than it and the next
    /// best together. It leaves the best action in `main`, if it had to look for it.
    fn rules_out(&mut self, bonus: &Pick<'p>, main: &mut Option<Pick<'p>>) -> bool {
        let (who, first, edition) = (bonus.action.user(), bonus.action.what, self.plan.edition);
        let is_either_or = self[who].modifiers.has(Quality::ActionOrBonus);
        if !is_either_or && first.feature.spell.is_none() && !first.feature.concentration {
            return false;
        }
        *main = self.best(who, Menu::Actions, None);
        let Some(main) = *main else { return false };
        let clashes = |action: &Action| {
            let second = action.what;
            let one_spell = match edition {
                Edition::Of2014 => {
                    first.feature.spell.is_some()
                        && second.feature.spell.as_ref().is_some_and(|it| it.level > 0)
                }
                Edition::Of2024 => first.slot_level().is_some() && second.slot_level().is_some(),
            };
            one_spell
                || is_either_or
                || (first.feature.concentration && second.feature.concentration)
        };
        clashes(&main.action)
            && main.value > bonus.value
            && main.value
                > bonus.value
                    + self
                        .best(who, Menu::Actions, Some(&|it| !clashes(it)))
                        .map_or(0.0, |it| it.value)
    }

    fn use_action(&mut self, who: Id, chosen: Option<Pick<'p>>) -> Intent {
        let basic = self.basic_action(who);
        // With one thing to do, there is nothing to weigh.
        if let (None, None) = (chosen, basic)
            && let Some(only) = self.only_action(who)
        {
            return only.into();
        }
        let mut chosen = chosen.or_else(|| self.best(who, Menu::Actions, None));
        // A slot is better spent than a turn wasted.
        if chosen.is_none() && self[who].stat_block.has_daily_uses && self.memory.caution > 0.0 {
            self.memory.caution = 0.0;
            self.scratch.parts.clear();
            chosen = self.best(who, Menu::Actions, None);
        }
        match (basic, chosen) {
            (Some((intent, value)), _) if value > chosen.map_or(0.0, |it| it.value) => intent,
            (_, Some(pick)) => {
                (self.step_clear(who, &pick)).map_or_else(|| self.settle_on(pick), Intent::Withdraw)
            }
            _ => self.close_in(who),
        }
    }

    fn legendary_action(&mut self, who: Id) -> Intent {
        let left = self[who].legendary_actions;
        let best = self.best(
            who,
            Menu::Legendary,
            Some(&|it| it.what.feature.takes.legendary_cost() <= left),
        );
        best.map_or(Intent::Pass, |it| it.action.into())
    }

    fn lair_action(&mut self, who: Id) -> Intent {
        let barred = self.barred_lair_action(who);
        self.best(who, Menu::Lair, Some(&|it| Some(it.id()) != barred))
            .map_or(Intent::Pass, |it| it.action.into())
    }
}
