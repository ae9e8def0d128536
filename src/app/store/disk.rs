//! IndexedDB, with one text for each record. Other tabs write to it too.

use std::hash::{DefaultHasher, Hash, Hasher};

use augury::documents::{self, Record};
use rexie::{ObjectStore, Rexie, Store, Transaction, TransactionMode, TransactionResult};

use crate::browser;

const STORE: &str = "records";

pub struct Disk(Rexie);

/// A record to write or to delete.
pub struct Write {
    pub id: String,
    pub text: Option<String>,
    /// The [`mark`] of what this tab last knew to be stored there.
    pub expected: Option<u64>,
}

pub fn mark(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// Anything but text is kept as the JSON of it, so that a backup still holds it.
fn as_text(value: &wasm_bindgen::JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

impl Disk {
    /// With every id and text, oldest first.
    pub async fn open() -> Option<(Self, Vec<(String, String)>)> {
        let database = Rexie::builder(&browser::scope())
            .version(1)
            .add_object_store(ObjectStore::new(STORE));
        let disk = Self(database.build().await.ok()?);
        let (_, store) = disk.store(TransactionMode::ReadOnly)?;
        let (ids, texts) = (
            store.get_all_keys(None, None).await.ok()?,
            store.get_all(None, None).await.ok()?,
        );
        let stored = ids
            .iter()
            .map(as_text)
            .zip(texts.iter().map(as_text))
            .collect();
        Some((disk, stored))
    }

    fn store(&self, mode: TransactionMode) -> Option<(Transaction, Store)> {
        let transaction = self.0.transaction(&[STORE], mode).ok()?;
        let store = transaction.store(STORE).ok()?;
        Some((transaction, store))
    }

    pub async fn read(&self, ids: &[String]) -> Option<Vec<Option<String>>> {
        let ((_, store), mut texts) = (self.store(TransactionMode::ReadOnly)?, Vec::new());
        for id in ids {
            texts.push(store.get(id.into()).await.ok()?.as_ref().map(as_text));
        }
        Some(texts)
    }

    /// All of them or none. What another tab has put in a record's place is moved aside; its new
    /// ids are returned.
    pub async fn write(&self, writes: &[Write]) -> Option<Vec<String>> {
        let (transaction, store) = self.store(TransactionMode::ReadWrite)?;
        let Ok(moved) = write_each(&store, writes).await else {
            transaction.abort().await.ok();
            return None;
        };
        matches!(transaction.done().await, Ok(TransactionResult::Committed)).then_some(moved)
    }
}

async fn write_each(store: &Store, writes: &[Write]) -> rexie::Result<Vec<String>> {
    let mut moved = Vec::new();
    for Write { id, text, expected } in writes {
        let stored = store.get(id.into()).await?.as_ref().map(as_text);
        if let Some(other) =
            stored.filter(|it| Some(mark(it)) != *expected && Some(it) != text.as_ref())
        {
            let id = super::new_id();
            let copy = documents::read(&other)
                .ok()
                .and_then(|mut records| records.pop())
                .map(|Record { mut document, .. }| {
                    document.name_mut().push_str(" (other tab)");
                    documents::write(&[Record {
                        id: id.clone(),
                        document,
                    }])
                });
            store
                .put(&copy.unwrap_or(other).into(), Some(&(&id).into()))
                .await?;
            moved.push(id);
        }
        match text {
            Some(text) => drop(store.put(&text.into(), Some(&id.into())).await?),
            None => store.delete(id.into()).await?,
        }
    }
    Ok(moved)
}
