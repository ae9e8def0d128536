//! Features that change an attack or a spell while it is under way.

use super::Referee;
use super::action::{Action, Blow};
use super::damage::Wounds;
use super::dice::DiceSource;
use super::effects::Portion;
use super::event::Happening;
use super::policy::{Offer, Policy};
use super::second_tries::AttackRoll;
use crate::plan::{Id, Response, Softening, Throw};
use crate::state::Turn;
use augury_model::{Ability, Edition, Term, Test, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Adds the attacker's on-hit features to a hit.
    pub fn add_riders(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds) {
        self.each_trigger(
            blow.action.user(),
            Trigger::Hits,
            Some(*blow),
            |fight, offered| {
                let hp_left = (fight[blow.target].hp - wounds.total()).max(0);
                let Some(rider) = fight.policy.rider(&fight.battle, offered, blow, hp_left) else {
                    return;
                };
                if fight.spend(rider) {
                    // Dice that only a crit adds are not doubled.
                    let only_on_crit = rider.what.feature.only_if.contains(&Test::Crit);
                    let portion = if blow.crit && !only_on_crit {
                        Portion::Critical
                    } else {
                        Portion::Whole
                    };
                    fight.gather(
                        &mut Blow {
                            action: rider,
                            ..*blow
                        },
                        &rider.what.aimed,
                        portion,
                        wounds,
                    );
                    fight
                        .waiting
                        .extend(rider.what.own.iter().map(|op| (op, rider)));
                }
            },
        );
    }

    /// Whether the target, or a guardian, turns a hit into a miss.
    #[inline]
    pub fn parries(&mut self, blow: &Blow<'p>, roll: AttackRoll) -> bool {
        let target = blow.target;
        if self[target].listens_for(Trigger::AboutToBeHit)
            && self.parry(target, Trigger::AboutToBeHit, blow, roll)
        {
            return true;
        }
        let guardians = &self.plan.watchers[self[target].side.index()];
        guardians.iter().any(|&guardian| {
            self[guardian].listens_for(Trigger::AllyAboutToBeHit)
                && self.parry(guardian, Trigger::AllyAboutToBeHit, blow, roll)
        })
    }

    fn parry(&mut self, who: Id, trigger: Trigger, blow: &Blow<'p>, roll: AttackRoll) -> bool {
        let (attacker, target, mut parried) = (blow.action.user(), blow.target, false);
        let (scene, ac) = (
            Blow {
                target: attacker,
                ..*blow
            },
            self.ac_against(attacker, blow.action.what, target),
        );
        let needed = roll.total() - ac + 1;
        self.each_trigger(who, trigger, Some(scene), |fight, action| {
            let (offer, dice) = match action.what.response() {
                Some(Response::Parry(dice)) => (
                    Offer::Parry {
                        target,
                        dice,
                        needed,
                        attacker,
                    },
                    Some(dice),
                ),
                Some(Response::ForceReroll) => (Offer::ForceReroll { target, attacker }, None),
                _ => return,
            };
            let in_range = who == target
                || fight.distance(who, target) <= action.what.feature.target.range.into();
            if parried
                || !in_range
                || !fight[target].is_up()
                || !fight.wants(action, offer)
                || !fight.spend(action)
            {
                return;
            }
            parried = match dice {
                Some(dice) => fight.roll(who, dice) >= needed,
                None => !AttackRoll {
                    d20: fight.die(attacker, 20),
                    ..roll
                }
                .beats(ac),
            };
            fight.note(target, Happening::Parries { works: parried });
            fight.run(Blow::new(action, target), &action.what.aimed[1..]);
            if parried {
                let outer = std::mem::replace(&mut fight.turn, Turn::idle(who));
                fight.run_own(action, &action.what.own, Some(attacker));
                fight.turn = outer;
            }
        });
        parried
    }

    pub fn soften(&mut self, trigger: Trigger, blow: &Blow<'p>, wounds: &mut Wounds) {
        let attacker = blow.action.user();
        let scene = Blow {
            target: attacker,
            kinds: wounds.kinds,
            damage: wounds.total(),
            ..*blow
        };
        self.each_trigger(blow.target, trigger, Some(scene), |fight, action| {
            let Some(Response::Soften(softening)) = action.what.response() else {
                return;
            };
            let damage = match *softening {
                Softening::Halve(kinds) => wounds.total_of(kinds),
                Softening::Deflect(_) => wounds.total(),
            };
            if damage > 0
                && fight.wants(
                    action,
                    Offer::Soften {
                        attacker,
                        damage,
                        whole: wounds.total(),
                    },
                )
                && fight.spend(action)
            {
                match softening {
                    Softening::Halve(kinds) => wounds.halve(*kinds),
                    Softening::Deflect(dice) => wounds.reduce(fight.roll(action.user(), dice)),
                }
            }
        });
    }

    /// What the target does about a miss, and its friends about any attack.
    #[inline]
    pub fn answer_attack(&mut self, blow: Blow<'p>, has_hit: bool) {
        let (attacker, target) = (blow.action.user(), blow.target);
        let scene = Blow {
            target: attacker,
            crit: false,
            ..blow
        };
        if !has_hit {
            self.fire_at(target, Trigger::Missed, scene);
        }
        for &guardian in &self.plan.watchers[self[target].side.index()] {
            if guardian != target && self.is_adjacent(guardian, attacker) {
                self.fire_at(guardian, Trigger::AllyAttacked, scene);
            }
        }
    }

    /// Whether an enemy stops this spell.
    pub fn is_countered(&mut self, spell: Action<'p>, level: u8) -> bool {
        let (caster, mut countered) = (spell.user(), false);

        for &who in &self.plan.watchers[self[caster].side.other().index()] {
            if countered || !self[who].listens_for(Trigger::EnemyCasts) {
                continue;
            }
            self.each_trigger(
                who,
                Trigger::EnemyCasts,
                Some(Blow::new(spell, caster)),
                |fight, action| {
                    let Some(Response::Counter(counter)) = action.what.response() else {
                        return;
                    };
                    let sees = fight.distance(who, caster)
                        <= action.what.feature.target.range.into()
                        && fight.can_see(who, caster);
                    let own_level = fight.level_cast(action);
                    if countered
                        || !sees
                        || !fight.wants(action, Offer::Counter { spell_level: level })
                        || !fight.spend(action)
                    {
                        return;
                    }
                    countered = match fight.plan.edition {
                        Edition::Of2014 => {
                            own_level >= level
                                || fight.die(who, 20) + i32::from(counter.modifier)
                                    >= 10 + i32::from(level)
                        }
                        Edition::Of2024 => {
                            let throw = Throw::plain(Ability::Constitution, counter.dc.into());
                            !fight
                                .save(
                                    caster,
                                    Throw {
                                        magical: true,
                                        is_grave: true,
                                        ..throw
                                    },
                                )
                                .saved
                        }
                    };
                    fight.note(caster, Happening::FacesCounterspell { works: countered });
                },
            );
        }
        countered
    }
}
