//! What challenge rating one creature fights like: estimated from its numbers, or measured in
//! duels.

use serde::{Deserialize, Serialize};

use super::{
    Entity, Kind,
    duellist::{Duellist, rating_at},
};
use crate::{
    Problem,
    content::bestiary,
    model::{Challenge, Creature, Edition},
    refuse,
    stats::{
        Work,
        fit::{self, Scale},
    },
};

const NEIGHBOURS: usize = 5;
const OPPONENTS_A_BATCH: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub cr: Challenge,
    /// The monsters most like it, nearest first.
    pub neighbours: Vec<(String, Challenge)>,
}

/// The mean challenge rating of the five monsters with the most similar numbers.
///
/// It learns from the bestiary, because five generic monsters can average no less than CR 0.775.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub creature: Creature,
    pub edition: Edition,
}

/// Hit points and damage count by their ratios: 7 HP is as far from 14 as 100 is from 200.
fn measures(creature: &Creature) -> Vec<f64> {
    let it = Entity::of(creature, Kind::Own);
    vec![
        libm::log(1.0 + it.hp),
        libm::log(1.0 + it.dam_avg * f64::from(it.att_num)),
        it.ac,
        it.hit_mod,
    ]
}

impl Work for Likeness {
    type Report = Rating;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Rating, Problem> {
        let own = Duellist::new(&self.creature, self.edition)?.creature;
        let mut others: Vec<_> = Duellist::monsters(self.edition)?
            .iter()
            .filter(|it| it.creature.name != own.name)
            .collect();
        others.sort_by_key(|other| other.creature.cr);
        let rows: Vec<_> = others
            .iter()
            .map(|other| measures(&other.creature))
            .collect();
        let scale = Scale::of(&rows.iter().map(|row| (&row[..], 1.0)).collect::<Vec<_>>());
        // Hit points and damage decide most fights, so they weigh double.
        let weighed = |row: &[f64]| {
            scale
                .standardise(row)
                .iter()
                .zip([2.0, 2.0, 1.0, 1.0])
                .map(|(z, weight)| z * weight)
                .collect()
        };
        let (rows, point): (Vec<Vec<f64>>, Vec<f64>) = (
            rows.iter().map(|row| weighed(row)).collect(),
            weighed(&measures(&own)),
        );
        let neighbours: Vec<_> = fit::nearest(&rows, &point, NEIGHBOURS)
            .into_iter()
            .map(|place| named(&others[place].creature))
            .collect();
        let mean = neighbours.iter().map(|near| near.1.number()).sum::<f64>() / NEIGHBOURS as f64;
        Ok(Rating {
            cr: Challenge::nearest(mean),
            neighbours,
        })
    }

    fn merge(_: &mut Rating, _: Rating) {}
}

fn named(monster: &Creature) -> (String, Challenge) {
    (monster.name.clone(), monster.cr.unwrap_or_default())
}

/// Duels with every monster in the bestiary, under the full engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sparring {
    pub creature: Creature,
    pub edition: Edition,
    /// With each monster.
    pub fights: u32,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bouts {
    /// Each opponent so far, and the share of the fights that the creature won.
    pub results: Vec<((String, Challenge), f64)>,
    pub is_finished: bool,
}

impl Sparring {
    pub fn new(creature: Creature, edition: Edition) -> Self {
        Self {
            creature,
            edition,
            fights: 100,
            seed: 1,
        }
    }
}

impl Work for Sparring {
    type Report = Bouts;

    fn batches(&self) -> u32 {
        bestiary::all(self.edition)
            .len()
            .div_ceil(OPPONENTS_A_BATCH) as u32
    }

    fn run(&self, batch: u32) -> Result<Bouts, Problem> {
        if !(1..=1_000).contains(&self.fights) {
            refuse!("Fight each monster from 1 to 1,000 times.");
        }
        let (own, fights) = (
            Duellist::new(&self.creature, self.edition)?,
            u64::from(self.fights),
        );
        let (first, mut results) = (batch as usize * OPPONENTS_A_BATCH, Vec::new());
        for (place, other) in (0..)
            .zip(Duellist::monsters(self.edition)?)
            .skip(first)
            .take(OPPONENTS_A_BATCH)
        {
            if other.creature.name != own.creature.name {
                results.push((
                    named(&other.creature),
                    own.against(other, self.seed, place * fights..(place + 1) * fights)?,
                ));
            }
        }
        Ok(Bouts {
            results,
            is_finished: batch + 1 == self.batches(),
        })
    }

    fn merge(report: &mut Bouts, next: Bouts) {
        report.results.extend(next.results);
        report.is_finished = next.is_finished;
    }
}

impl Bouts {
    /// Its neighbours are the monsters near that rating that it meets most evenly. `None` until all
    /// have been met.
    pub fn rating(&self) -> Option<Rating> {
        let mut results = self.is_finished.then(|| self.results.clone())?;
        let share = results.iter().map(|result| result.1).sum::<f64>() / results.len() as f64;
        let cr = rating_at(share, results.iter().map(|((_, cr), _)| *cr).collect());
        // A step of rating weighs like a tenth of the fights, or stalemates with anything
        // unhurtable would come first.
        let gap = |((_, theirs), share): &((String, Challenge), f64)| {
            (share - 0.5).abs() + theirs.index().abs_diff(cr.index()) as f64 / 10.0
        };
        results.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        Some(Rating {
            cr,
            neighbours: results
                .into_iter()
                .take(NEIGHBOURS)
                .map(|result| result.0)
                .collect(),
        })
    }
}
