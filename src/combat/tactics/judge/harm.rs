//! What a move takes from the other side's strength, on one enemy.

use super::Judge;
use super::race::Stake;
use crate::plan::{AttackOp, Id, MoveId, Throw, set};
use crate::rules::{Action, Blow};
use crate::state::Life;
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::{CRIT, Worth, hit_chance, mean_of};
use augury_model::{Ability, Condition, Ending, Quality, Tactics, Term, Trigger};

/// The usual reach of an aura, in feet.
const AURA: i32 = 15;

/// In strength.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub first: f32,
    /// Each time that it is done again in the same turn.
    pub again: f32,
}

impl Gain {
    #[inline]
    pub fn each_time(strength: f32) -> Self {
        Self {
            first: strength,
            again: strength,
        }
    }

    #[inline]
    pub fn times(self, count: u8) -> f32 {
        self.first + self.again * f32::from(count.saturating_sub(1))
    }
}

impl<'p> Judge<'_, 'p> {
    pub fn harm(&self, action: Action<'p>, target: Id) -> Gain {
        let (it, what, notes) = (&self[target], action.what, &self.book.notes[action.id()]);
        if it.is_down() {
            return Gain::each_time(self.harm_to_the_fallen(action, target));
        } else if what.then_immune && self.has_become_immune(action.id(), action.user(), target) {
            return Gain::default();
        }
        let mut worth = match notes.hangs_on_hp {
            true => self
                .book
                .on(self.plan)
                .worth_at(action.id(), it.block, Some(it.hp)),
            false => *self.worth(action.id(), target),
        };
        let mut bait = 0.0;
        if let Some(attack) = what.attack() {
            self.take_aim(action, attack, target, &mut worth);
        } else if let Some(throw) = &notes.throw {
            if throw.ability == Ability::Dexterity && !what.is_melee {
                worth.chance =
                    (worth.chance - self.cover(action.user(), target) as f32 / 20.0).at_least(0.0);
            }
            bait = self.face_the_save(throw, target, &mut worth);
        }
        let gain = self.harm_of(action, &worth, target, it.hp_in_all() as f32);
        let urgency = self.urgency(target);
        Gain {
            first: (gain.first + bait) * urgency,
            again: (gain.again + bait) * urgency,
        }
    }

    /// With the odds and the damage settled, on a target with so many hit points left.
    #[inline]
    pub fn harm_of(&self, action: Action<'p>, worth: &Worth, target: Id, hp: f32) -> Gain {
        let (it, stake, weights) = (&self[target], self.stake(target), self.weights());
        let (chance, kills) = (worth.chance, worth.chance * worth.kills);
        let (full, full_fells) = self.wound(&stake, worth.damage, hp);
        let (partial, partial_fells) = self.wound(&stake, worth.otherwise, hp);
        let fells = (chance * full_fells + (1.0 - chance) * partial_fells).at_least(kills);
        let finality = if it.stat_block.is_character {
            weights.outright_kill
        } else {
            1.0
        };
        let wounds = chance * (full * (1.0 - worth.kills) + worth.kills * stake.whole * finality)
            + (1.0 - chance) * partial;
        let mut once = 0.0;
        if worth.has_statuses {
            once += chance
                * (1.0 - full_fells)
                * self.hampering(action, worth, target).at_most(stake.whole);
        }
        if it.status_count > 0 || it.modifiers.regeneration > 0 {
            once += self.side_effects(action, worth, target, fells);
        }
        // Once the target falls, the rest of the blows go to the next.
        let next = worth.mean_damage() * (self.team(it.side).threat - stake.threat).at_least(0.0);
        Gain {
            first: wounds + once,
            again: (1.0 - fells) * (wounds + (1.0 - chance) * once) + fells * next.at_most(wounds),
        }
    }

    /// The strength that so much damage takes, and the chance that it drops the target.
    #[inline]
    fn wound(&self, stake: &Stake, damage: f32, hp: f32) -> (f32, f32) {
        if damage <= 0.0 {
            return (0.0, 0.0);
        }
        let weights = self.weights();
        let fells = (0.5 + (damage - hp + 0.5) / (damage * weights.roll_spread)).clamp(0.0, 1.0);
        // The effort has the chance of a kill in it already, so that is not counted on top.
        let (all, dealt) = (stake.whole - stake.turn, damage.at_most(stake.effort));
        let deep = ((dealt - stake.blow) / (stake.effort - stake.blow).at_least(0.1)).at_least(0.0);
        let worn = stake.hit_point * dealt
            + (all - stake.hit_point * stake.effort)
                * (deep * deep * weights.softening).at_most(1.0);
        (worn.at_least(fells * all) + fells * stake.turn, fells)
    }

    /// Sets an attack's chance and damage by how things stand.
    #[inline]
    fn take_aim(&self, action: Action<'p>, attack: &AttackOp, target: Id, worth: &mut Worth) {
        let (user, it, what) = (&self[action.user()], &self[target], action.what);
        if worth.damage > 0.0 {
            worth.damage += user.modifiers.extra_damage(what);
        }
        let mut blow = Blow {
            attack: Some(what),
            ..Blow::new(action, target)
        };
        let is_stuck = what.is_ranged_attack && self.is_threatened(action.user());
        blow.edge = self.edge(
            &blow,
            attack,
            if is_stuck {
                0
            } else {
                self.feet_to_spend(action.user())
            },
        );
        let to_hit = attack.to_hit
            + user.modifiers.extra_to_hit(what)
            + mean_of(user.modifiers.attack_dice) as i32;
        let ac = self.ac_against(action.user(), what, target);
        worth.chance = blow.edge.chance(hit_chance(to_hit, ac)) / (1.0 + f32::from(it.decoys));
        if user.listens_for(Trigger::Hits) {
            worth.damage += self.rider_damage(&blow);
        }
        if what.is_melee && it.modifiers.conditions & set!(Condition: Paralyzed | Unconscious) != 0
        {
            worth.damage *= 1.0 + CRIT;
        }
    }

    /// What its on-hit features would add, less what they cost.
    #[inline(never)]
    fn rider_damage(&self, blow: &Blow<'p>) -> f32 {
        let who = blow.action.user();
        let each = |id: MoveId, payer: Id| {
            let rider = self.action(who, id).paid_by(payer);
            let damage = self.worth(id, blow.target).mean_damage();
            let applies = damage > 0.0
                && rider.what.feature.when == Trigger::Hits
                && self.can_pay(rider)
                && self.passes_all(&rider.what.feature.only_if, blow);
            if applies {
                (damage - self.price(rider)).at_least(0.0)
            } else {
                0.0
            }
        };
        let own = self.style(who).riders.iter().map(|&id| each(id, who));
        let mut damage = own.sum();
        for active in self.statuses.on(who) {
            for &id in &self.book.granted[active.status].triggered {
                damage += each(id, active.from);
            }
        }
        damage
    }

    /// Sets a save's odds by how things stand. Returns what it is worth to draw out a legendary
    /// resistance: a share of the control that can land once those are gone, if there is time.
    #[inline(always)]
    pub fn face_the_save(&self, throw: &Throw, target: Id, worth: &mut Worth) -> f32 {
        let it = &self[target];
        if matches!(throw.ability, Ability::Strength | Ability::Dexterity)
            && it.modifiers.conditions & set!(Condition: Paralyzed | Stunned | Unconscious) != 0
        {
            worth.chance = 1.0;
        }
        let left = self.resistances_left(target) as f32;
        if left == 0.0 || !self.is_worth_mending(throw, target) || !worth.harms {
            return 0.0;
        }
        let (stake, fails) = (self.stake(target), std::mem::take(&mut worth.chance));
        let spare_baits = stake.life * self.style(target).opposition.baits - left;
        let prize = stake.threat * self.team(it.side.other()).threat * self.weights().bait_rounds;
        fails * prize / (left + 1.0) * spare_baits.clamp(0.0, 1.0)
    }

    fn resistances_left(&self, who: Id) -> u32 {
        let Some(id) = self[who].stat_block.legendary_resistance else {
            return 0;
        };
        let first = self.plan.seat(who).first_use;
        (self.plan.moves[id].costs.first())
            .map_or(u8::MAX.into(), |&(pool, _)| self.uses[first + pool])
    }

    pub fn is_worth_mending(&self, throw: &Throw, who: Id) -> bool {
        throw.is_grave
            || throw.damage * self.weights().grave_damage >= self[who].hp.at_least(1) as f32
    }

    /// What its statuses take from the target, if they land.
    #[inline(never)]
    fn hampering(&self, action: Action<'p>, worth: &Worth, target: Id) -> f32 {
        let status = action.what.status.map(|id| &self.plan.status_kinds[id]);
        if self[target].modifiers.is_sidelined() || !self.is_worth_hampering(action, target) {
            return 0.0;
        }
        let mut lasting = worth.lasting;
        lasting.stays *= status.map_or(1.0, |it| self.keeps_up(action.user(), it));
        let brief = crate::tactics::playbook::Lingering {
            sway: worth.brief,
            stays: 0.0,
        };
        -self.over_time(target, brief, status, 0.0) - self.over_time(target, lasting, status, 0.0)
    }

    fn is_worth_hampering(&self, action: Action, target: Id) -> bool {
        let Some(id) = action.what.status else {
            return true;
        };
        let status = &self.plan.status_kinds[id];
        // Sending the last enemy away, or to sleep, only puts the fight off.
        let stalls = || status.sets_aside() && self.present(self[target].side.index()) == 1;
        let is_soon_woken = || status.is_ended_by(Ending::Damage) && self.stands_in_an_aura(target);
        let is_willing = || {
            status.modifiers.is(Condition::Grappled)
                && self.holds_in(action.user(), target, Condition::Charmed)
        };
        let is_idle =
            status.is_foiled_by(&self[target].modifiers) || self.is_already_under(action, target);
        !(is_idle || stalls() || is_soon_woken() || is_willing())
            && self.has_room(id, action.user(), target)
    }

    /// Regeneration stopped, spells ended, and sleepers woken.
    #[inline(never)]
    fn side_effects(&self, action: Action<'p>, worth: &Worth, target: Id, fells: f32) -> f32 {
        let (it, weights, mut gain) = (&self[target], self.weights(), 0.0);
        let hurts = match (worth.damage > 0.0, worth.otherwise > 0.0) {
            (_, true) => 1.0,
            (true, _) => worth.chance,
            _ => 0.0,
        };
        if !it.regeneration_stopped
            && action.what.damage_kinds & u64::from(it.modifiers.regeneration_stopped_by) != 0
        {
            gain += hurts * f32::from(it.modifiers.regeneration) * self.stake(target).hit_point;
        }
        if it.is_concentrating() {
            let sidelines = action
                .what
                .status
                .is_some_and(|id| self.plan.status_kinds[id].modifiers.is_helpless());
            let breaks = (hurts * self.chance_to_break(target, worth.damage))
                .at_least(fells)
                .at_least(if sidelines { worth.chance } else { 0.0 });
            gain += breaks * self.concentrated_on(target) * weights.breaking;
        }
        if worth.dispels {
            gain += self
                .dispellable(target)
                .map_or(0.0, |it| self.remaining(it));
        }
        gain - (hurts - fells).at_least(0.0) * self.cost_of_waking(target)
    }

    pub fn cost_of_waking(&self, target: Id) -> f32 {
        // With nobody awake, someone must be first.
        if !self[target].modifiers.is_sidelined() || self.team(self[target].side).awake_lasts == 0.0
        {
            return 0.0;
        }
        let each = self.slumbers(target).map(|it| -self.remaining(it));
        each.fold(0.0, f32::max) * self.weights().waking
    }

    /// A sleeper that this wakes fights on while the others that it wakes are dealt with, which
    /// takes `rounds`. Its own are added to those.
    #[inline(always)]
    pub fn cost_of_waking_together(&self, action: Action, target: Id, rounds: &mut f32) -> f32 {
        let damage = || self.worth(action.id(), target).mean_damage();
        if !self.is_best_left_alone(target) || !(0.01..self[target].hp as f32).contains(&damage()) {
            return 0.0;
        }
        let before = std::mem::replace(rounds, *rounds + self.stake(target).alone);
        self.threat(target) * self.opponents(target).threat * before * self.weights().waking
    }

    /// A troll must be burnt, and the ruthless finish the dying.
    #[inline(never)]
    fn harm_to_the_fallen(&self, action: Action<'p>, target: Id) -> f32 {
        let (it, worth, weights) = (
            &self[target],
            self.worth(action.id(), target),
            self.weights(),
        );
        let rounds = match it.life {
            Life::Regrowing
                if action.what.damage_kinds & u64::from(it.modifiers.regeneration_stopped_by)
                    == 0 =>
            {
                0.0
            }
            Life::Regrowing => weights.burning_rounds,
            _ if worth.kills > 0.0 || self.tactics(action.user()) == Tactics::Ruthless => {
                weights.finishing_rounds
            }
            _ => 0.0,
        };
        let lands = if worth.otherwise > 0.0 {
            1.0
        } else {
            worth.chance
        };
        lands * rounds * self.threat(target) * self.team(it.side.other()).threat
    }

    #[inline(always)]
    pub fn is_already_under(&self, action: Action, target: Id) -> bool {
        let Some(status) = action
            .what
            .status
            .map(|status| &self.plan.status_kinds[status])
        else {
            return false;
        };
        let modifiers = &self[target].modifiers;
        let adds_nothing = status.modifiers.conditions != 0
            && status.modifiers.conditions & !modifiers.conditions == 0
            && !status.modifiers.has(Quality::Swallowed);
        let is_repeat = || {
            self.sources(target, |other| other.namesake == status.namesake)
                .next()
                .is_some()
        };
        !status.adds_up() && (adds_nothing || is_repeat())
    }

    /// Whether an enemy's aura is likely to hurt it as its turn starts.
    fn stands_in_an_aura(&self, who: Id) -> bool {
        let mut watchers = self.plan.watchers[self[who].side.other().index()].iter();
        watchers.any(|&foe| {
            self[foe].is_able()
                && self[foe].listens_for(Trigger::EnemyTurnStart)
                && self.is_near(foe, who, AURA)
        })
    }
}
