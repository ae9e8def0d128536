//! IndexedDB, with one text for each record. Other tabs write to it too.
//!
//! A connection lasts for one burst of work, since a browser may close one that is idle.

use augury::documents::{Book, Write};
use rexie::{KeyRange, ObjectStore, Rexie, Store, Transaction, TransactionMode, TransactionResult};

use crate::browser;

const STORE: &str = "records";
/// The database's own, which is not that of the texts in it.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Blocked,
    Newer,
    Silent,
    Full,
}

impl From<rexie::Error> for Fault {
    fn from(_: rexie::Error) -> Self {
        Fault::Full
    }
}

pub struct Disk(Option<Rexie>);

impl Drop for Disk {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Rexie::close);
    }
}

/// Anything but text is kept as the JSON of it, so that a backup still holds it.
fn as_text(value: &wasm_bindgen::JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

impl Disk {
    pub async fn open() -> Result<Self, Fault> {
        let builder = Rexie::builder(&browser::scope()).add_object_store(ObjectStore::new(STORE));
        let database = builder.build().await.map_err(|_| Fault::Blocked)?;
        let (version, disk) = (database.version(), Self(Some(database)));
        if version? > VERSION {
            Err(Fault::Newer)
        } else {
            Ok(disk)
        }
    }

    fn store(&self, mode: TransactionMode) -> Result<(Transaction, Store), Fault> {
        let transaction = (self.0.as_ref().ok_or(Fault::Blocked)?).transaction(&[STORE], mode)?;
        let store = transaction.store(STORE)?;
        Ok((transaction, store))
    }

    /// Every id and text. Without `books`, those are left unread, and their ids come second.
    pub async fn read_all(
        &self,
        books: bool,
    ) -> Result<(Vec<(String, String)>, Vec<String>), Fault> {
        let (_, store) = self.store(TransactionMode::ReadOnly)?;
        let ids = store.get_all_keys(None, None).await?;
        let before_books = KeyRange::upper_bound(&Book::ID.into(), Some(true)).ok();
        let texts = store.get_all(before_books.filter(|_| !books), None).await?;
        let mut ids = ids.iter().map(as_text);
        let read = texts
            .iter()
            .zip(&mut ids)
            .map(|(text, id)| (id, as_text(text)));
        Ok((read.collect(), ids.collect()))
    }

    pub async fn read(&self, ids: Vec<String>) -> Result<Vec<(String, Option<String>)>, Fault> {
        let ((_, store), mut texts) = (self.store(TransactionMode::ReadOnly)?, Vec::new());
        for id in ids {
            let text = store.get((&id).into()).await?.as_ref().map(as_text);
            texts.push((id, text));
        }
        Ok(texts)
    }

    /// All of them or none. `false` if storage is not as this tab last saw it, with `count` texts.
    pub async fn write(&self, writes: &[Write], count: usize) -> Result<bool, Fault> {
        let (transaction, store) = self.store(TransactionMode::ReadWrite)?;
        let written = write_each(&store, writes, count).await;
        if !matches!(written, Ok(true)) {
            transaction.abort().await.ok();
            return Ok(written?);
        }
        match transaction.done().await? {
            TransactionResult::Committed => Ok(true),
            TransactionResult::Aborted => Err(Fault::Full),
        }
    }
}

async fn write_each(store: &Store, writes: &[Write], count: usize) -> rexie::Result<bool> {
    if store.count(None).await? as usize != count {
        return Ok(false);
    }
    for write in writes {
        let id = wasm_bindgen::JsValue::from(&write.id);
        let stored = store.get(id.clone()).await?.as_ref().map(as_text);
        match &write.text {
            _ if !write.expects(stored.as_deref()) => return Ok(false),
            Some(text) => drop(store.put(&text.into(), Some(&id)).await?),
            None => store.delete(id).await?,
        }
    }
    Ok(true)
}
