//! Versions of a fight on the same dice, so that their differences show through the noise.

use serde::{Deserialize, Serialize};

use super::{batch_size, scenario_for};
use crate::Problem;
use crate::combat::{Fight, Verdict};
use crate::formats::{Cell, Table};
use crate::model::{Encounter, Moment, Risk, Risks};
use crate::stats::{Rate, Work};

/// Each version gets about this many of a forecast's batches.
const EFFORT: u64 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub name: String,
    pub encounter: Encounter,
    /// Without one, the fight starts fresh.
    pub moment: Option<Moment>,
}

/// Each version is held against the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub versions: Vec<Version>,
    pub seed: u64,
}

/// One measure of a version, fight by fight against the first version's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    fights: u64,
    own: u64,
    sum: i64,
    squares: u64,
}

/// A version, held against the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    pub name: String,
    pub risks: Risks<Difference>,
    pub rounds: Difference,
}

impl Version {
    pub fn fresh(name: impl Into<String>, encounter: Encounter) -> Self {
        Self {
            name: name.into(),
            encounter,
            moment: None,
        }
    }
}

impl Difference {
    /// In one fight.
    fn of<T: Into<i64>>(own: T, first: T) -> Self {
        let (own, first) = (own.into(), first.into());
        Self {
            fights: 1,
            own: own as u64,
            sum: own - first,
            squares: (own - first).pow(2) as u64,
        }
    }

    /// The version's own rate.
    pub fn rate(self) -> Rate {
        Rate::new(self.own, self.fights)
    }

    pub fn mean(self) -> f64 {
        self.sum as f64 / self.fights.max(1) as f64
    }

    /// The 95% interval of the mean. One imagined difference keeps it from being nothing when none
    /// was seen.
    pub fn interval(self) -> (f64, f64) {
        let fights = self.fights.max(1) as f64;
        let error =
            (((self.squares + 1) as f64 / fights - self.mean() * self.mean()) / fights).sqrt();
        (self.mean() - 1.96 * error, self.mean() + 1.96 * error)
    }

    /// "+4.2 (3.1 to 5.3)", in hundredths if `is_rate`.
    pub fn in_words(self, is_rate: bool) -> String {
        let ((low, high), scale, digits) = (
            self.interval(),
            if is_rate { 100.0 } else { 1.0 },
            if is_rate { 1 } else { 2 },
        );
        format!(
            "{:+.digits$} ({:+.digits$} to {:+.digits$})",
            self.mean() * scale,
            low * scale,
            high * scale
        )
        .replace('-', "−")
    }
}

impl Paired {
    /// This version beside the first.
    pub fn beside(&self, first: &Paired) -> Table {
        let row = |risk: Risk| {
            let share = |it: &Paired| Cell::Share(it.risks[risk].rate().share());
            vec![
                Cell::text(risk.label()),
                share(first),
                share(self),
                Cell::Worded(self.risks[risk].mean(), self.risks[risk].in_words(true)),
            ]
        };
        let mean = |it: &Paired| Cell::Number(it.rounds.rate().share(), 1);
        let rounds = vec![
            Cell::text("Rounds"),
            mean(first),
            mean(self),
            Cell::Worded(self.rounds.mean(), self.rounds.in_words(false)),
        ];
        Table::new(
            ["", "A", "B", "B − A (95%)"],
            Risk::ALL.map(row).into_iter().chain([rounds]),
        )
    }
}

impl Comparison {
    /// Fights a batch, of each version.
    fn size(&self) -> u64 {
        let slowest = self
            .versions
            .iter()
            .map(|it| batch_size(&it.encounter))
            .min()
            .unwrap_or(1);
        (slowest / self.versions.len().max(2) as u64).max(1)
    }
}

impl Work for Comparison {
    type Report = Vec<Paired>;

    fn batches(&self) -> u32 {
        EFFORT as u32 * self.versions.len().max(2) as u32
    }

    fn run(&self, batch: u32) -> Result<Vec<Paired>, Problem> {
        let (fights, mut firsts): (_, Vec<Verdict>) = (
            u64::from(batch) * self.size()..u64::from(batch + 1) * self.size(),
            Vec::new(),
        );
        let one = |version: &Version| {
            let scenario = scenario_for(
                &version.encounter,
                version.moment.as_ref().map(Moment::tags),
            )?;
            let (mut fight, mut paired) = (
                Fight::new(&scenario),
                Paired {
                    name: version.name.clone(),
                    ..Paired::default()
                },
            );
            let battle = (version.moment.as_ref())
                .map(|it| scenario.battle_at(it))
                .transpose()?;
            for (place, index) in fights.clone().enumerate() {
                let own = match &battle {
                    Some(battle) => fight.play_from(battle, self.seed, index),
                    None => fight.play(self.seed, index),
                };
                firsts.extend((firsts.len() == place).then_some(own));
                let first = firsts[place];
                paired.risks = paired.risks
                    + Risks::each(|risk| Difference::of(own.risks()[risk], first.risks()[risk]));
                paired.rounds = paired.rounds + Difference::of(own.rounds, first.rounds);
            }
            Ok(paired)
        };
        self.versions.iter().map(one).collect()
    }

    fn merge(all: &mut Vec<Paired>, next: Vec<Paired>) {
        for (sums, more) in all.iter_mut().zip(next) {
            sums.risks = sums.risks + more.risks;
            sums.rounds = sums.rounds + more.rounds;
        }
    }
}

impl std::ops::Add for Difference {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self {
            fights: self.fights + more.fights,
            own: self.own + more.own,
            sum: self.sum + more.sum,
            squares: self.squares + more.squares,
        }
    }
}
