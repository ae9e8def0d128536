//! Under the answer: its causes, the facts around it, the next steps and the charts.

use augury::combat::Outcome;
use augury::formats::thousands;
use augury::model::{Goal, Risk, Tactics, Term};
use augury::planning::{self, BookRating, Forecast, Tally, Variants, Vary};
use augury::stats::percent;
use augury::table::Strength;
use leptos::prelude::*;

use super::{balance::BalanceSheet, charts, forecast::Subject, views::Views, why::Explained};
use crate::desk::Desk;
use crate::parts::{DataTable, Fold};
use crate::pool::{Running, use_job};

pub fn draw(subject: Subject) -> AnyView {
    let explained = Explained::of(subject);
    let other_way = subject.variants(|| Vary::Retreat);
    let tactics = subject.variants(|| Vary::Tactics);
    let (desk, is_balancing) = (expect_context::<Desk>(), RwSignal::new(false));
    let is_stale = subject.forecast.control.is_stale;
    let key = move |outcome: Outcome| {
        let (share, is_rare) = (subject.share(outcome), outcome.is_rare());
        let label = charts::ending(outcome);
        view! {
            <li hidden=move || is_rare && share.get().is_none_or(|it| it == 0.0)>
                <i class=format!("outcome-{}", outcome as u8 + 1)></i>
                {label}
            </li>
        }
    };
    let has_forecast = Memo::new(move |_| subject.encounter.read().is_some());
    let has_foes = Memo::new(move |_| {
        desk.encounter
            .read()
            .foes
            .iter()
            .any(|group| group.is_present())
    });
    let balance = move || {
        let close = move |()| is_balancing.set(false);
        is_balancing
            .get()
            .then(|| view! { <BalanceSheet on_close=close /> })
    };
    view! {
        <section
            class="context"
            aria-label="About this forecast"
            class:stale=is_stale
            hidden=move || !has_forecast.get()
        >
            <ul class="key" aria-hidden="true">
                {Outcome::ALL.map(key)}
            </ul>
            {explained.draw()}
            <Facts subject other_way tactics explained />
        </section>
        <div class="tools next-steps">
            <button class="primary" on:click=move |_| is_balancing.set(true)>
                {move || if has_foes.get() { "Balance" } else { "Generate foes" }}
            </button>
            <a class="button" href="#/table/new" hidden=move || !has_forecast.get()>
                "Run it"
            </a>
            <button hidden=move || !has_forecast.get() on:click=move |_| crate::day::plan(desk)>
                "Plan a day"
            </button>
            <a class="button" href="#/print" hidden=move || !has_forecast.get()>
                "Print"
            </a>
        </div>
        {balance}
        <section
            class="results details"
            aria-label="Details"
            class:stale=is_stale
            hidden=move || !has_forecast.get()
        >
            <Views subject tactics />
        </section>
    }
    .into_any()
}

/// Where the encounter's campaign has taken up what its fights say of the players.
fn for_this_table(subject: Subject) -> AnyView {
    let desk = expect_context::<Desk>();
    let levels = Memo::new(move |_| {
        desk.library.read(|all| {
            all.campaign_with(&desk.id.read())
                .map_or(0, |it| it.1.levels)
        })
    });
    let job = use_job(move || {
        let mut encounter = subject.encounter.get().filter(|_| levels.get() != 0)?;
        encounter.raise_levels(levels.get().into());
        Some(Forecast {
            seed: encounter.seed.into(),
            encounter,
            fights: None,
        })
    });
    let words = move || {
        let (grade, fact) = job.report.read().as_ref()?.verdict();
        Some(format!(
            "{}, for a party {}. {fact}.",
            grade.word(),
            Strength::difference(levels.get())
        ))
    };
    let fact = move || {
        (levels.get() != 0).then(|| view! {
        <dt>"Your table"</dt>
        <dd class:stale=job.control.is_stale>{move || words().unwrap_or("Rolling…".into())}</dd>
    })
    };
    fact.into_any()
}

