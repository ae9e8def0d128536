//! Keeps a library in step with storage that other tabs write to, and that the browser may clear.
//!
//! Storage holds one text for each id. The page makes [`Library::writes`] in one transaction if each
//! finds what it expects, and otherwise hands over what it found.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::archive::{self, Stored};
use super::{Library, Record, merge, version_1};
use crate::Problem;
use crate::model::gather;

#[derive(Default)]
pub(super) struct Ledger {
    /// What storage held when this tab last read or wrote it.
    seen: BTreeMap<String, Seen>,
    unsaved: BTreeSet<String>,
    /// What cannot be read stays in storage, and goes into backups as it is.
    unread: BTreeMap<String, String>,
}

struct Seen {
    mark: u64,
    record: Option<Arc<Record>>,
}

fn mark(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Debug)]
pub struct Write {
    pub id: String,
    /// `None` removes it.
    pub text: Option<String>,
    expected: Option<u64>,
    record: Option<Arc<Record>>,
}

impl Write {
    /// Whether it would replace nothing that its tab has not seen.
    pub fn expects(&self, stored: Option<&str>) -> bool {
        stored.map(mark) == self.expected
    }
}

/// What the DM should hear of what storage held.
#[derive(Debug, Default)]
pub struct News {
    pub unreadable: Vec<Problem>,
    /// The names of the copies that hold what another tab changed at the same moment.
    pub rivals: Vec<String>,
    /// Copies from format 1 that differed from their originals, and are now in the bin.
    pub older_copies: usize,
    /// Storage had lost records, which will be written again.
    pub was_cleared: bool,
}

impl Library {
    pub fn is_saved(&self) -> bool {
        self.ledger.unsaved.is_empty()
    }

    /// How many texts storage holds, if this tab has missed nothing.
    pub fn stored_count(&self) -> usize {
        self.ledger.seen.len()
    }

    pub fn backup(&self) -> String {
        archive::backup(self.records.all(), &self.ledger.unread)
    }

    pub fn writes(&self) -> Vec<Write> {
        let write = |id: &String| {
            let record = self.records.kept.get(id).cloned();
            let text = record.as_deref().map(|record| archive::write([record]));
            Write {
                id: id.clone(),
                text: text.or_else(|| self.ledger.unread.get(id).cloned()),
                expected: self.ledger.seen.get(id).map(|seen| seen.mark),
                record,
            }
        };
        self.ledger.unsaved.iter().map(write).collect()
    }

    /// What was edited while they were being made is still to be saved.
    pub fn written(&mut self, writes: Vec<Write>) {
        for Write {
            id, text, record, ..
        } in writes
        {
            if self.records.kept.get(&id) == record.as_ref() {
                self.ledger.unsaved.remove(&id);
            }
            match text.as_deref().map(mark) {
                Some(mark) => self.ledger.seen.insert(id, Seen { mark, record }),
                None => self.ledger.seen.remove(&id),
            };
        }
    }

    /// Takes in the whole of storage.
    pub fn take_in_all(&mut self, stored: Vec<(String, String)>) -> News {
        let mut all: BTreeMap<_, _> = gather(self.ledger.seen.keys().cloned().map(|id| (id, None)));
        all.extend(stored.into_iter().map(|(id, text)| (id, Some(text))));
        self.take_in(all.into_iter().collect())
    }

    /// Takes in what storage holds under some ids.
    pub fn take_in(&mut self, stored: Vec<(String, Option<String>)>) -> News {
        let (mut news, mut ids) = (News::default(), Vec::new());
        let (mut old, mut missing) = (Vec::new(), Vec::new());
        for (id, text) in stored {
            if text.as_deref().map(mark) == self.ledger.seen.get(&id).map(|it| it.mark) {
                continue;
            }
            match text.map(|text| (archive::stored(&text), text)) {
                None => missing.push(id),
                Some((Ok(Stored::Old(document)), text)) => old.push(((id, document), text)),
                Some((Ok(Stored::Current(record)), text)) => {
                    ids.push(id.clone());
                    self.take_record(Record { id, ..*record }, &text, &mut news);
                }
                Some((Err(problem), text)) => self.leave_unread(id, text, problem, &mut news),
            }
        }
        self.take_old(old, &mut news);
        self.keep_what_is_used(ids);
        self.take_losses(missing, &mut news);
        news
    }

