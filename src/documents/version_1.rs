//! Reads format 1, where a document held a copy of each thing that it used, beside its id.
//!
//! The app showed the library's version for as long as there was one, so that is what is used. A
//! copy that differs from it goes to the bin.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Document, Party, Record, Records, Study, link, title};
use crate::Problem;
use crate::content::{character::Choices, gear, roster};
use crate::formats::json;
use crate::model::{Build, Edition, Group, Seat, Step, Term, Who};

/// An id and a document.
pub(super) type Old = (String, Value);

pub(super) struct Upgraded {
    /// One for each that was given, in their order.
    pub records: Vec<Result<Record, Problem>>,
    pub older_copies: Vec<Record>,
}

/// A lab's settings, as they were kept under `labs/<lab>`.
pub fn study(key: &str, packed: &str) -> Result<Record, Problem> {
    let lab = key.trim_start_matches("labs/");
    let settings = link::unpack(packed).map_err(|it| it.at(format!("The {lab} lab's settings")))?;
    let study = Study::own(lab, settings);
    Ok(Record::new(Study::own_id(lab), Document::Study(study)))
}

/// Takes out the ids of library creatures, and gives them back: one for each group, in order.
pub(super) fn cut_ties(value: &mut Value) -> Vec<String> {
    match value {
        Value::Object(group) if group.contains_key("who") => {
            let id = group.shift_remove("library_id").unwrap_or_default();
            vec![id.as_str().unwrap_or_default().into()]
        }
        Value::Object(fields) => {
            // The party comes before the foes, in whatever order they were written.
            fields.sort_keys();
            fields.values_mut().rev().flat_map(cut_ties).collect()
        }
        Value::Array(items) => items.iter_mut().flat_map(cut_ties).collect(),
        _ => Vec::new(),
    }
}

pub(super) fn upgrade_group(group: &mut Group) {
    keep_the_shield(group);
    // A character's saves, slots and spell numbers were kept as totals.
    if let Ok(stock) = roster::stock(&group.who, Edition::Of2014) {
        group.edits.keep_as_bonuses(&stock);
    }
    remove_namesakes(group);
}

/// A character's AC was the same whatever its weapon.
fn keep_the_shield(group: &mut Group) {
    if let Who::Character(build) = &mut group.who {
        let has_shield =
            |it: &Build| Choices::of(it, Edition::Of2014).is_ok_and(|it| it.has_shield);
        if has_shield(&build.bare()) && !has_shield(build) {
            build.other_hand = gear::SHIELD.into();
        }
    }
}

/// A name in `without` took away every feature that had it.
fn remove_namesakes(group: &mut Group) {
    if group.edits.without.is_empty() {
        return;
    }
    for &edition in Edition::ALL {
        for feature in roster::stock(&group.who, edition)
            .unwrap_or_default()
            .features
        {
            let without = &mut group.edits.without;
            if without.contains(&feature.name) && !without.iter().any(|it| it == feature.key()) {
                without.push(feature.id);
            }
        }
    }
}

/// A document with its copies, and the ids of their originals.
struct Tied {
    document: Document,
    /// Of each group's creature, or of each fight of a day.
    ties: Vec<String>,
}

fn read(mut old: Value) -> Result<Tied, Problem> {
    let mut ties = cut_ties(&mut old);
    if let Some(steps) = old.pointer_mut("/day/steps").and_then(Value::as_array_mut) {
        let fights = steps.iter_mut().filter_map(|step| step.get_mut("fight"));
        let unwrap = |fight: &mut Value| {
            let id = fight["id"].as_str().unwrap_or_default().into();
            *fight = json!(fight["encounter"]);
            id
        };
        ties = fights.map(unwrap).collect();
    }
    let mut document = json::from_value(&old)?;
    groups(&mut document).into_iter().for_each(upgrade_group);
    document.identify();
    Ok(Tied { document, ties })
}

fn groups(document: &mut Document) -> Vec<&mut Group> {
    match document {
        Document::Encounter(it) => it.groups_mut().collect(),
        Document::Party(it) => it.members.iter_mut().collect(),
        Document::Fight(it) => it.encounter.groups_mut().collect(),
        Document::Day(day) => (day.steps.iter_mut())
            .flat_map(|step| match step {
                Step::Fight(it) => it.groups_mut().collect(),
                _ => Vec::new(),
            })
            .collect(),
        Document::Book(_) | Document::Campaign(_) | Document::Creature(_) | Document::Study(_) => {
            Vec::new()
        }
    }
}

