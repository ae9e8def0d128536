//! Who is caught by an area, or by a move with several targets.

use super::Fight;
use super::effects::Deed;
use super::plan::Id;
use crate::model::{Area, Condition, Quality, Shape, Side, Spacing, Term, Trigger, Whom};

/// An emanation this wide fills the room.
const EVERYONE: i32 = 40;

#[derive(Clone, Copy, Default)]
pub struct Catch {
    pub value: f32,
    /// How far the user must move first.
    pub step: i32,
}

/// Where an area lies on the axis.
#[derive(Clone, Copy)]
struct Placing {
    centre: i32,
    reach: i32,
    step: i32,
}

/// How many creatures an area holds: the rule of thumb for play without a grid, and more in a crowd.
pub fn capacity(area: &Area, spacing: Spacing, crowd: usize) -> usize {
    let feet = usize::from(area.feet);
    let usual = match area.shape {
        Shape::Emanation if i32::from(area.feet) >= EVERYONE => return crowd,
        Shape::Emanation => feet / 5 + 2,
        Shape::Sphere | Shape::Cube => feet.div_ceil(5).max(2),
        Shape::Cone => feet.div_ceil(10),
        Shape::Line => feet.div_ceil(30).clamp(2, 4),
    };
    // In quarters: of that number, and of the side at most.
    let (density, share) = [(6, 4), (4, 3), (2, 2)][spacing.index()];
    let count = (usual * density * (1 + crowd / 12).min(3)).div_ceil(4);
    count.min((crowd * share).div_ceil(4)).max(1)
}

impl<'p> Fight<'p> {
    /// Pushes the best set of targets onto `caught`. The caller takes them off again.
    pub(super) fn catch(&mut self, deed: Deed<'p>) -> Catch {
        let target = &deed.play.feature.target;
        let Some(area) = &target.area else { return self.catch_chosen(deed) };
        if target.who != Whom::Enemy {
            return self.catch_allies(deed, area);
        }
        let first = self.caught.len();
        let placings = self.placings(deed, area);
        let best = match placings {
            [Some(near), Some(far)] => {
                let mut value_of = |placing| {
                    let value = self.fill(deed, area, placing);
                    self.caught.truncate(first);
                    value
                };
                Some(if value_of(far) > value_of(near) { far } else { near })
            }
            [only, _] => only,
        };
        best.map_or(Catch::default(), |placing| Catch { value: self.fill(deed, area, placing), step: placing.step })
    }

    fn catch_chosen(&mut self, deed: Deed<'p>) -> Catch {
        let (target, mut value) = (&deed.play.feature.target, 0.0);
        // Banishing every enemy would only put the fight off.
        let banishes = deed.play.status.is_some_and(|rule| self.plan.rules[rule].boons.has(Quality::Banished));
        let most = if banishes { self.present(self.enemy_side(deed.user)).saturating_sub(1) } else { usize::MAX };
        let mut scored = std::mem::take(&mut self.scored);
        let score = |who| (who, if target.who == Whom::Enemy { self.harm(deed, who) } else { self.help(deed, who) });
        scored.clear();
        scored.extend(self.candidates(deed).map(score));
        for _ in 0..most.min(target.count.into()) {
            let Some((place, gain)) = super::aim::best_by(0..scored.len(), |place| scored[place].1) else { break };
            self.caught.push(scored[place].0);
            (value, scored[place].1) = (value + gain, 0.0);
        }
        self.scored = scored;
        Catch { value, step: 0 }
    }

    fn catch_allies(&mut self, deed: Deed<'p>, area: &Area) -> Catch {
        let (who, side, mut value) = (deed.user, self[deed.user].side.index(), 0.0);
        let reach = i32::from(area.feet)
            + if area.shape == Shape::Emanation { 0 } else { deed.play.feature.target.range.into() };
        let (first, most) = (self.caught.len(), 2 + usize::from(area.feet) / 5);
        for place in 0..self.standing[side].len() + self.fallen[side].len() {
            let ally = *self.standing[side]
                .get(place)
                .unwrap_or_else(|| &self.fallen[side][place - self.standing[side].len()]);
            if self.gap(who, ally) <= reach
                && (ally == who || self.caught.len() - first < most)
                && self.is_fair_game(deed, ally)
            {
                self.caught.push(ally);
                value += self.help(deed, ally);
            }
        }
        Catch { value, step: 0 }
    }

    /// On the nearest enemies and, for an area that is thrown, on the farthest.
    fn placings(&self, deed: Deed<'p>, area: &Area) -> [Option<Placing>; 2] {
        let (who, feet, range) = (deed.user, i32::from(area.feet), i32::from(deed.play.feature.target.range));
        let Some(nearest) = self.nearest_enemy(who) else { return [None, None] };
        let (x, gap) = (self[who].x, self.gap(who, nearest));
        let towards = (self[nearest].x - x).signum();
        let can_move = if self.is_threatened(who) { 0 } else { self.feet_left(who).max(0) };
        if range == 0 || area.shape == Shape::Emanation {
            // A back-ranker goes no closer than it must.
            let wanted =
                if self[who].hangs_back() { gap - feet } else { gap - (feet - super::fighter::RANK_GAP - 5).max(5) };
            let step = wanted.clamp(0, can_move) * towards;
            return [Some(Placing { centre: x + step, reach: feet, step }), None];
        }
        let reach = if area.shape == Shape::Sphere { feet } else { feet / 2 };
        let on = |enemy: Id, offset: i32| {
            let step = (self.gap(who, enemy) - range).max(0);
            (step <= can_move).then_some(Placing { centre: self[enemy].x + offset, reach, step: step * towards })
        };
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        let farthest =
            enemies.max_by_key(|&enemy| self.gap(who, enemy)).filter(|&enemy| self.gap(enemy, nearest) > 2 * reach);
        [on(nearest, towards * reach), farthest.and_then(|enemy| on(enemy, -towards * reach))]
    }

