//! A stage on which a test sets the dice and says who does what.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use augury::combat::rules::{Action, Blow, DiceSource, Intent, SeededDice, Wounds};
pub use augury::combat::{Fight, Line, Outcome, Scenario, plan::Id, state::Life};
use augury::content::{roster, typed};
pub use augury::model::{Condition::*, DamageType::*, Edition::*, *};

/// Combatants in the order listed, the party first.
pub const A: Id = Id(0);
pub const B: Id = Id(1);
pub const C: Id = Id(2);
pub const D: Id = Id(3);
pub const EDITIONS: [Edition; 2] = [Of2014, Of2024];

/// Set dice. Lots, and every die while it is off, are seeded.
#[derive(Default)]
pub struct Script {
    is_on: bool,
    rolls: VecDeque<i32>,
    /// What every die but the d20 shows. Without it they come from `rolls` too.
    others: Option<fn(u32) -> i32>,
    seeded: SeededDice,
}

impl Script {
    fn set(&mut self, rolls: &[i32], others: Option<fn(u32) -> i32>) {
        self.is_on = true;
        self.rolls = rolls.iter().copied().collect();
        self.others = others;
    }
}

impl DiceSource for Script {
    fn die(&mut self, who: Id, sides: u32) -> i32 {
        if !self.is_on {
            return self.seeded.die(who, sides);
        }
        let roll = self
            .others
            .filter(|_| sides != 20)
            .map(|face| face(sides))
            .or_else(|| self.rolls.pop_front());
        let roll = roll.filter(|roll| (1..=sides as i32).contains(roll));
        roll.unwrap_or_else(|| panic!("the script has no d{sides} next"))
    }

    fn lot(&mut self, who: Id, count: u32) -> u32 {
        self.seeded.lot(who, count)
    }
}

impl AsMut<SeededDice> for Script {
    fn as_mut(&mut self) -> &mut SeededDice {
        &mut self.seeded
    }
}

pub fn told(lines: &[Line]) -> String {
    lines
        .iter()
        .map(|line| format!("{}\n", line.text))
        .collect()
}

