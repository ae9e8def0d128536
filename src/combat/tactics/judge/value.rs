//! What using a move would achieve here and now.

use super::Judge;
use super::pick::Menu;
use crate::plan::{Id, Manoeuvre, Op};
use crate::rules::{Action, Blow};
use augury_model::{Condition, Quality, Side, Takes, Term, Trigger, Whom};

/// Backing away is worth a move only with more room and movement than this, in feet.
const WORTH_BACKING: i32 = 10;
const USUAL_SPEED: i32 = 30;

impl<'p> Judge<'_, 'p> {
    /// What using a move now is expected to achieve.
    pub fn value(&mut self, action: Action<'p>) -> f32 {
        let (who, what) = (action.user, action.what);
        let (extra_feet, mut value) = (self.extra_feet, 0.0);
        if !what.own.is_empty() {
            let scene = Blow::new(action, self.turn.last_target.unwrap_or(who));
            let is_chosen = what.feature.when == Trigger::Chosen;
            if what.aimed.is_empty() && is_chosen && !self.passes_all(&what.feature.only_if, &scene)
            {
                return 0.0;
            }
            value += self.own_value(action, &what.own);
        }
        if !what.aimed.is_empty() {
            let aimed = self.aimed_value(action);
            value += aimed;
            let afterwards = self.book.notes[action.id].afterwards;
            if aimed > 0.0 && afterwards > 0.0 {
                value += afterwards
                    * ((self.rounds_left(who) - 1.0) / self.weights().lasting_rounds)
                        .clamp(0.0, 1.0);
            }
        }
        self.extra_feet = extra_feet;

        if what.recharges {
            value * self.weights().recharge
        } else {
            value
        }
    }

    fn aimed_value(&mut self, action: Action<'p>) -> f32 {
        let (who, target) = (action.user, &action.what.feature.target);
        if action.what.has_many_targets() {
            let first = self.scratch.caught.len();
            let value = self.catch(action).value;
            let hp: i32 = self.scratch.caught[first..]
                .iter()
                .map(|&caught| self[caught].hp)
                .fold(0, i32::saturating_add);
            let is_enemy = |caught: &&Id| self[**caught].side.index() == self.enemy_side(who);
            let weakest = self.scratch.caught[first..]
                .iter()
                .filter(is_enemy)
                .map(|&caught| self[caught].hp)
                .min()
                .unwrap_or(i32::MAX);
            self.scratch.caught.truncate(first);
            return match action.what.hp_pool {
                0.0 => value,
                pool if weakest as f32 > pool => 0.0,
                pool => value * (pool / hp.max(1) as f32).min(1.0),
            };
        }
        match target.who {
            Whom::Itself if self.may_target(action, who) => self.worth_to(action, who),
            Whom::Itself => 0.0,
            Whom::Ally => self.best_ally(action).map_or(0.0, |(_, value)| value),
            Whom::Enemy => {
                let Some(enemy) = self.expected_target(action) else {
                    return 0.0;
                };
                let is_awkward = action.what.is_ranged_attack
                    && self.is_awkward_shot(action, enemy, self.feet_to_spend(who));
                // A back-ranker does not go looking for a melee.
                let is_rash =
                    action.what.is_melee && self[who].is_in_back_rank() && !self.is_threatened(who);
                let value = self.worth_against(action, enemy)
                    * if is_awkward {
                        self.weights().awkward_shot
                    } else if is_rash {
                        self.weights().rash_melee
                    } else {
                        1.0
                    };
                if target.rays > 1 {
                    (value * f32::from(target.rays)).min(self.enemy_hp(who).max(value))
                } else {
                    value
                }
            }
        }
    }

    fn own_value(&mut self, action: Action<'p>, ops: &'p [Op]) -> f32 {
        let (who, mut value) = (action.user, 0.0);

        for op in ops {
            value += match op {
                Op::Use { one_of, times } if *times > 0 => {
                    self.weigh_parts(action, one_of)
                        .map_or(0.0, |(part, value)| {
                            value
                                * if part.what.costs.is_empty()
                                    && !self[who].modifiers.has(Quality::OneAttack)
                                {
                                    f32::from(*times)
                                } else {
                                    1.0
                                }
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
                    let rounds = (self.rounds_left(who) - delay.mean() as f32)
                        .clamp(0.0, self.weights().lasting_rounds);
                    self.book.styles[*stat_block].threat * count.mean() as f32 * rounds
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

    fn manoeuvre_value(
        &mut self,
        action: Action<'p>,
        manoeuvre: Manoeuvre,
        is_all_it_does: bool,
    ) -> f32 {
        let (who, weights) = (action.user, self.weights());
        let threat = self.threat(who);
        let when = |helps: bool, value: f32| if helps { value } else { 0.0 };
        match manoeuvre {
            // An action that brings another is counted once.
            Manoeuvre::ExtraAction if self.is_weighing_an_extra_action => 0.0,
            Manoeuvre::ExtraAction => {
                let only_attacks = |it: &Action| {
                    it.what.uses_weapon && it.what.own.iter().all(|op| matches!(op, Op::Use { .. }))
                };
                self.is_weighing_an_extra_action = true;
                let best = self.best(who, Menu::Actions, only_attacks);
                self.is_weighing_an_extra_action = false;
                best.map_or(0.0, |it| it.value.min(self.enemy_hp(who) / 2.0))
            }
            Manoeuvre::Disengage => when(
                self.is_cornered(who) && self.feet_to_spend(who) > WORTH_BACKING,
                threat * weights.disengaging + weights.least_disengaging,
            ),
            Manoeuvre::Dash => when(
                self.closes_the_gap(who, self.speed(who)),
                threat * weights.closing,
            ),
            Manoeuvre::Advance(_) if self.speed(who) == 0 => 0.0,
            Manoeuvre::Advance(feet) => {
                let helps = is_all_it_does && self.closes_the_gap(who, feet.into());
                self.extra_feet += i32::from(feet);
                when(helps, threat * weights.closing)
            }
            Manoeuvre::Teleport(_) if self.is_tied_down(who) => threat * weights.slipping_free,
            Manoeuvre::Teleport(_) if action.what.feature.takes == Takes::Action => 0.0,
            Manoeuvre::Teleport(feet) => when(
                self.is_cornered(who) || self.closes_the_gap(who, feet.into()),
                threat * weights.disengaging,
            ),
        }
    }

    /// A back-ranker in a melee, with room to leave it.
    fn is_cornered(&self, who: Id) -> bool {
        self[who].is_in_back_rank()
            && self.is_threatened(who)
            && self.way_back(who, USUAL_SPEED).feet() > WORTH_BACKING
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
        let short_by = self.nearest_enemy(who).map_or(0, |enemy| {
            self.distance(who, enemy) - 5 - self.feet_to_spend(who)
        });
        !self[who].is_in_back_rank() && self.turn.actions > 0 && (1..=feet).contains(&short_by)
    }

    fn enemy_hp(&self, who: Id) -> f32 {
        self.hp_of(self.enemy_side(who))
    }

    fn hp_of(&self, side: usize) -> f32 {
        self.standing[side]
            .iter()
            .map(|&who| self[who].hp)
            .sum::<i32>() as f32
    }

    /// How long the fight looks like lasting.
    pub fn rounds_left(&self, who: Id) -> f32 {
        let (own, firepower) = (self[who].side, |side: Side| {
            self.book.firepower[side.index()].max(1.0)
        });
        (self.enemy_hp(who) / firepower(own))
            .min(self.hp_of(own.index()) / firepower(own.other()) + 1.0)
    }
}
