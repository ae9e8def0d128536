//! Features that go off by themselves, or as reactions, once something has happened.

use super::Referee;
use super::action::{Action, Blow};
use super::dice::DiceSource;
use super::policy::{Offer, Policy};
use crate::plan::{Id, MoveId};
use crate::state::{Active, Turn};
use augury_model::{Condition, Quality, Takes, Trigger, Whom};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    #[inline(always)]
    pub fn wants(&mut self, action: Action<'p>, offer: Offer<'p>) -> bool {
        self.policy.wants(&self.battle, action, offer)
    }

    /// Calls `respond` with each of a combatant's moves on this trigger that it can afford and
    /// whose tests pass.
    pub fn each_trigger(
        &mut self,
        who: Id,
        trigger: Trigger,
        scene: Option<Blow<'p>>,
        mut respond: impl FnMut(&mut Self, Action<'p>),
    ) {
        self.set_off(|fight| fight.offer_each(who, trigger, scene, &mut respond));
    }

    fn offer_each(
        &mut self,
        who: Id,
        trigger: Trigger,
        scene: Option<Blow<'p>>,
        respond: &mut dyn FnMut(&mut Self, Action<'p>),
    ) {
        let (plan, newest) = (self.plan, self.serial);
        let mut offer = |fight: &mut Self, ids: &[MoveId], payer: Id| {
            for &id in ids
                .iter()
                .filter(|&&id| plan.moves[id].feature.when == trigger)
            {
                let action = fight.action(who, id).paid_by(payer);
                let blow = scene.map_or(Blow::new(action, who), |scene| Blow { action, ..scene });
                let has_time = match action.what.feature.takes {
                    Takes::Reaction => fight[who].can_react(),
                    Takes::Bonus => fight.turn.actor == who && fight.turn.bonus,
                    _ => true,
                };
                let affordable = (0..=action.what.higher)
                    .map(|step| fight.variant(action, step))
                    .find(|&it| fight.can_pay(it));
                // An area's tests are asked of each creature in it.
                if has_time
                    && let Some(action) = affordable
                    && (action.what.feature.target.area.is_some()
                        || fight.passes_all(&action.what.feature.only_if, &blow))
                    && (!(action.what.feature.concentration && fight[who].is_concentrating())
                        || fight.wants(action, Offer::NewConcentration))
                    && fight.chain_has_room()
                {
                    respond(fight, action);
                }
            }
        };
        offer(self, &self[who].stat_block.repertoire.triggered, who);
        let mut serial = 0;
        while let Some(active) = self
            .next_status(who, serial)
            .filter(|active| active.serial <= newest)
        {
            serial = active.serial;
            if !self.is_repeat(&active) {
                offer(
                    self,
                    &plan.status_kinds[active.status].repertoire.triggered,
                    active.from,
                );
            }
        }
    }

    /// Set alight by two creatures, it burns once. Each that clings to it still does its own harm.
    pub fn is_repeat(&self, active: &Active) -> bool {
        let status = &self.plan.status_kinds[active.status];
        let is_earlier =
            |other: &Active| other.status == active.status && other.serial < active.serial;
        !status.terms.stacks
            && !status.modifiers.is(Condition::Grappled)
            && self.statuses.on(active.on).any(is_earlier)
    }

    /// Spends the reaction or bonus action and the uses that a triggered move takes. False if it is
    /// countered.
    pub fn spend(&mut self, action: Action<'p>) -> bool {
        self.spend_on(action, None)
    }

    fn spend_on(&mut self, action: Action<'p>, target: Option<Id>) -> bool {
        match action.what.feature.takes {
            Takes::Reaction => {
                self[action.user()].reactions = self[action.user()].reactions.saturating_sub(1)
            }
            Takes::Bonus => self.turn.bonus = false,
            _ => {}
        }
        self.commit(action, target)
    }

    /// A trigger that no blow set off. `about` is whom it concerns.
    #[inline(always)]
    pub fn fire(&mut self, who: Id, trigger: Trigger, about: Id) {
        if self[who].listens_for(trigger) {
            self.respond(who, trigger, Blow::new(self.action(who, 0), about));
        }
    }

    #[inline]
    pub fn fire_at(&mut self, who: Id, trigger: Trigger, scene: Blow<'p>) {
        if self[who].listens_for(trigger) {
            self.respond(who, trigger, scene);
        }
    }

    fn respond(&mut self, who: Id, trigger: Trigger, scene: Blow<'p>) {
        self.each_trigger(who, trigger, Some(scene), |fight, action| {
            let (what, combatant) = (action.what, &fight[who]);
            let target = &what.feature.target;
            let is_suffered =
                target.who == Whom::Itself && (action.payer() != who || what.own.is_empty());
            let can = match trigger {
                Trigger::Dies => true,
                Trigger::Struck if what.feature.takes == Takes::Nothing => true,
                _ if is_suffered => combatant.is_up() || combatant.is_down(),
                _ => combatant.is_able() && !combatant.modifiers.has(Quality::Banished),
            };
            if !can {
                return;
            }
            // Outside its own turn it has no movement, and must not use the actor's.
            let outer = fight.turn;
            if outer.actor != who || what.feature.takes != Takes::Bonus {
                fight.turn = Turn {
                    actor: who,
                    feet_left: 0,
                    ..if outer.actor == who {
                        outer
                    } else {
                        Turn::idle(who)
                    }
                };
            }
            fight.answer(action, scene);
            if outer.actor != who || what.feature.takes != Takes::Bonus {
                fight.turn = outer;
            }
        });
    }

    /// What takes no action and costs nothing just happens. The rest is offered.
    pub fn answer(&mut self, action: Action<'p>, scene: Blow<'p>) {
        let (who, what) = (action.user(), action.what);
        let is_automatic = what.feature.takes == Takes::Nothing;
        let at = match what.feature.target.who {
            Whom::Itself => Some(who),
            _ if what.has_many_targets() || scene.target == who => None,
            _ => Some(scene.target),
        };
        match at {
            _ if what.aimed.is_empty() => {
                if (is_automatic || self.wants(action, Offer::Respond { at: None }))
                    && self.spend(action)
                {
                    self.run_own(
                        action,
                        &what.own,
                        Some(scene.target).filter(|&at| at != who),
                    );
                }
            }
            Some(at) => {
                let range = what.feature.target.range.into();
                let in_range = at == who
                    || (self[at].is_up()
                        && (P::IS_A_DM || self.is_near(who, at, range))
                        && self.may_target(action, at));
                let is_immune = what.then_immune && self.has_become_immune(action.id(), who, at);
                if in_range
                    && !is_immune
                    && ((is_automatic && what.is_plain && (at == who || !P::IS_A_DM))
                        || self.wants(action, Offer::Respond { at: Some(at) }))
                    && self.spend_on(action, Some(at))
                {
                    self.run_own(action, &what.own, Some(scene.target));
                    self.strike(Blow::new(action, at));
                }
            }
            None if is_automatic => _ = self.perform(action, None),
            None => {
                if self.wants(action, Offer::Respond { at: None }) && self.spend(action) {
                    self.strike_many(action, true);
                }
            }
        }
    }
}