/// 1,000 HP, AC 10, +0 to everything, and a club: +0 to hit, 1d4.
pub fn dummy() -> Creature {
    let stats = Stats {
        hp: 1_000,
        ..Stats::default()
    };
    Creature {
        name: "Dummy".into(),
        stats,
        ..Creature::default()
    }
    .weapon("Club", 0, r#"{"damage": {"dice": "1d4"}}"#)
}

/// +30 to hit for a flat 10.
pub fn brute(hp: u32) -> Creature {
    Creature {
        name: "Brute".into(),
        ..Creature::default()
    }
    .but(|it| it.hp = hp)
    .weapon("Maul", 30, r#"{"damage": {"dice": "10"}}"#)
}

/// A dummy that makes death saves.
pub fn hero(hp: u32) -> Creature {
    Creature {
        name: "Hero".into(),
        level: Some(1),
        ..dummy()
    }
    .but(|stats| stats.hp = hp)
}

/// A dummy with DC 15, +7 to hit and a +4 modifier, and two slots of each level.
pub fn caster(spells: &[&str]) -> Creature {
    let casting = Casting {
        power: 0,
        save_dc: 15,
        to_hit: 7,
        modifier: 4,
        caster_level: 1,
        slots: vec![2; 9],
    };
    let spells = spells
        .iter()
        .map(|name| KnownSpell::prepared(name))
        .collect();
    Creature {
        name: "Caster".into(),
        spells,
        ..dummy()
    }
    .but(|stats| stats.casting = casting)
}

/// As typed, with plain characters.
pub fn side(edition: Edition, text: &str) -> Vec<Group> {
    let mut groups = typed::side(text, edition, |_| None).unwrap();
    groups.iter_mut().for_each(|it| it.restock(Stock::Plain));
    groups
}

/// As typed: "troll", "fighter 5".
pub fn stock(edition: Edition, name: &str) -> Creature {
    roster::creature(&side(edition, name)[0], edition).unwrap()
}

pub trait Dressing: Sized {
    fn but(self, change: impl FnOnce(&mut Stats)) -> Self;
    fn with(self, feature: &str) -> Self;
    fn weapon(self, name: &str, to_hit: i32, hit: &str) -> Self;
    /// Gives it "Hex", which puts this status on an enemy without a roll.
    fn hexing(self, status: &str) -> Self;
}

impl Dressing for Creature {
    fn but(mut self, change: impl FnOnce(&mut Stats)) -> Self {
        change(&mut self.stats);
        self
    }

    fn with(mut self, feature: &str) -> Self {
        self.features.push(serde_json::from_str(feature).unwrap());
        self
    }

    fn weapon(self, name: &str, to_hit: i32, hit: &str) -> Self {
        let attack = format!(r#"{{"attack": {{"to_hit": {to_hit}, "hit": [{hit}]}}}}"#);
        self.with(&format!(
            r#"{{"name": "{name}", "takes": "action", "effects": [{attack}]}}"#
        ))
    }

    fn hexing(self, status: &str) -> Self {
        let effects = format!(r#"[{{"status": {status}}}]"#);
        self.with(&format!(
            r#"{{"name": "Hex", "when": "another feature uses it", "target": {{"range": 99}}, "effects": {effects}}}"#
        ))
    }
}

pub fn group(creature: Creature) -> Group {
    Group::of(1, Who::Homebrew(Box::new(creature)))
}

/// Two typed sides, in the default setting.
pub fn encounter(edition: Edition, party: &str, foes: &str) -> Encounter {
    Encounter {
        edition,
        party: side(edition, party),
        foes: side(edition, foes),
        ..Encounter::default()
    }
}

pub fn scenario(encounter: &Encounter) -> Scenario {
    Scenario::new(&roster::lineup(encounter).unwrap()).unwrap()
}

/// With everyone in reach of everyone, and of every area.
pub fn melee(edition: Edition, party: &[Creature], foes: &[Creature]) -> Encounter {
    let side = |creatures: &[Creature]| creatures.iter().cloned().map(group).collect();
    let setting = Setting {
        distance: 0,
        foe_tactics: Tactics::Focus,
        spending: Spending::Free,
        spacing: Spacings::both(Spacing::Packed),
        ..Setting::default()
    };
    Encounter {
        edition,
        party: side(party),
        foes: side(foes),
        setting,
        ..Encounter::default()
    }
}

pub fn stage(edition: Edition, party: &[Creature], foes: &[Creature]) -> Stage {
    Stage::of(&melee(edition, party, foes))
}

/// `A` against `B`.
pub fn duel(edition: Edition, a: Creature, b: Creature) -> Stage {
    stage(edition, &[a], &[b])
}

/// A fight in its first round. Each step must use up exactly the dice that were set for it.
pub struct Stage(Fight<'static, Script>);

impl Deref for Stage {
    type Target = Fight<'static, Script>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story());
        }
    }
}

impl Stage {
    pub fn of(encounter: &Encounter) -> Self {
        let mut fight =
            Fight::with_dice(Box::leak(Box::new(scenario(encounter))), Script::default());
        fight.reset(1, 0);
        fight.events = Some(Vec::new());
        fight.sound_the_start();
        fight.round = 1;
        fight.dice.set(&[], None);
        Self(fight)
    }

    /// Every die of the next step, in order.
    pub fn dice(&mut self, rolls: &[i32]) -> &mut Self {
        self.0.dice.set(rolls, None);
        self
    }

    /// The d20s of the next step, and what other dice show.
    pub fn loaded(&mut self, d20s: &[i32], others: fn(u32) -> i32) -> &mut Self {
        self.0.dice.set(d20s, Some(others));
        self
    }

    /// The d20s of the next step. Other dice roll their highest.
    pub fn high(&mut self, d20s: &[i32]) -> &mut Self {
        self.loaded(d20s, |sides| sides as i32)
    }

    /// The d20s of the next step. Other dice roll 1.
    pub fn low(&mut self, d20s: &[i32]) -> &mut Self {
        self.loaded(d20s, |_| 1)
    }

    #[track_caller]
    pub fn step(&mut self, step: impl FnOnce(&mut Fight<'static, Script>)) -> &mut Self {
        step(&mut self.0);
        assert!(
            self.0.dice.rolls.is_empty(),
            "{:?} were never rolled",
            self.0.dice.rolls
        );
        self.dice(&[])
    }

    #[track_caller]
    fn named(&self, who: Id, name: &str) -> Action<'static> {
        let id = self[who]
            .stat_block
            .moves
            .clone()
            .find(|&id| self.plan.moves[id].name() == name);
        self.action(
            who,
            id.unwrap_or_else(|| panic!("{} has no {name}", self.plan.name(who))),
        )
    }

    #[track_caller]
    pub fn can_use(&self, who: Id, name: &str, at: Id) -> bool {
        self.can_pay(self.named(who, name)) && self.may_target(self.named(who, name), at)
    }

    /// Within the turn under way.
    #[track_caller]
    pub fn uses(&mut self, who: Id, name: &str, at: Id) -> &mut Self {
        assert!(self.can_use(who, name, at), "{name} cannot be used");
        let action = self.named(who, name);
        self.step(
            |fight| match fight[at].is_down() && action.what.feature.target.count == 1 {
                true if fight.commit(action, Some(at)) => fight.strike(Blow::new(action, at)),
                _ => _ = fight.perform(action, Some(at)),
            },
        )
    }

    /// Within the turn under way, legal or not.
    #[track_caller]
    pub fn does(&mut self, who: Id, intent: Intent) -> &mut Self {
        self.step(|fight| fight.carry_out(who, intent))
    }

    /// Nonmagical damage, out of the blue.
    #[track_caller]
    pub fn takes(&mut self, who: Id, amount: i32, kind: DamageType) -> &mut Self {
        let foe = self
            .plan
            .ids()
            .find(|&id| self[id].side != self[who].side)
            .unwrap();
        let id = self
            .plan
            .moves
            .iter()
            .position(|what| !what.feature.magical)
            .unwrap();
        let (mut blow, mut wounds) = (Blow::new(self.action(foe, id), who), Wounds::default());
        wounds.add(kind, amount);
        self.step(|fight| fight.hurt(&mut blow, &mut wounds))
    }

    #[track_caller]
    pub fn starts(&mut self, who: Id) -> &mut Self {
        self.step(|fight| fight.start_turn(who))
    }

    #[track_caller]
    pub fn ends(&mut self, who: Id) -> &mut Self {
        self.step(|fight| fight.end_turn(who))
    }

    /// A turn in which it does nothing.
    #[track_caller]
    pub fn waits(&mut self, who: Id) -> &mut Self {
        self.step(|fight| {
            fight.start_turn(who);
            fight.end_turn(who);
        })
    }

    /// A whole turn, with its own choices.
    #[track_caller]
    pub fn plays(&mut self, who: Id) -> &mut Self {
        self.step(|fight| fight.take_turn(who))
    }

    /// The next step is on seeded dice.
    pub fn unscripted(&mut self) -> &mut Self {
        self.0.dice.is_on = false;
        self
    }

    pub fn improvises(&mut self, who: Id) -> &mut Self {
        self.unscripted().plays(who)
    }

    pub fn lost(&self, who: Id) -> i32 {
        self[who].stat_block.stats.hp as i32 - self[who].hp
    }

    pub fn is(&self, who: Id, condition: Condition) -> bool {
        self[who].modifiers.is(condition)
    }

    pub fn story(&self) -> String {
        let events = self.events.iter().flatten();
        told(
            &events
                .filter_map(|it| it.in_words(self.plan))
                .collect::<Vec<_>>(),
        )
    }

    /// Asserts how often the story has these words.
    #[track_caller]
    pub fn tells(&mut self, words: &str, times: usize) -> &mut Self {
        assert_eq!(self.story().matches(words).count(), times, "“{words}”");
        self
    }
}
