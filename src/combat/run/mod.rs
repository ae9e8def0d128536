//! Whole fights: the rules, with the tactics choosing for both sides.

mod brawl;
mod opening;
mod patching_up;
mod reference;
mod routine;
mod sides;

pub use reference::{Candidate, Crossroads, Reference};
pub use sides::Sides;
use std::cell::OnceCell;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use crate::narrate::Line;
use crate::plan::{Id, Lineup, Plan};
use crate::rules::{DiceSource, Event, Policy, Referee, SeededDice};
use crate::state::{Battle, Initiative, Misfit, Outset, Phase, SavedBattle, Verdict};
use crate::tactics::{Memory, Playbook, Tactician, Weights};
use augury_model::{Moment, Problem};
use brawl::Brawler;
use opening::Opening;
use routine::Routine;

/// A lineup made ready to be fought any number of times.
#[derive(Debug)]
pub struct Scenario {
    pub plan: Plan,
    pub playbook: Playbook,
    /// For each stat block.
    routines: Vec<Option<Routine>>,
    brawlers: Option<Vec<Brawler>>,
}

impl Scenario {
    pub fn new(lineup: &Lineup) -> Result<Self, Problem> {
        Self::weighed(lineup, Weights::default())
    }

    pub fn weighed(lineup: &Lineup, weights: Weights) -> Result<Self, Problem> {
        let mut plan = Plan::new(lineup)?;
        let playbook = Playbook::new(&plan, weights);
        plan.stat_blocks
            .iter_mut()
            .zip(&playbook.styles)
            .for_each(|(it, style)| it.rank = style.rank);
        let routines: Vec<_> = (0..plan.stat_blocks.len())
            .map(|block| Routine::of(&plan, &playbook, block))
            .collect();
        Ok(Self {
            brawlers: Brawler::all(&plan, &playbook, &routines),
            plan,
            playbook,
            routines,
        })
    }

    /// Its plan must be for the table.
    pub fn battle_at(&self, moment: &Moment) -> Result<Battle<'_>, Problem> {
        let battle = Battle::take_up(&self.plan, moment)?;
        if moment.combatants.iter().all(|it| !it.id.is_empty()) {
            return Ok(battle);
        }
        // Format 1 did not keep what the start of a fight puts on, but for its hit points.
        let mut fight = Fight::new(self);
        fight.shuffle(0, 0);
        fight.battle = battle.clone();
        fight.sound_the_start();
        for (it, before) in fight.combatants.iter_mut().zip(&battle.combatants) {
            (it.hp, it.temp_hp) = (before.hp, before.temp_hp);
        }
        Ok(fight.referee.battle)
    }
}

/// Plays a scenario's fights one after another, in the same memory. Its referee steps through one.
pub struct Fight<'p, D = SeededDice> {
    scenario: &'p Scenario,
    pub outset: Outset<'p>,
    opening: OnceCell<Option<Opening<'p>>>,
    pub referee: Referee<'p, D, Tactician<'p>>,
}

/// A fight at a choice, with all that it needs to go on as it would have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedFight {
    battle: SavedBattle,
    dice: SeededDice,
    memory: Memory,
}

impl<'p> Fight<'p> {
    pub fn new(scenario: &'p Scenario) -> Self {
        Self::with_dice(scenario, SeededDice::default())
    }

    /// Plays fight number `index` of a seed. Nothing else decides how it goes.
    ///
    /// It is not generic, so that it is compiled here, for speed, and not in a crate built for size.
    #[inline(never)]
    pub fn play(&mut self, seed: u64, index: u64) -> Verdict {
        self.begin_quickly(seed, index);
        if let Some(brawlers) = &self.scenario.brawlers {
            self.brawl(brawlers);
        }
        self.play_on()
    }

    /// Makes this battle its own, with the dice of fight number `index` of a seed.
    pub fn take_over(&mut self, battle: &Battle<'p>, seed: u64, index: u64) {
        self.shuffle(seed, index);
        let it = &mut self.referee;
        it.battle.clone_from(battle);
        for who in battle.plan.ids() {
            it[who].tie_break = it.dice.lot(who, Initiative::TIE_BREAKS - 1) as u16;
        }
        if it.round == 0 {
            it.open_the_fight();
        } else {
            it.policy.turn_starts(battle, battle.whose_turn);
        }
    }

