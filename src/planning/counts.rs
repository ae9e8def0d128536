//! A search of the numbers of several kinds of foe together.
//!
//! More of a foe is never safer. So a side that is too strong rules out every larger one, and one
//! that is too weak every smaller one.

use serde::{Deserialize, Serialize};

use super::lever::foe;
use crate::model::{Encounter, MOST_COMBATANTS};

/// How many different numbers of each foe are tried, with one to four kinds of them.
const RUNGS: [u32; 4] = [100, 60, 20, 10];

/// One side that has been played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub counts: Vec<u32>,
    pub is_too_strong: bool,
    pub is_too_weak: bool,
    /// Positive on the strong side of the target.
    pub pressure: f64,
    pub miss: f64,
}

/// The numbers of a foe that are tried: from none to twice as many, or four more.
fn choices(count: u32, rungs: u32) -> Vec<u32> {
    let most = (count * 2).max(count + 4);
    let small = (0..=most).take(rungs as usize / 2);
    let spread = (0..rungs).map(|rung| most * rung / (rungs - 1));
    let mut all = Vec::from_iter(small.chain(spread).chain([count]));
    all.sort();
    all.dedup();
    all
}

/// Every side that the groups at these places can make.
fn sides(encounter: &Encounter, places: &[usize]) -> Vec<Vec<u32>> {
    let mut all = vec![Vec::new()];
    for &place in places {
        let choices = choices(encounter.foes[place].count, RUNGS[places.len() - 1]);
        let longer =
            |side: &Vec<u32>| Vec::from_iter(choices.iter().map(|it| [&side[..], &[*it]].concat()));
        all = all.iter().flat_map(longer).collect();
    }
    let heads = |counts: &mut dyn Iterator<Item = u32>| counts.map(u64::from).sum::<u64>();
    let own = heads(&mut places.iter().map(|&it| encounter.foes[it].count));
    let foes = heads(
        &mut encounter
            .foes
            .iter()
            .filter(|it| it.is_present())
            .map(|it| it.count),
    );
    all.retain(|side| {
        let count = heads(&mut side.iter().copied());
        foes - own + count > 0 && encounter.head_count() - own + count <= MOST_COMBATANTS.into()
    });
    all
}

/// The sides to play next: of those not ruled out, the ones that look nearest to the target.
pub fn next(
    encounter: &Encounter,
    places: &[usize],
    tried: &[Trial],
    how_many: usize,
) -> Vec<Vec<u32>> {
    // A side's strength is close to the sum of its members' roots of XP.
    let root = |&place: &usize| {
        let it = foe(encounter, place);
        f64::from(it.cr.map_or(it.stats.hp * 10, |cr| cr.xp())).sqrt()
    };
    let roots = Vec::from_iter(places.iter().map(root));
    let strength = |side: &[u32]| {
        side.iter()
            .zip(&roots)
            .map(|(count, root)| f64::from(*count) * root)
            .sum::<f64>()
    };
    let planned = Vec::from_iter(places.iter().map(|&it| encounter.foes[it].count));
    let gap = |one: &[u32], other: &[u32]| {
        let gaps = Vec::from_iter(
            one.iter()
                .zip(other)
                .map(|(one, other)| one.abs_diff(*other)),
        );
        strength(&gaps)
    };
    let has_all =
        |one: &[u32], other: &[u32]| one.iter().zip(other).all(|(one, other)| one >= other);
    let mut open = sides(encounter, places);
    open.retain(|side| {
        !tried.iter().any(|it| {
            it.counts == *side
                || it.is_too_strong && has_all(side, &it.counts)
                || it.is_too_weak && has_all(&it.counts, side)
        })
    });
    let mut picked = Vec::<Vec<u32>>::new();
    // Between the nearest tries on either side; until there are both, well past the furthest.
    let nearest = |sign: f64| {
        let leaning = tried.iter().filter(|it| it.pressure * sign >= 0.0);
        leaning.min_by(|a, b| a.pressure.abs().total_cmp(&b.pressure.abs()))
    };
    let strengths = || tried.iter().map(|it| strength(&it.counts));
    let aim = match (nearest(-1.0), nearest(1.0)) {
        (Some(weak), Some(strong)) => {
            let share = -weak.pressure / (strong.pressure - weak.pressure).max(1e-9);
            strength(&weak.counts) * (1.0 - share) + strength(&strong.counts) * share
        }
        (None, Some(_)) => strengths().fold(f64::MAX, f64::min) / 2.0,
        (Some(_), None) => strengths().fold(0.0, f64::max) * 1.5,
        (None, None) => strength(&planned),
    };
    while picked.len() < how_many && !open.is_empty() {
        let cost = |side: &Vec<u32>| {
            let known = tried.iter().map(|it| &it.counts).chain(&picked);
            let novelty = known.map(|it| gap(it, side)).fold(aim, f64::min);
            (strength(side) - aim).abs() + 0.15 * gap(side, &planned) - 0.25 * novelty
        };
        let costs = open.iter().map(cost).enumerate();
        let best = costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |it| it.0);
        picked.push(open.swap_remove(best));
    }
    picked
}