/// `known` is what the library has in the current format already.
pub(super) fn upgrade(old: Vec<Old>, known: &Records) -> Upgraded {
    let mut all: Vec<(String, Result<Tied, Problem>)> =
        (old.into_iter().map(|(id, old)| (id, read(old)))).collect();
    let mut upgrade = Upgrade {
        records: if all.is_empty() {
            Records::default()
        } else {
            known.clone()
        },
        older_copies: Vec::new(),
        seated: BTreeMap::new(),
    };
    // What is used comes before what uses it.
    for stage in 0..4 {
        for (id, tied) in &mut all {
            let Ok(Tied { document, ties }) = tied else {
                continue;
            };
            let owner = (id.as_str(), title(document.name()));
            match (stage, &mut *document) {
                (0, Document::Creature(_)) => {}
                (1, Document::Party(it)) => {
                    upgrade.tie_creatures(it.members.iter_mut(), ties, &owner)
                }
                (2, Document::Encounter(it)) => {
                    upgrade.tie_creatures(it.groups_mut(), ties, &owner);
                    upgrade.tie_party(it, &owner);
                }
                (3, Document::Day(day)) => upgrade.tie_fights(&mut day.steps, ties, &owner),
                _ => continue,
            }
            let record = Record::new(&*id, document.clone());
            upgrade.records.kept.insert(id.clone(), record.into());
        }
    }
    let record = |(id, tied): (String, Result<Tied, Problem>)| {
        let mut document = tied?.document;
        if let (Document::Party(party), Some(seats)) = (&mut document, upgrade.seated.get(&id)) {
            (party.members.iter_mut().zip(seats)).for_each(|(it, seat)| it.take_seat(seat));
        }
        Ok(Record::new(id, document))
    };
    Upgraded {
        records: all.into_iter().map(record).collect(),
        older_copies: upgrade.older_copies,
    }
}

struct Upgrade {
    records: Records,
    older_copies: Vec<Record>,
    /// For each party in use, its members' seats once the encounters have taken what is theirs.
    seated: BTreeMap<String, Vec<Seat>>,
}

/// The id and title of the document that held a copy.
type Owner<'a> = (&'a str, String);

impl Upgrade {
    fn tie_creatures<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a mut Group>,
        ties: &[String],
        owner: &Owner,
    ) {
        for (group, id) in groups.zip(ties).filter(|it| !it.1.is_empty()) {
            if let Some(Document::Creature(original)) = self.records.get(id)
                && let Who::Homebrew(copy) = &group.who
            {
                if **copy != *original {
                    self.keep_copy(Document::Creature((**copy).clone()), owner);
                }
                group.who = Who::Saved(id.clone());
            }
        }
    }

    fn tie_party(&mut self, encounter: &mut crate::model::Encounter, owner: &Owner) {
        let found = self.records.party(&encounter.party_id).cloned();
        let Some(party) = found.filter(|_| !encounter.party_id.is_empty()) else {
            return encounter.party_id.clear();
        };
        let copy = Party::new(
            std::mem::take(&mut encounter.party_name),
            std::mem::take(&mut encounter.party),
        );
        if copy.members != party.members {
            self.keep_copy(Document::Party(copy), owner);
        }
        // Who was absent or late was the party's affair, and is now each fight's.
        let usual = |member: &Group| Seat {
            id: member.id.clone(),
            count: member.count,
            ..Seat::default()
        };
        let unusual = party.members.iter().filter(|it| it.seat() != usual(it));
        encounter.seats = unusual.map(Group::seat).collect();
        let seats = party.members.iter().map(usual).collect();
        self.seated.insert(encounter.party_id.clone(), seats);
    }

    fn tie_fights(&mut self, steps: &mut [Step], ties: &[String], owner: &Owner) {
        let fights = steps.iter_mut().filter(|it| matches!(it, Step::Fight(_)));
        for (step, id) in fights.zip(ties).filter(|it| !it.1.is_empty()) {
            if let (Some(original), Step::Fight(copy)) = (self.records.encounter(id), &*step) {
                if !link::is_same(copy, &original) {
                    self.keep_copy(Document::Encounter((**copy).clone()), owner);
                }
                *step = Step::Saved(id.clone());
            }
        }
    }

    /// Its id is the same in every tab that upgrades it, and in every backup.
    fn keep_copy(&mut self, copy: Document, (id, name): &Owner) {
        let is_same = |kept: &Record| {
            let mut kept = kept.document.clone();
            let is_namesake = kept
                .name()
                .starts_with(&format!("{} (as in", title(copy.name())));
            kept.name_mut().clone_from(copy.name());
            is_namesake && kept == copy
        };
        if !self.older_copies.iter().any(is_same) {
            let number = self.older_copies.iter().filter(|it| it.id.starts_with(id));
            let id = format!("{id}-copy-{}", number.count() + 1);
            self.older_copies.push(Record {
                deleted: true,
                ..Record::new(id, copy.noted(&format!("as in {name}")))
            });
        }
    }
}
