//! What each move is worth against each kind of creature, worked out once before any fight.
//!
//! These are a DM's estimates, not rules. They decide what creatures choose, never what happens.

use super::attack::hit_chance;
use super::boons::{Boons, set};
use super::plan::{Lineup, MoveId, Op, Plan, Profile, RuleId, Throw, other};
use super::{area, questions, saves, status};
use crate::model::{
    Condition, DamageType, Effect, Ending, Lasts, Per, Quality, Rank, Side, Takes, Term, Test, Trigger, Whom,
};

/// How many rounds a lasting effect is counted for.
pub const LASTING_ROUNDS: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub damage: f32,
    /// The chance that it does anything.
    pub lands: f32,
    pub heal: f32,
    pub temp_hp: f32,
    /// The good that its statuses do the target (harm is negative): those of a round, and those that last.
    pub brief: f32,
    pub lasting: f32,
    pub cures: u64,
    pub stabilises: bool,
    pub dispels: bool,
}

impl Worth {
    #[inline]
    pub fn harms(&self) -> bool {
        self.damage > 0.0 || self.brief + self.lasting < 0.0 || self.dispels
    }

    fn add(&mut self, more: Worth, chance: f32) {
        if chance > 0.0 {
            self.damage += more.damage * chance;
            self.lands = (self.lands + more.lands * chance).min(1.0);
            self.heal += more.heal * chance;
            self.temp_hp += more.temp_hp * chance;
            self.brief += more.brief * chance;
            self.lasting += more.lasting * chance;
            self.cures |= more.cures;
            self.stabilises |= more.stabilises;
            self.dispels |= more.dispels;
        }
    }
}

/// A move set against one profile.
#[derive(Clone, Copy)]
struct Case<'a> {
    id: MoveId,
    column: usize,
    target: &'a Profile,
    kind: DamageType,
    with_statuses: bool,
}

impl Plan {
    /// Damage first, as that gives each creature's threat; then statuses, which are worth a share of it.
    pub(super) fn weigh(&mut self, lineup: &Lineup) {
        self.fill_worth(false);
        for column in 0..self.profiles.len() {
            self.size_up(column, lineup.squads.get(column).and_then(|squad| squad.rank));
        }
        let total = |side: Side, of: fn(&Profile) -> f32| -> f32 {
            self.profiles.iter().filter(|it| it.side == side).map(|it| of(it) * it.count as f32).sum()
        };
        let sides = [Side::Party, Side::Foes];
        let hp = |side| total(side, |it| it.stats.hp as f32);
        (self.firepower, self.hp_value) = (
            sides.map(|side| total(side, |it| it.threat)),
            sides.map(|side| (hp(other(side)) / hp(side)).clamp(0.7, 2.0)),
        );
        self.fill_worth(true);
        for id in 0..self.moves.len() {
            let (side, play) = (self.profiles[self.moves[id].owner].side, &self.moves[id]);
            let mut enemies = (0..self.profiles.len()).filter(|&column| self.profiles[column].side != side);
            let suits_all = play.feature.only_if.is_empty() && enemies.all(|column| self.worth(id, column).harms());
            (self.moves[id].suits_all, self.moves[id].ceiling) = (suits_all, self.ceiling(id));
        }
        for column in 0..self.profiles.len() {
            self.tidy_actions(column);
        }
    }

    fn fill_worth(&mut self, with_statuses: bool) {
        let cases = (0..self.moves.len()).flat_map(|id| (0..self.profiles.len()).map(move |column| (id, column)));
        let worth = cases.map(|(id, column)| {
            let (play, target) = (&self.moves[id], &self.profiles[column]);
            let is_hostile = target.side != self.profiles[play.owner].side;
            let fizzles = is_hostile
                && play.feature.spell.as_ref().is_some_and(|magic| {
                    magic.level < target.boons.spells_fail_below
                        || (play.is_ranged_attack && target.boons.has(Quality::DeflectsRays))
                });
            if fizzles || self.chance_of(&play.feature.only_if, target) == 0.0 {
                return Worth::default();
            }
            self.appraise(&play.aimed, Case { id, column, target, kind: DamageType::Force, with_statuses })
        });
        self.worth = worth.collect();
    }

