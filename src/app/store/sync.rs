//! Keeps the library in step with storage and with other tabs, and says so when it cannot.

use std::collections::BTreeSet;
use std::{mem::take, rc::Rc, time::Duration};

use augury::documents::{self, Command, News};
use augury::formats::counted;
use leptos::prelude::*;
use web_sys::{BroadcastChannel, Event, MessageEvent};

use super::Library;
use super::disk::{Disk, Fault};
use crate::{browser, notices};

const PATIENCE: Duration = Duration::from_secs(4);
/// One that meets another tab's write every time is taken to have failed.
const MOST_TRIES: u32 = 20;

#[derive(Default)]
pub(super) struct Errands {
    tabs: Option<BroadcastChannel>,
    is_running: bool,
    /// The first screen has no use for books, so it does not wait for them.
    skips_books: bool,
    /// Storage has been read whole since anything last went wrong.
    is_up_to_date: bool,
    /// The ids that other tabs have written.
    heard: BTreeSet<String>,
    /// The keys of the preferences that have become records.
    adopted: Vec<String>,
    /// In a row.
    failures: u32,
    retry: Option<TimeoutHandle>,
}

fn words(fault: Fault) -> &'static str {
    match fault {
        Fault::Blocked => "This browser blocks storage, so your changes are not saved.",
        Fault::Newer => {
            "Your library was saved by a newer Augury, so changes here are not saved. Update the app."
        }
        Fault::Silent => {
            "This browser’s storage does not answer, so your changes are not saved. Augury keeps trying."
        }
        Fault::Full => {
            "Your last change is not saved: this browser’s storage is full or failing. Augury keeps trying."
        }
    }
}

impl Library {
    /// Ends once storage has been read, or has failed.
    pub(super) async fn connect(self) {
        let tabs = BroadcastChannel::new(&browser::scope()).ok();
        if let Some(tabs) = &tabs {
            browser::on(tabs, "message", move |event: MessageEvent| {
                let ids = event.data().as_string().unwrap_or_default();
                (self.errands.write_value().heard).extend(ids.lines().map(String::from));
                self.sync();
            });
        }
        self.errands.write_value().tabs = tabs;
        // A tab that was asleep has heard nothing, and storage may have been cleared meanwhile.
        browser::on_return(move || {
            self.errands.write_value().is_up_to_date = false;
            self.sync();
        });
        browser::on(&window(), "beforeunload", move |event: Event| {
            browser::leave_field();
            if !self.documents.read_value().is_saved() {
                event.prevent_default();
            }
        });
        self.errands.write_value().skips_books = !crate::route::current().starts_with("bestiary");
        self.run_errands().await;
    }

    pub(super) fn sync(self) {
        self.is_saved.set(self.documents.read_value().is_saved());
        wasm_bindgen_futures::spawn_local(self.run_errands());
    }

    async fn run_errands(self) {
        if std::mem::replace(&mut self.errands.write_value().is_running, true) {
            return;
        }
        let fault = self.catch_up().await.err();
        let mut errands = self.errands.write_value();
        errands.is_running = false;
        errands.retry.take().inspect(|timer| timer.clear());
        let failures = take(&mut errands.failures);
        if fault.is_some() {
            (errands.is_up_to_date, errands.failures) = (false, failures + 1);
            let wait = browser::backoff(failures);
            errands.retry = set_timeout_with_handle(move || self.sync(), wait).ok();
        }
        let before = self.fault.get_untracked();
        if fault != before {
            self.fault.set(fault);
            before.map(words).inspect(|it| notices::dismiss(it));
            if let Some(fault) = fault {
                notices::alarm(words(fault), "Back up now", move || self.back_up());
            }
        }
    }

