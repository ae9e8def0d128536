//! Jobs that follow their inputs: a new input cancels the old job, and its late results are never
//! shown.

use std::collections::VecDeque;

use augury::Problem;
use augury::job::{Job, Order};
use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;

use super::workers::{self, Urgency};
use crate::later;

/// Milliseconds between redraws while results stream in.
const REDRAW: f64 = 80.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    /// The share that is done.
    Working(f64),
    Done,
    Cancelled,
    Failed(Problem),
}

/// How a job is getting on, whatever its kind.
#[derive(Clone, Copy)]
pub struct Control {
    pub state: RwSignal<State>,
    /// The report on show is from an earlier input.
    pub is_stale: RwSignal<bool>,
    abort: StoredValue<Option<AbortHandle>>,
    again: Trigger,
}

pub struct Running<W: Job> {
    /// The latest report, partial or whole. It stays while a new job starts, so that nothing jumps.
    pub report: RwSignal<Option<W::Report>>,
    /// The work that `report` is about.
    pub work: RwSignal<Option<W>>,
    pub control: Control,
}

impl<W: Job> Clone for Running<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: Job> Copy for Running<W> {}

impl<W: Job> Running<W> {
    /// Something worked out from the report, if there is one yet.
    pub fn map<T: Send + Sync + PartialEq + 'static>(
        self,
        read: impl Fn(&W::Report) -> T + Send + Sync + 'static,
    ) -> Signal<Option<T>> {
        Memo::new(move |_| self.report.read().as_ref().map(&read)).into()
    }
}

impl Control {
    fn stop(self) {
        if let Some(job) = self.abort.try_update_value(Option::take).flatten() {
            job.abort();
        }
    }

    pub fn has_failed(self) -> bool {
        matches!(*self.state.read(), State::Failed(_))
    }

    pub fn problem(self) -> Option<String> {
        if let State::Failed(problem) = &*self.state.read() {
            Some(problem.to_string())
        } else {
            None
        }
    }

    pub fn is_working(self) -> bool {
        matches!(*self.state.read(), State::Working(_))
    }

    pub fn is_cancelled(self) -> bool {
        *self.state.read() == State::Cancelled
    }

    pub fn run_again(self) {
        self.again.notify();
    }

    pub fn is_done(self) -> bool {
        *self.state.read() == State::Done
    }
}

/// Runs whatever `work` gives, again whenever that changes. `None` runs nothing and clears the
/// report.
pub fn use_job<W: Job>(work: impl Fn() -> Option<W> + Send + Sync + 'static) -> Running<W> {
    use_job_showing(work, |_, _| true)
}

/// The same, for a job whose first reports have nothing to show. The old one stays, faded, until one has.
pub fn use_job_showing<W: Job>(
    work: impl Fn() -> Option<W> + Send + Sync + 'static,
    is_worth_showing: impl Fn(&W, &W::Report) -> bool + Copy + 'static,
) -> Running<W> {
    let control = Control {
        state: RwSignal::default(),
        is_stale: RwSignal::new(false),
        abort: StoredValue::new(None),
        again: Trigger::new(),
    };
    let running = Running {
        report: RwSignal::new(None),
        work: RwSignal::new(None),
        control,
    };
    // Compared as text, so that a change elsewhere in the settings does not restart it.
    let wanted = Memo::new_with_compare(
        move |_| work().map(|work| (serde_json::to_string(&work).unwrap_or_default(), work)),
        |old, new| {
            old.map(|old| old.as_ref().map(|it| &it.0))
                != new.map(|new| new.as_ref().map(|it| &it.0))
        },
    );
    let clear = move |state| {
        running.report.set(None);
        running.work.set(None);
        control.is_stale.set(false);
        control.state.set(state);
    };
    Effect::new(move || {
        control.again.track();
        control.stop();
        let Some((_, work)) = wanted.get() else {
            return clear(State::Idle);
        };
        control.state.set(State::Working(0.0));
        control.is_stale.set(true);
        let show = move |work: &W, report: &W::Report, done: Option<f64>| {
            if done.is_none() || is_worth_showing(work, report) {
                running.work.set(Some(work.clone()));
                running.report.set(Some(report.clone()));
                control.is_stale.set(false);
            }
            control.state.set(State::Working(done.unwrap_or(1.0)));
        };
        let (job, abort) = abortable(drive(work, show));
        control.abort.set_value(Some(abort));
        leptos::task::spawn_local(async move {
            match job.await {
                Ok(Ok(_)) => control.state.set(State::Done),
                Ok(Err(problem)) => clear(State::Failed(problem)),
                Err(_aborted) => {}
            }
        });
    });
    // The old answer is not left to pass for a part of the new one.
    Effect::new(move || {
        if control.is_cancelled() && control.is_stale.get() {
            clear(State::Cancelled);
        }
    });
    on_cleanup(move || control.stop());
    running
}

