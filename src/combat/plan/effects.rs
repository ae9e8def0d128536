//! Turns effects into ops, and refuses one that its trigger cannot run.

use super::compile::Compiler;
use super::modifiers::{HELPLESS, Modifiers};
use super::moves::{MoveId, StatusId, StatusKind};
use super::ops::{
    AttackOp, Consequence, Manoeuvre, Op, PlainAttack, Response, SaveOp, SecondChance, Softening,
    Throw,
};
use super::set;
use augury_model::{
    Condition, Creature, DamageType, Effect, Ending, Feature, Movement, Quality, Status, Summon,
    Term, Test, Trigger,
};
use augury_model::{Problem, refuse};

const MOST_SUMMONED: i32 = 20;

/// What an effect inherits from those around it.
#[derive(Clone, Copy)]
pub struct Within<'a> {
    pub feature: &'a Feature,
    pub id: MoveId,
    pub throw: Option<Throw>,
}

impl Compiler<'_> {
    pub fn ops(&mut self, effects: &[Effect], within: Within) -> Result<Vec<Op>, Problem> {
        effects
            .iter()
            .map(|effect| self.op(effect, within))
            .collect()
    }

    pub fn op(&mut self, effect: &Effect, within: Within) -> Result<Op, Problem> {
        let second_chance = |kind| Op::Response(Response::SecondChance(kind));
        Ok(match effect {
            Effect::Attack(attack) => {
                let op = AttackOp {
                    plain: None,
                    to_hit: attack.to_hit.into(),
                    ranged: attack.ranged,

                    advantage_if: attack.advantage_if.clone(),
                    mean_damage: attack.mean_damage() as f32,
                    kind: attack
                        .damage()
                        .find_map(|damage| damage.kind)
                        .unwrap_or_default(),
                    hit: self.ops(&attack.hit, within)?,
                    miss: self.ops(&attack.miss, within)?,
                };
                Op::Attack(AttackOp {
                    plain: PlainAttack::of(&op),
                    ..op
                })
            }
            Effect::Save(save) => {
                let mut throw = Throw::plain(save.ability, save.dc.into());
                throw.magical = within.feature.magical || within.feature.spell.is_some();
                save.fail
                    .iter()
                    .for_each(|effect| effect.walk(&mut |effect| note_stakes(&mut throw, effect)));
                let within = Within {
                    throw: Some(throw),
                    ..within
                };
                Op::Save(SaveOp {
                    throw,
                    half: save.half,
                    then_immune: save.then_immune,
                    to_all_alike: save.to_all_alike,
                    fail: self.ops(&save.fail, within)?,
                    fail_by_five: self.ops(&save.fail_by_five, within)?,
                    success: self.ops(&save.success, within)?,
                })
            }
            Effect::Damage(damage) => Op::Damage(damage.dice.clone(), damage.kind),
            Effect::Status(status) => Op::Status(self.status(status, within)?),
            Effect::If(branch) => Op::If {
                tests: branch.tests.clone(),
                percent: branch.percent,
                then: self.ops(&branch.then, within)?,
                otherwise: self.ops(&branch.otherwise, within)?,
            },
            Effect::OnItself(effects) => Op::OnItself(self.ops(effects, within)?),
            Effect::Use(using) => {
                // A name with nothing behind it is a feature that the DM took away, or an ignored
                // one.
                let wanted = |it: &Feature| {
                    it.takes.legendary_cost() == 0
                        && using.one_of.iter().any(|name| it.answers_to(name))
                };
                let found = self
                    .features
                    .iter()
                    .zip(self.first_move..)
                    .filter(|&(it, id)| id != within.id && wanted(it));
                let one_of: Vec<MoveId> = found
                    .filter(|(it, _)| !it.effects.is_empty())
                    .map(|(_, id)| id)
                    .collect();
                let is_void = one_of.is_empty() && !using.one_of.is_empty();
                Op::Use {
                    one_of,
                    times: if is_void { 0 } else { using.times },
                }
            }
            Effect::Summon(summon) => self.summon(summon, within)?,
            Effect::Heal(dice) => Op::Consequence(Consequence::Heal(dice.clone())),
            Effect::HealToHalf(dice) => Op::Consequence(Consequence::HealToHalf(dice.clone())),
            Effect::TempHp(dice) => Op::Consequence(Consequence::TempHp(dice.clone())),
            Effect::RaiseMaxHp(dice) => Op::Consequence(Consequence::RaiseMaxHp(dice.clone())),
            Effect::Revive => Op::Consequence(Consequence::Revive),
            Effect::Push(feet) => Op::Consequence(Consequence::Push(*feet)),
            Effect::Drain(of) => Op::Consequence(Consequence::Drain(of.kind)),
            Effect::Leech(of) => Op::Consequence(Consequence::Leech(of.kind)),
            Effect::SapStrength(dice) => Op::Consequence(Consequence::SapStrength(dice.clone())),
            Effect::Cure(cured) | Effect::CureOne(cured) => Op::Consequence(Consequence::Cure {
                conditions: Condition::bits(cured) as u16,
                only_one: matches!(effect, Effect::CureOne(_)),
            }),
            Effect::Stabilise => Op::Consequence(Consequence::Stabilise),
            Effect::Dispel => Op::Consequence(Consequence::Dispel),
            Effect::BreakConcentration => Op::Consequence(Consequence::BreakConcentration),
            Effect::DropToZero => Op::Consequence(Consequence::DropToZero),
            Effect::Kill => Op::Consequence(Consequence::Kill),
            Effect::Exile => Op::Consequence(Consequence::Exile),
            Effect::Move(Movement::Depart) => Op::Manoeuvre(Manoeuvre::Depart),
            Effect::Move(Movement::Dash) => Op::Manoeuvre(Manoeuvre::Dash),
            Effect::Move(Movement::Disengage) => Op::Manoeuvre(Manoeuvre::Disengage),
            Effect::Advance(feet) => Op::Manoeuvre(Manoeuvre::Advance(*feet)),
            Effect::Teleport(feet) => Op::Manoeuvre(Manoeuvre::Teleport(*feet)),
            Effect::ExtraAction => Op::Manoeuvre(Manoeuvre::ExtraAction),
            Effect::Parry(dice) => Op::Response(Response::Parry(dice.clone())),
            Effect::ForceReroll => Op::Response(Response::ForceReroll),
            Effect::Deflect(dice) => {
                Op::Response(Response::Soften(Softening::Deflect(dice.clone())))
            }
            Effect::HalveDamage => {
                Op::Response(Response::Soften(Softening::Halve(halved(within.feature))))
            }
            Effect::Succeed => second_chance(SecondChance::Succeed),
            Effect::Reroll(bonus) => second_chance(SecondChance::Reroll(*bonus)),
            Effect::AddToRoll(dice) => second_chance(SecondChance::Add(dice.clone())),
            Effect::StayUp(stay) => Op::Response(Response::StayUp(stay.clone())),
            Effect::Counter(counter) => Op::Response(Response::Counter(counter.clone())),
        })
    }

    fn summon(&mut self, summon: &Summon, within: Within) -> Result<Op, Problem> {
        if !self.may_summon {
            return Ok(Op::Use {
                one_of: Vec::new(),
                times: 0,
            });
        }

        let is_it = |it: &&Creature| match &summon.stat_block {
            Some(own) => **it == **own,
            None => it.name.eq_ignore_ascii_case(&summon.monster),
        };
        let Some(monster) = self.lineup.reserves.iter().find(is_it) else {
            refuse!("there is no monster called “{}” to summon.", summon.monster);
        };
        let times = match within.feature.when {
            Trigger::FightStart => 1,
            _ if within.feature.concentration => 2,
            // A trigger can fire again and again.
            _ => 4,
        };
        let seats = (summon.count.highest().max(0) * times).min(MOST_SUMMONED);
        self.summons
            .push((self.plan.stat_blocks.len() - 1, monster, seats));
        let stat_block = self.lineup.squads.len() + self.summons.len() - 1;
        let mut bond = None;
        if within.feature.concentration {
            let status = self.status(&Status::default(), within)?;
            self.plan.status_kinds[status].summons = Some(stat_block);
            bond = Some(status);
        }
        Ok(Op::Summon {
            stat_block,
            bond,
            count: summon.count.clone(),
            delay: summon.delay.clone(),
            splits: summon.splits,
        })
    }

    pub fn status(&mut self, status: &Status, within: Within) -> Result<StatusId, Problem> {
        let mut modifiers =
            Modifiers::default().with(&status.modifiers, &mut self.plan.advantage_tests)?;
        modifiers.conditions = Condition::bits(&status.conditions) as u16;
        modifiers.exhaustion = modifiers.is(Condition::Exhaustion).into();
        let repertoire = self.repertoire(&status.grants)?;
        modifiers.triggers = repertoire.triggers(&self.plan.moves);
        modifiers.has_grants =
            repertoire.actions.len() + repertoire.bonus.len() + repertoire.free.len() > 0;
        modifiers.can_be_woken = status.ends_on.contains(&Ending::Shaken);
        let holds_on = modifiers.is(Condition::Grappled) && !modifiers.has(Quality::Swallowed);
        let compiled = StatusKind {
            name: within.feature.base_name().into(),
            namesake: 0,
            summons: None,
            terms: Status {
                grants: Vec::new(),
                worsens_to: Vec::new(),
                ..status.clone()
            },
            origin: within.id,
            modifiers,
            ends_on: Ending::bits(&status.ends_on)
                | if holds_on {
                    Ending::UserIncapacitated.bit()
                } else {
                    0
                },
            throw: within.throw,
            concentration: within.feature.concentration,
            is_spell: within.feature.spell.is_some(),
            repertoire,
            worsens_to: self.ops(&status.worsens_to, within)?,
        };
        let namesake = self
            .plan
            .status_kinds
            .iter()
            .position(|it| it.name == compiled.name)
            .unwrap_or(self.plan.status_kinds.len());
        self.plan.status_kinds.push(StatusKind {
            namesake,
            ..compiled
        });
        Ok(self.plan.status_kinds.len() - 1)
    }
}