    fn chance_of(&self, tests: &[Test], target: &Profile) -> f32 {
        let chance = |test: &Test| match (questions::settled(test, target, &self.setting), test) {
            (Some(answer), _) => f32::from(u8::from(answer)),
            (None, Test::HpAtMost(most)) => (*most as f32 / target.stats.hp as f32).min(1.0),
            (None, Test::Not(_)) => 0.7,
            (None, _) => 0.3,
        };
        tests.iter().map(chance).product()
    }

    fn appraise(&self, ops: &[Op], case: Case) -> Worth {
        let (mut worth, target) = (Worth::default(), case.target);
        let (play, user) = (&self.moves[case.id], &self.profiles[self.moves[case.id].owner]);
        for op in ops {
            match op {
                Op::Attack(attack) => {
                    let case = Case { kind: attack.kind, ..case };
                    let chance = hit_chance(attack.to_hit, i32::from(target.stats.ac) + i32::from(target.boons.ac), 0);
                    worth.add(self.appraise(&attack.hit, case), chance);
                    worth.add(self.appraise(&attack.miss, case), 1.0 - chance);
                }
                Op::Save(save) => {
                    let (fails, failed) = (fail_chance(target, &save.throw), self.appraise(&save.fail, case));
                    worth.add(failed, fails);
                    worth.add(self.appraise(&save.fail_by_five, case), (fails - 0.2).max(0.0));
                    if save.half {
                        worth.add(
                            Worth { damage: failed.damage / 2.0, lands: failed.lands, ..Worth::default() },
                            1.0 - fails,
                        );
                    }
                }
                Op::Damage(dice, kind) => {
                    let magical = play.feature.magical || user.boons.has(Quality::MagicWeapons);
                    let share =
                        target.boons.damage_taken(100, kind.unwrap_or(case.kind).index(), magical) as f32 / 100.0;
                    let damage = (dice.mean() as f32).max(if dice.highest() > 0 { 0.2 } else { 0.0 }) * share;
                    worth.add(Worth { damage, lands: if damage > 0.0 { 1.0 } else { 0.0 }, ..Worth::default() }, 1.0);
                }
                Op::If { tests, percent, then, otherwise } => {
                    let chance = self.chance_of(tests, target)
                        * percent.map_or(1.0, |percent| f32::from(percent.min(100)) / 100.0);
                    worth.add(self.appraise(then, case), chance);
                    worth.add(self.appraise(otherwise, case), 1.0 - chance);
                }
                Op::Status(rule) if case.with_statuses => worth.add(self.appraise_status(*rule, case), 1.0),
                Op::Simple(Effect::Kill | Effect::DropToZero) => {
                    (worth.damage, worth.lands) = (target.stats.hp as f32, 1.0)
                }
                Op::Simple(Effect::Heal(dice)) => worth.heal += dice.mean() as f32,
                Op::Simple(Effect::TempHp(dice)) => worth.temp_hp += dice.mean() as f32,
                Op::Simple(Effect::Cure(conditions)) => worth.cures |= Condition::bits(conditions),
                Op::Simple(Effect::Stabilise) => worth.stabilises = true,
                Op::Simple(Effect::Dispel) => worth.dispels = true,
                Op::Simple(Effect::Push(feet)) if case.with_statuses && *feet > 0 => {
                    worth.brief -= target.threat * 0.05
                }
                Op::Simple(Effect::Drain(_) | Effect::Leech(_) | Effect::SapStrength(_)) if case.with_statuses => {
                    worth.brief -= worth.damage * 0.3;
                }
                _ => {}
            }
        }
        worth
    }

