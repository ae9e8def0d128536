//! A search for the weights that win most, by stochastic approximation: each fight is played with
//! every weight nudged up or down at random, and again the opposite way. The foes' stay as they are.

use rayon::prelude::*;

use super::fights::{CloseFight, lineup, scenario};
use crate::combat::rules::{Referee, SeededDice};
use crate::combat::state::{Battle, Outset};
use crate::combat::{Playbook, Scenario, Sides, Tactician, Weights};
use crate::dice::Roller;

const PASSES: u64 = 70;
const PLAYS: u64 = 6;
/// All of these are in the weights' logarithms.
const NUDGE: f32 = 0.3;
const STEP_FOR_A_POINT: f32 = 0.1;
/// A weight that makes no difference wanders, so each is drawn back, and must end this far out.
const KEPT_EACH_PASS: f32 = 0.98;
const LEAST_CHANGE: f32 = 0.25;

pub fn tune_roughly(fights: &[CloseFight], start: Weights) -> Weights {
    let each = fights.par_iter();
    let scenarios: Vec<Scenario> = each.map(|it| scenario(&lineup(&it.encounter))).collect();
    let mut changes = vec![0.0; Weights::TUNED.len()];
    for pass in 0..PASSES {
        let centre = scaled(start, changes.iter().copied());
        let trial = |(scenario, fight): (&Scenario, &CloseFight)| {
            let (seed, mut roller) = (fight.seed + (pass << 32), Roller::new(fight.seed, !pass));
            let way = |_| if roller.chance(0.5) { 1.0 } else { -1.0 };
            let ways: Vec<f32> = Weights::TUNED.iter().map(way).collect();
            let [along, against] = [NUDGE, -NUDGE].map(|by| {
                points(
                    scenario,
                    scaled(centre, ways.iter().map(|it| it * by)),
                    seed,
                )
            });
            (ways, (along - against) / 2.0)
        };
        let trials: Vec<_> = scenarios.par_iter().zip(fights).map(trial).collect();
        for (place, change) in changes.iter_mut().enumerate() {
            let gain: f32 = trials.iter().map(|(ways, gain)| ways[place] * gain).sum();
            *change = *change * KEPT_EACH_PASS + STEP_FOR_A_POINT * gain / trials.len() as f32;
        }
    }
    let if_clear = |change: f32| {
        if change.abs() < LEAST_CHANGE {
            0.0
        } else {
            change
        }
    };
    scaled(start, changes.into_iter().map(if_clear))
}

fn scaled(mut weights: Weights, changes: impl Iterator<Item = f32>) -> Weights {
    for (name, change) in Weights::TUNED.iter().zip(changes) {
        let weight = weights.named(name).expect("it is one of their names");
        *weight = (*weight * change.exp() * 1_000.0).round() / 1_000.0;
    }
    weights
}

/// The party's win rate with these weights, in percent.
fn points(scenario: &Scenario, weights: Weights, seed: u64) -> f32 {
    let plan = &scenario.plan;
    let (book, outset) = (Playbook::new(plan, weights), Outset::fresh(plan));
    let wins = |&index: &u64| {
        let sides = Sides {
            party: Tactician::new(plan, &book),
            foes: Tactician::new(plan, &scenario.playbook),
        };
        let mut referee = Referee::new(Battle::new(&outset), SeededDice::default(), sides);
        referee.dice.deal(plan, seed, index);
        referee.start(&outset);
        referee.play_out().outcome.is_win()
    };
    (0..PLAYS).filter(wins).count() as f32 * 100.0 / PLAYS as f32
}
