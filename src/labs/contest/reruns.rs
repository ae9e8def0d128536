use serde::{Deserialize, Serialize};

use super::{Attribute, Contest, Rules, findings::figure_row, round_robin::add_scores};
use crate::{Problem, dice::Roller, formats::Table, refuse, stats::Work};

const MOST_POPULATIONS: u32 = 100;

/// A contest run again with one thing changed, to see how far its correlations move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reruns {
    pub contest: Contest,
    pub vary: Vary,
    /// Not a setting: the first stage's scores, on their way to the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Vec<Vec<f64>>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vary {
    /// Crit rules on and off, on the same population.
    #[default]
    Crits,
    /// So many fresh random populations.
    Populations(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// For each run, each entity's matches won so far. Empty once the work is finished.
    pub scores: Vec<Vec<f64>>,
    /// The runs' names and each attribute's correlations. Empty until the work is finished.
    pub runs: Vec<String>,
    pub spreads: Vec<Spread>,
}

/// One attribute's r with win share, over the runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub attribute: Attribute,
    pub rs: Vec<f64>,
    pub mean: f64,
    pub sd: f64,
}

impl Reruns {
    fn runs(&self) -> u32 {
        match self.vary {
            Vary::Crits => 2,
            Vary::Populations(count) => count.clamp(1, MOST_POPULATIONS),
        }
    }

    fn rerun(&self, run: u32) -> (String, Contest) {
        let contest = self.contest.clone();
        match self.vary {
            Vary::Crits => {
                let name = if run == 0 { "Crits on" } else { "Crits off" };
                (
                    name.into(),
                    Contest {
                        rules: Rules {
                            crits: run == 0,
                            ..contest.rules
                        },
                        ..contest
                    },
                )
            }
            Vary::Populations(_) => (
                format!("Population {}", run + 1),
                Contest {
                    seed: Roller::key(contest.seed, run.into()),
                    ..contest
                },
            ),
        }
    }

    fn compare(&self, played: &[Vec<f64>]) -> Result<Comparison, Problem> {
        let (mut runs, mut findings) = (Vec::new(), Vec::new());
        for (run, scores) in (0..).zip(played) {
            let (name, contest) = self.rerun(run);
            runs.push(name);
            findings.push(contest.findings(scores)?);
        }
        let spread = |attribute| {
            let rs: Vec<f64> = findings
                .iter()
                .map(|run| run.r(attribute))
                .collect::<Option<_>>()?;
            let mean = rs.iter().sum::<f64>() / rs.len() as f64;
            let variance =
                rs.iter().map(|r| (r - mean) * (r - mean)).sum::<f64>() / (rs.len() as f64 - 1.0);
            Some(Spread {
                attribute,
                rs,
                mean,
                sd: variance.sqrt(),
            })
        };
        Ok(Comparison {
            scores: Vec::new(),
            runs,
            spreads: Attribute::all().filter_map(spread).collect(),
        })
    }
}

impl Work for Reruns {
    type Report = Comparison;

    fn batches(&self) -> u32 {
        if self.played.is_some() {
            1
        } else {
            self.runs() * self.contest.match_batches()
        }
    }

    fn run(&self, batch: u32) -> Result<Comparison, Problem> {
        if let Vary::Populations(count) = self.vary {
            if !(2..=MOST_POPULATIONS).contains(&count) {
                refuse!("Compare from 2 to 100 populations.");
            }
            if self.contest.population.random == 0 {
                refuse!(
                    "This population has no random entities, so there is no fresh one to draw."
                );
            }
        }
        if let Some(played) = &self.played {
            return self.compare(played);
        }
        let (each, mut scores) = (
            self.contest.match_batches(),
            vec![Vec::new(); self.runs() as usize],
        );
        scores[(batch / each) as usize] = self.rerun(batch / each).1.play(batch % each)?;
        Ok(Comparison {
            scores,
            ..Comparison::default()
        })
    }

    fn merge(report: &mut Comparison, next: Comparison) {
        for (scores, more) in report.scores.iter_mut().zip(next.scores) {
            scores.resize(scores.len().max(more.len()), 0.0);
            add_scores(scores, &more);
        }
    }

    fn next_stage(&self, report: &Comparison) -> Option<Self> {
        self.played.is_none().then(|| Self {
            played: Some(report.scores.clone()),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        super::progress(self, self.played.is_some(), batches)
    }
}

impl Comparison {
    pub fn table(&self) -> Table {
        let rows = self.spreads.iter().map(|spread| {
            figure_row(
                spread.attribute.name(),
                [spread.mean, spread.sd]
                    .iter()
                    .chain(&spread.rs)
                    .copied()
                    .map(Some),
                3,
            )
        });
        Table::new(
            ["Attribute", "Mean r", "SD"]
                .into_iter()
                .chain(self.runs.iter().map(String::as_str)),
            rows,
        )
    }
}
