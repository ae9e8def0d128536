//! The short way through the turn of a creature with nothing to choose, as most are in any fight.
//!
//! It rolls the same dice to the same end as the long way, which a fight that is being told always
//! takes.

use super::Fight;
use crate::plan::{BlockId, Id, MoveId, Op, PlainAttack, Plan};
use crate::rules::{Blow, DiceSource};
use crate::tactics::Playbook;
use augury_model::{Side, Tactics, Term, Trigger, Whom};

/// All that a creature ever does with its turn: attack so many times with one weapon.
#[derive(Clone, Copy, Debug)]
pub struct Routine {
    pub weapon: MoveId,
    pub times: u8,
    pub plain: Option<PlainAttack>,
}

impl Routine {
    pub fn of(plan: &Plan, book: &Playbook, block: BlockId) -> Option<Routine> {
        let (stat_block, repertoire) = (&plan.stat_blocks[block], &book.styles[block].menus);
        let &[only] = &repertoire.actions[..] else {
            return None;
        };
        let (weapon, times) = match (&plan.moves[only].own[..], &plan.moves[only].aimed[..]) {
            ([Op::Use { one_of, times }], []) => {
                (*one_of.first().filter(|_| one_of.len() == 1)?, *times)
            }
            _ => (only, 1),
        };
        let (what, target) = (&plan.moves[weapon], &plan.moves[weapon].feature.target);
        let ([], [Op::Attack(attack)]) = (&what.own[..], &what.aimed[..]) else {
            return None;
        };
        let is_simple = (target.who, target.count, target.rays, &target.area)
            == (Whom::Enemy, 1, 1, &None)
            && what.is_plain
            && plan.moves[only].is_plain;
        let has_upkeep = !stat_block.pools.is_empty()
            || stat_block.has_daily_uses
            || stat_block.modifiers.regeneration > 0
            || u64::from(stat_block.modifiers.triggers)
                & (Trigger::TurnStart.bit() | Trigger::TurnEnd.bit())
                != 0
            || plan
                .stat_blocks
                .iter()
                .any(|it| it.side != stat_block.side && it.is_watcher);
        let has_choices = repertoire.bonus.len() + repertoire.free.len() > 0
            || stat_block.modifiers.qualities != 0;
        let has_choices = has_choices
            || plan.setting.tactics(stat_block.side) == Tactics::Smart
            || (plan.setting.party_retreats && stat_block.side == Side::Party);
        (is_simple && !has_upkeep && !has_choices && !plan.is_staged).then_some(Routine {
            weapon,
            times,
            plain: attack.plain,
        })
    }
}

impl<'p, D: DiceSource> Fight<'p, D> {
    /// Returns false, having done nothing, if the turn must go the long way.
    #[inline(always)]
    pub fn go_through_routine(&mut self, who: Id) -> bool {
        let (scenario, combatant) = (self.scenario, &self[who]);
        let Some(routine) = &scenario.routines[combatant.block] else {
            return false;
        };
        if !combatant.is_up()
            || combatant.status_count > 0
            || combatant.prone
            || combatant.surprised
            || self.events.is_some()
            || self.is_retreating
            || (self.plan.has_sleep && !self.statuses.is_empty())
        {
            return false;
        }

        let is_spaced = !self.plan.is_free_for_all();
        self.hand_turn_to(who);
        self.turn.bonus = true;
        self.turn.feet_left = if is_spaced { self.speed(who) } else { 0 };
        let (mut acted, mut is_disturbed) = (false, is_spaced);
        for _ in 0..routine.times {
            let target = match self.aim_and_approach(who, routine.weapon) {
                Some((target, true)) => target,
                Some(_) => {
                    acted = true;
                    is_disturbed = true;
                    continue;
                }
                None => break,
            };
            acted = true;
            match self.plain_attack(who, routine.weapon, target, &routine.plain) {
                Some(has_felled) => is_disturbed |= has_felled,
                None => {
                    let blow = Blow::new(self.action(who, routine.weapon), target);
                    self.strike(blow);
                    is_disturbed = true;
                }
            }
        }
        if !acted || is_spaced {
            self.use_movement(who, acted);
        }
        if is_disturbed && self[who].status_count > 0 {
            self.end_turn(who);
        }
        self.after_turn(true);
        true
    }

    /// Its target, and whether it got there. Something may have happened to it since its last
    /// attack.
    #[inline(never)]
    fn aim_and_approach(&mut self, who: Id, weapon: MoveId) -> Option<(Id, bool)> {
        let action = self.action(who, weapon);
        if !self[who].is_able() || !self.can_use(action) {
            return None;
        }
        let target = self.ask_target(action)?;
        Some((target, self.approach(action, target)))
    }

    #[inline(never)]
    fn use_movement(&mut self, who: Id, has_attacked: bool) {
        let referee = &mut self.referee;
        if !has_attacked && referee[who].is_able() {
            let intent = referee.policy.judge(&referee.battle).close_in(who);
            referee.carry_out(who, intent);
        }
        if referee[who].may_act()
            && let Some(intent) = referee.policy.judge(&referee.battle).move_on(who)
        {
            referee.carry_out(who, intent);
        }
    }
}
