//! What a move is worth on one creature.

use super::Judge;
use crate::plan::{Id, Modifiers, StatusKind, set};
use crate::rules::Action;
use crate::state::Life;
use augury_model::{Condition, Ending, Quality, Takes, Term, Trigger};

/// The usual reach of an aura, in feet.
const AURA: i32 = 15;

impl Judge<'_, '_> {
    /// The value of a move against one enemy.
    pub fn worth_against(&self, action: Action, target: Id) -> f32 {
        let (it, what) = (&self[target], action.what);
        let worth = self.worth(action.id, target);
        let (threat, weights) = (self.threat(target), self.weights());
        if it.is_down() {
            return worth.lands
                * if it.life == Life::Regrowing {
                    threat * weights.burning_rounds
                } else {
                    worth.damage.min(threat + weights.finishing_bonus)
                };
        } else if what.then_immune && self.has_become_immune(action.id, action.user, target) {
            return 0.0;
        }
        let mut value = worth.damage.min(worth.lands * (it.hp + it.temp_hp) as f32);
        if it.modifiers.regeneration_stopped_by != 0
            && !it.regeneration_stopped
            && what.damage_kinds & u64::from(it.modifiers.regeneration_stopped_by) != 0
        {
            value += worth.lands * f32::from(it.modifiers.regeneration);
        }
        if worth.dispels && self.dispellable(target).is_some() {
            value += threat;
        }

        if worth.brief + worth.lasting < 0.0
            && !is_sidelined(&it.modifiers)
            && self.is_worth_hampering(action, target)
        {
            value += self.hampering(action, target);
        }
        value
    }

    fn is_worth_hampering(&self, action: Action, target: Id) -> bool {
        let Some(id) = action.what.status else {
            return true;
        };
        let status = &self.plan.status_kinds[id];
        // Sending the last enemy away only puts the fight off.
        let stalls = || {
            status.modifiers.has(Quality::Banished) && self.present(self[target].side.index()) == 1
        };
        let is_soon_woken = || status.is_ended_by(Ending::Damage) && self.stands_in_an_aura(target);
        let is_willing = || {
            status.modifiers.is(Condition::Grappled)
                && self.holds_in(action.user, target, Condition::Charmed)
        };
        !(self.is_already_under(action, target) || stalls() || is_soon_woken() || is_willing())
            && self.has_room(id, action.user, target)
    }

    /// What is about to be cut down is not worth holding, nor is what holding alone will never
    /// beat.
    pub fn hampering(&self, action: Action, target: Id) -> f32 {
        let (it, worth, weights) = (&self[target], self.worth(action.id, target), self.weights());
        let firepower = self.book.firepower[it.side.other().index()].max(1.0);
        let life = (it.hp as f32 / firepower * self.standing[it.side.index()].len() as f32)
            .max(weights.shortest_life);
        let shrugs = if it.stat_block.has_legendary_resistance {
            weights.legendary_resistance
        } else {
            1.0
        };
        let grabs = action
            .what
            .status
            .is_some_and(|id| self.plan.status_kinds[id].modifiers.is(Condition::Grappled));
        let is_alone = self.standing[self[action.user].side.index()].len() == 1;
        let patience = if action.what.prepares && !grabs && is_alone {
            weights.lone_control
        } else {
            1.0
        };
        -(worth.brief * life.min(1.0) + worth.lasting * (life / weights.lasting_rounds).min(1.0))
            * shrugs
            * patience
    }

