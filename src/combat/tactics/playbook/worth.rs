//! What a move is expected to do to each kind of creature.

use super::{Estimator, Notes};
use crate::plan::{BlockId, Consequence, MoveId, Op, StatBlock};
use crate::rules::{lowest_hit, save_fail_chance};
use augury_model::{DamageType, Quality, Term, Test};

/// Of a d20's faces, those that fail a save by less than five.
const FAILS_NARROWLY: f32 = 4.0 / 20.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub damage: f32,
    /// The chance that it does anything.
    pub lands: f32,
    pub heal: f32,
    pub temp_hp: f32,
    /// The good that its statuses do the target (harm is negative): those of a round, and those
    /// that last.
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

/// A move set against one stat block.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub id: MoveId,
    pub block: BlockId,
    pub target: &'a StatBlock,
    kind: DamageType,
    with_statuses: bool,
}

/// With one d20, and no wider range for a critical hit.
pub fn hit_chance(to_hit: i32, ac: i32) -> f32 {
    (21 - lowest_hit(to_hit, ac, 20)) as f32 / 20.0
}

impl Estimator<'_> {
    pub fn table(&self, with_statuses: bool) -> Vec<Worth> {
        let cases = (0..self.moves.len())
            .flat_map(|id| (0..self.stat_blocks.len()).map(move |block| (id, block)));
        let worth = cases.map(|(id, block)| {
            let (what, target) = (&self.moves[id], &self.stat_blocks[block]);
            let is_hostile = target.side != self.stat_blocks[what.owner].side;
            let fizzles = is_hostile && target.modifiers.ignores_spell(what);
            if fizzles || self.chance_of(&what.feature.only_if, target) == 0.0 {
                let is_barred = what
                    .feature
                    .only_if
                    .iter()
                    .any(|test| target.settles(test, &self.setting) == Some(false));
                return Worth {
                    is_barred,
                    ..Worth::default()
                };
            }
            self.appraise(
                &what.aimed,
                Case {
                    id,
                    block,
                    target,
                    kind: DamageType::Force,
                    with_statuses,
                },
            )
        });
        worth.collect()
    }

    /// All but the ceiling, which depends on the rest.
    pub fn notes(&self, id: MoveId) -> Notes {
        let what = &self.moves[id];
        let (side, everyone) = (self.stat_blocks[what.owner].side, 0..self.stat_blocks.len());
        let mut enemies = everyone
            .clone()
            .filter(|&block| self.stat_blocks[block].side != side);
        let most = |a: Worth, b: &Worth| Worth {
            heal: a.heal.max(b.heal),
            cures: a.cures | b.cures,
            stabilises: a.stabilises | b.stabilises,
            ..a
        };
        Notes {
            suits_all: what.feature.only_if.is_empty()
                && enemies.all(|block| self.worth(id, block).harms()),
            afterwards: self.afterwards(id),
            mending: everyone
                .map(|block| self.worth(id, block))
                .fold(Worth::default(), most),
            ceiling: f32::INFINITY,
        }
    }

    pub fn afterwards(&self, id: MoveId) -> f32 {
        let block = self.moves[id].owner;
        let case = Case {
            id,
            block,
            target: &self.stat_blocks[block],
            kind: DamageType::Force,
            with_statuses: true,
        };
        let lasting = |op: &Op| {
            if let Op::OnItself(ops) = op {
                self.appraise(ops, case).lasting
            } else {
                0.0
            }
        };
        self.moves[id]
            .aimed
            .iter()
            .map(lasting)
            .sum::<f32>()
            .max(0.0)
    }

    fn chance_of(&self, tests: &[Test], target: &StatBlock) -> f32 {
        let chance = |test: &Test| match (target.settles(test, &self.setting), test) {
            (Some(answer), _) => f32::from(u8::from(answer)),
            (None, Test::HpAtMost(most)) => (*most as f32 / target.stats.hp as f32).min(1.0),
            (None, Test::Not(_)) => self.weights().chance_of_a_denial,
            (None, _) => self.weights().chance_of_a_test,
        };
        tests.iter().map(chance).product()
    }

    pub fn appraise(&self, ops: &[Op], case: Case) -> Worth {
        let (mut worth, target) = (Worth::default(), case.target);
        let (what, user) = (
            &self.moves[case.id],
            &self.stat_blocks[self.moves[case.id].owner],
        );
        for op in ops {
            match op {
                Op::Attack(attack) => {
                    let case = Case {
                        kind: attack.kind,
                        ..case
                    };
                    let chance = hit_chance(
                        attack.to_hit,
                        i32::from(target.stats.ac) + i32::from(target.modifiers.ac),
                    );
                    worth.add(self.appraise(&attack.hit, case), chance);
                    worth.add(self.appraise(&attack.miss, case), 1.0 - chance);
                }
                Op::Save(save) => {
                    let (fails, failed) = (
                        save_fail_chance::<f32>(target, &save.throw),
                        self.appraise(&save.fail, case),
                    );
                    worth.add(failed, fails);
                    worth.add(
                        self.appraise(&save.fail_by_five, case),
                        (fails - FAILS_NARROWLY).max(0.0),
                    );
                    if save.half {
                        worth.add(
                            Worth {
                                damage: failed.damage / 2.0,
                                lands: failed.lands,
                                ..Worth::default()
                            },
                            1.0 - fails,
                        );
                    }
                }
                Op::Damage(dice, kind) => {
                    let magical = what.feature.magical || user.modifiers.has(Quality::MagicWeapons);
                    let share = target.modifiers.damage_taken(
                        100,
                        kind.unwrap_or(case.kind).index(),
                        magical,
                    ) as f32
                        / 100.0;
                    let damage = (dice.mean() as f32).max(if dice.highest() > 0 {
                        self.weights().least_damage
                    } else {
                        0.0
                    }) * share;
                    worth.add(
                        Worth {
                            damage,
                            lands: if damage > 0.0 { 1.0 } else { 0.0 },
                            ..Worth::default()
                        },
                        1.0,
                    );
                }
                Op::If {
                    tests,
                    percent,
                    then,
                    otherwise,
                } => {
                    let chance = self.chance_of(tests, target)
                        * percent.map_or(1.0, |percent| f32::from(percent.min(100)) / 100.0);
                    worth.add(self.appraise(then, case), chance);
                    worth.add(self.appraise(otherwise, case), 1.0 - chance);
                }
                Op::Status(status) if case.with_statuses => {
                    worth.add(self.appraise_status(*status, case), 1.0)
                }
                Op::Status(_) => {}
                Op::Consequence(consequence) => self.add_consequence(&mut worth, consequence, case),
                // These are for its user: the judge values them when it could use them.
                Op::Use { .. }
                | Op::OnItself(_)
                | Op::Summon { .. }
                | Op::Manoeuvre(_)
                | Op::Response(_) => {}
            }
        }
        worth
    }

    fn add_consequence(&self, worth: &mut Worth, consequence: &Consequence, case: Case) {
        let weights = self.weights();
        match consequence {
            Consequence::Kill | Consequence::DropToZero => {
                worth.damage = case.target.stats.hp as f32;
                worth.lands = 1.0;
            }
            Consequence::Heal(dice) => worth.heal += dice.mean() as f32,
            Consequence::TempHp(dice) => worth.temp_hp += dice.mean() as f32,
            Consequence::Cure(conditions) => worth.cures |= conditions,
            Consequence::Stabilise => worth.stabilises = true,
            Consequence::Dispel => worth.dispels = true,
            Consequence::Push(feet) => {
                if case.with_statuses && *feet > 0 {
                    worth.brief -= self.book.styles[case.block].threat * weights.push_share;
                }
            }
            Consequence::Drain(_) | Consequence::Leech(_) | Consequence::SapStrength(_) => {
                if case.with_statuses {
                    worth.brief -= worth.damage * weights.drain_share;
                }
            }
            // Who will be concentrating is not known before a fight.
            Consequence::BreakConcentration => {}
        }
    }
}
