//! Damage and healing in two taps: who, and how much.

use augury::dice::Dice;
use augury::model::{DamageType, MOST_HP, Term};
use augury::table::Deed;
use leptos::prelude::*;

use super::Tracker;
use crate::parts::{Choice, Icon};

/// A second tap halves the damage, as on a save, and a third lets go.
pub fn pick(tracker: Tracker, id: String, is_healing: bool) {
    let is_switch = tracker.is_healing.get_untracked() != is_healing;
    tracker.is_healing.set(is_healing);
    tracker.aiming.set(None);
    tracker.picked.update(|picked| {
        picked.retain(|_| !is_switch);
        match picked.iter().position(|it| it.0 == id) {
            Some(place) if is_healing || picked[place].1 => drop(picked.remove(place)),
            Some(place) => picked[place].1 = true,
            None => picked.push((id, false)),
        }
    });
}

/// Each with whether it is magical, which matters only for a weapon's three.
fn kinds() -> Vec<((Option<DamageType>, bool), String)> {
    use DamageType::{Bludgeoning, Piercing, Slashing};
    let mut all = vec![((None, false), "As taken".into())];
    for &kind in DamageType::ALL {
        let is_a_weapons = matches!(kind, Bludgeoning | Piercing | Slashing);
        all.push(((Some(kind), !is_a_weapons), kind.title()));
        all.extend(is_a_weapons.then(|| ((Some(kind), true), format!("{}, magic", kind.title()))));
    }
    all
}

pub fn draw(tracker: Tracker) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (kind, input) = (
        RwSignal::new((None, false)),
        NodeRef::<leptos::html::Input>::new(),
    );
    let deal = move |amount: Dice| {
        let (at, (kind, is_magical)) = (tracker.picked.get_untracked(), kind.get_untracked());
        tracker.declare(match tracker.is_healing.get_untracked() {
            true => Deed::Heal {
                at: at.into_iter().map(|it| it.0).collect(),
                amount,
            },
            false => Deed::Damage {
                at,
                amount,
                kind,
                is_magical,
            },
        });
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match typed.get_untracked().parse::<Dice>() {
            Ok(amount) if (0..=MOST_HP as i32).contains(&amount.highest()) => deal(amount),
            _ => fault.set(true),
        }
    };
    let whom = move || {
        let name = |(id, is_half): &(String, bool)| {
            tracker.row(id).name + if *is_half { " (half)" } else { "" }
        };
        let verb = if tracker.is_healing.get() {
            "Heal"
        } else {
            "Damage"
        };
        format!(
            "{verb} {}",
            Vec::from_iter(tracker.picked.read().iter().map(name)).join(", ")
        )
    };
    let hint = move || match () {
        () if fault.get() => "Type a number up to 100,000, or dice.",
        () if tracker.is_healing.get() || tracker.picked.read().len() > 1 => "",
        () => "Tap others too, or again for half.",
    };
    // A phone's number pad has no letters.
    let key = move |letter: char, name: &'static str| {
        let press = move |_| {
            typed.write().push(letter);
            input.get_untracked().map(|it| it.focus());
        };
        view! { <button type="button" class="letter" aria-label=name on:mousedown=|it| it.prevent_default() on:click=press>{letter}</button> }
    };
    let amount =
        |amount| view! { <button on:click=move |_| deal(Dice::flat(amount))>{amount}</button> };
    view! {
        <header class="pad">
            <p><b>{whom}</b><small class:fault=fault role="status">{hint}</small></p>
            <span hidden=tracker.is_healing><Choice label="Damage type" bind=kind options=kinds() /></span>
            <button class="icon" aria-label="Cancel" data-back on:click=move |_| tracker.put_down()>
                <Icon name="close" />
            </button>
        </header>
        <div class="choices amounts">{(1..=24).map(amount).collect_view()}</div>
        <form aria-label="Amount" on:submit=submit>
            <input
                node_ref=input
                inputmode="numeric"
                enterkeyhint="done"
                autocomplete="off"
                aria-label="Another amount"
                placeholder="31, or 16d6"
                aria-invalid=move || fault.get().then_some("true")
                bind:value=typed
            />
            {key('d', "Type d")}
            {key('+', "Type plus")}
            <button class="primary">"Apply"</button>
        </form>
    }
    .into_any()
}
