//! What a move is expected to do to each kind of creature.

use super::{Ceiling, Estimator, Lingering, Notes, Sway};
use crate::plan::{BlockId, Consequence, Manoeuvre, MoveId, Op, StatusId};
use crate::rules::{lowest_hit, save_fail_chance};
use augury_model::{Ability, Condition, DamageType, FormHp, Quality, Term, Test, Whom};

/// Of a d20's faces, those that fail a save by less than five.
const FAILS_NARROWLY: f32 = 4.0 / 20.0;

/// All but `chance` and `otherwise` is what it does if its first roll goes its way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    pub chance: f32,
    /// The damage of a miss or a made save.
    pub otherwise: f32,
    pub damage: f32,
    /// The chance that it takes the target out of the fight, whatever its hit points.
    pub kills: f32,
    pub heal: f32,
    pub heals_only_to_half: bool,
    pub temp_hp: f32,
    pub raised_hp: f32,
    /// The hit points of the beast that it turns the target into.
    pub form_hp: f32,
    /// What its statuses do for one round, and what they go on doing.
    pub brief: Sway,
    pub lasting: Lingering,
    pub cures: u16,
    pub stabilises: bool,
    pub revives: bool,
    pub dispels: bool,
    /// These three sum up the rest, once the whole move is appraised.
    pub harms: bool,
    pub has_statuses: bool,
    /// It gives hit points of some kind, or cures.
    pub restores: bool,
}

impl Worth {
    fn summed_up(self) -> Self {
        let sway = self.brief + self.lasting.sway;
        Self {
            harms: self.damage + self.kills > 0.0
                || sway.dealt < 0.0
                || sway.spared < 0.0
                || sway.mended < 0.0
                || self.dispels,
            has_statuses: self.brief != Sway::default() || self.lasting.sway != Sway::default(),
            restores: self.heal + self.temp_hp + self.raised_hp + self.form_hp > 0.0
                || self.cures != 0,
            ..self
        }
    }

    #[inline]
    pub fn mean_damage(&self) -> f32 {
        self.chance * self.damage + (1.0 - self.chance) * self.otherwise
    }

    fn add(&mut self, more: Worth, chance: f32) {
        if chance > 0.0 {
            self.damage += more.damage * chance;
            self.kills = (self.kills + more.kills * chance).min(1.0);
            self.heal += more.heal * chance;
            self.heals_only_to_half |= more.heals_only_to_half;
            self.temp_hp += more.temp_hp * chance;
            self.form_hp += more.form_hp * chance;
            self.revives |= more.revives;
            self.raised_hp += more.raised_hp * chance;
            self.brief = self.brief + more.brief * chance;
            self.lasting.sway = self.lasting.sway + more.lasting.sway * chance;
            self.lasting.stays = self.lasting.stays.max(more.lasting.stays);
            self.cures |= more.cures;
            self.stabilises |= more.stabilises;
            self.dispels |= more.dispels;
        }
    }
}

/// A move set against one stat block.
#[derive(Clone, Copy)]
struct Case {
    id: MoveId,
    block: BlockId,
    /// The target's, if they are known.
    hp: Option<i32>,
    kind: DamageType,
}

/// With one d20, and no wider range for a critical hit.
#[inline]
pub fn hit_chance(to_hit: i32, ac: i32) -> f32 {
    (21 - lowest_hit(to_hit, ac, 20)) as f32 / 20.0
}

