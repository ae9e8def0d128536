//! Entries that many monsters share, known by name or by wording. They are listed in
//! data/traits.yaml.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use super::entry::Prose;
use crate::Problem;
use crate::content::formula::Amount;
use crate::content::recipe::{Context, Recipe, packed, shipped};
use crate::model::{Creature, Edition, Feature, Support, Takes, Trigger};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trait {
    /// Any of these; with none, any name.
    #[serde(default)]
    names: Vec<String>,
    /// The pieces of one pattern. The features can use what its named groups catch.
    #[serde(default)]
    says: Vec<String>,
    features: Recipe<Vec<Feature>>,
}

static TRAITS: LazyLock<Vec<(Regex, Trait)>> = LazyLock::new(|| {
    let with_pattern = |it: Trait| (super::pattern(&it.says.concat()), it);
    shipped(packed!("traits"))
        .into_iter()
        .map(with_pattern)
        .collect()
});
/// Those that cannot change a fight.
static HARMLESS: LazyLock<Vec<String>> = LazyLock::new(|| shipped(packed!("harmless-traits")));

impl Trait {
    fn features<'a>(
        &self,
        creature: &Creature,
        caught: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<Vec<Feature>, Problem> {
        let speed = creature.stats.speed.max(creature.stats.fly);
        let mut names = vec![
            ("speed", Amount::Number(speed.into())),
            ("itself", Amount::Text(creature.name.clone())),
        ];
        names.extend(caught.map(|(name, text)| {
            (
                name,
                text.parse()
                    .map_or_else(|_| Amount::Text(text.into()), Amount::Number),
            )
        }));
        self.features.fill(&Context {
            edition: Edition::default(),
            level: 1,

            names,
        })
    }
}

pub fn read(prose: &Prose, creature: &Creature) -> Option<Vec<Feature>> {
    let blank = &prose.blank;
    let is_named = |names: &[String]| {
        names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&blank.name))
    };
    let mut candidates = TRAITS
        .iter()
        .filter(|(_, it)| it.names.is_empty() || is_named(&it.names));
    let Some((pattern, known, found)) =
        candidates.find_map(|(pattern, it)| Some((pattern, it, pattern.captures(&prose.text)?)))
    else {
        let is_harmless = is_named(&HARMLESS)
            && !prose.text.contains(" attack:")
            && !prose.text.contains("attack roll:");
        return is_harmless.then(|| {
            vec![Feature {
                support: Support::Harmless,
                ..Feature::named(&blank.name)
            }]
        });
    };
    let groups = pattern.capture_names().flatten();
    let caught = groups.filter_map(|name| Some((name, found.name(name)?.as_str())));
    // Numbers beyond the vocabulary's range leave it to the general reader.
    let mut features = known.features(creature, caught).ok()?;
    for (place, feature) in features.iter_mut().enumerate() {
        feature.name = format!("{}{}", blank.name, feature.name);
        if place == 0 && !feature.effects.is_empty() {
            feature.limits.extend(
                blank
                    .limits
                    .iter()
                    .filter(|limit| !feature.limits.contains(limit))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        if feature.takes == Takes::Nothing
            && !feature.effects.is_empty()
            && (feature.when == Trigger::Chosen || blank.takes == Takes::Reaction)
        {
            feature.takes = blank.takes;
        }
    }
    Some(features)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_trait_reads_with_what_its_pattern_could_catch() {
        let samples = [
            (r"\d", "5"),
            (r"\w", "bite"),
            ("<dice>", "2d6"),
            ("<type>", "fire"),
            ("<size>", "large"),
        ];
        for (_, known) in TRAITS.iter() {
            let says = known.says.concat();
            let groups = says
                .split("(?<")
                .skip(1)
                .filter_map(|group| group.split_once('>'));
            let caught = groups.filter_map(|(name, rest)| {
                Some((name, samples.iter().find(|it| rest.starts_with(it.0))?.1))
            });
            let read = known.features(&Creature::default(), caught);
            assert_eq!(read.err(), None, "{:?} {says}", known.names);
        }
    }
}
