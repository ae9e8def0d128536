//! The encounter on one sheet of paper.

use augury::content::{listing, roster};
use augury::formats::describe;
use augury::model::Risk;
use augury::model::{Ability, Encounter, Feature, Group, Side, Support, Term};
use augury::planning::{Forecast, members};
use leptos::prelude::*;

use crate::creature;
use crate::desk::Desk;
use crate::pool::{JobStatus, use_job};

/// Boxes for hit points, for each group.
const MOST_BOXES: u32 = 24;

#[component]
pub fn PrintPage() -> impl IntoView {
    let encounter = expect_context::<Desk>().open_now();
    let work = Forecast {
        seed: encounter.seed.into(),
        encounter: encounter.clone(),
        fights: None,
    };
    let proviso = augury::planning::proviso(&encounter.setting);
    let forecast = use_job(move || Some(work.clone()));
    let odds = move || {
        let tally = forecast.report.get()?;
        let ((grade, fact), rates) = (
            tally.verdict(),
            Risk::ALL.map(|risk| format!("{} {}", risk.label(), tally.risks()[risk].in_words())),
        );
        Some(format!(
            "{}. {fact}, {proviso}. {} · {} rounds.",
            grade.word(),
            rates.join(" · "),
            tally.usual_rounds()
        ))
    };
    let paper = NodeRef::<leptos::html::Article>::new();
    // The type shrinks until everything fits.
    Effect::new(move |_| {
        let paper = paper.get()?;
        (0..30)
            .map(|step| 10.0 - f64::from(step) * 0.25)
            .find(|points| {
                paper
                    .set_attribute("style", &format!("font-size:{points}pt"))
                    .ok();
                paper.scroll_height() <= paper.client_height()
            })
    });
    let party = members(&encounter)
        .unwrap_or_default()
        .into_iter()
        .filter(|it| it.side == Side::Party);
    let party = party.map(|it| {
        view! {
            <li>
                <b>{it.name}</b>
                {format!(" AC {} · {} HP · initiative {:+}", it.ac, it.hp, it.initiative)}
                <i></i>
            </li>
        }
    });
    let foes = encounter
        .foes
        .iter()
        .filter(|it| it.is_present())
        .map(|group| foe(&encounter, group))
        .collect_view();
    view! {
        <div class="page print">
            <div class="tools">
                <a class="button" href="#/plan">
                    "Back to the plan"
                </a>
                <button class="primary" on:click=|_| drop(window().print())>
                    "Print"
                </button>
            </div>
            <JobStatus job=forecast.control />
            <div class="scroller" tabindex="0" role="group" aria-label="The sheet">
                <article class="paper" node_ref=paper>
                    <h1>{augury::documents::title(&encounter.name)}</h1>
                    <p class="odds">{odds}</p>
                    <p>{augury::planning::staging(&encounter).join(" ")}</p>
                    <ul>{party.collect_view()}</ul>
                    <div class="columns">{foes}</div>
                </article>
            </div>
        </div>
    }
}

fn foe(encounter: &Encounter, group: &Group) -> AnyView {
    let it = roster::creature(group, encounter.edition).unwrap_or_default();
    let stats = &it.stats;
    let lead = if group.script.cue.is_some() {
        ""
    } else {
        "from "
    };
    let remarks = [
        group.script.post.map(|it| it.to_string()),
        group.arrival().map(|it| format!("{lead}{it}")),
    ];
    let late = String::from_iter(remarks.into_iter().flatten().map(|it| format!(", {it}")));
    let saves = Ability::ALL
        .iter()
        .map(|&ability| format!("{} {:+}", ability.short(), stats.saves[ability]));
    let spells = it
        .spells
        .iter()
        .map(|spell| spell.name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    let facts = [("Saves", saves.collect::<Vec<_>>().join(", "))]
        .into_iter()
        .chain(creature::facts(&it))
        .chain([("Spells", spells)]);
    let entry = |feature: &Feature| {
        let cost = Some(describe::cost(feature))
            .filter(|cost| !cost.is_empty())
            .map_or(String::new(), |cost| format!(" ({cost})"));
        let text = if matches!(feature.support, Support::Ignored(_)) && !feature.wording.is_empty()
        {
            feature.wording.clone()
        } else {
            describe::feature(feature)
        };
        (format!("{}{cost}", feature.name), text)
    };
    let lines = facts
        .filter(|fact| !fact.1.is_empty())
        .map(|(name, text)| (name.to_string(), text));
    let lines = lines.chain(
        it.features
            .iter()
            .filter(|it| it.support != Support::Harmless)
            .map(entry),
    );
    view! {
        <section>
            <h2>{format!("{} × {}{late}", group.count, it.name)}</h2>
            <p>
                {format!(
                    "{} · initiative {:+} · speed {}",
                    listing::heading(&it).summary(),
                    stats.initiative,
                    stats.speed.max(stats.fly),
                )}
            </p>
            <p class="boxes">
                {(1..=group.count.min(MOST_BOXES))
                    .map(|number| view! { <i>{number}</i> })
                    .collect_view()}
            </p>
            {lines
                .map(|(name, text)| {
                    view! {
                        <p>
                            <b>{name}". "</b>
                            {text}
                        </p>
                    }
                })
                .collect_view()}
        </section>
    }
    .into_any()
}
