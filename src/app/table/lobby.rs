//! Starting a fight, and going back to one.

use augury::documents::{Document, title};
use augury::planning::LiveFight;
use leptos::prelude::*;

use crate::desk::Desk;
use crate::library::{self, Shelves};
use crate::parts::Choice;
use crate::{notices, route};

pub fn page() -> AnyView {
    let desk = expect_context::<Desk>();
    let (open, fights) = (
        desk.id.get_untracked(),
        untrack(|| desk.library.titles(|it| matches!(it, Document::Fight(_)))),
    );
    let saved = library::encounter_titles(desk.library);
    let encounters = [(String::new(), title(&desk.open_now().name))]
        .into_iter()
        .chain(saved.into_iter().filter(|it| it.0 != open));
    let states = [(String::new(), "Rested".into())].into_iter().chain(
        fights
            .into_iter()
            .map(|(id, name)| (id, format!("As after {name}"))),
    );
    let (chosen, carried) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let start = move |_| {
        let encounter = desk
            .library
            .peek(|all| all.encounter(&chosen.read_untracked()))
            .unwrap_or_else(|| desk.open_now());
        let earlier = desk
            .library
            .peek(|all| all.standalone(&carried.read_untracked()));
        let earlier = if let Some(Document::Fight(fight)) = &earlier {
            Some(fight)
        } else {
            None
        };
        match augury::dice::new_seed().and_then(|seed| LiveFight::start(encounter, seed, earlier)) {
            Ok(fight) => {
                let id = desk.library.add(Document::Fight(fight));
                route::go(&format!("table/{id}"));
            }
            Err(problem) => notices::warn(problem.to_string()),
        }
    };
    let shelves = Shelves::new(desk);
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Table"</h1>
                <p>"Run a planned encounter, and see the odds from each moment on."</p>
            </header>
            <div class="cards shelves">
                <section class="panel" aria-label="Start a fight">
                    <h2>"Start a fight"</h2>
                    <Choice label="Encounter" bind=chosen options=encounters.collect() />
                    <Choice label="The party is" bind=carried options=states.collect() />
                    <button class="primary" on:click=start>
                        "Roll initiative"
                    </button>
                </section>
                {shelves.shelf(
                    "In progress",
                    "A fight waits here until you end it.",
                    |it| matches!(&it.document, Document::Fight(fight) if !fight.is_over),
                )}
                {shelves.shelf(
                    "Ended",
                    "None yet.",
                    |it| matches!(&it.document, Document::Fight(fight) if fight.is_over),
                )}
            </div>
        </div>
    }
    .into_any()
}
