//! What is under the DM's thumb: the active creature's actions, their targets, the pad, or rolls to
//! look over. The first three are of one height, so nothing comes up under a finger.

use augury::combat::rules::Occasion;
use augury::model::Side;
use augury::table::{Aim, Deed, Offer, Row, State};
use leptos::prelude::*;

use super::tracker::new_seed;
use super::{Opened, Tracker, pad, preview};
use crate::parts::{Choice, Icon};
use crate::{browser, route};

#[derive(Clone, PartialEq)]
enum Mode {
    Actions,
    Aiming(Offer),
    Pad,
    Preview,
}

pub fn draw(tracker: Tracker) -> AnyView {
    let mode = Memo::new(move |_| match tracker.aiming.get() {
        _ if tracker.is_pending() => Mode::Preview,
        _ if !tracker.picked.read().is_empty() => Mode::Pad,
        Some(offer) => Mode::Aiming(offer),
        None => Mode::Actions,
    });
    // Another tab may have moved the fight on.
    let changes = Memo::new(move |_| tracker.fight.read().changes);
    Effect::watch(
        move || changes.get(),
        move |_, _, _| tracker.aiming.set(None),
        false,
    );
    let keys = window_event_listener(leptos::ev::keydown, move |event| shortcut(tracker, &event));
    on_cleanup(|| keys.remove());
    let shown = move || {
        let mode = mode.get();
        // What had the focus is about to go, and a keyboard must not lose its place.
        if browser::focused(".dock :focus-visible").is_some() {
            request_animation_frame(|| {
                browser::focus(".dock [data-first]:not([hidden], :disabled)")
            });
        }
        // Rolls that wait are kept with the fight, and Back does not throw them away.
        if matches!(mode, Mode::Aiming(_) | Mode::Pad) {
            route::step_into_sheet();
        }
        untrack(|| match mode {
            Mode::Actions => actions(tracker),
            Mode::Aiming(offer) => aiming(tracker, offer),
            Mode::Pad => pad::draw(tracker),
            Mode::Preview => preview::draw(tracker),
        })
    };
    view! { <section class="dock" aria-label="Actions">{shown}</section> }.into_any()
}

/// Wherever the focus is, a digit goes to an open pad, and Escape puts down what has been picked.
fn shortcut(tracker: Tracker, event: &web_sys::KeyboardEvent) {
    match event.key().as_bytes() {
        _ if browser::focused(".sheet *").is_some() => {}
        b"Escape" => tracker.put_down(),
        [b'0'..=b'9'] if browser::focused("input, select").is_none() => {
            browser::focus(".dock form input")
        }
        _ => {}
    }
}

pub fn offer_button(tracker: Tracker, offer: Offer) -> AnyView {
    let note = offer
        .why_not
        .clone()
        .unwrap_or_else(|| offer.summary.clone());
    let (name, is_extra, is_barred) = (offer.name.clone(), offer.is_extra, offer.why_not.is_some());
    let take = move |_| {
        tracker.sheet.set(None);
        tracker.take_up(offer.clone());
    };
    view! {
        <button class:extra=is_extra aria-label=name.clone() aria-description=note.clone() disabled=is_barred on:click=take>
            <b>{name.clone()}</b>
            <small>{note.clone()}</small>
        </button>
    }
    .into_any()
}

