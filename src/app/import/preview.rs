//! What an import found, line by line, to be mended and saved.

use augury::content::roster;
use augury::documents::{self, Document, Record};
use augury::formats::{counted, import::Found};
use augury::model::{Creature, Group, Side, Support, Who};
use leptos::prelude::*;

use super::{Haul, Importer};
use crate::creature::{self, Editor, StatBlock};
use crate::parts::{Bound, Fold, Icon, Tabs};
use crate::store::new_id;

/// How many are listed at first, and how many more at each request.
const PAGE: usize = 25;
const FORMATS: &str = "Augury reads text from a page or a PDF, Homebrewery and GM Binder, \
 5etools, Foundry VTT, Tetra-cube, Improved Initiative, Fantasy Statblocks, Open5e, Kobold \
 Fight Club, a party as CSV, and its own files and links.";

fn with_haul<T: Default>(importer: Importer, read: impl Fn(&Haul) -> T) -> T {
    importer.haul.read().as_ref().map(read).unwrap_or_default()
}

#[component]
pub fn Preview(importer: Importer) -> impl IntoView {
    let count = Memo::new(move |_| with_haul(importer, |haul| haul.found.len()));
    let shown = RwSignal::new(PAGE);
    let status = move || match &*importer.haul.read() {
        None => "Reading…".into(),
        Some(haul) if *haul == Haul::default() => FORMATS.into(),
        Some(haul) if haul.found.is_empty() => String::new(),
        Some(haul) => format!(
            "Found {} ({}). Nothing is saved yet.",
            counted(haul.found.len() as u64, "creature"),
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
                .map(|text| archive(importer, text.clone()))
                .collect_view()
        })
    };
    let rows = move || {
        (0..count.get().min(shown.get()))
            .map(|place| row(importer, place, count.get() == 1))
            .collect_view()
    };
    view! {
        <p class="note" role="status">
            {status}
        </p>
        {faults}
        {archives}
        <div>{rows}</div>
        <button
            hidden=move || count.get() <= shown.get()
            on:click=move |_| shown.update(|it| *it += PAGE)
        >
            "Show more"
        </button>
        <div class="tools sheet-bar" hidden=move || count.get() == 0>
            <button on:click=move |_| save(importer, false)>"Save to the library"</button>
            <button
                class="primary"
                hidden=move || { count.get() > PAGE }
                on:click=move |_| save(importer, true)
            >
                "Add to the fight"
            </button>
        </div>
    }
}

fn archive(importer: Importer, text: String) -> AnyView {
    let (library, opened) = (
        importer.desk.library,
        documents::open(&text).unwrap_or_default(),
    );
    let total = opened.records.len();
    let merged = documents::merge(&library.records.read_untracked(), opened.records, new_id);
    let (fresh, copies) = (merged.fresh.len(), merged.copies);
    let words = format!(
        "An Augury file with {}: {} new, and {} that you have already.{}",
        counted(total as u64, "item"),
        fresh - copies,
        total - fresh,
        if copies > 0 {
            format!(" Where yours differs ({copies}), yours stays and the file’s comes as a copy.")
        } else {
            String::new()
        },
    );
    let restore = move |_| {
        library.restore(documents::open(&text).unwrap_or_default());
        let said = if fresh == 0 {
            "Nothing in it was new.".into()
        } else {
            format!("Added {}.", counted(fresh as u64, "item"))
        };
        importer.finish(said, |haul| haul.archives.retain(|it| *it != text));
    };
    view! {
        <p>{words}</p>
        <button class="primary" on:click=restore>
            "Merge into the library"
        </button>
    }
    .into_any()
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
    let found = move || with_haul(importer, |haul| haul.found.get(place).cloned());
    let change = move |change: &dyn Fn(&mut Vec<Found>)| {
        importer.haul.update(|haul| {
            haul.iter_mut()
                .filter(|it| place < it.found.len())
                .for_each(|it| change(&mut it.found))
        })
    };
    let get = move || found().map_or(Group::of(0, Who::Homebrew(Box::default())), |it| it.group);
    let group = Bound::new(get, move |group: Group| {
        change(&|found| found[place].group = group.clone())
    });
    let (creature, tab) = (creature::of_group(group, edition), RwSignal::new(0));
    let title = Signal::derive(move || {
        let creature = augury::content::spellbook::prepare(creature.value.get(), edition);
        let standings = standings(&creature);
        if standings.is_empty() {
            creature.name
        } else {
            format!("{} · {standings}", creature.name)
        }
    });
    let body = move || match tab.get() {
        0 => view! { <StatBlock creature=creature.value edition /> }.into_any(),
        _ => {
            let is_homebrew = matches!(group.value.read_untracked().who, Who::Homebrew(_));
            view! { <Editor creature edition class_fields=None is_homebrew /> }.into_any()
        }
    };
    let notes = move || {
        found().map(|it| {
            it.notes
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
                on:click=move |_| change(&|found| drop(found.remove(place)))
            >
                <Icon name="close" />
            </button>
        </div>
    }
    .into_any()
}

/// A creature that the library has already is not saved twice. Characters are also kept together,
/// as a party.
fn save(importer: Importer, joins: bool) {
    let (desk, mut encounter) = (importer.desk, importer.desk.open_now());
    let mut groups: Vec<Group> = untrack(|| {
        with_haul(importer, |haul| {
            haul.found.iter().map(|it| it.group.clone()).collect()
        })
    });
    let (own, mut records) = (desk.library.records.read_untracked(), Vec::new());
    for group in &mut groups {
        let Who::Homebrew(creature) = &group.who else {
            continue;
        };
        let twin = own
            .iter()
            .find(|it| matches!(&it.document, Document::Creature(own) if own == &**creature));
        group.library_id = twin.map_or_else(new_id, |twin| twin.id.clone());
        records.extend(twin.is_none().then(|| Record {
            id: group.library_id.clone(),
            document: Document::Creature((**creature).clone()),
        }));
    }
    drop(own);
    let is_character = |group: &Group| {
        roster::creature(group, encounter.edition).is_ok_and(|it| it.level.is_some())
    };
    let (party, foes): (Vec<Group>, Vec<Group>) = groups.iter().cloned().partition(is_character);
    if party.len() > 1 || party.iter().any(|it| it.library_id.is_empty()) {
        records.push(Record {
            id: new_id(),
            document: Document::Party {
                name: "Imported party".into(),
                members: party.clone(),
            },
        });
    }
    let said = match records.len() {
        0 => "Your library had that already.".into(),
        _ => format!(
            "Saved {} to the library.",
            counted(groups.len() as u64, "creature")
        ),
    };
    desk.library.put_all(records);
    if joins {
        match importer.side.get_untracked() {
            Some(side) => encounter.side_mut(side).extend(groups),
            None => [(Side::Party, party), (Side::Foes, foes)]
                .into_iter()
                .for_each(|(side, groups)| encounter.side_mut(side).extend(groups)),
        }
        desk.change(encounter);
        crate::route::go("plan");
    }
    importer.finish(said, |haul| haul.found.clear());
}
