//! What a move adds to its user's side, on one friend.

use super::{Judge, MOST_WEIGHED};
use crate::plan::{Id, set};
use crate::rules::Action;
use crate::state::{Active, Life};
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::Worth;
use augury_model::{Quality, Takes, Term, Trigger};

/// Of the usual mercy, what a side that is not ahead can afford.
const LEAST_LEISURE: f32 = 0.3;

impl<'p> Judge<'_, 'p> {
    /// In strength.
    #[inline(always)]
    pub fn help(&self, action: Action<'p>, ally: Id) -> f32 {
        let (it, worth) = (&self[ally], self.worth(action.id(), ally));
        if !it.is_up() {
            return self.help_to_the_fallen(worth, ally);
        }
        let mut gain = if worth.restores {
            self.restoring(action, worth, ally)
        } else {
            0.0
        };
        if worth.has_statuses && it.is_able() && !self.is_already_under(action, ally) {
            gain += self.boost(action, worth, ally);
        }
        gain * worth.chance
    }

    #[inline(always)]
    fn healing(&self, worth: &Worth, ally: Id) -> f32 {
        let it = &self[ally];
        let most = if worth.heals_only_to_half {
            it.max_hp / 2
        } else {
            it.max_hp
        };
        match it.modifiers.has(Quality::NoHealing) {
            true => 0.0,
            false => worth.heal.at_most((most - it.hp).max(0) as f32),
        }
    }

    #[inline(never)]
    fn help_to_the_fallen(&self, worth: &Worth, ally: Id) -> f32 {
        match self.healing(worth, ally) {
            _ if self[ally].life == Life::Dead && worth.revives => self.rescue(ally, 1.0),
            _ if !self[ally].is_down() => 0.0,
            heal if heal > 0.0 => self.rescue(ally, heal),
            _ if worth.stabilises => self.mercy(ally),
            _ => 0.0,
        }
    }

    /// The hit points that it gives, and what it cures.
    #[inline(never)]
    fn restoring(&self, action: Action<'p>, worth: &Worth, ally: Id) -> f32 {
        let (it, weights) = (&self[ally], self.weights());
        // Nobody stops to bind a scratch.
        let heal = if it.is_bloodied() {
            self.healing(worth, ally)
        } else {
            0.0
        };
        let hit_points = heal * weights.healing
            + (worth.raised_hp - it.hp_raised as f32).at_least(0.0)
            + (worth.temp_hp - it.temp_hp as f32).at_least(0.0) * weights.temp_hp;
        let mut gain = if hit_points > 0.0 {
            hit_points * self.stake(ally).hit_point
        } else {
            0.0
        };
        if it.modifiers.conditions & worth.cures != 0 {
            let is_cured =
                |it: &&Active| self.plan.status_kinds[it.status].is_cured_by(worth.cures);
            let each = self
                .statuses
                .on(ally)
                .filter(is_cured)
                .map(|it| -self.remaining(it));
            gain += each.fold(0.0, f32::max) * weights.curing;
        }
        if let Some(status) = action.what.status.filter(|_| worth.form_hp > 0.0) {
            let keeps_up = self.keeps_up(action.user(), &self.plan.status_kinds[status]);
            gain += self.hide(ally, worth.form_hp) * keeps_up * keeps_up;
        }
        gain
    }

    /// A beast's hit points, as far as there are blows to come for them.
    pub fn hide(&self, who: Id, hp: f32) -> f32 {
        let (stake, other) = (self.stake(who), self.team(self[who].side.other()));
        hp.at_most(stake.incoming * other.toll + other.blow)
            * stake.hit_point
            * self.weights().temp_hp
    }

    /// The turns that it will have again and the blows that it will draw, and its life.
    fn rescue(&self, ally: Id, heal: f32) -> f32 {
        let (weights, side) = (self.weights(), self[ally].side);
        let (own, other) = (self.team(side), self.team(side.other()));
        let blows_first = self.threat_before(ally)
            / self.standing[side.index()].len().at_least(1) as f32
            * weights.rescue_risk;
        let stays_up = (heal + other.blow) / (heal + other.blow + blows_first);
        let rounds = (weights.rescued_rounds * stays_up + heal / other.threat).at_most(other.toll);
        let soaked = (heal + other.blow * weights.rescued_blows) * other.toll.at_most(1.0);
        self.threat(ally) * rounds * other.threat
            + soaked * own.threat * weights.rescue_healing
            + self.mercy(ally)
    }

    /// That of the enemies whose turns come before its next.
    fn threat_before(&self, ally: Id) -> f32 {
        let (past, to_come) = self.order.split_at(self.next.at_most(self.order.len()));
        let turns = to_come.iter().chain(past).filter_map(|it| it.who());
        let first = turns.take_while(|&who| who != ally).take(MOST_WEIGHED);
        first
            .filter(|&who| self[who].side != self[ally].side && self[who].is_able())
            .map(|who| self.threat(who))
            .sum()
    }

    /// What a table gives to be sure that a dying friend will live.
    pub fn mercy(&self, ally: Id) -> f32 {
        let it = &self[ally];
        if it.life != Life::Dying {
            return 0.0;
        }
        let (own, other) = (self.team(it.side), self.team(it.side.other()));
        let danger = f32::from(it.failures.pow(3)) + 0.25;
        // Where the race is close or nearly run, a lost turn may cost every life.
        let leisure = (own.toll - other.toll).clamp(LEAST_LEISURE, 1.0);
        danger * leisure * self.weights().mercy * own.threat * other.threat
    }

    #[inline(always)]
    fn boost(&self, action: Action<'p>, worth: &Worth, ally: Id) -> f32 {
        let (weights, is_own) = (self.weights(), ally == action.user());
        let Some(status) = action.what.status.map(|id| &self.plan.status_kinds[id]) else {
            return 0.0;
        };
        if is_own && self.is_idle_buff(action) {
            return 0.0;
        }
        let is_aura = u64::from(status.modifiers.triggers) & Trigger::EnemyTurnStart.bit() != 0;
        let lag = match () {
            () if is_aura => 0.0,
            () if !is_own => weights.boost_lag,
            () if action.takes() == Takes::Action || self.turn.actions == 0 => weights.own_lag,
            () => 0.0,
        };
        let mut lasting = worth.lasting;
        lasting.stays *= self.keeps_up(action.user(), status);
        let mut woken = 0.0;
        if is_aura {
            let enemies = self.standing[self.enemy_side(ally)].iter();
            woken = enemies.map(|&enemy| self.cost_of_waking(enemy)).sum();
        }
        let mut brief = worth.brief;
        if is_own && action.takes() == Takes::Action && brief.spared > 0.0 {
            brief.spared *= self.share_of_friends(ally);
        }
        self.for_a_round(ally, brief) + self.over_time(ally, lasting, Some(status), lag) - woken
    }

    /// Of its side's threat. An action spent on lasting longer buys time only for them.
    pub fn share_of_friends(&self, who: Id) -> f32 {
        1.0 - (self.threat(who) / self.team(self[who].side).threat).at_most(1.0)
    }

    /// A boost to this turn's attacks, with no attack that matters to follow it.
    #[inline(never)]
    fn is_idle_buff(&self, action: Action) -> bool {
        let who = action.user();
        let is_brief = self.worth(action.id(), who).lasting.stays == 0.0;
        let sharpens = action.what.status.is_some_and(|status| {
            let modifiers = &self.plan.status_kinds[status].modifiers;
            modifiers.qualities & set!(Quality: Advantage | MeleeAdvantage) != 0
                || u64::from(modifiers.triggers) & Trigger::Hits.bit() != 0
        });
        let has_target = || {
            self[who].stat_block.weapons.iter().any(|&id| {
                let weapon = self.action(who, id);
                (weapon.what.is_melee || self[who].is_in_back_rank())
                    && self.has_worthy_target(weapon)
            })
        };
        is_brief && sharpens && (self.turn.actions == 0 || !has_target())
    }
}
