//! The library: everything that the DM has made, in memory and kept in step with storage and with
//! other tabs.

pub mod backup;
mod disk;

use std::{collections::BTreeMap, rc::Rc};

use augury::documents::{self, Document, Record};
use augury::model::Creature;
pub use disk::Disk;
use disk::{Write, mark};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::{browser, notices};

const NOT_SAVED: &str = "Your last change is not saved: this browser’s storage is full or blocked.";

#[derive(Clone, Copy)]
pub struct Library {
    /// Oldest first.
    pub records: RwSignal<Vec<Record>>,
    pub is_writing: RwSignal<bool>,
    /// The ids of records that storage does not have yet. After a failure, the next write tries
    /// them again.
    pub unsaved: RwSignal<Vec<String>>,
    /// Another tab has changed something.
    pub refreshed: Trigger,
    storage: StoredValue<Storage, LocalStorage>,
}

#[derive(Default)]
struct Storage {
    disk: Option<Rc<Disk>>,
    tabs: Option<BroadcastChannel>,
    /// A mark of each text, as this tab last read or wrote it.
    seen: BTreeMap<String, u64>,
    /// What cannot be read stays in storage untouched, and goes into backups as it is.
    unread: BTreeMap<String, String>,
}

/// Ids start with the time, so that they sort by age.
pub fn new_id() -> String {
    thread_local!(static COUNT: std::cell::Cell<u16> = const { std::cell::Cell::new(0) });
    let count = COUNT.replace(COUNT.get().wrapping_add(1));
    format!(
        "{:012x}-{count:04x}{:08x}",
        js_sys::Date::now() as u64,
        augury::dice::new_seed().unwrap_or(0)
    )
}

