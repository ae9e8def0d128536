//! The frame around every page.

use leptos::prelude::*;

use crate::{labs, notices::Notices, parts::Icon, route};

const PLACES: [(&str, &str); 3] = [("plan", "Plan"), ("library", "Library"), ("labs", "Labs")];

#[component]
pub fn Shell() -> impl IntoView {
    let route = route::watch();
    let link = move |(place, label): (&'static str, &'static str)| {
        let is_here = move || route.read().starts_with(place).then_some("page");
        view! { <a href=format!("#/{place}") aria-current=is_here><Icon name=place />{label}</a> }
    };
    let page = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        labs::page(route.get().trim_start_matches("labs").trim_start_matches('/'))
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/plan"><Icon name="die" />"Augury"</a>
            <nav aria-label="Places">{PLACES.map(link)}</nav>
        </header>
        <main>{page}</main>
        <Notices />
    }
}
