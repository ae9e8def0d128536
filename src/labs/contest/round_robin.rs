use serde::{Deserialize, Serialize};

use super::{Findings, Population, Rules};
use crate::{Problem, dice::Roller, refuse, stats::Work};

const FIGHTS_A_BATCH: u32 = 100_000;
const EXACT_PAIRS_A_BATCH: u32 = 2_500;

/// One match for each pair, and then what the results show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contest {
    pub population: Population,
    pub rules: Rules,
    pub seed: u64,
    /// Not a setting: the first stage's scores, on their way to the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Vec<f64>>,
}

impl Default for Contest {
    fn default() -> Self {
        Self {
            population: Population::default(),
            rules: Rules::default(),
            seed: 1,
            played: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Results {
    /// Each entity's matches won so far.
    Playing(Vec<f64>),
    Done(Findings),
}

impl Results {
    /// `None` until the work is finished.
    pub fn findings(self) -> Option<Findings> {
        if let Results::Done(findings) = self {
            Some(findings)
        } else {
            None
        }
    }
}

impl Contest {
    fn pairs_a_batch(&self) -> u32 {
        if self.rules.exact {
            EXACT_PAIRS_A_BATCH
        } else {
            (FIGHTS_A_BATCH / self.rules.fights.max(1)).max(1)
        }
    }

    pub(super) fn match_batches(&self) -> u32 {
        let size = self
            .population
            .size()
            .clamp(2, super::entity::MOST_ENTITIES) as u32;
        (size * (size - 1) / 2).div_ceil(self.pairs_a_batch())
    }

    /// Each entity's score from one batch of matches.
    pub(super) fn play(&self, batch: u32) -> Result<Vec<f64>, Problem> {
        let entities = self.population.entities(self.seed)?;
        if entities.len() < 2 {
            refuse!("A contest needs at least two entities.");
        }
        if !self.rules.exact && !(1..=1_000_000).contains(&self.rules.fights) {
            refuse!("A match has from 1 to 1,000,000 fights.");
        }
        let mut scores = vec![0.0; entities.len()];
        for (number, one, other) in pairs(entities.len(), batch, self.pairs_a_batch()) {
            let score = self.rules.score(
                &entities[one],
                &entities[other],
                &mut Roller::new(self.seed, number),
            )?;
            scores[one] += score;
            scores[other] += 1.0 - score;
        }
        Ok(scores)
    }

    pub(super) fn findings(&self, scores: &[f64]) -> Result<Findings, Problem> {
        let entities = self.population.entities(self.seed)?;
        let opponents = (entities.len().max(2) - 1) as f64;
        Ok(Findings::of(
            entities
                .into_iter()
                .zip(scores.iter().map(|score| score / opponents)),
        ))
    }
}

/// One batch of a round robin: each pair's number, and the places of its two members.
pub(super) fn pairs(
    size: usize,
    batch: u32,
    pairs_a_batch: u32,
) -> impl Iterator<Item = (u64, usize, usize)> {
    let first = batch * pairs_a_batch;
    let all = (1..size).flat_map(|one| (0..one).map(move |other| (one, other)));
    (first..first + pairs_a_batch)
        .zip(all.skip(first as usize))
        .map(|(number, (one, other))| (number.into(), one, other))
}

pub(super) fn add_scores(scores: &mut [f64], more: &[f64]) {
    scores
        .iter_mut()
        .zip(more)
        .for_each(|(score, more)| *score += more);
}

impl Work for Contest {
    type Report = Results;

    fn batches(&self) -> u32 {
        if self.played.is_some() {
            1
        } else {
            self.match_batches()
        }
    }

    fn run(&self, batch: u32) -> Result<Results, Problem> {
        match &self.played {
            None => self.play(batch).map(Results::Playing),
            Some(scores) => self.findings(scores).map(Results::Done),
        }
    }

    fn merge(report: &mut Results, next: Results) {
        if let (Results::Playing(scores), Results::Playing(more)) = (report, next) {
            add_scores(scores, &more);
        }
    }

    fn next_stage(&self, report: &Results) -> Option<Self> {
        let Results::Playing(scores) = report else {
            return None;
        };
        Some(Self {
            played: Some(scores.clone()),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        super::progress(self, self.played.is_some(), batches)
    }
}