    fn take_record(&mut self, theirs: Record, text: &str, news: &mut News) {
        let (id, theirs) = (theirs.id.clone(), Arc::new(theirs));
        let seen = Seen {
            mark: mark(text),
            record: Some(theirs.clone()),
        };
        let base = self.ledger.seen.insert(id.clone(), seen);
        let base = (base.and_then(|it| it.record)).or_else(|| self.records.spare.get(&id).cloned());
        self.ledger.unread.remove(&id);
        let is_edited = self.ledger.unsaved.remove(&id);
        let ours = self.records.kept.insert(id.clone(), theirs.clone());
        let Some(ours) = ours.filter(|ours| is_edited && *ours != theirs) else {
            return;
        };
        let merged = base.map(|base| merge(&*base, &*theirs, &*ours));
        if merged.as_ref().is_none_or(|merged| merged.has_clash) {
            let rival = theirs.document.clone().noted("other tab");
            let rival = Record::new(rival.id((self.new_id)()), rival);
            news.rivals.push(rival.document.name().clone());
            self.keep_unseen(rival);
        }
        self.keep_unseen(merged.map_or((*ours).clone(), |merged| merged.value));
    }

    /// They are upgraded together, since they hold copies of each other, and are then written anew.
    fn take_old(&mut self, old: Vec<(version_1::Old, String)>, news: &mut News) {
        let (old, texts): (Vec<_>, Vec<_>) = old.into_iter().unzip();
        let ids: Vec<String> = old.iter().map(|it| it.0.clone()).collect();
        let upgraded = version_1::upgrade(old, &self.records);
        for ((id, text), record) in ids.into_iter().zip(texts).zip(upgraded.records) {
            match record {
                Ok(record) => {
                    self.take_record(record, &text, news);
                    self.must_save(vec![id]);
                }
                Err(problem) => self.leave_unread(id, text, problem, news),
            }
        }
        for copy in upgraded.older_copies {
            if !self.records.is_kept(&copy.id) {
                news.older_copies += 1;
                self.keep_unseen(copy);
            }
        }
    }

    fn leave_unread(&mut self, id: String, text: String, problem: Problem, news: &mut News) {
        let (mark, record) = (mark(&text), None);
        self.ledger.seen.insert(id.clone(), Seen { mark, record });
        self.ledger.unread.insert(id.clone(), text);
        if self.ledger.unsaved.contains(&id) {
            self.must_save(vec![id]);
        }
        news.unreadable.push(problem);
    }

    /// A tab removes a record only by emptying the bin. Any other loss is the browser's doing.
    fn take_losses(&mut self, missing: Vec<String>, news: &mut News) {
        if missing.is_empty() {
            return;
        }
        let rubbish = self.records.rubbish();
        let was_binned = |id: &String| {
            let seen = self.ledger.seen.get(id).and_then(|it| it.record.as_ref());
            seen.is_some_and(|it| it.deleted)
        };
        news.was_cleared = !missing.iter().all(was_binned);
        for id in missing {
            self.ledger.seen.remove(&id);
            if rubbish.contains(&id) && !news.was_cleared && !self.ledger.unsaved.contains(&id) {
                let Self { records, .. } = self;
                records.spare.extend(records.kept.remove_entry(&id));
            } else {
                self.ledger.unsaved.insert(id);
            }
        }
    }

    fn keep_unseen(&mut self, record: Record) {
        let id = record.id.clone();
        self.records.kept.insert(id.clone(), record.into());
        self.must_save(vec![id]);
    }

    pub(super) fn must_save(&mut self, ids: Vec<String>) {
        for id in &ids {
            // What cannot be read is moved aside, never written over.
            if let Some(text) = self.ledger.unread.remove(id) {
                let aside = (self.new_id)();
                self.ledger.unread.insert(aside.clone(), text);
                self.ledger.unsaved.insert(aside);
            }
            self.ledger.unsaved.insert(id.clone());
        }
        self.keep_what_is_used(ids);
    }

    fn keep_what_is_used(&mut self, users: Vec<String>) {
        for user in users {
            let ties = self.records.kept.get(&user).map(|it| it.document.ties());
            for tie in ties.unwrap_or_default() {
                if let Some(spare) = self.records.spare.get(&tie)
                    && !self.records.is_kept(&tie)
                {
                    self.keep_unseen((**spare).clone());
                }
            }
        }
    }
}
