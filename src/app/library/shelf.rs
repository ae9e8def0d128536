//! The saved things of one kind, and what can be done with each.

use augury::content::{bestiary, roster};
use augury::documents::{Document, Record};
use augury::formats::{counted, thousands};
use augury::model::{Edition, Group, Step, Who};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::Icon;
use crate::{creature, notices, route, store};

/// How many are listed before a search is needed.
const MOST_ROWS: usize = 40;

pub fn titled(name: &str) -> String {
    Some(name.trim())
        .filter(|name| !name.is_empty())
        .unwrap_or("Untitled")
        .into()
}

/// The id and title of each saved encounter, newest first.
pub fn encounter_titles(library: crate::store::Library) -> Vec<(String, String)> {
    library.all(|it| matches!(it, Document::Encounter(_)).then(|| titled(it.name())))
}

fn summary(document: &Document) -> String {
    match document {
        Document::Encounter(it) if it.foes.is_empty() => "No foes yet".into(),
        Document::Encounter(it) => roster::in_words(&it.foes, it.edition),
        Document::Party { members, .. } => roster::in_words(members, Edition::default()),
        Document::Creature(creature) => creature::summary(creature),
        Document::Day(day) => counted(
            day.steps
                .iter()
                .filter(|it| matches!(it, Step::Fight { .. }))
                .count() as u64,
            "fight",
        ),
        Document::Fight(it) => {
            format!(
                "Round {} · {}",
                it.moment.round,
                roster::in_words(&it.encounter.foes, it.encounter.edition)
            )
        }
    }
}

/// A creature that is opened has its id put in `editing`.
pub fn shelf(
    title: &'static str,
    empty: &'static str,
    is_kind: fn(&Document) -> bool,
    search: Signal<String>,
    editing: RwSignal<Option<String>>,
) -> AnyView {
    let desk = expect_context::<Desk>();
    let rows = move || {
        let (search, records) = (
            search.read().trim().to_lowercase(),
            desk.library.records.read(),
        );
        let fits = |document: &Document| match document {
            Document::Creature(creature) if bestiary::matches(creature, &search) => true,
            _ => document.name().to_lowercase().contains(&search),
        };
        let found: Vec<&Record> = records
            .iter()
            .rev()
            .filter(|it| is_kind(&it.document) && fits(&it.document))
            .collect();
        let note = match found.len() {
            0 if search.is_empty() => empty.into(),
            0 => "Nothing fits that.".into(),
            count if count > MOST_ROWS => {
                format!(
                    "And {} more: search to find them.",
                    thousands((count - MOST_ROWS) as u64)
                )
            }
            _ => String::new(),
        };
        let rows = found
            .into_iter()
            .take(MOST_ROWS)
            .map(|record| row(desk, record.clone(), editing))
            .collect_view();
        view! {
            <ul class="rows">{rows}</ul>
            {(!note.is_empty()).then(|| view! { <p class="note">{note}</p> })}
        }
    };
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            {rows}
        </section>
    }
    .into_any()
}

fn row(desk: Desk, record: Record, editing: RwSignal<Option<String>>) -> AnyView {
    let name = titled(record.document.name());
    let (summary, is_creature) = (
        summary(&record.document),
        matches!(record.document, Document::Creature(_)),
    );
    let (record, label) = (StoredValue::new(record), |verb: &str| {
        format!("{verb} {name}")
    });
    let open = move |_| {
        let Record { id, document } = record.get_value();
        match document {
            Document::Encounter(_) => desk.open(&id),
            Document::Party { .. } => desk
                .encounter()
                .edit(|encounter| crate::plan::use_party(desk, encounter, &id)),
            Document::Creature(_) => return editing.set(Some(id)),
            Document::Day(_) => return route::go(&format!("day/{id}")),
            Document::Fight(_) => return route::go(&format!("table/{id}")),
        }
        route::go("plan");
    };
    let fight = move |_| {
        if let Record {
            id,
            document: Document::Creature(creature),
        } = record.get_value()
        {
            let side = if creature.level.is_some() {
                augury::model::Side::Party
            } else {
                augury::model::Side::Foes
            };
            desk.encounter().edit(|it| {
                it.side_mut(side).push(Group {
                    library_id: id,
                    ..Group::of(1, Who::Homebrew(Box::new(creature)))
                })
            });
            route::go("plan");
        }
    };
    let copy = move |_| {
        let mut document = record.get_value().document;
        document.name_mut().push_str(" (copy)");
        desk.library.put(&store::new_id(), document);
    };
    let export = move |_| {
        let id = record.get_value().id;
        if let Some(document) = desk.current(&id) {
            store::export(&document.name().clone(), &[Record { id, document }]);
        }
    };
    let deleted = format!("Deleted “{name}”.");
    let delete = move |_| {
        let Record { id, document } = record.get_value();
        desk.delete(&id);
        notices::offer(deleted.clone(), "Undo", Some(20), move || {
            desk.library.put(&id, document.clone())
        });
    };
    view! {
        <li class="row">
            <button class="who" on:click=open>
                <b>{name.clone()}</b>
                <small>{summary}</small>
            </button>
            {is_creature
                .then(|| {
                    view! {
                        <button
                            class="icon"
                            title="Add to the fight"
                            aria-label=label("Fight")
                            on:click=fight
                        >
                            <Icon name="plan" />
                        </button>
                    }
                })}
            <button class="icon" title="Copy" aria-label=label("Copy") on:click=copy>
                <Icon name="copy" />
            </button>
            <button class="icon" title="Export" aria-label=label("Export") on:click=export>
                <Icon name="download" />
            </button>
            <button class="icon" title="Delete" aria-label=label("Delete") on:click=delete>
                <Icon name="close" />
            </button>
        </li>
    }
    .into_any()
}
