//! The list of a creature's features, and the ways to add one: by form, in words, or from a
//! monster.

use augury::content::bestiary;
use augury::formats::import::Reword;
use augury::model::{Creature, Edition, Feature, Support, Takes};
use leptos::prelude::*;

use super::{card::entry, form::Form};
use crate::parts::{Bound, Choice, Fold, Icon, Picker, terms};
use crate::pool::run_once;

#[component]
pub fn Features(creature: Bound<Creature>, edition: Edition) -> impl IntoView {
    // The feature being edited, as it last stood. An edit can move it in the list, so it is known
    // by what it is.
    let editing = RwSignal::new(None::<Feature>);
    let (is_editing, opened) = (Memo::new(move |_| editing.read().is_some()), Trigger::new());
    let add = move |mut feature: Feature| {
        let base = feature.name.clone();
        for number in 2.. {
            if creature
                .value
                .read_untracked()
                .features
                .iter()
                .all(|it| it.name != feature.name)
            {
                break;
            }
            feature.name = format!("{base} {number}");
        }
        creature.edit(|it| it.features.push(feature.clone()));
        feature
    };
    let edit = move |feature| {
        editing.set(Some(feature));
        opened.notify();
    };
    let row = move |feature: Feature| {
        let (shown, name, feature) = (
            entry(&feature),
            feature.name.clone(),
            StoredValue::new(feature),
        );
        let remove = move |_| {
            creature.edit(|it| it.features.retain(|other| *other != *feature.read_value()))
        };
        view! {
            <li class="row">
                {shown}
                <button
                    class="icon"
                    aria-label=format!("Edit {name}")
                    on:click=move |_| edit(feature.get_value())
                >
                    <Icon name="edit" />
                </button> <button class="icon" aria-label=format!("Remove {name}") on:click=remove>
                    <Icon name="close" />
                </button>
            </li>
        }
    };
    let commit = move |mut edited: Feature| {
        // Once the DM has given it effects, it is no longer left out.
        if matches!(edited.support, Support::Ignored(_) | Support::Harmless)
            && edited.effects.len() + edited.modifiers.len() > 0
        {
            edited.support = Support::Simulated;
        }
        let before = editing.get_untracked();
        editing.set(Some(edited.clone()));
        creature.edit(|it| {
            it.features
                .iter_mut()
                .find(|old| Some(&**old) == before.as_ref())
                .into_iter()
                .for_each(|old| old.clone_from(&edited))
        });
    };
    let feature = Bound::new(move || editing.get().unwrap_or_default(), commit);
    let body = move || {
        opened.track();
        if is_editing.get() {
            return view! {
                <div class="workbench stack">
                    {editing
                        .get_untracked()
                        .filter(|it| !it.wording.is_empty())
                        .map(|it| {
                            view! {
                                <InWords
                                    creature
                                    replacing=Some(it)
                                    on_read=move |()| editing.set(None)
                                />
                            }
                        })} <Form bind=feature /> {move || entry(&feature.value.read())}
                    <div class="tools">
                        <button on:click=move |_| editing.set(None)>"Back to the list"</button>
                    </div>
                </div>
            }
            .into_any();
        }
        view! {
            <ul class="rows">
                {move || creature.value.get().features.into_iter().map(row).collect_view()}
            </ul>
            <div class="tools">
                <button on:click=move |_| edit(add(super::blank_attack()))>
                    <Icon name="plus" />
                    "Attack"
                </button>
                <button on:click=move |_| edit(
                    add(Feature {
                        takes: Takes::Action,
                        ..Feature::named("Feature")
                    }),
                )>
                    <Icon name="plus" />
                    "Other feature"
                </button>
            </div>
            <div>
                <Fold title="Write one in stat-block words">
                    <InWords creature replacing=None on_read=|()| () />
                </Fold>
                <Fold title="Borrow one from a monster">
                    <Borrow edition on_pick=move |feature| drop(add(feature)) />
                </Fold>
            </div>
        }
        .into_any()
    };
    view! {
        <h3>"Attacks and features"</h3>
        {body}
    }
}

/// With `replacing`, it starts from that feature's wording, and what is read takes the feature's
/// place.
#[component]
fn InWords(
    creature: Bound<Creature>,
    replacing: Option<Feature>,
    #[prop(into)] on_read: Callback<()>,
) -> impl IntoView {
    let words = |it: &Feature| format!("{}. {}", it.name, it.wording);
    let (text, fault) = (
        RwSignal::new(replacing.as_ref().map(words).unwrap_or_default()),
        RwSignal::new(None::<String>),
    );
    let takes = RwSignal::new(replacing.as_ref().map_or(Takes::Action, |it| it.takes));
    let (verb, replacing) = (
        if replacing.is_some() {
            "Read it again"
        } else {
            "Add it"
        },
        StoredValue::new(replacing),
    );
    let read = move |_| {
        let (mut edited, old) = (creature.value.get_untracked(), replacing.get_value());
        edited.features.retain(|it| {
            old.as_ref()
                .is_none_or(|old| old.base_name() != it.base_name() || old.takes != it.takes)
        });
        let (kept, work) = (
            edited.features.len(),
            Reword {
                creature: edited,
                takes: takes.get_untracked(),
                text: text.get_untracked(),
            },
        );
        leptos::task::spawn_local(async move {
            match run_once(work).await {
                Ok(mut edited) => {
                    // The limits came from brackets that the name no longer shows.
                    for (new, old) in edited.features[kept..]
                        .iter_mut()
                        .zip(old)
                        .filter(|it| it.0.limits.is_empty())
                    {
                        new.limits = old.limits;
                    }
                    text.try_set(String::new());
                    fault.try_set(None);
                    creature.set.try_run(edited);
                    on_read.try_run(());
                }
                Err(problem) => drop(fault.try_set(Some(problem.to_string()))),
            }
        });
    };
    let example = "Frost Breath (Recharge 5-6). Each creature in a 15-foot cone must make a \
     DC 13 Constitution saving throw, taking 14 (4d6) cold damage on a failed save, or half as \
     much damage on a successful one.";
    view! {
        <textarea
            rows="5"
            aria-label="The feature, in words"
            placeholder=example
            bind:value=text
        ></textarea>
        {move || {
            fault
                .get()
                .map(|text| {
                    view! {
                        <p class="fault" role="alert">
                            {text}
                        </p>
                    }
                })
        }}
        <div class="fields bottom">
            <Choice label="Takes" bind=takes options=terms() />
            <button on:click=read>{verb}</button>
        </div>
    }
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