    fn appraise_status(&self, id: RuleId, case: Case) -> Worth {
        let rule = &self.rules[id];
        if status::shrugs_off(rule, case.target.boons.immune_to) {
            return Worth::default();
        }
        let swing = self.swing(id, case.column, self.profiles[self.moves[case.id].owner].side);
        let ends = |ending: Ending| rule.ends_on & ending.bit() != 0;
        let stays = rule.throw.map_or(1.0, |throw| fail_chance(case.target, &throw));
        let is_brief = !matches!(rule.status.lasts, Lasts::Fight | Lasts::Minute)
            || ends(Ending::Attacking)
            || ends(Ending::BeingAttacked)
            || rule.boons.conditions == Condition::Prone.bit() as u16;
        let rounds = match () {
            () if rule.boons.is(Condition::Petrified) => 2.0 * LASTING_ROUNDS,
            () if !rule.worsens_to.is_empty() => 1.0,
            () if ends(Ending::SaveEachTurn) => 1.0 + stays + stays * stays,
            () if ends(Ending::Damage) || ends(Ending::SaveWhenHurt) || rule.status.escape_dc.is_some() => 2.0,
            // Concentration can be broken, and shuts out other spells.
            () if rule.concentration => LASTING_ROUNDS * 0.8,
            () => LASTING_ROUNDS,
        };
        let mut worth = if is_brief {
            Worth { brief: swing, ..Worth::default() }
        } else {
            Worth { lasting: swing * rounds, ..Worth::default() }
        };
        worth.add(self.appraise(&rule.worsens_to, case), stays);
        worth
    }

    /// The good that a status does its bearer in a round, in the damage of the side that is judging.
    pub(super) fn swing(&self, id: RuleId, column: usize, judge: Side) -> f32 {
        let (rule, bearer) = (&self.rules[id], &self.profiles[column]);
        let (offence, defence) =
            shares(&Boons { conditions: rule.boons.conditions & !bearer.boons.immune_to, ..rule.boons }, bearer);
        let friends: u32 = self.profiles.iter().filter(|it| it.side == bearer.side).map(|it| it.count).sum();
        let exposure = if bearer.rank == Rank::Front || friends == 1 { 1.3 } else { 0.6 };
        let incoming = self.firepower[other(bearer.side).index()] / friends.max(1) as f32 * exposure;
        let (mut dealt, mut prevented) =
            (offence * bearer.threat, defence * incoming + f32::from(rule.boons.regeneration));
        let repertoire = &rule.repertoire;
        let mut new_action: f32 = 0.0;
        for &granted in
            [&repertoire.triggered, &repertoire.bonus, &repertoire.free, &repertoire.actions].into_iter().flatten()
        {
            let feature = &self.moves[granted].feature;
            let damage = self.usual_damage(granted, column);
            match feature.when {
                _ if feature.target.who == Whom::Itself => {
                    prevented += self.worth(granted, column).heal - self.worth(granted, column).damage
                }
                Trigger::Chosen if feature.takes == Takes::Action => new_action = new_action.max(damage),
                Trigger::Hits if feature.limits.is_empty() => dealt += damage * 0.65 * self.attacks_in_a_turn(column),
                Trigger::EnemyTurnStart => {
                    let enemies: u32 =
                        self.profiles.iter().filter(|it| it.side != bearer.side).map(|it| it.count).sum();
                    dealt += damage * enemies.min(3) as f32 * if bearer.rank == Rank::Front { 0.9 } else { 0.4 };
                }
                Trigger::Struck => dealt += damage * exposure * 0.5,
                _ => dealt += damage,
            }
        }
        // A new action is worth what it adds to the old one, and a new shape gives the old ones up.
        let gain = new_action - self.at_will_damage(column, |_| true);
        dealt += if rule.boons.has(Quality::Shapeshifted) { new_action - bearer.threat } else { gain.max(0.0) };
        let hp_value = self.hp_value[judge.index()];
        if bearer.side == judge { dealt + prevented * hp_value } else { dealt * hp_value + prevented }
    }

