//! The order in which a creature spends its turn: getting up, preparing, acting, following up and
//! moving on.

use serde::{Deserialize, Serialize};

use super::judge::Judge;
use crate::plan::{Id, MoveId};
use crate::rules::{Action, Intent, failing_faces};
use crate::state::Active;
use crate::tactics::judge::{Menu, Pick};
use augury_model::{Condition, Edition, Quality};

/// Features can grant actions that grant actions.
const MOST_STEPS: usize = 12;

/// How far through its turn the acting creature has got.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Agenda {
    stage: Stage,
    steps: usize,
    /// The bonus and free moves that it has used.
    used: Vec<MoveId>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Stage {
    #[default]
    GettingUp,
    LettingGo,
    Deciding,
    /// It has more than an action to spend.
    ActingWithExtras,
    MovingOn,
    Done,
}

impl Agenda {
    #[inline]
    pub fn clear(&mut self) {
        self.stage = Stage::GettingUp;
        self.steps = 0;
        self.used.clear();
    }
}

impl<'p> Judge<'_, 'p> {
    pub fn next_in_turn(&mut self, who: Id) -> Intent {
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
                    Stage::Deciding,
                    self.only_waits_for_the_banished(who)
                        .then_some(Intent::DropConcentration),
                ),
                Stage::Deciding if self.has_extras(who) => (Stage::ActingWithExtras, None),
                Stage::Deciding => (Stage::MovingOn, Some(self.use_action(who, None))),
                Stage::ActingWithExtras => match self.next_with_extras(who) {
                    None => (Stage::MovingOn, None),
                    intent => (Stage::ActingWithExtras, intent),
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
    fn next_with_extras(&mut self, who: Id) -> Option<Intent> {
        if self.memory.agenda.steps >= MOST_STEPS || self.is_beaten(self[who].side.other()) {
            return None;
        }
        self.memory.agenda.steps += 1;
        let has_acted = self.turn.actions == 0;
        let main = if has_acted {
            None
        } else {
            self.best(who, Menu::Actions, |_| true)
        };
        let (book, mut used) = (self.book, std::mem::take(&mut self.memory.agenda.used));
        let is_due = |action: &Action| {
            (has_acted || action.what.prepares || book.notes[action.id].afterwards > 0.0)
                && !used.contains(&action.id)
        };
        let bonus = if self.turn.bonus {
            self.best(who, Menu::Bonus, |_| true)
        } else {
            None
        };
        let bonus = bonus.filter(|bonus| {
            is_due(&bonus.action) && !main.is_some_and(|main| self.rules_out(bonus, &main))
        });
        let extra = bonus.or_else(|| self.best(who, Menu::Free, is_due));
        used.extend(extra.map(|it| it.action.id));
        self.memory.agenda.used = used;
        match extra {
            Some(extra) => Some(extra.action.into()),
            None if has_acted => None,
            None => Some(self.use_action(who, main)),
        }
    }

    /// Whether taking this bonus action would forbid a better action.
    fn rules_out(&self, bonus: &Pick, main: &Pick) -> bool {
        let (first, second) = (bonus.action.what, main.action.what);
        let one_spell = match self.plan.edition {
            Edition::Of2014 => {
                first.feature.spell.is_some()
                    && second.feature.spell.as_ref().is_some_and(|it| it.level > 0)
            }
            Edition::Of2024 => first.slot_level().is_some() && second.slot_level().is_some(),
        };
        let clash = one_spell
            || (first.feature.concentration && second.feature.concentration)
            || self[bonus.action.user]
                .modifiers
                .has(Quality::ActionOrBonus);
        // The action is not lost to a bonus spell: a cantrip or a weapon takes its place.
        clash
            && main.value
                > bonus.value + self.threat(bonus.action.user) * self.weights().lost_action_share
    }

    fn use_action(&mut self, who: Id, chosen: Option<Pick<'p>>) -> Intent {
        // With one thing to do, there is nothing to weigh.
        if let (&[only], None) = (&self.style(who).menus.actions[..], chosen)
            && self[who].status_count == 0
            && self.plan.moves[only].is_plain
        {
            return self.action(who, only).into();
        }
        let mut chosen = chosen.or_else(|| self.best(who, Menu::Actions, |_| true));
        // A slot is better spent than a turn wasted.
        if chosen.is_none() && self[who].stat_block.has_daily_uses && self.memory.caution > 1.0 {
            self.memory.caution = 1.0;
            self.scratch.parts.clear();
            chosen = self.best(who, Menu::Actions, |_| true);
        }
        let escape = self.escape(who, chosen.map_or(0.0, |it| it.value));
        escape
            .or(chosen.map(|it| it.action.into()))
            .unwrap_or_else(|| self.close_in(who))
    }

    /// Breaking free, if that is worth more than the best other use of the action.
    fn escape(&self, who: Id, alternative: f32) -> Option<Intent> {
        if self[who].status_count == 0 {
            return None;
        }
        let (it, weights) = (&self[who], self.weights());
        let is_worth_it = |&(active, dc): &(Active, i32)| {
            let chance = (20 - failing_faces(self.escape_bonus(who), dc)) as f32 / 20.0;
            let is_grapple = self.plan.status_kinds[active.status]
                .modifiers
                .is(Condition::Grappled);
            let rounds = if is_grapple {
                weights.grapple_relief_rounds
            } else {
                weights.escape_relief_rounds
            };
            let relief =
                -self
                    .book
                    .on(self.plan)
                    .worth_each_round(active.status, it.block, it.side)
                    * rounds;
            chance > 0.0 && chance * relief.max(weights.least_relief) > alternative
        };
        self.bonds(who)
            .find(is_worth_it)
            .map(|(active, _)| Intent::Escape {
                serial: active.serial,
            })
    }

    pub fn legendary_action(&mut self, who: Id) -> Intent {
        let left = self[who].legendary_actions;
        let best = self.best(who, Menu::Legendary, |action| {
            action.what.feature.takes.legendary_cost() <= left
        });
        best.map_or(Intent::Pass, |it| it.action.into())
    }

    pub fn lair_action(&mut self, who: Id) -> Intent {
        let barred = self.barred_lair_action(who);
        self.best(who, Menu::Lair, |action| Some(action.id) != barred)
            .map_or(Intent::Pass, |it| it.action.into())
    }
}
