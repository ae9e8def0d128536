//! Features that change an attack or a spell while it is under way.

use super::Referee;
use super::action::{Action, Blow};
use super::damage::Wounds;
use super::dice::DiceSource;
use super::effects::Portion;
use super::event::Happening;
use super::policy::{Offer, Policy};
use crate::plan::{Id, Response, Softening, Throw};
use crate::state::Turn;
use augury_model::{Ability, Edition, Term, Test, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Adds the attacker's on-hit features to a hit.
    pub fn add_riders(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds) {
        self.each_trigger(
            blow.action.user,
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
    pub fn parries(&mut self, blow: &Blow<'p>, total: i32) -> bool {
        let target = blow.target;
        if self[target].listens_for(Trigger::AboutToBeHit)
            && self.parry(target, Trigger::AboutToBeHit, blow, total)
        {
            return true;
        }
        let guardians = &self.plan.watchers[self[target].side.index()];
        guardians.iter().any(|&guardian| {
            self[guardian].listens_for(Trigger::AllyAboutToBeHit)
                && self.parry(guardian, Trigger::AllyAboutToBeHit, blow, total)
        })
    }

    fn parry(&mut self, who: Id, trigger: Trigger, blow: &Blow<'p>, total: i32) -> bool {
        let (target, mut parried) = (blow.target, false);
        let needed = total - self[target].ac() + 1;
        self.each_trigger(
            who,
            trigger,
            Some(Blow {
                target: blow.action.user,
                ..*blow
            }),
            |fight, action| {
                let Some(Response::Parry(dice)) = action.what.response() else {
                    return;
                };
                let in_range = who == target
                    || fight.distance(who, target) <= action.what.feature.target.range.into();

                if parried
                    || !in_range
                    || !fight[target].is_up()
                    || !fight.wants(
                        action,
                        Offer::Parry {
                            target,
                            dice,
                            needed,
                            attacker: blow.action.user,
                        },
                    )
                    || !fight.spend(action)
                {
                    return;
                }
                parried = fight.roll(who, dice) >= needed;
                fight.note(target, Happening::Parries { works: parried });
                fight.run(Blow::new(action, target), &action.what.aimed[1..]);
                if parried {
                    let outer = std::mem::replace(&mut fight.turn, Turn::idle(who));
                    fight.run_own(action, &action.what.own, Some(blow.action.user));
                    fight.turn = outer;
                }
            },
        );
        parried
    }

    pub fn soften(&mut self, blow: &Blow<'p>, wounds: &mut Wounds) {
        let scene = Blow {
            target: blow.action.user,
            kinds: wounds.kinds,
            damage: wounds.total(),
            ..*blow
        };
        self.each_trigger(
            blow.target,
            Trigger::AboutToBeHurt,
            Some(scene),
            |fight, action| {
                let Some(Response::Soften(softening)) = action.what.response() else {
                    return;
                };
                if wounds.total() > 0
                    && fight.wants(
                        action,
                        Offer::Soften {
                            attacker: blow.action.user,
                        },
                    )
                    && fight.spend(action)
                {
                    match softening {
                        Softening::Halve => wounds.halve(),
                        Softening::Deflect(dice) => wounds.reduce(fight.roll(action.user, dice)),
                    }
                }
            },
        );
    }

    /// Whether an enemy stops this spell.
    pub fn is_countered(&mut self, spell: Action<'p>, level: u8) -> bool {
        let (caster, mut countered) = (spell.user, false);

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
