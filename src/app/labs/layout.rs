//! The layout of every lab: an answer, the settings behind it, then charts and tables.

use augury::formats::Table;
use leptos::prelude::*;

use crate::chart::{Chart, Plot};
use crate::parts::DataTable;
use crate::pool::{Control, JobStatus};

pub fn columns(lead: AnyView, inputs: AnyView, details: AnyView) -> AnyView {
    view! {
        <div class="study">
            <section class="results study-lead" aria-label="Answer">{lead}</section>
            <section class="panel" aria-label="Settings">{inputs}</section>
            <section class="results study-details" aria-label="Details">{details}</section>
        </div>
    }
    .into_any()
}

/// The usual page: all of it comes from one job. `figures` stand under the answer.
pub fn study_with(
    job: Control,
    answer: Signal<Option<String>>,
    figures: AnyView,
    inputs: AnyView,
    details: AnyView,
) -> AnyView {
    let is_empty = move || answer.read().as_ref().is_none_or(String::is_empty);
    let is_stopped = move || job.is_cancelled() && is_empty();
    let lead = view! {
        <p class="answer" class:stale=job.is_stale class:stopped=is_stopped>
            {move || if is_stopped() { Some("Stopped before there was an answer.".into()) } else { answer.get() }}
        </p>
        {figures}
        <JobStatus job cancellable=true />
    };
    let details = view! { <div class="stack" class:stale=job.is_stale>{details}</div> };
    columns(lead.into_any(), inputs, details.into_any())
}

pub fn study(
    job: Control,
    answer: Signal<Option<String>>,
    inputs: AnyView,
    details: AnyView,
) -> AnyView {
    study_with(job, answer, ().into_any(), inputs, details)
}

pub fn chart(plot: Signal<Option<Plot>>) -> AnyView {
    view! { <Chart plot /> }.into_any()
}

/// It can be saved as `file`.csv.
pub fn table(title: &'static str, file: &'static str, table: Signal<Option<Table>>) -> AnyView {
    view! {
        <div class="titled">
            <h2>{title}</h2>
            <DataTable table=Signal::derive(move || table.get().unwrap_or_default()) export=file />
        </div>
    }
    .into_any()
}

/// On a phone it is above the settings, and out of view from the last of them.
pub fn show_answer() {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Ok(Some(lead)) = document().query_selector(".study-lead") {
        lead.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
