//! Checks a lineup and turns it into a plan.

use super::Plan;
use super::effects::{Within, check_response};
use super::lineup::Lineup;
use super::modifiers::Modifiers;
use super::moves::{Move, MoveId, Repertoire};
use super::ops::{Consequence, Manoeuvre, Op, Response, SecondChance};
use super::staging::in_the_room;
use super::stat_block::{BlockId, Pool, StatBlock};
use augury_model::{
    Creature, Effect, Ending, Feature, Lasts, MOST_HP, Per, Quality, Side, Size, Status, Takes,
    Term, Test, Trigger, Whom,
};
use augury_model::{Problem, refuse};

/// The tactics keep a table with a cell for each move against each stat block.
const MOST_PAIRINGS: usize = 8_000_000;

/// A melee attack with this range is made from afar, and starts no hand-to-hand fight.
const BEYOND_REACH: u16 = 60;

impl Plan {
    pub fn new(lineup: &Lineup) -> Result<Plan, Problem> {
        lineup.check()?;
        let plan = Plan {
            edition: lineup.edition,
            setting: lineup.setting.clone(),
            squad_count: lineup.squads.len(),
            ..Plan::default()
        };
        let mut compiler = Compiler {
            plan,
            lineup,
            summons: Vec::new(),
            features: Vec::new(),
            first_move: 0,
            may_summon: true,
            wearer: None,
        };
        for squad in &lineup.squads {
            compiler.stat_block(&squad.creature, squad.side, squad.count)?;
        }
        compiler.may_summon = false;
        for (summoner, creature, _) in compiler.summons.clone() {
            compiler.stat_block(creature, lineup.squads[summoner].side, 0)?;
        }
        compiler.forms()?;
        compiler.perils()?;
        if let Some(tags) = &lineup.table {
            compiler.table(tags)?;
        }
        let mut plan = compiler.plan;
        plan.seat_everyone(lineup, &compiler.summons);
        if plan.moves.len() * plan.stat_blocks.len() > MOST_PAIRINGS {
            refuse!("This fight has too many different spellcasters. Put alike ones in one group.");
        }
        plan.has_guardians = plan.moves.iter().any(|it| {
            matches!(
                it.feature.when,
                Trigger::AllyAboutToBeHit | Trigger::AllyAttacked
            )
        });
        plan.has_tiny = (plan.stat_blocks.iter()).any(|it| it.stats.size == Size::Tiny);
        plan.has_sleep = plan
            .status_kinds
            .iter()
            .any(|it| it.is_ended_by(Ending::Shaken));
        plan.stage(lineup);
        plan.give_ids(lineup);
        Ok(plan)
    }
}

pub struct Compiler<'a> {
    pub plan: Plan,
    pub lineup: &'a Lineup,
    /// The summoner's squad, the monster, and how many seats it needs. Their stat blocks follow the
    /// squads'.
    pub summons: Vec<(usize, &'a Creature, i32)>,
    /// Those of the creature at hand, whose moves start at `first_move`.
    pub features: Vec<Feature>,
    pub first_move: MoveId,
    pub may_summon: bool,
    /// Whose shape the creature at hand is.
    pub wearer: Option<BlockId>,
}

