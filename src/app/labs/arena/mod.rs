//! The strategy arena's page.

mod board;
mod findings;
mod inputs;
mod play;

use augury::labs::arena::{
    Balancer, Challenge, Dial, Download, Format, Matchup, Strategy, Sweep, Tournament,
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::{self, Bench};
use crate::labs::form::{fields, fold, group, job_seed, note, number};
use crate::labs::game_study::Study;
use crate::{
    browser,
    parts::bind,
    pool::{JobStatus, use_job},
};

const TOURNAMENT: usize = 1;
const DISTANCE: &str =
    "Distance from even is how far a pairing’s win rate is from 50%, as a root mean square.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    /// Its rules and seed serve every tab.
    matchup: Matchup,
    entrants: Vec<Strategy>,
    games_a_seat: u32,
    vary: Dial,
    values: inputs::Values,
    balancer: Balancer,
    opponent: Strategy,
    /// The person's latest game.
    game: Challenge,
}

impl Default for Settings {
    fn default() -> Self {
        let (Tournament { bots, games, .. }, game) = (Tournament::default(), Challenge::default());
        Self {
            matchup: Matchup::default(),
            entrants: bots,
            games_a_seat: games,
            vary: Dial::TargetScore,
            values: Default::default(),
            balancer: Balancer::default(),
            opponent: game.bot,
            game,
        }
    }
}

impl frame::Settings for Settings {}

pub fn page() -> AnyView {
    let settings = Bench::<Settings>::open("arena");
    settings.page(
        &["Match-up", "Tournament", "Sweep", "Balance", "Play"],
        move |tab| match tab {
            TOURNAMENT => tournament(settings),
            2 => sweep(settings),
            3 => balance(settings),
            4 => play::page(settings),
            _ => matchup(settings),
        },
    )
}

fn pairing(settings: Bench<Settings>) -> AnyView {
    fields(vec![
        inputs::bot("Left", bind!(settings.matchup.left)),
        inputs::bot("Right", bind!(settings.matchup.right)),
        number("Games", bind!(settings.matchup.games), 1..=1_000_000),
        job_seed(bind!(settings.matchup.seed)),
    ])
}

fn matchup(settings: Bench<Settings>) -> AnyView {
    let matchup = bind!(settings.matchup);
    let study = Study::of(move || matchup.value.get(), findings::matchup);
    let details = vec![
        group(
            "study-pair",
            vec![study.chart(0, false), study.chart(1, false)],
        ),
        group(
            "study-pair",
            vec![
                study.table(0, "Weapons and upgrades", "arena-weapons"),
                study.table(1, "Cards", "arena-cards"),
            ],
        ),
        downloads(matchup.value),
    ];
    study.page(
        vec![pairing(settings), inputs::rules(bind!(matchup.rules))],
        details,
    )
}

fn downloads(matchup: Signal<Matchup>) -> AnyView {
    let wanted = RwSignal::new(None::<Download>);
    let job = use_job(move || wanted.get());
    Effect::watch(
        move || matchup.track(),
        move |_, _, _| wanted.set(None),
        false,
    );
    Effect::new(move || {
        if job.control.is_done()
            && let Some((work, report)) = job.work.get_untracked().zip(job.report.get_untracked())
        {
            let (name, mime) = match work.format {
                Format::Csv => ("arena-games.csv", "text/csv"),
                Format::Log => ("arena-events.txt", "text/plain"),
            };
            browser::download(name, mime, work.file(report).as_bytes());
            wanted.set(None);
        }
    });
    let button = |(format, text)| {
        let ask = move |_| {
            wanted.set(Some(Download {
                matchup: matchup.get_untracked(),
                format,
            }));
            job.control.run_again();
        };
        view! { <button on:click=ask>{text}</button> }
    };
    view! {
        <div class="titled">
            <h2>"Download these games"</h2>
            <div class="tools">
                {[(Format::Csv, "A row a game (CSV)"), (Format::Log, "Event log")].map(button)}
            </div>
            <JobStatus job=job.control cancellable=true />
        </div>
    }
    .into_any()
}

