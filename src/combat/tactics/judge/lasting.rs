//! What statuses are worth in the race, over the rounds that they will last.

use super::Judge;
use crate::plan::{Id, Modifiers, StatusKind, set};
use crate::rules::{concentration_dc, failing_faces};
use crate::state::Active;
use crate::tactics::playbook::{Lingering, Sway, span};
use augury_model::{Ability, Quality, Term};

impl Judge<'_, '_> {
    /// The strength that the bearer's side gains from one round of it.
    #[inline]
    pub fn for_a_round(&self, bearer: Id, sway: Sway) -> f32 {
        self.over_time(bearer, Lingering { sway, stays: 0.0 }, None, 0.0)
    }

    /// The strength that the bearer's side gains. Its offence changes only after `lag` rounds.
    pub fn over_time(
        &self,
        bearer: Id,
        it: Lingering,
        status: Option<&StatusKind>,
        lag: f32,
    ) -> f32 {
        let Lingering { sway, stays } = it;
        if sway == Sway::default() {
            return 0.0;
        }
        let (stake, weights, side) = (self.stake(bearer), self.weights(), self[bearer].side);
        let (own, other) = (self.team(side), self.team(side.other()));
        let by_length = |brief: f32, lasting: f32| if stays == 0.0 { brief } else { lasting };
        let (rounds, dealt) = if sway.dealt >= 0.0 {
            (
                stake.life.min(other.toll * weights.boosted_horizon),
                sway.dealt * by_length(weights.brief_boosting, weights.boosting),
            )
        } else {
            let is_set_aside = status.is_some_and(is_set_aside);
            let weight = if is_set_aside {
                weights.setting_aside
            } else {
                by_length(weights.brief_hampering, weights.hampering)
            };
            let rounds = if is_set_aside {
                own.awake_lasts
                    - if self.is_best_left_alone(bearer) {
                        0.0
                    } else {
                        stake.alone
                    }
            } else {
                stake.life + (own.lasts - stake.life).max(0.0) * weights.patience
            };
            // What is hampered already has less to lose.
            let left = (stake.threat / self.threat(bearer).max(0.01)).min(1.0);
            (
                rounds.min(other.toll * weights.hampered_horizon),
                sway.dealt * left * weight,
            )
        };
        let spared = match sway.spared {
            share if share >= 0.0 => share * by_length(weights.brief_guarding, weights.guarding),
            // What wakes at the first blow is open only to that.
            share if status.is_some_and(StatusKind::is_fragile) => {
                share * (other.blow / stake.incoming).min(1.0) / stake.life.max(1.0)
            }
            share => share * weights.exposing,
        };
        let hit_points = (spared * stake.incoming + sway.mended)
            * span(stays, stake.life.min(other.toll.max(1.0)));
        dealt * other.threat * span(stays, rounds.max(weights.shortest_life) - lag)
            + hit_points.max(-stake.whole / stake.hit_point.max(0.001)) * stake.hit_point
    }

    /// The strength that its bearer's side has still to gain from it.
    pub fn remaining(&self, active: &Active) -> f32 {
        let status = &self.plan.status_kinds[active.status];
        let bearer = &self[active.on];
        let mut it = *self.book.lingering(active.status, bearer.block);
        if !bearer.is_up() {
            return 0.0;
        } else if let Some(block) = status.summons {
            let here = self
                .summoned_by(active.from, block)
                .filter(|&it| self[it].is_up());
            return here.map(|it| self.stake(it).whole).sum();
        } else if status.terms.form.is_some() {
            let gained = *self
                .book
                .lingering(active.status, self.plan.true_form(bearer.block));
            let hp = bearer.temp_hp
                + if bearer.own_hp.is_some() {
                    bearer.hp
                } else {
                    0
                };
            return self.over_time(active.on, gained, None, 0.0) + self.hide(active.on, hp as f32);
        }
        it.stays *= self.keeps_up(active.from, status);
        // Its stake has the status in it already.
        if it.sway.dealt < 0.0 {
            it.sway.dealt *= self.threat(active.on).max(0.01)
                / self
                    .stake(active.on)
                    .threat
                    .min(self.threat(active.on))
                    .max(0.01);
        }
        self.over_time(active.on, it, Some(status), 0.0)
    }

    /// The strength that its side would lose with its concentration.
    pub fn concentrated_on(&self, who: Id) -> f32 {
        let held = self
            .statuses
            .put_on_by(who)
            .filter(|it| self.plan.status_kinds[it.status].concentration);
        let each = |it: &Active| {
            self.remaining(it)
                * if self[it.on].side == self[who].side {
                    1.0
                } else {
                    -1.0
                }
        };
        held.map(each).sum::<f32>().max(0.0)
    }

    /// The chance that it keeps a status going for another round.
    pub fn keeps_up(&self, who: Id, status: &StatusKind) -> f32 {
        if !status.needs_its_source() {
            return 1.0;
        }
        let stake = self.stake(who);
        let risk = if status.concentration {
            self.concentration_risk(who)
        } else {
            0.0
        };
        1.0 / (1.0 + risk + 0.5 / stake.life)
    }

    /// How many times a round its enemies' blows would break its concentration.
    pub fn concentration_risk(&self, who: Id) -> f32 {
        let enemies = &self.book.companies[self[who].side.other().index()];
        let incoming = self.stake(who).incoming;
        let heavy = incoming / enemies.blow;
        let light = (incoming / enemies.mean_blow - heavy).max(0.0);
        (heavy * self.chance_to_break(who, enemies.blow) + light * self.chance_to_break(who, 1.0))
            * self.weights().concentration_risk
    }

    pub fn chance_to_break(&self, who: Id, damage: f32) -> f32 {
        let it = &self[who];
        let bonus = i32::from(it.stat_block.stats.saves[Ability::Constitution])
            + i32::from(it.modifiers.saves);
        let once =
            failing_faces(bonus, concentration_dc(damage as i32, self.plan.edition)) as f32 / 20.0;
        if it.modifiers.has(Quality::SteadyConcentration) {
            once * once
        } else {
            once
        }
    }

    /// Whether hurting it would undo what keeps it out of the fight.
    #[inline(always)]
    pub fn is_best_left_alone(&self, target: Id) -> bool {
        is_sidelined(&self[target].modifiers) && self.slumbers(target).next().is_some()
    }

    /// What its enemies have put on it to keep it out of the fight, and damage would end.
    #[inline(never)]
    pub fn slumbers(&self, target: Id) -> impl Iterator<Item = &Active> {
        self.statuses.on(target).filter(move |active| {
            let status = &self.plan.status_kinds[active.status];
            status.is_fragile()
                && is_sidelined(&status.modifiers)
                && self[active.from].side != self[target].side
        })
    }
}

/// Its bearer is dealt with once the rest have been.
pub fn is_set_aside(status: &StatusKind) -> bool {
    (status.is_fragile() && is_sidelined(&status.modifiers))
        || status.modifiers.has(Quality::Banished)
}

#[inline(always)]
pub fn is_sidelined(modifiers: &Modifiers) -> bool {
    modifiers.is_helpless()
        || modifiers.qualities & set!(Quality: Turned | Dominated | NoActions) != 0
}
