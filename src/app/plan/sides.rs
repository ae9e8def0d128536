//! The lists of who is on each side.

use augury::content::roster;
use augury::documents::Document;
use augury::model::{Build, Encounter, Group, MOST_COMBATANTS, Side, Who};
use leptos::prelude::*;

use super::{adder::Adder, member::MemberSheet};
use crate::desk::Desk;
use crate::parts::{Bound, Choice, Field, Fold, Icon, Stepper, bind};

/// Brings a saved party into the encounter. With an id that the library lacks, starts an empty one.
pub fn use_party(desk: Desk, encounter: &mut Encounter, id: &str) {
    (encounter.party_id, encounter.party_name, encounter.party) = match desk.library.get(id) {
        Some(Document::Party { name, members }) => (id.into(), name, members),
        _ => Default::default(),
    };
    desk.refresh_creatures(encounter);
}

/// One group of a side. It reads as nobody for the moment between its removal and its row's.
fn group_at(encounter: Bound<Encounter>, side: Side, place: usize) -> Bound<Group> {
    let get = move || {
        encounter
            .value
            .read()
            .side(side)
            .get(place)
            .cloned()
            .unwrap_or(Group::of(0, Who::Homebrew(Box::default())))
    };
    Bound::new(get, move |group| {
        encounter.edit(|it| {
            it.side_mut(side)
                .get_mut(place)
                .into_iter()
                .for_each(|old| old.clone_from(&group))
        })
    })
}

#[component]
pub fn SidePanel(side: Side) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let encounter = desk.encounter();
    // The place of the group whose sheet is open, and whether it opens on the editor.
    let open = RwSignal::new(None::<(usize, bool)>);
    let remove = move |place: usize| {
        encounter
            .edit(|it| drop((place < it.side(side).len()).then(|| it.side_mut(side).remove(place))))
    };
    let count = Memo::new(move |_| encounter.value.read().side(side).len());
    let row = move |place| {
        view! {
            <Row
                side
                group=group_at(encounter, side, place)
                on_open=move |()| open.set(Some((place, false)))
                on_remove=move |()| remove(place)
            />
        }
    };
    let sheet = move || {
        let (place, editing) = open.get()?;
        let on_remove = move |()| {
            open.set(None);
            remove(place);
        };
        Some(view! {
            <MemberSheet
                side
                group=group_at(encounter, side, place)
                editing
                on_close=move |()| open.set(None)
                on_remove
            />
        })
    };
    let title = if side == Side::Party { "Party" } else { "Foes" };
    let present = move || {
        encounter
            .value
            .read()
            .side(side)
            .iter()
            .filter(|it| it.is_present())
            .fold(0_u32, |sum, it| sum.saturating_add(it.count))
    };
    let named = move || {
        Some(encounter.value.read().party_name.clone())
            .filter(|name| side == Side::Party && !name.is_empty())
            .map(|name| format!("{name} · "))
    };
    view! {
        <section class="panel side" aria-label=title>
            <header>
                <h2>{title}</h2>
                <small>{named}{present}</small>
            </header>
            <ul class="rows">
                <For each=move || 0..count.get() key=|place| *place children=row />
            </ul>
            <Adder side on_made=move |place| open.set(Some((place, true))) />
            {(side == Side::Party)
                .then(|| {
                    view! {
                        <Fold title="Name or switch the party">
                            <SavedParties />
                        </Fold>
                    }
                })}
            {sheet}
        </section>
    }
}

#[component]
fn SavedParties() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let encounter = desk.encounter();
    let saved = Memo::new(move |_| {
        desk.library
            .all(|it| matches!(it, Document::Party { .. }).then(|| it.name().clone()))
    });
    let chosen = Bound::new(
        move || encounter.value.read().party_id.clone(),
        move |id: String| encounter.edit(|it| use_party(desk, it, &id)),
    );
    let choice = move || {
        let unnamed = chosen
            .value
            .read()
            .is_empty()
            .then(|| (String::new(), "Not named".into()));
        let options = unnamed
            .into_iter()
            .chain(saved.get())
            .chain([("new".into(), "A new party…".into())])
            .collect();
        view! { <Choice label="Saved parties" bind=chosen options /> }
    };
    view! {
        <div class="fields">
            <Field
                label="Party name"
                bind=bind!(encounter.party_name)
                hint="A named party saves itself."
            />
            {choice}
        </div>
    }
}

