//! How many attacks it takes one combatant to put another down.

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::combat::Edge;
use crate::content::roster;
use crate::exchange::Exchange;
use crate::model::{Creature, Edition, Group};
use crate::stats::{Distribution, Work};

/// The simulation stops at about this many attacks in all.
const MOST_ATTACKS: f64 = 400_000.0;

/// The one that it would make at will: the hardest-hitting that costs nothing and needs nothing.
pub fn best_attack(creature: &Creature) -> Option<&str> {
    let rank = |(feature, attack): &(&crate::model::Feature, &crate::model::Attack)| {
        let is_free = feature.limits.is_empty()
            && feature.only_if.is_empty()
            && feature.spell.as_ref().is_none_or(|magic| !magic.slot);
        (
            is_free,
            (attack.mean_damage() * f64::from(i32::from(attack.to_hit) + 8)) as i64,
        )
    };
    creature
        .attacks()
        .into_iter()
        .rev()
        .max_by_key(rank)
        .map(|(feature, _)| feature.base_name())
}

fn armoured(group: &Group, edition: Edition) -> Result<Creature, Problem> {
    let mut creature = roster::fighter(group, edition)?;
    creature.stats.ac = creature.ac_in_a_fight();
    Ok(creature)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttacksToKill {
    pub edition: Edition,
    pub attacker: Group,
    /// Without one, its best.
    pub attack: Option<String>,
    pub target: Group,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttackCount {
    pub attack: String,
    pub exact: Distribution,
    pub simulated: Distribution,
}

impl Work for AttacksToKill {
    type Report = AttackCount;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<AttackCount, Problem> {
        let (attacker, target) = (
            roster::fighter(&self.attacker, self.edition)?,
            armoured(&self.target, self.edition)?,
        );
        let exchange = Exchange::new(
            &attacker,
            self.attack.as_deref().or(best_attack(&attacker)),
            &target,
            Edge::Neither,
        )?;
        let exact = exchange.exact()?;
        let trials = (MOST_ATTACKS / exact.mean()).clamp(20.0, 20_000.0) as u64;
        Ok(AttackCount {
            simulated: Distribution::of_counts(&exchange.simulate(self.seed, 0..trials)),
            exact,
            attack: exchange.name,
        })
    }

    fn merge(_: &mut AttackCount, _: AttackCount) {}
}

/// The median for each attacker (a row) against each target. `None` where it cannot be done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Medians {
    pub edition: Edition,
    pub attackers: Vec<Group>,
    pub targets: Vec<Group>,
}

impl Work for Medians {
    type Report = Vec<Vec<Option<usize>>>;

    fn batches(&self) -> u32 {
        self.attackers.len().max(1) as u32
    }

    fn run(&self, batch: u32) -> Result<Self::Report, Problem> {
        let Some(attacker) = self.attackers.get(batch as usize) else {
            return Ok(Vec::new());
        };
        let attacker = roster::fighter(attacker, self.edition)?;
        let median = |target: &Group| {
            let exchange = Exchange::new(
                &attacker,
                best_attack(&attacker),
                &armoured(target, self.edition).ok()?,
                Edge::Neither,
            );
            Some(exchange.ok()?.exact().ok()?.median())
        };
        Ok(vec![self.targets.iter().map(median).collect()])
    }

    fn merge(rows: &mut Self::Report, next: Self::Report) {
        rows.extend(next);
    }
}