    /// A move's damage in the hands of this profile, against its enemies on average.
    fn usual_damage(&self, id: MoveId, column: usize) -> f32 {
        let (play, user) = (&self.moves[id], &self.profiles[column]);
        let enemies = || self.profiles.iter().enumerate().filter(|(_, it)| it.side != user.side);
        let crowd: u32 = enemies().map(|(_, it)| it.count).sum();
        let each = enemies()
            .map(|(against, it)| self.worth(id, against).damage.min(it.stats.hp as f32) * it.count as f32)
            .sum::<f32>();
        let target = &play.feature.target;
        let targets = target
            .area
            .as_ref()
            .map_or(target.count.into(), |it| area::capacity(it, self.setting.spacing, crowd as usize));
        let aimed =
            each / crowd.max(1) as f32 * targets.clamp(1, crowd.max(1) as usize) as f32 * f32::from(target.rays.max(1));
        let parts = play.own.iter().map(|op| match op {
            Op::Use { one_of, times } => {
                let ids = if one_of.is_empty() { &user.weapons } else { one_of };
                let at_will = ids.iter().filter(|&&part| {
                    part != id && self.is_at_will(part) && (!one_of.is_empty() || self.moves[part].own.is_empty())
                });
                at_will.map(|&part| self.usual_damage(part, column)).fold(0.0, f32::max) * f32::from(*times)
            }
            _ => 0.0,
        });
        parts.sum::<f32>() + if target.who == Whom::Enemy { aimed } else { 0.0 }
    }

    fn is_at_will(&self, id: MoveId) -> bool {
        let play = &self.moves[id];
        play.slot_level().is_none()
            && play.feature.limits.iter().all(|limit| matches!(limit.per, Per::Turn | Per::Round))
    }

    fn best_damage(&self, ids: &[MoveId], column: usize, wanted: impl Fn(MoveId) -> bool) -> f32 {
        ids.iter().filter(|&&id| wanted(id)).map(|&id| self.usual_damage(id, column)).fold(0.0, f32::max)
    }

    fn at_will_damage(&self, column: usize, wanted: impl Fn(MoveId) -> bool) -> f32 {
        self.best_damage(&self.profiles[column].repertoire.actions, column, |id| self.is_at_will(id) && wanted(id))
    }

    fn attacks_in_a_turn(&self, column: usize) -> f32 {
        let count = |&id: &MoveId| {
            let play = &self.moves[id];
            let parts = play.own.iter().map(|op| if let Op::Use { times, .. } = op { f32::from(*times) } else { 0.0 });
            parts.sum::<f32>()
                + if play.is_attack && self.is_at_will(id) { play.feature.target.rays.into() } else { 0.0 }
        };
        self.profiles[column].repertoire.actions.iter().map(count).fold(0.0, f32::max)
    }

