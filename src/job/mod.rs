//! The one message contract between the page and its workers: an order in, a report out.

pub mod files;
pub mod forecast;
pub mod labs;
pub mod planner;

use serde::{Deserialize, Serialize};

use crate::stats::Work;
use crate::{Problem, refuse};

/// Work that a worker knows by name.
pub trait Job: Work {
    const NAME: &'static str;
    const PART: Part;
}

/// The part of the site's code that holds a job. All but the first are fetched when needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    First,
    Pages,
    Labs,
    Files,
}

/// Runs an order, if it knows the job.
pub type Jobs = fn(&Order) -> Option<Result<String, Problem>>;

/// Names each kind of work, and writes the function that runs one batch of any of them.
macro_rules! jobs {
    ($part:ident: $($name:literal => $work:ty),* $(,)?) => {
        $(impl $crate::job::Job for $work {
            const NAME: &'static str = $name;
            const PART: $crate::job::Part = $crate::job::Part::$part;
        })*

        pub(super) const NAMES: &[&str] = &[$($name),*];

        pub fn run(order: &$crate::job::Order) -> Option<Result<String, $crate::Problem>> {
            let known: &[(&str, fn(&$crate::job::Order) -> Result<String, $crate::Problem>)] =
                &[$(($name, $crate::job::run_as::<$work>)),*];
            known.iter().find(|job| job.0 == order.job).map(|job| job.1(order))
        }
    };
}
use jobs;

/// One batch of one job. It travels as three lines of text, so that the work is not written out
/// anew for each batch.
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
    /// Sent once.
    Ready,
    /// The batch's report, as JSON.
    Report(String),
    Refused(Problem),
    /// The job's part could not be downloaded.
    Unfetched,
}

impl<'a> Order<'a> {
    pub fn to_message(self) -> String {
        format!("{}\n{}\n{}", self.job, self.batch, self.work)
    }

    pub fn from_message(message: &'a str) -> Option<Self> {
        let mut lines = message.splitn(3, '\n');
        Some(Self {
            job: lines.next()?,
            batch: lines.next()?.parse().ok()?,
            work: lines.next()?,
        })
    }

    pub fn part(self) -> Option<Part> {
        let parts = [
            (Part::First, forecast::NAMES),
            (Part::Pages, planner::NAMES),
            (Part::Labs, labs::NAMES),
            (Part::Files, files::NAMES),
        ];
        let found = parts.into_iter().find(|it| it.1.contains(&self.job));
        found.map(|it| it.0)
    }
}

fn run_as<W: Work>(order: &Order) -> Result<String, Problem> {
    let work: W = match serde_json::from_str(order.work) {
        Ok(work) => work,
        Err(error) => refuse!("These settings cannot be read: {error}."),
    };
    serde_json::to_string(&work.run(order.batch)?).map_err(|error| Problem::new(error.to_string()))
}
