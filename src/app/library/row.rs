//! One saved thing on its shelf, and what can be done with it.

use augury::content::{listing, roster};
use augury::documents::{Command, Document, Edit, Record, Records, title};
use augury::formats::counted;
use augury::model::{Edition, Group, Side, Step, Who};
use leptos::prelude::*;

use super::{SCOPE, Shelves};
use crate::desk::Desk;
use crate::parts::Icon;
use crate::route;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Row {
    id: String,
    name: String,
    summary: String,
    is_creature: bool,
    is_book: bool,
    is_deleted: bool,
}

fn summary(id: &str, document: &Document) -> String {
    match document {
        Document::Encounter(it) if it.foes.is_empty() => "No foes yet".into(),
        Document::Encounter(it) => roster::in_words(&it.foes, it.edition),
        Document::Party(party) => roster::in_words(&party.members, Edition::default()),
        Document::Creature(creature) => listing::heading(creature).summary(),
        Document::Day(day) => {
            let fights = day.steps.iter().filter(|it| matches!(it, Step::Fight(_)));
            counted(fights.count() as u64, "fight")
        }
        Document::Fight(it) => {
            let foes = roster::in_words(&it.encounter.foes, it.encounter.edition);
            let when = crate::store::made(id)
                .map(|it| format!("{it} · "))
                .unwrap_or_default();
            format!("{when}Round {} · {foes}", it.moment.round.max(1))
        }
        Document::Campaign(it) => counted(it.chapters.len() as u64, "part"),
        Document::Book(book) => crate::bestiary::size(book),
        Document::Study(study) => format!("For the {} lab", study.lab),
    }
}

/// "“Crypt” and 2 others", if anything uses it.
pub fn users(all: &Records, id: &str) -> Option<String> {
    let mut users = all.users(id);
    let first = title(users.next()?.document.name());
    Some(match users.count() {
        0 => format!("“{first}”"),
        others => format!("“{first}” and {}", counted(others as u64, "other")),
    })
}

impl Row {
    pub fn of(record: &Record, all: &Records) -> Self {
        let summary = all
            .standalone(&record.id)
            .as_ref()
            .map(|it| summary(&record.id, it))
            .unwrap_or_default();
        Self {
            id: record.id.clone(),
            name: title(record.document.name()),
            summary: match record.deleted.then(|| users(all, &record.id)).flatten() {
                Some(users) => format!("{summary} · Still used by {users}"),
                None => summary,
            },
            is_creature: matches!(record.document, Document::Creature(_)),
            is_book: matches!(record.document, Document::Book(_)),
            is_deleted: record.deleted,
        }
    }

    pub fn draw(self, shelves: Shelves) -> AnyView {
        let (desk, id, name) = (shelves.desk, StoredValue::new(self.id), self.name);
        let about = view! {
            <b>{name.clone()}</b>
            <small>{self.summary}</small>
        };
        let run = move |command: fn(String) -> Command| {
            desk.library.run(SCOPE, command(id.get_value()));
        };
        if self.is_deleted {
            return view! {
                <li class="row">
                    <span class="rest lines">{about}</span>
                    <button
                        class="quiet"
                        aria-label=format!("Restore {name}")
                        on:click=move |_| run(Command::Restore)
                    >
                        "Restore"
                    </button>
                </li>
            }
            .into_any();
        }
        let button = |verb: &str, hint: &'static str, icon, act: Box<dyn Fn()>| {
            view! {
                <button class="icon" title=hint aria-label=format!("{verb} {name}") on:click=move |_| act()>
                    <Icon name=icon />
                </button>
            }
        };
        let join = Box::new(move || fight(desk, id.get_value()));
        view! {
            <li class="row">
                <button class="who" on:click=move |_| open(shelves, id.get_value())>{about}</button>
                {self.is_creature.then(|| button("Fight", "Add to the fight", "plan", join))}
                {(!self.is_book).then(|| button("Copy", "Copy", "copy", Box::new(move || run(Command::Copy))))}
                {button("Export", "Export", "download", Box::new(move || desk.library.export(&id.read_value())))}
                {button("Delete", "Delete", "close", Box::new(move || delete(desk, id.get_value())))}
            </li>
        }
        .into_any()
    }
}

fn open(shelves: Shelves, id: String) {
    match shelves.desk.library.peek(|all| all.get(&id).cloned()) {
        Some(Document::Encounter(_)) => {
            shelves.desk.open(&id);
            route::go("plan");
        }
        Some(Document::Party(_) | Document::Creature(_)) => shelves.opened.set(Some((id, false))),
        Some(Document::Campaign(_)) => route::go(&format!("campaign/{id}")),
        Some(Document::Day(_)) => route::go(&format!("day/{id}")),
        Some(Document::Fight(_)) => route::go(&format!("table/{id}")),
        Some(Document::Study(study)) => route::go(&crate::labs::route_of(&study.lab, &id)),
        Some(Document::Book(_)) => route::go("bestiary/books"),
        None => {}
    }
}

fn fight(desk: Desk, id: String) {
    let is_character =
        |all: &Records| matches!(all.get(&id), Some(Document::Creature(it)) if it.level.is_some());
    let side = if desk.library.peek(is_character) {
        Side::Party
    } else {
        Side::Foes
    };
    if desk
        .edit(Edit::Add(side, vec![Group::of(1, Who::Saved(id))]))
        .is_some()
    {
        route::go("plan");
    }
}

fn delete(desk: Desk, id: String) {
    let said = desk.library.peek(|all| {
        let name = all.get(&id).map(|it| title(it.name())).unwrap_or_default();
        let kept = users(all, &id).map(|users| format!(" It stays in {users}, as it is now."));
        format!("Deleted “{name}”.{}", kept.unwrap_or_default())
    });
    let step = desk.library.run(SCOPE, Command::Delete(id.clone()));
    desk.library.offer_undo(said, step);
    if id == desk.id.get_untracked() {
        desk.open_latest();
    }
}