    /// Fills one placing, and returns its value.
    fn fill(&mut self, deed: Deed<'p>, area: &Area, placing: Placing) -> f32 {
        let (who, side, first) = (deed.user, self.enemy_side(deed.user), self.caught.len());
        let crowd = self.standing[side].len();
        let room = capacity(area, self.plan.setting.spacing, crowd);
        let is_around = area.shape == Shape::Emanation;
        let is_chosen = matches!(deed.play.feature.when, Trigger::Chosen | Trigger::Part);
        let spares =
            area.spares_allies || (deed.play.feature.spell.is_some() && self[who].boons.has(Quality::SculptsSpells));
        // The edge of an area can be laid along a melee, which catches some of it and no friend.
        let mut along_the_edge = if spares || is_around { room } else { room.div_ceil(2) };
        let start = (usize::from(self[who].spin) + usize::from(self.round) * 7) % crowd.max(1);
        let mut value = 0.0;
        // Around itself it catches those beside it first; elsewhere, those whom no friend is fighting.
        for is_second_pass in [false, true] {
            for place in (start..crowd).chain(0..start) {
                let enemy = self.standing[side][place];
                if self.caught.len() - first >= room {
                    break;
                }
                let is_beside = self.is_adjacent(who, enemy);
                let in_melee = self.has_ally_beside(who, enemy);
                let lies_within = is_beside && placing.step == 0 && (is_around || deed.play.feature.target.range == 0)
                    || ((self[enemy].x - placing.centre).abs() <= placing.reach && (placing.reach > 5 || is_chosen));
                if is_second_pass != (if is_around { !is_beside } else { in_melee }) || !lies_within || enemy == who {
                    continue;
                }
                let is_asleep = area.hp_pool.is_some() && self[enemy].boons.is(Condition::Unconscious);
                if is_asleep
                    || !self.is_fair_game(deed, enemy)
                    || (deed.play.then_immune && self.has_shrugged(deed, enemy))
                {
                    continue;
                }
                let mut gain = self.harm(deed, enemy) * if self.is_best_left_alone(enemy) { 0.3 } else { 1.0 };
                if in_melee && along_the_edge > 0 {
                    along_the_edge -= 1;
                } else if in_melee {
                    let Some(friend) = self.friend_beside(who, enemy) else { continue };
                    let is_new = !self.caught[first..].contains(&friend);
                    let cost = if is_new { self.friendly_fire(deed, friend) } else { 0.0 };
                    if cost >= gain {
                        continue;
                    }
                    self.caught.extend(is_new.then_some(friend));
                    gain -= cost;
                }
                self.caught.push(enemy);
                value += gain;
            }
        }
        if is_around && !spares && self.caught.len() > first {
            value -= self.catch_bystanders(deed, placing, room, is_chosen);
        }
        if placing.step != 0 && self[who].hangs_back() && placing.reach < 30 && deed.play.feature.target.range == 0 {
            value * 0.6
        } else {
            value
        }
    }

    fn friend_beside(&self, who: Id, enemy: Id) -> Option<Id> {
        let mut friends = self.standing[self[who].side.index()].iter().copied();
        friends.find(|&friend| friend != who && self.is_adjacent(friend, enemy))
    }

    /// What catching a friend costs. The party never chooses to.
    fn friendly_fire(&self, deed: Deed<'p>, friend: Id) -> f32 {
        if !self.is_fair_game(deed, friend) {
            return 0.0;
        }
        let harm = self.harm(deed, friend);
        if harm > 0.0 && self[friend].side == Side::Party { 1e6 } else { harm * 1.5 }
    }

    /// An emanation also catches the friends who stand in it: up to half as many as it holds.
    fn catch_bystanders(&mut self, deed: Deed<'p>, placing: Placing, room: usize, is_chosen: bool) -> f32 {
        let (who, side) = (deed.user, self[deed.user].side.index());
        let (mut left, mut cost) = (if placing.reach > 5 { room / 2 } else { 0 }, 0.0);
        for place in 0..self.standing[side].len() {
            let friend = self.standing[side][place];
            if left > 0
                && friend != who
                && self[friend].is_up()
                && (self[friend].x - placing.centre).abs() <= placing.reach
                && self.is_fair_game(deed, friend)
            {
                left -= 1;
                cost += if is_chosen { self.friendly_fire(deed, friend) } else { 0.0 };
                self.caught.push(friend);
            }
        }
        cost
    }

    /// Keeps, of those caught, the weakest whose hit points fit in the area's pool.
    pub(super) fn apply_hp_pool(&mut self, deed: Deed<'p>, first: usize) {
        let Some(dice) = deed.play.feature.target.area.as_ref().and_then(|area| area.hp_pool.as_ref()) else { return };
        let mut pool = self.roll(deed.user, dice);
        let fighters = &self.fighters;
        let hp = |who: &Id| fighters[usize::from(who.0)].hp;
        self.caught[first..].sort_unstable_by_key(|who| (hp(who), who.0));
        let fits = self.caught[first..].iter().take_while(|who| {
            pool -= hp(who);
            pool >= 0
        });
        let end = first + fits.count();
        self.caught.truncate(end);
    }
}
