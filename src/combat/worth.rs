//! What each move is worth against each kind of creature, worked out once before any fight.
//!
//! These are a DM's estimates, not rules. They decide what creatures choose, never what happens.

use super::attack::hit_chance;
use super::plan::{Lineup, MoveId, Op, Plan, Profile, Throw, other};
use super::{questions, saves};
use crate::model::{Condition, DamageType, Effect, Quality, Side, Term, Test};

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
    /// The stat block or the setting fails one of the move's tests.
    pub is_barred: bool,
}

impl Worth {
    #[inline]
    pub fn harms(&self) -> bool {
        self.damage > 0.0 || self.brief + self.lasting < 0.0 || self.dispels
    }

    pub fn add(&mut self, more: Worth, chance: f32) {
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
pub struct Case<'a> {
    pub id: MoveId,
    pub column: usize,
    pub target: &'a Profile,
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
        let firepower = sides.map(|side| total(side, |it| it.threat));
        // Staying up longer is worth no more than what the side does with the time.
        let pace = |side: Side| firepower[side.index()] / firepower[other(side).index()].max(1.0);
        (self.firepower, self.hp_value) =
            (firepower, sides.map(|side| (hp(other(side)) / hp(side)).min(pace(side)).clamp(0.7, 2.0)));
        self.fill_worth(true);
        for id in 0..self.moves.len() {
            self.moves[id].afterwards = self.afterwards(id);
            let (side, play) = (self.profiles[self.moves[id].owner].side, &self.moves[id]);
            let mut enemies = (0..self.profiles.len()).filter(|&column| self.profiles[column].side != side);
            let suits_all = play.feature.only_if.is_empty() && enemies.all(|column| self.worth(id, column).harms());
            let has_live_tests = play
                .feature
                .only_if
                .iter()
                .any(|test| questions::settled(test, &self.profiles[0], &self.setting).is_none());
            let most = |a: Worth, b: &Worth| Worth {
                heal: a.heal.max(b.heal),
                cures: a.cures | b.cures,
                stabilises: a.stabilises | b.stabilises,
                ..a
            };
            let mending = (0..self.profiles.len()).map(|column| self.worth(id, column)).fold(Worth::default(), most);
            let play = &mut self.moves[id];
            (play.suits_all, play.has_live_tests, play.mending) = (suits_all, has_live_tests, mending);
        }
        for id in 0..self.moves.len() {
            self.moves[id].ceiling = self.ceiling(id);
        }
        for column in 0..self.profiles.len() {
            self.tidy_actions(column);
            self.profiles[column].drill = self.drill(column);
        }
        self.sort_menus();
    }

    fn afterwards(&self, id: MoveId) -> f32 {
        let column = self.moves[id].owner;
        let case = Case { id, column, target: &self.profiles[column], kind: DamageType::Force, with_statuses: true };
        let lasting = |op: &Op| if let Op::OnItself(ops) = op { self.appraise(ops, case).lasting } else { 0.0 };
        self.moves[id].aimed.iter().map(lasting).sum::<f32>().max(0.0)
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
                let is_barred = play
                    .feature
                    .only_if
                    .iter()
                    .any(|test| questions::settled(test, target, &self.setting) == Some(false));
                return Worth { is_barred, ..Worth::default() };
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

    pub(super) fn appraise(&self, ops: &[Op], case: Case) -> Worth {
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
}

pub fn fail_chance(target: &Profile, throw: &Throw) -> f32 {
    let bonus = i32::from(target.stats.saves[throw.ability]) + i32::from(target.boons.saves);
    let once = (throw.dc - 1 - bonus).clamp(0, 20) as f32 / 20.0;
    if saves::has_advantage(&target.boons, throw) { once * once } else { once }
}
