//! Space as one axis, with hand-to-hand fights as links between combatants.
//!
//! Standing at the same point does not make two creatures adjacent: the line has width that is not modelled.
//! They are adjacent when one is engaged with the other.

use super::Fight;
use super::effects::Deed;
use super::plan::{Id, other};
use crate::model::{Condition, Quality, Side, Size, Term, Whom};

/// How far the room reaches behind each side's front rank.
const ROOM_BEHIND: i32 = 45;
/// A step this short stays within a melee.
pub const SHUFFLE: i32 = 10;
/// How far an archer likes to be from the nearest enemy.
const COMFORT: i32 = 40;
const BLOCKED_BY_EACH: u32 = 2;

impl<'p> Fight<'p> {
    #[inline]
    pub(super) fn gap(&self, a: Id, b: Id) -> i32 {
        (self[a].x - self[b].x).abs()
    }

    #[inline]
    pub(super) fn speed(&self, who: Id) -> i32 {
        let (boons, stats) = (&self[who].boons, &self[who].profile.stats);
        let granted_flight = if boons.has(Quality::Flying) && stats.fly == 0 { 60 } else { 0 };
        let speed = (i32::from(stats.speed.max(stats.fly).max(granted_flight)) + i32::from(boons.speed)).max(0);
        match boons {
            boons if boons.is_pinned(self.plan.edition) => 0,
            boons if boons.has(Quality::HalfSpeed) => speed / 2,
            _ => speed,
        }
    }

    /// How far it can still move: nowhere, outside its own turn.
    #[inline]
    pub(super) fn feet_left(&self, who: Id) -> i32 {
        if self.turn.actor == who && !self[who].boons.is_pinned(self.plan.edition) { self.turn.feet_left } else { 0 }
    }

    pub(super) fn is_adjacent(&self, a: Id, b: Id) -> bool {
        self[a].engaged == Some(b) || self[b].engaged == Some(a)
    }

    pub(super) fn is_near(&self, a: Id, b: Id, feet: i32) -> bool {
        self.is_adjacent(a, b) || (feet > 5 && self.gap(a, b) <= feet)
    }

    /// Whether an enemy that can act is beside it.
    #[inline]
    pub(super) fn is_threatened(&self, who: Id) -> bool {
        self[who].pressed > 0 || self[who].engaged.is_some_and(|foe| self[foe].is_able())
    }

    pub(super) fn has_ally_beside(&self, who: Id, target: Id) -> bool {
        self[target].pressed > u16::from(self[who].engaged == Some(target))
            || self[target].engaged.is_some_and(|ally| ally != who && self[ally].is_able())
    }

    /// A shot from within a melee or at long range, after moving up to `feet`.
    pub(super) fn is_awkward_shot(&self, deed: Deed, target: Id, feet: i32) -> bool {
        self.is_threatened(deed.user) || self.gap(deed.user, target) - feet > deed.play.feature.target.range.into()
    }

    /// The enemies of `who`, or its friends while it is dominated.
    #[inline]
    pub(super) fn enemy_side(&self, who: Id) -> usize {
        let side = self[who].side;
        (if self[who].boons.has(Quality::Dominated) { side } else { other(side) }).index()
    }

    /// Whether the enemy's front rank keeps it from their back rank. Those whom the line cannot block get past.
    pub(super) fn is_blocked(&self, who: Id) -> bool {
        let fighter = &self[who];
        if self.plan.is_free_for_all()
            || fighter.through
            || fighter.boons.has(Quality::Flying)
            || fighter.boons.has(Quality::Dominated)
        {
            return false;
        }
        let (mut places, mut taken) = (0, 0);
        for &guard in &self.standing[self.enemy_side(who)] {
            if !self[guard].hangs_back() && self[guard].is_able() && !self[guard].boons.has(Quality::Swallowed) {
                places += BLOCKED_BY_EACH;
                taken += u32::from(self[guard].pressed) - u32::from(fighter.engaged == Some(guard));
            }
        }
        taken < places
    }

    /// Whether there is a place beside the target, on the ground or in the air.
    pub(super) fn can_close_with(&self, who: Id, target: Id) -> bool {
        let (me, it) = (&self[who], &self[target]);
        let places = 8 + 4 * it.profile.stats.size.index().saturating_sub(Size::Medium.index()) as u16;
        self.plan.is_free_for_all()
            || me.engaged == Some(target)
            || (it.pressed < places && (!it.aloft || me.boons.has(Quality::Flying)))
    }

    /// Moves into range of the target. Returns false if it is stopped on the way.
    #[inline(always)]
    pub(super) fn approach(&mut self, deed: Deed<'p>, target: Id) -> bool {
        let who = deed.user;
        if !self.plan.is_free_for_all() && target != who && self.turn.actor == who && !self.walk_up(deed, target) {
            return false;
        }
        if deed.play.is_melee {
            if self[who].aloft { self.swoop(who, target) } else { self.engage(who, target) }
        }
        self[who].is_able()
    }