impl Compiler<'_> {
    pub fn stat_block(
        &mut self,
        creature: &Creature,
        side: Side,
        count: u32,
    ) -> Result<(), Problem> {
        self.try_stat_block(
            &in_the_room(creature, &self.lineup.setting.room),
            side,
            count,
        )
        .map_err(|problem| problem.at(&creature.name))
    }

    fn try_stat_block(
        &mut self,
        creature: &Creature,
        side: Side,
        count: u32,
    ) -> Result<(), Problem> {
        let stats = &creature.stats;
        if !(1..=MOST_HP).contains(&stats.hp) || stats.hp_in_all() - stats.hp > MOST_HP {
            refuse!("hit points must be from 1 to 100,000.");
        }
        (self.features, self.first_move) = (creature.features.clone(), self.plan.moves.len());
        if self.lineup.table.is_some() {
            self.plan.table.creatures.push(creature.clone());
        }
        self.plan.stat_blocks.push(StatBlock {
            name: creature.name.clone(),
            side,
            count,
            stats: stats.clone(),
            is_character: creature.level.is_some(),
            level_or_cr: creature
                .level
                .map(f32::from)
                .or(creature.cr.map(|cr| cr.number() as f32))
                .unwrap_or(0.0),
            cr_eighths: creature.cr.map_or(u8::MAX, |cr| (cr.number() * 8.0) as u8),
            proficiency: creature.proficiency(),
            darkvision: creature.profile.darkvision(),
            swims: creature.profile.swim > 0,
            slots: std::array::from_fn(|level| {
                stats.casting.slots.get(level).copied().unwrap_or(0)
            }),
            ..StatBlock::default()
        });
        let mut repertoire = self.repertoire(&creature.features)?;
        let mut modifiers = Modifiers::of_defences(&stats.defences);
        for feature in creature
            .features
            .iter()
            .filter(|feature| !feature.modifiers.is_empty())
        {
            match feature.target.who {
                Whom::Ally => self.aura(feature, &mut repertoire)?,
                _ => {
                    modifiers =
                        modifiers.with(&feature.modifiers, &mut self.plan.advantage_tests)?
                }
            }
        }
        let (own, all) = (
            self.first_move..self.first_move + creature.features.len(),
            self.first_move..self.plan.moves.len(),
        );

        let moves = &self.plan.moves;
        modifiers.triggers = repertoire.triggers(moves);
        modifiers.qualities |= if stats.fly > 0 {
            Quality::Flying.bit()
        } else {
            0
        };
        let is_weapon = |&id: &MoveId| {
            let it = &moves[id];
            it.is_attack
                && it.is_plain
                && it.feature.takes == Takes::Action
                && !it.has_many_targets()
        };
        let stat_block = self.plan.stat_blocks.last_mut().expect("it was just added");
        stat_block.features = own.clone();
        stat_block.weapons = own.filter(is_weapon).collect();
        stat_block.has_daily_uses = stat_block.slots != [0; 9]
            || stat_block
                .pools
                .iter()
                .any(|pool| matches!(pool.per, Per::Day | Per::DayAndOneARest));

        stat_block.is_watcher = moves[all.clone()].iter().any(Move::is_watchful);
        stat_block.has_gaze = moves[all.clone()].iter().any(Move::is_gaze);
        stat_block.legendary_resistance = all.clone().find(|&id| {
            moves[id].feature.when == Trigger::FailsSave
                && moves[id].response() == Some(&Response::SecondChance(SecondChance::Succeed))
        });
        stat_block.moves = all;
        stat_block.repertoire = repertoire;
        stat_block.modifiers = modifiers;
        self.plan.check_parts(self.plan.stat_blocks.len() - 1)
    }

    /// Modifiers shared with allies are a status that is renewed wherever the creature ends its
    /// turn.
    pub fn aura(&mut self, feature: &Feature, repertoire: &mut Repertoire) -> Result<(), Problem> {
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
        repertoire
            .triggered
            .extend(self.repertoire(&renewals)?.triggered);
        Ok(())
    }

    pub fn repertoire(&mut self, features: &[Feature]) -> Result<Repertoire, Problem> {
        // Numbered first, so that one feature can use another that comes after it.
        let first = self.plan.moves.len();
        self.plan
            .moves
            .resize_with(first + features.len(), Move::default);
        let mut repertoire = Repertoire::default();
        for (place, feature) in features.iter().enumerate() {
            let is_variant =
                |other: &Feature| other.spell.is_some() && other.base_name() == feature.base_name();
            let higher = features[place + 1..]
                .iter()
                .take_while(|next| is_variant(next))
                .count();
            let id = first + place;
            self.plan.moves[id] = Move {
                higher,
                ..self
                    .compile(feature, id)
                    .map_err(|problem| problem.at(&feature.name))?
            };
            // The table stops for a legendary or a lair action, even one that is not simulated.
            let is_awaited = self.lineup.table.is_some()
                && (feature.takes == Takes::Lair || feature.takes.legendary_cost() > 0);
            let list = match (feature.when, feature.takes) {
                _ if feature.effects.is_empty() && !is_awaited => continue,
                (Trigger::Part, _) => continue,
                (Trigger::Chosen, Takes::Action) => &mut repertoire.actions,
                (Trigger::Chosen, Takes::Bonus) => &mut repertoire.bonus,
                (Trigger::Chosen, Takes::Nothing) => &mut repertoire.free,
                (Trigger::Chosen, Takes::Lair) => &mut repertoire.lair,
                (Trigger::Chosen, Takes::Reaction) => {
                    refuse!("{}: a reaction needs a trigger.", feature.name)
                }
                (Trigger::Chosen, _) => &mut repertoire.legendary,
                _ if place > 0 && feature.spell.is_some() && is_variant(&features[place - 1]) => {
                    continue;
                }
                _ => &mut repertoire.triggered,
            };
            list.push(id);
        }
        Ok(repertoire)
    }

    pub fn compile(&mut self, feature: &Feature, id: MoveId) -> Result<Move, Problem> {
        if feature.spell.as_ref().is_some_and(|magic| magic.level > 9) {
            refuse!("a spell's level is from 0 to 9.");
        }
        let ops = self.ops(
            &feature.effects,
            Within {
                feature,
                id,
                throw: None,
            },
        )?;
        let (own, aimed): (Vec<Op>, Vec<Op>) = ops.into_iter().partition(needs_no_target);
        check_response(feature.when, &own, &aimed)?;
        let (attack, target) = (feature.attack(), &feature.target);
        let owner = self.plan.stat_blocks.len() - 1;
        let pools = &mut self.plan.stat_blocks[self.wearer.unwrap_or(owner)].pools;
        let costs = feature.limits.iter().map(|limit| {
            let name = feature.pool(limit);
            let place = pools
                .iter()
                .position(|pool| pool.name == name && pool.per == limit.per)
                .unwrap_or_else(|| {
                    pools.push(Pool {
                        name: name.into(),
                        size: 0,
                        per: limit.per,
                    });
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
            slot: (feature.spell.as_ref().filter(|magic| magic.slot))
                .and_then(|magic| magic.level.try_into().ok()),
            is_plain: feature.limits.is_empty()
                && feature.spell.is_none()
                && !feature.concentration,
            is_attack: attack.is_some(),
            is_melee: target.who == Whom::Enemy
                && target.area.is_none()
                && attack.map_or(target.range <= 10, |attack| {
                    !attack.ranged && target.range < BEYOND_REACH
                }),
            is_ranged_attack: attack.is_some_and(|attack| attack.ranged),
            long_range: attack
                .map_or(0, |attack| attack.long_range)
                .max(target.range)
                .max(5),
            recharges: feature
                .limits
                .iter()
                .any(|limit| limit.per.recharges_on().is_some()),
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
                Op::Use { .. } | Op::Manoeuvre(Manoeuvre::ExtraAction) => compiled.prepares = false,
                Op::Consequence(Consequence::Exile) => compiled.exiles = true,
                Op::Consequence(Consequence::Push(1..)) => compiled.pushes = true,
                Op::Consequence(Consequence::Revive) => compiled.revives = true,
                Op::Status(status) => compiled.status = compiled.status.or(Some(*status)),
                Op::Save(save) => {
                    compiled.then_immune |= save.then_immune;
                    let is_alike =
                        |it: &Move| it.immunity_is_to.is_some() && it.name() == feature.name;
                    if save.to_all_alike {
                        compiled.immunity_is_to =
                            self.plan.moves.iter().position(is_alike).or(Some(id));
                    }
                }
                _ => {}
            });
        }
        let mends = |op: &Op| {
            matches!(
                op,
                Op::Consequence(
                    Consequence::Heal(_)
                        | Consequence::HealToHalf(_)
                        | Consequence::Cure { .. }
                        | Consequence::Stabilise
                )
            )
        };
        let only_mends = target.who != Whom::Enemy && own.is_empty() && aimed.iter().all(mends);
        let needs_sight = feature.spell.is_some()
            && attack.is_none()
            && target.area.is_none()
            && target.range > 5
            && matches!(feature.when, Trigger::Chosen | Trigger::Part)
            && (target.who == Whom::Enemy || only_mends)
            && !aimed.is_empty();
        Ok(Move {
            own,
            aimed,
            only_mends,
            needs_sight,
            ..compiled
        })
    }
}

fn needs_no_target(op: &Op) -> bool {
    match op {
        Op::Use { .. } | Op::Summon { .. } | Op::Manoeuvre(_) => true,
        Op::If {
            then, otherwise, ..
        } => then.iter().chain(otherwise).all(needs_no_target),
        Op::Attack(_)
        | Op::Save(_)
        | Op::Damage(..)
        | Op::Status(_)
        | Op::OnItself(_)
        | Op::Consequence(_)
        | Op::Response(_) => false,
    }
}

fn needs_an_attack(tests: &[Test]) -> bool {
    tests.iter().any(|test| {
        matches!(
            test,
            Test::Attacked | Test::UsedWeapon | Test::HitsThisTurn(_)
        )
    })
}
