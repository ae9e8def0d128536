//! Trains the learner against the other bots, under the `full` rules.
//!
//! Each generation fits a style to every bot by watching it play the learner, and improves the
//! tastes by the cross-entropy method: scatter candidates around the present tastes, play them, and
//! move to the best few.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::{
    Bot, Game, Model, Rules, Strategy, View,
    learner::{Learner, STYLES, Style, TRAITS, Tastes, cues, fit},
};
use crate::{Problem, dice::Roller, model::within, stats::Work};

const CANDIDATES: u32 = 40;
const ELITE: usize = 8;
const PACE: f64 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    pub generations: u32,
    /// For each candidate against each bot.
    pub games: u32,
    pub seed: u64,
    /// This and the two below are carried from stage to stage.
    pub generation: u32,
    pub model: Model,
    pub scatter: Tastes,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            generations: 40,
            games: 30,
            seed: 1,
            generation: 0,
            model: Model::default(),
            scatter: [0.2; TRAITS],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Generation {
    styles: Vec<Style>,
    /// With their fitness, fittest first.
    elite: Vec<(f64, Tastes)>,
}

impl Generation {
    /// Weights are cut to three decimals, so that the file holds the model exactly.
    pub fn model(&self) -> Model {
        let short = |weight: f64| (weight * 1_000.0).round() / 1_000.0 + 0.0;
        Model {
            styles: from_fn(|bot| self.styles.get(bot).copied().unwrap_or_default().map(short)),
            tastes: from_fn(|index| short(self.mean(|tastes| tastes[index]))),
        }
    }

    fn mean(&self, of: impl Fn(&Tastes) -> f64) -> f64 {
        self.elite.iter().map(|(_, tastes)| of(tastes)).sum::<f64>()
            / self.elite.len().max(1) as f64
    }
}

impl Training {
    /// All candidates of a generation meet the same dice. Numbers start past any match-up's, so
    /// none is a rehearsal.
    fn play(&self, learner: &mut dyn Bot, against: Strategy, game: u32) -> Result<Game, Problem> {
        let number = (u64::from(self.generation) + 1) << 32 | u64::from(game);
        Game::between(
            [learner, &mut *against.bot(&Rules::FULL)],
            &Rules::FULL,
            self.seed,
            number,
            &mut |_| (),
        )
    }

    fn study(&self, bot: usize) -> Result<Style, Problem> {
        let mut style = self.model.styles[bot];
        for game in 0..self.games {
            let (mut learner, mut last_cues) = (Learner::new(self.model.clone(), true), None);
            let mut watchful = |view: &View, dice: &mut Roller| {
                if let (Some(cues), Some(&pick)) =
                    (last_cues.replace(cues(view)), view.foe.picks.last())
                {
                    fit(&mut style, &cues, pick, PACE);
                }
                learner.choose(view, dice)
            };
            self.play(&mut watchful, Strategy::ALL[bot], game)?;
        }
        Ok(style)
    }

    fn try_out(&self, candidate: u32) -> Result<(f64, Tastes), Problem> {
        let mut dice = Game::dice(self.seed, self.generation.into(), 3 + candidate);
        // The sum of three fractions is bell-shaped, with mean 1.5 and deviation 0.5.
        let mut bell = || 2.0 * (dice.fraction() + dice.fraction() + dice.fraction() - 1.5);
        let tastes = from_fn(|index| self.model.tastes[index] + self.scatter[index] * bell());
        let mut fitness = 0.0;
        for &bot in &Strategy::ALL[..STYLES] {
            for game in 0..self.games {
                let mut learner = Learner::new(
                    Model {
                        tastes,
                        ..self.model
                    },
                    true,
                );
                let [own, other] = self
                    .play(&mut learner, bot, game)?
                    .players
                    .map(|player| f64::from(player.score));
                // The margin is less noisy than the result. The cap stops a rout from making up for
                // a loss.
                fitness += (own - other).min(6.0);
            }
        }
        Ok((fitness, tastes))
    }
}

impl Work for Training {
    type Report = Generation;

    fn batches(&self) -> u32 {
        STYLES as u32 + CANDIDATES
    }

    fn run(&self, batch: u32) -> Result<Generation, Problem> {
        within("The number of generations", self.generations, 1..=1_000)?;
        within("The number of games", self.games, 1..=1_000)?;
        Ok(match batch.checked_sub(STYLES as u32) {
            None => Generation {
                styles: vec![self.study(batch as usize)?],
                elite: vec![],
            },
            Some(candidate) => Generation {
                styles: vec![],
                elite: vec![self.try_out(candidate)?],
            },
        })
    }

    fn merge(report: &mut Generation, next: Generation) {
        report.styles.extend(next.styles);
        for candidate in next.elite {
            report.elite.insert(
                report
                    .elite
                    .partition_point(|fitter| fitter.0 >= candidate.0),
                candidate,
            );
        }
        report.elite.truncate(ELITE);
    }

    fn next_stage(&self, report: &Generation) -> Option<Self> {
        let (generation, model) = (self.generation.saturating_add(1), report.model());
        let scatter = from_fn(|index| {
            let variance = report.mean(|tastes| {
                (tastes[index] - model.tastes[index]) * (tastes[index] - model.tastes[index])
            });
            // So few candidates would narrow the scatter too soon, were it not slowed and given a
            // floor.
            0.7 * self.scatter[index] + 0.3 * variance.sqrt().max(0.03)
        });
        (generation < self.generations).then_some(Self {
            generation,
            model,
            scatter,
            ..*self
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        (f64::from(self.generation) + f64::from(batches) / f64::from(self.batches()))
            / f64::from(self.generations)
    }
}
