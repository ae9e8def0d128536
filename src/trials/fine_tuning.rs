//! A search for the weights whose choices the reference player rates highest.
//!
//! It gathers choices of both sides from the training fights. Some weights score the mean, over
//! those choices, of how the move that they pick fares when the reference plays it out. A move is
//! played out the first time that any weights pick it.

use rayon::prelude::*;

use super::fights::{CloseFight, lineup};
use crate::combat::rules::Intent;
use crate::combat::{Candidate, Crossroads, Fight, Playbook, Reference, Scenario, Weights};

const FIGHTS_EACH: u64 = 1;
const TRIES: u64 = 48;
/// What each pass multiplies and divides a weight by.
const STEPS: [f32; 2] = [1.5, 1.25];
/// A change is kept if it gains by this many standard errors.
const CONFIDENCE: f64 = 1.5;

struct Sample<'p> {
    scenario: &'p Scenario,
    /// Each with the scores of the moves that have been played out.
    choices: Vec<(Crossroads<'p>, Vec<(Intent, f32)>)>,
}

impl<'p> Sample<'p> {
    fn of(scenario: &'p Scenario, seed: u64) -> Self {
        let (mut fight, mut choices) = (Fight::new(scenario), Vec::new());
        for index in 0..FIGHTS_EACH {
            fight.begin(seed, index);
            while let Some(choice) = fight.next_choice() {
                choices.extend(Crossroads::of(&fight, choice).map(|at| (at, Vec::new())));
                fight.play_choice(choice);
            }
        }
        Self { scenario, choices }
    }

    fn picks(&self, weights: Weights) -> Vec<Candidate> {
        let book = Playbook::new(&self.scenario.plan, weights);
        self.choices.iter().map(|(at, _)| at.pick(&book)).collect()
    }

    /// What other weights gain over those that picked these moves, in each fight.
    fn gain(&mut self, picked: &[Candidate], weights: Weights) -> f64 {
        let (mut reference, others) = (Reference::new(self.scenario), self.picks(weights));
        let mut gain = 0.0;
        for (place, (at, scores)) in self.choices.iter_mut().enumerate() {
            if others[place].intent == picked[place].intent {
                continue;
            }
            let [new, old] = [&others[place], &picked[place]].map(|it| {
                let known = scores
                    .iter()
                    .find(|known| known.0 == it.intent)
                    .map(|known| known.1);
                known.unwrap_or_else(|| {
                    let score = reference.try_out(at, it, place as u64, 0..TRIES).1;
                    scores.push((it.intent, score));
                    score
                })
            });
            gain += f64::from(new - old);
        }
        gain / FIGHTS_EACH as f64
    }
}

/// One weight at a time, by ever smaller steps. `tell` hears of each change, with its gain in points.
pub fn tune_finely(
    fights: &[CloseFight],
    start: Weights,
    mut tell: impl FnMut(&str, f32, f64),
) -> Weights {
    let scenarios: Vec<Scenario> = fights
        .iter()
        .map(|it| Scenario::weighed(&lineup(&it.encounter), start).expect("it is all stock"))
        .collect();
    let mut samples: Vec<Sample> = (scenarios.par_iter().zip(fights))
        .map(|(scenario, it)| Sample::of(scenario, it.seed))
        .collect();
    let mut best = start;
    let mut picked: Vec<_> = samples.par_iter().map(|it| it.picks(best)).collect();
    for (step, &name) in STEPS
        .iter()
        .flat_map(|&step| Weights::TUNED.iter().map(move |name| (step, name)))
    {
        for factor in [step, 1.0 / step] {
            let before = best;
            loop {
                let mut tried = best;
                let weight = tried.named(name).expect("it is one of their names");
                *weight = (*weight * factor * 1_000.0).round() / 1_000.0;
                let value = *weight;
                let each = samples.par_iter_mut().zip(&picked);
                let gains: Vec<f64> = each.map(|(it, picked)| it.gain(picked, tried)).collect();
                let (gain, error) = (
                    gains.iter().sum::<f64>(),
                    gains.iter().map(|it| it * it).sum::<f64>().sqrt(),
                );
                if gain <= CONFIDENCE * error {
                    break;
                }
                tell(name, value, gain * 100.0 / gains.len() as f64);
                best = tried;
                picked = samples.par_iter().map(|it| it.picks(best)).collect();
            }
            if best != before {
                break;
            }
        }
    }
    best
}
