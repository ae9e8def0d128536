//! The library, kept in IndexedDB with one record for each encounter, party and creature.

use std::rc::Rc;

use augury::documents::{self, Document, Record};
use leptos::prelude::*;
use rexie::{ObjectStore, Rexie, TransactionMode, TransactionResult};

use crate::{browser, notices};

const STORE: &str = "records";
const NOT_SAVED: &str = "Your last change is not saved: this browser’s storage is full or blocked.";

pub type Opened = rexie::Result<(Rexie, Vec<String>)>;

pub async fn open() -> Opened {
    let database =
        Rexie::builder(&browser::scope()).version(1).add_object_store(ObjectStore::new(STORE)).build().await?;
    let stored = database.transaction(&[STORE], TransactionMode::ReadOnly)?.store(STORE)?.get_all(None, None).await?;
    Ok((database, stored.iter().map(|record| record.as_string().unwrap_or_default()).collect()))
}

#[derive(Clone, Copy)]
pub struct Library {
    /// Oldest first.
    pub records: RwSignal<Vec<Record>>,
    /// How many writes are under way.
    pub writing: RwSignal<u32>,
    /// The ids of records whose last write failed. Each new write tries them again.
    pub unsaved: RwSignal<Vec<String>>,
    database: StoredValue<Option<Rc<Rexie>>, LocalStorage>,
}

/// Ids start with the time, so that they sort by age.
pub fn new_id() -> String {
    format!("{:012x}-{:08x}", js_sys::Date::now() as u64, augury::dice::new_seed().unwrap_or(0))
}

impl Library {
    /// A record that cannot be read stays in storage, untouched.
    pub fn provide(opened: Opened) -> Self {
        let (database, stored) =
            opened.map_or((None, Vec::new()), |(database, stored)| (Some(Rc::new(database)), stored));
        if database.is_none() {
            notices::warn("This browser blocks storage, so nothing will be kept. Export what you want to keep.");
        }
        let (records, faults): (Vec<_>, Vec<_>) =
            stored.iter().map(|text| documents::read(text)).partition(Result::is_ok);
        if let Some(Err(fault)) = faults.first() {
            notices::warn(format!(
                "{} of your saved items cannot be opened, and are left as they are. {fault}",
                faults.len()
            ));
        }
        let library = Self {
            records: RwSignal::new(records.into_iter().flatten().flatten().collect()),
            writing: RwSignal::new(0),
            unsaved: RwSignal::default(),
            database: StoredValue::new_local(database),
        };
        provide_context(library);
        library
    }

    pub fn get(self, id: &str) -> Option<Document> {
        self.records.read_untracked().iter().find(|record| record.id == id).map(|record| record.document.clone())
    }

    /// Everything of one kind, newest first, with its id.
    pub fn all<T>(self, of_kind: impl Fn(&Document) -> Option<T>) -> Vec<(String, T)> {
        self.records
            .read()
            .iter()
            .rev()
            .filter_map(|record| Some((record.id.clone(), of_kind(&record.document)?)))
            .collect()
    }

    pub fn creatures(self) -> Vec<(String, augury::model::Creature)> {
        self.all(|document| if let Document::Creature(creature) = document { Some(creature.clone()) } else { None })
    }

    pub fn put(self, id: &str, document: Document) {
        if self.get(id).as_ref() == Some(&document) {
            return;
        }
        self.records.update(|records| match records.iter_mut().find(|record| record.id == id) {
            Some(record) => record.document = document,
            None => records.push(Record { id: id.into(), document }),
        });
        self.sync(id);
    }

    pub fn remove(self, id: &str) {
        self.records.update(|records| records.retain(|record| record.id != id));
        self.sync(id);
    }

    /// Makes storage agree with memory about one record.
    fn sync(self, id: &str) {
        let mut ids = self.unsaved.get_untracked();
        ids.retain(|other| other != id);
        ids.push(id.into());
        self.writing.update(|count| *count += 1);
        leptos::task::spawn_local(async move {
            let is_saved = matches!(self.write(&ids).await, Some(TransactionResult::Committed));
            self.writing.update(|count| *count -= 1);
            self.unsaved.update(|unsaved| {
                unsaved.retain(|id| !ids.contains(id));
                unsaved.extend(if is_saved { Vec::new() } else { ids });
            });
            if is_saved {
                notices::dismiss(NOT_SAVED);
            } else {
                notices::alarm(NOT_SAVED, "Export all", move || self.export_all());
            }
        });
    }

    async fn write(self, ids: &[String]) -> Option<TransactionResult> {
        let transaction = self.database.get_value()?.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
        let store = transaction.store(STORE).ok()?;
        for id in ids {
            match self.get(id) {
                Some(document) => {
                    let text = documents::write(&[Record { id: id.clone(), document }]);
                    store.put(&text.into(), Some(&id.into())).await.ok()?;
                }
                None => store.delete(id.into()).await.ok()?,
            }
        }
        transaction.done().await.ok()
    }

    pub fn export_all(self) {
        export("library", &self.records.read_untracked());
    }
}

pub fn export(name: &str, records: &[Record]) {
    let stem =
        Some(augury::content::bestiary::id(name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "untitled".into());
    browser::download(&format!("{stem}.augury.json"), "application/json", documents::write(records).as_bytes());
}
