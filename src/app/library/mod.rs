//! The Library: saved encounters, days, parties and creatures, the bin, and the backup of them all.

mod party;
mod row;
mod shelf;

use augury::documents::{Command, Document, Record, Study};
use leptos::prelude::*;
pub use shelf::Shelves;

use crate::creature::{self, CreatureSheet};
use crate::desk::Desk;
use crate::import::Importer;
use crate::notices;
use crate::parts::Icon;
use crate::store::{Library, backup};

/// For Undo: what is done to whole records, outside any of them.
pub const SCOPE: &str = "library";

/// The id and title of each saved encounter, newest first.
pub fn encounter_titles(library: Library) -> Vec<(String, String)> {
    library.titles(|it| matches!(it, Document::Encounter(_)))
}

fn is_shared_study(record: &Record) -> bool {
    matches!(&record.document, Document::Study(it) if record.id != Study::own_id(&it.lab))
}

fn is_book(record: &Record) -> bool {
    matches!(record.document, Document::Book(_))
}

#[component]
pub fn LibraryPage() -> impl IntoView {
    let (desk, importer) = (expect_context::<Desk>(), expect_context::<Importer>());
    let (library, shelves) = (desk.library, Shelves::new(desk));
    let (search, opened) = (shelves.search, shelves.opened);
    let make = move |_| {
        let id = library.add(Document::Creature(creature::blank_monster()));
        opened.set(Some((id, true)));
    };
    Effect::new(move || {
        if opened
            .get()
            .is_some_and(|(id, _)| library.read(|all| all.get(&id).is_none()))
        {
            opened.set(None);
            notices::say("That has been deleted in another tab. It is in the bin.");
        }
    });
    let sheet = move || {
        let (id, editing) = opened.get()?;
        let is_party = library.peek(|all| all.party(&id).is_some());
        let (id, on_close) = (StoredValue::new(id), move |()| opened.set(None));
        Some(match is_party {
            true => view! { <party::PartySheet id on_close /> }.into_any(),
            false => {
                view! { <CreatureSheet id edition=desk.open_now().edition editing on_close /> }
                    .into_any()
            }
        })
    };
    let empty_bin = move |_| match library.run(SCOPE, Command::EmptyBin) {
        None => notices::say("Everything in the bin is still in use."),
        step => library.offer_undo("Emptied the bin.", step),
    };
    let has = move |is_it: fn(&Record) -> bool| {
        Memo::new(move |_| library.read(|all| all.all().any(is_it)))
    };
    let (has_books, has_bin, has_studies) = (
        has(|it| !it.deleted && is_book(it)),
        has(|it| it.deleted),
        has(|it| !it.deleted && is_shared_study(it)),
    );
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Library"</h1>
                <p>"Everything saves itself, in this browser only. "{move || library.last_backup()}</p>
            </header>
            {backup::needs_installing()
                .then(|| view! { <p class="caution">{backup::INSTALL_HINT}</p> })}
            <div class="tools">
                <input
                    class="search"
                    type="search"
                    placeholder="Search: a name, or undead cr 3"
                    aria-label="Search the library"
                    bind:value=search
                />
                <button class="primary" on:click=move |_| importer.open(None)>
                    "Import or paste a link"
                </button>
                <button on:click=move |_| library.back_up()>
                    <Icon name="download" />
                    "Back up all"
                </button>
                <button on:click=move |_| desk.start_afresh()>"New encounter"</button>
                <button on:click=make>"New creature"</button>
            </div>
            <div class="cards shelves">
                <div class="stack">
                    {shelves.shelf(
                        "Encounters",
                        "An encounter is kept here from its first edit.",
                        |it| matches!(it.document, Document::Encounter(_)),
                    )}
                    {shelves.shelf(
                        "Days",
                        "Start one from a forecast, with “Plan a day”.",
                        |it| matches!(it.document, Document::Day(_)),
                    )}
                </div>
                <div class="stack">
                    {shelves.shelf(
                        "Parties",
                        "Give the party a name in Plan, and it is kept here for other fights.",
                        |it| matches!(it.document, Document::Party(_)),
                    )}
                    {crate::campaign::shelf(shelves)}
                    {move || has_studies.get().then(|| shelves.shelf("Studies", "", is_shared_study))}
                </div>
                <div class="stack">
                    {shelves.shelf(
                        "Creatures",
                        "Make a creature, or import some.",
                        |it| matches!(it.document, Document::Creature(_)),
                    )}
                    {move || has_books.get().then(|| shelves.shelf("Books", "", is_book))}
                    {move || has_bin.get().then(|| view! {
                        <section class="panel" aria-label="Bin">
                            <header class="tools spread">
                                <h2>"Bin"</h2>
                                <button class="quiet" on:click=empty_bin>"Empty the bin"</button>
                            </header>
                            {shelves.rows("", |it| it.deleted)}
                        </section>
                    })}
                </div>
            </div>
            {sheet}
        </div>
    }
}
