//! The odds from here, how they have moved, and what would help.

use augury::model::{Risk, Risks};
use augury::planning::{Paired, Reading, Version, what_would_help};
use augury::stats::percent;
use leptos::prelude::*;

use super::Tracker;
use crate::chart::{Axis, Chart, Colour, Layer, Plot};
use crate::parts::risk_figures;
use crate::pool::{JobStatus, use_job};

/// Past these, the fight is going badly.
const LIKELY_WIN: f64 = 0.85;
const LIKELY_DEATH: f64 = 0.15;

#[component]
pub fn Odds(tracker: Tracker) -> impl IntoView {
    let job = use_job(move || Some(tracker.fight.read().odds_from_here()));
    let rates = Signal::derive(move || {
        job.report
            .read()
            .as_ref()
            .map(|it| it[0].risks.map(|it| it.rate()))
    });
    Effect::new(move |_| {
        let (Risks { win, death, .. }, mut fight) = (
            rates.get().filter(|_| job.control.is_done())?,
            tracker.fight.get_untracked(),
        );
        let is_current = job.work.get_untracked()? == fight.odds_from_here();
        if is_current
            && fight
                .odds
                .last()
                .is_none_or(|last| last.change != fight.changes)
        {
            fight.odds.push(Reading {
                change: fight.changes,
                round: fight.moment.round,
                win: win.share() as f32,
                death: death.share() as f32,
            });
            tracker.keep(fight);
        }
        Some(())
    });
    let is_bad =
        Memo::new(
            move |was: Option<&bool>| match rates.get().filter(|_| job.control.is_done()) {
                Some(Risks { win, death, .. }) => {
                    win.share() < LIKELY_WIN || death.share() > LIKELY_DEATH
                }
                None => was == Some(&true),
            },
        );
    let is_open = Memo::new(move |_| tracker.with(|fight, all| fight.winner(all).is_none()));
    let turn = move || {
        tracker.with(|fight, all| {
            (
                format!("Round {}.", fight.moment.round),
                format!(" {}’s turn.", all[fight.moment.turn].name),
            )
        })
    };
    let readings = Memo::new(move |_| tracker.fight.read().odds.clone());
    view! {
        <div class="forecast">
            <section class="verdict alone" aria-label="Odds from here">
                <p class="answer" aria-live="polite">
                    <b>{move || turn().0}</b>
                    {move || turn().1}
                </p>
                <dl class="figures" class:stale=job.control.is_stale>
                    {risk_figures(rates)}
                </dl>
                <JobStatus job=job.control />
            </section>
            {move || (is_bad.get() && is_open.get()).then(|| help(tracker))}
            <section class="results details" aria-label="How the odds have moved">
                <Chart plot=Signal::derive(move || Some(history(&readings.read()))) />
                <p class="note">
                    "The odds count this turn as still to come. They take a condition to end \
                     on a DC 13 Constitution save each turn, "
                    "and know of no spell in force but one that its caster keeps up on \
                     themselves."
                </p>
            </section>
        </div>
    }
}

fn history(readings: &[Reading]) -> Plot {
    let line = |name, colour, read: fn(&Reading) -> f32| {
        Layer::line(
            name,
            readings
                .iter()
                .map(|it| (f64::from(it.change), f64::from(read(it)))),
        )
        .colour(colour)
        .dots()
    };
    let last = readings.last().map_or(0, |it| it.change).max(5);
    Plot::new(
        "How the odds have moved",
        Axis::whole("Changes so far").range(0.0, last.into()),
        Axis::percent("Chance").range(0.0, 1.0),
    )
    .with_all([
        line("Win", Colour::CleanWin, |it| it.win),
        line("A PC dies", Colour::Death, |it| it.death),
    ])
}

fn help(tracker: Tracker) -> AnyView {
    let job = use_job(move || Some(tracker.with(what_would_help)));
    let row = move |(found, version): (Paired, Version), before: &Paired| {
        let shift = |risk: Risk| {
            format!(
                "{} to {}",
                percent(before.risks[risk].rate().share()),
                percent(found.risks[risk].rate().share())
            )
        };
        let apply = move |_| {
            tracker.change(&|fight, _| {
                (fight.encounter, fight.moment) = (
                    version.encounter.clone(),
                    version.moment.clone().unwrap_or_default(),
                )
            })
        };
        view! {
            <li class="row">
                <span class="rest">
                    <b>{found.name.clone()}</b>
                    <br />
                    <small>
                        {format!("Win {} · a death {}", shift(Risk::Win), shift(Risk::Death))}
                    </small>
                </span>
                <button
                    class="quiet"
                    aria-label=format!("Apply: {}", found.name)
                    disabled=move || !job.control.is_done()
                    on:click=apply
                >
                    "Apply"
                </button>
            </li>
        }
    };
    let rows = move || {
        let (found, versions) = (job.report.get()?, job.work.get()?.versions);
        let gain = |it: &Paired| it.risks.win.mean() - it.risks.death.mean();
        let mut helps: Vec<_> = found
            .iter()
            .cloned()
            .zip(versions)
            .filter(|it| gain(&it.0) > 0.005)
            .collect();
        helps.sort_by(|a, b| gain(&b.0).total_cmp(&gain(&a.0)));
        let none = helps.is_empty().then(
            || view! { <li class="note">"None of the usual mercies would change much."</li> },
        );
        Some((
            helps
                .into_iter()
                .map(|it| row(it, &found[0]))
                .collect_view(),
            none,
        ))
    };
    view! {
        <section class="panel side help" aria-label="What would help">
            <h2>"What would help"</h2>
            <ul class="rows" class:stale=job.control.is_stale>
                {rows}
            </ul>
            <JobStatus job=job.control cancellable=true />
        </section>
    }
    .into_any()
}
