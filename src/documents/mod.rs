//! What is saved and shared.
//!
//! Each fact has one owner: an encounter holds the ids of its party and its creatures, and what
//! differs in this fight. The [`Library`] is changed only by a [`Command`].

mod archive;
mod book;
mod campaign;
mod catalogue;
mod command;
mod edit;
mod import;
mod library;
pub mod link;
mod mends;
mod merge;
mod packing;
mod play;
mod records;
mod rewording;
mod storage;
mod typed;
mod version_1;

use std::collections::BTreeSet;

pub use archive::{OPENING, Opened, check_opening, is_archive, open, read, write};
pub use book::{Binding, Book, Contents, Credit};
pub use campaign::{Campaign, Chapter};
pub use catalogue::{Find, Place};
pub use command::Command;
pub use edit::{Edit, edit_creature};
pub use import::{Arrivals, arrivals};
pub use library::{Library, StepNumber, Undone};
pub use mends::Mends;
pub use merge::{Merged, merge};
pub use play::Play;
pub use records::Records;
pub use rewording::Rewording;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use storage::{News, Write};
pub use version_1::study as study_of_version_1;

use crate::model::{Creature, Day, Encounter, Group, Step, Who, plain_name, unset};
use crate::table::{LiveFight, Standings};

/// The version of every stored format: records, exports and links.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub id: String,
    pub document: Document,
    /// It is in the bin, where whatever uses it still finds it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
}

impl Record {
    pub fn new(id: impl Into<String>, mut document: Document) -> Self {
        document.identify();
        Self {
            id: id.into(),
            document,
            deleted: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Document {
    Encounter(Encounter),
    Party(Party),
    Creature(Creature),
    Day(Day),
    /// A fight at the table.
    Fight(Box<LiveFight>),
    Study(Study),
    Book(Book),
    Campaign(Campaign),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub name: String,
    pub members: Vec<Group>,
    /// How each stands after the fights and rests at the table. One who is not in it is rested.
    #[serde(default, skip_serializing_if = "unset")]
    pub standings: Standings,
}

impl Party {
    /// Rested.
    pub fn new(name: String, members: Vec<Group>) -> Self {
        Self {
            name,
            members,
            standings: Standings::new(),
        }
    }
}

/// A lab's settings, which only its page can read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub name: String,
    pub lab: String,
    /// Each `{"saved": id}` in it is something of the library's.
    pub settings: Value,
}

impl Study {
    /// The id of the study that a lab opens with.
    pub fn own_id(lab: &str) -> String {
        format!("own-{lab}")
    }

    pub fn own(lab: &str, settings: Value) -> Self {
        Self {
            name: format!("Settings of the {lab} lab"),
            lab: lab.into(),
            settings,
        }
    }
}

/// A name as it is shown in a list or a sentence.
pub fn title(name: &str) -> String {
    Some(plain_name(name.trim()))
        .filter(|name| !name.is_empty())
        .unwrap_or("Untitled".into())
}

/// For a party that has no name, by that of its encounter.
fn party_of(encounter: &str) -> String {
    match encounter.trim() {
        "" => "The party".into(),
        name => format!("Party of {}", title(name)),
    }
}

impl Document {
    pub fn name(&self) -> &String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party(Party { name, .. })
            | Document::Creature(Creature { name, .. })
            | Document::Day(Day { name, .. })
            | Document::Book(Book { name, .. })
            | Document::Campaign(Campaign { name, .. })
            | Document::Study(Study { name, .. }) => name,
            Document::Fight(fight) => &fight.encounter.name,
        }
    }

    pub fn name_mut(&mut self) -> &mut String {
        match self {
            Document::Encounter(Encounter { name, .. })
            | Document::Party(Party { name, .. })
            | Document::Creature(Creature { name, .. })
            | Document::Day(Day { name, .. })
            | Document::Book(Book { name, .. })
            | Document::Campaign(Campaign { name, .. })
            | Document::Study(Study { name, .. }) => name,
            Document::Fight(fight) => &mut fight.encounter.name,
        }
    }

    /// An id for it, from one that has not been given before.
    pub fn id(&self, fresh: String) -> String {
        match self {
            Document::Book(_) => format!("{}{fresh}", Book::ID),
            _ => fresh,
        }
    }

    /// The same, with a note after its name: "Crypt (copy)".
    fn noted(mut self, note: &str) -> Self {
        *self.name_mut() = format!("{} ({note})", title(self.name()));
        self
    }

    /// The ids of the records that it uses.
    fn ties_mut(&mut self) -> Vec<&mut String> {
        fn of_groups<'a>(groups: impl Iterator<Item = &'a mut Group>) -> Vec<&'a mut String> {
            let saved = |group: &'a mut Group| match &mut group.who {
                Who::Saved(id) => Some(id),
                _ => None,
            };
            groups.filter_map(saved).collect()
        }
        fn of_settings(settings: &mut Value) -> Vec<&mut String> {
            match settings {
                Value::Array(items) => items.iter_mut().flat_map(of_settings).collect(),
                Value::Object(fields) => fields
                    .iter_mut()
                    .flat_map(|(key, value)| match value {
                        Value::String(id) => Vec::from_iter((key == "saved").then_some(id)),
                        inner => of_settings(inner),
                    })
                    .collect(),
                _ => Vec::new(),
            }
        }
        match self {
            Document::Encounter(it) => {
                let mut ties = of_groups(it.party.iter_mut().chain(&mut it.foes));
                ties.extend(Some(&mut it.party_id).filter(|id| !id.is_empty()));
                ties
            }
            Document::Party(party) => of_groups(party.members.iter_mut()),
            Document::Day(day) => day
                .steps
                .iter_mut()
                .filter_map(|step| match step {
                    Step::Saved(id) => Some(id),
                    _ => None,
                })
                .collect(),
            Document::Campaign(it) => {
                let chapters = it.chapters.iter_mut().map(|it| &mut it.of);
                chapters
                    .chain([&mut it.party_id])
                    .filter(|id| !id.is_empty())
                    .collect()
            }
            Document::Study(study) => of_settings(&mut study.settings),
            Document::Book(_) | Document::Creature(_) | Document::Fight(_) => Vec::new(),
        }
    }

    pub fn ties(&self) -> Vec<String> {
        if matches!(self, Document::Creature(_) | Document::Fight(_)) {
            return Vec::new();
        }
        let mut copy = self.clone();
        copy.ties_mut().into_iter().map(std::mem::take).collect()
    }

    /// Gives ids to the groups and features that lack them, the same each time that it is read.
    fn identify(&mut self) {
        match self {
            Document::Encounter(it) => it.identify(),
            Document::Party(party) => {
                Group::identify(&mut party.members, "p", &mut BTreeSet::new())
            }
            Document::Creature(creature) => creature.tell_features_apart(),
            Document::Day(day) => {
                for step in &mut day.steps {
                    if let Step::Fight(encounter) = step {
                        encounter.identify();
                    }
                }
            }
            Document::Fight(fight) => fight.encounter.identify(),
            Document::Book(_) | Document::Campaign(_) | Document::Study(_) => {}
        }
    }
}
