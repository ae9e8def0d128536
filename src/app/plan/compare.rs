//! What would move this fight most, and two versions side by side.

use augury::documents::{Document, title};
use augury::model::{Encounter, Risk};
use augury::planning::{Comparison, Paired, Version, what_matters};
use leptos::prelude::*;

use super::forecast::Subject;
use crate::browser;
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point};
use crate::desk::Desk;
use crate::library::encounter_titles;
use crate::parts::{Bound, Choice, DataTable, Segments};
use crate::pool::{JobStatus, use_job};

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
    let (open, library) = (StoredValue::new(desk.id.get_untracked()), desk.library);
    let others = Memo::new(move |_| {
        let mut titles = encounter_titles(library);
        titles.retain(|it| it.0 != *open.read_value());
        titles
    });
    // Each encounter remembers what it was compared with, for as long as that is in the library.
    let picked = [("a", PREVIOUS), ("b", "")].map(|(which, usual)| {
        let key = format!("compare/{which}/{}", open.read_value());
        let last = RwSignal::new(browser::recall(&key));
        let is_there = move |id: &String| {
            ["", PREVIOUS].contains(&id.as_str()) || others.read().iter().any(|it| it.0 == *id)
        };
        Bound::new(
            move || last.get().filter(is_there).unwrap_or(usual.into()),
            move |id: String| {
                browser::remember(&key, &id);
                last.set(Some(id));
            },
        )
    });
    let version = move |id: &str| -> Option<Encounter> {
        match id {
            "" => subject.encounter.get(),
            PREVIOUS => library.before_last_edit(&open.read_value()),
            id => library.read(|all| all.encounter(id)),
        }
    };
    let lacks_edit = move || {
        picked.iter().any(|it| *it.value.read() == PREVIOUS)
            && !library.can_undo(&open.read_value())
    };
    let job = use_job(move || {
        let [a, b] = picked.map(|id| version(&id.value.read()));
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
    let choices = move || {
        let options: Vec<_> = [
            (String::new(), "This fight".into()),
            (PREVIOUS.into(), "Before last edit".into()),
        ]
        .into_iter()
        .chain(others.get())
        .collect();
        [0, 1].map(|place| {
            view! {
                <Choice
                    label=["Version A", "Version B"][place]
                    bind=picked[place]
                    options=options.clone()
                />
            }
        })
    };
    let keep = move |_| {
        // With no ties, later edits to the party and the creatures leave this version as it is.
        let mut copy = desk.open_now();
        let stem = format!("{} (version", title(&copy.name));
        let earlier =
            others.with_untracked(|all| all.iter().filter(|it| it.1.starts_with(&stem)).count());
        (copy.name, copy.party_name) = (format!("{stem} {})", earlier + 1), String::new());
        picked[0].set.run(library.add(Document::Encounter(copy)));
    };
    view! {
        <div class="fields two">{choices}</div>
        <p class="note" hidden=move || !lacks_edit()>
            "You have not edited this fight since Augury was opened. Change something, or pick \
             another version."
        </p>
        <div class:stale=job.control.is_stale hidden=lacks_edit>
            <DataTable table export="comparison" />
        </div>
        <JobStatus job=job.control cancellable=true />
        <div class="tools">
            <button on:click=keep>"Keep this version as A"</button>
            <small>"Both roll the same dice. Differences in chance are in points."</small>
        </div>
    }
}