    /// As `play`, from wherever a battle stands.
    #[inline(never)]
    pub fn play_from(&mut self, battle: &Battle<'p>, seed: u64, index: u64) -> Verdict {
        self.take_over(battle, seed, index);
        self.play_on()
    }

    /// The same fight as `play`, with all that happens in it.
    pub fn watch(&mut self, seed: u64, index: u64) -> (Verdict, Vec<Event>) {
        self.events = Some(Vec::new());
        (
            self.play(seed, index),
            self.events.take().unwrap_or_default(),
        )
    }

    /// The same fight as `play`, told blow by blow.
    pub fn tell(&mut self, seed: u64, index: u64) -> (Verdict, Vec<Line>) {
        let (verdict, events) = self.watch(seed, index);
        (
            verdict,
            events
                .iter()
                .filter_map(|it| it.in_words(self.plan))
                .collect(),
        )
    }

    pub fn save(&self) -> SavedFight {
        SavedFight {
            battle: self.battle.save(),
            dice: self.dice.clone(),
            memory: self.policy.memory.clone(),
        }
    }

    pub fn resume(scenario: &'p Scenario, saved: SavedFight) -> Result<Self, Misfit> {
        let battle = Battle::resume(&scenario.plan, &saved.battle)?;
        if !saved.dice.fit(&scenario.plan) || !saved.memory.fits(&scenario.plan) {
            return Err(Misfit::Damaged);
        }
        let mut fight = Self::with_dice(scenario, saved.dice);
        fight.battle = battle;
        fight.policy.memory = saved.memory;
        Ok(fight)
    }
}

impl<'p, D: DiceSource + AsMut<SeededDice>> Fight<'p, D> {
    pub fn with_dice(scenario: &'p Scenario, dice: D) -> Self {
        let outset = Outset::fresh(&scenario.plan);
        let tactician = Tactician::new(&scenario.plan, &scenario.playbook);
        Self {
            scenario,
            referee: Referee::new(Battle::new(&outset), dice, tactician),
            outset,
            opening: OnceCell::new(),
        }
    }

    /// Takes that fight as far as its first turn.
    pub fn begin(&mut self, seed: u64, index: u64) {
        self.shuffle(seed, index);
        self.referee.start(&self.outset);
    }

    /// Puts everyone back in place with that fight's dice, and rolls no initiative.
    pub fn reset(&mut self, seed: u64, index: u64) {
        self.shuffle(seed, index);
        self.referee.set_up(&self.outset);
    }

    fn shuffle(&mut self, seed: u64, index: u64) {
        self.referee
            .dice
            .as_mut()
            .deal(&self.scenario.plan, seed, index);
        self.policy.forget();
    }

    /// From wherever it stands to its end.
    #[inline(never)]
    pub fn play_on(&mut self) -> Verdict {
        self.make_choices();
        while let Some(next) = self.next_in_order() {
            match next.who() {
                Some(who) => self.take_turn(who),
                None => self.take_lair_action(),
            }
        }
        self.aftermath()
    }

    /// With the legendary actions that follow it.
    #[inline(always)]
    pub fn take_turn(&mut self, who: Id) {
        if !self.go_through_routine(who) {
            self.open_turn(who);
        }
        if self.phase != Phase::BetweenTurns {
            self.make_choices();
        }
    }

    pub fn take_lair_action(&mut self) {
        self.offer_lair_action();
        self.make_choices();
    }

    /// Until the next place in the order comes up.
    #[inline(never)]
    pub fn make_choices(&mut self) {
        while let Some(choice) = self.waiting_for() {
            self.play_choice(choice);
        }
    }
}

impl<'p, D> Deref for Fight<'p, D> {
    type Target = Referee<'p, D, Tactician<'p>>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.referee
    }
}

impl<D> DerefMut for Fight<'_, D> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.referee
    }
}
