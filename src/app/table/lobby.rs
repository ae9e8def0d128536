//! Starting a fight, and going back to one.

use augury::documents::{Document, title};
use augury::table::LiveFight;
use leptos::prelude::*;

use super::tracker::new_seed;
use crate::desk::Desk;
use crate::library::{self, Shelves};
use crate::parts::{Check, Choice};
use crate::store::Library;
use crate::{campaign, notices, party, route};

/// Starts an encounter, or a day's fight, with the party as it stands or else rested and whole.
pub fn run(library: Library, id: &str, step: usize, is_fresh: bool) {
    let Some((encounter, origin, mut standings)) = library.peek(|all| all.to_run(id, step)) else {
        return notices::warn("That is no longer in the library.");
    };
    standings.retain(|_, _| !is_fresh);
    match LiveFight::start(encounter, new_seed(), standings) {
        Ok(fight) => {
            // The fight has its own Undo, and a rest must not be taken back from under it.
            notices::withdraw("Undo");
            let id = library.add(Document::Fight(LiveFight { origin, ..fight }.into()));
            route::go(&format!("table/{id}"));
        }
        Err(problem) => notices::warn(problem.to_string()),
    }
}

pub fn page() -> AnyView {
    let desk = expect_context::<Desk>();
    let (library, open) = (desk.library, desk.id.get_untracked());
    let saved = library::encounter_titles(library)
        .into_iter()
        .filter(|it| it.0 != open);
    let encounters = Vec::from_iter(
        [(open.clone(), title(&desk.open_now().name))]
            .into_iter()
            .chain(saved),
    );
    let (chosen, is_fresh) = (RwSignal::new(open), RwSignal::new(false));
    let party = Memo::new(move |_| {
        let found = library.read(|all| all.to_run(&chosen.read(), 0));
        found
            .map(|(it, origin, _)| (origin.party, it.edition))
            .unwrap_or_default()
    });
    let is_worn = move || {
        library.read(|all| {
            all.party(&party.read().0)
                .is_some_and(|it| it.standings.values().any(party::is_worn))
        })
    };
    let shelves = Shelves::new(desk);
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Table"</h1>
                <p>"Run a planned encounter, and see the odds from each moment on."</p>
            </header>
            <div class="cards shelves">
                <div class="stack">
                    <section class="panel" aria-label="Start a fight">
                        <h2>"Start a fight"</h2>
                        <Choice label="Encounter" bind=chosen options=encounters />
                        <button class="primary" on:click=move |_| run(library, &chosen.get_untracked(), 0, is_fresh.get_untracked())>
                            "Roll initiative"
                        </button>
                        <div hidden=move || !is_worn()>
                            <Check label="Start everyone rested and alive" bind=is_fresh />
                        </div>
                    </section>
                    {party::panel(library, Signal::derive(move || party.get().0), Signal::derive(move || party.read().1))}
                </div>
                <div class="stack">
                    {shelves.shelf("In progress", "A fight waits here until you end it.", |it| matches!(&it.document, Document::Fight(fight) if !fight.is_over))}
                    {campaign::shelf(shelves)}
                </div>
                {shelves.shelf("Ended", "None yet.", |it| matches!(&it.document, Document::Fight(fight) if fight.is_over))}
            </div>
        </div>
    }
    .into_any()
}
