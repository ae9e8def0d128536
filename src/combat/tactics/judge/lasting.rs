//! What statuses are worth in the race, over the rounds that they will last.

use super::Judge;
use crate::plan::{Id, StatusKind};
use crate::rules::{concentration_dc, failing_faces};
use crate::state::Active;
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::{Lingering, Sway, span};
use augury_model::{Ability, Quality, Term};

impl Judge<'_, '_> {
    /// The strength that the bearer's side gains from one round of it.
    #[inline]
    pub fn for_a_round(&self, bearer: Id, sway: Sway) -> f32 {
        self.over_time(bearer, Lingering { sway, stays: 0.0 }, None, 0.0)
    }

    /// The strength that the bearer's side gains. Its offence changes only after `lag` rounds.
    #[inline(always)]
    pub fn over_time(
        &self,
        bearer: Id,
        it: Lingering,
        status: Option<&StatusKind>,
        lag: f32,
    ) -> f32 {
        if it.sway == Sway::default() {
            0.0
        } else {
            self.weigh_over_time(bearer, it, status, lag)
        }
    }

    fn weigh_over_time(
        &self,
        bearer: Id,
        Lingering { sway, stays }: Lingering,
        status: Option<&StatusKind>,
        lag: f32,
    ) -> f32 {
        let (stake, weights, side) = (self.stake(bearer), self.weights(), self[bearer].side);
        let (own, other) = (self.team(side), self.team(side.other()));
        let by_length = |brief: f32, lasting: f32| if stays == 0.0 { brief } else { lasting };
        let (rounds, dealt) = if sway.dealt >= 0.0 {
            (
                stake.life.at_most(other.toll * weights.boosted_horizon),
                sway.dealt * by_length(weights.brief_boosting, weights.boosting),
            )
        } else {
            let is_set_aside = status.is_some_and(StatusKind::sets_aside);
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
                stake.life + (own.lasts - stake.life).at_least(0.0) * weights.patience
            };
            // What is hampered already has less to lose.
            let left = (stake.threat / self.threat(bearer).at_least(0.01)).at_most(1.0);
            (
                rounds.at_most(other.toll * weights.hampered_horizon),
                sway.dealt * left * weight,
            )
        };
        let spared = match sway.spared {
            share if share >= 0.0 => share * by_length(weights.brief_guarding, weights.guarding),
            // What wakes at the first blow is open only to that.
            share if status.is_some_and(StatusKind::is_fragile) => {
                share * (other.blow / stake.incoming).at_most(1.0) / stake.life.at_least(1.0)
            }
            share => share * weights.exposing,
        };
        let hit_points = (spared * stake.incoming + sway.mended)
            * span(stays, stake.life.at_most(other.toll.at_least(1.0)));
        dealt * other.threat * span(stays, rounds.at_least(weights.shortest_life) - lag)
            + hit_points.at_least(-stake.whole / stake.hit_point.at_least(0.001)) * stake.hit_point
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
            it.sway.dealt *= self.threat(active.on).at_least(0.01)
                / self
                    .stake(active.on)
                    .threat
                    .at_most(self.threat(active.on))
                    .at_least(0.01);
        }
        self.over_time(active.on, it, Some(status), 0.0)
    }

    /// The strength that its side would lose with its concentration.
    #[inline]
    pub fn concentrated_on(&self, who: Id) -> f32 {
        let known = &self.scratch.stakes;
        known.once(&known.concentrated_on, who, || {
            self.weigh_concentration(who)
        })
    }

    #[inline(never)]
    fn weigh_concentration(&self, who: Id) -> f32 {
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
        held.map(each).sum::<f32>().at_least(0.0)
    }

    /// The chance that it keeps a status going for another round.
    #[inline(always)]
    pub fn keeps_up(&self, who: Id, status: &StatusKind) -> f32 {
        match status.needs_its_source() {
            true => 1.0 / (1.0 + self.risk_of_failing(who, status.concentration)),
            false => 1.0,
        }
    }

    /// How many times a round it would fall, or lose what it concentrates on.
    #[inline(always)]
    pub fn risk_of_failing(&self, who: Id, concentrates: bool) -> f32 {
        let breaks = if concentrates {
            self.concentration_risk(who)
        } else {
            0.0
        };
        breaks + 0.5 / self.stake(who).life
    }

    /// How many times a round its enemies' blows would break its concentration.
    #[inline(always)]
    pub fn concentration_risk(&self, who: Id) -> f32 {
        let known = &self.scratch.stakes;
        known.once(&known.concentration_risks, who, || self.weigh_risk(who))
    }

    #[inline(never)]
    fn weigh_risk(&self, who: Id) -> f32 {
        let enemies = &self.book.companies[self[who].side.other().index()];
        let incoming = self.stake(who).incoming;
        let heavy = incoming / enemies.blow;
        let light = (incoming / enemies.mean_blow - heavy).at_least(0.0);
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
        self[target].modifiers.is_sidelined() && self.slumbers(target).next().is_some()
    }

    /// What its enemies have put on it to keep it out of the fight, and damage would end.
    #[inline(never)]
    pub fn slumbers(&self, target: Id) -> impl Iterator<Item = &Active> {
        self.statuses.on(target).filter(move |active| {
            let status = &self.plan.status_kinds[active.status];
            status.is_fragile()
                && status.modifiers.is_sidelined()
                && self[active.from].side != self[target].side
        })
    }
}
