//! The forecast's charts.

use augury::combat::Outcome;
use augury::content::roster;
use augury::model::Risk;
use augury::model::{Encounter, Side};
use augury::planning::{Variants, Vary};
use augury::stats::Rate;
use leptos::prelude::*;

use super::forecast::Subject;
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point};
use crate::parts::{Bound, Choice};
use crate::pool::{JobStatus, Running};

const COLOURS: [Colour; Outcome::ALL.len()] = [
    Colour::CleanWin,
    Colour::Drop,
    Colour::Death,
    Colour::GoalMissed,
    Colour::Stalemate,
    Colour::Retreat,
    Colour::Wipe,
];

fn point(x: f64, rate: Rate) -> Point {
    Point::new(x, rate.share()).within(rate.interval())
}

/// The groups of a side that are in the fight, by place and name.
pub fn present(encounter: &Option<Encounter>, side: Side) -> Vec<(usize, String)> {
    let labels = |it: &Encounter| roster::labels(it.side(side), it.edition);
    encounter.as_ref().map(labels).unwrap_or_default()
}

/// Each fight counts once, so these are not the headline's "A PC drops" and "A PC dies".
pub fn ending(outcome: Outcome) -> &'static str {
    let wins = ["Clean win", "Win, a PC drops", "Win, a PC dies"];
    wins.get(outcome as usize)
        .copied()
        .unwrap_or(outcome.label())
}

#[component]
pub fn Outcomes(subject: Subject) -> impl IntoView {
    let plot = subject.forecast.map(|tally| {
        let is_usual = |it: &Outcome| !it.is_rare() || tally.rate(*it).times > 0;
        let shown: Vec<Outcome> = Outcome::ALL.into_iter().filter(is_usual).collect();
        let bars = shown
            .iter()
            .enumerate()
            .map(|(place, &it)| point(place as f64, tally.rate(it)).colour(COLOURS[it as usize]));
        let worst = Axis::category("The worst that happens", shown.iter().copied().map(ending));
        Plot::new(
            "How the fights end",
            worst,
            Axis::percent("Share of fights"),
        )
        .with(Layer::bars("", bars))
    });
    view! { <Chart plot tall=true /> }
}

#[component]
pub fn RoundsAndHp(subject: Subject) -> impl IntoView {
    let rounds = subject.forecast.map(|tally| {
        let last = tally.round_odds().quantile(0.999);
        let bars = (1..=last)
            .map(|rounds| point(rounds as f64, Rate::new(tally.rounds[rounds], tally.fights)));
        Plot::new(
            "How long it lasts",
            Axis::whole("Rounds"),
            Axis::percent("Share of fights"),
        )
        .with(Layer::bars("", bars))
    });
    let hp = subject.forecast.map(|tally| {
        let bars = tally
            .hp_left
            .iter()
            .enumerate()
            .map(|(tenth, &fights)| point(tenth as f64, Rate::new(fights, tally.fights)));
        let tenths = Axis::category("Party HP left, from (%)", (0..10).map(|tenth| tenth * 10));
        Plot::new(
            "What the party has left",
            tenths,
            Axis::percent("Share of fights"),
        )
        .with(Layer::bars("", bars))
    });
    view! {
        <div class="pair">
            <Chart plot=rounds />
            <Chart plot=hp />
        </div>
    }
}

fn sweep(job: Running<Variants>, title: &str, x_label: String) -> Option<Plot> {
    let (points, now) = (job.report.get()?, job.work.read().as_ref()?.present()?);
    let line = |risk: Risk, colour| {
        Layer::line(
            risk.label(),
            points.iter().map(|it| point(it.x.into(), it.rates[risk])),
        )
        .colour(colour)
        .dots()
    };
    let lines = [
        line(Risk::Win, Colour::CleanWin),
        line(Risk::Drop, Colour::Drop),
        line(Risk::Death, Colour::Death),
    ];
    let plot = Plot::new(
        title,
        Axis::whole(x_label),
        Axis::percent("Chance").range(0.0, 1.0),
    );
    Some(
        plot.with_all(lines)
            .with(Layer::marker("This fight", now.into())),
    )
}

#[component]
pub fn ByCount(subject: Subject) -> impl IntoView {
    let foes = Memo::new(move |_| present(&subject.encounter.read(), Side::Foes));
    let picked = RwSignal::new(None::<usize>);
    // Until one is picked, the largest group is the one to vary.
    let chosen = move || {
        let count = |place: &usize| {
            subject
                .encounter
                .read()
                .as_ref()
                .and_then(|it| it.foes.get(*place).map(|group| group.count))
        };
        let places = || foes.get().into_iter().map(|foe| foe.0);
        places()
            .find(|&place| Some(place) == picked.get())
            .or_else(|| places().rev().max_by_key(count))
            .unwrap_or(0)
    };
    let chosen = Bound::new(chosen, move |place| picked.set(Some(place)));
    let job = subject.variants(move || Vary::Count(chosen.value.get()));
    let name = move || {
        foes.read()
            .iter()
            .find(|foe| foe.0 == chosen.value.get())
            .map_or(String::new(), |foe| foe.1.clone())
    };
    let plot = Memo::new(move |_| {
        sweep(
            job,
            "Win rate by number of foes",
            format!("{} count", name()),
        )
    });
    view! {
        <div class:stale=job.control.is_stale>
            <Chart plot tall=true />
        </div>
        <JobStatus job=job.control />
        {move || {
            (foes.read().len() > 1)
                .then(|| {
                    view! {
                        <div class="fields">
                            <Choice label="Foe to vary" bind=chosen options=foes.get() />
                        </div>
                    }
                })
        }}
    }
}

#[component]
pub fn ByLevel(subject: Subject) -> impl IntoView {
    let job = subject.variants(|| Vary::Level);
    let plot = Memo::new(move |_| sweep(job, "Win rate by party level", "Average level".into()));
    let is_fixed = move || job.control.is_done() && plot.read().is_none();
    view! {
        <p class="note" hidden=move || !is_fixed()>
            "Only characters built from a class can change level, and this party has none."
        </p>
        <div class:stale=job.control.is_stale hidden=is_fixed>
            <Chart plot tall=true />
        </div>
        <JobStatus job=job.control />
    }
}