/// For work that a button asks for, such as a download.
pub async fn run_once<W: Job>(work: W) -> Result<W::Report, Problem> {
    drive(work, |_, _, _| ()).await
}

/// `show` gets each report with the share that is done, and the last with none.
async fn drive<W: Job>(
    mut work: W,
    show: impl Fn(&W, &W::Report, Option<f64>),
) -> Result<W::Report, Problem> {
    let unreadable = |error: serde_json::Error| Problem::new(error.to_string());
    // A worker finds it in the browser's cache, and is free for other jobs until then.
    later::insist(async || later::jobs(W::PART).await).await;
    let mut shown_at = 0.0;
    loop {
        let (json, batches) = (
            serde_json::to_string(&work).map_err(unreadable)?,
            work.batches().max(1),
        );
        let (mut asked, mut waiting, mut merged) = (0, VecDeque::new(), None::<W::Report>);
        for done in 1..=batches {
            while asked < batches && waiting.len() <= workers::size() {
                let urgency = match asked {
                    0 => Urgency::FirstEstimate,
                    _ if work.can_wait(asked) => Urgency::Low,
                    _ => Urgency::Usual,
                };
                waiting.push_back(workers::ask(
                    Order {
                        job: W::NAME,
                        batch: asked,
                        work: &json,
                    }
                    .to_message(),
                    urgency,
                ));
                asked += 1;
            }
            let Some(answer) = waiting.pop_front() else {
                break;
            };
            let part: W::Report = serde_json::from_str(&answer.await?).map_err(unreadable)?;
            let report = match &mut merged {
                Some(report) => {
                    W::merge(report, part);
                    report
                }
                None => merged.insert(part),
            };
            if work.is_settled(report) {
                break;
            } else if js_sys::Date::now() - shown_at > REDRAW {
                shown_at = js_sys::Date::now();
                show(&work, report, Some(work.progress(done)));
            }
        }
        let report = merged.ok_or_else(|| Problem::new("There was nothing to do."))?;
        match work.next_stage(&report) {
            Some(next) => work = next,
            None => {
                show(&work, &report, None);
                return Ok(report);
            }
        }
    }
}

/// A job's progress bar, its Cancel button, or why it failed. It keeps its height, so that nothing
/// jumps.
#[component]
pub fn JobStatus(job: Control, #[prop(optional)] cancellable: bool) -> impl IntoView {
    let done = Memo::new(move |_| {
        if let State::Working(done) = *job.state.read() {
            Some(done)
        } else {
            None
        }
    });
    let is_cancelled = move || job.is_cancelled();
    let toggle = move |_| {
        if is_cancelled() {
            job.run_again();
        } else {
            job.stop();
            job.state.set(State::Cancelled);
        }
    };
    let name = move || match *job.state.read() {
        State::Idle => "idle",
        State::Working(_) => "working",
        State::Done => "done",
        State::Cancelled => "cancelled",
        State::Failed(_) => "failed",
    };
    view! {
        <div class="job" data-state=name>
            <progress
                aria-label="Progress"
                max="1"
                value=move || done.get().unwrap_or(1.0)
            ></progress>
            {cancellable
                .then(|| {
                    view! {
                        <button class="quiet" on:click=toggle>
                            {move || {
                                if is_cancelled() { "Stopped early. Run again" } else { "Cancel" }
                            }}
                        </button>
                    }
                })}
        </div>
        {move || {
            job.problem()
                .map(|text| {
                    view! {
                        <p class="problem" role="alert">
                            {text}
                        </p>
                    }
                })
        }}
    }
}
