//! One creature against another under the full engine, and the challenge rating that a record of
//! such duels shows.

use std::{ops::Range, sync::OnceLock};

use crate::{
    Problem,
    combat::{Fight, Lineup, Outcome, Scenario, Squad},
    content::{bestiary, roster},
    model::{
        Challenge, Creature, Edition, Encounter, Group, Setting, Side, Spending, Tactics, Term, Who,
    },
};

/// A creature that is ready to fight: its spells are features, and what it can summon is at hand.
pub(super) struct Duellist {
    pub creature: Creature,
    reserves: Vec<Creature>,
    edition: Edition,
}

impl Duellist {
    pub fn new(creature: &Creature, edition: Edition) -> Result<Self, Problem> {
        let alone = Encounter {
            edition,
            foes: vec![Group::of(1, Who::Homebrew(creature.clone().into()))],
            ..Encounter::default()
        };
        let Lineup {
            mut squads,
            reserves,
            ..
        } = roster::lineup(&alone)?;
        Ok(Self {
            creature: squads.swap_remove(0).creature,
            reserves,
            edition,
        })
    }

    /// The whole bestiary, made ready once: every batch of a round robin needs it.
    pub fn monsters(edition: Edition) -> Result<&'static [Self], Problem> {
        static READY: [OnceLock<Result<Vec<Duellist>, Problem>>; 2] =
            [OnceLock::new(), OnceLock::new()];
        let ready = || {
            bestiary::all(edition)
                .iter()
                .map(|monster| Self::new(monster, edition))
                .collect()
        };
        READY[edition.index()]
            .get_or_init(ready)
            .as_deref()
            .map_err(Problem::clone)
    }

    /// The share of these fights that it wins, a stalemate counting half.
    pub fn against(&self, other: &Duellist, seed: u64, fights: Range<u64>) -> Result<f64, Problem> {
        // Neither holds anything back. Each is in reach of the other, or a flier would stalemate
        // anything on foot.
        let setting = Setting {
            distance: 0,
            party_tactics: Tactics::Natural,
            spending: Spending::Free,
            ..Setting::default()
        };
        let scenario = Scenario::new(&Lineup {
            table: None,
            edition: self.edition,
            setting,
            squads: vec![
                Squad::of(Side::Party, 1, self.creature.clone()),
                Squad::of(Side::Foes, 1, other.creature.clone()),
            ],
            reserves: [&self.reserves[..], &other.reserves].concat(),
        })?;
        let (mut fight, count) = (Fight::new(&scenario), fights.end - fights.start);
        let halves = fights.map(|number| match fight.play(seed, number).outcome {
            Outcome::Stalemate => 1,
            outcome => 2 * u32::from(outcome.is_win()),
        });
        Ok(f64::from(halves.sum::<u32>()) / (2 * count) as f64)
    }
}

/// A creature that beats a share of its opponents stands that far up their ratings. This is
/// Spearman and Kärber's estimate of the rating that it meets on even terms, and needs no curve to
/// be fitted.
pub(super) fn rating_at(share: f64, mut opponents: Vec<Challenge>) -> Challenge {
    opponents.sort_unstable();
    let place = (share * opponents.len() as f64) as usize;
    opponents
        .get(place)
        .or(opponents.last())
        .copied()
        .unwrap_or_default()
}
