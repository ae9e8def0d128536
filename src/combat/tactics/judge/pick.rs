//! Picking a move by its expected value.

use super::Judge;
use super::harm::Gain;
use crate::plan::{Id, MoveId, Op, Repertoire};
use crate::rules::{Action, Intent};
use crate::space::Closeness;
use augury_model::{Quality, Side, Tactics, Takes, Term, Test, Whom};

/// How many of its highest levels a caster may pass over for an upcast spell.
const SPARED_LEVELS: u32 = 1;
/// A bit for each level that a player would upcast a cure to, while there is one left.
const HEALING_SLOTS: u16 = 0b1_1111;
/// A point of damage is taken to be worth no more than this many, whatever it finishes off.
const MOST_FOR_A_POINT: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Pick<'p> {
    pub action: Action<'p>,
    /// In points of damage, after its price.
    pub value: f32,
    aim: Option<(MoveId, Id)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Actions,
    Bonus,
    Free,
    Legendary,
    Lair,
}

impl Menu {
    fn of(self, repertoire: &Repertoire) -> &[MoveId] {
        match self {
            Menu::Actions => &repertoire.actions,
            Menu::Bonus => &repertoire.bonus,
            Menu::Free => &repertoire.free,
            Menu::Legendary => &repertoire.legendary,
            Menu::Lair => &repertoire.lair,
        }
    }
}

