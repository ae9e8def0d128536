//! Starting a fight, and going back to one.

use augury::documents::{self, Document};
use augury::planning::LiveFight;
use leptos::prelude::*;

use crate::desk::Desk;
use crate::library::{self, titled};
use crate::parts::Choice;
use crate::{notices, route, store};

pub fn page() -> AnyView {
    let desk = expect_context::<Desk>();
    let (open, fights) = (
        desk.id.get_untracked(),
        desk.library
            .all(|it| matches!(it, Document::Fight(_)).then(|| titled(it.name()))),
    );
    let saved = library::encounter_titles(desk.library);
    let encounters = [(String::new(), titled(&desk.open_now().name))]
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
            .saved(&chosen.read_untracked())
            .unwrap_or_else(|| desk.open_now());
        let earlier = desk.library.get(&carried.read_untracked());
        let earlier = if let Some(Document::Fight(fight)) = &earlier {
            Some(fight)
        } else {
            None
        };
        match augury::dice::new_seed()
            .and_then(|seed| LiveFight::start(documents::standalone(encounter), seed, earlier))
        {
            Ok(fight) => {
                let id = store::new_id();
                desk.library.put(&id, Document::Fight(fight));
                route::go(&format!("table/{id}"));
            }
            Err(problem) => notices::warn(problem.to_string()),
        }
    };
    let shelf = |title, empty, is_kind| {
        library::shelf(
            title,
            empty,
            is_kind,
            Signal::stored(String::new()),
            RwSignal::new(None),
        )
    };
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
                {shelf(
                    "In progress",
                    "A fight waits here until you end it.",
                    |it| matches!(it, Document::Fight(fight) if !fight.is_over),
                )}
                {shelf(
                    "Ended",
                    "None yet.",
                    |it| matches!(it, Document::Fight(fight) if fight.is_over),
                )}
            </div>
        </div>
    }
    .into_any()
}
