//! Attacks to kill, for any attacker and target, picked from a grid of medians.

use augury::content::roster;
use augury::model::{Group, Side};
use augury::planning::{AttacksToKill, Medians};
use leptos::prelude::*;

use super::{charts::present, forecast::Subject};
use crate::chart::{Axis, Chart, Colour, Layer, Plot};
use crate::parts::{Bound, Choice, Segments};
use crate::pool::{JobStatus, use_job};

#[component]
pub fn Blows(subject: Subject) -> impl IntoView {
    let (attacking, picked, attack) = (
        RwSignal::new(Side::Party),
        RwSignal::new((0, 0)),
        RwSignal::new(None::<String>),
    );
    let sides = move || {
        if attacking.get() == Side::Party {
            [Side::Party, Side::Foes]
        } else {
            [Side::Foes, Side::Party]
        }
    };
    let names = Memo::new(move |_| sides().map(|side| present(&subject.encounter.read(), side)));
    let pairing = Memo::new(move |_| {
        let encounter = subject.encounter.get()?;
        let [attackers, targets] = sides().map(|side| {
            encounter
                .side(side)
                .iter()
                .filter(|it| it.is_present())
                .cloned()
                .collect::<Vec<Group>>()
        });
        Some(Medians {
            edition: encounter.edition,
            attackers,
            targets,
        })
    });
    let place = Memo::new(move |_| {
        picked.with(|&(row, column)| {
            names.with(|[rows, columns]| {
                (
                    row.min(rows.len().max(1) - 1),
                    column.min(columns.len().max(1) - 1),
                )
            })
        })
    });
    let attacks = Memo::new(move |_| {
        let attacker = pairing
            .read()
            .as_ref()
            .and_then(|it| roster::fighter(it.attackers.get(place.get().0)?, it.edition).ok())
            .unwrap_or_default();
        let named = attacker.attacks().into_iter().map(|(feature, _)| {
            (
                Some(feature.base_name().to_string()),
                feature.base_name().to_string(),
            )
        });
        [(None, "Its best at will".to_string())]
            .into_iter()
            .chain(named)
            .collect::<Vec<_>>()
    });
    let attack = Bound::new(
        move || {
            attack
                .get()
                .filter(|name| attacks.read().iter().any(|it| it.1 == *name))
        },
        move |name| attack.set(name),
    );
    let grid = use_job(move || pairing.get());
    let job = use_job(move || {
        let (pairing, (row, column)) = (pairing.get()?, place.get());
        let (attacker, target) = (
            pairing.attackers.get(row)?.clone(),
            pairing.targets.get(column)?.clone(),
        );
        Some(AttacksToKill {
            edition: pairing.edition,
            attacker,
            attack: attack.value.get(),
            target,
            seed: subject.encounter.read().as_ref()?.seed.into(),
        })
    });
    let plot = Memo::new(move |_| {
        let (count, work) = (job.report.get()?, job.work.get()?);
        let name =
            |group| roster::creature(group, work.edition).map_or(String::new(), |it| it.name);
        let span =
            count.exact.quantile(0.0005).saturating_sub(1).max(1)..=count.exact.quantile(0.997) + 1;
        let points = |odds: &augury::stats::Distribution| {
            span.clone()
                .map(|attacks| (attacks as f64, odds.chance_of(attacks)))
                .collect::<Vec<_>>()
        };
        let title = format!(
            "{} ({}) against {}: {:.1} on average",
            name(&work.attacker),
            count.attack,
            name(&work.target),
            count.exact.mean()
        );
        let plot = Plot::new(
            title,
            Axis::whole("Attacks, hit or miss"),
            Axis::percent("Chance"),
        );
        Some(
            plot.with(Layer::bars("Simulated", points(&count.simulated)))
                .with(Layer::line("Exact", points(&count.exact)).colour(Colour::Ink)),
        )
    });
    let cell = move |row: usize, column: usize| {
        let median = move || match grid
            .report
            .read()
            .as_ref()
            .and_then(|rows| rows.get(row)?.get(column).copied())
        {
            Some(Some(median)) => median.to_string(),
            Some(None) => "–".into(),
            None => "…".into(),
        };
        view! {
            <td>
                <button
                    aria-pressed=move || (place.get() == (row, column)).to_string()
                    on:click=move |_| picked.set((row, column))
                >
                    {median}
                </button>
            </td>
        }
    };
    let table = move || {
        let [rows, columns] = names.get();
        let line = |(row, (_, name)): (usize, (usize, String))| {
            view! {
                <tr>
                    <th scope="row">{name}</th>
                    {(0..columns.len()).map(|column| cell(row, column)).collect_view()}
                </tr>
            }
        };
        view! {
            <thead>
                <tr>
                    <th scope="col">"Median attacks to drop"</th>
                    {columns
                        .iter()
                        .map(|(_, name)| view! { <th scope="col">{name.clone()}</th> })
                        .collect_view()}
                </tr>
            </thead>
            <tbody>{rows.into_iter().enumerate().map(line).collect_view()}</tbody>
        }
    };
    view! {
        <div class="pair">
            <div class="stack">
                <Segments
                    label="Who attacks"
                    bind=attacking
                    options=vec![
                        (Side::Party, "Party attacks".into()),
                        (Side::Foes, "Foes attack".into()),
                    ]
                />
                <div class="scroller">
                    <table class="medians" class:stale=grid.control.is_stale>
                        {table}
                    </table>
                </div>
                {move || view! { <Choice label="Attack" bind=attack options=attacks.get() /> }}
            </div>
            <div class="stack">
                <div class:stale=job.control.is_stale>
                    <Chart plot />
                </div>
                <JobStatus job=job.control />
            </div>
        </div>
    }
}