impl<'p> Judge<'_, 'p> {
    /// The best move on a menu, if any is worth its price.
    pub fn best(
        &mut self,
        who: Id,
        menu: Menu,
        wanted: impl Fn(&Action) -> bool,
    ) -> Option<Pick<'p>> {
        let (book, mut best) = (self.book, None::<Pick>);
        let (own, has_grants) = (
            menu.of(&self.style(who).menus),
            self[who].modifiers.has_grants,
        );
        if own.is_empty() && !has_grants {
            return None;
        }
        let slots =
            (self[who].slots.iter().rev()).fold(0, |bits, &count| bits << 1 | u16::from(count > 0));
        let mut needs_mending = None;
        let mut consider = |judge: &mut Self, ids: &[MoveId], payer: Id| {
            for &id in ids {
                let action = Action {
                    payer,
                    ..judge.action(who, id)
                };
                let is_needless = judge.is_needless(action, slots)
                    || (action.what.revives && judge.newly_dead(judge[who].side).next().is_none())
                    || (action.what.only_mends
                        && !*needs_mending
                            .get_or_insert_with(|| judge.needs_mending(judge[who].side)));
                if !is_needless && wanted(&action) && judge.would_use(action) {
                    let to_beat = best.map_or(0.0, |best| best.value);
                    judge.scratch.aim = None;
                    let value = judge.net_value(action, to_beat);
                    if value > to_beat {
                        let aim = judge.scratch.aim;
                        best = Some(Pick { action, value, aim });
                    }
                }
            }
        };
        if !self[who].modifiers.has(Quality::Shapeshifted) {
            consider(self, own, who);
        }
        let mut serial = 0;
        while has_grants && let Some(active) = self.next_status(who, serial) {
            serial = active.serial;
            consider(self, menu.of(&book.granted[active.status]), active.from);
        }
        best
    }

    /// Keeps the target that it was weighed on, so that it need not be looked for again.
    pub fn settle_on(&mut self, pick: Pick<'p>) -> Intent {
        let who = pick.action.user;
        if self.tactics(who) == Tactics::Smart {
            self.memory.aim = pick.aim.map(|(id, target)| (who, id, target));
        }
        pick.action.into()
    }

    /// In points, after its price. It may be given as 0 if it cannot exceed `to_beat`.
    #[inline]
    fn net_value(&mut self, action: Action<'p>, to_beat: f32) -> f32 {
        let (who, what, weights) = (action.user, action.what, self.weights());
        let price = self.price(action);
        let zest = if what.recharges {
            weights.recharge
        } else {
            1.0
        } * if self[who].side == Side::Foes && self.is_signature(action) {
            weights.flair
        } else {
            1.0
        };
        if self.is_outclassed(action, (to_beat + price) / zest) {
            return 0.0;
        }
        let mut gain = self.value(action).first;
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
        // A legendary action is judged by what it does for each point that it costs.
        (self.in_points(who, gain) * zest + opened - price)
            / f32::from(what.feature.takes.legendary_cost().max(1))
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

    /// A spell with no slot left, or at neither its lowest level left nor one of its highest.
    /// `slots` has a bit for each level that is left, from the first up.
    #[inline(always)]
    fn is_needless(&self, action: Action<'p>, slots: u16) -> bool {
        let (level, notes) = (action.what.slot_level(), &self.book.notes[action.id]);
        let Some(level) = level else {
            return false;
        };
        let slots = match slots & HEALING_SLOTS {
            low if action.what.only_mends && low >> (notes.own_level - 1) != 0 => low,
            _ => slots,
        };
        let (below, above) = (slots & ((1 << (level - 1)) - 1), slots >> level);
        let is_between = || {
            below >> (notes.own_level - 1) != 0
                && (above & ((1 << action.what.higher.min(9)) - 1)).count_ones() > SPARED_LEVELS
        };
        slots >> (level - 1) == 0 || (notes.is_upcast && is_between())
    }

    fn needs_mending(&self, side: Side) -> bool {
        let needs_it =
            |&ally: &Id| self[ally].is_bloodied() || self[ally].modifiers.conditions != 0;
        !self.fallen[side.index()].is_empty() || self.standing[side.index()].iter().any(needs_it)
    }

    /// Whether its damage falls so far short that it need not be weighed.
    #[inline]
    fn is_outclassed(&self, action: Action<'p>, points: f32) -> bool {
        let (who, target) = (action.user, &action.what.feature.target);
        let Some(damage) = self.book.notes[action.id].only_damage else {
            return false;
        };
        let (side, crowd) = (
            Side::ALL[self.enemy_side(who)],
            self.standing[self.enemy_side(who)].len() as f32,
        );
        let targets = match &target.area {
            Some(area) => Closeness::of(self.plan.setting.spacing.of(side).unwrap_or_default())
                .catch(area, crowd),
            None => crowd.min(target.count.max(1).into()),
        };
        damage * f32::from(target.rays.max(1)) * targets * MOST_FOR_A_POINT < points
    }

    /// What a monster is known for: a move with few uses that it has not yet shown, or a spell of
    /// its highest level.
    fn is_signature(&self, action: Action<'p>) -> bool {
        let (who, what) = (action.user, action.what);
        let it = &self[who];
        if what.is_plain || self.tactics(who) != Tactics::Natural || action.payer != who {
            return false;
        }
        let (pools, first) = (&it.stat_block.pools, self.plan.seat(who).first_use);
        let is_unspent = |&(pool, _): &(usize, u8)| {
            pools[pool].needs_rest() && self.uses[first + pool] == u32::from(pools[pool].size)
        };
        let is_highest = |level: usize| {
            it.stat_block.slots[level..].iter().all(|&count| count == 0)
                && !self.book.notes[action.id].is_upcast
        };
        what.costs.iter().any(is_unspent) || what.slot_level().is_some_and(is_highest)
    }

    /// Of what the rules allow.
    #[inline]
    pub fn would_use(&self, action: Action) -> bool {
        let (user, what) = (&self[action.user], action.what);
        // A dominated creature is made to lash out, not to spend itself.
        let is_withheld = user.is_dominated()
            && !(what.is_attack && what.slot_level().is_none() || what.uses_weapon);
        // A fair DM does not strand a character on another plane.
        let is_unfair = what.exiles && self.tactics(action.user) == Tactics::Natural;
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
                let again = last.map(|id| self.part(whole, id)).filter(|&it| {
                    it.what.is_plain && self.would_use(it) && self.kept_aim(it).is_some()
                });
                again.or_else(|| self.weigh_parts(whole, one_of).map(|(part, _)| part))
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
            || self.style(action.user).menus.actions.contains(&action.id)
    }

    /// Multiattacks that name each other would be weighed over and over, or for ever.
    fn part_value(&mut self, part: Action<'p>) -> Gain {
        if part.what.own.is_empty() {
            return self.value(part);
        }
        let key = (part.id, part.quickened, self.extra_feet);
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
        let is_first = aim.is_none();
        for &id in self.parts(whole, one_of) {
            let part = self.part(whole, id);
            let is_given_up = part.what.feature.concentration && self[part.user].is_concentrating();
            if is_given_up || !self.would_use(part) {
                continue;
            }
            let mut gain = self.part_value(part);
            if !part.what.is_plain {
                gain.first -= self.price(part) * self.opponents(part.user).threat;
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
