//! A slow player to measure the tactics against. At each choice it tries what else it could
//! do, plays the fight out many times from each with the usual tactics, and takes the best.

use super::{Fight, Scenario};
use crate::plan::Id;
use crate::rules::{Choice, Intent, Occasion};
use crate::state::{Battle, Verdict};
use crate::tactics::{Memory, Playbook, Tactician};
use augury_model::{Side, Tactics, Term, Whom};

/// Every candidate is played out so many times, and each better half twice as often again.
const FIRST_TRIES: u64 = 16;
const MOST_TRIES: u64 = 128;
/// Of the other moves, so many of the most promising are tried.
const MOST_RIVALS: usize = 10;
/// What all of a side's hit points count for, against 1 for winning. It tells wins apart, and losses.
const MARGIN: f32 = 0.15;

/// A fight at a choice of what to do with an action.
#[derive(Clone)]
pub struct Crossroads<'p> {
    battle: Battle<'p>,
    choice: Choice,
    memory: Memory,
    /// Its moves are aimed, whatever its tactics.
    aims: bool,
}

/// An answer to it, with what the tactics then remember.
#[derive(Clone)]
pub struct Candidate {
    pub intent: Intent,
    memory: Memory,
}

impl<'p> Crossroads<'p> {
    /// Nothing, where the tactics are only getting ready or there is nothing left to spend.
    pub fn of(fight: &Fight<'p>, choice: Choice) -> Option<Self> {
        let it = Self {
            battle: fight.battle.clone(),
            choice,
            memory: fight.policy.memory.clone(),
            aims: fight.plan.setting.tactics(fight[choice.who].side) == Tactics::Smart,
        };
        let has_means = choice.occasion != Occasion::Turn
            || (!fight.turn.found_no_target && (fight.turn.actions > 0 || fight.turn.bonus));
        let is_getting_ready = || {
            let intent = it.pick(&fight.scenario.playbook).intent;
            matches!(
                intent,
                Intent::StandUp | Intent::DropConcentration | Intent::SpreadOut
            )
        };
        (has_means && !fight[choice.who].is_dominated() && !is_getting_ready()).then_some(it)
    }

    pub fn who(&self) -> Id {
        self.choice.who
    }

    pub fn battle(&self) -> &Battle<'p> {
        &self.battle
    }

    /// What tactics with this playbook would do, aimed where the smart would aim it.
    pub fn pick(&self, book: &Playbook) -> Candidate {
        let mut tactician = Tactician::new(self.battle.plan, book);
        tactician.memory = self.memory.clone();
        let mut judge = tactician.judge(&self.battle);
        judge.take_stock(self.who());
        let mut intent = judge.choose(self.choice);
        if let Intent::Use { what, payer, at } = &mut intent
            && self.aims
        {
            *at = judge.first_target(self.battle.action(self.who(), *what).paid_by(*payer));
        }
        Candidate {
            intent,
            memory: tactician.memory,
        }
    }

    /// What the tactics would do, and then the most promising of the rest, each with its target.
    pub fn candidates(&mut self, book: &Playbook) -> Vec<Candidate> {
        self.aims = true;
        let own = self.pick(book);
        let others = self.others(book).into_iter();
        let others = Vec::from_iter(
            others
                .filter(|it| it.intent != own.intent)
                .take(MOST_RIVALS),
        );
        [own].into_iter().chain(others).collect()
    }

    /// The most promising first: everything legal that could do any good, at each enemy that it could be aimed at. Of the
    /// levels that a spell could be cast at, only the lowest and the highest are tried.
    fn others(&self, book: &Playbook) -> Vec<Candidate> {
        let (battle, who) = (&self.battle, self.who());
        let mut tactician = Tactician::new(battle.plan, book);
        tactician.memory = self.memory.clone();
        let (mut judge, mut intents) = (tactician.judge(battle), Vec::new());
        let legal = battle.legal_intents(self.choice);
        let is_legal = |id| {
            legal
                .iter()
                .any(|it| matches!(*it, Intent::Use { what, .. } if what == id))
        };
        for &intent in &legal {
            let Intent::Use { what, payer, .. } = intent else {
                let is_deed = matches!(
                    intent,
                    Intent::Escape { .. } | Intent::Wake(_) | Intent::Disarm(_)
                ) || (intent == Intent::Dodge && battle.is_threatened(who));
                intents.extend(is_deed.then_some((intent, f32::INFINITY)));
                continue;
            };
            let action = battle.action(who, what).paid_by(payer);
            let is_between = action.what.is_upcast()
                && action.what.higher > 0
                && is_legal(what - 1)
                && is_legal(what + 1);
            let is_in_multiattack = action.what.is_plain
                && payer == who
                && action.what.is_attack
                && !judge.is_on_the_menu(action);
            let promise = judge.value(action).first;
            if is_between || is_in_multiattack || promise == 0.0 {
                continue;
            }
            let aims = judge
                .aimed_part(action)
                .filter(|it| it.what.feature.target.who == Whom::Enemy && self.aims);
            let Some(part) = aims else {
                intents.push((intent, promise));
                continue;
            };
            let mut targets: Vec<Id> = Vec::new();
            for &enemy in &battle.standing[battle.enemy_side(who)] {
                if battle.check_target(part, enemy).is_ok()
                    && !targets.iter().any(|&it| judge.are_alike(who, it, enemy))
                {
                    targets.push(enemy);
                }
            }
            // A move's second and third targets come after other moves' first.
            targets.sort_by(|&a, &b| {
                judge
                    .harm(part, b)
                    .first
                    .total_cmp(&judge.harm(part, a).first)
            });
            let aimed = |(at, rank): (Id, u8)| {
                (
                    Intent::Use {
                        what,
                        payer,
                        at: Some(at),
                    },
                    promise / f32::from(rank),
                )
            };
            intents.extend(targets.into_iter().zip(1..=4).map(aimed));
        }
        intents.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidate = |(intent, _)| Candidate {
            intent,
            memory: self.memory.clone(),
        };
        intents.into_iter().map(candidate).collect()
    }
}

