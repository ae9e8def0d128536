//! Choosing a move by its expected value, in points of damage.

use super::Fight;
use super::aim::best_by;
use super::effects::Deed;
use super::plan::{Id, MoveId, Repertoire};
use crate::model::{Quality, Takes};

#[derive(Clone, Copy)]
pub struct Choice<'p> {
    pub deed: Deed<'p>,
    /// After its price.
    pub value: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Actions,
    Bonus,
    Free,
    Legendary,
    Lair,
}

impl Menu {
    fn of(self, repertoire: &Repertoire) -> &[MoveId] {
        match self {
            Menu::Actions => &repertoire.actions,
            Menu::Bonus => &repertoire.bonus,
            Menu::Free => &repertoire.free,
            Menu::Legendary => &repertoire.legendary,
            Menu::Lair => &repertoire.lair,
        }
    }
}

impl<'p> Fight<'p> {
    /// The best move on a menu, if any is worth its price.
    pub(super) fn best(&mut self, who: Id, menu: Menu, wanted: impl Fn(&Deed) -> bool) -> Option<Choice<'p>> {
        let (plan, mut best) = (self.plan, None::<Choice>);
        let (own, has_grants) = (menu.of(&self[who].profile.repertoire), self[who].boons.has_grants);
        if own.is_empty() && !has_grants {
            return None;
        }
        let (mut need, most_rider) = (None, if menu == Menu::Actions { self[who].profile.rider } else { 0.0 });
        let mut consider = |fight: &mut Self, ids: &[MoveId], payer: Id| {
            for &id in ids {
                let (deed, to_beat) = (Deed { payer, ..fight.deed(who, id) }, best.map_or(0.0, |best| best.value));
                // Moves are listed by their ceilings, so the rest are no better.
                if deed.play.ceiling + most_rider <= to_beat && !fight.has_turned_coat(who) {
                    break;
                }
                let rider = if deed.play.swings_weapon { most_rider } else { 0.0 };
                let ceiling = fight.ceiling(deed, &mut need) + rider;
                if ceiling <= to_beat || !wanted(&deed) || !fight.can_use(deed) {
                    continue;
                }
                let price = fight.price(deed);
                if ceiling - price <= to_beat {
                    continue;
                }
                let value = fight.value(deed);
                let value = if value > 0.0 { value + rider } else { value };
                // A legendary action is judged by what it does for each point that it costs.
                let value = (value - price) / f32::from(deed.play.feature.takes.legendary_cost().max(1));
                if value > to_beat {
                    best = Some(Choice { deed, value });
                }
            }
        };
        if !self[who].boons.has(Quality::Shapeshifted) {
            consider(self, own, who);
        }
        let mut serial = 0;
        while has_grants && let Some(active) = self.next_status(who, serial) {
            serial = active.serial;
            consider(self, menu.of(&plan.rules[active.rule].repertoire), active.from);
        }
        best
    }

    #[inline]
    fn can_use(&self, deed: Deed) -> bool {
        let (boons, play) = (&self[deed.user].boons, deed.play);
        let has_had_its_attack = boons.has(Quality::OneAttack) && self.turn.attacks > 0 && play.is_attack;
        // A dominated creature is made to lash out, not to spend itself.
        let is_withheld =
            boons.has(Quality::Dominated) && !(play.is_attack && play.slot_level().is_none() || play.swings_weapon);
        !has_had_its_attack && !is_withheld && self.can_pay(deed)
    }

    /// The best of the moves that a routine offers at this step.
    #[inline]
    pub(super) fn best_part(&mut self, routine: Deed<'p>, one_of: &'p [MoveId]) -> Option<Deed<'p>> {
        match one_of {
            // An attack finds out for itself whether it has a target.
            &[only] if self.plan.moves[only].is_attack => {
                Some(self.part(routine, only)).filter(|&part| self.can_use(part))
            }
            _ => self.weigh_parts(routine, one_of).map(|(part, _)| part),
        }
    }

    #[inline]
    fn part(&self, routine: Deed<'p>, id: MoveId) -> Deed<'p> {
        let part = Deed { quickened: routine.takes() == Takes::Bonus, ..self.deed(routine.user, id) };
        if self[routine.user].column == part.play.owner { part } else { Deed { payer: routine.payer, ..part } }
    }

    pub(super) fn weigh_parts(&mut self, routine: Deed<'p>, one_of: &'p [MoveId]) -> Option<(Deed<'p>, f32)> {
        let ids = if one_of.is_empty() { &self[routine.user].profile.weapons } else { one_of };
        let mut to_beat = 0.0_f32;
        let best = best_by(ids.iter().copied(), |id| {
            let part = self.part(routine, id);
            let may_win = (part.play.ceiling > to_beat || self.has_turned_coat(part.user)) && self.can_use(part);
            let value = if may_win { self.value(part) - self.price(part) } else { 0.0 };
            to_beat = to_beat.max(value);
            value
        });
        best.map(|(id, value)| (self.part(routine, id), value))
    }
}
