//! Creatures and parties, typed by name as in the planner.

use std::sync::Arc;

use augury::documents::Document;
use augury::model::{Creature, Edition, Group, Who};
use augury::{
    Problem,
    content::{roster, typed},
};
use leptos::prelude::*;

use crate::parts::{Bound, Choice, text_input};
use crate::{desk::Desk, store::Library};

pub fn own_creatures() -> Signal<Vec<Creature>> {
    let library = expect_context::<Library>();
    Signal::derive(move || {
        library
            .creatures(usize::MAX, &|_| true)
            .into_iter()
            .map(|(_, creature)| creature)
            .collect()
    })
}

/// The party in the planner, and the saved ones.
fn own_parties() -> Signal<Vec<(Vec<Group>, String)>> {
    let desk = expect_context::<Desk>();
    let planned = desk.encounter().value;
    Signal::derive(move || {
        let saved = desk.library.all(|document| match document {
            Document::Party { name, members } => Some((members.clone(), name.clone())),
            _ => None,
        });
        let planned = (
            planned.read().party.clone(),
            "The party in the planner".to_string(),
        );
        std::iter::once(planned)
            .chain(saved.into_iter().map(|(_, party)| party))
            .collect()
    })
}

/// As it would be typed.
fn spelt(group: &Group, edition: Edition) -> String {
    let name = match &group.who {
        Who::Character(build) if group.name.is_empty() => {
            format!("{} {}", build.class, build.level)
        }
        _ if !group.name.is_empty() => group.name.clone(),
        Who::Placeholder(cr) => format!("CR {cr}"),
        _ => roster::creature(group, edition)
            .map(|creature| creature.name)
            .unwrap_or_default(),
    };
    if group.count == 1 {
        name
    } else {
        format!("{} {name}", group.count)
    }
}

/// Those already `known` keep what the DM has changed about them.
fn read(text: &str, edition: Edition, known: &[Group], own: &[Creature]) -> Result<Group, Problem> {
    let homebrew = |name: &str| {
        own.iter()
            .find(|creature| creature.name.eq_ignore_ascii_case(name))
            .cloned()
            .map(Ok)
    };
    let known = known
        .iter()
        .find(|group| spelt(group, edition).eq_ignore_ascii_case(text.trim()))
        .cloned();
    known.map_or_else(|| typed::entry(text, edition, &homebrew), Ok)
}

pub fn one(
    label: &'static str,
    hint: &'static str,
    group: Bound<Group>,
    edition: Signal<Edition>,
) -> AnyView {
    let (shown, own) = (
        Signal::derive(move || spelt(&group.value.read(), edition.get())),
        own_creatures(),
    );
    let accept = move |text: &str| {
        let found = read(text, edition.get_untracked(), &[], &own.read_untracked());
        found
            .map(|found| group.set.run(Group { count: 1, ..found }))
            .map_err(|problem| problem.to_string())
    };
    text_input(
        label.into(),
        hint.into(),
        true,
        false,
        shown,
        Arc::new(accept),
    )
}

pub fn party(party: Bound<Vec<Group>>, edition: Bound<Edition>) -> AnyView {
    let shown = Signal::derive(move || {
        party
            .value
            .read()
            .iter()
            .map(|group| spelt(group, edition.value.get()))
            .collect::<Vec<_>>()
            .join(", ")
    });
    let (own, parties) = (own_creatures(), own_parties());
    let accept = move |text: &str| {
        let (mut known, edition) = (party.value.get_untracked(), edition.value.get_untracked());
        known.extend(
            parties
                .get_untracked()
                .into_iter()
                .flat_map(|saved| saved.0),
        );
        let entries = text.split(',').filter(|entry| !entry.trim().is_empty());
        let groups = entries
            .map(|entry| read(entry, edition, &known, &own.read_untracked()))
            .collect::<Result<_, _>>();
        groups
            .map(|groups| party.set.run(groups))
            .map_err(|problem| problem.to_string())
    };
    let chosen = Bound::new(
        move || {
            parties
                .read()
                .iter()
                .position(|saved| saved.0 == *party.value.read())
        },
        move |place| {
            if let Some(saved) =
                place.and_then(|place: usize| parties.get_untracked().into_iter().nth(place))
            {
                party.set.run(saved.0);
            }
        },
    );
    let choice = move || {
        let saved = parties
            .get()
            .into_iter()
            .enumerate()
            .map(|(place, saved)| (Some(place), saved.1));
        let options = std::iter::once((None, "As typed below".into()))
            .chain(saved)
            .collect();
        view! { <Choice label="Whose party" bind=chosen options /> }
    };
    let typed = text_input(
        "Party".into(),
        "Such as 2 fighter 5, cleric 5.".into(),
        true,
        false,
        shown,
        Arc::new(accept),
    );
    view! {
        {choice}
        {typed}
    }
    .into_any()
}
