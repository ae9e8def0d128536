//! The sheet of one group in the fight: its card, and every way to change it.

use augury::content::{classes, rest};
use augury::model::{
    Ability, Build, Creature, Edition, Edits, Group, Rank, Side, Term, Who, modifier,
};
use leptos::prelude::*;

use crate::creature::{Card, Editor};
use crate::desk::Desk;
use crate::parts::{Bound, Choice, Field, Picker, Sheet, Tabs, Tags, bind};
use crate::store;

#[component]
pub fn MemberSheet(
    side: Side,
    group: Bound<Group>,
    editing: bool,
    #[prop(into)] on_close: Callback<()>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let edition = expect_context::<Desk>()
        .encounter()
        .value
        .read_untracked()
        .edition;
    let creature = crate::creature::of_group(group, edition);
    let super::Headline(note) = expect_context();
    let tab = RwSignal::new(usize::from(editing));
    let is_built = Memo::new(move |_| matches!(group.value.read().who, Who::Character(_)));
    let is_homebrew = Memo::new(move |_| matches!(group.value.read().who, Who::Homebrew(_)));
    let keep = move |_| {
        let homebrew = Who::Homebrew(Box::new(creature.value.get_untracked()));
        group.edit(|it| {
            *it = Group {
                who: homebrew,
                library_id: store::new_id(),
                name: String::new(),
                edits: Edits::default(),
                ..it.clone()
            }
        });
    };
    let restore = move |_| {
        group.edit(|it| {
            it.edits = Edits::default();
            if let Who::Character(build) = &mut it.who {
                *build = Build::new(&build.class, build.level);
            }
        });
    };
    let ranks = move || {
        vec![
            (None, "Where it fights best".into()),
            (Some(Rank::Front), "Front".into()),
            (Some(Rank::Back), "Back".into()),
        ]
    };
    let round = Bound::new(
        move || u16::from(group.value.read().late) + 1,
        move |round: u16| group.edit(|it| it.late = (round - 1) as u8),
    );
    let body = move || match tab.get() {
        0 => view! { <Card creature=creature.value edition /> }.into_any(),
        1 => {
            let class_fields = is_built.get().then(|| {
                view! { <BuildFields group creature=creature.value edition /> }.into_any()
            });
            view! { <Editor creature edition class_fields is_homebrew=is_homebrew.get() /> }
                .into_any()
        }
        _ => view! {
            <div class="fields">
                <Field label="How many" bind=bind!(group.count) range=1.0..=500.0 />
                <Field
                    label="Arrives in round"
                    bind=round
                    range=1.0..=50.0
                    hint="Later than 1 makes a wave."
                />
                <Choice label="Rank" bind=bind!(group.rank) options=ranks() wide=true />
            </div>
        }
        .into_any(),
    };
    view! {
        <Sheet title=Signal::derive(move || creature.value.read().name.clone()) note on_close>
            <Tabs label="Views" names=&["Card", "Edit", "In this fight"] bind=tab />
            {body}
            <div class="tools sheet-foot">
                <button on:click=move |_| {
                    on_remove.run(())
                }>{if side == Side::Party { "Remove from the party" } else { "Remove" }}</button>
                <button
                    hidden=move || is_built.get() || !group.value.read().library_id.is_empty()
                    on:click=keep
                >
                    "Save to the library"
                </button>
                <button
                    hidden=move || {
                        is_homebrew.get()
                            || group
                                .value
                                .with(|it| {
                                    it.is_stock()
                                        || (!is_built.get() && it.edits == Edits::default())
                                })
                    }
                    on:click=restore
                >
                    "Back to stock"
                </button>
            </div>
        </Sheet>
    }
}

/// The choices that a character's other numbers follow from.
#[component]
fn BuildFields(group: Bound<Group>, creature: Signal<Creature>, edition: Edition) -> impl IntoView {
    let get = move || {
        if let Who::Character(build) = &group.value.read().who {
            build.clone()
        } else {
            Build::default()
        }
    };
    let build = Bound::new(get, move |build| {
        group.edit(|it| it.who = Who::Character(build))
    });
    let score = move |&ability: &Ability| {
        let bind = Bound::new(
            move || creature.read().stats.scores[ability],
            move |score| build.edit(|it| it.scores[ability] = Some(score)),
        );
        view! { <Field label=ability.short() bind range=1.0..=30.0 /> }
    };
    let class_names = classes::all().iter().map(|class| {
        (
            class.name.to_lowercase(),
            format!("{} ({})", class.name, class.subclass),
        )
    });
    let weapons = [(String::new(), "Stock".into())]
        .into_iter()
        .chain(classes::weapons().map(|name| (name.into(), name.into())));
    let magic = [(None, "Stock".into()), (Some(0), "No".into())]
        .into_iter()
        .chain((1..=3).map(|plus| (Some(plus), format!("+{plus}"))));
    let hit_dice = move || {
        let (build, constitution) = (
            build.value.get(),
            creature.read().stats.scores[Ability::Constitution],
        );
        Some(rest::in_words(
            build.level,
            classes::find(&build.class)?.hit_die,
            modifier(constitution),
            edition,
        ))
    };
    let extras = bind!(build.extras);
    view! {
        <div class="fields">
            <Choice label="Class" bind=bind!(build.class) options=class_names.collect() />
            <Field label="Level" bind=bind!(build.level) range=1.0..=20.0 />
            <Choice label="Weapon" bind=bind!(build.weapon) options=weapons.collect() />
            <Choice label="Magic weapon" bind=bind!(build.magic_weapon) options=magic.collect() />
        </div>
        <div class="fields six">{Ability::ALL.iter().map(score).collect_view()}</div>
        <p class="note">{hit_dice}</p>
        <Tags names=extras />
        <Picker
            label="Add a feat, a potion or another class’s feature"
            options=classes::extras(edition)
            on_pick=move |name: String| {
                extras.edit(|it| it.extend((!it.contains(&name)).then_some(name)))
            }
        />
    }
}