    #[inline(never)]
    fn walk_up(&mut self, deed: Deed<'p>, target: Id) -> bool {
        let (who, play) = (deed.user, deed.play);
        let step =
            (self.gap(who, target) - i32::from(play.feature.target.range.max(5))).clamp(0, self.feet_left(who).max(0));
        let passes_line = play.is_melee && self[target].hangs_back() && !self.is_adjacent(who, target);
        if passes_line && self.is_blocked(who) {
            self.push_through(who);
        }
        self[who].through |= passes_line;
        // An archer takes the long shot rather than leave a melee to shorten it.
        let stays = play.is_ranged_attack && self.is_threatened(who) && self.gap(who, target) <= play.long_range.into();
        if !stays && !self.advance(who, step * (self[target].x - self[who].x).signum()) {
            return false;
        }
        self.turn.charged =
            if play.feature.target.who == Whom::Enemy && !self.is_adjacent(who, target) { step } else { 0 };
        true
    }

    #[inline(always)]
    pub(super) fn engage(&mut self, who: Id, target: Id) {
        let before = self[who].engaged.replace(target);
        self[target].pressed += 1;
        self[before.unwrap_or(target)].pressed -= u16::from(before.is_some());
    }

    #[cold]
    fn swoop(&mut self, who: Id, target: Id) {
        if self[who].engaged == Some(target) {
            return;
        } else if !self[who].boons.has(Quality::NeverProvokes) {
            self.engage(who, target);
            self[who].aloft = false;
        }
        if std::mem::take(&mut self[target].readied) {
            self.opportunity_attack(target, who);
        }
    }

    /// Ends its own part in a melee. Those engaged with it stay so.
    #[inline]
    pub(super) fn disengage(&mut self, who: Id) {
        if let Some(foe) = self[who].engaged.take() {
            self[foe].pressed -= 1;
        }
    }

    /// Leaves a melee altogether, without anyone striking at it.
    fn leave_melee(&mut self, who: Id) {
        self.disengage(who);
        for foe in self.plan.ids() {
            if self[who].pressed == 0 {
                break;
            } else if self[foe].engaged == Some(who) {
                self.disengage(foe);
            }
        }
    }

    fn provokes(&self, who: Id) -> bool {
        let has_disengaged = self.turn.actor == who && self.turn.disengaged;
        !has_disengaged && !self[who].boons.has(Quality::NeverProvokes)
    }

    /// Leaves a melee, and takes the opportunity attacks.
    pub(super) fn break_away(&mut self, who: Id) {
        if self.provokes(who) && self.is_threatened(who) {
            for foe in self.plan.ids() {
                if self.is_adjacent(who, foe) && self[foe].side != self[who].side {
                    self.opportunity_attack(foe, who);
                }
            }
        }
        self.leave_melee(who);
    }

    fn push_through(&mut self, who: Id) {
        let line = self.standing[self.enemy_side(who)].iter().copied();
        let guard = line.filter(|&guard| !self[guard].hangs_back()).find(|&guard| self[guard].can_react());
        tell!(self, Deed, who, "pushes past the front rank.");
        match guard {
            _ if self.is_threatened(who) => self.break_away(who),
            Some(guard) if self.provokes(who) => self.opportunity_attack(guard, who),
            _ => {}
        }
    }

    /// Moves along the axis. Returns false if it is stopped on the way.
    #[inline]
    pub(super) fn advance(&mut self, who: Id, by: i32) -> bool {
        if by == 0 {
            return true;
        } else if by.abs() > SHUFFLE {
            self.break_away(who);
        }
        self.turn.feet_left -= by.abs();
        self[who].x += by;
        if self[who].ties > 0 {
            self.drag_along(who);
        }
        self[who].is_able()
    }

    fn drag_along(&mut self, who: Id) {
        for place in 0..self.statuses.len() {
            let active = self.statuses[place];
            let boons = &self.plan.rules[active.rule].boons;
            if active.from == who && (boons.is(Condition::Grappled) || boons.has(Quality::Swallowed)) {
                self[active.on].x = self[who].x;
            }
        }
    }

    pub(super) fn nearest_enemy(&self, who: Id) -> Option<Id> {
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        enemies
            .filter(|&enemy| enemy != who && !self[enemy].boons.has(Quality::Banished))
            .min_by_key(|&enemy| self.gap(who, enemy))
    }

