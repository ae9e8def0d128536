//! The Library: saved encounters, parties and creatures, and files of them.

mod transfer;

use augury::content::roster;
use augury::documents::{Document, Record};
use augury::model::{Edition, Group, Who};
use leptos::prelude::*;

use crate::creature::{self, CreatureSheet};
use crate::desk::Desk;
use crate::parts::{Bound, FilePicker, Icon};
use crate::{notices, route, store};

/// How many of each kind are listed before a search is needed.
const MOST_ROWS: usize = 100;

fn members(groups: &[Group], edition: Edition) -> String {
    let name = |group: &Group| {
        let name = roster::creature(group, edition).map_or("?".into(), |creature| creature.name);
        if group.count > 1 { format!("{} × {name}", group.count) } else { name }
    };
    groups.iter().map(name).collect::<Vec<_>>().join(", ")
}

fn summary(document: &Document) -> String {
    match document {
        Document::Encounter(it) if it.foes.is_empty() => "No foes yet".into(),
        Document::Encounter(it) => members(&it.foes, it.edition),
        Document::Party { members: groups, .. } => members(groups, Edition::default()),
        Document::Creature(creature) => creature::summary(creature),
    }
}

#[component]
pub fn LibraryPage() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (library, search, editing) = (desk.library, RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let shelf = move |title: &'static str, empty: &'static str, is_kind: fn(&Document) -> bool| {
        let rows = move || {
            let search = search.read().to_lowercase();
            let records = library.records.read();
            let found = records
                .iter()
                .rev()
                .filter(|it| is_kind(&it.document) && it.document.name().to_lowercase().contains(search.trim()));
            let found: Vec<&Record> = found.collect();
            let note = match found.len() {
                0 if search.is_empty() => empty.into(),
                0 => "Nothing of that name.".into(),
                count if count > MOST_ROWS => format!("And {} more: search to find them.", count - MOST_ROWS),
                _ => String::new(),
            };
            let rows =
                found.into_iter().take(MOST_ROWS).map(|record| row(desk, record.clone(), editing)).collect_view();
            view! { <ul class="rows">{rows}</ul>{(!note.is_empty()).then(|| view! { <p class="note">{note}</p> })} }
        };
        view! { <section class="panel" aria-label=title><h2>{title}</h2>{rows}</section> }
    };
    let make = move |_| {
        let id = store::new_id();
        library.put(&id, Document::Creature(creature::blank_monster()));
        editing.set(Some(id));
    };
    let sheet = move || {
        let id = StoredValue::new(editing.get()?);
        let get = move || {
            library.records.track();
            if let Some(Document::Creature(creature)) = library.get(&id.read_value()) {
                creature
            } else {
                Default::default()
            }
        };
        let creature = Bound::new(get, move |creature| library.put(&id.read_value(), Document::Creature(creature)));
        let close = move |()| {
            editing.set(None);
            desk.encounter().edit(|encounter| desk.refresh_creatures(encounter));
        };
        Some(view! { <CreatureSheet creature edition=desk.encounter().value.get_untracked().edition on_close=close /> })
    };
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Library"</h1>
                <p>"Everything saves itself, in this browser only. Export it to keep a copy or to move it."</p>
            </header>
            <div class="tools">
                <input class="search" type="search" placeholder="Search by name" aria-label="Search the library" bind:value=search />
                <button on:click=move |_| desk.start_afresh()>"New encounter"</button>
                <button on:click=make>"New creature"</button>
                <FilePicker label="Import a file" accept=".json,.txt,.md,text/plain" on_text=move |text: String| transfer::import(desk, &text) />
                <button on:click=move |_| library.export_all()>"Export all"</button>
            </div>
            <div class="cards shelves">
                {shelf("Encounters", "An encounter is kept here from its first edit.", |it| matches!(it, Document::Encounter(_)))}
                {shelf("Parties", "Give the party a name in Plan, and it is kept here for other fights.", |it| matches!(it, Document::Party { .. }))}
                {shelf("Creatures", "Make a creature, or import a text file of stat blocks.", |it| matches!(it, Document::Creature(_)))}
            </div>
            {sheet}
        </div>
    }
}

fn row(desk: Desk, record: Record, editing: RwSignal<Option<String>>) -> impl IntoView {
    let name = Some(record.document.name().trim()).filter(|name| !name.is_empty()).unwrap_or("Untitled").to_string();
    let (summary, is_creature) = (summary(&record.document), matches!(record.document, Document::Creature(_)));
    let (record, label) = (StoredValue::new(record), |verb: &str| format!("{verb} {name}"));
    let open = move |_| {
        let Record { id, document } = record.get_value();
        match document {
            Document::Encounter(_) => desk.open(&id),
            Document::Party { .. } => desk.encounter().edit(|encounter| crate::plan::use_party(desk, encounter, &id)),
            Document::Creature(_) => return editing.set(Some(id)),
        }
        route::go("plan");
    };
    let fight = move |_| {
        if let Record { id, document: Document::Creature(creature) } = record.get_value() {
            desk.encounter()
                .edit(|it| it.foes.push(Group { library_id: id, ..Group::of(1, Who::Homebrew(Box::new(creature))) }));
            route::go("plan");
        }
    };
    let copy = move |_| {
        let mut document = record.get_value().document;
        document.name_mut().push_str(" (copy)");
        desk.library.put(&store::new_id(), document);
    };
    let export = move |_| store::export(record.read_value().document.name(), &[record.get_value()]);
    let deleted = format!("Deleted “{name}”.");
    let delete = move |_| {
        let Record { id, document } = record.get_value();
        desk.library.remove(&id);
        if id == desk.id.get_untracked() {
            desk.open_latest();
        }
        notices::offer(deleted.clone(), "Undo", Some(20), move || desk.library.put(&id, document.clone()));
    };
    view! {
        <li class="row">
            <button class="who" on:click=open><b>{name.clone()}</b><small>{summary}</small></button>
            {is_creature.then(|| view! { <button class="icon" title="Add to the fight" aria-label=label("Fight") on:click=fight><Icon name="plan" /></button> })}
            <button class="icon" title="Copy" aria-label=label("Copy") on:click=copy><Icon name="copy" /></button>
            <button class="icon" title="Export" aria-label=label("Export") on:click=export><Icon name="download" /></button>
            <button class="icon" title="Delete" aria-label=label("Delete") on:click=delete><Icon name="close" /></button>
        </li>
    }
}
