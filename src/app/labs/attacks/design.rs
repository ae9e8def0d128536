//! Curves for creature design, and how long a boss or a player character survives.

use augury::labs::attacks::{self, Case, Curve, Curves, Survival, SurvivalRow, SurvivalTable};
use leptos::prelude::*;

use super::{Settings, System, inputs};
use crate::chart::{Axis, Colour, Layer, Plot};
use crate::labs::form::{fields, note, number, titled_fields, whole_numbers};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Bound, Fold, Segments, bind};
use crate::pool::use_job;

pub fn curves(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let it = settings.read();
        Some(Curves {
            case: it.case()?,
            acs: it.acs.clone(),
            most_hp: it.most_hp,
            ratings: it.ratings.clone(),
        })
    });
    let is_suldokar = Memo::new(move |_| settings.read().system == System::Suldokar);
    let lines = move || match is_suldokar.get() {
        true => titled_fields(
            "Curves",
            vec![whole_numbers(
                "Combat ratings",
                bind!(settings.ratings),
                0..=20,
            )],
        ),
        false => titled_fields(
            "Curves",
            vec![
                whole_numbers("Ascending ACs", bind!(settings.acs), 0..=100),
                number("Up to HP", bind!(settings.most_hp), 1..=1_000),
            ],
        ),
    };
    let details = view! {
        <crate::chart::Chart plot=job.map(curves_plot) tall=true />
        <Fold title="Means and medians">
            {table("Every point", "attacks-curves", job.map(attacks::Chart::table))}
        </Fold>
    };
    study(
        job.control,
        job.map(curves_answer),
        view! {
            {inputs::case(settings, false)}
            {lines}
        }
        .into_any(),
        details.into_any(),
    )
}

fn curves_answer(chart: &attacks::Chart) -> String {
    let mut ends: Vec<_> = chart
        .curves
        .iter()
        .filter_map(|curve| Some((curve.points.last()?, &curve.label)))
        .collect();
    ends.sort_by(|a, b| a.0.mean.total_cmp(&b.0.mean));
    let Some(((soonest, weakest), (latest, toughest))) = ends.first().zip(ends.last()) else {
        return String::new();
    };
    let size = if chart.size_name == "HP" {
        format!("{} HP", soonest.size)
    } else {
        format!("bulk {}", soonest.size)
    };
    let rest = if ends.len() > 1 {
        format!(" to {:.1} ({toughest})", latest.mean)
    } else {
        String::new()
    };
    let from = if ends.len() > 1 { "from " } else { "" };
    format!(
        "With {size}, a target lasts {from}{:.1} attacks on average ({weakest}){rest}.",
        soonest.mean
    )
}

fn curves_plot(chart: &attacks::Chart) -> Plot {
    let line = |(place, curve): (usize, &Curve)| {
        let line = Layer::line(
            &curve.label,
            curve
                .points
                .iter()
                .map(|point| (f64::from(point.size), point.mean)),
        );
        match curve.case {
            Case::Suldokar(case) => paired(line, place / 2, case.armoured),
            _ => paired(line, place, place >= 6),
        }
    };
    Plot::new(
        format!(
            "Attacks to kill, by {}",
            inputs::size_word(&chart.size_name)
        ),
        Axis::whole(&chart.size_name),
        Axis::number("Mean attacks"),
    )
    .with_all(chart.curves.iter().enumerate().map(line))
}

/// Armoured and unarmoured share a colour.
fn paired(line: Layer, colour: usize, is_dashed: bool) -> Layer {
    if is_dashed { line.dashed() } else { line }.colour(Colour::Series(colour))
}

pub fn survival(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let it = settings.read();
        Some(Survival {
            case: it.suldokar,
            dice: it.dice.clone(),
            thresholds: it.thresholds.clone(),
            chances: it.chances.clone(),
        })
    });
    let case = bind!(settings.suldokar);
    let inputs = vec![
        note("A boss or a player character in Suldokar’s Wake, who makes end rolls."),
        fields(vec![
            number("Attacker’s rating", bind!(case.rating), 0..=20),
            number("Bulk", bind!(case.bulk), 0..=100),
        ]),
        titled_fields(
            "Compare",
            vec![
                whole_numbers("Damage dice, by sides", bind!(settings.dice), 1..=100),
                whole_numbers("End-roll thresholds", bind!(settings.thresholds), 0..=100),
                whole_numbers(
                    "End-roll chances, in percent",
                    bind!(settings.chances),
                    0..=100,
                ),
            ],
        ),
        inputs::special(case),
        inputs::tougher(case),
    ];
    let (thresholds, wanted) = (bind!(settings.thresholds).value, bind!(case.threshold));
    let listed = move || {
        Some(wanted.value.get())
            .filter(|it| thresholds.read().contains(it))
            .or(thresholds.read().first().copied())
    };
    let charted = Bound::new(
        move || listed().unwrap_or_default(),
        move |threshold| wanted.set.run(threshold),
    );
    let choice = move || {
        let options = thresholds
            .get()
            .into_iter()
            .take(6)
            .map(|threshold| (threshold, format!("From {threshold}")))
            .collect();
        view! { <Segments label="End-roll threshold on the chart" bind=charted options /> }
    };
    let details = view! {
        {choice}
        {chart(job.map(move |found| survival_plot(found, charted.value.get())))}
        {table("Every case", "attacks-survival", job.map(SurvivalTable::table))}
    };
    study(
        job.control,
        job.map(survival_answer),
        inputs.into_any(),
        details.into_any(),
    )
}

fn blows(row: &SurvivalRow) -> String {
    format!(
        "d{}{}",
        row.die,
        if row.armoured { ", armoured" } else { "" }
    )
}

fn survival_answer(found: &SurvivalTable) -> String {
    let by_mean = |a: &&SurvivalRow, b: &&SurvivalRow| a.mean.total_cmp(&b.mean);
    let ends = found
        .rows
        .iter()
        .min_by(by_mean)
        .zip(found.rows.iter().max_by(by_mean));
    let Some((least, most)) = ends else {
        return String::new();
    };
    let case = |row: &SurvivalRow| format!("{}, end rolls {}% of the time", blows(row), row.chance);
    format!(
        "A major target lasts from {:.1} attacks on average ({}) to {:.1} ({}).",
        least.mean,
        case(least),
        most.mean,
        case(most)
    )
}

fn survival_plot(found: &SurvivalTable, threshold: u32) -> Plot {
    let rows: Vec<&SurvivalRow> = found
        .rows
        .iter()
        .filter(|row| row.threshold == threshold)
        .collect();
    let line = |(place, rows): (usize, &[&SurvivalRow])| {
        let mut points: Vec<_> = rows
            .iter()
            .map(|row| (f64::from(row.chance) / 100.0, row.mean))
            .collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        paired(
            Layer::line(blows(rows[0]), points).dots(),
            place / 2,
            rows[0].armoured,
        )
    };
    let title = format!("Survival, with end rolls from harm {threshold}");
    Plot::new(
        title,
        Axis::percent("Chance that an end roll is called"),
        Axis::number("Mean attacks"),
    )
    .with_all(
        rows.chunk_by(|a, b| (a.die, a.armoured) == (b.die, b.armoured))
            .enumerate()
            .map(line),
    )
}
