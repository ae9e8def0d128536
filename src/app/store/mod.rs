//! The library as the page has it: every edit is a command on it, and every view follows it.

pub mod backup;
mod disk;
mod marks;
mod sync;

use augury::Problem;
use augury::documents::{self, Command, Document, Record, Records, StepNumber, Undone};
use augury::model::Encounter;
use leptos::prelude::*;
pub use marks::{BinNote, SaveMark, UndoButtons};

use crate::parts::Bound;
use crate::{browser, notices};

#[derive(Clone, Copy)]
pub struct Library {
    documents: StoredValue<documents::Library>,
    changed: Trigger,
    /// Storage has every change.
    pub is_saved: RwSignal<bool>,
    fault: RwSignal<Option<disk::Fault>>,
    errands: StoredValue<sync::Errands, LocalStorage>,
    /// The field that made the last step: typing a name is one step to undo.
    typing: StoredValue<Option<(web_sys::Element, StepNumber)>, LocalStorage>,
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

/// When the record with this id was made: "Dec 30, 20:14".
pub fn made(id: &str) -> Option<String> {
    let time = u64::from_str_radix(id.split_once('-')?.0, 16).ok()?;
    let date = js_sys::Date::new(&(time as f64).into());
    let day = date.to_date_string().as_string()?;
    Some(format!(
        "{}, {}:{:02}",
        day.get(4..10)?,
        date.get_hours(),
        date.get_minutes()
    ))
}

fn warn<T>(result: Result<T, Problem>) -> Option<T> {
    result.inspect_err(|it| notices::warn(it.to_string())).ok()
}

impl Library {
    pub async fn open() -> Self {
        let library = Self {
            documents: StoredValue::new(documents::Library::new(new_id)),
            changed: Trigger::new(),
            is_saved: RwSignal::new(true),
            fault: RwSignal::new(None),
            errands: StoredValue::new_local(Default::default()),
            typing: StoredValue::new_local(None),
        };
        library.connect().await;
        library
    }

    pub fn read<T>(self, read: impl FnOnce(&Records) -> T) -> T {
        self.changed.track();
        self.peek(read)
    }

    /// Without following its changes.
    pub fn peek<T>(self, read: impl FnOnce(&Records) -> T) -> T {
        read(self.documents.read_value().records())
    }

    /// The ids and titles of everything of one kind, newest first.
    pub fn titles(self, is_kind: fn(&Document) -> bool) -> Vec<(String, String)> {
        let title = |it: &Record| (it.id.clone(), documents::title(it.document.name()));
        self.read(|all| {
            all.listed()
                .filter(|it| is_kind(&it.document))
                .map(title)
                .collect()
        })
    }

    /// A document to show and to edit, in the bin or not. It is its own scope for Undo.
    pub fn bound<T: Clone + Default + PartialEq + Send + Sync>(
        self,
        id: &str,
        open: fn(&Document) -> Option<&T>,
        wrap: fn(T) -> Document,
    ) -> Bound<T> {
        let (read, write) = (id.to_string(), id.to_string());
        let get = move || self.read(|all| open(&all.record(&read)?.document).cloned());
        Bound::new(
            move || get().unwrap_or_default(),
            move |edited| {
                self.run(&write, Command::Put(write.clone(), wrap(edited)));
            },
        )
    }

    fn change<T>(self, change: impl FnOnce(&mut documents::Library) -> T) -> T {
        let result = change(&mut self.documents.write_value());
        self.changed.notify();
        if !self.documents.read_value().is_saved() {
            self.sync();
            backup::note_change();
        }
        result
    }

    /// One step for Undo in `scope`, which is the id of what is open. `None` if nothing changed.
    pub fn apply(self, scope: &str, commands: Vec<Command>) -> Result<Option<StepNumber>, Problem> {
        let Some(step) = self.change(|it| it.apply(scope, commands))? else {
            return Ok(None);
        };
        let field = browser::focused("[data-live]");
        if let Some((earlier_field, earlier)) = self.typing.get_value()
            && field.as_ref() == Some(&earlier_field)
        {
            self.documents.write_value().join(earlier);
        }
        self.typing.set_value(field.zip(Some(step)));
        Ok(Some(step))
    }

    /// The same for one command, with a warning if it is refused.
    pub fn run(self, scope: &str, command: Command) -> Option<StepNumber> {
        warn(self.apply(scope, vec![command]))?
    }

    /// Without a step to undo.
    pub fn note(self, command: Command) {
        warn(self.change(|it| it.note(command)));
    }

    /// Saves a new document, and gives its id.
    pub fn add(self, document: Document) -> String {
        let id = new_id();
        self.note(Command::Put(id.clone(), document));
        id
    }

    /// It is saved only once it is edited or used.
    pub fn sketch(self, id: &str, document: Document) {
        self.documents.write_value().sketch(id, document);
    }

    pub fn receive(self, encounter: Encounter) -> Result<String, Problem> {
        self.change(|it| it.receive(encounter))
    }

    pub fn before_last_edit(self, id: &str) -> Option<Encounter> {
        self.changed.track();
        self.documents.read_value().before_last_edit(id)
    }

    pub fn can_undo(self, scope: &str) -> bool {
        self.changed.track();
        self.documents.read_value().can_undo(scope)
    }

    pub fn undo(self, scope: &str) {
        self.step_back(|it| it.undo(scope));
    }

    /// Says what a step did, with a button that takes it back whatever has been done since.
    pub fn offer_undo(self, said: impl Into<String>, step: Option<StepNumber>) {
        if let Some(step) = step {
            notices::offer(said, "Undo", Some(15), move || {
                self.step_back(|it| it.undo_step(step))
            });
        }
    }

    fn step_back(self, step: impl FnOnce(&mut documents::Library) -> Undone) {
        self.typing.set_value(None);
        match self.change(step) {
            Undone::Whole => {}
            Undone::InPart => notices::say("Some of that has been changed again since, and stays."),
            Undone::Nothing => notices::say("That has been undone already."),
        }
    }

    /// As a file that needs no library.
    pub fn export(self, id: &str) {
        let records = self.peek(|all| all.exported(id));
        if let Some(own) = records.iter().find(|it| it.id == id) {
            let name = browser::file_name(own.document.name(), "augury.json");
            let text = documents::write(&records);
            browser::download(&name, "application/json", text.as_bytes());
        }
    }
}
