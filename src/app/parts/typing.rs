//! Inputs that are typed in. A name is taken as it is typed; anything else, once it is whole: on
//! Enter, or when its field is left. A bad value stays in its field with the reason, and changes nothing.

use std::{any::TypeId, fmt::Display, ops::RangeInclusive, str::FromStr, sync::Arc};

use leptos::prelude::*;

use super::Bound;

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
    let look = Look {
        label,
        hint,
        is_wide: wide,
        has_keypad: range.as_ref().is_some_and(|range| *range.start() >= 0.0),
        is_live: TypeId::of::<T>() == TypeId::of::<String>(),
    };
    let read = move |typed: &str| {
        let Some(range) = &range else {
            return typed.parse().map_err(|error: T::Err| error.to_string());
        };
        let typed = tidy_number(typed);
        match (typed.parse::<f64>(), typed.parse()) {
            (Ok(number), Ok(value)) if range.contains(&number) => Ok(value),
            (Ok(number), _) if range.contains(&number) => Err("Type a whole number.".into()),
            _ => Err(format!(
                "Type a number from {} to {}.",
                range.start(),
                range.end()
            )),
        }
    };
    let shown = Signal::derive(move || bind.value.read().to_string());
    text_input(look, shown, read, bind.set)
}

/// Reads "1,000" as a thousand and "0,5" as a half.
fn tidy_number(typed: &str) -> String {
    let typed = typed.trim().replace('−', "-").replace(' ', "");
    let is_grouped =
        !typed.starts_with("0,") && typed.split(',').skip(1).all(|group| group.len() == 3);
    typed.replace(',', if is_grouped { "" } else { "." })
}

#[derive(Default)]
pub struct Look {
    label: String,
    hint: String,
    is_wide: bool,
    has_keypad: bool,
    is_live: bool,
}

impl Look {
    pub fn wide(label: &str, hint: &str) -> Self {
        Self {
            label: label.into(),
            hint: hint.into(),
            is_wide: true,
            ..Self::default()
        }
    }
}

/// Reads what is typed, and gives the way to take it.
type Reader = Arc<dyn Fn(&str) -> Result<Box<dyn FnOnce()>, String> + Send + Sync>;

pub fn text_input<T: 'static>(
    look: Look,
    shown: Signal<String>,
    read: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
    set: Callback<T>,
) -> AnyView {
    let reader: Reader = Arc::new(move |typed| {
        let value = read(typed)?;
        Ok(Box::new(move || set.run(value)))
    });
    draw(look, shown, StoredValue::new(reader))
}

fn draw(look: Look, shown: Signal<String>, read: StoredValue<Reader>) -> AnyView {
    let Look {
        label,
        hint,
        is_wide,
        has_keypad,
        is_live,
    } = look;
    // What has been typed and not taken.
    let (draft, fault) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));
    let input = NodeRef::<leptos::html::Input>::new();
    let has_focus =
        move || document().active_element() == input.try_get_untracked().flatten().map(Into::into);
    Effect::new(move || {
        shown.track();
        if !has_focus() {
            draft.set(None);
            fault.set(None);
        }
    });
    let take = move || {
        if let Some(typed) = draft.try_get_untracked().flatten()
            && let Ok(take) = read.get_value()(&typed)
        {
            draft.set(None);
            take();
        }
    };
    let on_input = move |event| {
        let typed = event_target_value(&event);
        fault.set(read.get_value()(&typed).err());
        draft.set(Some(typed));
        if is_live {
            take();
        }
    };
    // A field keeps the focus when its window loses it, perhaps between two digits.
    let on_blur = move |_| {
        if !has_focus() {
            take();
        }
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            take();
        }
    };
    view! {
        <label class="field" class:wide=is_wide class:pending=move || draft.read().is_some()>
            <span class="label">{label}</span>
            <input
                node_ref=input
                inputmode=has_keypad.then_some("decimal")
                enterkeyhint="done"
                autocomplete="off"
                spellcheck="false"
                data-live=is_live
                aria-invalid=move || fault.read().is_some().then_some("true")
                prop:value=move || draft.get().unwrap_or_else(|| shown.get())
                on:input=on_input
                on:keydown=on_key
                on:blur=on_blur
            />
            {move || fault.get().map(|text| view! { <small class="fault" role="alert">{text}</small> })}
            {(!hint.is_empty()).then(|| view! { <small>{hint}</small> })}
        </label>
    }
    .into_any()
}

/// The name of what is open, as the page's heading.
#[component]
pub fn Title(label: &'static str, placeholder: &'static str, bind: Bound<String>) -> impl IntoView {
    view! {
        <input
            class="title"
            aria-label=label
            placeholder=placeholder
            data-live
            prop:value=bind.value
            on:input=move |event| bind.set.run(event_target_value(&event))
        />
    }
}

/// Free text of several lines, taken as it is typed.
#[component]
pub fn Notes(label: &'static str, bind: Bound<String>) -> impl IntoView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <textarea rows="3" data-live prop:value=bind.value on:input=move |event| bind.set.run(event_target_value(&event))></textarea>
        </label>
    }
}
