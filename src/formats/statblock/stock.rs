//! Entries that many monsters share, known by name or by wording. They are listed in data/traits.json.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;

use super::entry::Prose;
use crate::model::{Creature, Feature, Support, Takes, Trigger};

#[derive(Deserialize)]
struct Traits {
    /// Those that cannot change a fight.
    harmless: Vec<String>,
    known: Vec<Known>,
}

#[derive(Deserialize)]
struct Known {
    /// Any of these; with none, any name.
    #[serde(default)]
    names: Vec<String>,
    /// A pattern. `${1}` in the features is what its first group caught, and `"#${1}"` that as a number.
    #[serde(default)]
    says: String,
    features: Value,
}

static TRAITS: LazyLock<(Traits, Vec<Regex>)> = LazyLock::new(|| {
    let traits: Traits =
        serde_json::from_str(include_str!("../../../data/traits.json")).expect("data/traits.json is valid");
    let patterns = traits.known.iter().map(|known| super::pattern(&known.says)).collect();
    (traits, patterns)
});

pub fn read(prose: &Prose, creature: &Creature) -> Option<Vec<Feature>> {
    let ((traits, patterns), blank) = (&*TRAITS, &prose.blank);
    let is_named = |names: &[String]| names.iter().any(|name| name.eq_ignore_ascii_case(&blank.name));
    let candidates =
        traits.known.iter().zip(patterns).filter(|(known, _)| known.names.is_empty() || is_named(&known.names));
    let Some((known, found)) =
        candidates.into_iter().find_map(|(known, pattern)| Some((known, pattern.captures(&prose.text)?)))
    else {
        let is_harmless =
            is_named(&traits.harmless) && !prose.text.contains(" attack:") && !prose.text.contains("attack roll:");
        return is_harmless.then(|| vec![Feature { support: Support::Harmless, ..Feature::named(&blank.name) }]);
    };
    let speed = creature.stats.speed.max(creature.stats.fly);
    let template = known
        .features
        .to_string()
        .replace("${speed}", &speed.to_string())
        .replace("${half speed}", &(speed / 2).to_string());
    let template =
        template.replace("${itself}", Value::from(creature.name.replace('$', "$$")).to_string().trim_matches('"'));
    let mut json = String::new();
    found.expand(&re!(r##""#([^"]*)""##).replace_all(&template, "$1"), &mut json);
    // Numbers beyond the vocabulary's range leave it to the general reader.
    let mut features = serde_json::from_str::<Vec<Feature>>(&json).ok()?;
    for (place, feature) in features.iter_mut().enumerate() {
        feature.name = format!("{}{}", blank.name, feature.name);
        if place == 0 && !feature.effects.is_empty() {
            feature.limits.extend(
                blank.limits.iter().filter(|limit| !feature.limits.contains(limit)).cloned().collect::<Vec<_>>(),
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