/// A response is run only as the first effect of its own trigger, and such a trigger runs nothing
/// else.
pub fn check_response(when: Trigger, own: &[Op], aimed: &[Op]) -> Result<(), Problem> {
    const NEED_A_RESPONSE: u64 = set!(Trigger: AboutToBeHit | AllyAboutToBeHit | AboutToBeHurt
        | AboutToBeDamaged | AboutToMiss | FailsSave | Dropping | EnemyCasts);
    let mut responses = Vec::new();
    for op in own.iter().chain(aimed) {
        op.walk(&mut |op| {
            if let Op::Response(response) = op {
                responses.push(response);
            }
        });
    }
    if let Some(stray) = responses.iter().find(|it| !it.triggers().contains(&when)) {
        refuse!(
            "one of its effects works only when {}.",
            stray.triggers()[0]
        );
    }
    let is_first = matches!(aimed.first(), Some(Op::Response(_)));
    if responses.len() > usize::from(is_first) {
        refuse!("only its first effect can change what happens when {when}.");
    } else if !is_first && when.bit() & NEED_A_RESPONSE != 0 && own.len() + aimed.len() > 0 {
        refuse!("its first effect must be one that changes what happens when {when}.");
    }
    Ok(())
}

fn note_stakes(throw: &mut Throw, effect: &Effect) {
    const SIDELINING: u64 =
        set!(Quality: NoActions | Turned | Dominated | Swallowed | Banished | OneAttack);
    const CRIPPLING: u16 = HELPLESS | set!(Condition: Blinded | Restrained | Charmed);
    match effect {
        Effect::Damage(damage) => throw.damage += damage.dice.mean() as f32,
        Effect::Kill | Effect::DropToZero | Effect::Exile => throw.is_grave = true,
        Effect::Status(status) => {
            let modifiers = Modifiers::default()
                .with(&status.modifiers, &mut Vec::new())
                .unwrap_or_default();
            throw.conditions |= Condition::bits(&status.conditions);
            throw.turns_undead |= modifiers.has(Quality::Turned);
            throw.is_grave |=
                modifiers.qualities & SIDELINING != 0 || throw.conditions as u16 & CRIPPLING != 0;
        }
        _ => {}
    }
}

/// What answers some types of damage halves only those. What answers an attack halves all of it.
fn halved(feature: &Feature) -> u16 {
    let answered = feature.only_if.iter().find_map(|test| match test {
        Test::DamageOf(kinds) if feature.when == Trigger::AboutToBeDamaged => Some(kinds),
        _ => None,
    });
    answered.map_or(u16::MAX, |kinds| DamageType::bits(kinds) as u16)
}
