//! Where to lay an area, and whom to pick for a move with several targets.

use super::{Judge, MOST_WEIGHED, best_by};
use crate::plan::Id;
use crate::rules::Action;
use crate::space::{Placing, RANK_GAP, Stride, thrown_reach};
use augury_model::{Area, Quality, Shape, Term, Whom};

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
        let (target, mut value, mut woken) = (&action.what.feature.target, 0.0, 0.0);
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
                    self.harm(action, who).first
                } else {
                    self.help(action, who)
                },
            )
        };
        scored.clear();
        scored.extend(self.candidates(action).map(score));
        for _ in 0..most.min(target.count.into()) {
            let Some((place, gain)) = best_by(0..scored.len(), |place| scored[place].1) else {
                break;
            };
            let chosen = scored[place].0;
            let gain = gain - self.cost_of_waking_together(action, chosen, &mut woken);
            if gain > 0.0 {
                self.scratch.caught.push(chosen);
                value += gain;
            }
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
        let room = 2 + usize::from(area.feet) / 5;
        let (first, most) = (
            self.scratch.caught.len(),
            if self.stands_apart(who) {
                room / 2
            } else {
                room
            },
        );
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
                value += self.help(action, ally);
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
        let Some(nearest) = self.nearest_worthy(who) else {
            return [None, None];
        };
        let distance = self.distance(who, nearest);
        let forwards = |feet| self.towards(who, nearest, feet);
        let can_move = if self.is_held_up(who) {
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
}
