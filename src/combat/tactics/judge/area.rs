//! Where to lay an area, and whom to pick for a move with several targets.

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::rules::Action;
use crate::space::{Placing, RANK_GAP, Stride, thrown_reach};
use crate::tactics::bounds::Bounds;
use augury_model::{Area, Quality, Shape, ShortList, Term, Whom};

#[derive(Clone, Copy)]
pub struct Catch {
    pub value: f32,
    /// How the user must move first.
    pub stride: Stride,
    /// Where its targets are in `caught`.
    first: u32,
    end: u32,
}

impl Catch {
    pub fn places(self) -> std::ops::Range<usize> {
        self.first as usize..self.end as usize
    }
}

impl<'p> Judge<'_, 'p> {
    /// Pushes the best set of targets onto `caught`.
    #[inline]
    pub fn catch(&mut self, action: Action<'p>) -> Catch {
        let (target, first) = (
            &action.what.feature.target,
            self.scratch.caught.len() as u32,
        );
        let (value, stride) = match &target.area {
            None => (self.catch_chosen(action), Stride::NONE),
            Some(area) if target.who == Whom::Enemy => self.catch_enemies(action, area),
            Some(area) => (self.catch_allies(action, area), Stride::NONE),
        };
        let end = self.scratch.caught.len() as u32;
        Catch {
            value,
            stride,
            first,
            end,
        }
    }

    #[inline(never)]
    fn catch_enemies(&mut self, action: Action<'p>, area: &Area) -> (f32, Stride) {
        let first = self.scratch.caught.len();
        let [Some(near), far] = self.placings(action, area) else {
            return (0.0, Stride::NONE);
        };
        let value = self.fill(action, area, near);
        if let Some(far) = far {
            let second = self.scratch.caught.len();
            let other = self.fill(action, area, far);
            if other > value {
                self.scratch.caught.drain(first..second);
                return (other, far.stride);
            }
            self.scratch.caught.truncate(second);
        }
        (value, near.stride)
    }

    #[inline(never)]
    fn catch_chosen(&mut self, action: Action<'p>) -> f32 {
        let (target, mut value, mut woken) = (&action.what.feature.target, 0.0, 0.0);
        // Banishing every enemy would only put the fight off.
        let banishes = action.what.status.is_some_and(|status| {
            self.plan.status_kinds[status]
                .modifiers
                .has(Quality::Banished)
        });
        let most = if banishes {
            self.present(self.enemy_side(action.user()))
                .saturating_sub(1)
        } else {
            usize::MAX
        };
        if most == 0 {
            return 0.0;
        }
        let key = (
            self.scratch.stakes.judge,
            self.book.notes[action.id()].same_on_each_as,
        );
        let mut ranked = std::mem::take(&mut self.scratch.ranked);
        if std::mem::replace(&mut self.scratch.ranked_for, key) != key {
            self.rank_those_in_range(action, &mut ranked);
        }
        for &(chosen, gain) in ranked.iter().take(most.min(target.count.into())) {
            let gain = gain - self.cost_of_waking_together(action, chosen, &mut woken);
            if gain > 0.0 {
                self.scratch.caught.push(chosen);
                value += gain;
            }
        }
        self.scratch.ranked = ranked;
        value
    }

    fn rank_those_in_range(&self, action: Action<'p>, ranked: &mut Vec<(Id, f32)>) {
        ranked.clear();
        let mut add = |who, gain| ranked.extend((gain > 0.0).then_some((who, gain)));
        if action.what.feature.target.who == Whom::Enemy {
            self.enemies_in_range(action)
                .for_each(|it| add(it, self.harm(action, it).first));
        } else {
            self.each_friend(action, 0, |it, _| add(it, self.help(action, it)));
        }
        ranked.order_by(|a, b| b.1.total_cmp(&a.1));
    }

    #[inline(never)]
    fn catch_allies(&mut self, action: Action<'p>, area: &Area) -> f32 {
        let (who, side, mut value) = (action.user(), self[action.user()].side.index(), 0.0);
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
            .take(MOST_WEIGHED.at_least(most));
        for &ally in around.chain(fallen.iter().take(MOST_WEIGHED)) {
            if self.distance(who, ally) <= reach
                && (ally == who || self.scratch.caught.len() - first < most)
                && self.may_target(action, ally)
            {
                self.scratch.caught.push(ally);
                value += self.help(action, ally);
            }
        }
        value
    }

    /// On the nearest enemies and, for an area that is thrown, on the farthest.
    fn placings(&self, action: Action<'p>, area: &Area) -> [Option<Placing>; 2] {
        let (who, feet, range) = (
            action.user(),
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
            self.feet_to_spend(who).at_least(0)
        };
        if range == 0 || area.shape == Shape::Emanation {
            // A back-ranker goes no closer than it must.
            let wanted = if self[who].is_in_back_rank() {
                distance - feet
            } else {
                distance - (feet - RANK_GAP - 5).at_least(5)
            };
            return [
                Some(self.area_from(who, forwards(wanted.clamp(0, can_move)), area)),
                None,
            ];
        }
        let on = |enemy: Id, is_beyond: bool| {
            let step = (self.distance(who, enemy) - range).at_least(0);
            (step <= can_move).then(|| {
                self.area_on(enemy, forwards(1), is_beyond, area)
                    .after(forwards(step))
            })
        };
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        let farthest = enemies
            .filter(|&enemy| enemy != nearest)
            .max_by_key(|&enemy| self.distance(who, enemy))
            .filter(|&enemy| self.distance(enemy, nearest) > 2 * thrown_reach(area));
        [
            on(nearest, true),
            farthest.and_then(|enemy| on(enemy, false)),
        ]
    }
}
