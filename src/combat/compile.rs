//! Checks a lineup and turns it into a plan.

use super::boons::{Boons, HELPLESS, set};
use super::drill::Bare;
use super::plan::{AttackOp, Lineup, Move, MoveId, Op, Plan, Pool, Profile, Repertoire, Rule, RuleId, SaveOp, Throw};
use crate::model::{
    Ability, Condition, Creature, Effect, Ending, Feature, Lasts, MOST_COMBATANTS, MOST_HP, Per, Quality, Save, Side,
    Status, Summon, Takes, Term, Test, Trigger, Whom,
};
use crate::{Problem, refuse};

const MOST_FEET: u16 = 1_000;
/// A melee attack with this range is made from afar, and starts no hand-to-hand fight.
const BEYOND_REACH: u16 = 60;
const MOST_SUMMONED: i32 = 20;
const MOST_DEEDS: u32 = 200;
const MOST_WORTH_CELLS: usize = 8_000_000;

impl Plan {
    pub fn new(lineup: &Lineup) -> Result<Plan, Problem> {
        check(lineup)?;
        let plan = Plan {
            edition: lineup.edition,
            setting: lineup.setting.clone(),
            squads: lineup.squads.len(),
            ..Plan::default()
        };
        let mut compiler =
            Compiler { plan, lineup, summons: Vec::new(), features: &[], first_move: 0, may_summon: true };
        for squad in &lineup.squads {
            compiler.profile(&squad.creature, squad.side, squad.count)?;
        }
        compiler.may_summon = false;
        for (summoner, creature, _) in compiler.summons.clone() {
            compiler.profile(creature, lineup.squads[summoner].side, 0)?;
        }
        if lineup.is_live {
            compiler.marked_conditions()?;
        }
        let mut plan = compiler.plan;
        plan.seat_everyone(lineup, &compiler.summons);
        if plan.moves.len() * plan.profiles.len() > MOST_WORTH_CELLS {
            refuse!("This fight has too many different spellcasters. Put alike ones in one group.");
        }
        plan.has_guardians = plan.moves.iter().any(|it| it.feature.when == Trigger::AllyAboutToBeHit);
        plan.weigh(lineup);
        Ok(plan)
    }
}

fn check(lineup: &Lineup) -> Result<(), Problem> {
    if lineup.squads.iter().map(|squad| u64::from(squad.count)).sum::<u64>() > MOST_COMBATANTS.into() {
        refuse!("A fight can have at most 500 combatants.");
    }
    for (side, name) in [(Side::Party, "party member"), (Side::Foes, "foe")] {
        if !lineup.squads.iter().any(|squad| squad.side == side && squad.count > 0) {
            refuse!("A fight needs at least one {name}.");
        }
    }
    if lineup.setting.distance > MOST_FEET {
        refuse!("The sides can start at most 1,000 feet apart.");
    }
    Ok(())
}

struct Compiler<'a> {
    plan: Plan,
    lineup: &'a Lineup,
    /// The summoner's squad, the monster, and how many seats it needs. Their profiles follow the squads'.
    summons: Vec<(usize, &'a Creature, i32)>,
    /// Those of the creature at hand, whose moves start at `first_move`.
    features: &'a [Feature],
    first_move: MoveId,
    may_summon: bool,
}

/// What an effect inherits from those around it.
#[derive(Clone, Copy)]
struct Within<'a> {
    feature: &'a Feature,
    id: MoveId,
    throw: Option<Throw>,
}

impl<'a> Compiler<'a> {
    fn profile(&mut self, creature: &'a Creature, side: Side, count: u32) -> Result<(), Problem> {
        self.try_profile(creature, side, count).map_err(|problem| problem.at(&creature.name))
    }

