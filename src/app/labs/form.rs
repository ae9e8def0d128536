//! The inputs of every lab, and the ways to group them.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use augury::{job::Job, model::Edition};
use leptos::prelude::*;

use crate::parts::{Bound, Check, Field, FilePicker, Fold, Look, Segments, terms, text_input};
use crate::pool::run_once;

pub fn group(class: &'static str, views: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{views}</div> }.into_any()
}

pub fn fields(inputs: Vec<AnyView>) -> AnyView {
    group("fields", inputs)
}

pub fn titled_fields(title: &'static str, inputs: Vec<AnyView>) -> AnyView {
    view! {
        <h3>{title}</h3>
        {fields(inputs)}
    }
    .into_any()
}

pub fn fold(title: &'static str, inside: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn draw(title: &'static str, inside: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        view! { <Fold title>{inside()}</Fold> }.into_any()
    }
    draw(title, Box::new(inside))
}

pub fn note(text: &'static str) -> AnyView {
    view! { <p class="note wide">{text}</p> }.into_any()
}

pub fn number<T>(label: &str, bind: Bound<T>, range: RangeInclusive<i64>) -> AnyView
where
    T: FromStr<Err: Display> + Display + Clone + Send + Sync + 'static,
{
    let range = *range.start() as f64..=*range.end() as f64;
    view! { <Field label bind range /> }.into_any()
}

pub fn seed(bind: Bound<u32>) -> AnyView {
    number("Seed", bind, 0..=i32::MAX.into())
}

/// For settings that hold a job's own seed.
pub fn job_seed(bind: Bound<u64>) -> AnyView {
    number("Seed", bind, 0..=u32::MAX.into())
}

pub fn check(label: &str, bind: Bound<bool>) -> AnyView {
    view! { <Check label bind /> }.into_any()
}

pub fn options<T: Copy>(named: &[(T, &str)]) -> Vec<(T, String)> {
    named
        .iter()
        .map(|&(value, name)| (value, name.into()))
        .collect()
}

/// Values typed with commas between them, each read by `read`.
pub fn list<T: Display + Clone + Send + Sync + 'static>(
    label: &'static str,
    hint: &'static str,
    bind: Bound<Vec<T>>,
    read: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
) -> AnyView {
    let shown = Signal::derive(move || {
        bind.value
            .read()
            .iter()
            .map(T::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    });
    let read_all = move |typed: &str| {
        let items = typed.split([',', ';', ' ']).filter(|item| !item.is_empty());
        items.map(&read).collect()
    };
    text_input(Look::wide(label, hint), shown, read_all, bind.set)
}

pub fn whole_numbers<T>(
    label: &'static str,
    bind: Bound<Vec<T>>,
    range: RangeInclusive<u8>,
) -> AnyView
where
    T: From<u8> + Display + Clone + Send + Sync + 'static,
{
    list(label, "", bind, move |typed| match typed.parse() {
        Ok(number) if range.contains(&number) => Ok(number.into()),
        _ => Err(format!(
            "“{typed}” is not a whole number from {} to {}.",
            range.start(),
            range.end()
        )),
    })
}

/// A worker reads the file, which keeps the parsers out of the page. A fault is shown under the
/// button.
/// `take` must not lean on the view that it came from, which may be gone when the file has been
/// read.
pub fn file<W: Job>(
    label: &'static str,
    accept: &'static str,
    read: fn(String) -> W,
    take: impl Fn(W::Report) + Copy + Send + Sync + 'static,
) -> AnyView {
    let fault = RwSignal::new(None::<String>);
    let on_text = move |text| {
        leptos::task::spawn_local(async move {
            let problem = run_once(read(text))
                .await
                .map(take)
                .err()
                .map(|problem| problem.to_string());
            if let Some(Some(unshown)) = fault.try_set(problem) {
                crate::notices::warn(unshown);
            }
        });
    };
    view! {
        <FilePicker label accept on_text />
        {move || {
            fault
                .get()
                .map(|text| {
                    view! {
                        <p class="problem" role="alert">
                            {text}
                        </p>
                    }
                })
        }}
    }
    .into_any()
}

pub fn edition(bind: Bound<Edition>) -> AnyView {
    view! { <Segments label="Edition" bind options=terms() /> }.into_any()
}
