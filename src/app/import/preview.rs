//! What an import found, line by line, to be mended and saved.

use augury::content::roster;
use augury::documents;
use augury::formats::counted;
use augury::model::{Creature, Group, Support, Who};
use leptos::prelude::*;

use super::saving::{archive, save};
use super::{Haul, Importer, books};
use crate::creature::{Editor, StatBlock, mend};
use crate::parts::{Bound, Fold, Icon, Tabs};

/// How many are listed at first, and how many more at each request.
const PAGE: usize = 25;
const FORMATS: &str = "Augury reads text from a page or a PDF, Homebrewery and GM Binder, \
 5etools, Foundry VTT, Tetra-cube, Improved Initiative, Fantasy Statblocks, Open5e, Kobold \
 Fight Club, D&D Beyond’s JSON, Fight Club XML, a party as CSV, and its own files and links.";

fn with_haul<T: Default>(importer: Importer, read: impl Fn(&Haul) -> T) -> T {
    importer.haul.read().as_ref().map(read).unwrap_or_default()
}

#[component]
pub fn Preview(importer: Importer) -> impl IntoView {
    let places = Memo::new(move |_| {
        with_haul(importer, |haul| {
            Vec::from_iter((0..haul.found.len()).filter(|&it| haul.mended[it].is_some()))
        })
    });
    let count = Memo::new(move |_| places.read().len());
    let shown = RwSignal::new(PAGE);
    let status = move || match &*importer.haul.read() {
        None => "Reading…".into(),
        Some(haul) if *haul == Haul::default() => FORMATS.into(),
        Some(_) if count.get() == 0 => String::new(),
        Some(haul) => format!(
            "Found {} ({}). Nothing is saved yet.",
            counted(count.get() as u64, "creature"),
            haul.formats.join(" and ")
        ),
    };
    let faults = move || {
        let faults = with_haul(importer, |haul| {
            haul.faults
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
        });
        let more = faults
            .len()
            .checked_sub(PAGE + 1)
            .map(|more| format!("And {} more.", more + 1));
        let lines = faults
            .into_iter()
            .take(PAGE)
            .chain(more)
            .map(|fault| view! { <p>{fault}</p> })
            .collect::<Vec<_>>();
        (!lines.is_empty()).then(|| {
            view! {
                <div class="problem stack" role="alert">
                    {lines}
                </div>
            }
        })
    };
    let archives = move || {
        with_haul(importer, |haul| {
            haul.archives
                .iter()
                .map(|opened| archive(importer, opened.clone()))
                .collect_view()
        })
    };
    let rows = move || places.get().into_iter().take(shown.get());
    let row = move |place| row(importer, place, count.get_untracked() == 1);
    view! {
        <p class="note" role="status">
            {status}
        </p>
        {faults}
        {archives}
        <books::Names importer />
        <div>
            <For each=rows key=|place| *place children=row />
        </div>
        <button
            hidden=move || count.get() <= shown.get()
            on:click=move |_| shown.update(|it| *it += PAGE)
        >
            "Show more"
        </button>
        <div class="tools sheet-bar" hidden=move || count.get() == 0>
            <button disabled=importer.is_saving on:click=move |_| save(importer, false)>
                "Save to the library"
            </button>
            <button
                class="primary"
                hidden=move || { count.get() > PAGE }
                disabled=importer.is_saving
                on:click=move |_| save(importer, true)
            >
                "Add to the fight"
            </button>
        </div>
    }
}

fn standings(creature: &Creature) -> String {
    let count = |is_it: fn(&Support) -> bool| {
        creature
            .features
            .iter()
            .filter(|it| is_it(&it.support))
            .count()
    };
    let counts = [
        (count(|it| *it == Support::Simulated), "simulated"),
        (
            count(|it| matches!(it, Support::Approximated(_))),
            "approximated",
        ),
        (creature.ignored().count(), "ignored"),
    ];
    counts
        .iter()
        .filter(|it| it.0 > 0)
        .map(|(count, word)| format!("{count} {word}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn row(importer: Importer, place: usize, is_open: bool) -> AnyView {
    let edition = importer.desk.open_now().edition;
    let group = Memo::new(move |last: Option<&Group>| {
        let now = with_haul(importer, |haul| haul.mended.get(place).cloned().flatten());
        now.or(last.cloned())
            .unwrap_or(Group::of(0, Who::Homebrew(Box::default())))
    });
    let set = move |edited| {
        let mut group = group.get_untracked();
        if documents::edit_creature(&mut group, edited, edition).is_ok() {
            importer.mend(place, Some(group));
        }
    };
    let creature = Bound::new(
        move || roster::as_written(&group.read(), edition).unwrap_or_default(),
        set,
    );
    let (named, tab) = (
        Signal::derive(move || creature.value.get().named()),
        RwSignal::new(0),
    );
    let title = Signal::derive(move || {
        let creature = augury::content::spellbook::prepare(named.get(), edition);
        let standings = standings(&creature);
        if standings.is_empty() {
            creature.name
        } else {
            format!("{} · {standings}", creature.name)
        }
    });
    let body = move || match tab.get() {
        0 => view! { <StatBlock creature=named edition on_mend=mend::in_place(creature) /> }
            .into_any(),
        _ => {
            let is_homebrew = matches!(group.read_untracked().who, Who::Homebrew(_));
            view! { <Editor creature edition built=None is_homebrew /> }.into_any()
        }
    };
    let notes = move || {
        with_haul(importer, |haul| {
            haul.found.get(place).map(|it| it.notes.clone())
        })
        .map(|notes| {
            notes
                .into_iter()
                .map(|note| view! { <p class="caution">{note}</p> })
                .collect_view()
        })
    };
    view! {
        <div class="found">
            <Fold title open=is_open>
                {notes}
                <Tabs label="Views" names=&["As read", "Mend"] bind=tab />
                <div class="stack">{body}</div>
            </Fold>
            <button
                class="icon"
                title="Leave out"
                aria-label=move || format!("Leave out {}", creature.value.read().name)
                on:click=move |_| importer.mend(place, None)
            >
                <Icon name="close" />
            </button>
        </div>
    }
    .into_any()
}
