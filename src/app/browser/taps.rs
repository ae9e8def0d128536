//! A double tap acts once. The first tap may have put something else under the finger.
//!
//! A control that is meant to be tapped again and again says so with `data-repeats`.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// Safari on a phone does not count taps, so these milliseconds and pixels tell.
const SOON: f64 = 350.0;
const NEAR: i32 = 24;

struct Tap {
    time: f64,
    place: (i32, i32),
    /// The name of what it was on, if that is meant to take another. Text has an empty one.
    repeats: Option<String>,
}

thread_local! {
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
    static IS_SECOND: Cell<bool> = const { Cell::new(false) };
}

fn target(event: &MouseEvent) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn repeats(target: Element) -> Option<String> {
    let controls = "button, a, .button, .check, summary, select";
    match target.closest(controls).ok()? {
        Some(control) if control.has_attribute("data-repeats") => control
            .get_attribute("aria-label")
            .or(control.text_content()),
        // A tap on a sheet itself is on its backdrop, which closes it.
        None if target.tag_name() != "DIALOG" => Some(String::new()),
        _ => None,
    }
}

fn press(event: MouseEvent) {
    let tap = Tap {
        time: event.time_stamp(),
        place: (event.client_x(), event.client_y()),
        repeats: target(&event).and_then(repeats),
    };
    let follows = |last: &Tap| {
        (tap.time - last.time < SOON || event.detail() == 2)
            && (tap.place.0 - last.place.0).abs() < NEAR
            && (tap.place.1 - last.place.1).abs() < NEAR
            && (tap.repeats.is_none() || tap.repeats != last.repeats)
    };
    IS_SECOND.set(LAST.with_borrow(|last| last.as_ref().is_some_and(follows)));
    if IS_SECOND.get() {
        swallow(&event);
    } else {
        LAST.set(Some(tap));
    }
}

fn click(event: MouseEvent) {
    // A key's click has no count.
    if IS_SECOND.take() && event.detail() > 0 {
        return swallow(&event);
    }
    // Safari leaves the focus in a field when a button is tapped.
    if let Some(field) =
        super::focused(".field input, .stepper input, .in-words textarea, .initiative, .call input")
        && let Some(around) = field
            .closest(".field, .stepper, .in-words")
            .ok()
            .flatten()
            .or(Some(field))
        && !around.contains(target(&event).as_deref())
    {
        super::leave_field();
    }
}

fn swallow(event: &MouseEvent) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

pub fn guard() {
    super::on(&window(), "mousedown", press);
    super::on(&window(), "click", click);
}
