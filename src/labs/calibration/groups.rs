//! Building groups of enemies by the 2014 XP rules. Nothing here depends on how they then fight.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Problem, content::xp, dice::Roller, model::Challenge, refuse};

/// Where a group stops growing when no count is asked for.
const MOST_UNCOUNTED: usize = 20;
const MOST_GRADED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Deadly,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Deadly];

    pub fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Deadly"][self as usize]
    }

    /// The multiplied XP at which this grade starts for a party, and at which it has ended.
    pub fn band(self, levels: &[u8]) -> (u32, u32) {
        let [_, medium, hard, deadly] = xp::thresholds(levels);
        let edges = [0, medium, hard, deadly, 3 * deadly];
        (edges[self as usize], edges[self as usize + 1])
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["easy", "medium", "hard", "deadly"][*self as usize])
    }
}

impl FromStr for Grade {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let grade = Self::ALL
            .into_iter()
            .find(|grade| grade.to_string().eq_ignore_ascii_case(typed.trim()));
        grade.ok_or_else(|| {
            Problem::new(format!(
                "“{typed}” is not a difficulty: use easy, medium, hard or deadly."
            ))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub crs: Vec<Challenge>,
    /// After the multiplier.
    pub xp: f64,
}

impl Group {
    pub fn new(crs: Vec<Challenge>, pcs: usize) -> Self {
        Self {
            xp: multiplied(crs.iter().map(|cr| cr.xp()).sum(), crs.len(), pcs),
            crs,
        }
    }

    /// What the win model sees of a group with so many hit points in all: see [`super::FEATURES`].
    pub fn features(&self, hp: f64) -> [f64; 4] {
        let count = self.crs.len() as f64;
        [
            count,
            self.crs.iter().map(|cr| cr.number()).sum::<f64>() / count,
            hp,
            self.xp,
        ]
    }
}

fn multiplied(xp: u32, count: usize, pcs: usize) -> f64 {
    f64::from(xp) * xp::multiplier(count, pcs)
}

fn pick<T: Copy>(choices: &[T], roller: &mut Roller) -> T {
    choices[roller.below(choices.len() as u32) as usize]
}

/// A request for enemies that is known to be possible.
#[derive(Clone, Debug)]
pub struct Builder {
    crs: Vec<Challenge>,
    count: Option<usize>,
    band: Option<(f64, f64)>,
    pcs: usize,
    /// `sums[n]`: in order, the XP that n candidates can add up to without passing the band for
    /// good.
    sums: Vec<Vec<u32>>,
    /// The counts at which the band can be met.
    counts: Vec<usize>,
}

impl Builder {
    /// With neither a count nor a grade, `crs` is the group itself. Otherwise it is the candidates.
    pub fn new(
        crs: &[Challenge],
        count: Option<usize>,
        grade: Option<Grade>,
        levels: &[u8],
    ) -> Result<Self, Problem> {
        let mut builder = Self {
            crs: crs.into(),
            count,
            band: None,
            pcs: levels.len(),
            sums: vec![vec![0]],
            counts: vec![],
        };
        if crs.is_empty() || count == Some(0) {
            refuse!("There must be at least one enemy.");
        }
        let Some(grade) = grade else {
            return Ok(builder);
        };
        let (most, (low, top)) = (count.unwrap_or(MOST_UNCOUNTED), grade.band(levels));
        if most > MOST_GRADED {
            refuse!("A group built to a difficulty has at most {MOST_GRADED} enemies.");
        }
        builder.band = Some((low.into(), top.into()));
        builder.crs.sort_unstable();
        builder.crs.dedup();
        for size in 1..=most {
            let longer = builder.sums[size - 1]
                .iter()
                .flat_map(|sum| builder.crs.iter().map(move |cr| sum + cr.xp()));
            let mut sums: Vec<u32> = longer
                .filter(|&sum| multiplied(sum, size, builder.pcs) < top.into())
                .collect();
            sums.sort_unstable();
            sums.dedup();
            builder.sums.push(sums);
        }
        builder.counts = (count.unwrap_or(1)..=most)
            .filter(|&size| builder.can_finish(0, size, size))
            .collect();
        if builder.counts.is_empty() {
            let size = count.map_or(format!("up to {most}"), |count| count.to_string());
            let crs = builder
                .crs
                .iter()
                .map(Challenge::to_string)
                .collect::<Vec<_>>()
                .join(", ");
            refuse!(
                "No group of {size} from CR {crs} is {grade}: \
                 for this party that takes {low} XP or more, and under {top}."
            );
        }
        Ok(builder)
    }

    pub fn build(&self, roller: &mut Roller) -> Group {
        let crs = match (self.band, self.count) {
            (None, None) => self.crs.clone(),
            (None, Some(count)) => (0..count).map(|_| pick(&self.crs, roller)).collect(),
            (Some(_), Some(count)) => self.fill(count, roller),
            // The study's way can strike every candidate by bad luck, though the request is
            // possible.
            (Some(band), None) => self
                .grow(band, roller)
                .unwrap_or_else(|| self.fill(pick(&self.counts, roller), roller)),
        };
        Group::new(crs, self.pcs)
    }

    /// Whether `left` more enemies can bring a group with `xp` so far into the band, at a final
    /// size of `count`.
    fn can_finish(&self, xp: u32, left: usize, count: usize) -> bool {
        let (low, top) = self.band.unwrap_or_default();
        let (sums, total) = (&self.sums[left], |sum: &u32| {
            multiplied(xp + sum, count, self.pcs)
        });
        sums.get(sums.partition_point(|sum| total(sum) < low))
            .is_some_and(|sum| total(sum) < top)
    }

    /// Draws each enemy from the candidates that leave the band within reach.
    fn fill(&self, count: usize, roller: &mut Roller) -> Vec<Challenge> {
        let mut xp = 0;
        let draw = |left| {
            let fitting: Vec<_> = self
                .crs
                .iter()
                .copied()
                .filter(|cr| self.can_finish(xp + cr.xp(), left, count))
                .collect();
            let cr = pick(&fitting, roller);
            xp += cr.xp();
            cr
        };
        (0..count).rev().map(draw).collect()
    }

    /// The study's way: add enemies at random, striking each CR that would overshoot.
    fn grow(&self, (low, top): (f64, f64), roller: &mut Roller) -> Option<Vec<Challenge>> {
        let mut candidates = self.crs.clone();
        while !candidates.is_empty() {
            let (mut group, mut xp, mut in_band) = (Vec::new(), 0, false);
            while !candidates.is_empty() && group.len() < MOST_UNCOUNTED {
                let cr = pick(&candidates, roller);
                let total = multiplied(xp + cr.xp(), group.len() + 1, self.pcs);
                if total >= top {
                    candidates.retain(|&other| other != cr);
                    continue;
                }
                group.push(cr);
                (xp, in_band) = (xp + cr.xp(), total >= low);
                if in_band && roller.below(2) == 0 {
                    break;
                }
            }
            if in_band {
                return Some(group);
            }
            candidates.drain(..candidates.len().min(1));
        }
        None
    }
}
