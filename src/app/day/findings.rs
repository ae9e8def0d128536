//! The day's risk as a whole, each fight's fresh and as reached, and what the party has left along
//! the way.

use augury::formats::{Cell, Table};
use augury::model::{Day, Step};
use augury::planning::{DayForecast, DayTally};
use augury::{planning::Reserves, stats::Rate};
use leptos::prelude::*;

use super::step_name;
use crate::chart::{Axis, Chart, Layer, Plot};
use crate::parts::{DataTable, risk_figures};
use crate::pool::{JobStatus, use_job};

#[component]
pub fn Findings(day: Signal<Day>) -> impl IntoView {
    let job = use_job(move || {
        Some(DayForecast {
            day: Day {
                name: String::new(),
                played: 0,
                ..day.get()
            },
            seed: 1,
        })
    });
    let found = move || job.work.get().map(|it| it.day.steps).zip(job.report.get());
    let answer = move || match job.report.read().as_ref() {
        Some(tally) => tally.in_words(),
        None if job.control.is_working() => "Rolling…".into(),
        None => "No forecast.".into(),
    };
    let (is_stale, whole) = (
        job.control.is_stale,
        Signal::derive(move || job.report.read().as_ref().map(|it| it.whole)),
    );
    view! {
        <div class="forecast">
            <section class="verdict alone" aria-label="The whole day">
                <p
                    class="answer"
                    class:stale=is_stale
                    aria-live="polite"
                    aria-busy=move || job.control.is_working().to_string()
                >
                    {answer}
                </p>
                <dl class="figures" class:stale=is_stale>
                    {risk_figures(whole)}
                </dl>
                <JobStatus job=job.control />
            </section>
            <section class="results details" aria-label="Fight by fight" class:stale=is_stale>
                <Chart
                    plot=Signal::derive(move || {
                        found().map(|(steps, tally)| wearing_down(&steps, &tally))
                    })
                    tall=true
                />
                <h3>"Each fight, fresh and as reached"</h3>
                <DataTable
                    table=Signal::derive(move || {
                        found().map(|(steps, tally)| risks(&steps, &tally)).unwrap_or_default()
                    })
                    export="day"
                />
                <p class="note">
                    "A wipe ends the day. Before each fight the party heals whoever is at half HP or less, \
                     and a wizard recovers slots in a short rest. The dead stay dead."
                </p>
            </section>
        </div>
    }
}

fn wearing_down(steps: &[Step], tally: &DayTally) -> Plot {
    let line = |name: &str, kind: fn(Reserves) -> Rate| {
        let after = (1..)
            .zip(&tally.steps)
            .filter(|(_, step)| kind(step.left).trials > 0);
        let points: Vec<(f64, f64)> = after
            .map(|(place, step)| (f64::from(place), kind(step.left).share()))
            .collect();
        (!points.is_empty())
            .then(|| Layer::line(name, [(0.0, 1.0)].into_iter().chain(points)).dots())
    };
    let mut fights = 0;
    let name = |step: &Step| match step {
        Step::Fight { .. } => {
            fights += 1;
            format!("Fight {fights}")
        }
        rest => step_name(rest),
    };
    let names = ["Dawn".into()].into_iter().chain(steps.iter().map(name));
    let plot = Plot::new(
        "How the party wears down",
        Axis::category("After", names),
        Axis::percent("Left, on average").range(0.0, 1.0),
    );
    let lines = [
        line("HP", |it| it.hp),
        line("Spell slots", |it| it.slots),
        line("Other uses", |it| it.uses),
        line("Hit dice", |it| it.hit_dice),
    ];
    plot.with_all(lines.into_iter().flatten())
}

fn risks(steps: &[Step], tally: &DayTally) -> Table {
    let fights = steps
        .iter()
        .zip(&tally.steps)
        .filter(|(step, _)| matches!(step, Step::Fight { .. }));
    let rows = fights.zip(1..).flat_map(|((step, it), number)| {
        [("fresh", it.fresh), ("as reached", it.reached)].map(|(party, rates)| {
            let shares = [rates.drop, rates.death, rates.wipe].map(|rate| {
                if rate.trials == 0 {
                    Cell::text("–")
                } else {
                    Cell::Share(rate.share())
                }
            });
            [Cell::Text(format!(
                "{number}. {}, {party}",
                step_name(step)
            ))]
            .into_iter()
            .chain(shares)
            .collect()
        })
    });
    Table::new(["Fight", "A PC drops", "A PC dies", "Wipe"], rows)
}
