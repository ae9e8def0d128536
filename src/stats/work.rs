use serde::{Serialize, de::DeserializeOwned};

use crate::Problem;

/// Work that splits into short batches, for web workers or threads.
///
/// A batch depends only on the work and its number, and reports are merged in batch order,
/// so the result is the same however many workers share it.
pub trait Work: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Report: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// At least 1. A batch should take tens of milliseconds: progress and cancelling happen between
    /// batches.
    fn batches(&self) -> u32;

    fn run(&self, batch: u32) -> Result<Self::Report, Problem>;

    /// Adds the next batch's report to the report so far.
    fn merge(report: &mut Self::Report, next: Self::Report);

    /// Whether the remaining batches can be skipped. Asked after each merge.
    fn is_settled(&self, _report: &Self::Report) -> bool {
        false
    }

    /// Whether this batch is for what is only an aside, so that other work should go ahead of it.
    fn can_wait(&self, _batch: u32) -> bool {
        false
    }

    /// Work that follows from the finished report, as in a search. Its report replaces this one.
    fn next_stage(&self, _report: &Self::Report) -> Option<Self> {
        None
    }

    /// The share of the whole that is done after `batches` of this stage.
    fn progress(&self, batches: u32) -> f64 {
        f64::from(batches) / f64::from(self.batches())
    }

    /// Does all of it on this thread.
    fn finish(&self) -> Result<Self::Report, Problem> {
        let mut stage = self.clone();
        loop {
            let mut report = stage.run(0)?;
            for batch in 1..stage.batches() {
                if stage.is_settled(&report) {
                    break;
                }
                Self::merge(&mut report, stage.run(batch)?);
            }
            match stage.next_stage(&report) {
                Some(next) => stage = next,
                None => return Ok(report),
            }
        }
    }
}
