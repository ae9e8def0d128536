//! Dropping to 0 HP, death saves and death.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::dice::{DiceSource, Roll, Success};
use super::event::Happening;
use super::policy::{Offer, Policy};
use super::vitals::{DEATH_SAVE_DC, DEATH_SAVES, DeathSave, is_massive};
use crate::plan::{Id, Response, Throw};
use crate::state::{Life, keep_those};
use augury_model::{Ability, Quality, Term, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn hurt_while_down(&mut self, blow: &Blow, damage: i32) {
        let who = blow.target;
        if self[who].life == Life::Regrowing || damage == 0 {
            return;
        } else if is_massive(damage, self[who].max_hp) {
            return self.kill(who);
        }
        self[who].life = Life::Dying;
        self.fail_death_saves(who, 1 + u8::from(blow.crit));
    }

    /// It is at 0 HP, with `excess` damage left over.
    pub fn fall(&mut self, blow: &Blow<'p>, mut excess: i32) {
        let who = blow.target;
        if self[who].own_hp.is_some() {
            excess = self.carry_over(who, excess);
            if self[who].hp > 0 {
                return;
            }
        }
        self[who].hp = 0;
        if self.starts_second_phase(who) {
            return;
        }
        let outright = self[who].stat_block.is_character && is_massive(excess, self[who].max_hp);
        if !outright && self[who].listens_for(Trigger::Dropping) && self.stays_up(blow) {
            return;
        }
        let combatant = &self[who];
        if combatant.stat_block.is_character && !outright {
            self.note(who, Happening::Drops);
            self.set_life(who, Life::Dying);
        } else if combatant.modifiers.regenerates_from_zero {
            self.note(who, Happening::GoesDown);
            self.set_life(who, Life::Regrowing);
        } else {
            self.kill(who);
        }
    }

    fn stays_up(&mut self, blow: &Blow<'p>) -> bool {
        let who = blow.target;
        self.each_trigger(who, Trigger::Dropping, Some(*blow), |fight, action| {
            let Some(Response::StayUp(stay)) = action.what.response() else {
                return;
            };
            if fight[who].hp > 0 || !fight.wants(action, Offer::StayUp) || !fight.spend(action) {
                return;
            }
            let dc = stay.dc.map(|dc| {
                i32::from(dc).saturating_add(if stay.dc_adds_damage { blow.damage } else { 0 })
            });

            if dc.is_none_or(|dc| {
                fight
                    .save(who, Throw::plain(Ability::Constitution, dc))
                    .saved
            }) {
                fight[who].hp = i32::from(stay.hp).clamp(1, fight[who].max_hp.max(1));
                fight.note(who, Happening::StaysUp { hp: fight[who].hp });
            }
        });
        self[who].hp > 0
    }

    pub fn kill(&mut self, who: Id) {
        if self[who].life == Life::Dead {
            return;
        }
        self.note(who, Happening::Dies);
        (self[who].hp, self[who].died_in) = (0, self.round);
        if self[who].listens_for(Trigger::Dies) {
            // It bursts among those who were fighting it, before they let go.
            let last = std::mem::replace(&mut self[who].life, Life::Dead);
            self.fire(who, Trigger::Dies, who);
            self[who].life = last;
        }
        self.set_life(who, Life::Dead);
    }

    /// The one place where a combatant joins or leaves the lists of the standing and the fallen.
    pub fn set_life(&mut self, who: Id, life: Life) {
        let (side, was_up, was_down) = (
            self[who].side.index(),
            self[who].is_up(),
            self[who].is_down(),
        );
        self[who].life = life;
        if was_up {
            keep_those(&mut self.standing[side], |other| other != who);
        } else if was_down {
            keep_those(&mut self.fallen[side], |other| other != who);
        }
        let is_down = self[who].is_down();
        if life == Life::Up || is_down {
            let list = if is_down {
                &mut self.fallen[side]
            } else {
                &mut self.standing[side]
            };
            list.insert(list.partition_point(|other| other.0 < who.0), who);
        }
        let combatant = &mut self[who];
        if life != Life::Dying {
            (combatant.successes, combatant.failures) = (0, 0);
        }
        if life != Life::Up {
            combatant.dropped = true;
            combatant.prone = true;
            combatant.temp_hp = 0;
            combatant.position.land();
            self.disengage(who);
            if self[who].status_count > 0 {
                self.release(who);
            }
        } else if was_down {
            self.refresh(who);
        }
    }

    pub fn death_save(&mut self, who: Id) {
        let modifiers = self[who].modifiers;
        let edge = Edge::of(modifiers.has(Quality::Survivor), false);
        let edge = self.dice.call(who, Roll::DeathSave, edge);
        let d20 = self.d20(who, edge);
        let d20 = self.dice.read(d20);
        let total = d20 + i32::from(modifiers.saves) + self.extra_dice(who, modifiers.save_dice);
        let rolled = DeathSave::of(d20, total);
        let succeeds = Success::of(!matches!(rolled, DeathSave::Fails(_)), false);
        let save = match self.dice.rule(total, DEATH_SAVE_DC, succeeds) {
            ruled if ruled == succeeds => rolled,
            Success::Fails => DeathSave::Fails(1),
            _ => DeathSave::Succeeds,
        };
        match save {
            DeathSave::Recovers => {
                self.note(who, Happening::RollsTwentyOnDeathSave);
                self.heal(who, 1);
                self.stabilise(who);
            }
            DeathSave::Fails(count) => self.fail_death_saves(who, count),
            DeathSave::Succeeds => {
                self[who].successes += 1;
                self.note(
                    who,
                    Happening::MakesDeathSave {
                        total: self[who].successes,
                    },
                );
                if self[who].successes == DEATH_SAVES {
                    self.stabilise(who);
                }
            }
        }
    }

    fn fail_death_saves(&mut self, who: Id, count: u8) {
        self[who].failures += count;

        self.note(
            who,
            Happening::FailsDeathSaves {
                count,
                total: self[who].failures.min(3),
            },
        );
        if self[who].failures >= DEATH_SAVES {
            self.kill(who);
        }
    }

    pub fn stabilise(&mut self, who: Id) {
        if self[who].life == Life::Dying {
            self.note(who, Happening::IsStable);
            self.set_life(who, Life::Stable);
        }
    }
}
