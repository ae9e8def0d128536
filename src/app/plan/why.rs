//! Under the verdict: the cause, the likely victim and the best counter.

use augury::planning::{Explanation, Tally, Why};
use leptos::prelude::*;

use super::forecast::Subject;
use crate::pool::{Control, JobStatus, use_job};

#[derive(Clone, Copy)]
pub struct Explained {
    control: Control,
    /// The last that was whole.
    pub words: Memo<Explanation>,
}

impl Explained {
    pub fn of(subject: Subject) -> Self {
        let job = use_job(move || {
            subject
                .encounter
                .get()
                .map(|it| Why::new(it.clone(), it.seed.into()))
        });
        let risks = subject.forecast.map(Tally::risks);
        let words = Memo::new(move |last: Option<&Explanation>| {
            let (work, report) = (job.work.read(), job.report.read());
            match work.as_ref().zip(report.as_ref()) {
                Some((work, report)) if job.control.is_done() => {
                    let mut report = report.clone();
                    report.headline = subject
                        .forecast
                        .control
                        .is_done()
                        .then(|| risks.get())
                        .flatten();
                    report.in_words(&work.encounter)
                }
                _ if job.control.has_failed() => Explanation::default(),
                _ => last.cloned().unwrap_or_default(),
            }
        });
        Self {
            control: job.control,
            words,
        }
    }

    pub fn is_stale(self) -> bool {
        !self.control.is_done()
    }

    pub fn draw(self) -> AnyView {
        let why = move || match self.words.read().why.join(" ") {
            why if !why.is_empty() => why,
            _ if self.is_stale() => "Looking for the cause…".into(),
            _ => "No one thing stands out as a danger.".into(),
        };
        let warning = |text| view! { <p class="caution">{text}</p> };
        view! {
            <div class="why" class:stale=move || self.is_stale() class:waiting=move || self.is_stale() && self.words.read().why.is_empty()>
                <p>{why}</p>
                {move || self.words.get().warnings.into_iter().map(warning).collect_view()}
                <div hidden><JobStatus job=self.control /></div>
            </div>
        }
        .into_any()
    }
}
