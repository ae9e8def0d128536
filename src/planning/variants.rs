use serde::{Deserialize, Serialize};

use super::{Tally, batch_size, scenario};
use crate::Problem;
use crate::model::{Encounter, MOST_COMBATANTS, Risks, Tactics, Term, Who};
use crate::stats::{Rate, Work};

/// Batches for each variant, unless there are very many or very few.
const PASSES: u32 = 3;
const TACTICS: usize = Tactics::ALL.len();

/// The same fight with one thing changed, on the same dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variants {
    pub encounter: Encounter,
    pub seed: u64,
    pub vary: Vary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vary {
    /// Every pairing. A point's `x` is its place in a table with a row for each of the party's.
    Tactics,
    /// The one fight in which the party runs if it does not here, or does not if it does.
    Retreat,
    /// The size of this group of foes.
    Count(usize),
    /// The party's average level. Only characters built from a class can change.
    Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: u32,
    pub rates: Risks<Rate>,
}

impl Point {
    /// The party's and the foes', when it is tactics that vary.
    pub fn tactics(&self) -> (Tactics, Tactics) {
        (
            Tactics::ALL[self.x as usize / TACTICS % TACTICS],
            Tactics::ALL[self.x as usize % TACTICS],
        )
    }
}

impl Variants {
    fn levels(&self) -> impl Iterator<Item = (u32, u32)> {
        let present = self
            .encounter
            .party
            .iter()
            .filter(|group| group.is_present());
        present.filter_map(|group| {
            if let Who::Character(build) = &group.who {
                Some((build.total_level().into(), group.count.min(MOST_COMBATANTS)))
            } else {
                None
            }
        })
    }

    /// Where the fight as it stands lies among the variants.
    pub fn present(&self) -> Option<u32> {
        let setting = &self.encounter.setting;
        match self.vary {
            Vary::Tactics => {
                Some((setting.party_tactics.index() * TACTICS + setting.foe_tactics.index()) as u32)
            }
            Vary::Retreat => Some(setting.party_retreats.into()),
            Vary::Count(group) => self
                .encounter
                .foes
                .get(group)
                .map(|group| group.count.min(MOST_COMBATANTS)),
            Vary::Level => {
                let (sum, count) = self.levels().fold((0, 0), |(sum, all), (level, count)| {
                    (sum + level * count, all + count)
                });
                (sum + count / 2).checked_div(count)
            }
        }
    }

    fn xs(&self) -> Vec<u32> {
        let Some(now) = self.present() else {
            return Vec::new();
        };
        match self.vary {
            Vary::Tactics => (0..TACTICS.pow(2) as u32).collect(),
            Vary::Retreat => vec![1 - now],
            Vary::Level => (now.saturating_sub(4).max(1)..=(now + 4).min(20)).collect(),
            Vary::Count(_) => {
                let others = (self.encounter.head_count().min(MOST_COMBATANTS.into()) as u32)
                    .saturating_sub(now);
                let (step, most) = (
                    now.div_ceil(6).max(1),
                    (now * 2)
                        .max(now + 4)
                        .min(MOST_COMBATANTS.saturating_sub(others)),
                );
                (1..=most.max(now))
                    .filter(|count| count.abs_diff(now) % step == 0)
                    .collect()
            }
        }
    }

    fn variant(&self, x: u32) -> Encounter {
        let mut encounter = self.encounter.clone();
        match self.vary {
            Vary::Tactics => {
                (
                    encounter.setting.party_tactics,
                    encounter.setting.foe_tactics,
                ) = Point {
                    x,
                    rates: Default::default(),
                }
                .tactics()
            }
            Vary::Retreat => encounter.setting.party_retreats = x == 1,
            Vary::Count(group) => encounter.foes[group].count = x,
            Vary::Level => {
                encounter.raise_levels(x as i32 - self.present().unwrap_or(x) as i32);
            }
        }
        encounter
    }
}

impl Work for Variants {
    type Report = Vec<Point>;

    fn batches(&self) -> u32 {
        let passes = match self.vary {
            Vary::Tactics => PASSES - 1,
            Vary::Retreat => PASSES * 2,
            Vary::Count(_) | Vary::Level => PASSES,
        };
        (self.xs().len() as u32 * passes).max(1)
    }

    fn run(&self, batch: u32) -> Result<Vec<Point>, Problem> {
        let xs = self.xs();
        let Some(pass) = batch.checked_div(xs.len() as u32) else {
            return Ok(Vec::new());
        };
        let (x, size) = (xs[batch as usize % xs.len()], batch_size(&self.encounter));
        let tally = Tally::of(
            &*scenario(&self.variant(x))?,
            self.seed,
            u64::from(pass) * size..u64::from(pass + 1) * size,
        );
        Ok(vec![Point {
            x,
            rates: tally.risks(),
        }])
    }

    /// A chart is drawn once each of its points has had a batch.
    fn can_wait(&self, batch: u32) -> bool {
        self.vary == Vary::Tactics || batch as usize >= self.xs().len()
    }

    fn merge(points: &mut Vec<Point>, next: Vec<Point>) {
        for more in next {
            match points.iter_mut().find(|point| point.x == more.x) {
                Some(point) => point.rates = point.rates + more.rates,
                None => points.push(more),
            }
        }
    }
}