    /// Gives up on storage that is slower than this many records can explain.
    async fn ask<T: 'static>(
        self,
        records: usize,
        work: impl Future<Output = Result<T, Fault>> + 'static,
    ) -> Result<T, Fault> {
        let failures = self.errands.read_value().failures;
        let patience =
            (PATIENCE + Duration::from_millis(10) * records as u32) * (1 << failures.min(4));
        browser::within(patience, work).await.ok_or(Fault::Silent)?
    }

    /// One transaction at a time, until there is nothing more to read or to write.
    async fn catch_up(self) -> Result<(), Fault> {
        let (disk, mut tries) = (Rc::new(self.ask(0, Disk::open()).await?), 0);
        while tries < MOST_TRIES {
            let disk = disk.clone();
            let (is_up_to_date, heard) = {
                let mut errands = self.errands.write_value();
                (
                    std::mem::replace(&mut errands.is_up_to_date, true),
                    take(&mut errands.heard),
                )
            };
            if !is_up_to_date {
                let books = !take(&mut self.errands.write_value().skips_books);
                let (stored, unread) = self
                    .ask(0, async move { disk.read_all(books).await })
                    .await?;
                self.take_in(|it| it.take_in_all(stored));
                self.adopt_lab_settings();
                if !unread.is_empty() {
                    self.errands.write_value().heard.extend(unread);
                    request_animation_frame(move || {
                        set_timeout(move || self.sync(), Duration::ZERO)
                    });
                    return Ok(());
                }
            } else if !heard.is_empty() {
                let (count, ids) = (heard.len(), Vec::from_iter(heard));
                let stored = self.ask(count, async move { disk.read(ids).await }).await?;
                self.take_in(|it| it.take_in(stored));
            } else if self.documents.read_value().is_saved() {
                let adopted = take(&mut self.errands.write_value().adopted);
                adopted.iter().for_each(|key| browser::forget(key));
                return Ok(());
            } else if self.write(disk).await? {
                tries = 0;
            } else {
                self.errands.write_value().is_up_to_date = false;
                tries += 1;
            }
        }
        Err(Fault::Full)
    }

    async fn write(self, disk: Rc<Disk>) -> Result<bool, Fault> {
        let (writes, count) = self
            .documents
            .with_value(|it| (it.writes(), it.stored_count()));
        let (size, write) = (writes.len(), async move {
            Ok(disk.write(&writes, count).await?.then_some(writes))
        });
        let Some(writes) = self.ask(size, write).await? else {
            return Ok(false);
        };
        let ids: Vec<&str> = writes.iter().map(|it| it.id.as_str()).collect();
        if let Some(tabs) = &self.errands.read_value().tabs {
            tabs.post_message(&ids.join("\n").into()).ok();
        }
        self.documents.write_value().written(writes);
        self.is_saved.set(self.documents.read_value().is_saved());
        Ok(true)
    }

    fn take_in(self, take: impl FnOnce(&mut documents::Library) -> News) {
        let news = take(&mut self.documents.write_value());
        self.is_saved.set(self.documents.read_value().is_saved());
        self.changed.notify();
        if let Some(fault) = news.unreadable.first() {
            let count = news.unreadable.len();
            notices::warn(format!(
                "{count} of your saved items cannot be opened, and are left as they are. {fault}"
            ));
        }
        for name in news.rivals {
            notices::warn(format!(
                "Another tab changed the same thing. Its version is in the library, as “{name}”."
            ));
        }
        if news.older_copies > 0 {
            let copies = counted(news.older_copies as u64, "older version");
            let text = format!(
                "Your encounters held {copies} of things in your library. The bin has them."
            );
            notices::offer(text, "Library", None, || crate::route::go("library"));
        }
        if news.was_cleared {
            let text =
                "The browser cleared Augury’s storage. Everything has been put back from this tab.";
            notices::offer(text, "Back up now", None, move || self.back_up());
        }
    }

    /// Format 1 kept them among the preferences. They leave those once storage has them.
    fn adopt_lab_settings(self) {
        for key in crate::labs::routes() {
            let study = browser::recall(&key).map(|it| documents::study_of_version_1(&key, &it));
            if let Some(Ok(record)) = study {
                self.note(Command::Import(vec![record]));
                self.errands.write_value().adopted.push(key);
            }
        }
    }
}