impl Library {
    pub fn provide(opened: Option<(Disk, Vec<(String, String)>)>) -> Self {
        let (disk, stored) = opened.map_or((None, Vec::new()), |(disk, stored)| {
            (Some(Rc::new(disk)), stored)
        });
        if disk.is_none() {
            notices::warn(
                "This browser blocks storage, so nothing will be kept. Back up what you want \
                 to keep.",
            );
        }
        let tabs = BroadcastChannel::new(&browser::scope()).ok();
        let library = Self {
            records: RwSignal::default(),
            is_writing: RwSignal::new(false),
            unsaved: RwSignal::default(),
            refreshed: Trigger::new(),
            storage: StoredValue::new_local(Storage {
                disk,
                tabs: tabs.clone(),
                ..Storage::default()
            }),
        };
        library.take_in(
            stored
                .into_iter()
                .map(|(id, text)| (id, Some(text)))
                .collect(),
        );
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            library.refresh(
                event
                    .data()
                    .as_string()
                    .unwrap_or_default()
                    .lines()
                    .map(String::from)
                    .collect(),
            )
        });
        tabs.inspect(|tabs| tabs.set_onmessage(Some(hear.into_js_value().unchecked_ref())));
        provide_context(library);
        library
    }

    /// Makes memory agree with what storage holds under these ids.
    fn take_in(self, stored: Vec<(String, Option<String>)>) {
        let (mut storage, mut faults) = (self.storage.write_value(), Vec::new());
        let mut documents = BTreeMap::new();
        for (id, text) in stored {
            let read = text.as_deref().map(documents::read);
            match (text, read) {
                (Some(text), Some(Err(fault))) => {
                    faults.push(fault);
                    storage.unread.insert(id, text);
                }
                (text, read) => {
                    storage
                        .seen
                        .extend(text.map(|text| (id.clone(), mark(&text))));
                    documents.insert(
                        id,
                        read.and_then(|records| Some(records.ok()?.pop()?.document)),
                    );
                }
            }
        }
        drop(storage);
        self.records.update(|records| replace(records, documents));
        if let Some(fault) = faults.first() {
            notices::warn(format!(
                "{} of your saved items cannot be opened, and are left as they are. {fault}",
                faults.len()
            ));
        }
    }

    /// What this tab has changed and not yet written is left for the write to settle.
    fn refresh(self, ids: Vec<String>) {
        let Some(disk) = self.storage.read_value().disk.clone() else {
            return;
        };
        leptos::task::spawn_local(async move {
            let Some(texts) = disk.read(&ids).await else {
                return;
            };
            let unsaved = self.unsaved.get_untracked();
            self.take_in(
                ids.into_iter()
                    .zip(texts)
                    .filter(|(id, _)| !unsaved.contains(id))
                    .collect(),
            );
            self.refreshed.notify();
        });
    }

    pub fn get(self, id: &str) -> Option<Document> {
        // An empty id is a tie to nothing.
        let records = self.records.read_untracked();
        records
            .iter()
            .find(|record| !id.is_empty() && record.id == id)
            .map(|record| record.document.clone())
    }

    /// Everything of one kind, newest first, with its id.
    pub fn all<T>(self, of_kind: impl Fn(&Document) -> Option<T>) -> Vec<(String, T)> {
        let records = self.records.read();
        records
            .iter()
            .rev()
            .filter_map(|record| of_kind(&record.document).map(|it| (record.id.clone(), it)))
            .collect()
    }

    /// The newest creatures that fit, with their ids.
    pub fn creatures(
        self,
        most: usize,
        fits: &dyn Fn(&Creature) -> bool,
    ) -> Vec<(String, Creature)> {
        let fitting = |record: &Record| match &record.document {
            Document::Creature(creature) if fits(creature) => {
                Some((record.id.clone(), creature.clone()))
            }
            _ => None,
        };
        self.records
            .read()
            .iter()
            .rev()
            .filter_map(fitting)
            .take(most)
            .collect()
    }

    pub fn put(self, id: &str, document: Document) {
        if !self
            .records
            .read_untracked()
            .iter()
            .any(|record| record.id == id && record.document == document)
        {
            self.change([(id.into(), Some(document))].into());
        }
    }

    pub fn put_all(self, records: Vec<Record>) {
        self.change(
            records
                .into_iter()
                .map(|record| (record.id, Some(record.document)))
                .collect(),
        );
    }

    pub fn remove(self, id: &str) {
        self.change([(id.into(), None)].into());
    }

    fn change(self, documents: BTreeMap<String, Option<Document>>) {
        self.unsaved
            .update(|unsaved| unsaved.extend(documents.keys().cloned()));
        self.records.update(|records| replace(records, documents));
        backup::note_change();
        if !self.is_writing.get_untracked() {
            self.is_writing.set(true);
            leptos::task::spawn_local(async move {
                let is_saved = self.write().await.is_some();
                self.is_writing.set(false);
                if is_saved {
                    notices::dismiss(NOT_SAVED)
                } else {
                    notices::alarm(NOT_SAVED, "Back up now", move || self.back_up())
                }
            });
        }
    }

    /// One transaction at a time, until storage has everything.
    async fn write(self) -> Option<()> {
        let disk = self.storage.read_value().disk.clone()?;
        while !self.unsaved.read_untracked().is_empty() {
            let ids = self.unsaved.get_untracked();
            let mut texts: BTreeMap<&String, Option<String>> =
                ids.iter().map(|id| (id, None)).collect();
            for record in self.records.read_untracked().iter() {
                if let Some(text) = texts.get_mut(&record.id) {
                    *text = Some(documents::write(std::slice::from_ref(record)));
                }
            }
            let expected = |id: &String| self.storage.read_value().seen.get(id).copied();
            let writes: Vec<Write> = texts
                .into_iter()
                .map(|(id, text)| Write {
                    id: id.clone(),
                    text,
                    expected: expected(id),
                })
                .collect();
            let moved = disk.write(&writes).await?;
            self.unsaved
                .update(|unsaved| drop(unsaved.drain(..ids.len())));
            let mut storage = self.storage.write_value();
            storage.seen.extend(
                writes
                    .iter()
                    .filter_map(|it| Some((it.id.clone(), mark(it.text.as_ref()?)))),
            );
            storage
                .tabs
                .as_ref()
                .map(|tabs| tabs.post_message(&[ids, moved.clone()].concat().join("\n").into()));
            drop(storage);
            if !moved.is_empty() {
                notices::warn(
                    "Another tab had changed this too. Its version is kept in the library, \
                     beside yours.",
                );
                self.refresh(moved);
            }
        }
        Some(())
    }
}

/// Changes, adds or with `None` removes each.
fn replace(records: &mut Vec<Record>, mut documents: BTreeMap<String, Option<Document>>) {
    records.retain_mut(|record| match documents.remove(&record.id) {
        Some(changed) => changed.map(|document| record.document = document).is_some(),
        None => true,
    });
    records.extend(documents.into_iter().filter_map(|(id, document)| {
        Some(Record {
            id,
            document: document?,
        })
    }));
}

pub fn export(name: &str, records: &[Record]) {
    browser::download(
        &browser::file_name(name, "augury.json"),
        "application/json",
        documents::write(records).as_bytes(),
    );
}
