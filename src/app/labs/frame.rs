//! A lab's heading, its tabs, and its settings, which are a study in the library.
//!
//! `#/labs/<lab>` is the DM's own study. `#/labs/<lab>/<version>/<data>` is a shared one, which
//! becomes a study of its own, at `#/labs/<lab>/study/<id>`, once it is edited.

use std::ops::Deref;

use augury::Problem;
use augury::documents::{Command, Document, StepNumber, Study, link};
use augury::formats::json;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::desk::Desk;
use crate::parts::{Bound, Icon, Tabs};
use crate::store::{BinNote, Library, SaveMark, UndoButtons, new_id};
use crate::{browser, notices, route};

/// Everything that a lab's page lets one set. The default is its worked example.
pub trait Settings:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
    /// Puts in a copy of whatever they use from the library or the planner, as it is now.
    fn fill_in(&mut self, _: Desk) {}
}

/// A lab's settings. It reads as they are run, filled in; a binding edits them as they are stored.
pub struct Bench<T: Settings> {
    page: Page,
    stored: Memo<T>,
    filled_in: Memo<T>,
}

impl<T: Settings> Clone for Bench<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Settings> Copy for Bench<T> {}

impl<T: Settings> Deref for Bench<T> {
    type Target = Memo<T>;

    fn deref(&self) -> &Memo<T> {
        &self.filled_in
    }
}

impl<T: Settings> From<Bench<T>> for Bound<T> {
    fn from(bench: Bench<T>) -> Self {
        Self {
            value: bench.stored.into(),
            set: Callback::new(move |edited| bench.edit(|it| *it = edited)),
        }
    }
}

impl<T: Settings> Bench<T> {
    pub fn open(lab: &'static str) -> Self {
        let desk = expect_context::<Desk>();
        let check = |settings: &Value| json::from_value::<T>(settings).map(drop);
        let page = Page::open(desk.library, lab, json::to_value(&T::default()), &check);
        let stored =
            Memo::new(move |_| json::from_value(&page.study.read().settings).unwrap_or_default());
        let filled_in = Memo::new(move |_| {
            let mut settings: T = stored.get();
            settings.fill_in(desk);
            settings
        });
        Self {
            page,
            stored,
            filled_in,
        }
    }

    /// Which view is on show. Choosing another is no edit.
    pub fn tab(self) -> RwSignal<usize> {
        self.page.tab
    }

    pub fn edit(self, change: impl FnOnce(&mut T)) {
        self.step(change);
    }

    /// The same, with a notice that offers to take it back.
    pub fn edit_aloud(self, said: &str, change: impl FnOnce(&mut T)) {
        self.page.library.offer_undo(said, self.step(change));
    }

    /// Nothing is done once the page has been left, as it may be while a file is read.
    fn step(self, change: impl FnOnce(&mut T)) -> Option<StepNumber> {
        let mut settings = self.stored.try_get_untracked()?;
        change(&mut settings);
        (settings != *self.stored.read_untracked()).then_some(())?;
        self.page.keep(json::to_value(&settings))
    }

    /// `view` draws the tab at that place in `tabs`.
    pub fn page(
        self,
        tabs: &'static [&'static str],
        view: impl Fn(usize) -> AnyView + Send + 'static,
    ) -> AnyView {
        let share = move || self.page.share(json::to_value(&*self.read_untracked()));
        let reset = move || self.edit_aloud("Back to the example.", |it| *it = T::default());
        self.page
            .draw(tabs, Box::new(view), share.into(), reset.into())
    }
}

/// All of a lab's page that does not depend on what its settings are.
#[derive(Clone, Copy)]
struct Page {
    library: Library,
    lab: &'static str,
    id: StoredValue<String>,
    study: Memo<Study>,
    tab: RwSignal<usize>,
}

type Check<'a> = &'a dyn Fn(&Value) -> Result<(), Problem>;

/// The id of the study that the address asks for, unless that is the DM's own.
fn asked_for(library: Library, lab: &str, check: Check) -> Result<Option<String>, Problem> {
    let route = route::current();
    let Some(rest) = route
        .strip_prefix(&format!("labs/{lab}/"))
        .filter(|it| !it.is_empty())
    else {
        return Ok(None);
    };
    if let Some(id) = rest.strip_prefix("study/") {
        return match library.peek(|all| all.standalone(id)) {
            Some(Document::Study(study)) if study.lab == lab => Ok(Some(id.into())),
            _ => Err(Problem::new("That study is not in this browser’s library.")),
        };
    }
    let (id, settings) = (new_id(), link::unpack(rest)?);
    check(&settings)?;
    let (name, lab) = (format!("A shared {lab} study"), lab.into());
    library.sketch(
        &id,
        Document::Study(Study {
            name,
            lab,
            settings,
        }),
    );
    Ok(Some(id))
}

