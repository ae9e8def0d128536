//! Creatures and characters from other tools' files. The format is recognised, and all share one
//! sentence parser.

mod dnd_beyond;
mod draft;
mod fantasy_statblocks;
mod fields;
mod fight_club;
mod five_etools;
mod foundry;
mod improved_initiative;
mod jobs;
mod markdown;
mod markup;
mod open5e;
mod rows;
mod sheet;
mod tetra_cube;
mod unread;

pub use draft::Draft;
pub use jobs::{Import, Reword};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use unread::check_format;

use super::statblock::layout;
use super::{check_size, json};
use crate::model::{Edition, Group};
use crate::{Problem, refuse};

/// What a file holds. One faulty creature does not spoil the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// As its users call it.
    pub format: String,
    pub found: Vec<Found>,
    pub faults: Vec<Problem>,
    /// Between the two stages of an import: what is found, and still to be read.
    pub drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub group: Group,
    /// What the file left to be assumed.
    pub notes: Vec<String>,
    /// The file lists no attacks, so those of its class or CR stand in.
    pub has_stand_in_attacks: bool,
}

type Drafts = Vec<Result<Draft, Problem>>;

/// The format's name and what is in it, with the sentences still to be read.
fn recognise(text: &str, edition: Edition) -> Result<(&'static str, Drafts), Problem> {
    check_size(text.len() as u64)?;
    check_format(text)?;
    let text = text
        .replace('\u{feff}', "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // A chat or a wiki wraps JSON in a fence.
    let fenced = text
        .trim()
        .strip_prefix("```")
        .and_then(|it| it.strip_suffix("```")?.split_once('\n'));
    let fenced = fenced.filter(|it| ["", "json"].contains(&it.0.trim().to_lowercase().as_str()));
    let text = fenced.map_or(text.as_str(), |it| it.1);
    Ok(
        if re!(r#"^\s*(?:\{\s*["“}]|\[\s*[\[{\]])"#)
            .is_match(&text[..text.floor_char_boundary(200)])
        {
            from_json(text.trim(), edition)?
        } else if fight_club::fits(text) {
            ("Fight Club XML", fight_club::read(text, edition)?)
        } else if let Some(drafts) = fantasy_statblocks::read(text, edition) {
            ("Fantasy Statblocks", drafts)
        } else if let Some(blocks) = markdown::blocks(text) {
            (
                "Homebrewery or GM Binder",
                blocks.into_iter().map(Draft::of_block).collect(),
            )
        } else if let Some(table) = rows::read(text, edition) {
            table?
        } else {
            let blocks = layout::blocks(&layout::lines(text));
            if blocks.is_empty() {
                refuse!(
                    "No creature was found. A stat block starts with a name, and has an Armor \
                     Class and Hit Points."
                );
            }
            (
                "plain text",
                blocks.into_iter().map(Draft::of_block).collect(),
            )
        },
    )
}

fn from_json(text: &str, edition: Edition) -> Result<(&'static str, Drafts), Problem> {
    json::check_nesting(text)?;
    // Foundry's packs hold one actor on each line.
    let values: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect();
    let values =
        values.map_err(
            |error| match text.contains("“name”") || text.contains("“Name”") {
                true => {
                    Problem::new("This JSON has curly quotes. Save it from a plain text editor.")
                }
                false => json::unreadable(error),
            },
        )?;
    let lairs: Vec<Value> = values
        .iter()
        .flat_map(|it| fields::list(fields::at(it, "legendaryGroup")))
        .cloned()
        .collect();
    let objects: Vec<Value> = values.into_iter().flat_map(unwrap).collect();
    objects.first().map_or(Ok(()), unread::check_json)?;
    let read = |(place, object): (usize, &Value)| {
        let (name, draft) = if foundry::fits(object) {
            ("Foundry VTT", foundry::read(object, edition))
        } else if dnd_beyond::fits(object) {
            ("D&D Beyond", dnd_beyond::read(object, edition))
        } else if tetra_cube::fits(object) {
            ("Tetra-cube", tetra_cube::read(object))
        } else if improved_initiative::fits(object) {
            (
                "Improved Initiative",
                improved_initiative::read(object, edition),
            )
        } else if open5e::fits(object) {
            ("Open5e", open5e::read(object))
        } else if fantasy_statblocks::fits(object) {
            (
                "Fantasy Statblocks",
                fantasy_statblocks::creature(object, edition),
            )
        } else if five_etools::fits(object) {
            (
                "5etools",
                five_etools::read(object, &objects, &lairs, edition),
            )
        } else {
            return (
                None,
                Err(
                    Problem::new("it is not a creature in a format that Augury reads.")
                        .at(label(object, place)),
                ),
            );
        };
        (
            Some(name),
            draft.map_err(|problem| problem.at(label(object, place))),
        )
    };
    let (formats, drafts): (Vec<_>, _) = objects.iter().enumerate().map(read).unzip();
    match formats.into_iter().flatten().next() {
        Some(format) => Ok((format, drafts)),
        None => refuse!(
            "No creature was found in this JSON. Augury reads 5etools, D&D Beyond, \
             Foundry VTT, Tetra-cube, Improved Initiative, Fantasy Statblocks and Open5e."
        ),
    }
}

fn label(object: &Value, place: usize) -> String {
    let name = fields::text(fields::at(object, "name"));
    if name.is_empty() {
        format!("Entry {}", place + 1)
    } else {
        name
    }
}

/// The would-be creatures in a list, a page of results or a backup.
fn unwrap(value: Value) -> Vec<Value> {
    let Value::Object(mut object) = value else {
        return if let Value::Array(items) = value {
            items.into_iter().flat_map(unwrap).collect()
        } else {
            vec![value]
        };
    };
    let list = ["monster", "results", "monsters", "creatures", "actors"]
        .into_iter()
        .find(|key| object.get(*key).is_some_and(Value::is_array));
    match list.and_then(|key| object.remove(key)) {
        Some(list) => unwrap(list),
        None => {
            improved_initiative::in_backup(&object).unwrap_or_else(|| vec![Value::Object(object)])
        }
    }
}
