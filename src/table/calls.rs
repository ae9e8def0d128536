//! The rolls and questions that one deed calls for, each of which the DM can overrule.
//!
//! Each has a key, and dice of its own, so that overruling one changes no other.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::combat::plan::{Id, MoveId, Plan};
use crate::combat::rules::{DiceSource, Edge, Roll, Success};
use crate::dice::Roller;
use crate::model::{MOST_HP, Term};

/// What the DM has said, by key.
pub type Rulings = BTreeMap<String, String>;

/// One line of a preview.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub key: String,
    pub words: String,
    /// Such as "23 against AC 18".
    pub note: String,
    /// It follows from the one before.
    pub is_follow_up: bool,
    /// Whom it is aimed at, or falls on.
    pub aim: Option<Pick>,
    pub edge: Option<Pick>,
    /// What the dice show, the least that can be typed for it, and the most.
    pub rolled: Option<[i32; 3]>,
    pub result: Option<Pick>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pick {
    /// The key of a ruling on it.
    pub key: String,
    /// Values, with their labels.
    pub options: Vec<(String, String)>,
    pub chosen: Vec<String>,
    /// Any number can be chosen, and a ruling has one on each line.
    pub is_several: bool,
}

impl Call {
    /// The key of a ruling on what its dice show.
    pub fn roll_key(&self) -> String {
        format!("{}/roll", self.key)
    }

    pub fn result_key(&self) -> String {
        format!("{}/result", self.key)
    }
}