impl Estimator<'_> {
    pub fn table(&self) -> Vec<Worth> {
        let cases = (0..self.moves.len())
            .flat_map(|id| (0..self.stat_blocks.len()).map(move |block| (id, block)));
        cases
            .map(|(id, block)| self.worth_at(id, block, None))
            .collect()
    }

    pub fn worth_at(&self, id: MoveId, block: BlockId, hp: Option<i32>) -> Worth {
        let (what, target) = (&self.moves[id], &self.stat_blocks[block]);
        let is_hostile = target.side != self.stat_blocks[what.owner].side;
        let is_barred = |test| target.settles(test, &self.setting) == Some(false);
        if (is_hostile && target.modifiers.ignores_spell(what))
            || what.feature.only_if.iter().any(is_barred)
        {
            return Worth::default();
        }
        let case = Case {
            id,
            block,
            hp,
            kind: DamageType::Force,
        };
        let Some((first, rest)) = what.aimed.split_first() else {
            return Worth::default();
        };
        let (chance, mut worth, otherwise) = self.either_way(first, case);
        // A mere shove does all or nothing, as its victim goes over the edge or holds on.
        if let Some(fall) = self
            .fall
            .filter(|_| what.damage_kinds == 0 && worth.damage > 0.0 && what.pushes)
        {
            let fall = self.worth_at(fall, block, hp);
            return Worth {
                chance: chance * fall.chance,
                ..fall
            };
        }
        let rest = self.appraise(rest, case);
        worth.add(rest, 1.0);
        Worth {
            chance,
            otherwise: otherwise.damage + rest.damage,
            ..worth
        }
        .summed_up()
    }

    pub fn notes(&self, id: MoveId) -> Notes {
        let what = &self.moves[id];
        let mut hangs_on_hp = false;
        for op in &what.aimed {
            op.walk(&mut |op| {
                hangs_on_hp |= matches!(op, Op::If { tests, .. } if tests.iter().any(|it| matches!(it, Test::HpAtMost(_))));
            });
        }
        let afterwards = self.afterwards(id);
        Notes {
            suits_all: what.feature.only_if.is_empty()
                && !what.needs_sight
                && self.on_targets(id, true).all(|it| it.harms),
            needs: self.needs(id),
            afterwards,
            comes_first: afterwards.is_some() || (what.prepares && !self.can_wait(id)),
            throw: what.throw(),
            hangs_on_hp,
            is_upcast: what.is_upcast(),
            same_on_each_as: self.first_of_its_kind(id),
            ceiling: afterwards.map_or_else(|| self.ceiling(id), |_| Ceiling::Unknown),
        }
    }

    /// The lowest casting that does to each target just what this one does.
    fn first_of_its_kind(&self, id: MoveId) -> MoveId {
        let is_as_the_last = |&id: &MoveId| {
            let mut blocks = 0..self.stat_blocks.len();
            id > 0
                && self.moves[id - 1].higher > 0
                && self.moves[id - 1].long_range == self.moves[id].long_range
                && blocks.all(|block| self.worth(id - 1, block) == self.worth(id, block))
        };
        id - (0..=id).rev().take_while(is_as_the_last).count()
    }

    /// What only guards or mends does as much once the action has shown whether it is needed. A spell
    /// cannot wait, since it and the action may rule each other out.
    fn can_wait(&self, id: MoveId) -> bool {
        let what = &self.moves[id];
        let worth = self.worth(id, what.owner);
        let sway = worth.brief + worth.lasting.sway;
        // A beast casts no spells, so the change comes after one.
        let changes_shape = what
            .status
            .is_some_and(|it| self.status_kinds[it].terms.form.is_some());
        changes_shape
            || what.feature.spell.is_none()
                && what.feature.target.who == Whom::Itself
                && (what.own.iter()).all(|op| matches!(op, Op::Manoeuvre(Manoeuvre::Disengage)))
                && sway.dealt == 0.0
                && sway.spared + worth.heal > 0.0
    }

    fn afterwards(&self, id: MoveId) -> Option<Lingering> {
        let case = Case {
            id,
            block: self.moves[id].owner,
            hp: None,
            kind: DamageType::Force,
        };
        let mut left = self.moves[id].aimed.iter().filter_map(|op| match op {
            Op::OnItself(ops) => Some(self.appraise(ops, case).lasting),
            _ => None,
        });
        left.find(|it| it.sway != Sway::default())
    }

    pub fn chance_of(&self, test: &Test, block: BlockId, hp: Option<i32>) -> f32 {
        let target = &self.stat_blocks[block];
        match (target.settles(test, &self.setting), test, hp) {
            (Some(answer), ..) => f32::from(u8::from(answer)),
            (_, Test::HpAtMost(most), Some(hp)) => {
                f32::from(u8::from(i64::from(hp) <= (*most).into()))
            }
            (_, Test::HpAtMost(most), _) => (*most as f32 / target.stats.hp as f32).min(1.0),
            (_, Test::Not(test), _) => 1.0 - self.chance_of(test, block, hp),
            _ => self.weights().chance_of_a_test.min(1.0),
        }
    }

    fn appraise(&self, ops: &[Op], case: Case) -> Worth {
        let mut worth = Worth::default();
        for op in ops {
            match op {
                Op::Consequence(consequence) => self.add_consequence(&mut worth, consequence, case),
                op => {
                    let (chance, full, otherwise) = self.either_way(op, case);
                    worth.add(full, chance);
                    worth.add(otherwise, 1.0 - chance);
                }
            }
        }
        worth
    }

    /// The chance that it goes its user's way, and what it does if so and if not.
    fn either_way(&self, op: &Op, case: Case) -> (f32, Worth, Worth) {
        let target = &self.stat_blocks[case.block];
        let surely = |worth| (1.0, worth, Worth::default());
        match op {
            Op::Attack(attack) => {
                let case = Case {
                    kind: attack.kind,
                    ..case
                };
                let ac = i32::from(target.stats.ac) + i32::from(target.modifiers.ac);
                (
                    hit_chance(attack.to_hit, ac),
                    self.appraise(&attack.hit, case),
                    self.appraise(&attack.miss, case),
                )
            }
            Op::Save(save) => {
                let fails: f32 = save_fail_chance(target, &save.throw);
                let (mut failed, mut saved) = (
                    self.appraise(&save.fail, case),
                    self.appraise(&save.success, case),
                );
                let evades = save.half
                    && save.throw.ability == Ability::Dexterity
                    && target.modifiers.has(Quality::Evasion);
                saved.damage += if save.half && !evades {
                    failed.damage / 2.0
                } else {
                    0.0
                };
                failed.damage /= if evades { 2.0 } else { 1.0 };
                failed.add(
                    self.appraise(&save.fail_by_five, case),
                    (fails - FAILS_NARROWLY) / fails.max(FAILS_NARROWLY),
                );
                (fails, failed, saved)
            }
            Op::Damage(dice, kind) => {
                let what = &self.moves[case.id];
                let magical = what.feature.magical
                    || self.stat_blocks[what.owner]
                        .modifiers
                        .has(Quality::MagicWeapons);
                let percent = (target.modifiers).damage_taken(
                    100,
                    kind.unwrap_or(case.kind).index(),
                    magical,
                );
                let least = if dice.highest() > 0 {
                    self.weights().least_damage
                } else {
                    0.0
                };
                let damage = (dice.mean() as f32).max(least) * percent as f32 / 100.0;
                surely(Worth {
                    damage,
                    ..Worth::default()
                })
            }
            Op::If {
                tests,
                percent,
                then,
                otherwise,
            } => {
                let passes: f32 = tests
                    .iter()
                    .map(|it| self.chance_of(it, case.block, case.hp))
                    .product();
                let chance =
                    passes * percent.map_or(1.0, |percent| f32::from(percent.min(100)) / 100.0);
                let mut worth = Worth::default();
                worth.add(self.appraise(then, case), chance);
                worth.add(self.appraise(otherwise, case), 1.0 - chance);
                surely(worth)
            }
            Op::Status(status) if self.knows_statuses() => {
                surely(self.appraise_status(*status, case))
            }
            Op::Consequence(_) => surely(self.appraise(std::slice::from_ref(op), case)),
            // These are for its user: the judge values them when it could use them.
            Op::Status(_)
            | Op::Use { .. }
            | Op::OnItself(_)
            | Op::Summon { .. }
            | Op::Manoeuvre(_)
            | Op::Response(_) => surely(Worth::default()),
        }
    }

    fn appraise_status(&self, id: StatusId, case: Case) -> Worth {
        let (status, target) = (&self.status_kinds[id], &self.stat_blocks[case.block]);
        let (lasting, mut worth) = (*self.book.lingering(id, case.block), Worth::default());
        match () {
            () if status.is_foiled_by(&target.modifiers) => return worth,
            () if status.modifiers.is(Condition::Petrified) => worth.kills = 1.0,
            () if lasting.stays == 0.0 => worth.brief = lasting.sway,
            () => worth.lasting = lasting,
        }
        if let Some((block, form)) = target.form_under(id).zip(status.terms.form.as_ref())
            && form.hit_points != FormHp::Own
        {
            worth.form_hp = self.stat_blocks[block].stats.hp as f32;
        }
        let worsens = status
            .throw
            .map_or(1.0, |throw| save_fail_chance(target, &throw));
        worth.add(self.appraise(&status.worsens_to, case), worsens);
        if status.modifiers.is(Condition::Grappled) {
            worth.brief.mended -= self.follow_up(case);
        }
        worth
    }

    /// The most damage that the user can deal only to what it holds.
    fn follow_up(&self, case: Case) -> f32 {
        fn needs_a_hold(test: &Test) -> bool {
            match test {
                Test::TargetHas(conditions) => conditions.contains(&Condition::Grappled),
                Test::AnyOf(tests) => tests.iter().any(needs_a_hold),
                test => *test == Test::TargetHeld,
            }
        }
        let moves = self.stat_blocks[self.moves[case.id].owner].moves.clone();
        let holds = moves.filter(|&id| self.moves[id].feature.only_if.iter().any(needs_a_hold));
        holds
            .map(|id| self.worth(id, case.block).mean_damage())
            .fold(0.0, f32::max)
    }

    fn add_consequence(&self, worth: &mut Worth, consequence: &Consequence, case: Case) {
        let (weights, stats) = (self.weights(), &self.stat_blocks[case.block].stats);
        match consequence {
            Consequence::Kill | Consequence::Exile => worth.kills = 1.0,
            Consequence::DropToZero => worth.damage = 2.0 * stats.hp as f32,
            Consequence::Heal(dice) => worth.heal += dice.mean() as f32,
            Consequence::HealToHalf(dice) => {
                worth.heal += (dice.mean() as f32).min(stats.hp as f32 / 2.0);
                worth.heals_only_to_half = true;
            }
            Consequence::Revive => worth.revives = true,
            Consequence::RaiseMaxHp(dice) => worth.raised_hp += dice.mean() as f32,
            Consequence::TempHp(dice) => worth.temp_hp += dice.mean() as f32,
            Consequence::Cure { conditions, .. } => worth.cures |= conditions,
            Consequence::Stabilise => worth.stabilises = true,
            Consequence::Dispel => worth.dispels = true,
            Consequence::Push(feet) if *feet > 0 => {
                worth.brief.dealt -= self.book.styles[case.block].output.melee * weights.push_share;
                if let Some(fall) = self.fall.filter(|_| stats.fly == 0) {
                    let fall = self.worth_at(fall, case.block, case.hp);
                    worth.add(fall, fall.chance);
                }
            }
            Consequence::Drain(_) | Consequence::Leech(_) => {
                worth.brief.mended -= worth.damage * weights.drain_share
            }
            Consequence::SapStrength(dice) => {
                let share = dice.mean() as f32 / f32::from(stats.scores[Ability::Strength].max(1));
                worth.brief.mended -= (share * stats.hp as f32 - worth.damage).max(0.0);
            }
            // Who will be concentrating is not known before a fight.
            Consequence::Push(_) | Consequence::BreakConcentration => {}
        }
    }
}
