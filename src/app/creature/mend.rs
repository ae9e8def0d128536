//! Mending a line that is ignored, on the card itself.

use augury::formats::mend;
use augury::formats::ready::Kind;
use augury::model::{Creature, Effect, Feature, Support, Takes, Use};
use leptos::prelude::*;

use super::{card::entry, ready::ReadyForm};
use crate::parts::{Bound, Segments, Stepper};

/// Takes a feature's place in its creature, and what it has become.
pub type OnMend = Callback<(usize, Feature)>;

pub fn in_place(creature: Bound<Creature>) -> OnMend {
    Callback::new(move |(place, feature)| creature.edit(|it| put(it, place, feature)))
}

pub fn put(creature: &mut Creature, place: usize, feature: Feature) {
    if let Some(key) = creature.features.get(place).map(|it| it.key().to_string()) {
        creature.put_feature(&key, feature);
    }
}

/// Nothing, unless there are words to start from.
pub fn offer(creature: &Creature, place: usize, on_mend: OnMend) -> Option<AnyView> {
    let is_left_out =
        |it: &&Feature| matches!(it.support, Support::Ignored(_)) && !it.wording.is_empty();
    let old = creature.features.get(place).filter(is_left_out)?.clone();
    let attacks = creature
        .attacks()
        .into_iter()
        .map(|it| it.0.base_name().to_string());
    let (label, attacks) = (format!("Mend {}", old.name), Vec::from_iter(attacks));
    let is_open = RwSignal::new(false);
    let done = move |feature: Option<Feature>| {
        is_open.set(false);
        feature.inspect(|it| on_mend.run((place, it.clone())));
    };
    let body = move || match is_open.get() {
        true => untrack(|| form(old.clone(), &attacks, done)),
        false => view! {
            <button class="quiet mend" aria-label=label.clone() on:click=move |_| is_open.set(true)>
                "Mend it"
            </button>
        }
        .into_any(),
    };
    Some(body.into_any())
}

fn form(
    old: Feature,
    attacks: &[String],
    done: impl Fn(Option<Feature>) + Copy + 'static,
) -> AnyView {
    let mended = RwSignal::new(Feature::default());
    let fields = match old.is_called("Multiattack") {
        true => routine(&old, attacks, mended),
        false => ready(old.clone(), mended),
    };
    let is_in_part = !old.effects.is_empty() || !old.modifiers.is_empty();
    let (waive, support) = match is_in_part {
        true => ("The rest does not matter", Support::Simulated),
        false => ("It does not matter", Support::Harmless),
    };
    let label = format!("Mending {}", old.name);
    let waived = Feature {
        support,
        unread: Vec::new(),
        ..old
    };
    let unworded = move || Feature {
        wording: String::new(),
        ..mended.get()
    };
    view! {
        <div class="workbench mending stack" role="group" aria-label=label>
            <p class="note">"This is a guess from its words. Check it: the fight will use the form alone."</p>
            {fields}
            {move || entry(&unworded())}
            <div class="tools">
                <button
                    class="primary"
                    disabled=move || !mend::does_something(&mended.read())
                    on:click=move |_| done(Some(mended.get_untracked()))
                >
                    "Use this"
                </button>
                <button on:click=move |_| done(Some(waived.clone()))>{waive}</button>
                <button class="quiet" on:click=move |_| done(None)>"Cancel"</button>
            </div>
        </div>
    }
    .into_any()
}

fn ready(old: Feature, mended: RwSignal<Feature>) -> AnyView {
    let kind = RwSignal::new(mend::kind(&old));
    let fields = move || {
        let kind = kind.get();
        let start = mend::draft(&old, kind);
        mended.set(start.feature());
        untrack(|| view! { <ReadyForm feature=mended.into() start /> })
    };
    let options = super::features::STARTS.map(|(kind, name): (Kind, _)| (kind, name.into()));
    view! {
        <Segments label="What it is" bind=kind options=options.into() />
        {fields}
    }
    .into_any()
}

/// How many of each attack.
fn routine(old: &Feature, attacks: &[String], mended: RwSignal<Feature>) -> AnyView {
    mended.set(Feature {
        takes: Takes::Action,
        wording: old.wording.clone(),
        effects: old
            .effects
            .iter()
            .filter(|it| matches!(it, Effect::Use(_)))
            .cloned()
            .collect(),
        ..Feature::named(&old.name)
    });
    let named = mended.read_untracked().effects.clone().into_iter();
    let mut choices = Vec::from_iter(named.filter_map(|it| match it {
        Effect::Use(using) => Some(using.one_of),
        _ => None,
    }));
    for attack in attacks {
        if !choices
            .iter()
            .flatten()
            .any(|it| it.eq_ignore_ascii_case(attack))
        {
            choices.push(vec![attack.clone()]);
        }
    }
    let row = |one_of: Vec<String>| {
        let label = Some(one_of.join(" or ")).filter(|it| !it.is_empty());
        let (label, one_of) = (
            label.unwrap_or("Any weapon".into()),
            StoredValue::new(one_of),
        );
        let times = move |it: &Effect| match it {
            Effect::Use(using) if using.one_of == *one_of.read_value() => {
                Some(u32::from(using.times))
            }
            _ => None,
        };
        let set = move |count: u32| {
            let using = Use {
                one_of: one_of.get_value(),
                times: count as u8,
            };
            mended.update(|it| {
                it.effects.retain(|it| times(it).is_none());
                it.effects.extend((count > 0).then_some(Effect::Use(using)));
            })
        };
        let bind = Bound::new(
            move || mended.read().effects.iter().filter_map(times).sum(),
            set,
        );
        view! {
            <li class="row">
                <span class="rest">{label.clone()}</span>
                <Stepper label bind least=0 most=20 />
            </li>
        }
    };
    view! { <ul class="rows">{choices.into_iter().map(row).collect_view()}</ul> }.into_any()
}
