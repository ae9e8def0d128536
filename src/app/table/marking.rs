//! Marking a condition in one tap, or a spell or a tag with its source and its end.

use augury::dice::Dice;
use augury::model::{Ability, Condition, Damage, DamageType, Lasts, Tag, Term};
use augury::table::{Deed, Marking, Span};
use leptos::prelude::*;

use super::Tracker;
use crate::parts::{Check, Choice, Field, Finder, Fold, optional, terms};

/// A second tap takes it off again, but for exhaustion, which has levels.
pub fn condition(tracker: Tracker, id: StoredValue<String>, condition: Condition) -> AnyView {
    let is_on = Memo::new(move |_| {
        tracker
            .row(&id.read_value())
            .conditions
            .contains(&condition)
    });
    let tap = move |_| {
        let (who, what) = (id.get_value(), Marking::Tag(Tag::of(condition)));
        tracker.declare(
            match is_on.get_untracked() && condition != Condition::Exhaustion {
                true => Deed::Cure(who, condition),
                false => Deed::Mark {
                    on: vec![who.clone()],
                    from: who,
                    what,
                    lasts: Span::Usual,
                },
            },
        )
    };
    view! { <button aria-pressed=move || is_on.get().to_string() on:click=tap>{condition.title()}</button> }.into_any()
}

pub fn form(tracker: Tracker, id: StoredValue<String>) -> AnyView {
    let chosen = RwSignal::new(None::<String>);
    let known = move |text: &str| {
        tracker
            .fight
            .read_untracked()
            .markable(text, &id.read_value())
            .unwrap_or_default()
    };
    let search = move |text: &str| {
        let about = |owner: Option<String>| {
            owner.map_or("A spell".into(), |it| {
                format!("{}’s", untrack(|| tracker.row(&it).name))
            })
        };
        let mut found = Vec::from_iter(
            known(text)
                .into_iter()
                .map(|(name, owner)| (name, about(owner))),
        );
        let (text, is_named) = (text.trim(), |name: &str| {
            name.eq_ignore_ascii_case(text.trim())
        });
        if !text.is_empty() && !found.iter().any(|it| is_named(&it.0)) {
            let about = if Condition::named(text).is_some() {
                "A condition"
            } else {
                "A tag of your own"
            };
            found.push((text.into(), about.into()));
        }
        found
    };
    let details = move || {
        let name = chosen.get()?;
        let owner = known(&name)
            .into_iter()
            .find(|it| it.0 == name)
            .map(|it| it.1);
        Some(untrack(|| details(tracker, id, name, owner, chosen)))
    };
    view! {
        <Finder label="Mark a spell, a rage or a tag of your own" search on_pick=move |name| chosen.set(Some(name)) />
        {details}
    }
    .into_any()
}

fn spans(is_a_tag: bool) -> Vec<(Span, String)> {
    let usual = if is_a_tag {
        "Until I take it off"
    } else {
        "As it says"
    };
    let turns = [
        (Lasts::TargetsTurnStart, "Until its next turn starts"),
        (Lasts::TargetsTurnEnd, "Until its next turn ends"),
        (Lasts::UsersTurnStart, "Until the source’s next turn starts"),
        (Lasts::UsersTurnEnd, "Until the source’s next turn ends"),
    ];
    let rounds = (2..=10).map(|it| {
        (
            Span::Rounds(it),
            if it == 10 {
                "1 minute".into()
            } else {
                format!("{it} rounds")
            },
        )
    });
    let turns = turns.map(|it| (Span::Lasts(it.0), it.1.into()));
    [(Span::Usual, usual.into())]
        .into_iter()
        .chain(turns)
        .chain(rounds)
        .collect()
}

/// `known` is there if the engine knows it, with whoever in the fight has it.
fn details(
    tracker: Tracker,
    id: StoredValue<String>,
    name: String,
    known: Option<Option<String>>,
    chosen: RwSignal<Option<String>>,
) -> AnyView {
    let mut rows = tracker.scene.get().rows;
    rows.retain(|it| it.side.is_some() && it.state.is_in_the_fight());
    let is_a_tag = known.is_none();
    let (from, on) = (
        RwSignal::new(known.flatten().unwrap_or(id.get_value())),
        RwSignal::new(vec![id.get_value()]),
    );
    let (lasts, concentration) = (RwSignal::new(Span::Usual), RwSignal::new(false));
    let (condition, save, dc) = (
        RwSignal::new(Condition::named(&name)),
        RwSignal::new(None::<Ability>),
        RwSignal::new(13_u8),
    );
    let (dice, kind) = (
        RwSignal::new(Dice::flat(0)),
        RwSignal::new(DamageType::Fire),
    );
    let sources = Vec::from_iter(rows.iter().map(|it| (it.id.clone(), it.name.clone())));
    let bearer = move |(id, name): (String, String)| {
        let id = StoredValue::new(id);
        let is_on = move || on.read().contains(&id.read_value());
        let tap = move |_| match untrack(is_on) {
            true => on.write().retain(|it| *it != *id.read_value()),
            false => on.write().push(id.get_value()),
        };
        view! { <button aria-pressed=move || is_on().to_string() on:click=tap>{name}</button> }
    };
    let (everyone, label) = (StoredValue::new(sources.clone()), format!("Mark {name}"));
    let mark = move |_| {
        let tag = || Tag {
            name: name.clone(),
            condition: condition.get(),
            save: save.get().map(|it| (it, dc.get())),
            damage: Some(Damage {
                dice: dice.get(),
                kind: Some(kind.get()),
            })
            .filter(|it| !it.dice.is_zero()),
            concentration: concentration.get(),
        };
        let what = if is_a_tag {
            Marking::Tag(untrack(tag))
        } else {
            Marking::Feature(name.clone())
        };
        let deed = Deed::Mark {
            on: on.get_untracked(),
            from: from.get_untracked(),
            what,
            lasts: lasts.get_untracked(),
        };
        chosen.set(None);
        tracker.declare(deed);
    };
    let own = is_a_tag.then(|| {
        view! {
            <Choice label="A save each turn ends it" bind=save options=optional("No") />
            <Field label="DC" bind=dc range=1.0..=40.0 />
            <Field label="Damage each turn" bind=dice />
            <Choice label="Of type" bind=kind options=terms() />
            <Choice label="Condition" bind=condition options=optional("None") />
            <Check label="Its source concentrates on it" bind=concentration />
        }
    });
    view! {
        <div class="panel marking">
            <div class="fields two">
                <Choice label="From" bind=from options=sources />
                <Choice label="Lasts" bind=lasts options=spans(is_a_tag) />
                {own}
            </div>
            <Fold title="On others too">
                <div class="tools chips" role="group" aria-label="On whom">{everyone.get_value().into_iter().map(bearer).collect_view()}</div>
            </Fold>
            <div class="tools">
                <button class="primary" disabled=move || on.read().is_empty() on:click=mark>{label}</button>
                <button on:click=move |_| chosen.set(None)>"Cancel"</button>
            </div>
        </div>
    }
    .into_any()
}
