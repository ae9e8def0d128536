//! The Bestiary: every monster to search, filter and look at, and the books that they come from.

mod books;
mod filters;
mod monsters;
mod open5e;
mod preview;

pub use books::size;
pub use filters::Browsing;
use leptos::prelude::*;

use crate::parts::{Bound, Tabs};
use crate::route;

/// A search and a download both outlast a visit to another page.
pub fn provide() {
    provide_context(Browsing::default());
    provide_context(open5e::Shop::default());
}

pub fn page(rest: &str) -> AnyView {
    let tab = RwSignal::new(usize::from(rest == "books"));
    let show = move |place: usize| {
        route::rename(["bestiary", "bestiary/books"][place]);
        tab.set(place);
    };
    let body = move || match tab.get() {
        0 => view! { <monsters::Monsters /> }.into_any(),
        _ => view! { <books::Books /> }.into_any(),
    };
    view! {
        <div class="page">
            <header class="page-head">
                <h1>"Bestiary"</h1>
                <Tabs label="Bestiary" names=&["Monsters", "Books"] bind=Bound::new(move || tab.get(), show) />
            </header>
            {body}
        </div>
    }
    .into_any()
}
