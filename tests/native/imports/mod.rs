//! Reading other tools' files and pasted stat blocks.

mod characters;
mod formats;
mod fuzz;
mod mending;
mod misreads;
mod open5e_books;
mod other_tools;
mod wordings;

use augury::content::roster;
use augury::formats::import::{Import, Imported};
use augury::model::{Creature, Edition};
use augury::stats::Work;
use serde_json::{Value, json};

fn import(text: &str) -> Result<Imported, String> {
    Import::new(text.into(), Edition::Of2014)
        .finish()
        .map_err(|problem| problem.to_string())
}

fn creatures(text: &str) -> Vec<Creature> {
    let imported = import(text).unwrap();
    assert_eq!(imported.faults, []);
    imported
        .found
        .iter()
        .map(|it| roster::creature(&it.group, Edition::Of2014).unwrap())
        .collect()
}

fn damage(dice: &str, kind: &str) -> Value {
    json!({ "damage": { "dice": dice, "type": kind } })
}
