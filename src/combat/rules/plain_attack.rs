//! The short way through an attack that no special rule touches, as most are in any fight.
//!
//! It rolls the same dice to the same end as the long way, which a fight that is being told always
//! takes.

use super::Referee;
use super::action::Blow;
use super::d20::lowest_hit;
use super::dice::DiceSource;
use super::policy::Policy;
use crate::plan::{Id, MoveId, PlainAttack};
use augury_model::{DamageType, Term};

pub struct Hit {
    is_critical: bool,
    damage: i32,
    /// What is left over at 0 HP.
    excess: i32,
}

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Whether it fells the target. `None`, with nothing done, if the attack must go the long way.
    #[inline(always)]
    pub fn plain_attack(
        &mut self,
        who: Id,
        weapon: MoveId,
        target: Id,
        plain: &Option<PlainAttack>,
    ) -> Option<bool> {
        let plain = plain.as_ref()?;
        let (user, it) = (&self[who], &self[target]);
        let is_shielded = (it.modifiers.guarded & plain.kind | it.concentration_count != 0)
            || it.temp_hp > 0
            || (self.battle.plan.has_guardians | self.battle.plan.is_staged);
        if !user.fights_plainly
            || !it.fights_plainly
            || is_shielded
            || !it.is_up()
            || it.side == user.side
            || self.events.is_some()
        {
            return None;
        }
        let hit = self.roll_plainly(who, target, plain);
        let (turn, what) = (&mut self.battle.turn, &self.battle.plan.moves[weapon]);
        if turn.actor == who {
            turn.attacks = turn.attacks.saturating_add(1);
            turn.last_target = Some(target);
            turn.used_weapon |= what.feature.spell.is_none() && what.is_weapon();
            turn.hits = turn.hits.saturating_add(hit.is_some().into());
        }
        let Some(hit) = hit.filter(|_| self[target].hp == 0) else {
            return Some(false);
        };
        let (action, kind) = (
            self.action(who, weapon),
            DamageType::ALL[plain.kind.trailing_zeros() as usize],
        );
        let blow = Blow {
            attack: Some(action.what),
            crit: hit.is_critical,
            kind,
            kinds: plain.kind,
            damage: hit.damage,
            ..Blow::new(action, target)
        };
        self.fall(&blow, hit.excess);
        Some(true)
    }

    /// Rolls it, and takes the hit points. What comes of a fall is left to the caller.
    #[inline(always)]
    pub fn roll_plainly(&mut self, who: Id, target: Id, plain: &PlainAttack) -> Option<Hit> {
        let it = &mut self.battle[target];
        let d20 = self.dice.die(who, 20);
        if d20 < lowest_hit(plain.to_hit, it.ac(), 20) {
            return None;
        }
        let is_critical = d20 == 20;
        let (mut damage, mut left) = (plain.bonus, u32::from(plain.count) << u8::from(is_critical));
        // There is at least one die, and mostly no more.
        loop {
            damage += self.dice.die(who, plain.sides.into());
            left -= 1;
            if left == 0 {
                break;
            }
        }
        let lost = damage.min(it.hp).max(0);
        it.hp -= lost;
        it.taken = it.taken.saturating_add(lost as u32);
        let user = &mut self.battle[who];
        user.dealt = user.dealt.saturating_add(lost as u32);
        Some(Hit {
            is_critical,
            damage,
            excess: damage - lost,
        })
    }
}
