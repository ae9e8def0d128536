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

/// The incoming records that a library lacks. One that differs from the library's own is kept beside it.
pub fn merge(own: &[Record], mut incoming: Vec<Record>, new_id: impl Fn() -> String) -> Vec<Record> {
    let clashes = |record: &&Record| own.iter().any(|own| own.id == record.id && own.document != record.document);
    let renamed: Vec<(String, String)> =
        incoming.iter().filter(clashes).map(|record| (record.id.clone(), new_id())).collect();
    let brought: Vec<String> = incoming.iter().map(|record| record.id.clone()).collect();
    // A tie to something that did not come along would swap the file's party or creature for the library's.
    let retie = |id: &mut String| match renamed.iter().find(|(old, _)| old == id) {
        Some((_, new)) => id.clone_from(new),
        None if !brought.contains(id) => id.clear(),
        None => {}
    };
    incoming.retain(|record| !own.contains(record));
    for Record { id, document } in &mut incoming {
        if renamed.iter().any(|(old, _)| old == id) {
            document.name_mut().push_str(" (imported)");
        }
        retie(id);
        match document {
            Document::Encounter(it) => {
                retie(&mut it.party_id);
                it.party.iter_mut().chain(&mut it.foes).for_each(|group| retie(&mut group.library_id));
            }
            Document::Party { members, .. } => members.iter_mut().for_each(|group| retie(&mut group.library_id)),
            Document::Creature(_) => {}
        }
    }
    incoming
}
