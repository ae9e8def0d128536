//! How much damage each kind of creature deals in a round, and so where it stands and what it tries first.

use super::area;
use super::plan::{MoveId, Op, Plan};
use crate::model::{Per, Rank, Takes, Test, Trigger, Whom};

impl Plan {
    /// A move's damage in the hands of this profile, against its enemies on average.
    pub(super) fn usual_damage(&self, id: MoveId, column: usize) -> f32 {
        let (play, user) = (&self.moves[id], &self.profiles[column]);
        let enemies = || self.profiles.iter().enumerate().filter(|(_, it)| it.side != user.side);
        let crowd: u32 = enemies().map(|(_, it)| it.count).sum();
        let each = enemies()
            .map(|(against, it)| self.worth(id, against).damage.min(it.stats.hp as f32) * it.count as f32)
            .sum::<f32>();
        let target = &play.feature.target;
        let targets = target
            .area
            .as_ref()
            .map_or(target.count.into(), |it| area::capacity(it, self.setting.spacing, crowd as usize));
        let aimed =
            each / crowd.max(1) as f32 * targets.clamp(1, crowd.max(1) as usize) as f32 * f32::from(target.rays.max(1));
        let parts = play.own.iter().map(|op| match op {
            Op::Use { one_of, times } => {
                let ids = if one_of.is_empty() { &user.weapons } else { one_of };
                let at_will = ids.iter().filter(|&&part| {
                    part != id && self.is_at_will(part) && (!one_of.is_empty() || self.moves[part].own.is_empty())
                });
                at_will.map(|&part| self.usual_damage(part, column)).fold(0.0, f32::max) * f32::from(*times)
            }
            _ => 0.0,
        });
        parts.sum::<f32>() + if target.who == Whom::Enemy { aimed } else { 0.0 }
    }

    pub(super) fn is_at_will(&self, id: MoveId) -> bool {
        let play = &self.moves[id];
        play.slot_level().is_none()
            && play.feature.limits.iter().all(|limit| matches!(limit.per, Per::Turn | Per::Round))
    }

    fn best_damage(&self, ids: &[MoveId], column: usize, wanted: impl Fn(MoveId) -> bool) -> f32 {
        ids.iter().filter(|&&id| wanted(id)).map(|&id| self.usual_damage(id, column)).fold(0.0, f32::max)
    }

    pub(super) fn at_will_damage(&self, column: usize, wanted: impl Fn(MoveId) -> bool) -> f32 {
        self.best_damage(&self.profiles[column].repertoire.actions, column, |id| self.is_at_will(id) && wanted(id))
    }

    pub(super) fn attacks_in_a_turn(&self, column: usize) -> f32 {
        let count = |&id: &MoveId| {
            let play = &self.moves[id];
            let parts = play.own.iter().map(|op| if let Op::Use { times, .. } = op { f32::from(*times) } else { 0.0 });
            parts.sum::<f32>()
                + if play.is_attack && self.is_at_will(id) { play.feature.target.rays.into() } else { 0.0 }
        };
        self.profiles[column].repertoire.actions.iter().map(count).fold(0.0, f32::max)
    }

    /// A profile's threat, its rank, and its weapon for opportunity attacks.
    pub(super) fn size_up(&mut self, column: usize, placed: Option<Rank>) {
        let profile = &self.profiles[column];
        let repertoire = &profile.repertoire;
        let is_rider = |&&id: &&MoveId| {
            let feature = &self.moves[id].feature;
            feature.when == Trigger::Hits
                && self.is_at_will(id)
                && !feature
                    .only_if
                    .iter()
                    .any(|test| matches!(test, Test::Crit | Test::Charged(_) | Test::TargetSurprised))
        };
        let rider =
            repertoire.triggered.iter().filter(is_rider).map(|&id| self.usual_damage(id, column) * 0.6).sum::<f32>();
        let at_will = self.at_will_damage(column, |_| true);
        let dearest = self.best_damage(&repertoire.actions, column, |_| true);
        let bonus = self.best_damage(&repertoire.bonus, column, |id| self.is_at_will(id));
        let legendary =
            self.best_damage(&repertoire.legendary, column, |id| self.moves[id].feature.takes == Takes::Legendary);
        let threat = at_will
            + (dearest - at_will) * 0.4
            + rider
            + bonus
            + legendary * f32::from(profile.stats.legendary_actions);

        // It stands in front unless it is better at a distance than hand to hand, or lives by its spells.
        let strikes = |wanted: fn(&super::plan::Move) -> bool| {
            let ids: Vec<MoveId> = profile
                .moves
                .clone()
                .filter(|&id| self.moves[id].feature.takes == Takes::Action && self.is_at_will(id))
                .collect();
            self.best_damage(&ids, column, |id| self.moves[id].own.is_empty() && wanted(&self.moves[id]))
        };
        let (melee, ranged) =
            (strikes(|play| play.is_melee), strikes(|play| play.is_attack && play.feature.target.range >= 60));
        let casts = repertoire.actions.iter().filter(|&&id| self.moves[id].feature.spell.is_some()).count();
        let is_armoured = profile.stats.ac >= if profile.is_character { 18 } else { 17 };
        let is_frail_caster = casts >= 2 && profile.stats.size <= crate::model::Size::Medium && !is_armoured;
        // A character's first weapon is the one that its player chose.
        let is_archer =
            profile.is_character && profile.weapons.first().is_some_and(|&id| self.moves[id].is_ranged_attack);
        let hangs_back = is_archer || ranged > melee || (is_frail_caster && (dearest > at_will || ranged >= melee));
        let melee_weapons = profile
            .weapons
            .iter()
            .copied()
            .filter(|&id| self.moves[id].is_melee && self.moves[id].feature.only_if.is_empty());
        let opportunity_attack =
            super::aim::best_by(melee_weapons, |id| self.usual_damage(id, column)).map(|(id, _)| id);

        let profile = &mut self.profiles[column];
        (profile.threat, profile.rider, profile.opportunity_attack) = (threat, rider, opportunity_attack);
        profile.rank = placed.unwrap_or(if hangs_back { Rank::Back } else { Rank::Front });
    }

    /// Drops the single attacks that a free multiattack makes anyway.
    pub(super) fn tidy_actions(&mut self, column: usize) {
        let mut actions = std::mem::take(&mut self.profiles[column].repertoire.actions);
        let routines =
            actions.iter().map(|&id| &self.moves[id]).filter(|play| play.is_plain && play.feature.only_if.is_empty());
        let parts = routines.flat_map(|play| &play.own).filter_map(|op| match op {
            Op::Use { one_of, times: 1.. } => {
                Some(if one_of.is_empty() { &self.profiles[column].weapons } else { one_of })
            }
            _ => None,
        });
        let covered: Vec<MoveId> = parts.flatten().copied().collect();
        actions.retain(|id| !(covered.contains(id) && self.moves[*id].own.is_empty()));
        self.profiles[column].repertoire.actions = actions;
    }

    /// Puts the most promising moves first on every menu, as the search for the best one expects.
    pub(super) fn sort_menus(&mut self) {
        let profiles = self.profiles.iter_mut().map(|it| &mut it.repertoire);
        for it in profiles.chain(self.rules.iter_mut().map(|it| &mut it.repertoire)) {
            for menu in [&mut it.actions, &mut it.bonus, &mut it.free, &mut it.legendary, &mut it.lair] {
                menu.sort_by(|&a, &b| self.moves[b].ceiling.total_cmp(&self.moves[a].ceiling));
            }
        }
    }
}