#[component]
fn Facts(
    subject: Subject,
    other_way: Running<Variants>,
    tactics: Running<Variants>,
    explained: Explained,
) -> impl IntoView {
    let range = tactics.map(|points| {
        let span = |risk: Risk| {
            let shares = || points.iter().map(|point| point.rates[risk].share());
            let (low, high) = (
                percent(shares().fold(1.0, f64::min)),
                percent(shares().fold(0.0, f64::max)),
            );
            if low == high {
                low
            } else {
                format!("{low} to {high}")
            }
        };
        if points.len() < Tactics::ALL.len().pow(2) {
            "Each side’s tactics in turn".into()
        } else {
            format!(
                "A PC drops {}; a wipe {}.",
                span(Risk::Drop),
                span(Risk::Wipe)
            )
        }
    });
    let losses = other_way.map(|points| points.first().map(|it| planning::losses(&it.rates)));
    let heading = move || {
        subject
            .encounter
            .read()
            .as_ref()
            .map(|it| planning::other_way(&it.setting))
    };
    let book = Memo::new(move |_| subject.encounter.read().as_ref().and_then(BookRating::of));
    let grades = move || {
        book.read()
            .as_ref()
            .map_or("Needs characters, and foes with a CR.".into(), |it| {
                format!("{} (2014), {} (2024).", it.grade_2014(), it.grade_2024())
            })
    };
    let left_out = Memo::new(move |_| {
        subject
            .encounter
            .read()
            .as_ref()
            .map(planning::left_out)
            .unwrap_or_default()
    });
    let omissions = move || match &left_out.read()[..] {
        [] => "Nothing that could matter.".into(),
        lists => lists
            .iter()
            .map(|(name, features)| format!("{name}: {}.", features.join(", ")))
            .collect::<Vec<_>>()
            .join(" "),
    };
    let (cost, intervals) = (
        subject.forecast.map(Tally::cost),
        subject.forecast.map(Tally::intervals),
    );
    let sample = subject.forecast.map(|tally| thousands(tally.fights));
    let goal = Memo::new(move |_| {
        let it = subject.encounter.read();
        it.as_ref()
            .filter(|it| it.setting.goal != Goal::Defeat)
            .map(augury::content::roster::goal)
    });
    let seed = move || subject.encounter.read().as_ref().map(|it| it.seed);
    view! {
        <dl class="facts">
            {move || goal.get().map(|goal| view! { <dt>"To win"</dt> <dd>{goal}"."</dd> })}
            {for_this_table(subject)}
            <dt>{heading}</dt>
            <dd class="other-way" class:stale=other_way.control.is_stale>
                {move || losses.get().flatten().unwrap_or("Rolling…".into())}
            </dd>
            <dt>"Across tactics"</dt>
            <dd
                class="range"
                class:stale=tactics.control.is_stale
                class:busy=move || tactics.control.is_working()
            >
                {range}
            </dd>
            <dt>"Spotlight"</dt>
            <dd class:stale=move || explained.is_stale()>
                {move || Some(explained.words.read().spotlight.join(" ")).filter(|it| !it.is_empty()).unwrap_or("–".into())}
            </dd>
            <dt>"Costs"</dt>
            <dd class="spent">{move || cost.get().map(|it| it + ".")}</dd>
            <dt>"By the book"</dt>
            <dd>{grades}</dd>
            <dt>"Ignored"</dt>
            <dd>{omissions}</dd>
        </dl>
        <Fold title="Show the sums and intervals">
            {move || {
                book.get().map(|book| book.sums().map(|sum| view! { <p class="note">{sum}</p> }))
            }}
            <p class="note">{move || book.get().map(|it| it.at_real_tables())}</p>
            <DataTable
                table=Signal::derive(move || intervals.get().unwrap_or_default())
                export="forecast"
            />
            <p class="note">
                "“A PC dies” counts the petrified and those left with the foes, but not one whom a friend revives."
            </p>
            <p class="note sample">{sample}" fights, seed "{seed}"."</p>
        </Fold>
    }
}
