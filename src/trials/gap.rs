//! How far the party's tactics fall short of the reference player.

use rayon::prelude::*;

use super::fights::{CloseFight, lineup, scenario};
use crate::combat::rules::Intent;
use crate::combat::{Crossroads, Fight, Reference};

/// Each move that the reference changes is judged afresh on so many fights.
const JUDGING_FIGHTS: u64 = 128;

/// A move of the tactics' that the reference did not make.
pub struct Slip {
    pub fight: String,
    pub made: String,
    pub better: String,
    /// In points of win rate. It is negative where the reference was wrong.
    pub points: f64,
}

/// Means and standard errors, in points of win rate.
pub struct Gap {
    /// The reference's wins less the tactics', on the same dice.
    pub played: (f64, f64),
    /// The sum of a fight's slips. It has the same expectation, and far less noise.
    pub summed: (f64, f64),
    pub slips: Vec<Slip>,
}

/// The reference plays each fight so many times.
pub fn gap(fights: &[CloseFight], times: u64) -> Gap {
    let play = |(fight, index): (&CloseFight, u64)| {
        let (scenario, mut slips) = (scenario(&lineup(&fight.encounter)), Vec::new());
        let theirs = Reference::new(&scenario).play(fight.seed, index, |reference, at, better| {
            let made = at.pick(&scenario.playbook);
            let seed = (fight.seed << 32) + (index << 16) + slips.len() as u64 + (1 << 63);
            let [with, without] =
                [better, &made].map(|it| reference.try_out(at, it, seed, 0..JUDGING_FIGHTS).0);
            slips.push(Slip {
                fight: format!(
                    "round {}, {}: {fight}",
                    at.battle().round,
                    at.battle().plan.name(at.who())
                ),
                made: in_words(at, made.intent),
                better: in_words(at, better.intent),
                points: f64::from(with - without) * 100.0,
            });
        });
        let ours = Fight::new(&scenario).play(fight.seed, index);
        let [theirs, ours] = [theirs, ours].map(|it| f64::from(u8::from(it.outcome.is_win())));
        ((theirs - ours) * 100.0, slips)
    };
    let cases: Vec<_> = fights
        .iter()
        .flat_map(|it| (0..times).map(move |index| (it, index)))
        .collect();
    let results: Vec<_> = cases.into_par_iter().with_max_len(1).map(play).collect();
    Gap {
        played: mean_and_error(results.iter().map(|it| it.0).collect()),
        summed: mean_and_error(
            results
                .iter()
                .map(|it| it.1.iter().map(|slip| slip.points).sum())
                .collect(),
        ),
        slips: results.into_iter().flat_map(|it| it.1).collect(),
    }
}

fn mean_and_error(values: Vec<f64>) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance =
        values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, (variance / count).sqrt())
}

fn in_words(at: &Crossroads, intent: Intent) -> String {
    let battle = at.battle();
    match intent {
        Intent::Use {
            what,
            at: Some(target),
            ..
        } => {
            format!(
                "{} @ {} ({} HP)",
                battle.plan.moves[what].name(),
                battle.plan.name(target),
                battle[target].hp
            )
        }
        Intent::Use { what, .. } => battle.plan.moves[what].name().into(),
        other => format!("{other:?}")
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .collect(),
    }
}
