//! The frame around every page.

use augury::documents::link;
use leptos::prelude::*;

use crate::{
    about::About,
    bestiary, campaign, day,
    desk::Desk,
    import::ImportSheet,
    later,
    library::LibraryPage,
    parts::Icon,
    plan::{PlanPage, PrintPage},
    route, table,
};
use crate::{notices::Notices, offline::OfflineMark};

const PLACES: [(&str, &str); 5] = [
    ("plan", "Plan"),
    ("table", "Table"),
    ("bestiary", "Bestiary"),
    ("library", "Library"),
    ("labs", "Labs"),
];

/// The day, the print sheet and any route that is not known belong to the planner.
fn place_of(route: &str) -> &'static str {
    let route = if route.starts_with("campaign") {
        "table"
    } else {
        route
    };
    ["table", "bestiary", "library", "labs", "about"]
        .into_iter()
        .find(|place| route.split('/').next() == Some(place))
        .unwrap_or("plan")
}

fn split(route: &str) -> (&str, &str) {
    route.split_once('/').unwrap_or((route, ""))
}

fn page(route: String) -> AnyView {
    match split(&route).0 {
        "table" | "players" | "campaign" | "day" | "print" | "library" | "bestiary" | "about" => {
            later::view(later::pages, later::blank, move |it| (it.page)(&route))
        }
        "labs" => later::view(later::labs, later::blank, move |it| {
            (it.page)(split(&route).1)
        }),
        _ => view! { <PlanPage /> }.into_any(),
    }
}

pub fn later_page(route: &str) -> AnyView {
    let (page, rest) = split(route);
    match page {
        "table" => table::page(rest),
        "players" => table::players::page(rest),
        "campaign" => campaign::page(rest),
        "day" => day::page(rest),
        "print" => view! { <PrintPage /> }.into_any(),
        "library" => view! { <LibraryPage /> }.into_any(),
        "bestiary" => bestiary::page(rest),
        _ => view! { <About /> }.into_any(),
    }
}

#[component]
pub fn Shell() -> impl IntoView {
    let (route, desk) = (route::watch(), expect_context::<Desk>());
    let link = move |(place, label): (&'static str, &'static str)| {
        let is_here = move || (place_of(&route.read()) == place).then_some("page");
        view! {
            <a href=format!("#/{place}") aria-current=is_here>
                <Icon name=place />
                {label}
            </a>
        }
    };
    let shown = move || {
        let route = route.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(packed) = route.strip_prefix("share/") {
            untrack(|| desk.receive(link::unpack_encounter(packed)));
            route::rename("plan");
        }
        untrack(|| page(route))
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/plan">
                <Icon name="die" />
                "Augury"
            </a>
            <nav aria-label="Places">{PLACES.map(link)}</nav>
            <OfflineMark />
            <a class="about" href="#/about">
                "About"
            </a>
        </header>
        <main>{shown}</main>
        <ImportSheet />
        <Notices />
    }
}
