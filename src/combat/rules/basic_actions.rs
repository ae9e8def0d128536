//! What anyone can do with no feature for it: dodge, wake a friend, give first aid, look away.

use super::Referee;
use super::d20::Edge;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::{Offer, Policy};
use crate::plan::Id;
use crate::space::Stride;
use crate::state::Battle;
use augury_model::{Ability, Ending, Term, modifier};

pub const FIRST_AID_DC: i32 = 10;

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn dodge(&mut self, who: Id) {
        self.note(who, Happening::Dodges);
        self[who].is_dodging = true;
        self.refresh(who);
    }

    pub fn spread_out(&mut self, who: Id) {
        self.note(who, Happening::SpreadsOut);
        self[who].position.spread_out();
    }

    pub fn wake(&mut self, who: Id, friend: Id) {
        if self.advance(who, self.way_to(who, friend)) {
            self.note(who, Happening::Shakes { friend });
            self.end_on(friend, Ending::Shaken);
        }
    }

    /// A Medicine check, with no proficiency.
    pub fn give_first_aid(&mut self, who: Id, friend: Id) {
        if !self.advance(who, self.way_to(who, friend)) {
            return;
        }
        let bonus = self.first_aid_bonus(who);
        let works = self.check_passes(who, "give first aid", Edge::Neither, bonus, FIRST_AID_DC);
        self.note(who, Happening::GivesFirstAid { friend, works });
        if works {
            self.stabilise(friend);
        }
    }

    /// As its turn starts, unless it is surprised.
    pub fn face_the_gaze(&mut self, who: Id, gazer: Id) {
        let (plan, it) = (self.plan, &self[who]);
        if it.surprised || !it.is_able() || !self.looks_at(who, gazer) {
            return;
        }
        let mut moves = self[gazer].stat_block.moves.clone();
        let Some(id) = moves.find(|&id| plan.moves[id].is_gaze()) else {
            return;
        };
        let gaze = self.action(gazer, id);
        if self.is_near(gazer, who, gaze.what.feature.target.range.into())
            && self.wants(self.action(who, id), Offer::LookAway { gaze })
        {
            self.note(who, Happening::LooksAway);
            self[who].looks_away = true;
            self.refresh(who);
        }
    }

    /// Dodging and averted eyes last until its next turn starts.
    pub fn relax(&mut self, who: Id) {
        let it = &mut self[who];
        if std::mem::take(&mut it.is_dodging) | std::mem::take(&mut it.looks_away) {
            self.refresh(who);
        }
    }
}

impl Battle<'_> {
    /// To within arm's length.
    pub fn way_to(&self, who: Id, friend: Id) -> Stride {
        self.towards(who, friend, (self.distance(who, friend) - 5).max(0))
    }

    /// Whether it can lay hands on a friend this turn.
    pub fn can_tend(&self, who: Id, friend: Id) -> bool {
        friend != who
            && friend.index() < self.combatants.len()
            && self[friend].side.index() != self.enemy_side(who)
            && !self.is_out_of_play(who)
            && !self.is_out_of_play(friend)
            && self.way_to(who, friend).feet() <= self.feet_left(who).max(0)
    }

    pub fn first_aid_bonus(&self, who: Id) -> i32 {
        modifier(self[who].stat_block.stats.scores[Ability::Wisdom]).into()
    }
}
