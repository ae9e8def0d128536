//! A turn: what starts it, what the creature does with it, and what follows it.

use super::Fight;
use super::boons::set;
use super::choice::{Choice, Menu};
use super::effects::Deed;
use super::fighter::Life;
use super::plan::{Id, other};
use crate::model::{Edition, Ending, Quality, Side, Takes, Term, Trigger};

/// What the acting creature has left, and what it has done.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub actor: Id,
    pub actions: u8,
    pub bonus: bool,
    pub feet_left: i32,
    /// How far it has run at its target.
    pub charged: i32,
    pub disengaged: bool,
    pub attacks: u8,
    pub hits: u8,
    pub last_target: Option<Id>,
    pub spent_slot: bool,
    pub cast_as_bonus: bool,
    /// Any spell but a cantrip that takes an action.
    pub cast_more_than_cantrip: bool,
    /// Damage dealt to whatever has swallowed it.
    pub dealt_inside: i32,
}

impl Turn {
    /// The stand-in for a turn when acting outside one.
    pub fn idle(actor: Id) -> Self {
        Self {
            actor,
            actions: 0,
            bonus: false,
            feet_left: 0,
            charged: 0,
            disengaged: false,
            attacks: 0,
            hits: 0,
            last_target: None,
            spent_slot: false,
            cast_as_bonus: false,
            cast_more_than_cantrip: false,
            dealt_inside: 0,
        }
    }
}

const IDLE: u64 = set!(Quality: NoActions | Turned | Banished);
/// Features can grant actions that grant actions.
const MOST_CHOICES: usize = 12;

impl<'p> Fight<'p> {
    #[inline(always)]
    pub(super) fn take_turn(&mut self, who: Id) {
        let is_present = self[who].is_up() || self[who].is_down();
        if !self.drill(who) {
            self.take_full_turn(who);
        }
        if is_present && !self.plan.legends.is_empty() {
            self.legendary_actions(who);
        }
    }

    #[inline(never)]
    fn take_full_turn(&mut self, who: Id) {
        self.start_turn(who);
        if self.may_act(who) {
            self.act(who);
        }
        self.end_turn(who);
    }

    #[inline]
    fn may_act(&self, who: Id) -> bool {
        self[who].is_able() && !self[who].surprised && self[who].boons.qualities & IDLE == 0
    }

    pub(super) fn start_turn(&mut self, who: Id) {
        self.tick += 1;
        self.serial_at_turn_start = self.serial;
        (self.turn, self.whose_turn) = (Turn::idle(who), who);
        let fighter = &mut self[who];
        fighter.start_turn();
        if fighter.ties > 0 {
            self.expire(who, false);
        }
        if !self[who].profile.pools.is_empty() && self[who].is_up() {
            self.recharge(who);
        }
        if self[who].life == Life::Dying {
            self.death_save(who);
        }
        self.fire(who, Trigger::TurnStart, who);
        if self[who].boons.regeneration > 0 {
            self.regenerate(who);
        }
        if self[who].side == Side::Party && self[who].profile.has_daily_uses {
            self.caution = self.caution();
        }
        for &watcher in &self.plan.watchers[other(self[who].side).index()] {
            if self[who].is_up() && self[watcher].is_able() {
                self.fire(watcher, Trigger::EnemyTurnStart, who);
            }
        }
        (self.turn.actions, self.turn.bonus) = (1, !self[who].boons.has(Quality::NoBonusAction));
        self.turn.feet_left = self.speed(who);
    }

    pub(super) fn end_turn(&mut self, who: Id) {
        self[who].surprised = false;
        if self[who].ties > 0 {
            self.regurgitate_if_hurt(who);
            self.repeat_saves(who, Ending::SaveEachTurn);
            self.expire(who, true);
        }
        self.fire(who, Trigger::TurnEnd, who);
    }

    pub(super) fn act(&mut self, who: Id) {
        if self[who].prone {
            self.stand_up(who);
        }
        if self[who].sustained > 0 && self.present(self.enemy_side(who)) == 0 {
            // With only the banished left, there is nothing to wait for.
            self.end_statuses(|active, rule| {
                active.from == who && rule.concentration && rule.boons.has(Quality::Banished)
            });
        }
        let repertoire = &self[who].profile.repertoire;
        let has_extras = repertoire.bonus.len() + repertoire.free.len() > 0;
        if has_extras || self[who].boons.has_grants {
            self.act_with_extras(who);
        } else {
            self.use_action(who, None);
        }
        self.move_on(who);
    }

    /// Uses the movement that is left after acting.
    pub(super) fn move_on(&mut self, who: Id) {
        match self[who].hangs_back() {
            _ if self.plan.is_free_for_all() || !self.may_act(who) => {}
            true => self.keep_distance(who),
            false => self.press_on(who),
        }
    }

