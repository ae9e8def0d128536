//! What is saved and shared. A stored record and an exported file have one form, an [`Archive`].

pub mod link;

use serde::{Deserialize, Serialize};

use crate::model::{Creature, Encounter, Group};
use crate::{Problem, refuse};

const FORMAT: &str = "augury";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub id: String,
    pub document: Document,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Document {
    Encounter(Encounter),
    Party { name: String, members: Vec<Group> },
    Creature(Creature),
}

impl Document {
    pub fn name(&self) -> &String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party { name, .. }
            | Document::Creature(Creature { name, .. }) => name,
        }
    }

    pub fn name_mut(&mut self) -> &mut String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party { name, .. }
            | Document::Creature(Creature { name, .. }) => name,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Archive<R> {
    format: String,
    version: u32,
    records: R,
}

pub fn write(records: &[Record]) -> String {
    let archive = Archive { format: FORMAT.into(), version: link::VERSION, records };
    serde_json::to_string_pretty(&archive).expect("records are plain data")
}

pub fn read(text: &str) -> Result<Vec<Record>, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    // The version is read first: a newer one's records may hold anything.
    let head = link::read_json::<Archive<serde::de::IgnoredAny>>(text);
    match head {
        Ok(head) if head.format == FORMAT => link::check_version(head.version)?,
        Err(problem) if text.contains("\"augury\"") => return Err(problem),
        _ => refuse!("This is not a file that Augury exported."),
    }
    Ok(link::read_json::<Archive<Vec<Record>>>(text)?.records)
}

/// Cuts an encounter's ties to a library, so that editing it changes nobody's saved party or creatures.
pub fn standalone(mut encounter: Encounter) -> Encounter {
    encounter.party_id.clear();
    encounter.party.iter_mut().chain(&mut encounter.foes).for_each(|group| group.library_id.clear());
    encounter
}