#[component]
fn Row(
    side: Side,
    group: Bound<Group>,
    #[prop(into)] on_open: Callback<()>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let edition = expect_context::<Desk>().encounter();
    let edition = bind!(edition.edition).value;
    let creature = Memo::new(move |_| roster::creature(&group.value.read(), edition.get()));
    let name = Memo::new(move |_| {
        creature
            .read()
            .as_ref()
            .map_or("Unknown".into(), |it| it.name.clone())
    });
    let about = move || match (&*creature.read(), &*group.value.read()) {
        (Err(problem), _) => problem.to_string(),
        (Ok(creature), group) => {
            let kind = match &group.who {
                Who::Character(build) if group.is_stock() => format!("Stock {} · ", build.class),
                Who::Character(build) => format!("Custom {} · ", build.class),
                Who::Monster { .. } | Who::Placeholder(_) if group.edits != Default::default() => {
                    "Edited · ".into()
                }
                Who::Monster { edition: own, .. } if *own != edition.get() => format!("{own} · "),
                _ => String::new(),
            };
            let late = if group.late > 0 {
                format!(" · round {}", u16::from(group.late) + 1)
            } else {
                String::new()
            };
            let rating = creature
                .cr
                .filter(|_| creature.level.is_none())
                .map_or(String::new(), |cr| format!("CR\u{a0}{cr} · "));
            let many = if group.count > 1 && matches!(group.who, Who::Character(_)) {
                format!("{} × ", group.count)
            } else {
                String::new()
            };
            format!(
                "{many}{kind}{rating}AC\u{a0}{} · {}\u{a0}HP{late}",
                creature.stats.ac, creature.stats.hp
            )
        }
    };
    let is_built = Memo::new(move |_| matches!(group.value.read().who, Who::Character(_)));
    let stepper = move || match is_built.get() {
        true => {
            let get = move || {
                if let Who::Character(build) = &group.value.read().who {
                    build.level.into()
                } else {
                    1
                }
            };
            let set = move |level: u32| {
                group.edit(|it| {
                    if let Who::Character(Build { level: old, .. }) = &mut it.who {
                        *old = level as u8
                    }
                })
            };
            view! {
                <Stepper
                    label=Signal::derive(move || format!("{} level", name.get()))
                    bind=Bound::new(get, set)
                    least=1
                    most=20
                />
            }
        }
        false => {
            view! {
                <Stepper
                    label=Signal::derive(move || format!("{} count", name.get()))
                    bind=bind!(group.count)
                    least=1
                    most=MOST_COMBATANTS
                />
            }
        }
    };
    let absent = bind!(group.absent);
    let last = match side {
        Side::Party => view! {
            <button
                class="icon presence"
                title="Here tonight?"
                aria-label=move || format!("{} is absent", name.get())
                aria-pressed=move || absent.value.get().to_string()
                on:click=move |_| absent.edit(|it| *it = !*it)
            >
                <Icon name="person" />
            </button>
        }
        .into_any(),
        Side::Foes => view! {
            <button
                class="icon"
                title="Remove"
                aria-label=move || format!("Remove {}", name.get())
                on:click=move |_| on_remove.run(())
            >
                <Icon name="close" />
            </button>
        }
        .into_any(),
    };
    view! {
        <li class="row" class:absent=absent.value class:levelled=is_built>
            <button class="who" on:click=move |_| on_open.run(())>
                <b>{name}</b>
                <small>{about}</small>
            </button>
            {stepper}
            {last}
        </li>
    }
}