    fn try_profile(&mut self, creature: &'a Creature, side: Side, count: u32) -> Result<(), Problem> {
        let stats = &creature.stats;
        if !(1..=MOST_HP).contains(&stats.hp) {
            refuse!("hit points must be from 1 to 100,000.");
        }
        (self.features, self.first_move) = (&creature.features, self.plan.moves.len());
        self.plan.profiles.push(Profile {
            name: creature.name.clone(),
            side,
            count,
            stats: stats.clone(),
            is_character: creature.level.is_some(),
            renown: creature.level.map(f32::from).or(creature.cr.map(|cr| cr.number() as f32)).unwrap_or(0.0),
            cr_eighths: creature.cr.map_or(u8::MAX, |cr| (cr.number() * 8.0) as u8),
            proficiency: creature.proficiency(),
            slots: std::array::from_fn(|level| stats.casting.slots.get(level).copied().unwrap_or(0)),
            ..Profile::default()
        });
        let mut repertoire = self.repertoire(&creature.features)?;
        let mut boons = Boons::of_defences(&stats.defences);
        for feature in creature.features.iter().filter(|feature| !feature.modifiers.is_empty()) {
            match feature.target.who {
                Whom::Ally => self.aura(feature, &mut repertoire)?,
                _ => boons = boons.with(&feature.modifiers, &mut self.plan.advantage_tests)?,
            }
        }
        let (own, all) =
            (self.first_move..self.first_move + creature.features.len(), self.first_move..self.plan.moves.len());
        for id in all.clone() {
            self.count_deeds(id, 0).map_err(|problem| problem.at(self.plan.moves[id].name()))?;
        }
        let moves = &self.plan.moves;
        boons.triggers = repertoire.triggers(moves);
        boons.qualities |= if stats.fly > 0 { Quality::Flying.bit() } else { 0 };
        let is_weapon =
            |&id: &MoveId| moves[id].is_attack && moves[id].is_plain && moves[id].feature.takes == Takes::Action;
        let profile = self.plan.profiles.last_mut().expect("it was just added");
        profile.features = own.clone();
        profile.weapons = own.filter(is_weapon).collect();
        profile.has_daily_uses = profile.slots != [0; 9] || profile.pools.iter().any(|pool| pool.per == Per::Day);
        profile.slot_prices = super::resources::slot_prices(profile.slots);
        profile.is_watcher = moves[all.clone()].iter().any(Move::is_watchful);
        profile.resists_like_a_legend = moves[all.clone()].iter().any(|it| it.first_effect() == Some(&Effect::Succeed));
        (profile.moves, profile.repertoire, profile.boons) = (all, repertoire, boons);
        Ok(())
    }

    /// The table does not say what caused a condition, so most are taken to end on a middling save each turn.
    fn marked_conditions(&mut self) -> Result<(), Problem> {
        for &condition in Condition::ALL {
            let stays = matches!(condition, Condition::Exhaustion | Condition::Invisible | Condition::Prone);
            let status = Status {
                ends_on: if stays { Vec::new() } else { vec![Ending::SaveEachTurn] },
                ..Status::of(condition)
            };
            let save =
                Save { ability: Ability::Constitution, dc: 13, fail: vec![Effect::Status(status)], ..Save::default() };
            self.repertoire(&[Feature { effects: vec![Effect::Save(save)], ..Feature::named(&condition.title()) }])?;
            self.plan.conditions.push(self.plan.rules.len() - 1);
        }
        Ok(())
    }

    /// Modifiers shared with allies are a status that is renewed wherever the creature ends its turn.
    fn aura(&mut self, feature: &Feature, repertoire: &mut Repertoire) -> Result<(), Problem> {
        let status = Status {
            modifiers: feature.modifiers.clone(),
            lasts: Lasts::UsersTurnEnd,
            ends_on: vec![Ending::UserIncapacitated],
            ..Status::default()
        };
        let renewals = [Trigger::FightStart, Trigger::TurnEnd].map(|when| Feature {
            when,
            target: feature.target.clone(),
            effects: vec![Effect::Status(status.clone())],
            modifiers: feature.modifiers.clone(),
            ..Feature::named(&feature.name)
        });
        repertoire.triggered.extend(self.repertoire(&renewals)?.triggered);
        Ok(())
    }