fn actions(tracker: Tracker) -> AnyView {
    let scene = tracker.scene;
    let is_unbegun = Memo::new(move |_| scene.read().round == 0);
    let (ending, offers) = (
        Memo::new(move |_| scene.read().ending),
        Memo::new(move |_| scene.read().offers.clone()),
    );
    let active = Memo::new(move |_| scene.read().active().cloned());
    let occasion = move || scene.read().choice.as_ref().map(|it| it.1);
    let head = move || {
        let Some(row) = active.get() else {
            let words = if is_unbegun.get() {
                "Type in the players’ initiative, then begin."
            } else {
                ""
            };
            return view! { <p>{words}</p> }.into_any();
        };
        let what = match occasion() {
            Some(Occasion::LegendaryAction) => ": legendary action",
            Some(Occasion::LairAction) => ": lair action",
            _ => "",
        };
        let (about, Row { id, name, .. }) = (row.in_words(), row);
        view! {
            <button class="who" on:click=move |_| tracker.sheet.set(Some(Opened::Combatant(id.clone())))>
                <b>{name}{what}</b>
                <small>{about}</small>
            </button>
        }
        .into_any()
    };
    let body = move || match (ending.get(), offers.get()) {
        (Some(ending), _) => {
            view! { <p class="answer" role="alert">{ending.in_words()}</p> }.into_any()
        }
        (_, offers) if offers.is_empty() => {
            view! { <p class="note">"It can do nothing this turn."</p> }.into_any()
        }
        (_, offers) => offers
            .into_iter()
            .map(|it| offer_button(tracker, it))
            .collect_view()
            .into_any(),
    };
    let onward = move || match occasion() {
        _ if is_unbegun.get() => "Begin",
        Some(Occasion::LegendaryAction | Occasion::LairAction) => "Pass",
        _ => "Next turn",
    };
    let can_be_coached = move || {
        ending.read().is_none()
            && !offers.read().is_empty()
            && active
                .read()
                .as_ref()
                .is_some_and(|it| it.side == Some(Side::Foes))
    };
    view! {
        <header>
            {head}
            <button class="quiet" hidden=move || !can_be_coached() on:click=move |_| tracker.sheet.set(Some(Opened::Coach))>
                "Coach"
            </button>
            <button class="quiet" hidden=move || !is_unbegun.get() on:click=move |_| tracker.change(&|it| it.reroll_initiative(new_seed()))>
                "Roll all again"
            </button>
        </header>
        <div class="choices" hidden=move || is_unbegun.get()>{body}</div>
        <footer>
            <button data-repeats disabled=move || tracker.fight.read().past.is_empty() on:click=move |_| tracker.touch(&|it| it.undo())>
                <Icon name="undo" />
                "Undo"
            </button>
            <button class:primary=move || ending.read().is_none() data-repeats data-first on:click=move |_| tracker.declare(Deed::Pass)>
                {onward}
            </button>
            <button class="primary" hidden=move || ending.read().is_none() on:click=move |_| super::end(tracker)>
                "End the fight"
            </button>
        </footer>
    }
    .into_any()
}

fn aiming(tracker: Tracker, offer: Offer) -> AnyView {
    let (side, is_several) = match offer.aim {
        Aim::Nobody => (None, false),
        Aim::One(side) => (Some(side), false),
        Aim::Several(side) => (Some(side), true),
    };
    let Some(first) = offer.ways.first().map(|it| it.1.clone()) else {
        return ().into_any();
    };
    let (way, chosen) = (RwSignal::new(first), RwSignal::new(Vec::<String>::new()));
    let go = move |at| tracker.declare(way.get_untracked().aimed(at));
    let mut rows = tracker.scene.get_untracked().rows;
    // The dead are there for a spell that brings them back.
    rows.retain(|it| {
        it.side.and(side).is_some()
            && (it.state.is_in_the_fight() || (it.state == State::Dead && offer.revives))
    });
    if let Deed::Use { who, .. } = way.get_untracked() {
        rows.retain(|it| it.id != who || it.side == side);
    }
    rows.sort_by_key(|it| it.side != side);
    let meant = Vec::from_iter(
        rows.iter()
            .filter(|it| it.side == side)
            .map(|it| it.id.clone()),
    );
    let target = |row: Row| {
        let id = StoredValue::new(row.id.clone());
        let is_chosen = move || chosen.read().contains(&id.read_value());
        let tap = move |_| match untrack(is_chosen) {
            _ if !is_several => go(vec![id.get_value()]),
            true => chosen.write().retain(|it| *it != *id.read_value()),
            false => chosen.write().push(id.get_value()),
        };
        view! {
            <button class:foe=row.side == Some(Side::Foes) class="target" data-first aria-label=row.name.clone()
                aria-pressed=move || is_several.then(|| is_chosen().to_string()) on:click=tap>
                <b>{row.name.clone()}</b>
                <small>{format!("{} HP · AC {}", row.hp, row.ac)}</small>
            </button>
        }
    };
    let levels = Vec::from_iter(offer.ways.into_iter().map(|(label, deed)| (deed, label)));
    let ask = match side {
        None => "",
        Some(_) if is_several => ": on whom?",
        Some(_) => ": at whom?",
    };
    let card = side
        .is_none()
        .then(|| view! { <p class="note">{offer.card.clone()}</p> });
    view! {
        <header>
            <p><b>{offer.name}{ask}</b><small title=offer.card.clone()>{side.map(|_| offer.card.clone())}</small></p>
            {(levels.len() > 1).then(|| view! { <Choice label="Slot" bind=way options=levels /> })}
        </header>
        <div class="choices">{rows.into_iter().map(target).collect_view()}{card}</div>
        <footer>
            <button data-back on:click=move |_| tracker.put_down()>"Cancel"</button>
            <button hidden=!is_several on:click=move |_| chosen.set(meant.clone())>
                {if side == Some(Side::Party) { "All the party" } else { "All the foes" }}
            </button>
            <button class="primary" data-first hidden=side.is_some() && !is_several disabled=move || is_several && chosen.read().is_empty()
                on:click=move |_| go(chosen.get_untracked())>
                "Use it"
            </button>
        </footer>
    }
    .into_any()
}