    /// A profile's threat, its rank, and its weapon for opportunity attacks.
    fn size_up(&mut self, column: usize, placed: Option<Rank>) {
        let profile = &self.profiles[column];
        let repertoire = &profile.repertoire;
        let is_rider = |&&id: &&MoveId| {
            let feature = &self.moves[id].feature;
            feature.when == Trigger::Hits
                && self.is_at_will(id)
                && !feature
                    .only_if
                    .iter()
                    .any(|test| matches!(test, Test::Crit | Test::Charged(_) | Test::TargetSurprised))
        };
        let rider =
            repertoire.triggered.iter().filter(is_rider).map(|&id| self.usual_damage(id, column) * 0.6).sum::<f32>();
        let at_will = self.at_will_damage(column, |_| true);
        let dearest = self.best_damage(&repertoire.actions, column, |_| true);
        let bonus = self.best_damage(&repertoire.bonus, column, |id| self.is_at_will(id));
        let legendary =
            self.best_damage(&repertoire.legendary, column, |id| self.moves[id].feature.takes == Takes::Legendary);
        let threat = at_will
            + (dearest - at_will) * 0.4
            + rider
            + bonus
            + legendary * f32::from(profile.stats.legendary_actions);

        // It stands in front unless it is better at a distance than hand to hand, or lives by its spells.
        let strikes = |wanted: fn(&super::plan::Move) -> bool| {
            let ids: Vec<MoveId> = profile
                .moves
                .clone()
                .filter(|&id| self.moves[id].feature.takes == Takes::Action && self.is_at_will(id))
                .collect();
            self.best_damage(&ids, column, |id| self.moves[id].own.is_empty() && wanted(&self.moves[id]))
        };
        let (melee, ranged) =
            (strikes(|play| play.is_melee), strikes(|play| play.is_attack && play.feature.target.range >= 60));
        let casts = repertoire.actions.iter().filter(|&&id| self.moves[id].feature.spell.is_some()).count();
        let is_frail_caster = casts >= 2 && profile.stats.size <= crate::model::Size::Medium && profile.stats.ac < 17;
        let hangs_back = ranged > melee || (is_frail_caster && (dearest > at_will || ranged >= melee));
        let melee_weapons = profile
            .weapons
            .iter()
            .copied()
            .filter(|&id| self.moves[id].is_melee && self.moves[id].feature.only_if.is_empty());
        let opportunity_attack =
            super::aim::best_by(melee_weapons, |id| self.usual_damage(id, column)).map(|(id, _)| id);

        let profile = &mut self.profiles[column];
        (profile.threat, profile.rider, profile.opportunity_attack) = (threat, rider, opportunity_attack);
        profile.rank = placed.unwrap_or(if hangs_back { Rank::Back } else { Rank::Front });
    }

    /// A bound on a hostile move's value. Other moves have none.
    fn ceiling(&self, id: MoveId) -> f32 {
        let (play, side) = (&self.moves[id], self.profiles[self.moves[id].owner].side);
        let target = &play.feature.target;
        if target.who != Whom::Enemy || !play.own.is_empty() || play.swings_weapon {
            return f32::INFINITY;
        }
        let each = self.profiles.iter().enumerate().map(|(column, it)| {
            let worth = self.worth(id, column);
            let special = worth.dispels || it.boons.regeneration > 0;
            if special {
                f32::INFINITY
            } else if it.side == side {
                0.0
            } else {
                worth.damage - (worth.brief + worth.lasting).min(0.0)
            }
        });
        let crowd = self.seats.iter().filter(|seat| self.profiles[seat.profile].side != side).count();
        let targets =
            target.area.as_ref().map_or(target.count.into(), |it| area::capacity(it, self.setting.spacing, crowd));
        each.fold(0.0, f32::max) * targets.max(1) as f32 * f32::from(target.rays.max(1)) * 1.5 + 0.01
    }

    /// Drops the single attacks that a free multiattack makes anyway, and puts the most promising moves first.
    fn tidy_actions(&mut self, column: usize) {
        let mut actions = std::mem::take(&mut self.profiles[column].repertoire.actions);
        let routines =
            actions.iter().map(|&id| &self.moves[id]).filter(|play| play.is_plain && play.feature.only_if.is_empty());
        let parts = routines.flat_map(|play| &play.own).filter_map(|op| match op {
            Op::Use { one_of, times: 1.. } => {
                Some(if one_of.is_empty() { &self.profiles[column].weapons } else { one_of })
            }
            _ => None,
        });
        let covered: Vec<MoveId> = parts.flatten().copied().collect();
        actions.retain(|id| !(covered.contains(id) && self.moves[*id].own.is_empty()));
        actions.sort_by(|&a, &b| self.moves[b].ceiling.total_cmp(&self.moves[a].ceiling));
        self.profiles[column].repertoire.actions = actions;
    }
}

fn fail_chance(target: &Profile, throw: &Throw) -> f32 {
    let bonus = i32::from(target.stats.saves[throw.ability]) + i32::from(target.boons.saves);
    let once = (throw.dc - 1 - bonus).clamp(0, 20) as f32 / 20.0;
    if saves::has_advantage(&target.boons, throw) { once * once } else { once }
}

