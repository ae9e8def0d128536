//! The labs' index, and what their pages share.

mod arena;
mod attacks;
mod calibration;
mod cast;
pub mod contest;
mod duel;
mod form;
mod found;
mod frame;
mod game_study;
mod layout;

use leptos::prelude::*;

struct Lab {
    route: &'static str,
    title: &'static str,
    question: &'static str,
}

const LABS: [Lab; 5] = [
    Lab {
        route: "attacks",
        title: "Attacks to kill",
        question: "How many attacks does it take to put this target down?",
    },
    Lab {
        route: "contest",
        title: "Contest",
        question: "Which statistics win fights, and what is a creature’s real challenge rating?",
    },
    Lab {
        route: "calibration",
        title: "Calibration",
        question: "What do easy, medium, hard and deadly really cost a party?",
    },
    Lab {
        route: "duel",
        title: "Duel",
        question: "Which spread of Strength, Dexterity and Health wins a pistol duel?",
    },
    Lab {
        route: "arena",
        title: "Arena",
        question: "Is this game balanced, and which strategy breaks it?",
    },
];

fn place_of(route: &str) -> Option<usize> {
    LABS.iter()
        .position(|lab| route.split('/').next() == Some(lab.route))
}

fn lab_at(route: &str) -> Option<&'static Lab> {
    place_of(route).map(|place| &LABS[place])
}

/// Each lab's own page.
pub fn routes() -> impl Iterator<Item = String> {
    LABS.iter().map(|lab| format!("labs/{}", lab.route))
}

/// The page of a study that came by link or in a file.
pub fn route_of(lab: &str, id: &str) -> String {
    format!("labs/{lab}/study/{id}")
}

/// `route` is what follows `labs/`.
pub fn page(route: &str) -> AnyView {
    // Apart from `LABS`, which the first screen reads, so that it does not download them.
    let pages: [fn() -> AnyView; LABS.len()] = [
        attacks::page,
        contest::page,
        calibration::page,
        duel::page,
        arena::page,
    ];
    if let Some(place) = place_of(route) {
        return pages[place]();
    }
    let card = |lab: &Lab| {
        view! {
            <a class="card" href=format!("#/labs/{}", lab.route)>
                <h2>{lab.title}</h2>
                <p>{lab.question}</p>
            </a>
        }
    };
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Labs"</h1>
                <p>
                    "Five public balance studies, rebuilt to run here. Change the rules and \
                     see what holds."
                </p>
            </header>
            <div class="cards">{LABS.iter().map(card).collect_view()}</div>
        </div>
    }
    .into_any()
}
