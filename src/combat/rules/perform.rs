//! Carrying out a move: aiming it, paying for it, and what it does with no target.

use super::Referee;
use super::action::{Action, Blow};
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{Id, Manoeuvre, Op};
use augury_model::{Condition, Ending, ShortList, Whom};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Aims a move, pays for it and carries it out. Returns whether anything came of it.
    pub fn perform(&mut self, action: Action<'p>, at: Option<Id>) -> bool {
        let what = action.what;
        if !what.own.is_empty() || what.aimed.is_empty() {
            if !self.commit(action, None) {
                return true;
            }
            let acted = self.run_own(action, &what.own, at);
            return (!what.aimed.is_empty()
                && self[action.user()].is_able()
                && self.aim_and_strike(action, at, true))
                || acted;
        }
        self.aim_and_strike(action, at, false)
    }

    #[inline]
    fn aim_and_strike(&mut self, action: Action<'p>, at: Option<Id>, mut paid: bool) -> bool {
        let target = &action.what.feature.target;
        if action.what.has_many_targets() {
            return self.strike_many(action, paid);
        }
        let mut acted = false;
        for _ in 0..target.rays.max(1) {
            let chosen = match target.who {
                Whom::Itself => Some(action.user()),
                _ => at
                    .filter(|&at| self[at].is_up() && self.may_target(action, at))
                    .or_else(|| self.ask_target(action)),
            };
            let Some(chosen) = chosen else { break };
            acted = true;
            if !self.go_and_strike(action, chosen, paid) {
                break;
            }
            paid = true;
        }
        acted
    }

    #[inline]
    pub fn ask_target(&mut self, action: Action<'p>) -> Option<Id> {
        self.policy.target(&self.battle, &mut self.dice, action)
    }

    /// Returns false if it is stopped on the way, or countered.
    #[inline]
    pub fn go_and_strike(&mut self, action: Action<'p>, target: Id, paid: bool) -> bool {
        let goes_off = self.approach(action, target) && (paid || self.commit(action, Some(target)));
        if goes_off {
            self.strike(Blow::new(action, target));
        }
        goes_off
    }

    pub fn strike_many(&mut self, action: Action<'p>, paid: bool) -> bool {
        let (first, rolls) = (self.caught.len(), self.shared_rolls.len());
        let step = self.policy.targets(&self.battle, action, &mut self.caught);
        let any = self.caught.len() > first;
        if any && self.advance(action.user(), step) && (paid || self.commit(action, None)) {
            self.apply_hp_pool(action, first);
            for place in first..self.caught.len() {
                self.strike(Blow {
                    shared: !action.what.is_attack,
                    ..Blow::new(action, self.caught[place])
                });
            }
        }
        self.caught.truncate(first);
        self.shared_rolls.truncate(rolls);
        any
    }

    /// Keeps, of those caught, the weakest whose hit points fit in the area's pool.
    pub fn apply_hp_pool(&mut self, action: Action<'p>, first: usize) {
        let Some(dice) = action
            .what
            .feature
            .target
            .area
            .as_ref()
            .and_then(|area| area.hp_pool.as_ref())
        else {
            return;
        };
        let mut pool = self.roll(action.user(), dice);
        let combatants = &self.battle.combatants;
        let hp = |who: &Id| combatants[who.index()].hp;
        self.caught[first..].order_by_key(|who| (hp(who), who.0));
        let fits = self.caught[first..].iter().take_while(|who| {
            pool -= hp(who);
            pool >= 0
        });
        let end = first + fits.count();
        self.caught.truncate(end);
    }

    /// Everything that the move does to one target.
    #[inline]
    pub fn strike(&mut self, blow: Blow<'p>) {
        let (what, target) = (blow.action.what, &self[blow.target]);
        if target.side != self[blow.action.user()].side && target.modifiers.ignores_spell(what) {
            self.note(blow.target, Happening::IgnoresSpell);
            return;
        }
        let user = blow.action.user();
        if !what.is_attack && self[user].status_count > 0 && target.side != self[user].side {
            // Hiding and sanctuary end with any harm that it does, not only with an attack roll.
            self.end_statuses(user, |active, status| {
                let shelters =
                    status.modifiers.is(Condition::Invisible) || status.modifiers.ward > 0;
                active.on == user && shelters && status.is_ended_by(Ending::Attacking)
            });
        }
        match &what.aimed[..] {
            [Op::Attack(attack)] => self.attack(blow, attack),
            ops => self.run(blow, ops),
        }
    }

    /// The effects that need no target.
    pub fn run_own(&mut self, action: Action<'p>, ops: &'p [Op], at: Option<Id>) -> bool {
        let (user, mut acted) = (action.user(), false);
        for op in ops {
            match op {
                Op::Use { one_of, times } => {
                    for _ in 0..*times {
                        let part = if self[user].is_able() && self.chain_has_room() {
                            self.policy.part(&self.battle, action, one_of)
                        } else {
                            None
                        };
                        let Some(part) = part else { break };
                        acted |= self.perform(part, at);
                    }
                }
                Op::If {
                    tests,
                    percent,
                    then,
                    otherwise,
                } => {
                    let target = at.or(self.turn.last_target);
                    let holds =
                        self.holds(tests, *percent, &Blow::new(action, target.unwrap_or(user)));
                    acted |= self.run_own(action, if holds { then } else { otherwise }, target);
                }
                Op::Summon {
                    stat_block,
                    count,
                    delay,
                    splits,
                    bond,
                } => {
                    let (count, delay) = (self.roll(user, count), self.roll(user, delay));
                    self.summon(
                        user,
                        *stat_block,
                        count,
                        delay.clamp(0, 200) as u16,
                        *splits,
                    );
                    if let Some(bond) = bond {
                        self.impose(*bond, user, user);
                    }
                    acted = true;
                }
                Op::Manoeuvre(manoeuvre) => acted |= self.manoeuvre(user, *manoeuvre),
                // These need a target, and are compiled apart.
                Op::Attack(_)
                | Op::Save(_)
                | Op::Damage(..)
                | Op::Status(_)
                | Op::OnItself(_)
                | Op::Consequence(_)
                | Op::Response(_) => {}
            }
        }
        acted
    }

    /// Returns whether anything came of it.
    pub fn manoeuvre(&mut self, user: Id, manoeuvre: Manoeuvre) -> bool {
        match manoeuvre {
            Manoeuvre::Teleport(feet) => self.teleport(user, feet.into()),
            Manoeuvre::Depart => self.get_away(user),
            _ if self.turn.actor != user => return false,
            Manoeuvre::Dash => self.turn.feet_left += self.speed(user),
            Manoeuvre::Disengage => {
                self.turn.disengaged = true;
                if let Some(withdrawal) = self.policy.withdrawal(&self.battle, user) {
                    self.withdraw(user, withdrawal);
                }
            }
            Manoeuvre::Advance(_) if self.speed(user) == 0 => return false,
            Manoeuvre::Advance(feet) => self.turn.feet_left += i32::from(feet),
            Manoeuvre::ExtraAction => self.turn.actions = self.turn.actions.saturating_add(1),
        }
        true
    }
}
