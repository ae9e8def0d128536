//! Leaving the field: a side that gives up, and a party that runs for it.

use super::Referee;
use super::action::Action;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::{Offer, Policy};
use crate::plan::{Id, Manoeuvre, Op};
use crate::state::{Battle, Life};
use augury_model::{Morale, Quality, Side, Term};

/// Even faster foes give up on a runner after this many of its turns.
const LONGEST_CHASE: u8 = 3;

/// One turn of running from the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// Or else it disengages.
    pub dashes: bool,
    /// A fallen friend, whose weight halves its speed.
    pub picks_up: Option<Id>,
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Those who are here flee or surrender. A later wave still comes.
    #[inline(never)]
    pub fn gives_up(&mut self, who: Id, morale: Morale) -> bool {
        let side = self[who].side;
        let here = (self.combatants.iter()).filter(|it| {
            it.side == side
                && it.life != Life::Waiting
                && (side == Side::Party || it.arrives > self.foes_gave_up)
        });
        let (left, full) = here.fold((0, 0), |(left, full), it| {
            (
                left + i64::from(it.hp + it.hp_to_come),
                full + i64::from(it.max_hp),
            )
        });
        let flees = morale.flees;
        if !self[who].is_able()
            || left * 100 > full * i64::from(morale.at_percent)
            || !self.wants(self.action(who, 0), Offer::GiveUp { flees })
        {
            return false;
        }
        self.note(who, Happening::GivesUp { flees });
        for runner in self.plan.ids().filter(|_| flees) {
            if self[runner].side == side && self[runner].is_able() {
                match self.magic_exit(runner) {
                    Some(exit) => _ = self.perform(exit, None),
                    None => self.break_away(runner),
                }
            }
        }
        if !P::IS_A_DM && (side == Side::Party || self.expected[side.index()] == 0) {
            return true;
        }
        self.foes_gave_up = self.round;
        while let Some(&runner) = self.standing[side.index()].first() {
            self.leave_the_field(runner);
            self[runner].turns_fled = flees.into();
        }
        false
    }

    pub fn flee(&mut self, who: Id, flight: Flight) {
        if !std::mem::replace(&mut self.is_retreating, true) {
            self.note(who, Happening::CallsARetreat);
        }
        self.turn.disengaged |= !flight.dashes;
        self.turn.feet_left += if flight.dashes { self.speed(who) } else { 0 };
        if let Some(friend) = flight.picks_up {
            if !self.advance(who, self.way_to(who, friend)) {
                return;
            }
            self.note(who, Happening::PicksUp { friend });
            self[who].carries = Some(friend);
        }
        let load = self[who].carries.filter(|&friend| self[friend].is_down());
        let feet = self.feet_left(who).max(0) / if load.is_some() { 2 } else { 1 };
        self.note(
            who,
            Happening::Runs {
                feet,
                dashes: flight.dashes,
            },
        );
        self.break_away(who);
        if !self[who].is_able()
            || !self.advance(who, self.way_out(feet.min(self.feet_left(who).max(0))))
        {
            return;
        }
        self.turn.feet_left = 0;
        self[who].turns_fled += 1;
        if let Some(friend) = load {
            self.put_beside(friend, who);
        }
        if self[who].turns_fled >= LONGEST_CHASE
            || (self.is_out_of_sight(who) && !self.is_pursued(who))
        {
            self.get_away(who);
        }
    }

    /// With whomever it carries.
    pub fn get_away(&mut self, who: Id) {
        let load = self[who].carries.filter(|&friend| self[friend].is_down());
        self.note(who, Happening::GetsAway { with: load });
        self[who].turns_fled = self[who].turns_fled.max(1);
        load.into_iter()
            .chain([who])
            .for_each(|it| self.leave_the_field(it));
    }

    pub fn leave_the_field(&mut self, who: Id) {
        let had_dropped = self[who].dropped;
        self.leave_melee(who);
        self.set_life(who, Life::Gone);
        self[who].dropped = had_dropped;
    }
}

impl<'p> Battle<'p> {
    pub fn may_flee(&self, who: Id) -> bool {
        self.plan.setting.party_retreats
            && self[who].side == Side::Party
            && !self[who].is_dominated()
            && self.turn.feet_left > 0
            && self.can_move(who)
    }

    /// A move that takes it out of the fight at once.
    pub fn magic_exit(&self, who: Id) -> Option<Action<'p>> {
        let departs = |it: &Action| matches!(it.what.own[..], [Op::Manoeuvre(Manoeuvre::Depart)]);
        let mut actions = self[who]
            .stat_block
            .repertoire
            .actions
            .iter()
            .map(|&id| self.action(who, id));
        actions.find(|&it| {
            departs(&it) && self.can_use(it) && !self[who].modifiers.has(Quality::NoTeleport)
        })
    }

    pub fn can_pick_up(&self, who: Id, friend: Id) -> bool {
        let is_carried = || {
            self.standing[self[who].side.index()]
                .iter()
                .any(|&it| self[it].carries == Some(friend))
        };
        self.can_tend(who, friend)
            && self[friend].is_down()
            && self[who].carries.is_none_or(|load| !self[load].is_down())
            && !is_carried()
    }

    /// By a foe that is faster than it, and within a dash of it.
    fn is_pursued(&self, who: Id) -> bool {
        self.standing[self.enemy_side(who)].iter().any(|&foe| {
            self[foe].may_act()
                && self.speed(foe) > self.speed(who)
                && self.distance(foe, who) <= 2 * self.speed(foe)
        })
    }
}
