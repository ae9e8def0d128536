//! `import` and `bestiary`, which both list creatures.

use std::path::PathBuf;

use augury::content::{CHANGES, CREDITS, bestiary, roster, spellbook};
use augury::formats::{Cell, Table, describe};
use augury::model::{Creature, Edition, Feature, Support};
use augury::{Problem, refuse, stats::percent};
use serde_json::{Value, json};

use crate::entries::{self, Rules};
use crate::options::Output;

/// Read the creatures and characters in a file; its format is recognised
#[derive(clap::Args)]
pub struct Import {
    file: PathBuf,
    #[command(flatten)]
    rules: Rules,
}

/// List the SRD's monsters, and how much of them is simulated
#[derive(clap::Args)]
pub struct Bestiary {
    #[command(flatten)]
    rules: Rules,
}

/// One faulty creature is reported on standard error, and does not fail the others.
pub fn import(args: Import, output: &Output) -> Result<(), Problem> {
    let edition = args.rules.edition.unwrap_or_default();
    let imported = entries::import(&args.file, edition)?;
    let faults: Vec<String> = imported
        .faults
        .iter()
        .map(|fault| fault.to_string())
        .collect();
    if imported.found.is_empty() {
        refuse!("{}: {}", args.file.display(), faults.join("\n"));
    }
    faults
        .iter()
        .for_each(|fault| eprintln!("augury: left out {fault}"));
    let (mut creatures, mut values, mut notes) = (Vec::new(), Vec::new(), String::new());
    for found in &imported.found {
        let mut creature = roster::fighter(&found.group, edition)?;
        creature
            .features
            .retain(|it| !found.has_stand_in_attacks || it.attack().is_none());
        let mut value = json(&creature);
        (value["level"], value["notes"]) = (json!(creature.level), json!(found.notes));
        notes.extend(
            found
                .notes
                .iter()
                .map(|note| format!("{}: {note}\n", creature.name)),
        );
        values.push(value);
        creatures.push(creature);
    }
    output.print(
        &values,
        format!(
            "{}\n{notes}Read as: {}.",
            table(&creatures),
            imported.format
        ),
    )
}

pub fn list(args: Bestiary, output: &Output) -> Result<(), Problem> {
    let edition = args.rules.edition.unwrap_or_default();
    let monsters = prepared(bestiary::all(edition).iter().cloned(), edition);
    let whole: Vec<&Creature> = monsters
        .iter()
        .filter(|monster| monster.ignored().next().is_none())
        .collect();
    let rough = whole
        .iter()
        .filter(|it| {
            it.features
                .iter()
                .any(|it| matches!(it.support, Support::Approximated(_)))
        })
        .count();
    let readable = format!(
        "{}\n{} of {} monsters ({}) have nothing ignored that could matter; {rough} of those \
         have something approximated.\n\n{}\n{CHANGES}",
        table(&monsters),
        whole.len(),
        monsters.len(),
        percent(whole.len() as f64 / monsters.len() as f64),
        CREDITS.join("\n"),
    );
    output.print(&monsters.iter().map(json).collect::<Vec<_>>(), readable)
}

fn prepared(creatures: impl Iterator<Item = Creature>, edition: Edition) -> Vec<Creature> {
    creatures
        .map(|creature| spellbook::prepare(creature, edition))
        .collect()
}

fn ignored(creature: &Creature) -> Vec<&str> {
    creature
        .ignored()
        .map(|feature| feature.name.as_str())
        .collect()
}

fn json(creature: &Creature) -> Value {
    let attacks = creature
        .attacks()
        .into_iter()
        .filter(|(feature, _)| feature.spell.is_none());
    let attacks = attacks.map(
        |(feature, it)| json!({ "name": feature.base_name(), "to_hit": it.to_hit, "mean_damage": it.mean_damage() }),
    );
    let feature = |it: &Feature| json!({ "name": it.name, "mark": describe::mark(it), "card": describe::card(it) });
    json!({
        "name": creature.name, "ac": creature.stats.ac, "hp": creature.stats.hp, "cr": creature.cr.map(|cr| cr.number()),
        "initiative": creature.stats.initiative, "attacks": attacks.collect::<Vec<_>>(), "ignored": ignored(creature),
        "features": creature.features.iter().map(feature).collect::<Vec<_>>(),
    })
}

fn table(creatures: &[Creature]) -> Table {
    let row = |creature: &Creature| {
        let attacks = creature
            .attacks()
            .into_iter()
            .filter(|(feature, _)| feature.spell.is_none());
        let attacks: Vec<String> = attacks
            .map(|(feature, it)| {
                format!(
                    "{} {:+} ({})",
                    feature.base_name(),
                    it.to_hit,
                    it.mean_damage()
                )
            })
            .collect();
        let (stats, cr) = (
            &creature.stats,
            creature.cr.map_or(String::new(), |cr| cr.to_string()),
        );
        vec![
            Cell::text(&creature.name),
            Cell::Text(cr),
            Cell::whole(stats.ac),
            Cell::whole(stats.hp),
            Cell::Text(attacks.join(", ")),
            Cell::Text(ignored(creature).join(", ")),
        ]
    };
    Table::new(
        ["Name", "CR", "AC", "HP", "Attacks", "Ignored"],
        creatures.iter().map(row),
    )
}