    /// The value of a move to one friend.
    pub fn worth_to(&self, action: Action, ally: Id) -> f32 {
        let (it, what) = (&self[ally], action.what);
        let worth = self.worth(action.id, ally);
        let weights = self.weights();
        let heal = if it.modifiers.has(Quality::NoHealing) {
            0.0
        } else {
            worth.heal.min((it.max_hp - it.hp) as f32)
        };
        if it.is_down() {
            let quick = if what.feature.takes == Takes::Bonus {
                weights.quick_rescue
            } else {
                0.0
            };
            let steadies = worth.stabilises && it.life == Life::Dying;
            return if heal > 0.0 {
                weights.rescue + quick + heal * weights.rescue_healing
            } else if steadies {
                f32::from(it.failures) * weights.steadying
            } else {
                0.0
            };
        }
        let hp_value = self.book.hp_value[it.side.index()];
        let urgency = self.urgency(ally, ally == action.user && what.feature.spell.is_none());
        let mut value = heal * urgency * hp_value
            + (worth.temp_hp - it.temp_hp as f32).max(0.0) * hp_value * weights.temp_hp;
        if u64::from(it.modifiers.conditions) & worth.cures != 0 {
            value += self.threat(ally)
                * if it.modifiers.is_helpless() {
                    weights.freeing_rounds
                } else {
                    weights.curing_rounds
                };
        }
        let can_use_it = it.is_able() && (ally != action.user || !self.is_idle_buff(action));
        if worth.brief + worth.lasting != 0.0 && can_use_it && !self.is_already_under(action, ally)
        {
            value += worth.brief
                + worth.lasting * (self.rounds_left(ally) / weights.lasting_rounds).min(1.0);
        }
        value
    }

    /// How much a point of healing counts. A creature tops itself up sooner with what is no use to
    /// others.
    #[inline]
    pub fn urgency(&self, who: Id, is_own_means: bool) -> f32 {
        let it = &self[who];
        match it.hp {
            hp if hp * 2 >= it.max_hp => 0.0,
            hp if hp * 4 < it.max_hp || is_own_means => 1.0,
            _ => self.weights().mild_urgency,
        }
    }

    pub fn is_already_under(&self, action: Action, target: Id) -> bool {
        let Some(status) = action
            .what
            .status
            .map(|status| &self.plan.status_kinds[status])
        else {
            return false;
        };
        let modifiers = &self[target].modifiers;
        let adds_nothing = status.modifiers.conditions != 0
            && status.modifiers.conditions & !modifiers.conditions == 0
            && !status.modifiers.has(Quality::Swallowed);
        let is_repeat = || {
            self.sources(target, |other| other.namesake == status.namesake)
                .next()
                .is_some()
        };
        !status.adds_up() && (adds_nothing || is_repeat())
    }

    /// Whether an enemy's aura is likely to hurt it as its turn starts.
    fn stands_in_an_aura(&self, who: Id) -> bool {
        let mut watchers = self.plan.watchers[self[who].side.other().index()].iter();
        watchers.any(|&foe| {
            self[foe].is_able()
                && self[foe].listens_for(Trigger::EnemyTurnStart)
                && self.is_near(foe, who, AURA)
        })
    }

    /// A boost to this turn's attacks, with no attack to follow it.
    fn is_idle_buff(&self, action: Action) -> bool {
        let who = action.user;
        let is_brief = self.worth(action.id, who).lasting == 0.0;
        let sharpens = action.what.status.is_some_and(|status| {
            let modifiers = &self.plan.status_kinds[status].modifiers;
            modifiers.qualities & set!(Quality: Advantage | MeleeAdvantage) != 0
                || u64::from(modifiers.triggers) & Trigger::Hits.bit() != 0
        });
        let has_target = || {
            self[who].stat_block.weapons.iter().any(|&id| {
                let weapon = self.action(who, id);
                (weapon.what.is_melee || self[who].is_in_back_rank())
                    && self.expected_target(weapon).is_some()
            })
        };
        is_brief && sharpens && (self.turn.actions == 0 || !has_target())
    }

    /// Whether hurting it would undo what keeps it out of the fight.
    #[inline(always)]
    pub fn is_best_left_alone(&self, target: Id) -> bool {
        is_sidelined(&self[target].modifiers) && self.would_wake(target)
    }

    #[inline(never)]
    fn would_wake(&self, target: Id) -> bool {
        let wakes = |status: &StatusKind| {
            (status.is_ended_by(Ending::Damage) || status.is_ended_by(Ending::SaveWhenHurt))
                && status.throw.is_none_or(|it| it.is_grave)
                && is_sidelined(&status.modifiers)
        };
        self.sources(target, wakes)
            .any(|source| self[source].side != self[target].side)
    }
}

#[inline(always)]
fn is_sidelined(modifiers: &Modifiers) -> bool {
    modifiers.is_helpless()
        || modifiers.qualities & set!(Quality: Turned | Dominated | NoActions) != 0
}
