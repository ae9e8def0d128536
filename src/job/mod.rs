//! The one message contract between the page and its workers: an order in, a report out.

mod files;
mod labs;
mod planner;

use serde::{Deserialize, Serialize};

use crate::stats::Work;
use crate::{Problem, refuse};

/// Work that a worker knows by name.
pub trait Job: Work {
    const NAME: &'static str;
}

/// Names each kind of work, and writes the function that runs one batch of any of them.
macro_rules! jobs {
    ($($name:literal => $work:ty),* $(,)?) => {
        $(impl $crate::job::Job for $work {
            const NAME: &'static str = $name;
        })*

        pub(in $crate::job) fn run(order: &$crate::job::Order) -> Option<Result<String, $crate::Problem>> {
            let known: &[(&str, fn(&$crate::job::Order) -> Result<String, $crate::Problem>)] =
                &[$(($name, $crate::job::run_as::<$work>)),*];
            known.iter().find(|job| job.0 == order.job).map(|job| job.1(order))
        }
    };
}
use jobs;

/// One batch of one job. It travels as three lines of text, so that the work is not written out anew for each batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order<'a> {
    pub job: &'a str,
    pub batch: u32,
    /// The work, as JSON.
    pub work: &'a str,
}

/// What a worker sends back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, with the id of the build that the worker belongs to.
    Ready(String),
    /// The batch's report, as JSON.
    Report(String),
    Refused(Problem),
}

/// The same in a page and a worker only if they were built together.
pub const BUILD: &str = match option_env!("AUGURY_BUILD") {
    Some(id) => id,
    None => "unnamed",
};

impl<'a> Order<'a> {
    pub fn to_message(self) -> String {
        format!("{}\n{}\n{}", self.job, self.batch, self.work)
    }

    fn from_message(message: &'a str) -> Option<Self> {
        let mut lines = message.splitn(3, '\n');
        Some(Self { job: lines.next()?, batch: lines.next()?.parse().ok()?, work: lines.next()? })
    }
}

/// A worker's whole job.
pub fn answer(message: &str) -> Reply {
    let run = |order: Order| {
        planner::run(&order)
            .or_else(|| files::run(&order))
            .or_else(|| labs::encounters::run(&order))
            .or_else(|| labs::games::run(&order))
    };
    match Order::from_message(message).and_then(run) {
        Some(Ok(report)) => Reply::Report(report),
        Some(Err(problem)) => Reply::Refused(problem),
        None => Reply::Refused(Problem::new("This version of Augury does not know that job. Reload the page.")),
    }
}

fn run_as<W: Work>(order: &Order) -> Result<String, Problem> {
    let work: W = match serde_json::from_str(order.work) {
        Ok(work) => work,
        Err(error) => refuse!("These settings cannot be read: {error}."),
    };
    serde_json::to_string(&work.run(order.batch)?).map_err(|error| Problem::new(error.to_string()))
}
