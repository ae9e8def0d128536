//! Inputs that choose, tick or count.

use augury::model::Term;
use leptos::prelude::*;

use super::{Bound, Icon};
use crate::{browser, notices};

/// Every word of a closed list, as the options of a `Choice` or `Segments`.
pub fn terms<T: Term>() -> Vec<(T, String)> {
    T::ALL.iter().map(|&term| (term, term.title())).collect()
}

/// With a first one for having none.
pub fn optional<T: Term>(none: &str) -> Vec<(Option<T>, String)> {
    let each = terms::<T>()
        .into_iter()
        .map(|(it, label)| (Some(it), label));
    std::iter::once((None, none.into())).chain(each).collect()
}

/// The options' labels, which one is chosen, and how to choose another.
fn by_place<T: Clone + PartialEq + Send + Sync>(
    bind: Bound<T>,
    options: Vec<(T, String)>,
) -> (Vec<String>, Bound<Option<usize>>) {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let get = move || {
        values
            .read_value()
            .iter()
            .position(|value| *value == *bind.value.read())
    };
    let set = move |place: Option<usize>| {
        if let Some(value) = place.and_then(|place| values.read_value().get(place).cloned()) {
            bind.set.run(value);
        }
    };
    (labels, Bound::new(get, set))
}

/// One of many, in a drop-down list.
#[component]
pub fn Choice<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    #[prop(into)] bind: Bound<T>,
    options: Vec<(T, String)>,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(optional)] wide: bool,
) -> impl IntoView {
    let (labels, chosen) = by_place(bind, options);
    select(label, labels, chosen, hint, wide)
}

fn select(
    label: String,
    labels: Vec<String>,
    chosen: Bound<Option<usize>>,
    hint: Signal<String>,
    wide: bool,
) -> AnyView {
    let option = |(place, text)| {
        view! {
            <option value=place prop:selected=move || chosen.value.get() == Some(place)>
                {text}
            </option>
        }
    };
    let pick = move |event| {
        let list = event_target::<web_sys::HtmlSelectElement>(&event);
        chosen.set.run(list.value().parse().ok());
        // A pick may be refused, or be a command that leaves the value as it was.
        if let Some(Some(place)) = chosen.value.try_get_untracked() {
            list.set_value(&place.to_string());
        }
    };
    view! {
        <label class="field" class:wide=wide>
            <span class="label">{label.clone()}</span>
            <select aria-label=label on:change=pick>
                {labels.into_iter().enumerate().map(option).collect_view()}
            </select>
            {move || (!hint.read().is_empty()).then(|| view! { <small>{hint.get()}</small> })}
        </label>
    }
    .into_any()
}

/// One of a few, side by side.
#[component]
pub fn Segments<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    #[prop(into)] bind: Bound<T>,
    options: Vec<(T, String)>,
) -> impl IntoView {
    let (labels, chosen) = by_place(bind, options);
    buttons("segments", label, labels, chosen)
}

pub(super) fn buttons(
    class: &'static str,
    label: String,
    labels: Vec<String>,
    chosen: Bound<Option<usize>>,
) -> AnyView {
    let button = |(place, text)| {
        let is_pressed = move || {
            if chosen.value.get() == Some(place) {
                "true"
            } else {
                "false"
            }
        };
        view! {
            <button aria-pressed=is_pressed on:click=move |_| chosen.set.run(Some(place))>
                {text}
            </button>
        }
    };
    view! {
        <div class=class role="group" aria-label=label>
            {labels.into_iter().enumerate().map(button).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
pub fn Check(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] bind: Bound<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=bind.value
                on:change=move |event| bind.set.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// A count between a minus and a plus. `label` says what is counted.
#[component]
pub fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] bind: Bound<u32>,
    least: u32,
    most: u32,
) -> impl IntoView {
    let step = move |by: i32| {
        bind.set.run(
            bind.value
                .get_untracked()
                .saturating_add_signed(by)
                .clamp(least, most),
        )
    };
    let typed = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        match input.value().trim().parse() {
            Ok(count) if (least..=most).contains(&count) => bind.set.run(count),
            _ => {
                notices::say(format!(
                    "{} must be from {least} to {most}.",
                    label.get_untracked()
                ));
                input.set_value(&bind.value.get_untracked().to_string());
            }
        }
    };
    view! {
        <div class="stepper">
            <button
                class="icon"
                aria-label=move || format!("Lower {}", label.get())
                disabled=move || bind.value.get() <= least
                data-repeats
                on:click=move |_| step(-1)
            >
                <Icon name="minus" />
            </button>
            <input
                inputmode="numeric"
                aria-label=label
                prop:value=move || bind.value.get().to_string()
                on:change=typed
            />
            <button
                class="icon"
                aria-label=move || format!("Raise {}", label.get())
                disabled=move || { bind.value.get() >= most }
                data-repeats
                on:click=move |_| step(1)
            >
                <Icon name="plus" />
            </button>
        </div>
    }
}

/// Hands over a file's text, even if the view has changed while it was being read.
#[component]
pub fn FilePicker(
    label: &'static str,
    accept: &'static str,
    on_text: impl Fn(String) + Copy + 'static,
) -> impl IntoView {
    let picked = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        input.set_value("");
        leptos::task::spawn_local(async move {
            browser::read_text(&file)
                .await
                .map_or_else(|problem| notices::warn(problem.to_string()), on_text);
        });
    };
    view! {
        <label class="button">
            {label}<input class="unseen" type="file" accept=accept on:change=picked />
        </label>
    }
}
