//! The answer: in words, and then in numbers.

use augury::combat::Outcome;
use augury::model::Encounter;
use augury::planning::{self, Forecast, Tally, Variants, Vary};
use leptos::prelude::*;

use crate::later;
use crate::parts::risk_figures;
use crate::pool::{JobStatus, Running, use_job};

/// What the views share: the encounter that the headline is about, which they follow so that it
/// runs first.
#[derive(Clone, Copy)]
pub struct Subject {
    pub encounter: Memo<Option<Encounter>>,
    pub forecast: Running<Forecast>,
}

impl Subject {
    pub fn share(self, outcome: Outcome) -> Signal<Option<f64>> {
        self.forecast.map(move |tally| tally.rate(outcome).share())
    }

    pub fn variants(self, vary: impl Fn() -> Vary + Send + Sync + 'static) -> Running<Variants> {
        use_job(move || {
            self.encounter.get().map(|encounter| Variants {
                seed: encounter.seed.into(),
                encounter,
                vary: vary(),
            })
        })
    }
}

#[component]
pub fn ForecastPanel(encounter: Signal<Encounter>) -> impl IntoView {
    let missing = Memo::new(move |_| match &*encounter.read() {
        it if !it.party.iter().any(|group| group.is_present()) => {
            Some("Add someone to the party to see the odds.")
        }
        it if !it.foes.iter().any(|group| group.is_present()) => {
            Some("Add some foes to see the odds.")
        }
        _ => None,
    });
    let forecast = use_job(move || {
        // Names of the fight and the party change nothing in it.
        let encounter = Encounter {
            name: String::new(),
            party_name: String::new(),
            ..encounter.get()
        };
        missing.read().is_none().then(|| Forecast {
            seed: encounter.seed.into(),
            encounter,
            fights: None,
        })
    });
    let subject = Subject {
        encounter: Memo::new(move |_| forecast.work.read().as_ref().map(|it| it.encounter.clone())),
        forecast,
    };
    let is_stale = forecast.control.is_stale;
    let verdict = forecast.map(Tally::verdict);
    let (headline, win) = (
        expect_context::<super::Headline>().0,
        forecast.map(|tally| tally.win().in_words()),
    );
    Effect::new(move || {
        let line = verdict
            .get()
            .zip(win.get())
            .map(|((grade, _), win)| format!("{}. The party wins {win}.", grade.word()));
        headline.set(if is_stale.get() {
            "Rolling…".into()
        } else {
            line.or(forecast.control.problem()).unwrap_or_default()
        });
    });
    let proviso = move || {
        subject
            .encounter
            .read()
            .as_ref()
            .map(|it| planning::proviso(&it.setting))
    };
    let words = move || match verdict.get() {
        Some((grade, fact)) => view! {
            <b data-grade=grade.word()>{grade.word()}"."</b>
            " "
            {fact}
            <span class="proviso">", "{proviso}"."</span>
        }
        .into_any(),
        None => view! {
            <span class="waiting">
                {missing
                    .get()
                    .unwrap_or(if is_stale.get() { "Rolling…" } else { "No forecast." })}
            </span>
        }
        .into_any(),
    };
    let rates = forecast.map(Tally::risks);
    let slice = move |outcome: Outcome| {
        let share = subject.share(outcome);
        view! {
            <i
                class=format!("outcome-{}", outcome as u8 + 1)
                hidden=move || share.get().is_none_or(|it| it == 0.0)
                style:flex-grow=move || share.get().unwrap_or(0.0).to_string()
            ></i>
        }
    };
    let rounds = forecast.map(Tally::usual_rounds);
    // Its download waits, so that it does not hold up the first forecast.
    let has_begun = Memo::new(move |had: Option<&bool>| {
        let is_answered = forecast.report.read().is_some() || forecast.control.has_failed();
        had == Some(&true) || is_answered || missing.read().is_some()
    });
    let rest = move || {
        later::view(later::pages, room_for_the_rest, move |it| {
            (it.plan.findings)(subject)
        })
    };
    view! {
        <div class="forecast">
            <section class="verdict" aria-label="Forecast">
                <p
                    class="answer"
                    class:stale=is_stale
                    aria-live="polite"
                    aria-busy=move || (!forecast.control.is_done()).to_string()
                >
                    {words}
                </p>
                <dl class="figures" class:stale=is_stale>
                    {risk_figures(rates)}
                    <div>
                        <dt>"Rounds"</dt>
                        <dd>{move || rounds.get().unwrap_or("–".into())}</dd>
                    </div>
                </dl>
                <div class="outcomes" class:stale=is_stale aria-hidden="true">
                    {Outcome::ALL.map(slice)}
                </div>
                <JobStatus job=forecast.control />
            </section>
            {move || if has_begun.get() { rest() } else { room_for_the_rest() }}
        </div>
    }
}

fn room_for_the_rest() -> AnyView {
    view! { <div class="context reserved">{later::blank()}</div> }.into_any()
}
