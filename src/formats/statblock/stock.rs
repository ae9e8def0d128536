//! The SRDs' odd entries, which the grammar cannot read and a fight can only come near. Each is
//! known by its name and its key words together. They are listed in data/traits.yaml.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use crate::Problem;
use crate::content::formula::Amount;
use crate::content::recipe::{Context, Recipe, packed, shipped};
use crate::model::{Creature, Edition, Feature, Support, Takes, Trigger};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trait {
    /// Any of these.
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

/// Only some of its words were matched, so the rest may differ.
pub const AS_IN_THE_SRD: &str = "it works as the SRD’s trait of this name";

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

/// `blank` has the entry's name, cost, limits and wording.
pub fn read(blank: &Feature, creature: &Creature) -> Option<Vec<Feature>> {
    let is_named = |it: &Trait| it.names.iter().any(|name| blank.is_called(name));
    let mut candidates = TRAITS.iter().filter(|it| is_named(&it.1)).peekable();
    candidates.peek()?;
    let text = blank.wording.to_lowercase();
    let text = re!(r"(\d) ?(?:ft\b\.?|feet)").replace_all(&text, "$1 ft");
    let (pattern, known, found) =
        candidates.find_map(|(pattern, it)| Some((pattern, it, pattern.captures(&text)?)))?;
    let groups = pattern.capture_names().flatten();
    let caught = groups.filter_map(|name| Some((name, found.name(name)?.as_str())));
    // Numbers beyond the vocabulary's range leave it to the general reader.
    let mut features = known.features(creature, caught).ok()?;

    // A namesake with a save or dice of its own is another trait.
    let figures =
        re!(r"dc (\d+) <ability> sav|\((\d+d\d+)[^)]*\) <type> damage").captures_iter(&text);
    let mut unmatched = serde_json::to_string(&features).ok()?;
    for figure in figures {
        match figure.get(1) {
            Some(dc) => unmatched
                .contains(&format!("dc\":{}", dc.as_str()))
                .then_some(())?,
            None => _ = unmatched.remove(unmatched.find(&figure[2])?),
        }
    }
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
    let first = features.first_mut()?;
    first.wording.clone_from(&blank.wording);
    match &mut first.support {
        Support::Approximated(how) => *how = format!("{AS_IN_THE_SRD}; {how}"),
        Support::Simulated => first.support = Support::Approximated(AS_IN_THE_SRD.into()),
        _ => {}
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
