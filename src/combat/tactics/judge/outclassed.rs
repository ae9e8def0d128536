//! Which moves fall too far short of the best so far to be worth weighing.

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::rules::Action;
use crate::space::Closeness;
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::{Ceiling, Lingering, span};
use augury_model::{Side, Term, Trigger, Whom};

/// A point of damage is taken to be worth no more than this many, whatever it finishes off.
const MOST_FOR_A_POINT: f32 = 1.5;

/// Of a creature's bloodied friends.
#[derive(Clone, Copy, Default)]
pub struct Neediest {
    count: f32,
    /// In points, the most that a hit point healed is worth.
    hit_point: f32,
}

impl<'p> Judge<'_, 'p> {
    /// Whether it falls so far short of so many points that it need not be weighed.
    #[inline(always)]
    pub fn is_outclassed(
        &self,
        action: Action<'p>,
        ceiling: &Ceiling,
        to_beat: f32,
        zest: f32,
    ) -> bool {
        let (who, target) = (action.user(), &action.what.feature.target);
        let most = match *ceiling {
            Ceiling::Unknown if action.what.hp_pool > 0.0 => return !self.fits_anyone(action),
            Ceiling::Unknown => return false,
            Ceiling::Healing(_) if target.who == Whom::Itself => return false,
            Ceiling::Damage(damage) => {
                damage * MOST_FOR_A_POINT * f32::from(target.rays.max(1)) * self.most_caught(action)
            }
            Ceiling::Healing(hp) if self.fallen[self[who].side.index()].is_empty() => {
                let neediest = self.neediest(who);
                let count = if target.area.is_some() {
                    neediest.count
                } else {
                    neediest.count.at_most(target.count.max(1).into())
                };
                hp * neediest.hit_point * count
            }
            _ if to_beat == 0.0 => return false,
            // Weighing it is quicker than laying it.
            Ceiling::Area => match self.lone_enemy(who) {
                Some(enemy) => {
                    self.in_points(who, self.harm(action, enemy).first)
                        * self.weights().many_targets
                }
                None => return false,
            },
            Ceiling::Blow(damage) if self.is_a_mere_blow(action, damage) => {
                damage * MOST_FOR_A_POINT * f32::from(target.rays.max(1))
            }
            Ceiling::Boost(it) if target.area.is_none() => self.most_from_a_boost(action, it),
            Ceiling::Blow(_) | Ceiling::Boost(_) | Ceiling::Healing(_) => return false,
        } * zest;
        most <= to_beat || most < to_beat + self.price(action)
    }

    /// A boost's ceiling is written apart from its weighing, and must stay above it.
    pub fn is_under(&self, ceiling: &Ceiling, action: Action<'p>, gain: f32) -> bool {
        match *ceiling {
            Ceiling::Boost(it) if gain > 0.0 && action.what.feature.target.area.is_none() => {
                self.in_points(action.user(), gain) <= 1.001 * self.most_from_a_boost(action, it)
            }
            _ => true,
        }
    }

    #[inline(always)]
    fn most_caught(&self, action: Action) -> f32 {
        let (side, target) = (self.enemy_side(action.user()), &action.what.feature.target);
        let crowd = self.standing[side].len().max(1) as f32;
        match &target.area {
            Some(area) if crowd > 1.0 => Closeness::of(
                self.plan
                    .setting
                    .spacing
                    .of(Side::ALL[side])
                    .unwrap_or_default(),
            )
            .catch(area, crowd),
            _ => crowd.at_most(target.count.max(1).into()),
        }
    }

    #[inline(always)]
    fn neediest(&self, who: Id) -> Neediest {
        let known = &self.scratch.stakes;
        known.once(&known.neediest, who, || self.find_the_neediest(who))
    }

    #[inline(never)]
    fn find_the_neediest(&self, who: Id) -> Neediest {
        let friends = &self.standing[self[who].side.index()];
        if friends.len() > MOST_WEIGHED {
            return Neediest {
                count: f32::INFINITY,
                hit_point: f32::INFINITY,
            };
        }
        let mut neediest = Neediest::default();
        for &friend in friends.iter().filter(|&&it| self[it].is_bloodied()) {
            let worth = self.in_points(who, self.stake(friend).hit_point * self.weights().healing);
            neediest = Neediest {
                count: neediest.count + 1.0,
                hit_point: neediest.hit_point.at_least(worth),
            };
        }
        neediest
    }

    /// It sets nothing off, and would finish nobody.
    #[inline]
    fn is_a_mere_blow(&self, action: Action, damage: f32) -> bool {
        let (who, side) = (action.user(), self.enemy_side(action.user()));
        let shrugs_it_off =
            |&it: &Id| self[it].hp as f32 > 2.0 * damage && !self[it].is_concentrating();
        !action.what.has_many_targets()
            && !self[who].listens_for(Trigger::Hits)
            && self.style(who).after_a_weapon.is_empty()
            && self.fallen[side].is_empty()
            && self.standing[side]
                .iter()
                .take(MOST_WEIGHED)
                .all(shrugs_it_off)
    }

    /// In points, if nothing cut it short.
    fn most_from_a_boost(&self, action: Action, Lingering { sway, stays }: Lingering) -> f32 {
        let (who, count) = (action.user(), action.what.feature.target.count.max(1));
        let friends = self.standing[self[who].side.index()]
            .len()
            .min(count.into());
        let (enemies, weights) = (self.opponents(who), self.weights());
        let known = &self.scratch.stakes;
        let (harm, hit_point) = known.once(&known.most_at_stake, who, || {
            self.find_the_most_at_stake(who)
        });
        let kept = sway.spared * weights.guarding * harm + sway.mended * hit_point;
        let rounds = (enemies.toll * weights.boosted_horizon).at_least(weights.shortest_life);
        let each = sway.dealt * weights.boosting * span(stays, rounds)
            + self.in_points(who, kept) * span(stays, enemies.toll.at_least(1.0));
        each * friends as f32
    }

    /// Among its friends, in strength: the harm that one suffers in a round, and a hit point.
    #[inline(never)]
    fn find_the_most_at_stake(&self, who: Id) -> (f32, f32) {
        let friends = self.standing[self[who].side.index()]
            .iter()
            .take(MOST_WEIGHED);
        friends
            .map(|&it| self.stake(it))
            .fold((0.0, 0.0), |most, it| {
                (
                    most.0.at_least(it.incoming * it.hit_point),
                    most.1.at_least(it.hit_point),
                )
            })
    }

    fn fits_anyone(&self, action: Action) -> bool {
        let mut enemies = self.standing[self.enemy_side(action.user())].iter();
        enemies.any(|&it| self.fits_the_pool(action, self[it].hp) > 0.0)
    }
}
