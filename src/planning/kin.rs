//! The monsters that could take another's place without a change of story.

use crate::content::{bestiary, listing};
use crate::model::{Challenge, Creature, Edition};

/// How many on each side.
const RUNGS: usize = 4;

/// The weaker and the stronger, each nearest first. They are of its type, and share a word of its
/// name, or failing that a home and much of its strength.
pub fn ladders(it: &Creature, edition: Edition) -> [Vec<&'static Creature>; 2] {
    let words = |it: &Creature| {
        let is_age = |word: &&str| {
            [
                "young", "adult", "ancient", "wyrmling", "giant", "form", "of",
            ]
            .contains(word)
        };
        let id = bestiary::id(&it.name);
        Vec::from_iter(id.split('-').filter(|it| !is_age(it)).map(String::from))
    };
    let (own, homes, gaits) = (
        words(it),
        &it.profile.environments,
        listing::heading(it).gaits,
    );
    let shared_words = |other: &Creature| words(other).iter().filter(|it| own.contains(it)).count();
    let shared_homes = |other: &Creature| {
        other
            .profile
            .environments
            .iter()
            .filter(|it| homes.contains(it))
            .count()
    };
    let mut all = Vec::from_iter(bestiary::all(edition).iter().filter(|other| {
        other.stats.kind == it.stats.kind
            && other.cr != it.cr
            && other.profile.only_swims() == it.profile.only_swims()
            && other.attacks().iter().any(|it| it.1.mean_damage() > 0.0)
    }));
    let closest = all.iter().map(|it| shared_words(it)).max().unwrap_or(0);
    let xp = |it: &Creature| it.cr.map_or(0, Challenge::xp);
    let is_a_match = |other: &Creature| {
        shared_homes(other) > 0 && xp(other).min(xp(it)) * 4 >= xp(other).max(xp(it))
    };
    all.retain(|it| shared_words(it) == closest && (closest > 0 || is_a_match(it)));
    let best_of = |cr: Challenge| {
        let rated = all.iter().copied().filter(|it| it.cr == Some(cr));
        rated.max_by_key(|it| (listing::heading(it).gaits == gaits, shared_homes(it)))
    };
    let (mut weaker, stronger): (Vec<_>, Vec<_>) = Challenge::all()
        .filter_map(best_of)
        .partition(|other| other.cr < it.cr);
    weaker.reverse();
    [weaker, stronger].map(|rungs| rungs.into_iter().take(RUNGS).collect())
}
