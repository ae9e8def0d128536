//! Picking things onto a list, and taking them off.

use leptos::prelude::*;

use super::{Bound, Icon};

/// A drop-down that hands over what is picked, and then shows its label again.
#[component]
pub fn Picker(
    #[prop(into)] label: String,
    options: Vec<String>,
    #[prop(into)] on_pick: Callback<String>,
) -> impl IntoView {
    let picked = move |event| {
        let select = event_target::<web_sys::HtmlSelectElement>(&event);
        let value = select.value();
        select.set_selected_index(0);
        on_pick.run(value);
    };
    view! {
        <select class="picker" aria-label=label.clone() on:change=picked>
            <option selected disabled>
                {label.clone()}
            </option>
            {options.into_iter().map(|option| view! { <option>{option}</option> }).collect_view()}
        </select>
    }
}

/// Names, each of which a tap removes.
#[component]
pub fn Tags(names: Bound<Vec<String>>) -> impl IntoView {
    let tag = move |(place, name): (usize, String)| {
        let label = format!("Remove {name}");
        view! {
            <button aria-label=label on:click=move |_| names.edit(|it| drop(it.remove(place)))>
                {name}
                <Icon name="close" />
            </button>
        }
    };
    view! {
        <div class="tools tags" hidden=move || names.value.read().is_empty()>
            {move || names.value.get().into_iter().enumerate().map(tag).collect_view()}
        </div>
    }
}
