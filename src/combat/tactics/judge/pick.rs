//! Picking a move by its expected value.

use super::{Judge, best_by};
use crate::plan::{Id, MoveId, Repertoire};
use crate::rules::Action;
use augury_model::Quality;

#[derive(Clone, Copy)]
pub struct Pick<'p> {
    pub action: Action<'p>,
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

impl<'p> Judge<'_, 'p> {
    /// The best move on a menu, if any is worth its price.
    pub fn best(
        &mut self,
        who: Id,
        menu: Menu,
        wanted: impl Fn(&Action) -> bool,
    ) -> Option<Pick<'p>> {
        let (book, mut best) = (self.book, None::<Pick>);
        let (own, has_grants) = (
            menu.of(&self.style(who).menus),
            self[who].modifiers.has_grants,
        );
        if own.is_empty() && !has_grants {
            return None;
        }
        let (mut need, most_rider) = (
            None,
            if menu == Menu::Actions {
                self.style(who).rider
            } else {
                0.0
            },
        );
        let mut consider = |judge: &mut Self, ids: &[MoveId], payer: Id| {
            for &id in ids {
                let (action, to_beat) = (
                    Action {
                        payer,
                        ..judge.action(who, id)
                    },
                    best.map_or(0.0, |best| best.value),
                );
                // Moves are listed by their ceilings, so the rest are no better.
                if book.notes[id].ceiling + most_rider <= to_beat && !judge[who].is_dominated() {
                    break;
                }
                let rider = if action.what.uses_weapon {
                    most_rider
                } else {
                    0.0
                };
                let ceiling = judge.ceiling(action, &mut need) + rider;
                if ceiling <= to_beat || !wanted(&action) || !judge.would_use(action) {
                    continue;
                }
                let price = judge.price(action);
                if ceiling - price <= to_beat {
                    continue;
                }
                let value = judge.value(action);
                let value = if value > 0.0 { value + rider } else { value };
                // A legendary action is judged by what it does for each point that it costs.
                let value =
                    (value - price) / f32::from(action.what.feature.takes.legendary_cost().max(1));
                if value > to_beat {
                    best = Some(Pick { action, value });
                }
            }
        };
        if !self[who].modifiers.has(Quality::Shapeshifted) {
            consider(self, own, who);
        }
        let mut serial = 0;
        while has_grants && let Some(active) = self.next_status(who, serial) {
            serial = active.serial;
            consider(self, menu.of(&book.granted[active.status]), active.from);
        }
        best
    }

    /// Of what the rules allow.
    #[inline]
    pub fn would_use(&self, action: Action) -> bool {
        let (user, what) = (&self[action.user], action.what);
        // A dominated creature is made to lash out, not to spend itself.
        let is_withheld = user.is_dominated()
            && !(what.is_attack && what.slot_level().is_none() || what.uses_weapon);
        !is_withheld && !self.wastes_concentration(action) && self.can_use(action)
    }

    /// Nobody throws one spell away to concentrate on another.
    #[inline]
    pub fn wastes_concentration(&self, action: Action) -> bool {
        action.what.feature.concentration && self[action.user].is_concentrating()
    }

    /// The best of the moves that a multiattack offers at this step.
    #[inline]
    pub fn best_part(&mut self, whole: Action<'p>, one_of: &'p [MoveId]) -> Option<Action<'p>> {
        match one_of {
            // An attack finds out for itself whether it has a target.
            &[only] if self.plan.moves[only].is_attack => {
                Some(self.part(whole, only)).filter(|&part| self.would_use(part))
            }
            _ => self.weigh_parts(whole, one_of).map(|(part, _)| part),
        }
    }

    /// Multiattacks that name each other would be weighed over and over, or for ever.
    fn part_value(&mut self, part: Action<'p>) -> f32 {
        if part.what.own.is_empty() {
            return self.value(part);
        }
        let key = (part.id, part.quickened, self.extra_feet);
        if let Some(&known) = self.scratch.parts.get(&key) {
            return known;
        }
        self.scratch.parts.insert(key, 0.0);
        let value = self.value(part);
        self.scratch.parts.insert(key, value);
        value
    }

    pub fn weigh_parts(
        &mut self,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<(Action<'p>, f32)> {
        let ids = self.parts(whole, one_of);
        let mut to_beat = 0.0_f32;
        let best = best_by(ids.iter().copied(), |id| {
            let part = self.part(whole, id);
            let may_win = (self.book.notes[id].ceiling > to_beat || self[part.user].is_dominated())
                && self.would_use(part);
            let value = if may_win {
                self.part_value(part) - self.price(part)
            } else {
                0.0
            };
            to_beat = to_beat.max(value);
            value
        });
        best.map(|(id, value)| (self.part(whole, id), value))
    }
}
