//! The ways to change the library.

use std::sync::Arc;

use super::{Book, Document, Edit, Play, Record, Records, archive, arrivals};
use crate::{Problem, refuse};

#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "a command is run as soon as it is made"
)]
pub enum Command {
    /// Makes a document, or replaces one, as it is stored.
    Put(String, Document),
    /// On the encounter with this id.
    Edit(String, Edit),
    Copy(String),
    /// Moves it to the bin.
    Delete(String),
    Restore(String),
    /// What is still in use stays.
    EmptyBin,
    /// Adds a file's records, and overwrites nothing.
    Import(Vec<Record>),
    /// Adds a book. If the library has one with the same monsters, that is switched on instead.
    Shelve(Book),
    /// What happens at the table, and reaches more than one record.
    Play(Play),
}

/// One record, before and after.
#[derive(Clone, Debug)]
pub(super) struct Change {
    pub id: String,
    pub before: Option<Arc<Record>>,
    pub after: Option<Arc<Record>>,
}

/// Commands under way. Their changes are made together or not at all.
pub(super) struct Transaction<'a> {
    pub records: Records,
    pub changes: Vec<Change>,
    pub new_id: &'a dyn Fn() -> String,
}

impl Transaction<'_> {
    pub fn run(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Put(id, document) => self.put(&id, document),
            Command::Edit(id, edit) => self.edit(&id, edit),
            Command::Copy(id) => {
                let copy = self.record(&id)?.document.noted("copy");
                self.put(&copy.id((self.new_id)()), copy)
            }
            Command::Shelve(book) => {
                let twin = self
                    .records
                    .books()
                    .find(|it| it.1.contents == book.contents);
                let twin = twin.map(|(id, it)| (id.to_string(), it.clone()));
                let (id, mut own) = twin
                    .unwrap_or_else(|| (format!("{}{}", Book::ID, (self.new_id)()), book.clone()));
                (own.off, own.credit) = (false, own.credit.or(book.credit));
                self.put(&id, Document::Book(own))
            }
            Command::Play(play) => self.play(play),
            Command::Delete(id) => self.bin(&id, true),
            Command::Restore(id) => self.bin(&id, false),
            Command::EmptyBin => {
                let rubbish = self.records.rubbish();
                rubbish.iter().for_each(|id| self.set(id, None));
                Ok(())
            }
            Command::Import(records) => arrivals(&self.records, records, self.new_id)
                .fresh
                .into_iter()
                .try_for_each(|record| self.keep(record)),
        }
    }

    pub fn record(&self, id: &str) -> Result<Record, Problem> {
        match self.records.record(id) {
            Some(record) => Ok((**record).clone()),
            None => refuse!("That is no longer in the library."),
        }
    }

    fn bin(&mut self, id: &str, deleted: bool) -> Result<(), Problem> {
        let record = self.record(id)?;
        self.keep(Record { deleted, ..record })
    }

    /// What is in the bin stays there.
    pub fn put(&mut self, id: &str, document: Document) -> Result<(), Problem> {
        self.keep(Record {
            deleted: self.records.record(id).is_some_and(|it| it.deleted),
            ..Record::new(id, document)
        })
    }

    /// Nothing is kept that could not be opened again.
    pub fn keep(&mut self, record: Record) -> Result<(), Problem> {
        if self.records.record(&record.id).map(|it| &**it) != Some(&record) {
            archive::read(&archive::write([&record]))
                .map_err(|problem| problem.at("That cannot be saved"))?;
            self.set(&record.id.clone(), Some(record.into()));
        }
        Ok(())
    }

    pub fn set(&mut self, id: &str, after: Option<Arc<Record>>) {
        let before = self.records.record(id).cloned();
        match &after {
            Some(record) => drop(self.records.kept.insert(id.into(), record.clone())),
            None => self
                .records
                .spare
                .extend(self.records.kept.remove_entry(id)),
        }
        self.changes.push(Change {
            id: id.into(),
            before,
            after,
        });
    }
}
