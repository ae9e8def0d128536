//! The room's own dangers: its drop, and its hazards.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{Id, MoveId};
use crate::state::{Battle, Turn};
use augury_model::{Ability, Quality, Side};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Nobody uses it, so its victim stands in.
    fn suffer(&mut self, who: Id, peril: MoveId) {
        let action = self.action(who, peril);
        self.run(Blow::new(action, who), &action.what.aimed);
    }

    pub fn teeter_if(&mut self, is_pushed: bool, who: Id) {
        let can_fall = is_pushed && !self[who].modifiers.has(Quality::Flying);
        if let Some(fall) = self.plan.fall.filter(|_| can_fall) {
            self.note(who, Happening::Teeters);
            self.suffer(who, fall);
        }
    }

    #[inline(never)]
    pub fn spring(&mut self, hazard: usize) {
        if self.disarmed >> hazard & 1 == 1 {
            return;
        }
        let (plan, first) = (self.plan, self.caught.len());
        let it = &plan.setting.room.hazards[hazard];
        for who in plan.ids() {
            if self.is_exposed(who) && (it.catches_foes || self[who].side == Side::Party) {
                self.caught.push(who);
            }
        }
        self.tick += 1;
        for place in first..self.caught.len().min(first + usize::from(it.victims)) {
            let left = self.caught.len() - place;
            let drawn = self.dice.lot(self.caught[place], left as u32);
            self.caught.swap(place, place + drawn as usize);
            let mut who = self.caught[place];
            if P::IS_A_DM {
                match self.ask_target(self.action(who, plan.hazards[hazard])) {
                    Some(victim) => who = victim,
                    None => continue,
                }
            }
            self.turn = Turn::idle(who);
            self.note(who, Happening::IsCaughtBy { hazard });
            self.suffer(who, plan.hazards[hazard]);
        }
        self.caught.truncate(first);
    }

    pub fn try_to_disarm(&mut self, who: Id, hazard: usize) {
        let (bonus, dc) = (
            self.disarm_bonus(who),
            self.plan.setting.room.hazards[hazard].disarm_dc,
        );
        let works = dc
            .is_some_and(|dc| self.check_passes(who, "disarm it", Edge::Neither, bonus, dc.into()));
        self.note(who, Happening::Disarms { hazard, works });
        self.disarmed |= u8::from(works) << hazard;
    }
}

impl Battle<'_> {
    fn is_exposed(&self, who: Id) -> bool {
        self[who].is_up() && !self.is_out_of_play(who) && !self.post(who).is_out_of_reach()
    }

    /// None if it cannot try: it must have its hands free of any melee.
    pub fn disarm_dc(&self, who: Id, hazard: usize) -> Option<i32> {
        let can_try = self.disarmed >> hazard.min(7) & 1 == 0
            && self.is_exposed(who)
            && !self.is_threatened(who)
            && self[who].stat_block.form_of.is_none()
            && self.plan.seat(who).summoner.is_none();
        let dc = self.plan.setting.room.hazards.get(hazard)?.disarm_dc;
        dc.filter(|_| can_try).map(i32::from)
    }

    /// Skills are not kept, so its better save in Dexterity or Intelligence stands for them.
    pub fn disarm_bonus(&self, who: Id) -> i32 {
        let saves = &self[who].stat_block.stats.saves;
        saves[Ability::Dexterity]
            .max(saves[Ability::Intelligence])
            .into()
    }
}