    fn repertoire(&mut self, features: &[Feature]) -> Result<Repertoire, Problem> {
        // Numbered first, so that one feature can use another that comes after it.
        let first = self.plan.moves.len();
        self.plan.moves.resize_with(first + features.len(), Move::default);
        let mut repertoire = Repertoire::default();
        for (place, feature) in features.iter().enumerate() {
            let is_variant = |other: &Feature| other.spell.is_some() && other.base_name() == feature.base_name();
            let higher = features[place + 1..].iter().take_while(|next| is_variant(next)).count();
            let id = first + place;
            self.plan.moves[id] =
                Move { higher, ..self.compile(feature, id).map_err(|problem| problem.at(&feature.name))? };
            let list = match (feature.when, feature.takes) {
                _ if feature.effects.is_empty() => continue,
                (Trigger::Part, _) => continue,
                (Trigger::Chosen, Takes::Action) => &mut repertoire.actions,
                (Trigger::Chosen, Takes::Bonus) => &mut repertoire.bonus,
                (Trigger::Chosen, Takes::Nothing) => &mut repertoire.free,
                (Trigger::Chosen, Takes::Lair) => &mut repertoire.lair,
                (Trigger::Chosen, Takes::Reaction) => refuse!("{}: a reaction needs a trigger.", feature.name),
                (Trigger::Chosen, _) => &mut repertoire.legendary,
                _ if place > 0 && feature.spell.is_some() && is_variant(&features[place - 1]) => continue,
                _ => &mut repertoire.triggered,
            };
            list.push(id);
        }
        Ok(repertoire)
    }

    fn compile(&mut self, feature: &Feature, id: MoveId) -> Result<Move, Problem> {
        if feature.spell.as_ref().is_some_and(|magic| magic.level > 9) {
            refuse!("a spell's level is from 0 to 9.");
        }
        let ops = self.ops(&feature.effects, Within { feature, id, throw: None })?;
        let (own, aimed): (Vec<Op>, Vec<Op>) = ops.into_iter().partition(needs_no_target);
        let (attack, target) = (feature.attack(), &feature.target);
        let owner = self.plan.profiles.len() - 1;
        let pools = &mut self.plan.profiles[owner].pools;
        let costs = feature.limits.iter().map(|limit| {
            let name = feature.pool(limit);
            let place = pools.iter().position(|pool| pool.name == name && pool.per == limit.per).unwrap_or_else(|| {
                pools.push(Pool { name: name.into(), size: 0, per: limit.per });
                pools.len() - 1
            });
            pools[place].size = pools[place].size.max(limit.uses);
            (place, limit.cost)
        });
        let mut compiled = Move {
            feature: Feature {
                effects: Vec::new(),
                magical: feature.magical || feature.spell.is_some(),
                ..feature.clone()
            },
            owner,
            costs: costs.collect(),
            is_plain: feature.limits.is_empty() && feature.spell.is_none() && !feature.concentration,
            is_attack: attack.is_some(),
            is_melee: target.who == Whom::Enemy
                && target.area.is_none()
                && attack.map_or(target.range <= 10, |attack| !attack.ranged && target.range < BEYOND_REACH),
            is_ranged_attack: attack.is_some_and(|attack| attack.ranged),
            long_range: attack.map_or(0, |attack| attack.long_range).max(target.range).max(5),
            recharges: feature.limits.iter().any(|limit| limit.per.recharges_on().is_some()),
            hp_pool: target
                .area
                .as_ref()
                .and_then(|area| area.hp_pool.as_ref())
                .map_or(0.0, |pool| pool.mean().max(0.5) as f32),
            prepares: !needs_an_attack(&feature.only_if),
            ..Move::default()
        };
        for op in own.iter().chain(&aimed) {
            op.walk(&mut |op| match op {
                Op::Damage(_, kind) => {
                    compiled.damage_kinds |= kind.map_or(0, Term::bit);
                    compiled.prepares = false;
                }
                Op::Use { .. } | Op::Simple(Effect::ExtraAction) => compiled.prepares = false,
                Op::Status(rule) => compiled.status = compiled.status.or(Some(*rule)),
                Op::Save(save) => compiled.then_immune |= save.then_immune,
                _ => {}
            });
        }
        let mends = |op: &Op| matches!(op, Op::Simple(Effect::Heal(_) | Effect::Cure(_) | Effect::Stabilise));
        let only_mends = target.who != Whom::Enemy && own.is_empty() && aimed.iter().all(mends);
        Ok(Move { own, aimed, only_mends, ..compiled })
    }

