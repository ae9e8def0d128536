//! What a job has found, where its first reports have nothing to show.

use augury::job::Job;
use leptos::prelude::*;

use crate::pool::{Control, Running, use_job_showing};

pub struct Found<T: Send + Sync + 'static>(Memo<Option<T>>);

impl<T: Send + Sync> Clone for Found<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Found<T> {}

/// The last findings stay on show, faded, until `read` gets something from a report.
pub fn use_found<W: Job, T: PartialEq + Send + Sync>(
    work: impl Fn() -> Option<W> + Send + Sync + 'static,
    read: fn(&W::Report) -> Option<T>,
) -> (Control, Found<T>) {
    let job = use_job_showing(work, move |_, report| read(report).is_some());
    (job.control, Found::of(job, read))
}

impl<T: PartialEq + Send + Sync> Found<T> {
    pub fn of<W: Job>(job: Running<W>, read: fn(&W::Report) -> Option<T>) -> Self {
        Self(Memo::new(move |_| {
            job.report.read().as_ref().and_then(read)
        }))
    }

    pub fn map<R: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> R + Send + Sync + 'static,
    ) -> Signal<Option<R>> {
        Memo::new(move |_| self.0.read().as_ref().map(&read)).into()
    }
}
