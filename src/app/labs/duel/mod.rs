//! The duel lab's page.

mod findings;
mod inputs;

use augury::labs::duel::{BudgetCurve, Build, HeatMap, Matchup, Method, Optimiser, Story};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::{self, Bench};
use crate::labs::form::{fields, fold, group, job_seed, note, number};
use crate::labs::game_study::Study;
use crate::parts::bind;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    /// Its opponent, rules and seed serve every tab.
    search: Optimiser,
    first: Build,
    duels: u32,
    top_budget: i32,
}

impl Default for Settings {
    fn default() -> Self {
        let (Matchup { first, duels, .. }, top_budget) =
            (Matchup::default(), BudgetCurve::default().point_limit);
        Self {
            search: Optimiser::default(),
            first,
            duels,
            top_budget,
        }
    }
}

impl frame::Settings for Settings {}

impl Settings {
    fn matchup(&self) -> Matchup {
        let Optimiser {
            opponent: second,
            rules,
            seed,
            ..
        } = self.search;
        Matchup {
            first: self.first,
            second,
            rules,
            duels: self.duels,
            seed,
        }
    }
}

pub fn page() -> AnyView {
    let settings = Bench::<Settings>::open("duel");
    settings.page(
        &["Best build", "Match-up", "One duel", "Budgets"],
        move |tab| match tab {
            1 => matchup(settings),
            2 => story(settings),
            3 => budgets(settings),
            _ => best_build(settings),
        },
    )
}

fn best_build(settings: Bench<Settings>) -> AnyView {
    let search = bind!(settings.search);
    let study = Study::of(
        move || Optimiser {
            so_far: Default::default(),
            ..search.value.get()
        },
        findings::best_build,
    );
    let heat_map = move || {
        let Optimiser {
            opponent,
            rules,
            point_limit,
            ..
        } = *search.value.read();
        HeatMap {
            opponent,
            rules,
            point_limit,
        }
    };
    let map = Study::of(heat_map, findings::heat_map);
    let walks = Memo::new(move |_| search.value.read().method_in_use() != Method::Exhaustive);
    let trace = move || {
        walks.get().then(|| {
            let steps = fold("Steps that were kept", move || {
                study.table(1, "Trace", "duel-trace")
            });
            vec![
                group(
                    "study-pair",
                    vec![study.chart(0, false), study.chart(1, false)],
                ),
                steps,
            ]
        })
    };
    let inputs = vec![
        fields(vec![
            number("Point limit", bind!(search.point_limit), -360..=3_600),
            inputs::method(search),
        ]),
        inputs::build("Opponent", bind!(search.opponent)),
        inputs::rules(bind!(search.rules)),
        fold("Search settings", move || inputs::search(search)),
    ];
    let map = group("study-map", vec![map.chart(0, true), map.status()]);
    study.page(
        inputs,
        vec![
            trace.into_any(),
            group(
                "study-pair",
                vec![map, study.table(0, "The best builds", "duel-builds")],
            ),
        ],
    )
}

fn duellists(settings: Bench<Settings>, more: AnyView) -> Vec<AnyView> {
    vec![
        inputs::build("First", bind!(settings.first)),
        inputs::build("Second", bind!(settings.search.opponent)),
        more,
        inputs::rules(bind!(settings.search.rules)),
    ]
}

fn matchup(settings: Bench<Settings>) -> AnyView {
    let study = Study::of(move || settings.read().matchup(), findings::matchup);
    let more = fields(vec![
        number("Duels", bind!(settings.duels), 1..=100_000_000),
        job_seed(bind!(settings.search.seed)),
    ]);
    let details = vec![study.chart(0, false), study.table(0, "Odds", "duel-odds")];
    study.page(
        duellists(settings, more),
        vec![group("study-pair", details)],
    )
}

fn story(settings: Bench<Settings>) -> AnyView {
    let work = move || {
        let Matchup {
            first,
            second,
            rules,
            seed,
            ..
        } = settings.read().matchup();
        Story {
            first,
            second,
            rules,
            seed,
        }
    };
    let (study, dice) = (
        Study::of(work, findings::story),
        bind!(settings.search.seed),
    );
    let again = move |_| dice.edit(|seed| *seed = (*seed as u32).wrapping_add(1).into());
    let again = view! {
        <button class="study-beside" on:click=again>
            "Another duel"
        </button>
    }
    .into_any();
    let details = vec![
        group(
            "study-story",
            vec![study.table(0, "Shot by shot", "duel-story")],
        ),
        note("Each roll is 3d6, and passes at or under its target."),
        study.chart(0, false),
    ];
    study.page(
        duellists(settings, fields(vec![job_seed(dice), again])),
        details,
    )
}

fn budgets(settings: Bench<Settings>) -> AnyView {
    let work = move || {
        let Settings {
            search: Optimiser {
                opponent, rules, ..
            },
            top_budget,
            ..
        } = *settings.read();
        BudgetCurve {
            opponent,
            rules,
            point_limit: top_budget,
        }
    };
    let study = Study::of(work, findings::budgets);
    let inputs = vec![
        fields(vec![number(
            "Highest budget",
            bind!(settings.top_budget),
            -360..=3_600,
        )]),
        inputs::build("Opponent", bind!(settings.search.opponent)),
        inputs::rules(bind!(settings.search.rules)),
    ];
    let details = vec![
        study.chart(0, true),
        study.table(0, "The best build at each budget", "duel-budgets"),
    ];
    study.page(inputs, vec![group("study-pair", details)])
}