    fn ops(&mut self, effects: &[Effect], within: Within) -> Result<Vec<Op>, Problem> {
        effects.iter().map(|effect| self.op(effect, within)).collect()
    }

    fn op(&mut self, effect: &Effect, within: Within) -> Result<Op, Problem> {
        Ok(match effect {
            Effect::Attack(attack) => {
                let op = AttackOp {
                    bare: None,
                    to_hit: attack.to_hit.into(),
                    ranged: attack.ranged,
                    long_range: attack.long_range,
                    advantage_if: attack.advantage_if.clone(),
                    mean_damage: attack.mean_damage() as f32,
                    kind: attack.damage().find_map(|damage| damage.kind).unwrap_or_default(),
                    hit: self.ops(&attack.hit, within)?,
                    miss: self.ops(&attack.miss, within)?,
                };
                Op::Attack(AttackOp { bare: Bare::of(&op), ..op })
            }
            Effect::Save(save) => {
                let mut throw = Throw::plain(save.ability, save.dc.into());
                throw.magical = within.feature.magical || within.feature.spell.is_some();
                save.fail.iter().for_each(|effect| effect.walk(&mut |effect| note_stakes(&mut throw, effect)));
                let within = Within { throw: Some(throw), ..within };
                Op::Save(SaveOp {
                    throw,
                    half: save.half,
                    then_immune: save.then_immune,
                    fail: self.ops(&save.fail, within)?,
                    fail_by_five: self.ops(&save.fail_by_five, within)?,
                    success: self.ops(&save.success, within)?,
                })
            }
            Effect::Damage(damage) => Op::Damage(damage.dice.clone(), damage.kind),
            Effect::Status(status) => Op::Status(self.rule(status, within)?),
            Effect::If(branch) => Op::If {
                tests: branch.tests.clone(),
                percent: branch.percent,
                then: self.ops(&branch.then, within)?,
                otherwise: self.ops(&branch.otherwise, within)?,
            },
            Effect::OnItself(effects) => Op::OnItself(self.ops(effects, within)?),
            Effect::Use(using) => {
                // A name with nothing behind it is a feature that the DM took away, or an ignored one.
                let wanted = |it: &Feature| {
                    it.takes.legendary_cost() == 0 && using.one_of.iter().any(|name| it.answers_to(name))
                };
                let found =
                    self.features.iter().zip(self.first_move..).filter(|&(it, id)| id != within.id && wanted(it));
                let one_of: Vec<MoveId> = found.filter(|(it, _)| !it.effects.is_empty()).map(|(_, id)| id).collect();
                let is_void = one_of.is_empty() && !using.one_of.is_empty();
                Op::Use { one_of, times: if is_void { 0 } else { using.times } }
            }
            Effect::Summon(summon) => self.summon(summon)?,
            simple => Op::Simple(simple.clone()),
        })
    }

    fn summon(&mut self, summon: &Summon) -> Result<Op, Problem> {
        if !self.may_summon {
            return Ok(Op::Use { one_of: Vec::new(), times: 0 });
        }
        let reserves = &self.lineup.reserves;
        let Some(monster) = reserves.iter().find(|monster| monster.name.eq_ignore_ascii_case(&summon.monster)) else {
            refuse!("there is no monster called “{}” to summon.", summon.monster);
        };
        // A trigger can fire again and again.
        let seats = (summon.count.highest().max(0) * 4).min(MOST_SUMMONED);
        self.summons.push((self.plan.profiles.len() - 1, monster, seats));
        let profile = self.lineup.squads.len() + self.summons.len() - 1;
        Ok(Op::Summon { profile, count: summon.count.clone(), delay: summon.delay.clone(), splits: summon.splits })
    }