/// By what share some boons raise the damage that their bearer deals, and lower the damage that it takes.
fn shares(boons: &Boons, bearer: &Profile) -> (f32, f32) {
    use {Condition as C, Quality as Q};
    let (melee, casts) = (if bearer.rank == Rank::Front { 1.0 } else { 0.2 }, f32::from(u8::from(bearer.slots[0] > 0)));
    // Advantage and the like do nothing for spells that call for saves.
    let rolls = if bearer.rank == Rank::Back && casts > 0.0 { 0.4 } else { 1.0 };
    let conditions: [(u16, f32, f32); 8] = [
        (set!(C: Paralyzed | Unconscious | Petrified), -1.0, -0.8),
        (set!(C: Stunned), -1.0, -0.35),
        (set!(C: Incapacitated), -1.0, 0.0),
        (set!(C: Restrained | Blinded), -0.35 * rolls, -0.35),
        (set!(C: Poisoned | Frightened), -0.35 * rolls, 0.0),
        (set!(C: Prone), -0.05, -0.15),
        (set!(C: Grappled | Charmed | Exhaustion), -0.12, 0.0),
        (set!(C: Invisible), 0.35 * rolls, 0.4),
    ];
    let qualities: [(u64, f32, f32); 16] = [
        (set!(Q: Dominated), -1.6, 0.0),
        (set!(Q: NoActions | Turned | Banished), -1.0, 0.0),
        (set!(Q: Swallowed), -0.2, 0.0),
        (set!(Q: Advantage), 0.35 * rolls, 0.0),
        (set!(Q: MeleeAdvantage), 0.35 * melee, 0.0),
        (set!(Q: Disadvantage), -0.35 * rolls, 0.0),
        (set!(Q: MeleeDisadvantage | HalfWeaponDamage), -0.4 * melee, 0.0),
        (set!(Q: OneAttack), -0.35, 0.0),
        (set!(Q: NoSpells), -0.5 * casts * (1.2 - melee), 0.0),
        (set!(Q: ActionOrBonus | NoBonusAction | NoReactions), -0.08, 0.0),
        (set!(Q: HalfSpeed), -0.05 * melee, 0.0),
        (set!(Q: NoSpeed), -0.1 * melee, 0.0),
        (set!(Q: Exposed), 0.0, -0.2),
        (set!(Q: Obscured), 0.0, 0.35),
        (set!(Q: NoHealing), 0.0, -0.05),
        (set!(Q: Flying), 0.0, if bearer.boons.has(Q::Flying) { 0.0 } else { 0.5 * (1.0 - melee) }),
    ];
    let met = conditions.iter().filter(|row| boons.conditions & row.0 != 0).map(|row| (row.1, row.2));
    let met = met.chain(qualities.iter().filter(|row| boons.qualities & row.0 != 0).map(|row| (row.1, row.2)));
    let (offence, defence) = met.fold((0.0, 0.0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    let die = |[plus, minus]: [u8; 2]| (f32::from(plus) - f32::from(minus)) * 0.6;
    // One point on a d20 is worth about a thirteenth of what is at stake, and one of damage a tenth.
    let accuracy = (f32::from(boons.to_hit) + die(boons.attack_dice)) * rolls / 13.0;
    let power = (f32::from(boons.weapon_damage) + f32::from(boons.melee_damage) * melee) / 10.0;
    let armour = (f32::from(boons.ac) + f32::from(boons.ac_at_least.saturating_sub(bearer.stats.ac))) / 11.0;
    let luck = (f32::from(boons.saves) + die(boons.save_dice)) / 60.0;
    let toughness =
        if (boons.resists | boons.resists_nonmagical) & DamageType::Slashing.bit() as u16 != 0 { 0.4 } else { 0.0 };
    let trickery = f32::from(boons.decoys) * 0.12 + if boons.ward > 0 { 0.3 } else { 0.0 };
    let least = if boons.has(Q::Dominated) { -1.6 } else { -1.0 };
    ((offence + accuracy + power).max(least), (defence + armour + luck + toughness + trickery).clamp(-0.8, 0.8))
}
