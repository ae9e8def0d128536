//! Who is fighting whom hand to hand, and whom the front rank keeps away.

use crate::plan::{Id, Move};
use crate::state::Battle;
use augury_model::{Quality, Size, Term};

const BLOCKED_BY_EACH: u32 = 2;

impl Battle<'_> {
    pub fn is_adjacent(&self, a: Id, b: Id) -> bool {
        self[a].position.engaged == Some(b) || self[b].position.engaged == Some(a)
    }

    /// In feet, how far it must move for this to reach. Whoever strikes hand to hand can be struck
    /// back, however long its arms.
    #[inline(always)]
    pub fn short_by(&self, who: Id, what: &Move, target: Id) -> i32 {
        match self.distance(who, target) - i32::from(what.long_range) {
            1.. if what.is_melee && self.is_adjacent(who, target) => 0,
            feet => feet,
        }
    }

    /// Whether an enemy that can act is beside it.
    #[inline]
    pub fn is_threatened(&self, who: Id) -> bool {
        self[who].position.attackers > 0
            || self[who]
                .position
                .engaged
                .is_some_and(|foe| self[foe].is_able())
    }

    #[inline(always)]
    pub fn has_ally_beside(&self, who: Id, target: Id) -> bool {
        self[target].position.attackers > u16::from(self[who].position.engaged == Some(target))
            || self[target]
                .position
                .engaged
                .is_some_and(|ally| ally != who && self[ally].is_able())
    }

    /// Whether it has closed with the target, and not only the target with it.
    #[inline]
    pub fn is_engaging(&self, who: Id, target: Id) -> bool {
        self[who].position.engaged == Some(target)
    }

    /// Whom it has closed with.
    #[inline]
    pub fn opponent_in_melee(&self, who: Id) -> Option<Id> {
        self[who].position.engaged
    }

    pub fn enemies_beside(&self, who: Id) -> impl Iterator<Item = Id> {
        let enemies = self.standing[self.enemy_side(who)].iter().copied();
        enemies.filter(move |&enemy| self.is_adjacent(who, enemy) && self[enemy].is_able())
    }

    /// The guard who would strike at it as it pushed past.
    pub fn guard_against(&self, who: Id) -> Option<Id> {
        let mut line = self.standing[self.enemy_side(who)].iter().copied();
        line.find(|&guard| self.holds_the_line(guard) && self[guard].can_react())
    }

    pub fn friend_beside(&self, who: Id, enemy: Id) -> Option<Id> {
        let mut friends = self.standing[self[who].side.index()].iter().copied();
        friends.find(|&friend| friend != who && self.is_adjacent(friend, enemy))
    }

    /// Whether the enemy's front rank keeps it from their back rank. Those whom the line cannot
    /// block get past.
    pub fn is_blocked(&self, who: Id) -> bool {
        let combatant = &self[who];
        if self.plan.is_free_for_all()
            || combatant.position.is_past_the_line
            || combatant.modifiers.has(Quality::Flying)
            || combatant.modifiers.has(Quality::Dominated)
        {
            return false;
        }
        let (mut places, mut taken) = (0, 0);
        for &guard in &self.standing[self.enemy_side(who)] {
            if self.holds_the_line(guard) {
                places += self.places_in_line(guard);
                taken += u32::from(self[guard].position.attackers)
                    - u32::from(self.is_engaging(who, guard));
            }
        }
        taken < places || (self.plan.has_tiny && taken - self.underfoot(who) < places)
    }

    /// The Tiny of its side who are at the enemy's line. A guard lets nobody larger by for them.
    #[cold]
    fn underfoot(&self, who: Id) -> u32 {
        let is_tiny = |it: Id| self[it].stat_block.stats.size == Size::Tiny;
        let is_at_the_line = |it: Id| {
            (self[it].position.engaged).is_some_and(|guard| {
                self[guard].side.index() == self.enemy_side(who) && self.holds_the_line(guard)
            })
        };
        let friends = self.standing[self[who].side.index()].iter();
        let underfoot = friends.filter(|&&it| !is_tiny(who) && is_tiny(it) && is_at_the_line(it));
        underfoot.count() as u32
    }

    /// How many attackers it keeps from the back rank.
    #[inline]
    pub fn places_in_line(&self, guard: Id) -> u32 {
        match self.holds_the_line(guard) && !self.plan.is_free_for_all() {
            true if self.stands_apart(guard) => 1,
            true => BLOCKED_BY_EACH,
            false => 0,
        }
    }

    #[inline]
    pub(super) fn holds_the_line(&self, guard: Id) -> bool {
        let it = &self[guard];
        !it.is_in_back_rank()
            && it.stat_block.stats.size > Size::Tiny
            && it.is_able()
            && !it.modifiers.has(Quality::Swallowed)
    }

    /// Whether there is a place beside the target, on the ground or in the air.
    #[inline(always)]
    pub fn can_close_with(&self, who: Id, target: Id) -> bool {
        let (me, it) = (&self[who], &self[target]);
        let places = 8 + 4 * it
            .stat_block
            .stats
            .size
            .index()
            .saturating_sub(Size::Medium.index()) as u16;
        self.plan.is_free_for_all()
            || self.is_engaging(who, target)
            || (it.position.attackers < places
                && (!it.position.aloft || me.modifiers.has(Quality::Flying))
                && (!self.plan.is_staged || self.has_way_to(who, target)))
    }

    #[inline(always)]
    pub fn engage(&mut self, who: Id, target: Id) {
        let before = self[who].position.engaged.replace(target);
        self[target].position.attackers += 1;
        self[before.unwrap_or(target)].position.attackers -= u16::from(before.is_some());
    }

    /// Ends its own part in a melee. Those engaged with it stay so.
    #[inline]
    pub fn disengage(&mut self, who: Id) {
        if let Some(foe) = self[who].position.engaged.take() {
            self[foe].position.attackers -= 1;
        }
    }

    /// Leaves a melee altogether, without anyone striking at it.
    pub fn leave_melee(&mut self, who: Id) {
        self.disengage(who);
        for foe in self.plan.ids() {
            if self[who].position.attackers == 0 {
                break;
            } else if self.is_engaging(foe, who) {
                self.disengage(foe);
            }
        }
    }
}
