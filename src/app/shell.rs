//! The frame around every page.

use augury::documents::link;
use leptos::prelude::*;

use crate::notices::{self, Notices};
use crate::{about::About, desk::Desk, labs, library::LibraryPage, parts::Icon, plan::PlanPage, route};

const PLACES: [(&str, &str); 3] = [("plan", "Plan"), ("library", "Library"), ("labs", "Labs")];

/// Any route that is not known shows the planner.
fn place_of(route: &str) -> &'static str {
    ["library", "labs", "about"].into_iter().find(|place| route.split('/').next() == Some(place)).unwrap_or("plan")
}

#[component]
pub fn Shell() -> impl IntoView {
    let (route, desk) = (route::watch(), expect_context::<Desk>());
    let link = move |(place, label): (&'static str, &'static str)| {
        let is_here = move || (place_of(&route.read()) == place).then_some("page");
        view! { <a href=format!("#/{place}") aria-current=is_here><Icon name=place />{label}</a> }
    };
    let page = move || {
        let route = route.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(packed) = route.strip_prefix("share/") {
            match link::unpack(packed) {
                Ok(encounter) => desk.receive(encounter),
                Err(problem) => notices::warn(problem.to_string()),
            }
            route::rename("plan");
        }
        untrack(|| match place_of(&route) {
            "library" => view! { <LibraryPage /> }.into_any(),
            "labs" => labs::page(route.trim_start_matches("labs").trim_start_matches('/')),
            "about" => view! { <About /> }.into_any(),
            _ => view! { <PlanPage /> }.into_any(),
        })
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/plan"><Icon name="die" />"Augury"</a>
            <nav aria-label="Places">{PLACES.map(link)}</nav>
            <a class="about" href="#/about">"About"</a>
        </header>
        <main>{page}</main>
        <Notices />
    }
}