    /// With nothing in range, it dashes at the enemy or waits for them.
    pub(super) fn close_in(&mut self, who: Id) {
        self[who].readied = true;
        let enemies = self.standing[self.enemy_side(who)].iter().copied().filter(|&enemy| enemy != who);
        // The nearest that it could hurt, if there is one.
        let useful = |&enemy: &Id| {
            self[who].profile.repertoire.actions.iter().any(|&id| self.plan.worth(id, self[enemy].column).damage > 0.0)
        };
        let goal = enemies.filter(useful).min_by_key(|&enemy| self.gap(who, enemy)).or_else(|| self.nearest_enemy(who));
        let Some(goal) = goal.filter(|&goal| !self.holds_in(goal, who, Condition::Frightened)) else { return };
        // A back-ranker stops as soon as something that costs nothing would reach.
        let hurts = |&id: &usize| self.plan.is_at_will(id) && self.plan.worth(id, self[goal].column).damage > 0.0;
        let ranges = self[who].profile.moves.clone().filter(hurts).map(|id| self.plan.moves[id].feature.target.range);
        let range = if self[who].hangs_back() { ranges.max().unwrap_or(0).max(5) } else { 5 };
        let step = (self.gap(who, goal) - i32::from(range)).min(self.feet_left(who) + self.speed(who));
        if step > 0 {
            tell!(self, Deed, who, "dashes {step} feet.");
            self[who].readied = step <= self.feet_left(who);
            self.advance(who, step * (self[goal].x - self[who].x).signum());
        }
    }

    /// A front-ranker that has struck from afar walks on with the movement that it has left.
    pub(super) fn press_on(&mut self, who: Id) {
        if self.is_threatened(who) || self[who].profile.opportunity_attack.is_none() {
            return;
        }
        if let Some(goal) = self.nearest_enemy(who).filter(|&goal| !self.holds_in(goal, who, Condition::Frightened)) {
            let step = (self.gap(who, goal) - 5).min(self.feet_left(who)).max(0);
            self.advance(who, step * (self[goal].x - self[who].x).signum());
        }
    }

    /// The way out for `who`, as a signed number of feet up to `most`.
    pub(super) fn way_back(&self, who: Id, most: i32) -> i32 {
        let x = self[who].x;
        match self[who].side {
            _ if self.plan.is_free_for_all() => 0,
            Side::Party => -most.min(x + ROOM_BEHIND).max(0),
            Side::Foes => most.min(i32::from(self.plan.setting.distance) + ROOM_BEHIND - x).max(0),
        }
    }

    /// A back-ranker backs off or takes to the air, when that costs it no opportunity attack.
    pub(super) fn keep_distance(&mut self, who: Id) {
        let is_safe = !self.is_threatened(who) || !self.provokes(who);
        let Some(enemy) = self.nearest_enemy(who).filter(|_| is_safe && !self.plan.is_free_for_all()) else { return };
        let step = self.way_back(who, (COMFORT - self.gap(who, enemy)).min(self.feet_left(who)));
        let flies = self[who].boons.has(Quality::Flying) && self.feet_left(who) > 0;
        if step != 0 || flies {
            if self.is_threatened(who) {
                tell!(self, Deed, who, "backs away.");
            }
            self.leave_melee(who);
            self.advance(who, step);
            self[who].aloft = flies;
        }
    }

    pub(super) fn teleport(&mut self, who: Id, feet: i32) {
        self.end_statuses(|active, rule| {
            active.on == who && rule.status.escape_dc.is_some() && rule.boons.is_pinned(crate::model::Edition::Of2024)
        });
        let Some(enemy) = self.nearest_enemy(who).filter(|_| !self.plan.is_free_for_all()) else { return };
        if self[who].hangs_back() {
            self.leave_melee(who);
            self[who].x += self.way_back(who, feet);
        } else {
            self[who].x += (self.gap(who, enemy) - 5).clamp(0, feet) * (self[enemy].x - self[who].x).signum();
        }
    }

    /// Pushes the target away, or with negative `feet` pulls it in.
    pub(super) fn shove(&mut self, who: Id, target: Id, feet: i32) {
        if self.plan.is_free_for_all() || !self[target].is_up() || self[target].boons.has(Quality::Swallowed) {
            return;
        }
        let step = if feet < 0 {
            (self.gap(who, target) - 5).clamp(0, -feet) * (self[who].x - self[target].x).signum()
        } else {
            self.way_back(target, feet)
        };
        if step != 0 {
            tell!(self, Result, target, "is {} {} feet.", if feet < 0 { "pulled" } else { "pushed" }, step.abs());
            self[target].x += step;
            self.leave_melee(target);
        }
        if step != 0 && feet > 0 {
            self.end_statuses(|active, rule| {
                [active.on, active.from].contains(&target) && rule.boons.is(Condition::Grappled)
            });
        }
    }
}
