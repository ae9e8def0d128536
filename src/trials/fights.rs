//! Fights that could go either way, drawn from a seed.

use std::ops::Range;

use rayon::prelude::*;

use crate::combat::{Fight, Lineup, Scenario};
use crate::content::{bestiary, classes, roster};
use crate::dice::Roller;
use crate::model::{Build, Edition, Encounter, Group, Stock, Term, Who};

/// The first seeds of the fights that the weights are tuned on, and of those that they never see.
pub const TRAINING: u64 = 1_000_000;
pub const HELD_OUT: u64 = 0;

const CLOSE: Range<f64> = 0.25..0.75;
const SIZING_FIGHTS: u64 = 100;
/// On average. No table plays on for much longer.
const MOST_ROUNDS: u64 = 10;
const MOST_OF_A_KIND: u32 = 12;

pub struct CloseFight {
    pub seed: u64,
    pub encounter: Encounter,
}

/// Editions and levels take turns. Each party is three to five random subclasses, each of any
/// stock, against one or two kinds of monster.
pub fn close_fights(seeds: Range<u64>) -> Vec<CloseFight> {
    let draw = |seed| {
        let encounter = (0..).find_map(|attempt| draw(seed, &mut Roller::new(seed, attempt)));
        CloseFight {
            seed,
            encounter: encounter.expect("the attempts never run out"),
        }
    };
    seeds.into_par_iter().map(draw).collect()
}

fn draw(seed: u64, roller: &mut Roller) -> Option<Encounter> {
    let (edition, level) = (Edition::ALL[seed as usize % 2], (seed / 2 % 20) as u8 + 1);
    let party: Vec<Group> = (0..2 + roller.die(3))
        .map(|_| character(level, roller))
        .collect();
    let kinds = 1 + u32::from(roller.chance(0.4));
    let foes = (0..kinds)
        .map(|_| monster(edition, level, roller))
        .collect();
    let mut encounter = Encounter {
        edition,
        party,
        foes,
        ..Encounter::default()
    };
    loop {
        let scenario = Scenario::new(&lineup(&encounter)).ok()?;
        let mut fight = Fight::new(&scenario);
        let verdicts: Vec<_> = (0..SIZING_FIGHTS)
            .map(|index| fight.play(!seed, index))
            .collect();
        let rounds: u64 = verdicts.iter().map(|it| u64::from(it.rounds)).sum();
        let win =
            verdicts.iter().filter(|it| it.outcome.is_win()).count() as f64 / SIZING_FIGHTS as f64;
        let last = encounter.foes.last_mut()?;
        if CLOSE.contains(&win) && rounds <= MOST_ROUNDS * SIZING_FIGHTS {
            return Some(encounter);
        } else if win < CLOSE.end || last.count == MOST_OF_A_KIND {
            return None;
        }
        last.count += 1;
    }
}

pub fn character(level: u8, roller: &mut Roller) -> Group {
    let class = &classes::all()[roller.below(classes::all().len() as u32) as usize];
    let subclasses: Vec<_> = class.subclasses().collect();
    let build = Build {
        subclass: subclasses[roller.below(subclasses.len() as u32) as usize]
            .name
            .clone(),
        ..Build::of(Stock::ALL[roller.below(3) as usize], &class.name, level)
    };
    Group::of(1, Who::Character(build))
}

fn monster(edition: Edition, level: u8, roller: &mut Roller) -> Group {
    let ratings = f64::from(level) / 5.0..=f64::from(level) * 1.2 + 2.0;
    let fits: Vec<_> = (bestiary::all(edition).iter())
        .filter(|it| it.cr.is_some_and(|cr| ratings.contains(&cr.number())))
        .collect();
    named(
        edition,
        1,
        &fits[roller.below(fits.len() as u32) as usize].name,
    )
}

pub fn named(edition: Edition, count: u32, name: &str) -> Group {
    Group::of(
        count,
        Who::Monster {
            edition,
            id: bestiary::id(name),
        },
    )
}

pub fn lineup(encounter: &Encounter) -> Lineup {
    roster::lineup(encounter).expect("it is all stock")
}

pub fn scenario(lineup: &Lineup) -> Scenario {
    Scenario::new(lineup).expect("it is all stock")
}

pub fn win_rate(scenario: &Scenario, seed: u64, fights: u64) -> f64 {
    let mut fight = Fight::new(scenario);
    (0..fights)
        .filter(|&index| fight.play(seed, index).outcome.is_win())
        .count() as f64
        / fights as f64
}

/// As the flags of `augury simulate`.
impl std::fmt::Display for CloseFight {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Encounter {
            edition,
            party,
            foes,
            ..
        } = &self.encounter;
        let entry = |group: &Group| match &group.who {
            Who::Character(it) => {
                format!("{} {} {} {}", it.stock, it.subclass, it.class, it.level).to_lowercase()
            }
            _ => roster::in_words(std::slice::from_ref(group), *edition).replace(" ×", ""),
        };
        let [party, foes] =
            [party, foes].map(|side| Vec::from_iter(side.iter().map(entry)).join(", "));
        write!(out, "--edition {edition} --party '{party}' --foes '{foes}'")
    }
}
