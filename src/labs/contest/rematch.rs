//! The study's open question: do its findings hold under the full 5E engine?

use serde::{Deserialize, Serialize};

use super::{
    Attribute, Entity, Findings, Kind, Rules,
    duellist::{Duellist, rating_at},
    entity::MOST_ENTITIES,
    findings::figure_row,
    round_robin::{add_scores, pairs},
};
use crate::{
    Problem,
    content::bestiary,
    dice::Roller,
    formats::{Cell, Table},
    model::{Challenge, Creature, Edition},
    refuse,
    stats::Work,
};

const FIGHTS_A_BATCH: u32 = 6_000;
const LISTED: usize = 10;

/// The bestiary's round robin twice over: exactly on six numbers, and in the engine with whole stat
/// blocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rematch {
    pub edition: Edition,
    /// The DM's creatures, who take part too.
    pub own: Vec<Creature>,
    /// For each pair.
    pub fights: u32,
    pub seed: u64,
    /// Not a setting: the first stage's scores, on their way to the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<[Vec<f64>; 2]>,
}

impl Default for Rematch {
    fn default() -> Self {
        Self {
            edition: Edition::default(),
            own: Vec::new(),
            fights: 10,
            seed: 1,
            played: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RematchReport {
    /// Each creature's score so far, on six numbers and in the engine.
    pub scores: [Vec<f64>; 2],
    /// `None` until the work is finished.
    pub upsets: Option<Upsets>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upsets {
    pub simple: Findings,
    pub full: Findings,
    /// From the furthest above its stated rating to the furthest below.
    pub ratings: Vec<Measured>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub name: String,
    pub stated: Option<Challenge>,
    pub measured: Challenge,
    /// On six numbers, and in the engine.
    pub win_shares: [f64; 2],
}

impl Measured {
    /// A ratio, so that CR 2 for 1/2 is as large as CR 19 for 9. The added 1 keeps the fractions
    /// from swamping it.
    fn excess(&self) -> f64 {
        self.stated.map_or(1.0, |stated| {
            (self.measured.number() + 1.0) / (stated.number() + 1.0)
        })
    }
}

impl Rematch {
    fn size(&self) -> usize {
        bestiary::all(self.edition).len() + self.own.len()
    }

    fn pairs_a_batch(&self) -> u32 {
        // Setting a pair up costs about as much as ten fights.
        FIGHTS_A_BATCH / (10 + self.fights.min(100))
    }

    fn own(&self) -> Result<Vec<Duellist>, Problem> {
        if self.size() > MOST_ENTITIES {
            refuse!("A contest holds at most 2,000 entities.");
        }
        self.own
            .iter()
            .map(|creature| Duellist::new(creature, self.edition))
            .collect()
    }

    fn entrants<'a>(&self, own: &'a [Duellist]) -> Result<Vec<(&'a Duellist, Entity)>, Problem> {
        let entrant = |duellist: &'a Duellist, kind| {
            let entity = Entity::of(&duellist.creature, kind);
            entity.check().map_err(|problem| problem.at(&entity.name))?;
            Ok((duellist, entity))
        };
        let monsters = Duellist::monsters(self.edition)?
            .iter()
            .map(|it| entrant(it, Kind::Bestiary));
        monsters
            .chain(own.iter().map(|it| entrant(it, Kind::Own)))
            .collect()
    }

    fn play(&self, batch: u32) -> Result<[Vec<f64>; 2], Problem> {
        if !(1..=100).contains(&self.fights) {
            refuse!("Each pair has from 1 to 100 fights.");
        }
        let own = self.own()?;
        let (entrants, exact) = (
            self.entrants(&own)?,
            Rules {
                exact: true,
                ..Rules::default()
            },
        );
        let (mut scores, fights) = (
            [vec![0.0; entrants.len()], vec![0.0; entrants.len()]],
            u64::from(self.fights),
        );
        for (number, one, other) in pairs(entrants.len(), batch, self.pairs_a_batch()) {
            let ((a, a_numbers), (b, b_numbers)) = (&entrants[one], &entrants[other]);
            let simple = exact.score(a_numbers, b_numbers, &mut Roller::new(0, 0))?;
            let full = a.against(b, self.seed, number * fights..(number + 1) * fights)?;
            for (scores, score) in scores.iter_mut().zip([simple, full]) {
                scores[one] += score;
                scores[other] += 1.0 - score;
            }
        }
        Ok(scores)
    }

    fn upsets(&self, scores: &[Vec<f64>; 2]) -> Result<Upsets, Problem> {
        let own = self.own()?;
        let entrants = self.entrants(&own)?;
        let share = |way: usize, place: usize| {
            scores[way].get(place).unwrap_or(&0.0) / (entrants.len() - 1) as f64
        };
        let [simple, full] = [0, 1].map(|way| {
            Findings::of(
                entrants
                    .iter()
                    .enumerate()
                    .map(|(place, it)| (it.1.clone(), share(way, place))),
            )
        });
        let measure = |(place, (duellist, _)): (usize, &(&Duellist, Entity))| {
            let others = entrants
                .iter()
                .enumerate()
                .filter(|other| other.0 != place)
                .filter_map(|(_, it)| it.0.creature.cr);
            let Creature { name, cr, .. } = &duellist.creature;
            let win_shares = [share(0, place), share(1, place)];
            Measured {
                name: name.clone(),
                stated: *cr,
                measured: rating_at(win_shares[1], others.collect()),
                win_shares,
            }
        };
        let mut ratings: Vec<_> = entrants.iter().enumerate().map(measure).collect();
        ratings.sort_by(|a, b| b.excess().total_cmp(&a.excess()));
        Ok(Upsets {
            simple,
            full,
            ratings,
        })
    }
}

impl Work for Rematch {
    type Report = RematchReport;

    fn batches(&self) -> u32 {
        let size = self.size().min(MOST_ENTITIES) as u32;
        if self.played.is_some() {
            1
        } else {
            (size * (size - 1) / 2).div_ceil(self.pairs_a_batch())
        }
    }

    fn run(&self, batch: u32) -> Result<RematchReport, Problem> {
        Ok(match &self.played {
            None => RematchReport {
                scores: self.play(batch)?,
                upsets: None,
            },
            Some(scores) => RematchReport {
                upsets: Some(self.upsets(scores)?),
                ..RematchReport::default()
            },
        })
    }

    fn merge(report: &mut RematchReport, next: RematchReport) {
        report
            .scores
            .iter_mut()
            .zip(next.scores)
            .for_each(|(scores, more)| add_scores(scores, &more));
    }

    fn next_stage(&self, report: &RematchReport) -> Option<Self> {
        self.played.is_none().then(|| Self {
            played: Some(report.scores.clone()),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        super::progress(self, self.played.is_some(), batches)
    }
}

fn start_of_row(it: &Measured) -> Vec<Cell> {
    vec![
        Cell::text(&it.name),
        it.stated.map_or(Cell::text(""), Cell::text),
        Cell::text(it.measured),
    ]
}

impl Upsets {
    /// The ten that fight furthest above their stated rating, or below it.
    pub fn furthest(&self, above: bool) -> Table {
        let mut found: Vec<_> = self
            .ratings
            .iter()
            .filter(|it| it.excess() != 1.0 && (it.excess() > 1.0) == above)
            .collect();
        if !above {
            found.reverse();
        }
        Table::new(
            ["Creature", "CR", "Fights like"],
            found.into_iter().take(LISTED).map(start_of_row),
        )
    }

    pub fn table(&self) -> Table {
        let row =
            |it: &Measured| [start_of_row(it), it.win_shares.map(Cell::Share).into()].concat();
        Table::new(
            [
                "Creature",
                "CR",
                "Fights like",
                "Win share, six numbers",
                "Win share, full engine",
            ],
            self.ratings.iter().map(row),
        )
    }

    pub fn correlation_table(&self) -> Table {
        let row = |attribute: Attribute| {
            figure_row(
                attribute.name(),
                [self.simple.r(attribute), self.full.r(attribute)],
                3,
            )
        };
        Table::new(
            ["Attribute", "r, six numbers", "r, full engine"],
            Attribute::all().map(row),
        )
    }
}
