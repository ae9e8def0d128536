//! The short way through a whole fight in which nobody has any rule but one plain attack, and all go
//! for the weakest enemy.
//!
//! It rolls the same dice to the same end as the long way, which a fight that is being told always
//! takes. It keeps no account of turns, or of who is beside whom, since nothing there asks.

use super::Fight;
use super::routine::Routine;
use crate::plan::{PlainAttack, Plan};
use crate::state::{Battle, ROUND_LIMIT, keep_those};
use crate::tactics::{Playbook, frailest};
use augury_model::{Side, Tactics, Term};

/// All that one combatant does.
#[derive(Clone, Copy, Debug)]
pub struct Brawler {
    attack: PlainAttack,
    times: u8,
    enemies: u8,
}

impl Brawler {
    /// One for each seat, or none at all.
    pub fn all(plan: &Plan, book: &Playbook, routines: &[Option<Routine>]) -> Option<Vec<Self>> {
        let is_bare = plan.is_free_for_all()
            && plan.legends.is_empty()
            && !(plan.has_lair || plan.has_latecomers)
            && Side::ALL.iter().all(|&side| {
                plan.setting.tactics(side) == Tactics::Focus
                    && plan.setting.morale(side).is_none()
                    && !plan.setting.surprised.catches(side)
            });
        let brawler = |block: usize| {
            let (it, routine) = (&plan.stat_blocks[block], routines[block]?);
            let (attack, weapon) = (routine.plain?, &plan.moves[routine.weapon]);
            let mut enemies = plan
                .stat_blocks
                .iter()
                .filter(|other| other.side != it.side);
            let is_plain = is_bare
                && it.modifiers.leave_attacks_plain()
                && it.modifiers.triggers == 0
                && !(it.is_character || it.modifiers.regenerates_from_zero)
                && weapon.is_melee
                && book.notes[routine.weapon].suits_all
                && enemies.all(|enemy| enemy.modifiers.guarded & attack.kind == 0);
            is_plain.then_some(Self {
                attack,
                times: routine.times,
                enemies: it.side.other().index() as u8,
            })
        };
        plan.seats
            .iter()
            .map(|seat| brawler(seat.stat_block))
            .collect()
    }
}

impl Fight<'_> {
    /// From its first turn until a side is beaten or time is up. It does nothing if the fight must go
    /// the long way.
    #[inline(never)]
    pub(super) fn brawl(&mut self, brawlers: &[Brawler]) {
        let is_worn = self.combatants.iter().any(|it| it.prone || it.temp_hp > 0);
        if is_worn || self.events.is_some() {
            return;
        }
        // Nobody heals, so the weakest stays so until it falls.
        let [Some(party), Some(foes)] = [0, 1].map(|side| frailest(self, side)) else {
            return;
        };
        let mut weakest = [party, foes];
        let referee = &mut self.referee;
        loop {
            for place in 0..referee.order.len() {
                let Some(who) = referee.order[place].who().filter(|&it| referee[it].is_up()) else {
                    continue;
                };
                let Brawler {
                    attack,
                    times,
                    enemies,
                } = &brawlers[who.index()];
                let enemies = usize::from(enemies & 1);
                for _ in 0..*times {
                    let target = weakest[enemies];
                    if referee.roll_plainly(who, target, attack).is_some()
                        && referee[target].hp == 0
                    {
                        referee.kill(target);
                        let Some(next) = frailest(referee, enemies) else {
                            return;
                        };
                        weakest[enemies] = next;
                    }
                }
            }
            if referee.round >= ROUND_LIMIT {
                referee.next = referee.order.len();
                return;
            }
            let Battle {
                order, combatants, ..
            } = &mut referee.battle;
            keep_those(order, |it| {
                it.who().is_some_and(|who| combatants[who.index()].is_up())
            });
            referee.start_round();
        }
    }
}
