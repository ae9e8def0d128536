//! Naming the party, which puts it in the library, and switching to another.

use augury::documents::{Document, Edit};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::{Bound, Choice, Field};

const NEW: &str = "new";

#[component]
pub fn SavedParties() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let saved = Memo::new(move |_| desk.library.titles(|it| matches!(it, Document::Party(_))));
    let name = super::part(desk, |it| &it.party_name, Edit::NameParty);
    let in_use = move || {
        let id = desk.seated.read().party_id.clone();
        Some(id).filter(|id| saved.read().iter().any(|it| it.0 == *id))
    };
    let switch = move |id: String| {
        if !id.is_empty() {
            let step = desk.edit(Edit::UseParty(Some(id).filter(|id| id != NEW)));
            desk.library.offer_undo("Switched the party.", step);
        }
    };
    let chosen = Bound::new(move || in_use().unwrap_or_default(), switch);
    let is_loose = Memo::new(move |_| chosen.value.read().is_empty());
    let choice = move || {
        let loose = is_loose.get().then(|| (String::new(), "Not saved".into()));
        let options =
            (loose.into_iter().chain(saved.get())).chain([(NEW.into(), "A new party…".into())]);
        view! { <Choice label="Saved parties" bind=chosen options=options.collect() /> }
    };
    view! {
        <div class="fields">
            <Field label="Party name" bind=name hint="A named party saves itself." />
            {choice}
        </div>
        <button
            hidden=move || !is_loose.get() || name.value.read().trim().is_empty()
            on:click=move |_| name.edit(|_| ())
        >
            "Save this party to the library"
        </button>
    }
}
