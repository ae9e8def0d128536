use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

use super::{case::DICE_A_BATCH, five_e::edge_in_words};
use crate::{
    Problem,
    combat::Edge,
    exchange::Exchange,
    model::{Creature, Modifier},
};

/// The engine cuts a trial short at 100,000 attacks, which only trials far longer than this could
/// come near.
const LONGEST_SIMULATED: f64 = 5_000.0;

/// One of a 5E creature's attacks against another creature, by the engine's rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matchup {
    pub attacker: Creature,
    /// By name. Without one, the attacker's first.
    pub attack: Option<String>,
    pub target: Creature,
    pub edge: Edge,
}

impl Matchup {
    pub(super) fn exchange(&self) -> Result<Exchange, Problem> {
        Exchange::new(
            &self.attacker,
            self.attack.as_deref(),
            &self.target,
            self.edge,
        )
    }

    /// As many of the trials as fit in a batch.
    pub(super) fn simulate(&self, seed: u64, trials: Range<u64>) -> Result<Vec<u64>, Problem> {
        let exchange = self.exchange()?;
        let (odds, hp) = (exchange.damage_odds()?, self.target.stats.hp);
        let dealt: f64 = (0..)
            .zip(&odds)
            .map(|(damage, chance)| f64::from(hp.min(damage)) * chance)
            .sum();
        let attacks = f64::from(hp) / dealt;
        if attacks > LONGEST_SIMULATED {
            return Ok(Vec::new());
        }
        // An attack rolls no more dice than its highest damage, and costs the engine about ten
        // more.
        let affordable = f64::from(DICE_A_BATCH) / (attacks * (10.0 + odds.len() as f64 / 4.0));
        Ok(exchange.simulate(
            seed,
            trials.start..trials.end.min(trials.start + 1 + affordable as u64),
        ))
    }

    /// The target's armour class, with the features that always add to it.
    pub(super) fn ac(&self) -> i32 {
        let modifiers = self
            .target
            .features
            .iter()
            .flat_map(|feature| &feature.modifiers);
        let extra = modifiers.map(|modifier| {
            if let Modifier::Ac(more) = modifier {
                i32::from(*more)
            } else {
                0
            }
        });
        i32::from(self.target.stats.ac) + extra.sum::<i32>()
    }

    pub(super) fn with_ac(mut self, ac: u8) -> Self {
        for feature in &mut self.target.features {
            feature
                .modifiers
                .retain(|modifier| !matches!(modifier, Modifier::Ac(_)));
        }
        self.target.stats.ac = ac;
        self
    }
}

impl fmt::Display for Matchup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            attacker, target, ..
        } = self;
        let first = || Some(attacker.attacks().first()?.0.name.clone());
        let attack = self
            .attack
            .clone()
            .or_else(first)
            .unwrap_or_else(|| "attack".into());
        let (ac, hp, edge) = (self.ac(), target.stats.hp, edge_in_words(self.edge));
        write!(
            out,
            "{}’s {attack} against {} (AC {ac}, {hp} HP){edge}",
            attacker.name, target.name
        )
    }
}
