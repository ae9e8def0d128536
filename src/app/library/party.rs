//! A saved party, to look at before it is used.

use augury::content::{listing, roster};
use augury::documents::{Document, Edit, title};
use augury::model::Group;
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::{Field, Sheet, bind};
use crate::route;

#[component]
pub fn PartySheet(id: StoredValue<String>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let party = desk.library.bound(
        &id.read_value(),
        |it| {
            if let Document::Party(it) = it {
                Some(it)
            } else {
                None
            }
        },
        Document::Party,
    );
    let row = move |mut member: Group| {
        desk.library.read(|all| all.fill_in([&mut member]));
        let edition = desk.encounter.read().edition;
        let about = roster::creature(&member, edition).map(|it| listing::heading(&it).summary());
        view! {
            <li class="row">
                <span class="rest lines">
                    <b>{roster::in_words(&[member], edition)}</b>
                    <small>{about.unwrap_or_else(|problem| problem.to_string())}</small>
                </span>
            </li>
        }
    };
    let users = move || {
        desk.library
            .read(|all| super::row::users(all, &id.read_value()))
    };
    let take = move |_| {
        let step = desk.edit(Edit::UseParty(Some(id.get_value())));
        desk.library.offer_undo("Switched the party.", step);
        route::go("plan");
    };
    view! {
        <Sheet title=Signal::derive(move || title(&party.value.read().name)) on_close>
            <div class="fields">
                <Field label="Party name" bind=bind!(party.name) wide=true />
            </div>
            <ul class="rows">{move || party.value.get().members.into_iter().map(row).collect_view()}</ul>
            <p class="note">
                {move || users().map(|users| format!("Used in {users}. "))}
                "Its members are edited in Plan."
            </p>
            <button on:click=take>
                {move || format!("Use in “{}”", title(&desk.encounter.read().name))}
            </button>
        </Sheet>
    }
}
