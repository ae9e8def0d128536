//! What each difficulty costs: wins, hit points, extras, drops and rounds.

use std::ops::Range;

use augury::formats::Table;
use augury::labs::calibration::{Calibration, FightRows, Study, Tally};
use augury::stats::Distribution;
use leptos::prelude::*;

use super::{Settings, inputs};
use crate::browser;
use crate::chart::{Axis, Colour, Layer, Plot, Point};
use crate::labs::form::note;
use crate::labs::found::Found;
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::Fold;
use crate::pool::{JobStatus, Running, use_job};

pub fn view(settings: Bench<Settings>, job: Running<Calibration>) -> AnyView {
    let (found, finished) = (job, use_study(job));
    let details = view! {
        <div class="cards pairs">
            {chart(found.map(wins_plot))} {chart(found.map(spent_plot))}
            {chart(
                found
                    .map(|study| counts_plot(study, "PCs down at the end", |tally| &tally.pcs_down)),
            )} {chart(found.map(|study| counts_plot(study, "Rounds", |tally| &tally.rounds)))}
        </div>
        {chart(finished.map(xp_plot))}
        <div class="study-pair">
            {table("By difficulty", "calibration", found.map(|study| columns(study, 1..5)))}
            {table("What a win costs", "calibration-costs", found.map(|study| columns(study, 5..7)))}
        </div>
        {note("Spent: the median, then the 5th to the 95th percentile.")}
        <Fold title="Win rate by XP">
            {table("In bins", "calibration-by-xp", finished.map(Study::xp_table))}
        </Fold>
        {every_fight(settings)}
    };
    study(
        job.control,
        found.map(answer),
        inputs::all(settings),
        details.into_any(),
    )
}

/// Some columns of the study's table, beside the difficulty: all of them do not fit on a phone.
fn columns(study: &Study, kept: Range<usize>) -> Table {
    let Table { columns, rows } = study.table();
    let places = || std::iter::once(0).chain(kept.clone());
    Table::new(
        places().map(|place| columns[place].as_str()),
        rows.iter()
            .map(|row| places().map(|place| row[place].clone()).collect()),
    )
}

/// For what only a finished study has: the XP bins and the win model.
pub fn use_study(job: Running<Calibration>) -> Found<Study> {
    Found::of(job, |study| study.is_finished().then(|| study.clone()))
}

/// The file is large, so it is made only when asked for.
fn every_fight(settings: Bench<Settings>) -> AnyView {
    let asked = RwSignal::new(None::<FightRows>);
    let job = use_job(move || asked.get());
    Effect::new(move || {
        if job.control.is_done() {
            let rows = job.report.get_untracked().unwrap_or_default();
            browser::download("calibration-fights.csv", "text/csv", rows.as_bytes());
            asked.set(None);
        }
    });
    let ask = move |_| {
        asked.set(Some(FightRows(settings.read_untracked().calibration())));
        job.control.run_again();
    };
    view! {
        <div class="tools">
            <button on:click=ask>"Save every fight as CSV"</button>
        </div>
        {move || {
            asked.read().is_some().then(|| view! { <JobStatus job=job.control cancellable=true /> })
        }}
    }
    .into_any()
}

fn answer(study: &Study) -> String {
    let wins = |tally: &Tally| match tally.grade {
        Some(grade) => format!("{} of {grade} fights", tally.wins.in_words()),
        None => format!("{} of these fights", tally.wins.in_words()),
    };
    let mut rates: Vec<String> = study.tallies.iter().map(wins).collect();
    let last = rates.pop().unwrap_or_default();
    let rates = if rates.is_empty() {
        last
    } else {
        format!("{} and {last}", rates.join(", ").replace(" fights", ""))
    };
    let cost = study.tallies.iter().rev().find_map(|tally| {
        let [hp, extras] = tally.spent_in_wins()?;
        let which = tally
            .grade
            .filter(|_| study.tallies.len() > 1)
            .map_or(String::new(), |grade| format!(" {grade}"));
        Some(format!(
            " The{which} ones that it wins typically cost {}% of its HP and {}% of its extras.",
            hp[1].max(0),
            extras[1]
        ))
    });
    format!("The party wins {rates}.{}", cost.unwrap_or_default())
}

fn difficulties(study: &Study) -> Axis {
    Axis::category("Difficulty", study.tallies.iter().map(Tally::name))
}

fn colour(tally: &Tally) -> Colour {
    tally.grade.map_or(Colour::Accent, |grade| {
        [Colour::CleanWin, Colour::Drop, Colour::Death, Colour::Wipe][grade as usize]
    })
}

fn wins_plot(study: &Study) -> Plot {
    let bar = |(place, tally): (u32, &Tally)| {
        Point::new(place, tally.wins.share())
            .within(tally.wins.interval())
            .colour(colour(tally))
    };
    Plot::new(
        "Win rate",
        difficulties(study),
        Axis::percent("Wins").range(0.0, 1.0),
    )
    .with(Layer::bars("", (0..).zip(&study.tallies).map(bar)))
}

fn spent_plot(study: &Study) -> Plot {
    let bars = |name, what: usize| {
        let bar = |(place, tally): (u32, &Tally)| {
            let [low, median, high] =
                tally.spent_in_wins()?[what].map(|percent| f64::from(percent.max(0)) / 100.0);
            Some(Point::new(place, median).within((low, high)))
        };
        Layer::bars(name, (0..).zip(&study.tallies).filter_map(bar))
    };
    Plot::new(
        "Spent in wins",
        difficulties(study),
        Axis::percent("Median, with 5th to 95th percentile").range(0.0, 1.0),
    )
    .with(bars("HP", 0))
    .with(bars("Extras", 1).colour(Colour::Series(3)))
}

fn counts_plot(study: &Study, what: &str, counts: fn(&Tally) -> &Vec<u64>) -> Plot {
    let shares: Vec<_> = study
        .tallies
        .iter()
        .map(|tally| Distribution::of_counts(counts(tally)))
        .collect();
    let first = shares
        .iter()
        .map(|shares| shares.quantile(0.001))
        .min()
        .unwrap_or(0);
    let last = shares
        .iter()
        .map(|shares| shares.quantile(0.99))
        .max()
        .unwrap_or(0);
    let line = |(tally, shares): (&Tally, &Distribution)| {
        Layer::line(
            tally.name(),
            (first..=last).map(|n| (n as f64, shares.chance_of(n))),
        )
        .colour(colour(tally))
        .dots()
    };
    Plot::new(what, Axis::whole(what), Axis::percent("Fights"))
        .with_all(study.tallies.iter().zip(&shares).map(line))
}

fn xp_plot(study: &Study) -> Plot {
    let line = |tally: &Tally| {
        let points = tally
            .by_xp
            .iter()
            .map(|(xp, wins)| Point::new(xp.round(), wins.share()).within(wins.interval()));
        Layer::line(tally.name(), points)
            .colour(colour(tally))
            .dots()
    };
    Plot::new(
        "Win rate against XP",
        Axis::whole("XP, after the multiplier"),
        Axis::percent("Wins").range(0.0, 1.0),
    )
    .with_all(study.tallies.iter().map(line))
}
