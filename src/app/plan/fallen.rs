//! A word on the characters who have died at the table, and whom the forecast still counts.

use augury::content::roster;
use augury::documents::Edit;
use augury::model::Seat;
use leptos::prelude::*;

use crate::desk::Desk;

pub fn notes(desk: Desk) -> AnyView {
    let note = move |id: String| {
        let encounter = desk.encounter.read();
        let group = encounter.group(&id)?;
        let name = roster::creature(group, encounter.edition).ok()?.name;
        let seat = Seat {
            absent: true,
            ..group.seat()
        };
        Some(view! {
            <p class="banner">
                <span>{format!("{name} has died at the table, but is counted here.")}</span>
                <button on:click=move |_| _ = desk.edit(Edit::Seat(seat.clone()))>"Mark as absent"</button>
            </p>
        }.into_any())
    };
    let notes = move || {
        let seated = desk.seated.read();
        let dead = desk.library.read(|all| all.dead_in(&seated));
        Vec::from_iter(dead.into_iter().filter_map(note))
    };
    notes.into_any()
}
