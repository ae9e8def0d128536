//! Whom an area catches, once it is laid.

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::rules::Action;
use crate::space::{Placing, Stride};
use crate::tactics::bounds::Bounds;
use augury_model::{Area, Condition, Quality, Shape, ShortList, Side, Term, Trigger};

/// A back-ranker minds walking up to cast an area that reaches less far than this, in feet.
const SMALL_AREA: i32 = 30;

/// Takes a steady share of those who are offered, from a start that is down to luck.
struct Sieve {
    chance: f32,
    luck: f32,
}

impl Sieve {
    fn takes_next(&mut self) -> bool {
        self.luck += self.chance;
        let takes = self.luck >= 1.0;
        self.luck -= f32::from(u8::from(takes));
        takes
    }
}

impl<'p> Judge<'_, 'p> {
    /// Fills one placing, and returns its value. It is laid on the enemy whom it does most to, and
    /// takes in the others by their worth, as far as they stand close enough and it has room.
    pub fn fill(&mut self, action: Action<'p>, area: &Area, placing: Placing) -> f32 {
        let (who, first) = (action.user(), self.scratch.caught.len());
        let mut within = std::mem::take(&mut self.scratch.scored);
        self.rank_those_within(action, area, placing, &mut within);
        let closeness = self.closeness(Side::ALL[self.enemy_side(who)]);
        let best = within
            .first()
            .map_or(0.0, |it| it.1)
            .at_least(f32::MIN_POSITIVE);
        let crowd: f32 = within.iter().map(|it| (it.1 / best).at_least(0.0)).sum();
        let room = (closeness.room(area, crowd) + self.luck(who, 1)).at_most(1_000.0) as usize;
        let mut sieve = Sieve {
            chance: closeness.chance_to_share(area),
            luck: self.luck(who, 2),
        };
        let (is_around, mut taken) = (area.shape == Shape::Emanation, 0);
        within.retain(|&(enemy, _)| {
            let is_sure = taken == 0 || (is_around && self.is_adjacent(who, enemy));
            let is_caught = taken < room && (is_sure || sieve.takes_next());
            taken += usize::from(is_caught);
            is_caught
        });
        let mut value = self.take_in(action, area, room, &mut within);
        self.scratch.scored = within;
        if self.scratch.caught.len() == first {
            return 0.0;
        }
        value += self.catch_the_fallen(action, placing, sieve);
        if is_around && !self.spares_friends(action, area) {
            value -= self.catch_bystanders(action, placing, room, is_chosen(action));
        }
        let is_rash = placing.stride != Stride::NONE
            && self[who].is_in_back_rank()
            && placing.reach < SMALL_AREA
            && action.what.feature.target.range == 0;
        if is_rash {
            value * self.weights().rash_area
        } else {
            value
        }
    }

    /// From 0 up to 1: how those around it happen to stand this round.
    fn luck(&self, who: Id, salt: u32) -> f32 {
        let key = u32::from(self[who].tie_break) << 16 | u32::from(self.round) << 8 | salt;
        let mixed = key.wrapping_mul(0x9E37_79B1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 24) as f32 / 256.0
    }

    /// The enemies who stand at its distance, each with what it would do to them, the most first.
    fn rank_those_within(
        &self,
        action: Action<'p>,
        area: &Area,
        placing: Placing,
        within: &mut Vec<(Id, f32)>,
    ) {
        let (who, what) = (action.user(), action.what);
        let enemies = &self.standing[self.enemy_side(who)];
        let starts_here = area.shape == Shape::Emanation || what.feature.target.range == 0;
        let (before, after) = enemies.split_at((self.luck(who, 0) * enemies.len() as f32) as usize);
        within.clear();
        for &enemy in after.iter().chain(before) {
            let lies_within = (starts_here
                && placing.stride == Stride::NONE
                && self.is_adjacent(who, enemy))
                || (self.lies_within(enemy, &placing) && (placing.reach > 5 || is_chosen(action)));
            let is_asleep =
                area.hp_pool.is_some() && self[enemy].modifiers.is(Condition::Unconscious);
            if lies_within
                && enemy != who
                && !is_asleep
                && self.may_target(action, enemy)
                && !(what.then_immune && self.has_become_immune(action.id(), who, enemy))
            {
                let twin = within.last().filter(|it| self.are_alike(who, it.0, enemy));
                let gain = twin.map_or_else(|| self.harm(action, enemy).first, |it| it.1);
                within.push((enemy, gain * self.fits_the_pool(action, self[enemy].hp)));
            }
        }
        within.order_by(|a, b| b.1.total_cmp(&a.1));
    }

    /// The chance that the area's pool of hit points, if it has one, comes to so many.
    #[inline(always)]
    pub fn fits_the_pool(&self, action: Action, hp: i32) -> f32 {
        match action.what.hp_pool {
            0.0 => 1.0,
            pool => (0.5 + (pool - hp as f32) / (0.8 * pool)).clamp(0.0, 1.0),
        }
    }

    fn spares_friends(&self, action: Action, area: &Area) -> bool {
        area.spares_allies
            || (action.what.feature.spell.is_some()
                && self[action.user()].modifiers.has(Quality::SculptsSpells))
    }

    /// Catches these enemies, but for those whom only harming a friend or waking a sleeper would
    /// reach, where that does not pay.
    fn take_in(
        &mut self,
        action: Action<'p>,
        area: &Area,
        room: usize,
        within: &mut Vec<(Id, f32)>,
    ) -> f32 {
        let (who, first) = (action.user(), self.scratch.caught.len());
        let (spares, can_shift) = (
            self.spares_friends(action, area),
            area.shape != Shape::Emanation && is_chosen(action),
        );
        let worth_it = within.iter().take_while(|it| it.1 >= 0.0).count();
        if worth_it < within.len() && (spares || can_shift) {
            let careful = if spares {
                worth_it
            } else {
                worth_it.at_most(within.len() / 2)
            };
            if within[careful..].iter().map(|it| it.1).sum::<f32>() < 0.0 {
                within.truncate(careful);
            }
        }
        if area.hp_pool.is_some() {
            within.order_by_key(|it| self[it.0].hp);
        }
        // The edge of an area can be laid along a melee, which catches some of it and no friend.
        let mut along_the_edge = if spares || area.shape == Shape::Emanation {
            room
        } else {
            room.div_ceil(2)
        };
        let (mut value, mut friends_weighed, mut hp, mut overlap) = (0.0, 0, 0_i32, 0.0);
        let (all_threat, mut woken) = (self.opponents(who).threat, 0.0);
        for &(enemy, gain) in &*within {
            hp = hp.saturating_add(self[enemy].hp);
            let fits = self.fits_the_pool(action, hp)
                / self.fits_the_pool(action, self[enemy].hp).at_least(0.01);
            // Only the first to fall spares the party all the others' blows.
            let mut gain = gain
                * fits
                * if gain > 0.0 {
                    1.0 - (overlap * gain).at_most(0.8)
                } else {
                    1.0
                };
            gain -= self.cost_of_waking_together(action, enemy, &mut woken);
            if self.has_ally_beside(who, enemy) {
                if along_the_edge > 0 {
                    along_the_edge -= 1;
                } else if friends_weighed == MOST_WEIGHED {
                    continue;
                } else {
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
            }
            self.scratch.caught.push(enemy);
            value += gain;
            if action.what.damage_kinds != 0 && gain > 0.0 {
                overlap += self.weights().overlap * self.threat(enemy)
                    / all_threat
                    / within[0].1.at_least(gain);
            }
        }
        value
    }

    /// Those who lie at 0 HP take up no room, and nobody steers round them.
    fn catch_the_fallen(&mut self, action: Action<'p>, placing: Placing, mut sieve: Sieve) -> f32 {
        let (who, mut value) = (action.user(), 0.0);
        for &fallen in &self.battle.fallen[self.enemy_side(who)] {
            let is_beside = action.what.feature.target.range == 0 && self.is_adjacent(who, fallen);
            if action.what.damage_kinds != 0
                && self.lies_within(fallen, &placing)
                && self.may_target(action, fallen)
                && (is_beside || sieve.takes_next())
            {
                self.scratch.caught.push(fallen);
                value += self.harm(action, fallen).first;
            }
        }
        value
    }

    /// What catching a friend costs. The party never chooses to.
    fn friendly_fire(&self, action: Action<'p>, friend: Id) -> f32 {
        match () {
            () if !self.may_target(action, friend) || !self.worth(action.id(), friend).harms => 0.0,
            () if self[friend].side == Side::Party => f32::INFINITY,
            () => self.harm(action, friend).first.at_least(0.0) * self.weights().friendly_fire,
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
        let (who, side) = (action.user(), self[action.user()].side.index());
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

fn is_chosen(action: Action) -> bool {
    matches!(action.what.feature.when, Trigger::Chosen | Trigger::Part)
}
