//! The details of a forecast, grouped by what a DM asks.

use augury::formats::{Cell, Table};
use augury::model::{Risk, Term};
use augury::planning::{Point, Tally, Variants};
use leptos::prelude::*;

use super::forecast::Subject;
use super::{blows::Blows, charts, compare, replay::ReplayView};
use crate::parts::{Bound, DataTable, Segments, Tabs};
use crate::pool::{JobStatus, Running};

const QUESTIONS: [&str; 4] = ["Win rate", "Attacks to kill", "What if?", "In play"];
const ANSWERS: [&[&str]; 4] = [
    &["Foe count", "Party level"],
    &[],
    &["What matters", "Compare", "Tactics"],
    &["Replay", "Outcomes", "Rounds", "Combatants"],
];

#[component]
pub fn Views(subject: Subject, tactics: Running<Variants>) -> impl IntoView {
    let (question, answers) = (RwSignal::new(0), RwSignal::new([0; QUESTIONS.len()]));
    let answer = Bound::new(
        move || answers.get()[question.get()],
        move |place| answers.update(|it| it[question.get_untracked()] = place),
    );
    let choice = move || {
        let options = Vec::from_iter(
            ANSWERS[question.get()]
                .iter()
                .map(|it| it.to_string())
                .enumerate(),
        );
        (!options.is_empty())
            .then(|| view! { <Segments label=QUESTIONS[question.get()] bind=answer options /> })
    };
    let shown = move || match (question.get(), answer.value.get()) {
        (0, 0) => view! { <charts::ByCount subject /> }.into_any(),
        (0, _) => view! { <charts::ByLevel subject /> }.into_any(),
        (1, _) => view! { <Blows subject /> }.into_any(),
        (2, 0) => view! { <compare::WhatMatters subject /> }.into_any(),
        (2, 1) => view! { <compare::SideBySide subject /> }.into_any(),
        (2, _) => {
            let table = Signal::derive(move || {
                tactics_table(tactics.report.read().as_deref().unwrap_or_default())
            });
            view! {
                <JobStatus job=tactics.control />
                <DataTable table export="tactics" />
            }
            .into_any()
        }
        (_, 0) => view! { <ReplayView subject /> }.into_any(),
        (_, 1) => view! { <charts::Outcomes subject /> }.into_any(),
        (_, 2) => view! { <charts::RoundsAndHp subject /> }.into_any(),
        _ => {
            let report = subject.forecast.report;
            let table = Signal::derive(move || {
                report
                    .read()
                    .as_ref()
                    .map(Tally::combatants)
                    .unwrap_or_default()
            });
            view! { <DataTable table export="combatants" /> }.into_any()
        }
    };
    view! {
        <Tabs label="Charts" names=&QUESTIONS bind=question />
        {choice}
        {shown}
    }
}

fn tactics_table(points: &[Point]) -> Table {
    let row = |point: &Point| {
        let (party, foes) = point.tactics();
        [Cell::Text(party.title()), Cell::Text(foes.title())]
            .into_iter()
            .chain(Risk::ALL.map(|risk| Cell::Share(point.rates[risk].share())))
            .collect()
    };
    Table::new(
        ["Party", "Foes", "Win", "A PC drops", "A PC dies", "Wipe"],
        points.iter().map(row),
    )
}
