//! Rebuilds data/bestiary from the wheels in a folder, with the product's own stat-block parser.

mod sources;

use std::{collections::BTreeMap, error::Error, fmt::Write, fs, path::Path};

use augury::formats::statblock;
use augury::formats::statblock::AS_IN_THE_SRD;
use augury::model::{Creature, Edition, Environment, Feature, Support};
use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Corrections {
    errata: Vec<Erratum>,
    /// Entries that cannot change a fight as the SRDs word them, though the grammar cannot tell.
    harmless: Vec<String>,
    mechanics: Vec<Mechanics>,
}

/// A fault in a source's text.
#[derive(Deserialize)]
struct Erratum {
    edition: Edition,
    monster: String,
    has: String,
    should_be: String,
}

/// Features that no parser would find. They replace the entries named, or are added.
#[derive(Deserialize)]
struct Mechanics {
    edition: Edition,
    /// Each matches every name that starts with it.
    monsters: Vec<String>,
    replaces: Vec<String>,
    features: Vec<Feature>,
}

fn main() -> Outcome<()> {
    let wheels = std::env::args()
        .nth(1)
        .ok_or("Give the folder that holds the wheels.")?;
    let corrections: Corrections =
        serde_json::from_str(&fs::read_to_string("data/rebuild/corrections.json")?)?;
    let homes: BTreeMap<String, Vec<Environment>> =
        serde_json::from_str(&fs::read_to_string("data/rebuild/environments.json")?)?;
    for edition in [Edition::Of2014, Edition::Of2024] {
        let mut text = sources::text(Path::new(&wheels), edition)?;
        for erratum in corrections
            .errata
            .iter()
            .filter(|erratum| erratum.edition == edition)
        {
            let block = text
                .find(&format!("\n{}\n", erratum.monster))
                .ok_or(format!("no {}", erratum.monster))?;
            let fault = text[block..]
                .find(&erratum.has)
                .filter(|&offset| offset < 6_000);
            let start =
                block + fault.ok_or(format!("{} has no “{}”", erratum.monster, erratum.has))?;
            text.replace_range(start..start + erratum.has.len(), &erratum.should_be);
        }
        let mut monsters = statblock::read(&text)?
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        for mechanics in corrections
            .mechanics
            .iter()
            .filter(|mechanics| mechanics.edition == edition)
        {
            for name in &mechanics.monsters {
                let named = monsters
                    .iter_mut()
                    .filter(|monster| monster.name.starts_with(name));
                if named
                    .map(|monster| mend(monster, mechanics))
                    .filter(|&mended| mended)
                    .count()
                    == 0
                {
                    return Err(
                        format!("{edition} {name} has none of {:?}", mechanics.replaces).into(),
                    );
                }
            }
        }
        for monster in &mut monsters {
            monster.profile.environments = homes
                .get(&monster.name)
                .or(homes.get(monster.name.split(" (").next().unwrap_or_default()))
                .cloned()
                .ok_or(format!("{} has no environment", monster.name))?;
            let is_harmless = |it: &&mut Feature| {
                it.effects.is_empty()
                    && it.modifiers.is_empty()
                    && corrections.harmless.contains(&it.name)
            };
            // These are the SRD's own traits.
            for feature in &mut monster.features {
                if let Support::Approximated(how) = &feature.support
                    && let Some(rest) = how.strip_prefix(AS_IN_THE_SRD)
                {
                    let rest = rest.strip_prefix("; ").map(String::from);
                    feature.support = rest.map_or(Support::Simulated, Support::Approximated);
                }
            }
            for feature in monster.features.iter_mut().filter(is_harmless) {
                *feature = Feature {
                    support: Support::Harmless,
                    ..Feature::named(&feature.name)
                };
            }
        }
        monsters.sort_by(|a, b| a.name.cmp(&b.name));
        let records = monsters.iter().map(record).collect::<Outcome<Vec<_>>>()?;
        fs::write(
            format!("data/bestiary/{edition}.json"),
            format!("[\n{}\n]\n", records.join(",\n")),
        )?;
        println!("{edition}: {} monsters", monsters.len());
    }
    Ok(())
}

fn mend(monster: &mut Creature, mechanics: &Mechanics) -> bool {
    let is_replaced = |feature: &Feature| {
        mechanics
            .replaces
            .iter()
            .any(|name| feature.answers_to(name))
    };
    let Some(place) = monster
        .features
        .iter()
        .position(is_replaced)
        .or(mechanics.replaces.is_empty().then_some(0))
    else {
        return false;
    };
    monster.features.retain(|feature| !is_replaced(feature));
    monster
        .features
        .splice(place..place, mechanics.features.iter().cloned());
    true
}

/// Facts only, with a line for each feature so that a change shows in a diff.
fn record(monster: &Creature) -> Outcome<String> {
    let head = serde_json::to_string(&Creature {
        features: Vec::new(),
        spells: Vec::new(),
        ..monster.clone()
    })?;
    let mut record = head[..head.len() - 1].to_string();
    let features = monster.features.iter().map(|it| {
        serde_json::to_string(&Feature {
            wording: String::new(),
            unread: Vec::new(),
            ..it.clone()
        })
    });
    write!(
        record,
        ",\"features\":[\n  {}]",
        features.collect::<Result<Vec<_>, _>>()?.join(",\n  ")
    )?;
    if !monster.spells.is_empty() {
        write!(
            record,
            ",\n  \"spells\":{}",
            serde_json::to_string(&monster.spells)?
        )?;
    }
    Ok(record + "}")
}
