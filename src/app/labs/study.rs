//! The layout of the attacks, contest and calibration labs.

use augury::formats::Table;
use leptos::prelude::*;

use crate::chart::{Chart, Plot};
use crate::parts::DataTable;
use crate::pool::{Control, JobStatus};

/// The answer in words, then the inputs beside the details.
pub fn study(
    job: Control,
    answer: Signal<Option<String>>,
    inputs: AnyView,
    details: AnyView,
) -> AnyView {
    let has_failed = move || job.has_failed();
    view! {
        <section class="results wide lab-answer" aria-label="Answer">
            <p class="answer" class:stale=job.is_stale hidden=has_failed>
                {move || answer.get()}
            </p>
            <JobStatus job cancellable=true />
        </section>
        <section class="panel" aria-label="Settings">
            {inputs}
        </section>
        <section class="results" class:stale=job.is_stale hidden=has_failed aria-label="Details">
            {details}
        </section>
    }
    .into_any()
}

pub fn chart(plot: Signal<Option<Plot>>) -> AnyView {
    view! { <Chart plot /> }.into_any()
}

/// It can be saved as `file`.csv.
pub fn table(title: &'static str, file: &'static str, table: Signal<Option<Table>>) -> AnyView {
    view! {
        <h3>{title}</h3>
        <DataTable table=Signal::derive(move || table.get().unwrap_or_default()) export=file />
    }
    .into_any()
}