    /// Preparations first, then the action, then whatever follows from it.
    fn act_with_extras(&mut self, who: Id) {
        let mut used = [usize::MAX; MOST_CHOICES];
        for step in 0..MOST_CHOICES {
            if !self.may_act(who) || self.is_beaten(other(self[who].side)) {
                return;
            }
            let has_acted = self.turn.actions == 0;
            let action = if has_acted { None } else { self.best(who, Menu::Actions, |_| true) };
            let is_due = |deed: &Deed| {
                (has_acted || deed.play.prepares || deed.play.afterwards > 0.0) && !used.contains(&deed.id)
            };
            let bonus = if self.turn.bonus { self.best(who, Menu::Bonus, |_| true) } else { None };
            let bonus = bonus
                .filter(|bonus| is_due(&bonus.deed) && !action.is_some_and(|action| self.rules_out(bonus, &action)));
            match bonus.or_else(|| self.best(who, Menu::Free, is_due)) {
                Some(extra) => {
                    used[step] = extra.deed.id;
                    self.take(extra.deed);
                }
                None if has_acted => return,
                None => self.use_action(who, action),
            }
        }
    }

    /// Whether taking this bonus action would forbid a better action.
    fn rules_out(&self, bonus: &Choice, action: &Choice) -> bool {
        let (first, second) = (bonus.deed.play, action.deed.play);
        let one_spell = match self.plan.edition {
            Edition::Of2014 => {
                first.feature.spell.is_some() && second.feature.spell.as_ref().is_some_and(|it| it.level > 0)
            }
            Edition::Of2024 => first.slot_level().is_some() && second.slot_level().is_some(),
        };
        let clash = one_spell
            || (first.feature.concentration && second.feature.concentration)
            || self[bonus.deed.user].boons.has(Quality::ActionOrBonus);
        // The action is not lost to a bonus spell: a cantrip or a weapon takes its place.
        clash && action.value > bonus.value + self[bonus.deed.user].profile.threat / 2.0
    }

    fn use_action(&mut self, who: Id, chosen: Option<Choice<'p>>) {
        let fighter = &self[who];
        let acted = match (&fighter.profile.repertoire.actions[..], chosen) {
            // With one thing to do, there is nothing to weigh.
            (&[only], None) if fighter.ties == 0 && self.plan.moves[only].is_plain => self.take(self.deed(who, only)),
            _ => {
                let mut chosen = chosen.or_else(|| self.best(who, Menu::Actions, |_| true));
                // A slot is better spent than a turn wasted.
                if chosen.is_none() && self[who].profile.has_daily_uses && self.caution > 1.0 {
                    self.caution = 1.0;
                    chosen = self.best(who, Menu::Actions, |_| true);
                }
                if self[who].ties > 0 && self.try_to_escape(who, chosen.map_or(0.0, |choice| choice.value)) {
                    self.turn.actions -= 1;
                    return;
                }
                match chosen {
                    Some(choice) => self.take(choice.deed),
                    None => {
                        self.turn.actions -= 1;
                        false
                    }
                }
            }
        };
        if !acted && self.may_act(who) {
            self.close_in(who);
        }
    }

    /// Does something chosen, and marks the part of the turn that it takes.
    #[inline]
    pub(super) fn take(&mut self, deed: Deed<'p>) -> bool {
        let one_or_other = self[deed.user].boons.has(Quality::ActionOrBonus);
        match deed.play.feature.takes {
            Takes::Action => {
                self.turn.actions = self.turn.actions.saturating_sub(1);
                self.turn.bonus &= !one_or_other;
            }
            Takes::Bonus => {
                self.turn.bonus = false;
                self.turn.actions = if one_or_other { 0 } else { self.turn.actions };
            }
            takes => self[deed.user].legendary = self[deed.user].legendary.saturating_sub(takes.legendary_cost()),
        }
        self.perform(deed, None)
    }

    fn stand_up(&mut self, who: Id) {
        let speed = self.speed(who);
        if speed > 0 {
            tell!(self, Deed, who, "stands up.");
            self.turn.feet_left -= speed / 2;
            self[who].prone = false;
            self.refresh(who);
        }
    }

    /// Each legend may take one, at the end of another creature's turn.
    pub(super) fn legendary_actions(&mut self, after: Id) {
        for &legend in &self.plan.legends {
            let left = self[legend].legendary;
            if legend == after || left == 0 || !self.may_act(legend) || self[legend].boons.has(Quality::Dominated) {
                continue;
            }
            self.turn = Turn::idle(legend);
            if let Some(choice) =
                self.best(legend, Menu::Legendary, |deed| deed.play.feature.takes.legendary_cost() <= left)
            {
                tell!(self, Deed, legend, "takes a legendary action.");
                self.take(choice.deed);
            }
        }
    }

    /// One lair action a round, and never the same twice running.
    pub(super) fn lair_action(&mut self) {
        self.tick += 1;
        for who in self.plan.ids() {
            if self[who].profile.repertoire.lair.is_empty() || !self.may_act(who) {
                continue;
            }
            self.turn = Turn::idle(who);
            let last = self.last_lair_action.take().filter(|_| self[who].profile.repertoire.lair.len() > 1);
            if let Some(choice) = self.best(who, Menu::Lair, |deed| Some(deed.id) != last) {
                tell!(self, Deed, who, "takes a lair action.");
                self.last_lair_action = Some(choice.deed.id);
                self.take(choice.deed);
                return;
            }
        }
    }
}
