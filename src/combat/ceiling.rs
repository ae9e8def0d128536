//! Bounds on what a move can be worth, so that a search for the best one need not weigh them all.
//! A bound must never be below the value that `value.rs` would give.

use super::effects::Deed;
use super::plan::{Id, MoveId, Op, Plan};
use super::value::{QUICK_RESCUE, RESCUE, urgency};
use super::{Fight, area};
use crate::model::{Quality, Takes, Term, Trigger, Whom};

/// How badly a side needs healing.
#[derive(Clone, Copy, Default)]
pub struct Need {
    down: u32,
    hurt: u32,
    urgency: f32,
    conditions: u16,
}

impl Plan {
    /// Whatever the state of the fight. It leaves out healing, and the rider of a weapon.
    pub(super) fn ceiling(&self, id: MoveId) -> f32 {
        let play = &self.moves[id];
        if self.profiles.iter().enumerate().all(|(column, _)| self.worth(id, column).is_barred)
            && play.feature.when == Trigger::Chosen
            && (play.own.is_empty() || play.aimed.is_empty())
        {
            return 0.0;
        }
        let part = |op: &Op| match op {
            Op::Use { one_of, times } => {
                let ids = if one_of.is_empty() { &self.profiles[play.owner].weapons } else { one_of };
                let each = |&part: &MoveId| {
                    if self.moves[part].own.is_empty() && !self.moves[part].only_mends {
                        self.ceiling(part)
                    } else {
                        f32::INFINITY
                    }
                };
                if *times == 0 { 0.0 } else { ids.iter().map(each).fold(0.0, f32::max) * f32::from(*times) }
            }
            _ => f32::INFINITY,
        };
        // A granted move may be used with anyone's weapons.
        let is_granted = !self.profiles[play.owner].features.contains(&id);
        let parts: f32 =
            if is_granted && !play.own.is_empty() { f32::INFINITY } else { play.own.iter().map(part).sum() };
        let most =
            parts + if play.aimed.is_empty() { 0.0 } else { self.aimed_ceiling(id, is_granted) + play.afterwards };
        most * if play.recharges { 1.5 } else { 1.0 } * 1.000_1
    }

    fn aimed_ceiling(&self, id: MoveId, is_granted: bool) -> f32 {
        let (play, target) = (&self.moves[id], &self.moves[id].feature.target);
        let is_aimed_at = |column: usize| match target.who {
            _ if is_granted => true,
            Whom::Itself => column == play.owner,
            who => (who == Whom::Ally) == (self.profiles[column].side == self.profiles[play.owner].side),
        };
        let each = |column: usize| {
            let (worth, it) = (self.worth(id, column), &self.profiles[column]);
            match target.who {
                Whom::Enemy if worth.dispels || it.boons.regeneration > 0 => f32::INFINITY,
                Whom::Enemy => {
                    let shrugs = if it.resists_like_a_legend { 0.4 } else { 1.0 };
                    worth.damage - (worth.brief.min(0.0) + worth.lasting.min(0.0)) * shrugs
                }
                _ if worth.heal > 0.0 || worth.cures != 0 || worth.stabilises => f32::INFINITY,
                _ => {
                    worth.temp_hp * self.hp_value[it.side.index()] * 0.5 + worth.brief.max(0.0) + worth.lasting.max(0.0)
                }
            }
        };
        let crowd = self.seats.iter().filter(|seat| is_aimed_at(seat.profile)).count().max(1);
        let targets = match &target.area {
            Some(area) if target.who == Whom::Enemy => area::capacity(area, self.setting.spacing, crowd),
            Some(_) => crowd,
            None => target.count.into(),
        };
        let most = (0..self.profiles.len()).filter(|&column| is_aimed_at(column)).map(each).fold(0.0, f32::max);
        most * targets.clamp(1, crowd) as f32 * f32::from(target.rays.max(1))
    }
}

impl<'p> Fight<'p> {
    /// Just now. `need` is worked out when it is first wanted.
    #[inline(always)]
    pub(super) fn ceiling(&self, deed: Deed<'p>, need: &mut Option<Need>) -> f32 {
        match deed.play {
            _ if self.has_turned_coat(deed.user) => f32::INFINITY,
            play if play.only_mends => self.mending_ceiling(deed, *need.get_or_insert_with(|| self.need(deed.user))),
            play if play.hp_pool > 0.0
                && self.standing[self.enemy_side(deed.user)].iter().all(|&it| self[it].hp as f32 > play.hp_pool) =>
            {
                0.0
            }
            play => play.ceiling,
        }
    }

    /// The ceilings are for moves aimed at the other side.
    #[inline]
    pub(super) fn has_turned_coat(&self, who: Id) -> bool {
        self[who].boons.has(Quality::Dominated)
    }

    fn need(&self, who: Id) -> Need {
        let side = self[who].side.index();
        let mut need = Need { down: self.fallen[side].len() as u32, ..Need::default() };
        for &ally in &self.standing[side] {
            let urgency = urgency(&self[ally], ally == who);
            (need.hurt, need.urgency) = (need.hurt + u32::from(urgency > 0.0), need.urgency.max(urgency));
            need.conditions |= self[ally].boons.conditions;
        }
        need
    }

    fn mending_ceiling(&self, deed: Deed<'p>, need: Need) -> f32 {
        let (play, user, target) = (deed.play, &self[deed.user], &deed.play.feature.target);
        let worth = &play.mending;
        if u64::from(need.conditions) & worth.cures != 0 {
            return f32::INFINITY;
        }
        let targets = if target.area.is_some() { u32::MAX } else { target.count.max(1).into() };
        let rescued = if target.who == Whom::Itself { 0 } else { need.down.min(targets) };
        let rescue = match play.feature.takes {
            _ if worth.heal == 0.0 => 24.0 * f32::from(u8::from(worth.stabilises)),
            Takes::Bonus => RESCUE + QUICK_RESCUE + worth.heal * 0.3,
            _ => RESCUE + worth.heal * 0.3,
        };
        let top_up = worth.heal * need.urgency * self.plan.hp_value[user.side.index()];
        let most = rescued as f32 * rescue.max(top_up) + need.hurt.min(targets - rescued) as f32 * top_up;
        most * if play.recharges { 1.5 } else { 1.0 } * 1.000_1
    }
}
