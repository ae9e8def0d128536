//! The library's records, and documents with everything that they use filled in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Document, Party, Record};
use crate::model::{Creature, Encounter, Group, Step, Who, gather};

#[derive(Clone, Debug, Default)]
pub struct Records {
    pub(super) kept: BTreeMap<String, Arc<Record>>,
    /// Neither listed nor stored, until they are edited or used: the examples, and what has been
    /// emptied from the bin.
    pub(super) spare: BTreeMap<String, Arc<Record>>,
    pub(super) listed: super::catalogue::Listed,
}

impl FromIterator<Record> for Records {
    fn from_iter<T: IntoIterator<Item = Record>>(records: T) -> Self {
        let pair = |record: Record| (record.id.clone(), Arc::new(record));
        Self {
            kept: records.into_iter().map(pair).collect(),
            ..Self::default()
        }
    }
}

impl Records {
    /// In the bin or not.
    pub fn record(&self, id: &str) -> Option<&Arc<Record>> {
        self.kept.get(id).or_else(|| self.spare.get(id))
    }

    /// As it is stored, unless it has been deleted.
    pub fn get(&self, id: &str) -> Option<&Document> {
        let record = self.record(id).filter(|it| !it.deleted)?;
        Some(&record.document)
    }

    /// Whether it is more than an untouched example.
    pub fn is_kept(&self, id: &str) -> bool {
        self.kept.contains_key(id)
    }

    /// The bin's too, oldest first: an id starts with its time.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.kept.values().map(|record| &**record)
    }

    /// What is not in the bin, newest first.
    pub fn listed(&self) -> impl Iterator<Item = &Record> {
        self.all().rev().filter(|it| !it.deleted)
    }

    /// With their ids, newest first.
    pub fn creatures(&self) -> impl Iterator<Item = (&str, &Creature)> {
        self.listed().filter_map(|record| match &record.document {
            Document::Creature(creature) => Some((record.id.as_str(), creature)),
            _ => None,
        })
    }

    /// Those that hold this id, newest first.
    pub fn users(&self, id: &str) -> impl Iterator<Item = &Record> {
        self.listed()
            .filter(move |it| it.document.ties().iter().any(|tie| tie == id))
    }

    /// What is in the bin, and is used by nothing outside it.
    pub fn rubbish(&self) -> BTreeSet<String> {
        let binned = self.all().filter(|it| it.deleted);
        let mut rubbish: BTreeSet<String> = gather(binned.map(|it| it.id.clone()));
        let mut used: Vec<&Record> = self.listed().collect();
        while let Some(record) = used.pop().filter(|_| !rubbish.is_empty()) {
            for tie in record.document.ties() {
                if rubbish.remove(&tie) {
                    used.push(&self.kept[&tie]);
                }
            }
        }
        rubbish
    }

    /// A copy that needs no library, as it is shown, simulated and sent.
    pub fn standalone(&self, id: &str) -> Option<Document> {
        let mut document = self.record(id)?.document.clone();
        match &mut document {
            Document::Encounter(encounter) => *encounter = self.encounter(id)?,
            Document::Party(party) => self.fill_in(&mut party.members),
            Document::Day(day) => {
                for step in &mut day.steps {
                    if let Step::Saved(id) = step
                        && let Some(encounter) = self.encounter(id)
                    {
                        *step = Step::Fight(encounter.into());
                    }
                }
            }
            Document::Book(_)
            | Document::Campaign(_)
            | Document::Creature(_)
            | Document::Fight(_)
            | Document::Study(_) => {}
        }
        Some(document)
    }

    /// Standalone.
    pub fn encounter(&self, id: &str) -> Option<Encounter> {
        let mut encounter = self.seated(id)?;
        encounter.party_id.clear();
        self.fill_in(encounter.groups_mut());
        Some(encounter)
    }

    /// Puts a copy of each library creature in the place of its id.
    pub fn fill_in<'a>(&self, groups: impl IntoIterator<Item = &'a mut Group>) {
        for group in groups {
            if let Who::Saved(id) = &group.who
                && let Some(Document::Creature(it)) = self.record(id).map(|it| &it.document)
            {
                group.who = Who::Homebrew(it.clone().into());
            }
        }
    }

    /// The other way: puts its id in the place of each exact copy.
    pub fn tie(&self, groups: &mut [Group]) {
        for group in groups {
            if let Who::Homebrew(copy) = &group.who
                && let Some((id, _)) = self.creatures().find(|it| it.1 == &**copy)
            {
                group.who = Who::Saved(id.into());
            }
        }
    }

    /// In the bin or not.
    pub fn party(&self, id: &str) -> Option<&Party> {
        match &self.record(id)?.document {
            Document::Party(party) => Some(party),
            _ => None,
        }
    }

    /// An encounter with its party's members in their seats. It still has their ids, and its
    /// creatures'.
    pub fn seated(&self, id: &str) -> Option<Encounter> {
        let Document::Encounter(mut encounter) = self.record(id)?.document.clone() else {
            return None;
        };
        let seats = std::mem::take(&mut encounter.seats);
        if let Some(Party {
            name, mut members, ..
        }) = self.party(&encounter.party_id).cloned()
        {
            for member in &mut members {
                if let Some(seat) = seats.iter().find(|seat| seat.id == member.id) {
                    member.take_seat(seat);
                }
            }
            members.retain(|member| encounter.group(&member.id).is_none());
            encounter.party.splice(..0, members);
            encounter.party_name = name;
        }
        Some(encounter)
    }
}
