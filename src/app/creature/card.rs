//! A stat block written from the data that is simulated.

use augury::content::spellbook;
use augury::formats::{describe, homebrewery::Markdown};
use augury::model::{Ability, Creature, Edition, Feature, Support, Takes, Term, Trigger};
use leptos::prelude::*;

use crate::parts::plain_figures;

use super::mend::{self, OnMend};
use crate::{browser, labs::contest::FightsLike, notices, parts::Icon, pool::run_once};

/// A feature's name, cost, meaning and standing.
pub fn entry(feature: &Feature) -> impl IntoView + use<> {
    let standing = match &feature.support {
        Support::Ignored(part) if !part.is_empty() => "partly ignored",
        Support::Harmless => "no effect on a fight",
        _ => describe::mark(feature),
    };
    let (cost, note) = (describe::cost(feature), describe::caveat(feature));
    let stretch = |(words, is_unread): (&str, bool)| match is_unread {
        true => view! { <mark title="Not understood">{words.to_string()}</mark> }.into_any(),
        false => words.to_string().into_any(),
    };
    let wording = Vec::from_iter(describe::stretches(feature).into_iter().map(stretch));
    view! {
        <div class="entry">
            <p>
                <b>{feature.name.clone()}</b>
                {(!cost.is_empty())
                    .then(|| {
                        view! {
                            " "
                            <span class="cost">"("{cost}")"</span>
                        }
                    })}
                " "
                <span class="tag" data-standing=standing>
                    {standing}
                </span>
            </p>
            <p>{describe::feature(feature)}" "<small>{note}</small></p>
            {(!wording.is_empty()).then(|| view! { <blockquote>{wording}</blockquote> })}
        </div>
    }
}

/// With each way to cast each spell, at its lowest level.
pub fn with_spells(creature: &Creature, edition: Edition) -> Vec<Feature> {
    let spells = creature.spells.iter().flat_map(|known| {
        let mut all = spellbook::features(known, creature, edition);
        let lowest = all[0].spell.clone();
        all.retain(|it| it.spell == lowest);
        all
    });
    creature.features.iter().cloned().chain(spells).collect()
}

pub fn headings(creature: &Creature) -> [String; 7] {
    let legendary = format!(
        "Legendary actions ({} a round)",
        creature.stats.legendary_actions
    );
    [
        "Traits",
        "Actions",
        "Bonus actions",
        "Reactions",
        &legendary,
        "Lair actions",
        "Spells",
    ]
    .map(String::from)
}

/// A place in `headings`, or the next for what cannot change a fight.
pub fn heading(feature: &Feature) -> usize {
    match feature.takes {
        _ if feature.support == Support::Harmless => 7,
        _ if feature.spell.is_some() => 6,
        Takes::Action => 1,
        Takes::Nothing if feature.when == Trigger::Part => 1,
        Takes::Nothing => 0,
        Takes::Bonus => 2,
        Takes::Reaction => 3,
        Takes::Lair => 5,
        _ => 4,
    }
}

/// Its defences and slots, by label. Those that it lacks are empty.
pub fn facts(creature: &Creature) -> [(&'static str, String); 8] {
    let (stats, defences) = (&creature.stats, &creature.stats.defences);
    let slots: Vec<String> = (1..)
        .zip(&stats.casting.slots)
        .filter(|it| *it.1 > 0)
        .map(|(level, count)| format!("{count} of level {level}"))
        .collect();
    [
        ("Resists", describe::terms(&defences.resists, ", ")),
        (
            "Resists nonmagical",
            describe::terms(&defences.resists_nonmagical, ", "),
        ),
        ("Immune to", describe::terms(&defences.immune_to, ", ")),
        (
            "Immune to nonmagical",
            describe::terms(&defences.immune_to_nonmagical, ", "),
        ),
        (
            "Vulnerable to",
            describe::terms(&defences.vulnerable_to, ", "),
        ),
        (
            "Cannot be",
            describe::terms(&defences.condition_immunities, ", "),
        ),
        ("Spell slots", slots.join(", ")),
        (
            "Second phase",
            stats
                .second_phase
                .map(|it| it.in_words())
                .unwrap_or_default(),
        ),
    ]
}

/// The stat block, with what it fights like and its export.
#[component]
pub fn Card(creature: Signal<Creature>, edition: Edition, on_mend: OnMend) -> impl IntoView {
    let export = move |_| {
        let creature = creature.get_untracked();
        leptos::task::spawn_local(async move {
            let name = browser::file_name(&creature.name, "md");
            match run_once(Markdown(creature)).await {
                Ok(text) => browser::download(&name, "text/markdown", text.as_bytes()),
                Err(problem) => notices::warn(problem.to_string()),
            }
        });
    };
    view! {
        <StatBlock creature edition on_mend />
        <FightsLike creature edition />
        <div class="tools">
            <button on:click=export>
                <Icon name="download" />
                "Homebrewery markdown"
            </button>
        </div>
    }
}

#[component]
pub fn StatBlock(
    creature: Signal<Creature>,
    edition: Edition,
    #[prop(optional)] on_mend: Option<OnMend>,
) -> impl IntoView {
    let block = move || {
        let creature = creature.get();
        let stats = &creature.stats;
        let features = with_spells(&creature, edition);
        let harmless = features
            .iter()
            .filter(|it| heading(it) == 7)
            .map(|it| it.name.as_str())
            .collect::<Vec<_>>();
        let profile = &creature.profile;
        let lines = [("Speed", creature.speeds())]
            .into_iter()
            .chain(facts(&creature))
            .chain([
                ("Skills", profile.skills.clone()),
                ("Senses", profile.senses.clone()),
                ("Languages", profile.languages.clone()),
                ("Found in", describe::terms(&profile.environments, ", ")),
                ("No effect on a fight", harmless.join(", ")),
            ]);
        let section = |(place, title): (usize, String)| {
            let entries: Vec<_> = features
                .iter()
                .enumerate()
                .filter(|it| heading(it.1) == place)
                .map(|(place, it)| {
                    (
                        entry(it),
                        on_mend.and_then(|it| mend::offer(&creature, place, it)),
                    )
                })
                .collect();
            (!entries.is_empty()).then(|| {
                view! {
                    <h3>{title}</h3>
                    {entries}
                }
            })
        };
        let numbers = [
            ("AC", stats.ac.to_string()),
            ("HP", stats.hp.to_string()),
            ("Initiative", format!("{:+}", stats.initiative)),
        ];
        let rating = creature
            .level
            .map(|level| format!(", level {level}"))
            .or(creature.cr.map(|cr| {
                format!(
                    ", CR {cr} ({} XP)",
                    augury::formats::thousands(cr.xp().into())
                )
            }));
        let score = |&it: &Ability| {
            view! {
                <div>
                    <dt>{it.short()}</dt>
                    <dd>
                        {stats.scores[it]}<small>{format!("save {:+}", stats.saves[it])}</small>
                    </dd>
                </div>
            }
        };
        view! {
            <p class="kind">
                {format!("{} {}{}", stats.size.title(), stats.kind, rating.unwrap_or_default())}
            </p>
            {plain_figures(numbers)}
            <dl class="scores">{Ability::ALL.iter().map(score).collect_view()}</dl>
            <dl class="facts">
                {lines
                    .filter(|line| !line.1.is_empty())
                    .map(|(name, text)| {
                        view! {
                            <dt>{name}</dt>
                            <dd>{text}</dd>
                        }
                    })
                    .collect_view()}
            </dl>
            {headings(&creature).into_iter().enumerate().map(section).collect_view()}
        }
    };
    view! { <article class="stat-block stack">{block}</article> }
}
