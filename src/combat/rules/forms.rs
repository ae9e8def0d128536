//! Taking a beast's shape, and losing it.

use super::Referee;
use super::dice::DiceSource;
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{BlockId, Id};
use augury_model::FormHp;

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn take_form(&mut self, who: Id, block: BlockId, hit_points: FormHp) {
        let stat_block = &self.plan.stat_blocks[block];
        let (it, hp) = (&mut self[who], stat_block.stats.hp as i32);
        (it.block, it.stat_block) = (block, stat_block);
        match hit_points {
            FormHp::Beasts => {
                it.own_hp = Some((it.hp, it.max_hp));
                (it.hp, it.max_hp) = (hp, hp);
            }
            FormHp::Temporary => it.temp_hp = it.temp_hp.max(hp),
            FormHp::Own => {}
        }
        self.note(who, Happening::TakesForm(block));
    }

    /// Once the status that held the form has ended.
    pub fn resume_own_form(&mut self, who: Id, hit_points: FormHp) {
        let block = self.plan.seat(who).stat_block;
        let stat_block = &self.plan.stat_blocks[block];
        let it = &mut self[who];
        (it.block, it.stat_block) = (block, stat_block);
        if let Some((hp, max_hp)) = it.own_hp.take() {
            (it.hp, it.max_hp) = (if it.is_lost() { 0 } else { hp }, max_hp);
        } else if hit_points == FormHp::Temporary {
            it.temp_hp = 0;
        }
    }

    pub fn shed_form(&mut self, who: Id) {
        self.end_statuses(who, |active, status| {
            active.on == who && status.terms.form.is_some()
        });
    }

    /// The beast's hit points are gone, and the rest of the damage is its own. Gives what is left
    /// over from that too.
    pub fn carry_over(&mut self, who: Id, damage: i32) -> i32 {
        self.shed_form(who);
        let it = &mut self[who];
        let lost = damage.min(it.hp);
        it.hp -= lost;
        it.taken = it.taken.saturating_add(lost as u32);
        if lost > 0 {
            self.note(
                who,
                Happening::CarriesOver {
                    amount: damage,
                    hp: self[who].hp,
                },
            );
        }
        damage - lost
    }
}
