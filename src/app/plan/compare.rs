//! What would move this fight most, and two versions side by side.

use augury::documents::Document;
use augury::model::{Encounter, Risk};
use augury::planning::{Comparison, Paired, Version, what_matters};
use leptos::prelude::*;

use super::forecast::Subject;
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point};
use crate::desk::Desk;
use crate::library::{encounter_titles, titled};
use crate::parts::{Bound, Choice, DataTable, Segments};
use crate::pool::{JobStatus, use_job};
use crate::store;

const PREVIOUS: &str = "previous";

#[component]
pub fn WhatMatters(subject: Subject) -> impl IntoView {
    let job = use_job(move || subject.encounter.read().as_ref().map(what_matters));
    let measure = RwSignal::new(Risk::Drop);
    let plot = Signal::derive(move || {
        job.report
            .read()
            .as_deref()
            .map(|found| ranking(&found[1..], measure.get()))
    });
    view! {
        <div class:stale=job.control.is_stale>
            <Chart plot tall=true />
        </div>
        <JobStatus job=job.control cancellable=true />
        <Segments
            label="Measure"
            bind=measure
            options=Risk::ALL.map(|risk| (risk, risk.label().into())).into()
        />
    }
}

fn ranking(changes: &[Paired], measure: Risk) -> Plot {
    let mut changes: Vec<&Paired> = changes.iter().collect();
    changes.sort_by(|a, b| {
        b.risks[measure]
            .mean()
            .abs()
            .total_cmp(&a.risks[measure].mean().abs())
    });
    let bar = |(place, it): (usize, &&Paired)| {
        let (change, (low, high)) = (it.risks[measure].mean(), it.risks[measure].interval());
        let colour = if (change > 0.0) == (measure == Risk::Win) {
            Colour::CleanWin
        } else {
            Colour::Death
        };
        Point::new(place as f64, change * 100.0)
            .within((low * 100.0, high * 100.0))
            .colour(colour)
    };
    let (names, points) = (
        Axis::category("", changes.iter().map(|it| &it.name)),
        format!("{}: change in points", measure.label()),
    );
    Plot::new(
        "What would move this fight most",
        names,
        Axis::number(points),
    )
    .with(Layer::ranking(changes.iter().enumerate().map(bar)))
}

#[component]
pub fn SideBySide(subject: Subject) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let picked = [
        RwSignal::new(PREVIOUS.to_string()),
        RwSignal::new(String::new()),
    ];
    let version = move |id: &str| -> Option<Encounter> {
        match id {
            "" => subject.encounter.get(),
            PREVIOUS => desk
                .past
                .read()
                .last()
                .cloned()
                .or_else(|| subject.encounter.get()),
            id => desk.saved(id),
        }
    };
    let job = use_job(move || {
        let [a, b] = picked.map(|id| version(&id.read()));
        let seed = b.as_ref()?.seed.into();
        Some(Comparison {
            versions: vec![Version::fresh("A", a?), Version::fresh("B", b?)],
            seed,
        })
    });
    let table = Signal::derive(move || {
        job.report
            .read()
            .as_ref()
            .map(|it| it[1].beside(&it[0]))
            .unwrap_or_default()
    });
    let others = Memo::new(move |_| encounter_titles(desk.library));
    let choices = move || {
        let others = others
            .get()
            .into_iter()
            .filter(|other| other.0 != desk.id.get());
        let options: Vec<_> = [
            (String::new(), "This fight".into()),
            (PREVIOUS.into(), "Before last edit".into()),
        ]
        .into_iter()
        .chain(others)
        .collect();
        [0, 1].map(|place| {
            view! {
                <Choice
                    label=["Version A", "Version B"][place]
                    bind=Bound::from(picked[place])
                    options=options.clone()
                />
            }
        })
    };
    let keep = move |_| {
        let (id, open) = (store::new_id(), desk.open_now());
        let name = format!(
            "{} (version {})",
            titled(&open.name),
            others
                .read_untracked()
                .iter()
                .filter(|it| it
                    .1
                    .starts_with(&format!("{} (version", titled(&open.name))))
                .count()
                + 1
        );
        // With no ties, later edits to the party leave this version as it is.
        desk.library.put(
            &id,
            Document::Encounter(Encounter {
                name,
                party_name: String::new(),
                ..augury::documents::standalone(open)
            }),
        );
        picked[0].set(id);
    };
    view! {
        <div class="fields two">{choices}</div>
        <div class:stale=job.control.is_stale>
            <DataTable table export="comparison" />
        </div>
        <JobStatus job=job.control cancellable=true />
        <div class="tools">
            <button on:click=keep>"Keep this version as A"</button>
            <small>"Both roll the same dice. Differences in chance are in points."</small>
        </div>
    }
}
