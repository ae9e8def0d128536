//! The odds from here, how they have moved, and what would help.

use augury::model::{Risk, Risks};
use augury::planning::Paired;
use augury::stats::percent;
use augury::table::{Mercy, Reading};
use leptos::prelude::*;

use super::Tracker;
use crate::chart::{Axis, Chart, Colour, Layer, Plot};
use crate::parts::{Fold, risk_figures};
use crate::pool::{JobStatus, use_job};

/// Past these, the fight is going badly.
const LIKELY_WIN: f64 = 0.85;
const LIKELY_DEATH: f64 = 0.15;

pub fn headline(tracker: Tracker) -> AnyView {
    let job = use_job(move || Some(tracker.fight.read().odds_from_here()));
    let rates = Signal::derive(move || {
        job.report
            .read()
            .as_ref()
            .map(|it| it[0].risks.map(|it| it.rate()))
    });
    Effect::new(move |_| {
        let Risks { win, death, .. } = rates.get().filter(|_| job.control.is_done())?;
        let work = job.work.get_untracked()?;
        let is_news = tracker.fight.with_untracked(|it| {
            work == it.odds_from_here()
                && it.odds.last().is_none_or(|last| last.change != it.changes)
        });
        let (win, death) = (win.share() as f32, death.share() as f32);
        is_news.then(|| {
            tracker.touch(&|it| {
                it.odds.push(Reading {
                    change: it.changes,
                    round: it.moment.round,
                    win,
                    death,
                })
            })
        })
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
    let is_open = Memo::new(move |_| tracker.scene.read().ending.is_none());
    let round = move || match tracker.scene.read().round {
        0 => "Initiative.".into(),
        round => format!("Round {round}."),
    };
    let readings = Memo::new(move |_| tracker.fight.read().odds.clone());
    view! {
        <div class="forecast">
            <section class="verdict alone" aria-label="Odds from here">
                <p class="answer" aria-live="polite"><b>{round}</b>" "{move || tracker.scene.read().heading()}</p>
                <dl class="figures" class:stale=job.control.is_stale>{risk_figures(rates)}</dl>
                <JobStatus job=job.control />
            </section>
            {move || (is_bad.get() && is_open.get()).then(|| help(tracker))}
            {super::log(tracker, true)}
            <section class="panel log" aria-label="How the odds have moved">
                <Fold title="About these odds">
                    <Chart plot=Signal::derive(move || Some(history(&readings.read()))) />
                    <p class="note">
                        "They are for the whole fight, so a drop or a death that has happened counts. \
                         Damage that you enter is taken as the action of whoever has the turn. \
                         A condition with no end is taken to end on a DC 13 Constitution save, and a tag with \
                         no condition or damage changes nothing."
                    </p>
                </Fold>
            </section>
        </div>
    }
    .into_any()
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
    let tried = Memo::new(move |_| tracker.fight.read().what_would_help().ok());
    let job = use_job(move || tried.get().map(|it| it.0));
    let row = move |(found, mercy): (&Paired, Mercy), before: &Paired| {
        let shift = |risk: Risk| {
            format!(
                "{} to {}",
                percent(before.risks[risk].rate().share()),
                percent(found.risks[risk].rate().share())
            )
        };
        let death = match before.risks.death.rate().share() {
            1.0 => String::new(),
            _ => format!(" · a death {}", shift(Risk::Death)),
        };
        view! {
            <li class="row">
                <span class="rest lines">
                    <b>{found.name.clone()}</b>
                    <small>{format!("Win {}{death}", shift(Risk::Win))}</small>
                </span>
                <button
                    class="quiet"
                    aria-label=format!("Apply: {}", found.name)
                    disabled=move || !job.control.is_done()
                    on:click=move |_| tracker.change(&|fight| fight.show_mercy(&mercy))
                >
                    "Apply"
                </button>
            </li>
        }
    };
    let rows = move || {
        let (found, mercies) = (job.report.get()?, tried.get()?.1);
        let gain = |it: &Paired| it.risks.win.mean() - it.risks.death.mean();
        let with_odds =
            |mercy: Mercy| Some((found.iter().find(|it| it.name == mercy.name())?, mercy));
        let mut helps = Vec::from_iter(
            mercies
                .into_iter()
                .filter_map(with_odds)
                .filter(|it| gain(it.0) > 0.005),
        );
        helps.sort_by(|a, b| gain(b.0).total_cmp(&gain(a.0)));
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
            <ul class="rows" class:stale=job.control.is_stale>{rows}</ul>
            <JobStatus job=job.control />
        </section>
    }
    .into_any()
}