    fn rule(&mut self, status: &Status, within: Within) -> Result<RuleId, Problem> {
        let mut boons = Boons::default().with(&status.modifiers, &mut self.plan.advantage_tests)?;
        boons.conditions = Condition::bits(&status.conditions) as u16;
        boons.exhaustion = boons.is(Condition::Exhaustion).into();
        let repertoire = self.repertoire(&status.grants)?;
        boons.triggers = repertoire.triggers(&self.plan.moves);
        boons.has_grants = repertoire.actions.len() + repertoire.bonus.len() + repertoire.free.len() > 0;
        let holds_on = boons.is(Condition::Grappled) && !boons.has(Quality::Swallowed);
        let rule = Rule {
            name: within.feature.base_name().into(),
            namesake: 0,
            status: Status { grants: Vec::new(), worsens_to: Vec::new(), ..status.clone() },
            origin: within.id,
            boons,
            ends_on: Ending::bits(&status.ends_on) | if holds_on { Ending::UserIncapacitated.bit() } else { 0 },
            throw: within.throw,
            concentration: within.feature.concentration,
            is_spell: within.feature.spell.is_some(),
            repertoire,
            worsens_to: self.ops(&status.worsens_to, within)?,
        };
        let namesake = self.plan.rules.iter().position(|it| it.name == rule.name).unwrap_or(self.plan.rules.len());
        self.plan.rules.push(Rule { namesake, ..rule });
        Ok(self.plan.rules.len() - 1)
    }

    /// How many things one use of a move does. Refuses a loop, and a turn that would never end.
    fn count_deeds(&mut self, id: MoveId, depth: u32) -> Result<u32, Problem> {
        if depth > 4 {
            refuse!("features use each other in a circle, or more than 4 deep.");
        }
        let this = &self.plan.moves[id];
        let (mut uses, mut swings) = (Vec::new(), this.is_attack && this.feature.spell.is_none());
        for op in this.own.iter().chain(&this.aimed) {
            op.walk(&mut |op| {
                if let Op::Use { one_of, times } = op {
                    uses.push((one_of.clone(), u32::from(*times)));
                }
            });
        }
        let mut deeds = 1;
        for (one_of, times) in uses {
            let mut most = 1;
            swings |= one_of.is_empty() && times > 0;
            for part in one_of {
                most = most.max(self.count_deeds(part, depth + 1)?);
                swings |= self.plan.moves[part].swings_weapon;
            }
            deeds += most * times;
        }
        self.plan.moves[id].swings_weapon = swings;
        deeds = deeds.saturating_mul(self.plan.moves[id].feature.target.rays.max(1).into());
        if deeds > MOST_DEEDS + 1 {
            refuse!("one feature can make at most 200 attacks.");
        }
        Ok(deeds)
    }
}

fn needs_no_target(op: &Op) -> bool {
    match op {
        Op::Use { .. } | Op::Summon { .. } => true,
        Op::Simple(Effect::Move(_) | Effect::Advance(_) | Effect::Teleport(_) | Effect::ExtraAction) => true,
        Op::If { then, otherwise, .. } => then.iter().chain(otherwise).all(needs_no_target),
        _ => false,
    }
}

fn needs_an_attack(tests: &[Test]) -> bool {
    tests.iter().any(|test| matches!(test, Test::Attacked | Test::HitsThisTurn(_)))
}

fn note_stakes(throw: &mut Throw, effect: &Effect) {
    const SIDELINING: u64 = set!(Quality: NoActions | Turned | Dominated | Swallowed | Banished | OneAttack);
    const CRIPPLING: u16 = HELPLESS | set!(Condition: Blinded | Restrained | Charmed);
    match effect {
        Effect::Damage(damage) => throw.damage += damage.dice.mean() as f32,
        Effect::Kill | Effect::DropToZero => throw.is_grave = true,
        Effect::Status(status) => {
            let boons = Boons::default().with(&status.modifiers, &mut Vec::new()).unwrap_or_default();
            throw.conditions |= Condition::bits(&status.conditions);
            throw.turns_undead |= boons.has(Quality::Turned);
            throw.is_grave |= boons.qualities & SIDELINING != 0 || throw.conditions as u16 & CRIPPLING != 0;
        }
        _ => {}
    }
}