impl Page {
    fn open(library: Library, lab: &'static str, example: Value, check: Check) -> Self {
        library.sketch(
            &Study::own_id(lab),
            Document::Study(Study::own(lab, example)),
        );
        let other = asked_for(library, lab, check).unwrap_or_else(|problem| {
            notices::warn(problem.to_string());
            route::rename(&format!("labs/{lab}"));
            None
        });
        let tab_key = other.is_none().then(|| format!("tab/{lab}"));
        let id = StoredValue::new(other.unwrap_or(Study::own_id(lab)));
        let study =
            Memo::new(
                move |_| match library.read(|all| all.standalone(&id.read_value())) {
                    Some(Document::Study(study)) => study,
                    _ => Study::default(),
                },
            );
        let settings = study.get_untracked().settings;
        if let Err(problem) = check(&settings) {
            notices::warn(format!(
                "These settings cannot be read, so the example is shown. {problem}"
            ));
        }
        // Format 1 called it the view, in some labs.
        let sent = settings["tab"].as_u64().or(settings["view"].as_u64());
        let last = tab_key
            .as_ref()
            .and_then(|key| browser::recall(key)?.parse().ok());
        let tab = RwSignal::new(last.or(sent).unwrap_or(0) as usize);
        Effect::new(move |_| {
            tab_key
                .iter()
                .for_each(|key| browser::remember(key, &tab.get().to_string()))
        });
        Self {
            library,
            lab,
            id,
            study,
            tab,
        }
    }

    fn is_own(self) -> bool {
        *self.id.read_value() == Study::own_id(self.lab)
    }

    fn keep(self, settings: Value) -> Option<StepNumber> {
        let (id, study) = (
            self.id.get_value(),
            Study {
                settings,
                ..self.study.get_untracked()
            },
        );
        if !self.is_own() {
            route::rename(&super::route_of(self.lab, &id));
        }
        self.library
            .run(&id, Command::Put(id.clone(), Document::Study(study)))
    }

    fn share(self, mut settings: Value) {
        settings["tab"] = self.tab.get_untracked().into();
        browser::share(link::pack(&settings).map(|packed| format!("labs/{}/{packed}", self.lab)))
    }

    fn adopt(self) {
        let own = Study::own_id(self.lab);
        let study = Study::own(self.lab, self.study.get_untracked().settings);
        let step = self
            .library
            .run(&own, Command::Put(own.clone(), Document::Study(study)));
        self.library
            .offer_undo("These are now your settings.", step);
        browser::remember(
            &format!("tab/{}", self.lab),
            &self.tab.get_untracked().to_string(),
        );
        route::go(&format!("labs/{}", self.lab));
    }

    fn draw(
        self,
        tabs: &'static [&'static str],
        view: Box<dyn Fn(usize) -> AnyView + Send>,
        share: Callback<()>,
        reset: Callback<()>,
    ) -> AnyView {
        let (title, question) =
            super::lab_at(self.lab).map_or(("", ""), |lab| (lab.title, lab.question));
        let tab = Bound::new(
            move || {
                Some(self.tab.get())
                    .filter(|&it| it < tabs.len())
                    .unwrap_or(0)
            },
            move |it| self.tab.set(it),
        );
        let shown = move || {
            let tab = tab.value.get();
            untrack(|| view(tab))
        };
        let shared = (!self.is_own()).then(|| {
            view! {
                <p class="banner">
                    <span>"This study was shared. Your own settings are untouched."</span>
                    <a class="button" href=format!("#/labs/{}", self.lab)>"Back to mine"</a>
                    <button on:click=move |_| self.adopt()>"Make these mine"</button>
                </p>
            }
        });
        view! {
            <div class="page">
                <header class="page-head">
                    <h1>{title}</h1>
                    <p>{question}</p>
                    <div class="tools">
                        <SaveMark id=self.id />
                        <UndoButtons id=self.id />
                        <button class="quiet" on:click=move |_| reset.run(())>"Reset"</button>
                        <button class="shrinks" on:click=move |_| share.run(())>
                            <Icon name="share" />
                            <span>"Share"</span>
                        </button>
                    </div>
                </header>
                {shared}
                <BinNote id=self.id />
                <div class="lab">
                    <Tabs label="Views" names=tabs bind=tab />
                    {shown}
                </div>
            </div>
        }
        .into_any()
    }
}
