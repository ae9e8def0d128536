//! Where to lay an area, and whom to pick for a move with several targets.

use super::{Judge, MOST_WEIGHED, best_by};
use crate::plan::Id;
use crate::rules::Action;
use crate::space::{Placing, RANK_GAP, Stride, capacity, thrown_reach};
use augury_model::{Area, Condition, Quality, Shape, Side, Term, Trigger, Whom};

/// A back-ranker minds walking up to cast an area that reaches less far than this, in feet.
const SMALL_AREA: i32 = 30;

#[derive(Clone, Copy, Default)]
pub struct Catch {
    pub value: f32,
    /// How the user must move first.
    pub stride: Stride,
}

impl<'p> Judge<'_, 'p> {
    /// Pushes the best set of targets onto `caught`. The caller takes them off again.
    pub fn catch(&mut self, action: Action<'p>) -> Catch {
        let target = &action.what.feature.target;
        let Some(area) = &target.area else {
            return self.catch_chosen(action);
        };
        if target.who != Whom::Enemy {
            return self.catch_allies(action, area);
        }
        let first = self.scratch.caught.len();
        let placings = self.placings(action, area);
        let best = match placings {
            [Some(near), Some(far)] => {
                let mut value_of = |placing| {
                    let value = self.fill(action, area, placing);
                    self.scratch.caught.truncate(first);
                    value
                };
                Some(if value_of(far) > value_of(near) {
                    far
                } else {
                    near
                })
            }
            [only, _] => only,
        };
        best.map_or(Catch::default(), |placing| Catch {
            value: self.fill(action, area, placing),
            stride: placing.stride,
        })
    }

    fn catch_chosen(&mut self, action: Action<'p>) -> Catch {
        let (target, mut value) = (&action.what.feature.target, 0.0);
        // Banishing every enemy would only put the fight off.
        let banishes = action.what.status.is_some_and(|status| {
            self.plan.status_kinds[status]
                .modifiers
                .has(Quality::Banished)
        });
        let most = if banishes {
            self.present(self.enemy_side(action.user)).saturating_sub(1)
        } else {
            usize::MAX
        };
        let mut scored = std::mem::take(&mut self.scratch.scored);
        let score = |who| {
            (
                who,
                if target.who == Whom::Enemy {
                    self.worth_against(action, who)
                } else {
                    self.worth_to(action, who)
                },
            )
        };
        scored.clear();
        scored.extend(self.candidates(action).map(score));
        for _ in 0..most.min(target.count.into()) {
            let Some((place, gain)) = best_by(0..scored.len(), |place| scored[place].1) else {
                break;
            };
            self.scratch.caught.push(scored[place].0);
            value += gain;
            scored[place].1 = 0.0;
        }
        self.scratch.scored = scored;
        Catch {
            value,
            stride: Stride::NONE,
        }
    }

    fn catch_allies(&mut self, action: Action<'p>, area: &Area) -> Catch {
        let (who, side, mut value) = (action.user, self[action.user].side.index(), 0.0);
        let reach = i32::from(area.feet)
            + if area.shape == Shape::Emanation {
                0
            } else {
                action.what.feature.target.range.into()
            };
        let (first, most) = (self.scratch.caught.len(), 2 + usize::from(area.feet) / 5);
        let (standing, fallen) = (&self.battle.standing[side], &self.battle.fallen[side]);
        // In an army it is among those who are listed around it, so that not every aura falls on
        // the same few.
        let own_place = if standing.len() > MOST_WEIGHED {
            standing.partition_point(|&it| it < who)
        } else {
            0
        };
        let around = standing[own_place.saturating_sub(most / 2)..]
            .iter()
            .take(MOST_WEIGHED.max(most));
        for &ally in around.chain(fallen.iter().take(MOST_WEIGHED)) {
            if self.distance(who, ally) <= reach
                && (ally == who || self.scratch.caught.len() - first < most)
                && self.may_target(action, ally)
            {
                self.scratch.caught.push(ally);
                value += self.worth_to(action, ally);
            }
        }
        Catch {
            value,
            stride: Stride::NONE,
        }
    }

    /// On the nearest enemies and, for an area that is thrown, on the farthest.
    fn placings(&self, action: Action<'p>, area: &Area) -> [Option<Placing>; 2] {
        let (who, feet, range) = (
            action.user,
            i32::from(area.feet),
            i32::from(action.what.feature.target.range),
        );
        let Some(nearest) = self.nearest_enemy(who) else {
            return [None, None];
        };
        let distance = self.distance(who, nearest);
        let forwards = |feet| self.towards(who, nearest, feet);
        let can_move = if self.is_threatened(who) {
            0
        } else {
            self.feet_to_spend(who).max(0)
        };
        if range == 0 || area.shape == Shape::Emanation {
            // A back-ranker goes no closer than it must.
            let wanted = if self[who].is_in_back_rank() {
                distance - feet
            } else {
                distance - (feet - RANK_GAP - 5).max(5)
            };
            return [
                Some(self.area_from(who, forwards(wanted.clamp(0, can_move)), area)),
                None,
            ];
        }
        let on = |enemy: Id, is_beyond: bool| {
            let step = (self.distance(who, enemy) - range).max(0);
            (step <= can_move).then(|| {
                self.area_on(enemy, forwards(1), is_beyond, area)
                    .after(forwards(step))
            })
        };
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        let farthest = enemies
            .max_by_key(|&enemy| self.distance(who, enemy))
            .filter(|&enemy| self.distance(enemy, nearest) > 2 * thrown_reach(area));
        [
            on(nearest, true),
            farthest.and_then(|enemy| on(enemy, false)),
        ]
    }

    /// Fills one placing, and returns its value.
    pub fn fill(&mut self, action: Action<'p>, area: &Area, placing: Placing) -> f32 {
        let (who, side, first) = (
            action.user,
            self.enemy_side(action.user),
            self.scratch.caught.len(),
        );
        let crowd = self.standing[side].len();
        let room = capacity(area, self.plan.setting.spacing, crowd);
        let is_around = area.shape == Shape::Emanation;
        let is_chosen = matches!(action.what.feature.when, Trigger::Chosen | Trigger::Part);
        let spares = area.spares_allies
            || (action.what.feature.spell.is_some()
                && self[who].modifiers.has(Quality::SculptsSpells));
        // The edge of an area can be laid along a melee, which catches some of it and no friend.
        let mut along_the_edge = if spares || is_around {
            room
        } else {
            room.div_ceil(2)
        };
        let start = (usize::from(self[who].tie_break) + usize::from(self.round) * 7) % crowd.max(1);
        let (mut value, mut friends_weighed) = (0.0, 0);
        // Around itself it catches those beside it first; elsewhere, those whom no friend is
        // fighting.
        for is_second_pass in [false, true] {
            for place in (start..crowd).chain(0..start) {
                let enemy = self.standing[side][place];
                if self.scratch.caught.len() - first >= room {
                    break;
                }
                let is_beside = self.is_adjacent(who, enemy);
                let in_melee = self.has_ally_beside(who, enemy);
                let lies_within = is_beside
                    && placing.stride == Stride::NONE
                    && (is_around || action.what.feature.target.range == 0)
                    || (self.lies_within(enemy, &placing) && (placing.reach > 5 || is_chosen));
                if is_second_pass != (if is_around { !is_beside } else { in_melee })
                    || !lies_within
                    || enemy == who
                {
                    continue;
                }
                let is_asleep =
                    area.hp_pool.is_some() && self[enemy].modifiers.is(Condition::Unconscious);
                if is_asleep
                    || !self.may_target(action, enemy)
                    || (action.what.then_immune && self.has_become_immune(action.id, who, enemy))
                {
                    continue;
                }
                let mut gain = self.worth_against(action, enemy)
                    * if self.is_best_left_alone(enemy) {
                        self.weights().waking
                    } else {
                        1.0
                    };
                if in_melee && along_the_edge > 0 {
                    along_the_edge -= 1;
                } else if in_melee && friends_weighed == MOST_WEIGHED {
                    break;
                } else if in_melee {
                    friends_weighed += 1;
                    let Some(friend) = self.friend_beside(who, enemy) else {
                        continue;
                    };
                    let is_new = !self.scratch.caught[first..].contains(&friend);
                    let cost = if is_new {
                        self.friendly_fire(action, friend)
                    } else {
                        0.0
                    };
                    if cost >= gain {
                        continue;
                    }
                    self.scratch.caught.extend(is_new.then_some(friend));
                    gain -= cost;
                }
                self.scratch.caught.push(enemy);
                value += gain;
            }
        }
        if is_around && !spares && self.scratch.caught.len() > first {
            value -= self.catch_bystanders(action, placing, room, is_chosen);
        }
        if placing.stride != Stride::NONE
            && self[who].is_in_back_rank()
            && placing.reach < SMALL_AREA
            && action.what.feature.target.range == 0
        {
            value * self.weights().rash_area
        } else {
            value
        }
    }

    /// What catching a friend costs. The party never chooses to.
    pub fn friendly_fire(&self, action: Action<'p>, friend: Id) -> f32 {
        if !self.may_target(action, friend) {
            return 0.0;
        }
        let harm = self.worth_against(action, friend);
        if harm > 0.0 && self[friend].side == Side::Party {
            f32::INFINITY
        } else {
            harm * self.weights().friendly_fire
        }
    }

    /// An emanation also catches the friends who stand in it: up to half as many as it holds.
    fn catch_bystanders(
        &mut self,
        action: Action<'p>,
        placing: Placing,
        room: usize,
        is_chosen: bool,
    ) -> f32 {
        let (who, side) = (action.user, self[action.user].side.index());
        let (mut left, mut cost) = (if placing.reach > 5 { room / 2 } else { 0 }, 0.0);
        for place in 0..self.standing[side].len() {
            let friend = self.standing[side][place];
            if left > 0
                && friend != who
                && self[friend].is_up()
                && self.lies_within(friend, &placing)
                && self.may_target(action, friend)
            {
                left -= 1;
                cost += if is_chosen {
                    self.friendly_fire(action, friend)
                } else {
                    0.0
                };
                self.scratch.caught.push(friend);
            }
        }
        cost
    }
}
