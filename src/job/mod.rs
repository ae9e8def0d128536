//! The one message contract between the page and its workers: an order in, a report out.

pub mod files;
pub mod labs;
pub mod planner;

use serde::{Deserialize, Serialize};

use crate::content::bestiary;
use crate::model::{Edition, Term};
use crate::stats::Work;
use crate::{Problem, refuse};

/// Work that a worker knows by name.
pub trait Job: Work {
    const NAME: &'static str;
    const CREW: Crew;
}

/// The two kinds of worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crew {
    Planner,
    Studies,
}

/// Runs an order, if it knows the job.
pub type Jobs = fn(&Order) -> Option<Result<String, Problem>>;

const BESTIARY: &str = "bestiary";

/// Names each kind of work, and writes the function that runs one batch of any of them.
macro_rules! jobs {
    ($crew:ident: $($name:literal => $work:ty),* $(,)?) => {
        $(impl $crate::job::Job for $work {
            const NAME: &'static str = $name;
            const CREW: $crate::job::Crew = $crate::job::Crew::$crew;
        })*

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
        Some(Self {
            job: lines.next()?,
            batch: lines.next()?.parse().ok()?,
            work: lines.next()?,
        })
    }
}

/// What the page first sends a new worker, so that the bestiary is downloaded only once.
pub fn briefing() -> impl Iterator<Item = String> {
    let order = |&edition: &Edition| Order {
        job: BESTIARY,
        batch: edition.index() as u32,
        work: bestiary::shipped(edition),
    };
    Edition::ALL.iter().map(order).map(Order::to_message)
}

/// A worker's whole job. A briefing gets no reply.
pub fn answer(message: &str, jobs: &[Jobs]) -> Option<Reply> {
    let order = Order::from_message(message);
    if let Some(Order {
        job: BESTIARY,
        batch,
        work,
    }) = order
    {
        bestiary::lend(*Edition::ALL.get(batch as usize)?, work);
        return None;
    }
    Some(
        match order.and_then(|order| jobs.iter().find_map(|run| run(&order))) {
            Some(Ok(report)) => Reply::Report(report),
            Some(Err(problem)) => Reply::Refused(problem),
            None => Reply::Refused(Problem::new(
                "This version of Augury does not know that job. Reload the page.",
            )),
        },
    )
}

fn run_as<W: Work>(order: &Order) -> Result<String, Problem> {
    let work: W = match serde_json::from_str(order.work) {
        Ok(work) => work,
        Err(error) => refuse!("These settings cannot be read: {error}."),
    };
    serde_json::to_string(&work.run(order.batch)?).map_err(|error| Problem::new(error.to_string()))
}
