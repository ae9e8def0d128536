//! What a job of the duel or the arena has found.
//!
//! A page turns a report into plain [`Findings`], so that the code that draws them is downloaded
//! only once.

use augury::{formats::Table, job::Job};
use leptos::prelude::*;

use super::layout;
use crate::{
    chart::{Chart, Plot},
    pool::{Control, JobStatus, Running, use_job},
};

#[derive(Clone, Default, PartialEq)]
pub struct Findings {
    pub answer: String,
    pub figures: Vec<(&'static str, String)>,
    pub plots: Vec<Plot>,
    pub tables: Vec<Table>,
}

/// A job, and what it has found so far.
#[derive(Clone, Copy)]
pub struct Study {
    found: Memo<Findings>,
    job: Control,
}

impl Study {
    pub fn of<W: Job>(
        work: impl Fn() -> W + Send + Sync + 'static,
        read: fn(&W, &W::Report) -> Findings,
    ) -> Self {
        Self::watching(use_job(move || Some(work())), read)
    }

    pub fn watching<W: Job>(job: Running<W>, read: fn(&W, &W::Report) -> Findings) -> Self {
        let found = Memo::new(move |_| match (&*job.work.read(), &*job.report.read()) {
            (Some(work), Some(report)) => read(work, report),
            _ => Findings::default(),
        });
        Self {
            found,
            job: job.control,
        }
    }

    pub fn page(self, inputs: Vec<AnyView>, details: Vec<AnyView>) -> AnyView {
        let figures = move || {
            self.found
                .read()
                .figures
                .clone()
                .into_iter()
                .map(crate::parts::figure)
                .collect_view()
        };
        let figures = view! { <dl class="figures" class:stale=self.job.is_stale>{figures}</dl> };
        let answer = Signal::derive(move || Some(self.found.read().answer.clone()));
        layout::study_with(
            self.job,
            answer,
            figures.into_any(),
            inputs.into_any(),
            details.into_any(),
        )
    }

    pub fn status(self) -> AnyView {
        view! { <JobStatus job=self.job cancellable=true /> }.into_any()
    }

    pub fn chart(self, place: usize, tall: bool) -> AnyView {
        let plot = Signal::derive(move || self.found.read().plots.get(place).cloned());
        view! {
            <div class:stale=self.job.is_stale>
                <Chart plot tall />
            </div>
        }
        .into_any()
    }

    /// `file` names its export.
    pub fn table(self, place: usize, title: &'static str, file: &'static str) -> AnyView {
        layout::table(
            title,
            file,
            Signal::derive(move || self.found.read().tables.get(place).cloned()),
        )
    }
}
