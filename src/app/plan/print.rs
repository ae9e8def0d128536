//! The encounter on paper, with all that is needed to run it, on as many pages as that takes.

use augury::content::roster;
use augury::formats::{describe, thousands};
use augury::model::{
    Ability, Creature, Encounter, Feature, Group, Nerve, Risk, Support, Term, modifier,
};
use augury::planning::{Forecast, circumstances};
use leptos::prelude::*;

use crate::creature;
use crate::desk::Desk;
use crate::pool::{JobStatus, use_job};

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
            "{}. {fact}, {proviso}. {} · Rounds {}.",
            grade.word(),
            rates.join(" · "),
            tally.usual_rounds()
        ))
    };
    let present =
        |groups: &[Group]| Vec::from_iter(groups.iter().filter(|it| it.is_present()).cloned());
    let (heroes, allies): (Vec<_>, Vec<_>) = present(&encounter.party)
        .into_iter()
        .partition(Group::is_a_character);
    let hero = |group: &Group| {
        let it = roster::fighter(group, encounter.edition).unwrap_or_default();
        let count = if group.count > 1 {
            format!("{} × ", group.count)
        } else {
            String::new()
        };
        let late = group
            .arrival()
            .map(|it| format!(" · from {it}"))
            .unwrap_or_default();
        let numbers = format!(
            " AC {} · {} HP · initiative {:+}{late}",
            it.ac_in_a_fight(),
            it.stats.hp,
            it.stats.initiative
        );
        view! { <li><b>{count}{it.name}</b>{numbers}<i></i></li> }
    };
    let foes = present(&encounter.foes);
    let blocks = foes
        .iter()
        .map(|it| block(&encounter, it, ""))
        .chain(allies.iter().map(|it| block(&encounter, it, ", an ally")));
    view! {
        <div class="page print">
            <div class="tools">
                <a class="button" href="#/plan">"Back to the plan"</a>
                <button class="primary" on:click=|_| drop(window().print())>"Print"</button>
            </div>
            <JobStatus job=forecast.control />
            <article class="paper">
                <h1>{augury::documents::title(&encounter.name)}</h1>
                <p class="odds">{odds}</p>
                <p>{circumstances(&encounter).join(" ")}</p>
                <ul>{heroes.iter().map(hero).collect_view()}</ul>
                <div class="columns">{blocks.collect_view()}</div>
            </article>
        </div>
    }
}

/// Its part in this fight.
fn remarks(group: &Group) -> String {
    let lead = if group.script.cue.is_some() {
        "comes"
    } else {
        "comes in"
    };
    let nerve = group.script.nerve.map(|it| match it {
        Nerve::Never => "never gives up".into(),
        Nerve::WithoutTheBoss => "flees when the boss falls".into(),
        Nerve::At(it) => format!(
            "{} at {}% HP",
            if it.flees { "flees" } else { "surrenders" },
            it.at_percent
        ),
    });
    let remarks = [
        group.script.post.map(|it| it.to_string()),
        group.arrival().map(|it| format!("{lead} {it}")),
        nerve,
    ];
    String::from_iter(remarks.into_iter().flatten().map(|it| format!(", {it}")))
}

fn facts(it: &Creature) -> Vec<(&'static str, String)> {
    let (stats, casting) = (&it.stats, &it.stats.casting);
    let each = |word: &dyn Fn(Ability) -> String| {
        Vec::from_iter(
            Ability::ALL
                .iter()
                .map(|&it| format!("{}\u{a0}{}", it.short(), word(it))),
        )
        .join(", ")
    };
    let spells = (!it.spells.is_empty())
        .then(|| format!("DC {}, {:+} to hit", casting.save_dc, casting.to_hit));
    let mut all = vec![
        ("Speed", it.speeds()),
        (
            "Scores",
            each(&|it| {
                format!(
                    "{}\u{a0}({:+})",
                    stats.scores[it],
                    modifier(stats.scores[it])
                )
            }),
        ),
        ("Saves", each(&|it| format!("{:+}", stats.saves[it]))),
        ("Skills", it.profile.skills.clone()),
        ("Senses", it.profile.senses.clone()),
        ("Spellcasting", spells.unwrap_or_default()),
    ];
    all.extend(creature::facts(it));
    all.retain(|it| !it.1.is_empty());
    all
}

fn entry(feature: &Feature) -> (String, String) {
    let cost = Some(describe::cost(feature)).filter(|cost| !cost.is_empty());
    let text = match feature.support {
        Support::Ignored(_) | Support::Approximated(_) if !feature.wording.is_empty() => {
            feature.wording.clone()
        }
        Support::Ignored(ref part) if part.is_empty() && feature.effects.is_empty() => {
            "Look this one up: Augury does not have its rules.".into()
        }
        // On paper, “here” would read as a rule of the table.
        Support::Approximated(ref how) => {
            format!("{} [In the forecast, {how}.]", describe::feature(feature))
        }
        _ => format!(
            "{} {}",
            describe::feature(feature),
            describe::caveat(feature)
        ),
    };
    (
        format!(
            "{}{}",
            feature.name,
            cost.map(|it| format!(" ({it})")).unwrap_or_default()
        ),
        text,
    )
}

fn block(encounter: &Encounter, group: &Group, side: &str) -> AnyView {
    let it = roster::creature(group, encounter.edition).unwrap_or_default();
    let (stats, features) = (&it.stats, creature::with_spells(&it, encounter.edition));
    let line = |(name, text): (String, String)| view! { <p><b>{name}". "</b>{text}</p> };
    let under = |place| {
        features
            .iter()
            .filter(move |it| creature::heading(it) == place)
    };
    let section = |(place, title): (usize, String)| {
        let entries = Vec::from_iter(under(place).map(entry).map(line));
        (!entries.is_empty()).then(|| view! { <h3>{title}</h3>{entries} })
    };
    let headings = creature::headings(&it);
    let others = Vec::from_iter(under(headings.len()).map(|it| it.name.as_str())).join(", ");
    let rating = it
        .cr
        .map(|cr| format!(" · CR {cr} ({} XP)", thousands(cr.xp().into())))
        .unwrap_or_default();
    view! {
        <section>
            <header>
                <h2>{format!("{} × {}{side}{}", group.count, it.name, remarks(group))}</h2>
                <p>
                    <b>{format!("AC {} · {} HP · initiative {:+}", it.ac_in_a_fight(), stats.hp, stats.initiative)}</b>
                    {format!(" · {} {}{rating}", stats.size.title(), stats.kind)}
                </p>
            </header>
            <p class="boxes">{(1..=group.count).map(|number| view! { <i>{number}</i> }).collect_view()}</p>
            {facts(&it).into_iter().map(|it| line((it.0.into(), it.1))).collect_view()}
            {headings.into_iter().enumerate().map(section).collect_view()}
            {(!others.is_empty()).then(|| line(("Also".into(), others)))}
        </section>
    }
    .into_any()
}