fn tournament(settings: Bench<Settings>) -> AnyView {
    let work = move || {
        let Settings {
            entrants,
            games_a_seat,
            matchup,
            ..
        } = &*settings.read();
        Tournament {
            bots: entrants.clone(),
            rules: matchup.rules,
            games: *games_a_seat,
            seed: matchup.seed,
        }
    };
    let study = Study::of(work, findings::tournament);
    let inputs = vec![
        fields(vec![
            number(
                "Games in each seat",
                bind!(settings.games_a_seat),
                1..=1_000_000,
            ),
            job_seed(bind!(settings.matchup.seed)),
        ]),
        fold("Bots", move || inputs::bots(bind!(settings.entrants))),
        inputs::rules(bind!(settings.matchup.rules)),
    ];
    let map = group("study-tournament", vec![study.chart(0, true)]);
    study.page(
        inputs,
        vec![
            map,
            note(DISTANCE),
            study.table(0, "Ranking", "arena-tournament"),
        ],
    )
}

fn sweep(settings: Bench<Settings>) -> AnyView {
    let work = move || {
        let Settings {
            matchup,
            vary,
            values,
            ..
        } = &*settings.read();
        Sweep {
            matchup: *matchup,
            vary: *vary,
            values: values.0.clone(),
        }
    };
    let study = Study::of(work, findings::sweep);
    let details = vec![
        group(
            "study-pair",
            vec![study.chart(0, false), study.chart(1, false)],
        ),
        note(
            "Competitiveness is mean rounds over the target score: 1 is a walkover, and about \
             2 is neck and neck.",
        ),
        study.table(0, "Every value", "arena-sweep"),
    ];
    study.page(
        vec![
            inputs::sweep(settings),
            pairing(settings),
            inputs::rules(bind!(settings.matchup.rules)),
        ],
        details,
    )
}

fn balance(settings: Bench<Settings>) -> AnyView {
    let work = move || {
        let Settings {
            balancer, matchup, ..
        } = &*settings.read();
        Balancer {
            rules: matchup.rules,
            seed: matchup.seed,
            so_far: Default::default(),
            ..balancer.clone()
        }
    };
    let job = use_job(move || Some(work()));
    let (study, balancer) = (
        Study::watching(job, findings::balance),
        bind!(settings.balancer),
    );
    let adopt = move |_| {
        if let Some(found) = job.report.get_untracked() {
            settings.edit_aloud("The new prices are in the rules.", |now| {
                (now.matchup.rules, now.entrants) = (found.rules, found.standings.bots)
            });
            settings.tab().set(TOURNAMENT);
        }
    };
    let adopt = view! {
        <div class="tools">
            <button class="primary" disabled=move || !job.control.is_done() on:click=adopt>
                "Use these prices"
            </button>
        </div>
    };
    let inputs = vec![
        fields(vec![
            number("Games in each seat", bind!(balancer.games), 1..=1_000_000),
            number("Steps", bind!(balancer.steps), 1..=2_000),
            job_seed(bind!(settings.matchup.seed)),
        ]),
        fold("Bots to balance", move || {
            inputs::bots(bind!(balancer.bots))
        }),
        fold("Prices that may change", move || {
            inputs::prices(bind!(balancer.prices))
        }),
        inputs::rules(bind!(settings.matchup.rules)),
    ];
    let prices = group(
        "stack",
        vec![study.table(0, "Prices", "arena-prices"), adopt.into_any()],
    );
    let details = vec![
        group("study-pair", vec![study.chart(0, false), prices]),
        note(DISTANCE),
        note(
            "The search keeps lucky prices, so its best are played again on fresh dice for \
             the answer.",
        ),
        study.table(
            1,
            "Win rates at these prices, on fresh dice",
            "arena-balanced",
        ),
    ];
    study.page(inputs, details)
}
