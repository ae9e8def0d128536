//! Inputs. One that holds a bad value says why beside it, keeps what was typed, and changes
//! nothing.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, sync::Arc};

use augury::model::Term;
use leptos::prelude::*;

use super::Icon;
use crate::{browser, notices};

/// A value that an input shows and changes.
pub struct Bound<T: Send + Sync + 'static> {
    pub value: Signal<T>,
    pub set: Callback<T>,
}

impl<T: Send + Sync> Clone for Bound<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Bound<T> {}

impl<T: Clone + PartialEq + Send + Sync> Bound<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self {
            value: Memo::new(move |_| get()).into(),
            set: Callback::new(set),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set.run(value);
    }

    /// One part of the value.
    pub fn part<P: Clone + PartialEq + Send + Sync>(
        self,
        get: fn(&T) -> &P,
        get_mut: fn(&mut T) -> &mut P,
    ) -> Bound<P> {
        Bound::new(
            move || get(&self.value.read()).clone(),
            move |part| self.edit(|whole| *get_mut(whole) = part),
        )
    }
}

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self {
            value: signal.into(),
            set: Callback::new(move |value| signal.set(value)),
        }
    }
}

/// `bind!(settings.rules.score)`: a field of a signal or of another binding.
macro_rules! bind {
    ($whole:ident $(. $field:tt)+) => {
        $crate::parts::Bound::from($whole).part(|it| &it$(.$field)+, |it| &mut it$(.$field)+)
    };
}
pub(crate) use bind;

/// A typed value: a number, dice, a name. `range` bounds a number.
#[component]
pub fn Field<T>(
    #[prop(into)] label: String,
    #[prop(into)] bind: Bound<T>,
    #[prop(optional)] range: Option<RangeInclusive<f64>>,
    #[prop(optional, into)] hint: String,
    #[prop(optional)] wide: bool,
) -> impl IntoView
where
    T: FromStr<Err: Display> + Display + Clone + Send + Sync + 'static,
{
    let keypad = range.as_ref().is_some_and(|range| *range.start() >= 0.0);
    let accept = move |typed: &str| {
        let Some(range) = &range else {
            return typed
                .parse()
                .map(|value| bind.set.run(value))
                .map_err(|error: T::Err| error.to_string());
        };
        let typed = tidy_number(typed);
        match (typed.parse::<f64>(), typed.parse()) {
            (Ok(number), Ok(value)) if range.contains(&number) => {
                bind.set.run(value);
                Ok(())
            }
            (Ok(number), _) if range.contains(&number) => Err("Type a whole number.".into()),
            _ => Err(format!(
                "Type a number from {} to {}.",
                range.start(),
                range.end()
            )),
        }
    };
    text_input(
        label,
        hint,
        wide,
        keypad,
        Signal::derive(move || bind.value.read().to_string()),
        Arc::new(accept),
    )
}

/// Reads "1,000" as a thousand and "0,5" as a half.
fn tidy_number(typed: &str) -> String {
    let typed = typed.trim().replace('−', "-").replace(' ', "");
    let is_grouped =
        !typed.starts_with("0,") && typed.split(',').skip(1).all(|group| group.len() == 3);
    typed.replace(',', if is_grouped { "" } else { "." })
}

type Accept = Arc<dyn Fn(&str) -> Result<(), String> + Send + Sync>;

pub fn text_input(
    label: String,
    hint: String,
    wide: bool,
    keypad: bool,
    shown: Signal<String>,
    accept: Accept,
) -> AnyView {
    // What is being typed, until it is good and the field is left.
    let (draft, fault) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        shown.track();
        if document().active_element() != input.get_untracked().map(Into::into) {
            draft.set(None);
            fault.set(None);
        }
    });
    let on_input = move |event| {
        let typed = event_target_value(&event);
        draft.set(Some(typed.clone()));
        let verdict = accept(&typed).err();
        fault.try_set(verdict);
    };
    let on_blur = move |_| {
        if fault.try_get_untracked() == Some(None) {
            draft.set(None);
        }
    };
    view! {
        <label class="field" class:wide=wide>
            <span class="label">{label}</span>
            <input
                node_ref=input
                inputmode=keypad.then_some("decimal")
                autocomplete="off"
                spellcheck="false"
                aria-invalid=move || fault.read().is_some().then_some("true")
                prop:value=move || draft.get().unwrap_or_else(|| shown.get())
                on:input=on_input
                on:blur=on_blur
            />
            {move || {
                fault
                    .get()
                    .map(|text| {
                        view! {
                            <small class="fault" role="alert">
                                {text}
                            </small>
                        }
                    })
            }}
            {(!hint.is_empty()).then(|| view! { <small>{hint}</small> })}
        </label>
    }
    .into_any()
}

/// Every word of a closed list, as the options of a `Choice` or `Segments`.
pub fn terms<T: Term>() -> Vec<(T, String)> {
    T::ALL.iter().map(|&term| (term, term.title())).collect()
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
    view! {
        <label class="field" class:wide=wide>
            <span class="label">{label.clone()}</span>
            <select
                aria-label=label
                on:change=move |event| chosen.set.run(event_target_value(&event).parse().ok())
            >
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
pub fn Check(#[prop(into)] label: String, #[prop(into)] bind: Bound<bool>) -> impl IntoView {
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
