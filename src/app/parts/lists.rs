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

/// A box to search by name. `search` gives names, each with a line about it.
#[component]
pub fn Finder(
    label: &'static str,
    search: impl Fn(&str) -> Vec<(String, String)> + Send + Sync + 'static,
    #[prop(into)] on_pick: Callback<String>,
) -> impl IntoView {
    let (text, is_open) = (RwSignal::new(String::new()), RwSignal::new(false));
    let found = Memo::new(move |_| {
        if is_open.get() {
            search(&text.read())
        } else {
            Vec::new()
        }
    });
    let pick = move |name: String| {
        text.set(String::new());
        is_open.set(false);
        on_pick.run(name);
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let first = found.read_untracked().first().map(|it| it.0.clone());
        first
            .filter(|_| !text.read_untracked().trim().is_empty())
            .map(pick);
    };
    let option = move |(name, about): (String, String)| {
        let shown = name.clone();
        view! {
            <button type="button" on:click=move |_| pick(name.clone())>
                <b>{shown}</b>
                <small>{about}</small>
            </button>
        }
    };
    let typed = move |event| {
        text.set(event_target_value(&event));
        is_open.set(true);
    };
    view! {
        <form class="adder" on:submit=submit>
            <input
                aria-label=label
                placeholder=label
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="done"
                prop:value=text
                on:input=typed
                on:click=move |_| is_open.set(true)
            />
            <div class="suggestions" hidden=move || !is_open.get() on:mousedown=|event| event.prevent_default()>
                {move || found.get().into_iter().map(option).collect_view()}
                <p class="note" hidden=move || !found.read().is_empty()>
                    "Nothing has that name. It can be made below, as a feature."
                </p>
            </div>
        </form>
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
