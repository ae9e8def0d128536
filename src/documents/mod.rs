//! What is saved and shared.

mod archive;
pub mod link;

use std::collections::BTreeMap;

pub use archive::{Extras, Opened, backup, is_archive, open, read, write};
use serde::{Deserialize, Serialize};

use crate::model::{Creature, Day, Encounter, Group, Step};
use crate::planning::LiveFight;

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
    Party {
        name: String,
        members: Vec<Group>,
    },
    Creature(Creature),
    Day(Day),
    /// A fight at the table.
    Fight(LiveFight),
}

impl Document {
    pub fn name(&self) -> &String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party { name, .. }
            | Document::Creature(Creature { name, .. })
            | Document::Day(Day { name, .. })
            | Document::Fight(LiveFight {
                encounter: Encounter { name, .. },
                ..
            }) => name,
        }
    }

    pub fn name_mut(&mut self) -> &mut String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party { name, .. }
            | Document::Creature(Creature { name, .. })
            | Document::Day(Day { name, .. })
            | Document::Fight(LiveFight {
                encounter: Encounter { name, .. },
                ..
            }) => name,
        }
    }

    /// The ids of the records that it follows.
    fn ties(&mut self) -> Vec<&mut String> {
        match self {
            Document::Encounter(it) => {
                let groups = it.party.iter_mut().chain(&mut it.foes);
                groups
                    .map(|group| &mut group.library_id)
                    .chain([&mut it.party_id])
                    .collect()
            }
            Document::Party { members, .. } => members
                .iter_mut()
                .map(|group| &mut group.library_id)
                .collect(),
            Document::Day(day) => day
                .steps
                .iter_mut()
                .filter_map(|step| {
                    if let Step::Fight { id, .. } = step {
                        Some(id)
                    } else {
                        None
                    }
                })
                .collect(),
            Document::Creature(_) | Document::Fight(_) => Vec::new(),
        }
    }
}

/// Cuts an encounter's ties to a library, so that editing it changes nobody's saved party or
/// creatures.
pub fn standalone(mut encounter: Encounter) -> Encounter {
    encounter.party_id.clear();
    encounter
        .party
        .iter_mut()
        .chain(&mut encounter.foes)
        .for_each(|group| group.library_id.clear());
    encounter
}

/// What a library lacks of some incoming records.
#[derive(Debug)]
pub struct Merged {
    pub fresh: Vec<Record>,
    /// How many of them differ from the library's own, and so come as copies beside those.
    pub copies: usize,
}

pub fn merge(own: &[Record], mut incoming: Vec<Record>, new_id: impl Fn() -> String) -> Merged {
    incoming
        .iter_mut()
        .filter(|record| record.id.is_empty())
        .for_each(|record| record.id = new_id());
    let kept: BTreeMap<&String, &Document> = own
        .iter()
        .map(|record| (&record.id, &record.document))
        .collect();
    let clashes = |record: &Record| {
        kept.get(&record.id)
            .is_some_and(|own| **own != record.document)
    };
    let ids: BTreeMap<String, String> = incoming
        .iter()
        .map(|it| {
            (
                it.id.clone(),
                if clashes(it) { new_id() } else { it.id.clone() },
            )
        })
        .collect();
    incoming.retain(|record| clashes(record) || !kept.contains_key(&record.id));
    let mut copies = Vec::new();
    for Record { id, document } in &mut incoming {
        if ids[id] != *id {
            document.name_mut().push_str(" (imported)");
            copies.push(ids[id].clone());
        }
        // A tie to something that did not come along would swap the file's party or creature for
        // the library's.
        for tie in document.ties().into_iter().chain([id]) {
            *tie = ids.get(tie).cloned().unwrap_or_default();
        }
    }
    // A copy that an earlier merge made is not made again, unless something new follows it.
    let followed: Vec<String> = incoming
        .iter_mut()
        .flat_map(|it| it.document.ties())
        .map(|tie| tie.clone())
        .collect();
    let is_repeat = |it: &Record| {
        copies.contains(&it.id)
            && !followed.contains(&it.id)
            && own.iter().any(|own| own.document == it.document)
    };
    incoming.retain(|record| !is_repeat(record));
    Merged {
        copies: incoming.iter().filter(|it| copies.contains(&it.id)).count(),
        fresh: incoming,
    }
}
