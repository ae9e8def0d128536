//! The list of a creature's features, and the ways to add one: by form, in words, or from a
//! monster.

use augury::content::bestiary;
use augury::formats::ready::{Kind, Ready};
use augury::model::{Creature, Edition, Feature, Support, Takes};
use leptos::prelude::*;

use super::{card::entry, form::Form, in_words::InWords, ready::ReadyForm};
use crate::parts::{Bound, Choice, Fold, Icon, Picker};
use crate::store::new_id;

pub const STARTS: [(Kind, &str); 4] = [
    (Kind::Attack, "Attack"),
    (Kind::Save, "Save"),
    (Kind::Buff, "Buff"),
    (Kind::Reaction, "Reaction"),
];

/// "Attack 2", if there is an "Attack" already.
fn named_apart(mut feature: Feature, creature: &Creature) -> Feature {
    let (base, mut number) = (feature.name.clone(), 1);
    while creature.features.iter().any(|it| it.name == feature.name) {
        number += 1;
        feature.name = format!("{base} {number}");
    }
    feature
}

#[component]
pub fn Features(creature: Bound<Creature>, edition: Edition) -> impl IntoView {
    let wanted = RwSignal::new(None::<String>);
    // The key of the feature being edited, for as long as the creature has it.
    let editing = Memo::new(move |_| {
        wanted
            .get()
            .filter(|key| creature.value.read().feature(key).is_some())
    });
    let make = move |feature: Feature| {
        let key = new_id();
        creature.edit(|it| it.put_feature(&key, named_apart(feature, it)));
        wanted.set(Some(key));
    };
    let borrow =
        move |feature| creature.edit(|it| drop(it.add_feature(named_apart(feature, it), &new_id)));
    let row = move |(stored, shown): (Feature, Feature)| {
        let key = StoredValue::new(stored.key().to_string());
        view! {
            <li class="row">
                {entry(&shown)}
                <button
                    class="icon"
                    aria-label=format!("Edit {}", shown.name)
                    on:click=move |_| wanted.set(Some(key.get_value()))
                >
                    <Icon name="edit" />
                </button>
                <button
                    class="icon"
                    aria-label=format!("Remove {}", shown.name)
                    on:click=move |_| creature.edit(|it| it.remove_feature(&key.read_value()))
                >
                    <Icon name="close" />
                </button>
            </li>
        }
    };
    // A change to a number leaves the rows alone, and the button that is being pressed with them.
    let rows = Memo::new(move |_| {
        let creature = creature.value.get();
        Vec::from_iter(
            creature
                .features
                .clone()
                .into_iter()
                .zip(creature.named().features),
        )
    });
    let other = || Feature {
        takes: Takes::Action,
        ..Feature::named("Feature")
    };
    let start = move |(kind, label)| {
        view! {
            <button on:click=move |_| make(Ready::new(kind).feature())>
                <Icon name="plus" />
                {label}
            </button>
        }
    };
    let body = move || match editing.get() {
        Some(key) => untrack(|| workbench(creature, key, move || wanted.set(None))),
        None => view! {
            <ul class="rows">{move || rows.get().into_iter().map(row).collect_view()}</ul>
            <div class="tools">
                {STARTS.map(start)}
                <button on:click=move |_| make(other())>
                    <Icon name="plus" />
                    "Other feature"
                </button>
            </div>
            <div>
                <Fold title="Write one in stat-block words">
                    <InWords creature key=None on_read=|()| () />
                </Fold>
                <Fold title="Borrow one from a monster">
                    <Borrow edition on_pick=borrow />
                </Fold>
            </div>
        }
        .into_any(),
    };
    view! {
        <h3>"Attacks and features"</h3>
        {body}
    }
}

fn workbench(
    creature: Bound<Creature>,
    key: String,
    leave: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let key = StoredValue::new(key);
    let get = move || Feature {
        id: String::new(),
        ..creature
            .value
            .read()
            .feature(&key.read_value())
            .unwrap_or_default()
    };
    let set = move |mut edited: Feature| {
        // Once the DM has given it effects, it is no longer left out.
        if matches!(edited.support, Support::Ignored(_) | Support::Harmless)
            && edited.effects.len() + edited.modifiers.len() > 0
        {
            edited.support = Support::Simulated;
            edited.unread.clear();
        }
        creature.edit(|it| it.put_feature(&key.read_value(), edited));
    };
    let feature = Bound::new(get, set);
    let in_words = (!feature.value.read().wording.is_empty()).then(
        || view! { <InWords creature key=Some(key.get_value()) on_read=move |()| leave() /> },
    );
    // Once it is in the full form it stays there, whatever it comes to.
    let is_ready = RwSignal::new(true);
    let kind = Memo::new(move |last: Option<&Option<Kind>>| {
        let fitting =
            Ready::of(&feature.value.read()).filter(|_| is_ready.get() && last != Some(&None));
        fitting.map(|it| last.copied().flatten().unwrap_or(it.kind))
    });
    let form = move || match kind.get() {
        Some(kind) => view! { <ReadyForm feature start=Ready::new(kind) /> }.into_any(),
        None => view! { <Form bind=feature /> }.into_any(),
    };
    view! {
        <div class="workbench stack">
            {in_words}
            {form}
            {move || entry(&feature.value.read())}
            <div class="tools">
                <button on:click=move |_| leave()>"Back to the list"</button>
                <button hidden=move || kind.get().is_none() on:click=move |_| is_ready.set(false)>
                    "All its settings"
                </button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Borrow(edition: Edition, #[prop(into)] on_pick: Callback<Feature>) -> impl IntoView {
    let (monsters, chosen) = (bestiary::all(edition), RwSignal::new(0));
    let features = move || {
        let features = &monsters[chosen.get()].features;
        let names = features
            .iter()
            .filter(|it| it.effects.len() + it.modifiers.len() > 0)
            .map(|it| it.name.clone())
            .collect();
        let pick = move |name: String| {
            features
                .iter()
                .filter(|it| it.name == name)
                .take(1)
                .for_each(|it| on_pick.run(it.clone()))
        };
        view! { <Picker label="Add its…" options=names on_pick=pick /> }
    };
    view! {
        <div class="fields bottom">
            <Choice
                label="Monster"
                bind=chosen
                options=monsters.iter().map(|it| it.name.clone()).enumerate().collect()
            />
            {features}
        </div>
    }
}