pub struct Reference<'p> {
    scenario: &'p Scenario,
    trial: Fight<'p>,
}

impl<'p> Reference<'p> {
    pub fn new(scenario: &'p Scenario) -> Self {
        Self {
            scenario,
            trial: Fight::new(scenario),
        }
    }

    /// How one fight ends, and the party's share of its hit points then, less the foes'.
    pub fn try_once(
        &mut self,
        at: &Crossroads<'p>,
        candidate: &Candidate,
        seed: u64,
        index: u64,
    ) -> (Verdict, f32) {
        let trial = &mut self.trial;
        trial.battle.clone_from(&at.battle);
        trial.policy.memory.clone_from(&candidate.memory);
        trial.referee.dice.deal(&self.scenario.plan, seed, index);
        trial.apply_unchecked(at.choice, candidate.intent);
        let verdict = trial.play_on();
        (
            verdict,
            share_left(trial, Side::Party) - share_left(trial, Side::Foes),
        )
    }

    /// The chooser's mean chance of winning and its mean score, over these fights of a seed.
    pub fn try_out(
        &mut self,
        at: &Crossroads<'p>,
        candidate: &Candidate,
        seed: u64,
        tries: std::ops::Range<u64>,
    ) -> (f32, f32) {
        let (count, mut wins, mut margins) = ((tries.end - tries.start) as f32, 0.0, 0.0);
        for index in tries {
            let (verdict, margin) = self.try_once(at, candidate, seed, index);
            wins += f32::from(u8::from(verdict.outcome.is_win()));
            margins += margin;
        }
        let (win, margin) = (wins / count, margins / count);
        match at.battle[at.who()].side {
            Side::Party => (win, win + MARGIN * margin),
            Side::Foes => (1.0 - win, 1.0 - win - MARGIN * margin),
        }
    }

    /// The best of all, if that is not what the tactics would do. All are tried on the same dice,
    /// which are not the fight's own.
    pub fn improve(&mut self, at: &Crossroads<'p>, seed: u64) -> Option<Candidate> {
        let book = &self.scenario.playbook;
        let own = at.pick(book);
        let others = at
            .others(book)
            .into_iter()
            .filter(|it| it.intent != own.intent);
        let mut field: Vec<(Candidate, f32)> =
            others.take(MOST_RIVALS).map(|it| (it, 0.0)).collect();
        let (mut tries, mut own_total) = (0..FIRST_TRIES, 0.0);
        while !field.is_empty() && tries.end <= MOST_TRIES {
            let count = (tries.end - tries.start) as f32;
            own_total += self.try_out(at, &own, seed, tries.clone()).1 * count;
            for (candidate, total) in &mut field {
                *total += self.try_out(at, candidate, seed, tries.clone()).1 * count;
            }
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            field.truncate(field.len().div_ceil(2));
            // About two standard errors behind.
            field.retain(|it| it.1 > own_total - 0.7 * (tries.end as f32).sqrt());
            tries = tries.end..tries.end * 2;
        }
        let best = field.into_iter().next();
        best.filter(|it| it.1 > own_total).map(|it| it.0)
    }

    /// Plays the party's side of one fight. `changed` hears of each move that is not the tactics'.
    pub fn play(
        &mut self,
        seed: u64,
        index: u64,
        mut changed: impl FnMut(&mut Self, &Crossroads<'p>, &Candidate),
    ) -> Verdict {
        let (mut fight, mut dice) = (Fight::new(self.scenario), (seed << 32) + (index << 16));
        fight.begin(seed, index);
        while let Some(choice) = fight.next_choice() {
            dice += 1;
            let at = (fight[choice.who].side == Side::Party)
                .then(|| Crossroads::of(&fight, choice))
                .flatten();
            match at.and_then(|at| Some((self.improve(&at, !dice)?, at))) {
                Some((better, at)) => {
                    changed(self, &at, &better);
                    fight.apply_unchecked(choice, better.intent);
                }
                None => fight.play_choice(choice),
            }
        }
        fight.aftermath()
    }
}

fn share_left(battle: &Battle, side: Side) -> f32 {
    let hp: i32 = battle.standing[side.index()]
        .iter()
        .map(|&who| battle[who].hp)
        .sum();
    let members = battle
        .combatants
        .iter()
        .filter(|it| it.side == side && it.arrives > 0);
    hp as f32 / members.map(|it| it.stat_block.stats.hp as f32).sum::<f32>()
}