pub struct Calls<'a> {
    pub plan: &'a Plan,
    rulings: &'a Rulings,
    seed: u64,
    pub all: Vec<Call>,
    /// The key of the attack that is under way, and its move.
    attack: (String, Option<MoveId>),
    /// The last call chose a target, and the attack on it may join its line.
    has_just_aimed: bool,
    counts: BTreeMap<String, u32>,
    /// The place of the roll that is under way, and the words for each way that it can go.
    open: Option<(usize, &'static str, &'static [&'static str])>,
    roller: Roller,
}

const EDGES: [(Edge, &str); 3] = [
    (Edge::Neither, "Plain"),
    (Edge::Advantage, "Adv."),
    (Edge::Disadvantage, "Dis."),
];

impl<'a> Calls<'a> {
    pub fn new(plan: &'a Plan, rulings: &'a Rulings, seed: u64) -> Self {
        Self {
            plan,
            rulings,
            seed,
            all: Vec::new(),
            attack: Default::default(),
            has_just_aimed: false,
            counts: BTreeMap::new(),
            open: None,
            roller: Roller::new(seed, 0),
        }
    }

    /// The same for the same thing, whatever else has been overruled.
    pub fn key(&mut self, who: Id, kind: &str, is_in_attack: bool) -> String {
        let scope = if is_in_attack { &*self.attack.0 } else { "" };
        let stem = format!("{scope}/{}/{kind}", self.plan.id(who));
        let count = self.counts.entry(stem.clone()).or_default();
        *count += 1;
        format!("{stem}{count}")
    }

    /// `chosen`, unless the DM has said otherwise.
    pub fn pick(
        &self,
        key: String,
        options: Vec<(String, String)>,
        chosen: Vec<String>,
        is_several: bool,
    ) -> Pick {
        let ruled = self.rulings.get(&key).map(|text| {
            let values = options.iter().map(|it| it.0.clone());
            Vec::from_iter(values.filter(|value| text.split('\n').any(|it| it == value)))
        });
        let chosen = ruled
            .filter(|it| is_several || it.len() == 1)
            .unwrap_or(chosen);
        Pick {
            key,
            options,
            chosen,
            is_several,
        }
    }

    /// The same among some words, with the place of the one that is chosen.
    pub fn pick_word(&self, key: String, words: &[impl ToString], usual: usize) -> (Pick, usize) {
        let options = Vec::from_iter(words.iter().map(|it| (it.to_string(), it.to_string())));
        let usual = vec![options[usual].0.clone()];
        let pick = self.pick(key, options, usual, false);
        let place = pick
            .options
            .iter()
            .position(|it| pick.chosen.contains(&it.0));
        (pick, place.unwrap_or(0))
    }

    pub fn push(&mut self, call: Call) {
        self.has_just_aimed = call.aim.as_ref().is_some_and(|it| !it.is_several);
        if call.aim.is_some() {
            self.attack = (call.key.clone(), None);
        }
        self.all.push(call);
    }

    fn open_attack(&mut self, who: Id, what: MoveId, target: Id) -> Call {
        let (plan, aimed) = (
            self.plan,
            self.has_just_aimed.then(|| self.all.pop()).flatten(),
        );
        let call = aimed.unwrap_or_else(|| Call {
            key: self.key(who, "attack", false),
            words: format!(
                "{}: {} at {}",
                plan.name(who),
                plan.moves[what].name(),
                plan.name(target)
            ),
            ..Call::default()
        });
        self.attack = (call.key.clone(), Some(what));
        call
    }

    fn open(&mut self, who: Id, roll: Roll, mut edge: Edge) -> Edge {
        const D20: [i32; 2] = [1, 20];
        const SAVED: &[&str] = &["Failed", "Saved"];
        let (plan, name, any) = (self.plan, self.plan.name(who), [0, MOST_HP as i32]);
        let (kind, words, [least, most], results): (_, _, _, &[&str]) = match roll {
            Roll::Attack { .. } => ("", String::new(), D20, &["Miss", "Hit", "Crit"]),
            Roll::Save(ability) => (
                "save",
                format!("{name}: {} save", ability.short()),
                D20,
                SAVED,
            ),
            Roll::SaveToEnd(ability, status) => {
                let what = &plan.status_kinds[status].name;
                (
                    "end",
                    format!("{name}: {} save to end {what}", ability.short()),
                    D20,
                    SAVED,
                )
            }
            Roll::Concentration => (
                "keep",
                format!("{name}: concentration"),
                D20,
                &["Lost", "Kept"],
            ),
            Roll::DeathSave => ("death", format!("{name}: death save"), D20, SAVED),
            Roll::Check(what) => (
                "check",
                format!("{name} tries to {what}"),
                D20,
                &["Fails", "Works"],
            ),
            Roll::Recharge { pool } => {
                let pool = &plan.stat_blocks[plan.seat(who).stat_block].pools[pool];
                (
                    "recharge",
                    format!("{name}: recharge {}", pool.name),
                    [1, 6],
                    &["Spent", "Back"],
                )
            }
            Roll::Damage {
                what,
                dice,
                kind,
                is_critical,
                ..
            } => {
                let dice = if is_critical {
                    dice.doubled()
                } else {
                    dice.clone()
                };
                let source = Some(what).filter(|&it| Some(it) != self.attack.1);
                let source =
                    source.map_or(String::new(), |it| format!("{}: ", plan.moves[it].name()));
                (
                    "damage",
                    format!("{source}{dice} {}", kind.word()),
                    any,
                    &[],
                )
            }
            Roll::Amount(dice) if dice.terms().is_empty() => {
                self.open = None;
                return edge;
            }
            Roll::Amount(dice) => ("amount", dice.to_string(), any, &[]),
        };
        let mut call = match roll {
            Roll::Attack { what, target } => self.open_attack(who, what, target),
            _ => Call {
                key: self.key(who, kind, true),
                words,
                is_follow_up: self.attack.1.is_some(),
                ..Call::default()
            },
        };
        if most == 20 {
            let usual = EDGES.iter().position(|it| it.0 == edge).unwrap_or(0);
            let (pick, place) =
                self.pick_word(format!("{}/edge", call.key), &EDGES.map(|it| it.1), usual);
            (call.edge, edge) = (Some(pick), EDGES[place].0);
        }
        call.rolled = Some([0, least, most]);
        let seed = (call.key.bytes()).fold(self.seed, |seed, it| Roller::key(seed, it.into()));
        (self.roller, self.has_just_aimed) = (Roller::new(seed, 0), false);
        // An area's damage is listed ahead of the saves against it.
        let is_a_save = |it: &&Call| it.edge.is_some() && it.aim.is_none() && !it.is_follow_up;
        let saves = self.all.iter().rev().take_while(is_a_save).count();
        let is_shared = matches!(
            roll,
            Roll::Damage {
                is_shared: true,
                ..
            }
        );
        let place = self.all.len() - if is_shared { saves } else { 0 };
        self.all.insert(place, call);
        let against = match roll {
            Roll::Attack { .. } => "against AC ",
            Roll::Recharge { .. } => "and needs ",
            _ => "against DC ",
        };
        self.open = Some((place, against, results));
        edge
    }

    fn read(&mut self, rolled: i32) -> Option<i32> {
        let call = &mut self.all[self.open?.0];
        let typed = self
            .rulings
            .get(&call.roll_key())
            .and_then(|it| it.parse().ok());
        let [shown, least, most] = call.rolled.as_mut()?;
        *shown = typed
            .filter(|it| (*least..=*most).contains(it))
            .unwrap_or(rolled);
        Some(*shown)
    }

    fn rule(&mut self, total: i32, against: i32, result: Success) -> Option<Success> {
        let (place, words, results) = self.open?;
        let (pick, chosen) = self.pick_word(self.all[place].result_key(), results, result as usize);
        let call = &mut self.all[place];
        (call.note, call.result) = (format!("{total} {words}{against}"), Some(pick));
        Some([Success::Fails, Success::Succeeds, Success::Crits][chosen])
    }
}

/// The app's dice, or what the DM types in their place.
pub struct TableDice<'a, 'p>(pub &'a RefCell<Calls<'p>>);

impl DiceSource for TableDice<'_, '_> {
    fn die(&mut self, _: Id, sides: u32) -> i32 {
        self.0.borrow_mut().roller.die(sides)
    }

    fn lot(&mut self, _: Id, count: u32) -> u32 {
        self.0.borrow_mut().roller.below(count)
    }

    fn call(&mut self, who: Id, roll: Roll, edge: Edge) -> Edge {
        self.0.borrow_mut().open(who, roll, edge)
    }

    fn read(&mut self, rolled: i32) -> i32 {
        self.0.borrow_mut().read(rolled).unwrap_or(rolled)
    }

    fn rule(&mut self, total: i32, against: i32, result: Success) -> Success {
        self.0
            .borrow_mut()
            .rule(total, against, result)
            .unwrap_or(result)
    }
}
