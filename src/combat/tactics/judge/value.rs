//! What using a move would achieve here and now.

use super::Judge;
use super::harm::Gain;
use super::pick::Aim;
use crate::plan::{BlockId, Id, Manoeuvre, Op};
use crate::rules::{Action, Blow};
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::{Menu, span};
use augury_model::{Condition, Quality, Takes, Term, Trigger, Whom};

/// Backing away is worth a move only with more movement than this, in feet.
const WORTH_BACKING: i32 = 10;

impl<'p> Judge<'_, 'p> {
    /// What using a move now is expected to do to the race.
    #[inline(always)]
    pub fn value(&mut self, action: Action<'p>) -> Gain {
        let what = action.what;
        if what.own.is_empty()
            && !what.aimed.is_empty()
            && self.book.notes[action.id()].afterwards.is_none()
        {
            self.aimed_value(action)
        } else {
            self.value_in_parts(action)
        }
    }

    /// What it does without a target, to its targets, and afterwards.
    #[inline(never)]
    fn value_in_parts(&mut self, action: Action<'p>) -> Gain {
        let (who, what) = (action.user(), action.what);
        let (extra_feet, mut own) = (self.extra_feet, 0.0);
        if !what.own.is_empty() {
            let scene = Blow::new(action, self.turn.last_target.unwrap_or(who));
            let is_chosen = what.feature.when == Trigger::Chosen;
            if what.aimed.is_empty() && is_chosen && !self.passes_all(&what.feature.only_if, &scene)
            {
                return Gain::default();
            }
            own = self.own_value(action, &what.own);
        }
        let aimed = if what.aimed.is_empty() {
            Gain::default()
        } else {
            self.aimed_value(action)
        };
        self.extra_feet = extra_feet;
        let afterwards = match self.book.notes[action.id()].afterwards {
            Some(mut left) if aimed.first > 0.0 => {
                let status = self
                    .plan
                    .status_kinds
                    .iter()
                    .find(|it| it.origin == action.id());
                left.stays *= status.map_or(1.0, |it| self.keeps_up(who, it));
                self.over_time(who, left, None, self.weights().own_lag)
            }
            _ => 0.0,
        };
        Gain {
            first: own + aimed.first + afterwards,
            again: own + aimed.again,
        }
    }

    #[inline(always)]
    fn aimed_value(&mut self, action: Action<'p>) -> Gain {
        let (who, whom) = (action.user(), action.what.feature.target.who);
        Gain::each_time(match whom {
            _ if action.what.has_many_targets() => {
                let catch = self.catch(action);
                self.scratch.aim = Some((action.id(), Aim::Many(catch)));
                catch.value
                    * if whom == Whom::Enemy {
                        self.weights().many_targets
                    } else {
                        1.0
                    }
            }
            Whom::Itself if self.may_target(action, who) => self.help(action, who),
            Whom::Itself => 0.0,
            Whom::Ally => self.best_ally(action).map_or(0.0, |(friend, value)| {
                self.scratch.aim = Some((action.id(), Aim::Friend(friend)));
                value
            }),
            Whom::Enemy => return self.value_on_an_enemy(action),
        })
    }

    #[inline(never)]
    fn value_on_an_enemy(&mut self, action: Action<'p>) -> Gain {
        let (who, rays) = (action.user(), action.what.feature.target.rays);
        let Some((at, gain)) = self.expected_gain(action) else {
            return Gain::default();
        };
        self.scratch.aim = Some((action.id(), Aim::Enemy(at)));
        // A back-ranker does not go looking for a melee with one who can hit back.
        let is_rash = action.what.is_melee
            && self[who].is_in_back_rank()
            && !self.is_threatened(who)
            && self[at].is_able();
        let share = if is_rash {
            self.weights().rash_melee
        } else {
            1.0
        };
        Gain {
            first: gain.times(rays) * share,
            again: gain.again * f32::from(rays.max(1)) * share,
        }
    }

    fn own_value(&mut self, action: Action<'p>, ops: &'p [Op]) -> f32 {
        let (who, mut value) = (action.user(), 0.0);
        for op in ops {
            value += match op {
                Op::Use { one_of, times } if *times > 0 => {
                    self.weigh_parts(action, one_of)
                        .map_or(0.0, |(part, gain)| {
                            let repeats = part.what.costs.is_empty()
                                && !self[who].modifiers.has(Quality::OneAttack);
                            gain.times(if repeats { *times } else { 1 })
                        })
                }
                Op::If {
                    then, otherwise, ..
                } => (self.own_value(action, then) + self.own_value(action, otherwise)) / 2.0,
                Op::Summon {
                    stat_block,
                    count,
                    delay,
                    ..
                } if self.unsummoned(who, *stat_block).is_some() => {
                    self.summoning(action, *stat_block, delay.mean() as f32) * count.mean() as f32
                }
                Op::Use { .. } | Op::Summon { .. } => 0.0,
                Op::Manoeuvre(manoeuvre) => {
                    self.manoeuvre_value(action, *manoeuvre, ops.len() == 1)
                }
                // These need a target, and the playbook has their worth against each.
                Op::Attack(_)
                | Op::Save(_)
                | Op::Damage(..)
                | Op::Status(_)
                | Op::OnItself(_)
                | Op::Consequence(_)
                | Op::Response(_) => 0.0,
            };
        }
        value
    }

    /// One more fighter, for as long as it and the fight last after it has come.
    fn summoning(&self, action: Action, block: BlockId, delay: f32) -> f32 {
        let who = action.user();
        let (own, other) = (self.team(self[who].side), self.opponents(who));
        let rounds = (own.lasts.at_most(other.toll) - delay / 2.0).at_least(0.0);
        let (weights, hp) = (self.weights(), self.plan.stat_blocks[block].stats.hp as f32);
        let blasts = self.book.companies[self.enemy_side(who)].output.areas
            / self.book.companies[self[who].side.index()].crowd;
        let mut risk = blasts / hp * weights.summons_in_areas;
        if action.what.feature.concentration {
            risk += self.risk_of_failing(who, true);
        }
        let rounds = span(1.0 / (1.0 + risk), rounds);
        let soaked = if delay == 0.0 {
            self.hide(who, hp) * weights.summoned_hp
        } else {
            0.0
        };
        self.book.styles[block].output.harm * rounds * other.threat * weights.summoning + soaked
    }

    fn manoeuvre_value(
        &mut self,
        action: Action<'p>,
        manoeuvre: Manoeuvre,
        is_all_it_does: bool,
    ) -> f32 {
        let (who, weights) = (action.user(), self.weights());
        let threat = || self.threat(who) * self.opponents(who).threat;
        let when = |helps: bool, weight: f32| if helps { threat() * weight } else { 0.0 };
        match manoeuvre {
            // An action that brings another is counted once.
            Manoeuvre::ExtraAction if self.is_weighing_an_extra_action => 0.0,
            Manoeuvre::ExtraAction => {
                let only_attacks = |it: &Action| {
                    it.what.uses_weapon && it.what.own.iter().all(|op| matches!(op, Op::Use { .. }))
                };
                self.is_weighing_an_extra_action = true;
                let best = self.best(who, Menu::Actions, Some(&only_attacks));
                self.is_weighing_an_extra_action = false;
                best.map_or(0.0, |it| it.value * self.opponents(who).threat)
            }
            // It is kept for when its side runs.
            Manoeuvre::Depart => 0.0,
            Manoeuvre::Disengage => when(
                self.is_cornered(who) && self.feet_to_spend(who) > WORTH_BACKING,
                weights.disengaging,
            ),
            Manoeuvre::Dash => when(self.closes_the_gap(who, self.speed(who)), weights.closing),
            Manoeuvre::Advance(_) if self.speed(who) == 0 => 0.0,
            Manoeuvre::Advance(feet) => {
                let value = when(
                    is_all_it_does && self.closes_the_gap(who, feet.into()),
                    weights.closing,
                );
                self.extra_feet += i32::from(feet);
                value
            }
            Manoeuvre::Teleport(_) if self[who].modifiers.has(Quality::NoTeleport) => 0.0,
            Manoeuvre::Teleport(_) if self.is_tied_down(who) => {
                let each = self.bonds(who).map(|(active, _)| -self.remaining(&active));
                each.sum::<f32>() * weights.curing
            }
            Manoeuvre::Teleport(_) if action.what.feature.takes == Takes::Action => 0.0,
            Manoeuvre::Teleport(feet)
                if self.is_cornered(who) || self.closes_the_gap(who, feet.into()) =>
            {
                let closing = if self[who].is_in_back_rank() {
                    0.0
                } else {
                    threat()
                };
                (threat() * weights.disengaging).at_most(self.parting_blows(who).at_least(closing))
            }
            Manoeuvre::Teleport(_) => 0.0,
        }
    }

    /// A back-ranker in a melee.
    fn is_cornered(&self, who: Id) -> bool {
        self[who].is_in_back_rank() && self.is_threatened(who)
    }

    fn is_tied_down(&self, who: Id) -> bool {
        self.bonds(who).any(|(active, _)| {
            self.plan.status_kinds[active.status]
                .modifiers
                .is(Condition::Restrained)
        })
    }

    /// Whether a front-ranker needs these extra feet, and they help.
    fn closes_the_gap(&self, who: Id, feet: i32) -> bool {
        let needs_them =
            |enemy| (1..=feet).contains(&(self.distance(who, enemy) - 5 - self.feet_to_spend(who)));
        !self[who].is_in_back_rank()
            && self.turn.actions > 0
            && self.nearest_worthy(who).is_some_and(needs_them)
    }
}
