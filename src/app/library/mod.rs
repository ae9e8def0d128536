//! The Library: saved encounters, days, parties and creatures, and the backup of them all.

mod shelf;

use augury::documents::Document;
use leptos::prelude::*;
pub use shelf::{encounter_titles, shelf, titled};

use crate::creature::{self, CreatureSheet};
use crate::desk::Desk;
use crate::import::Importer;
use crate::parts::{Bound, Icon};
use crate::store::{self, backup};

#[component]
pub fn LibraryPage() -> impl IntoView {
    let (desk, importer) = (expect_context::<Desk>(), expect_context::<Importer>());
    let (library, search, editing) = (
        desk.library,
        RwSignal::new(String::new()),
        RwSignal::new(None::<String>),
    );
    let shelf = move |title, empty, is_kind| shelf(title, empty, is_kind, search.into(), editing);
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
        let creature = Bound::new(get, move |creature| {
            library.put(&id.read_value(), Document::Creature(creature))
        });
        let close = move |()| {
            editing.set(None);
            desk.encounter()
                .edit(|encounter| desk.refresh_creatures(encounter));
        };
        Some(view! { <CreatureSheet creature edition=desk.open_now().edition on_close=close /> })
    };
    let last_backup = RwSignal::new(backup::last_backup());
    let back_up = move |_| {
        library.back_up();
        last_backup.set(backup::last_backup());
    };
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Library"</h1>
                <p>"Everything saves itself, in this browser only. "{last_backup}</p>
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
                <button on:click=back_up>
                    <Icon name="download" />
                    "Back up all"
                </button>
                <button on:click=move |_| desk.start_afresh()>"New encounter"</button>
                <button on:click=make>"New creature"</button>
            </div>
            <div class="cards shelves">
                <div class="stack">
                    {shelf(
                        "Encounters",
                        "An encounter is kept here from its first edit.",
                        |it| matches!(it, Document::Encounter(_)),
                    )}
                    {shelf(
                        "Days",
                        "Start one from a forecast, with “Plan a day”.",
                        |it| matches!(it, Document::Day(_)),
                    )}
                </div>
                {shelf(
                    "Parties",
                    "Give the party a name in Plan, and it is kept here for other fights.",
                    |it| matches!(it, Document::Party { .. }),
                )}
                {shelf(
                    "Creatures",
                    "Make a creature, or import some.",
                    |it| matches!(it, Document::Creature(_)),
                )}
            </div>
            {sheet}
        </div>
    }
}
