//! Importing: whatever is pasted, dropped or picked is recognised and shown before anything is
//! saved.

mod books;
mod preview;
mod reading;
mod saving;
mod sheet;

use std::sync::Arc;

use augury::Problem;
use augury::documents::{self, Mends, Opened};
use augury::formats::import::Found;
use augury::model::{Edition, Group, Side};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use web_sys::FileList;

use crate::desk::Desk;
use crate::{browser, later};

/// A file's name, which a paste lacks, and its text.
type Source = (String, Result<String, Problem>);

/// What the first screen does without.
#[derive(Clone, Copy)]
pub struct Later {
    sheet: fn(Importer) -> AnyView,
    read: fn(Vec<Source>, Edition) -> LocalBoxFuture<'static, Haul>,
}

pub const LATER: Later = Later {
    sheet: sheet::draw,
    read: |sources, edition| Box::pin(reading::read(sources, edition)),
};

/// What the sources held.
#[derive(Clone, Default, PartialEq)]
struct Haul {
    formats: Vec<String>,
    found: Vec<Found>,
    /// Each of those as the DM has mended it, or `None` if it is left out.
    mended: Vec<Option<Group>>,
    volumes: Vec<books::Volume>,
    /// Augury's own files.
    archives: Vec<Arc<Opened>>,
    faults: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub struct Importer {
    desk: Desk,
    pub is_open: RwSignal<bool>,
    /// Where it was pasted. Without one, characters join the party and the rest the foes.
    side: RwSignal<Option<Side>>,
    pasted: RwSignal<String>,
    /// `None` while it is being read.
    haul: RwSignal<Option<Haul>>,
    mends: StoredValue<Mends>,
    is_saving: RwSignal<bool>,
    /// Counts readings, so that a late one is never shown.
    readings: StoredValue<u32>,
}

impl Importer {
    pub fn provide(desk: Desk) {
        let importer = Self {
            desk,
            is_open: RwSignal::new(false),
            side: RwSignal::new(None),
            pasted: RwSignal::default(),
            haul: RwSignal::new(Some(Haul::default())),
            mends: StoredValue::default(),
            is_saving: RwSignal::new(false),
            readings: StoredValue::new(0),
        };
        let has_files = |event: &web_sys::DragEvent| {
            event
                .data_transfer()
                .is_some_and(|it| it.types().includes(&"Files".into(), 0))
        };
        window_event_listener(leptos::ev::dragover, move |event| {
            if has_files(&event) {
                event.prevent_default()
            }
        });
        window_event_listener(leptos::ev::drop, move |event| {
            if has_files(&event) {
                event.prevent_default();
                importer.take_files(event.data_transfer().and_then(|it| it.files()));
            }
        });
        provide_context(importer);
    }

    pub fn open(self, side: Option<Side>) {
        self.side.set(side);
        self.is_open.set(true);
    }

    fn close(self) {
        self.side.set(None);
        self.is_open.set(false);
    }

    pub fn take_text(self, text: String) {
        if let Err(problem) = documents::check_opening(text.len() as u64, &text) {
            return self.read(async { vec![(String::new(), Err(problem))] });
        }
        self.pasted.set(text.clone());
        let is_blank = text.trim().is_empty() || linked_route(&text).is_some();
        self.read(async move {
            if is_blank {
                Vec::new()
            } else {
                vec![(String::new(), Ok(text))]
            }
        });
    }

    fn take_files(self, list: Option<FileList>) {
        let files: Vec<_> = list
            .iter()
            .flat_map(|list| (0..list.length()).filter_map(|place| list.get(place)))
            .collect();
        self.is_open.set(true);
        self.pasted.set(String::new());
        self.read(async move {
            let mut sources = Vec::new();
            for file in files {
                sources.push((file.name(), browser::read_text(&file).await));
            }
            sources
        });
    }

    fn read(self, sources: impl Future<Output = Vec<Source>> + 'static) {
        self.readings.update_value(|count| *count += 1);
        let (reading, edition) = (self.readings.get_value(), self.desk.open_now().edition);
        self.haul.set(None);
        leptos::task::spawn_local(async move {
            let sources = sources.await;
            let read = later::insist(later::pages).await.import.read;
            let mut haul = read(sources, edition).await;
            if reading == self.readings.get_value() {
                let groups = Vec::from_iter(haul.found.iter().map(|it| it.group.clone()));
                haul.mended = self.mends.write_value().carry_over(&groups);
                self.haul.set(Some(haul));
            }
        });
    }

    /// Takes what has been saved off the sheet, which closes once nothing else waits on it.
    fn finish(self, take_off: impl FnOnce(&mut Haul)) {
        self.haul
            .update(|haul| take_off(haul.get_or_insert_default()));
        if self
            .haul
            .read_untracked()
            .iter()
            .all(|haul| haul.mended.iter().all(Option::is_none) && haul.archives.is_empty())
        {
            self.close();
            self.mends.set_value(Mends::default());
            self.take_text(String::new());
        }
    }

    /// `None` leaves it out.
    fn mend(self, place: usize, group: Option<Group>) {
        self.haul.update(|haul| {
            if let Some(haul) = haul.as_mut().filter(|it| place < it.found.len()) {
                self.mends
                    .write_value()
                    .note(&haul.found[place].group, group.clone());
                haul.mended[place] = group;
            }
        })
    }
}

/// Where a pasted link leads. On an iPhone a tapped link opens in Safari, not in the installed app.
fn linked_route(text: &str) -> Option<String> {
    let route = text.split_once("#/")?.1.split_whitespace().next()?;
    (text.trim().lines().count() == 1
        && (route.starts_with("share/") || route.starts_with("labs/")))
    .then(|| route.into())
}

#[component]
pub fn ImportSheet() -> impl IntoView {
    let importer = expect_context::<Importer>();
    let is_open = Memo::new(move |_| importer.is_open.get());
    let sheet = move || {
        later::view(later::pages, later::veil, move |it| {
            (it.import.sheet)(importer)
        })
    };
    move || is_open.get().then(sheet)
}
