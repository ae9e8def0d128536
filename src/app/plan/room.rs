//! The room: picked in one tap, and then adjusted part by part.

use augury::model::{Fall, Hazard, Layout, MOST_HAZARDS, Room, Term};
use leptos::prelude::*;

use crate::parts::{Bound, Check, Choice, Field, Fold, Segments, bind, optional, terms};

#[component]
pub fn RoomFields(room: Bound<Room>) -> impl IntoView {
    let layouts = Vec::from_iter(Layout::ALL.iter().map(|it| (it.room(), it.title())));
    let about = move || match room.value.read().in_words().join(" ") {
        words if words.is_empty() => "Open, lit and level ground.".into(),
        words => words,
    };
    view! {
        <div class="layouts">
            <Segments label="Room" bind=room options=layouts />
        </div>
        <p class="note room-note">{about}</p>
        <Fold title="Adjust the room">{super::folded(move |it| (it.room)(room))}</Fold>
    }
}

pub fn parts(room: Bound<Room>) -> AnyView {
    let widths = (1..=6).map(|it| (Some(it), format!("{it} abreast")));
    let widths = [(None, "Wide open".into())].into_iter().chain(widths);
    let (drop, archers) = (bind!(room.drop), bind!(room.archers));
    // A drop is told apart by what it deals, whatever its numbers.
    let kind = |it: &Option<Fall>| it.as_ref().map(|it| it.kind);
    let drops = [
        (None, "None"),
        (Some(Fall::chasm()), "A chasm"),
        (Some(Fall::lava()), "Lava"),
    ];
    let options = Vec::from_iter(drops.iter().map(|it| (kind(&it.0), it.1.to_string())));
    let kinds = Bound::new(
        move || kind(&drop.value.read()),
        move |wanted| {
            drop.set.run(
                drops
                    .iter()
                    .find(|it| kind(&it.0) == wanted)
                    .and_then(|it| it.0.clone()),
            )
        },
    );
    let has_drop = Memo::new(move |_| drop.value.read().is_some());
    let fall = Bound::new(
        move || drop.value.get().unwrap_or_else(Fall::chasm),
        move |it| drop.set.run(Some(it)),
    );
    let count = Memo::new(move |_| room.value.read().hazards.len());
    view! {
        <div class="fields">
            <Choice label="Width" bind=bind!(room.abreast) options=widths.collect() />
            <Choice label="Light" bind=bind!(room.light) options=terms() />
            <Choice label="Ground" bind=bind!(room.ground) options=terms() />
            <Choice label="Drop" bind=kinds options />
            <Show when=move || has_drop.get()>
                <Field label="Damage of a fall" bind=bind!(fall.damage) />
                <Field label="DC to hold on" bind=bind!(fall.dc) range=1.0..=30.0 />
            </Show>
            <Choice
                label="Foes who can shoot"
                bind=archers
                options=terms()
                hint="A group’s own place is in its sheet.".to_string()
                wide=true
            />
        </div>
        {move || (0..count.get()).map(|place| hazard(room, place)).collect_view()}
        <button
            class="add-hazard"
            disabled=move || { count.get() >= MOST_HAZARDS }
            on:click=move |_| room.edit(|it| it.hazards.push(Hazard::default()))
        >
            "Add a trap or hazard"
        </button>
    }
    .into_any()
}

fn hazard(room: Bound<Room>, place: usize) -> AnyView {
    let it = Bound::new(
        move || {
            room.value
                .read()
                .hazards
                .get(place)
                .cloned()
                .unwrap_or_default()
        },
        move |new: Hazard| {
            room.edit(|it| {
                it.hazards
                    .iter_mut()
                    .skip(place)
                    .take(1)
                    .for_each(|it| *it = new.clone())
            })
        },
    );
    let remove =
        move |_| room.edit(|it| drop(it.hazards.drain(place..it.hazards.len().min(place + 1))));
    let disarm = Bound::new(
        move || it.value.read().disarm_dc.unwrap_or(0),
        move |dc: u8| it.edit(|it| it.disarm_dc = (dc > 0).then_some(dc)),
    );
    view! {
        <div class="fields hazard" role="group" aria-label=format!("Hazard {}", place + 1)>
            <Field label="Hazard" bind=bind!(it.name) wide=true />
            <Field label="On initiative" bind=bind!(it.initiative) range=0.0..=40.0 />
            <Field label="Victims a round" bind=bind!(it.victims) range=1.0..=20.0 />
            <Choice label="Save" bind=bind!(it.save) options=terms() />
            <Field label="Save DC" bind=bind!(it.dc) range=1.0..=30.0 />
            <Field label="Damage" bind=bind!(it.damage) hint="A save halves it." />
            <Choice label="Damage type" bind=bind!(it.kind) options=terms() />
            <Choice label="And for a turn" bind=bind!(it.condition) options=optional("Nothing") />
            <Field label="DC to disarm" bind=disarm range=0.0..=40.0 hint="0 if nothing stops it." />
            <Check label="It catches foes too" bind=bind!(it.catches_foes) />
            <button aria-label="Remove the hazard" on:click=remove>"Remove"</button>
        </div>
    }
    .into_any()
}
