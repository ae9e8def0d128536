//! Healing between two fights.

use super::Fight;
use crate::plan::{Consequence, Id, Op};
use crate::rules::{Action, Blow};
use crate::state::Turn;
use augury_model::{Side, Term, Whom};

/// Higher slots are kept for the next fight.
const HIGHEST_SLOT: usize = 3;

impl<'p> Fight<'p> {
    /// Before a fight begins, the party heals those at half their hit points or fewer, the worst hurt
    /// first.
    #[inline(never)]
    pub fn patch_up(&mut self) {
        let plan = self.plan;
        // The foes are not there yet to counter anything.
        self.combatants.iter_mut().for_each(|it| it.reactions = 0);
        let mut hurt = Vec::from_iter(plan.ids().filter(|&who| plan.seat(who).summoner.is_none()));
        loop {
            hurt.retain(|&who| {
                let it = &self[who];
                it.side == Side::Party && (it.is_up() || it.is_down()) && it.is_bloodied()
            });
            let share =
                |&who: &Id| i64::from(self[who].hp) * 1_000 / i64::from(self[who].max_hp.max(1));
            let Some(patient) = hurt.iter().copied().min_by_key(share) else {
                return;
            };
            self.tick += 1;
            self.turn = Turn::idle(patient);
            let before = self[patient].hp;
            if let Some(cure) = self.cheapest_cure(patient) {
                self.pay(cure);
                let friends = hurt.iter().copied().filter(|&it| it != patient);
                for who in [patient]
                    .into_iter()
                    .chain(friends)
                    .take(cure.what.feature.target.count.into())
                {
                    self.strike(Blow::new(cure, who));
                }
            }
            let is_beyond_help = self[patient].hp <= before;
            hurt.retain(|&it| it != patient || !is_beyond_help);
        }
    }

    /// What takes no slot comes first, and then what heals the most for the lowest.
    fn cheapest_cure(&self, patient: Id) -> Option<Action<'p>> {
        let healers = self.standing[Side::Party.index()].iter().copied();
        let known = healers.flat_map(|who| {
            let it = &self[who].stat_block.repertoire;
            it.actions
                .iter()
                .chain(&it.bonus)
                .map(move |&id| self.action(who, id))
        });
        let rated = known.filter_map(|it| {
            let Some(Op::Consequence(Consequence::Heal(dice))) = it.what.aimed.first() else {
                return None;
            };
            let reaches = match it.what.feature.target.who {
                Whom::Itself => it.user() == patient,
                whom => whom == Whom::Ally,
            };
            let slot = self.slot_for(it).unwrap_or(0);
            let is_fit =
                reaches && it.what.own.is_empty() && slot <= HIGHEST_SLOT && self.can_pay(it);
            is_fit.then(|| ((slot, -(dice.mean() as i32)), it))
        });
        rated.min_by_key(|it| it.0).map(|it| it.1)
    }
}
