//! Picking a move by its expected value.

use super::Judge;
use super::area::Catch;
use super::harm::Gain;
use crate::plan::{Id, MoveId, Op};
use crate::rules::{Action, Intent};
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::{Ceiling, Menu, Page};
use augury_model::{Quality, Side, Tactics, Takes, Test, Whom};

#[derive(Clone, Copy)]
pub struct Pick<'p> {
    pub action: Action<'p>,
    /// In points of damage, after its price.
    pub value: f32,
    aim: Option<(MoveId, Aim)>,
}

/// Whom a move was weighed on.
#[derive(Clone, Copy)]
pub enum Aim {
    Enemy(Id),
    Friend(Id),
    Many(Catch),
}

/// Which of a menu's moves are in question, if not all.
pub type Wanted<'a> = Option<&'a dyn Fn(&Action) -> bool>;

impl<'p> Judge<'_, 'p> {
    /// The best move on a menu, if any is worth its price.
    #[inline(always)]
    pub fn best(&mut self, who: Id, menu: Menu, wanted: Wanted) -> Option<Pick<'p>> {
        let (it, mut best) = (&self.combatants[who.index()], None);
        if !it.modifiers.has(Quality::Shapeshifted) {
            for page in self.styles[it.block].shortlists.pages(menu) {
                self.consider(who, who, page, wanted, &mut best);
            }
        }
        let mut serial = 0;
        while it.modifiers.has_grants
            && let Some(active) = self.next_status(who, serial)
        {
            serial = active.serial;
            for page in self.book.granted_shortlists[active.status].pages(menu) {
                self.consider(who, active.from, page, wanted, &mut best);
            }
        }
        best
    }

    #[inline(never)]
    fn consider(
        &mut self,
        who: Id,
        payer: Id,
        page: &'p Page,
        wanted: Wanted,
        best: &mut Option<Pick<'p>>,
    ) {
        let notes = &self.book.notes[..];
        let mut to_beat = best.map_or(0.0, |best| best.value);
        for id in page.moves(self.in_question(who, page)) {
            let notes = &notes[id];
            let action = self.action(who, id).paid_by(payer);
            if wanted.is_none_or(|wanted| wanted(&action)) {
                let value = self.net_value(action, &notes.ceiling, to_beat);
                if value > to_beat {
                    let aim = self.scratch.aim;
                    (to_beat, *best) = (value, Some(Pick { action, value, aim }));
                }
            }
        }
    }

    /// Keeps the targets that it was weighed on, so that they need not be looked for again.
    pub fn settle_on(&mut self, pick: Pick<'p>) -> Intent {
        let who = pick.action.user();
        match pick.aim {
            Some((id, Aim::Enemy(target))) if self.tactics(who) == Tactics::Smart => {
                self.memory.aim = Some((who, id, target));
            }
            // What it does first may change whom it should take.
            Some((id, aim)) if pick.action.what.own.is_empty() => {
                self.scratch.settled = Some((who, id, aim));
            }
            _ => {}
        }
        pick.action.into()
    }

    #[inline]
    pub fn settled_aim(&mut self, action: Action) -> Option<Aim> {
        let (who, id, aim) = self.scratch.settled.take()?;
        ((who, id) == (action.user(), action.id())).then_some(aim)
    }

    /// In points, after its price. It is 0 if it cannot be used, and may be if it cannot exceed
    /// `to_beat`.
    #[inline(always)]
    fn net_value(&mut self, action: Action<'p>, ceiling: &Ceiling, to_beat: f32) -> f32 {
        let (who, what, weights) = (action.user(), action.what, self.weights());
        let zest = if what.recharges {
            weights.recharge
        } else {
            1.0
        } * if self[who].side == Side::Foes && self.is_signature(action) {
            weights.flair
        } else {
            1.0
        };
        if self.is_outclassed(action, ceiling, to_beat, zest) || !self.would_use(action) {
            return 0.0;
        }
        self.scratch.aim = None;
        let mut gain = self.value(action).first;
        debug_assert!(self.is_under(ceiling, action, gain), "{}", what.name());
        if gain <= 0.0 {
            return 0.0;
        } else if what.feature.concentration && self[who].is_concentrating() {
            gain -= self.concentrated_on(who) * weights.giving_up;
        }
        let opened = if what.uses_weapon && what.feature.takes == Takes::Action {
            self.opened_by_a_weapon(who)
        } else {
            0.0
        };
        let points = self.in_points(who, gain) * zest + opened;
        if points <= to_beat {
            return 0.0;
        }
        // A legendary action is judged by what it does for each point that it costs.
        (points - self.price(action)) / f32::from(what.feature.takes.legendary_cost().at_least(1))
    }

    /// In points, what else it could do this turn once it had attacked with a weapon.
    #[inline]
    fn opened_by_a_weapon(&self, who: Id) -> f32 {
        let is_open = |&&(id, _): &&(MoveId, f32)| {
            let feature = &self.plan.moves[id].feature;
            !self.turn.used_weapon
                && (self.turn.bonus || feature.takes != Takes::Bonus)
                && (self.round <= 1 || !feature.only_if.contains(&Test::FirstRound))
                && self.can_use(self.action(who, id))
        };
        self.style(who)
            .after_a_weapon
            .iter()
            .filter(is_open)
            .map(|it| it.1)
            .sum()
    }

    /// What a monster is known for: a move with few uses that it has not yet shown, or a spell of
    /// its highest level.
    fn is_signature(&self, action: Action<'p>) -> bool {
        let (who, what) = (action.user(), action.what);
        let it = &self[who];
        if what.is_plain || self.tactics(who) != Tactics::Natural || action.payer() != who {
            return false;
        }
        let (pools, first) = (&it.stat_block.pools, self.plan.seat(who).first_use);
        let is_unspent = |&(pool, _): &(usize, u8)| {
            pools[pool].needs_rest() && self.uses[first + pool] == u32::from(pools[pool].size)
        };
        let is_highest = |level: usize| {
            it.stat_block.slots[level..].iter().all(|&count| count == 0)
                && !self.book.notes[action.id()].is_upcast
        };
        what.costs.iter().any(is_unspent) || what.slot_level().is_some_and(is_highest)
    }

    /// Of what the rules allow.
    #[inline(always)]
    pub fn would_use(&self, action: Action) -> bool {
        let (user, what) = (&self[action.user()], action.what);
        // A dominated creature is made to lash out, not to spend itself.
        let is_withheld = user.is_dominated()
            && !(what.is_attack && what.slot_level().is_none() || what.uses_weapon);
        // A fair DM does not strand a character on another plane.
        let is_unfair = what.exiles && self.tactics(action.user()) == Tactics::Natural;
        !is_withheld && !is_unfair && self.can_use(action)
    }

    /// The best of the moves that a multiattack offers at this step.
    #[inline]
    pub fn best_part(&mut self, whole: Action<'p>, one_of: &'p [MoveId]) -> Option<Action<'p>> {
        match one_of {
            // An attack finds out for itself whether it has a target.
            &[only] if self.plan.moves[only].is_attack => {
                Some(self.part(whole, only)).filter(|&part| self.would_use(part))
            }
            _ => {
                let last = self.memory.aim.map(|(_, id, _)| id).filter(|id| {
                    self.parts(whole, one_of).contains(id) && self.plan.moves[*id].status.is_none()
                });
                let again = (last.map(|id| self.part(whole, id)))
                    .filter(|&it| it.what.is_plain && self.would_use(it))
                    .and_then(|it| Some((it, self.kept_aim(it)?)));
                let Some((part, target)) = again.or_else(|| self.only_part(whole, one_of)) else {
                    return self.weigh_parts(whole, one_of).map(|(part, _)| part);
                };
                self.scratch.settled = Some((part.user(), part.id(), Aim::Enemy(target)));
                Some(part)
            }
        }
    }

    /// The move, or its first part, if that is aimed at one creature.
    pub fn aimed_part(&mut self, action: Action<'p>) -> Option<Action<'p>> {
        let part = match &action.what.own[..] {
            [] => action,
            [Op::Use { one_of, .. }, ..] => self.best_part(action, one_of)?,
            _ => return None,
        };
        (part.what.own.is_empty() && !part.what.has_many_targets()).then_some(part)
    }

    /// The enemy at whom it would aim first.
    pub fn first_target(&mut self, action: Action<'p>) -> Option<Id> {
        let part = self
            .aimed_part(action)
            .filter(|it| it.what.feature.target.who == Whom::Enemy)?;
        self.expected_gain(part).map(|(target, _)| target)
    }

    /// An attack that a multiattack makes anyway is not.
    pub fn is_on_the_menu(&self, action: Action) -> bool {
        action.what.feature.takes != Takes::Action
            || self
                .style(action.user())
                .menus
                .actions
                .contains(&action.id())
    }

    /// Multiattacks that name each other would be weighed over and over, or for ever.
    fn part_value(&mut self, part: Action<'p>) -> Gain {
        if part.what.own.is_empty() {
            return self.value(part);
        }
        let key = (part.id(), part.quickened(), self.extra_feet);
        if let Some(&known) = self.scratch.parts.get(&key) {
            return known;
        }
        self.scratch.parts.insert(key, Gain::default());
        let value = self.value(part);
        self.scratch.parts.insert(key, value);
        value
    }

    /// The best, and what it gains after its price.
    pub fn weigh_parts(
        &mut self,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<(Action<'p>, Gain)> {
        let (mut best, mut aim) = (None::<(Action, Gain)>, self.scratch.aim);
        let is_first = !matches!(aim, Some((_, Aim::Enemy(_))));
        for &id in self.parts(whole, one_of) {
            let part = self.part(whole, id);
            let is_given_up =
                part.what.feature.concentration && self[part.user()].is_concentrating();
            if is_given_up || !self.would_use(part) {
                continue;
            }
            let mut gain = self.part_value(part);
            if !part.what.is_plain {
                gain.first -= self.price(part) * self.opponents(part.user()).threat;
            }
            if gain.first > best.map_or(0.0, |it| it.1.first) {
                best = Some((part, gain));
                aim = if is_first { self.scratch.aim } else { aim };
            }
        }
        self.scratch.aim = aim;
        best
    }
}
