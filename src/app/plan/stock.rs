//! What the party's characters have that the DM has not named, and the way out of the example.

use augury::documents::Edit;
use augury::model::{Stock, Term, Who};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::{Bound, Segments};

#[component]
pub fn StockControl() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let set = move |stock: Option<Stock>| _ = stock.map(|it| desk.edit(Edit::Stock(it)));
    let stock = Bound::new(move || desk.encounter.read().stock(), set);
    let has_characters = move || {
        desk.encounter
            .read()
            .party
            .iter()
            .any(|it| matches!(it.who, Who::Character(_)))
    };
    let about = move || match stock.value.get() {
        Some(Stock::Plain) => "No species, feats or potions, but those you name.",
        Some(Stock::Typical) => "A usual table’s species, feats and items fill the gaps.",
        Some(Stock::Optimised) => "Strong subclasses, feats and items fill the gaps.",
        None => "The characters differ in what fills the gaps.",
    };
    let options = Stock::ALL
        .iter()
        .map(|&it| (Some(it), it.title()))
        .collect();
    view! {
        <div class="stock" hidden=move || !has_characters()>
            <Segments label="Stock" bind=stock options />
            <p class="note">{about}</p>
        </div>
    }
}

#[component]
pub fn Invitation() -> impl IntoView {
    let desk = expect_context::<Desk>();
    // It stays through an edit, or the rows below would move from under the finger.
    let is_example = Memo::new(move |_| {
        desk.id.track();
        desk.is_example()
    });
    let clear = move |_| {
        desk.start_empty();
        request_animation_frame(|| crate::browser::focus(".adder input"));
    };
    view! {
        <div class="invitation" hidden=move || !is_example.get()>
            <span>"Augury plays a 5E fight thousands of times to find its odds. Here is one."</span>
            <button class="primary" on:click=clear>"Use your own party"</button>
        </div>
    }
}
