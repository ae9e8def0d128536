//! The most that a move could come to, where that is much quicker to tell than what it does come to.

use super::{Estimator, Lingering, Sway, Worth};
use crate::plan::MoveId;
use augury_model::Whom;

/// Each is for one target: the one that suits it best.
#[derive(Clone, Copy, Debug, Default)]
pub enum Ceiling {
    #[default]
    Unknown,
    /// It does nothing but this damage, on average.
    Damage(f32),
    /// An attack that costs no slot, and what it does if it hits.
    Blow(f32),
    /// It does nothing but put this on friends.
    Boost(Lingering),
    /// It does nothing but heal so many hit points.
    Healing(f32),
    /// It hampers the enemies in an area, and so does no more than it would to them all.
    Area,
}

impl Estimator<'_> {
    pub fn ceiling(&self, id: MoveId) -> Ceiling {
        let what = &self.moves[id];
        let is_hostile = what.feature.target.who == Whom::Enemy;
        let on_each = || self.on_targets(id, is_hostile);
        let most = |of: fn(&Worth) -> f32| on_each().map(of).fold(0.0, f32::max);
        let goes_on = |it: &Worth| it.lasting.sway != Sway::default();
        if what.only_mends && on_each().all(|it| it.cures == 0) {
            Ceiling::Healing(most(|it| it.heal))
        } else if !what.own.is_empty()
            || on_each().any(|it| it.kills > 0.0 || it.dispels || it.restores)
        {
            Ceiling::Unknown
        } else if !is_hostile && on_each().all(|it| goes_on(it) && it.brief == Sway::default()) {
            let sway = Sway {
                dealt: most(|it| it.lasting.sway.dealt),
                spared: most(|it| it.lasting.sway.spared),
                mended: most(|it| it.lasting.sway.mended),
            };
            Ceiling::Boost(Lingering {
                sway,
                stays: most(|it| it.lasting.stays),
            })
        } else if is_hostile
            && what.feature.target.area.is_some()
            && what.hp_pool == 0.0
            && on_each().any(|it| it.has_statuses)
        {
            Ceiling::Area
        } else if !is_hostile || what.damage_kinds == 0 || on_each().any(goes_on) {
            Ceiling::Unknown
        } else if what.is_attack && what.slot.is_none() {
            match most(|it| -it.brief.spared - it.brief.mended) {
                0.0 => Ceiling::Blow(most(|it| it.damage - it.brief.dealt)),
                _ => Ceiling::Unknown,
            }
        } else if on_each().any(|it| it.has_statuses) {
            Ceiling::Unknown
        } else {
            Ceiling::Damage(most(Worth::mean_damage))
        }
    }
}
