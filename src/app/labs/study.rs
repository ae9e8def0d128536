//! The layout and the inputs that the attacks, contest and calibration labs share.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, sync::Arc};

use augury::{formats::Table, job::Job, model::Edition};
use leptos::prelude::*;

use crate::chart::{Chart, Plot};
use crate::parts::{Bound, DataTable, Field, FilePicker, Segments, terms, text_input};
use crate::pool::{Control, JobStatus, run_once};

/// The answer in words, then the inputs beside the details.
pub fn study(job: Control, answer: Signal<Option<String>>, inputs: AnyView, details: AnyView) -> AnyView {
    let has_failed = move || job.has_failed();
    view! {
        <section class="results wide lab-answer" aria-label="Answer">
            <p class="answer" class:stale=job.is_stale hidden=has_failed>{move || answer.get()}</p>
            <JobStatus job cancellable=true />
        </section>
        <section class="panel" aria-label="Settings">{inputs}</section>
        <section class="results" class:stale=job.is_stale hidden=has_failed aria-label="Details">{details}</section>
    }
    .into_any()
}

pub fn chart(plot: Signal<Option<Plot>>) -> AnyView {
    view! { <Chart plot /> }.into_any()
}

/// It can be saved as `file`.csv.
pub fn table(title: &'static str, file: &'static str, table: Signal<Option<Table>>) -> AnyView {
    view! { <h3>{title}</h3><DataTable table=Signal::derive(move || table.get().unwrap_or_default()) export=file /> }
        .into_any()
}

pub fn note(text: &'static str) -> AnyView {
    view! { <p class="note">{text}</p> }.into_any()
}

/// Inputs in a grid, under a heading unless that is empty.
pub fn fields(title: &'static str, inputs: Vec<AnyView>) -> AnyView {
    view! { {(!title.is_empty()).then(|| view! { <h3>{title}</h3> })}<div class="fields">{inputs}</div> }.into_any()
}

pub fn number<T>(label: &'static str, bind: Bound<T>, range: RangeInclusive<i32>) -> AnyView
where
    T: FromStr<Err: Display> + Display + Clone + Send + Sync + 'static,
{
    view! { <Field label bind range=f64::from(*range.start())..=f64::from(*range.end()) /> }.into_any()
}

pub fn check(label: &'static str, bind: Bound<bool>) -> AnyView {
    view! { <crate::parts::Check label bind /> }.into_any()
}

pub fn options<T: Copy>(named: &[(T, &str)]) -> Vec<(T, String)> {
    named.iter().map(|&(value, name)| (value, name.into())).collect()
}

/// Values typed with commas between them, each read by `read`.
pub fn list<T: Display + Clone + Send + Sync + 'static>(
    label: &'static str,
    hint: &'static str,
    bind: Bound<Vec<T>>,
    read: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
) -> AnyView {
    let shown = Signal::derive(move || bind.value.read().iter().map(T::to_string).collect::<Vec<_>>().join(", "));
    let accept = move |typed: &str| {
        let items = typed.split([',', ';', ' ']).filter(|item| !item.is_empty());
        items.map(&read).collect::<Result<_, _>>().map(|values| bind.set.run(values))
    };
    text_input(label.into(), hint.into(), true, false, shown, Arc::new(accept))
}

pub fn whole_numbers<T>(label: &'static str, bind: Bound<Vec<T>>, range: RangeInclusive<u8>) -> AnyView
where
    T: From<u8> + Display + Clone + Send + Sync + 'static,
{
    list(label, "", bind, move |typed| match typed.parse() {
        Ok(number) if range.contains(&number) => Ok(number.into()),
        _ => Err(format!("“{typed}” is not a whole number from {} to {}.", range.start(), range.end())),
    })
}

/// A worker reads the file, which keeps the parsers out of the page. A fault is shown under the button.
/// `take` must not lean on the view that it came from, which may be gone when the file has been read.
pub fn file<W: Job>(
    label: &'static str,
    accept: &'static str,
    read: fn(String) -> W,
    take: impl Fn(W::Report) + Copy + Send + Sync + 'static,
) -> AnyView {
    let fault = RwSignal::new(None::<String>);
    let on_text = move |text| {
        leptos::task::spawn_local(async move {
            let problem = run_once(read(text)).await.map(take).err().map(|problem| problem.to_string());
            if let Some(Some(unshown)) = fault.try_set(problem) {
                crate::notices::warn(unshown);
            }
        });
    };
    view! {
        <FilePicker label accept on_text />
        {move || fault.get().map(|text| view! { <p class="problem" role="alert">{text}</p> })}
    }
    .into_any()
}

pub fn seed(bind: Bound<u32>) -> AnyView {
    number("Seed", bind, 0..=i32::MAX)
}

pub fn edition(bind: Bound<Edition>) -> AnyView {
    view! { <Segments label="Edition" bind options=terms() /> }.into_any()
}

/// The last whole result of a job whose partial reports have nothing to show, so that nothing blinks while it runs.
pub struct Kept<T: Send + Sync + 'static>(Memo<Option<T>>);

impl<T: Send + Sync> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Kept<T> {}

impl<T: Clone + PartialEq + Send + Sync> Kept<T> {
    /// The outer `None` is a job with no report; the inner, one that is under way.
    pub fn new(latest: Signal<Option<Option<T>>>) -> Self {
        Self(Memo::new(move |before: Option<&Option<T>>| latest.get()?.or_else(|| before?.clone())))
    }

    pub fn map<R: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> R + Send + Sync + 'static,
    ) -> Signal<Option<R>> {
        Memo::new(move |_| self.0.read().as_ref().map(&read)).into()
    }
}
