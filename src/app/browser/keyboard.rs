//! A keyboard keeps its place when what has the focus goes away.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// Long enough for the page to be drawn again.
const REDRAW: Duration = Duration::from_millis(60);

fn is_lost() -> bool {
    document().active_element().is_none() || super::focused("body, :disabled").is_some()
}

fn focus(element: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}

/// Once what is on show now has gone, the focus comes back to where it is now.
pub fn come_back_later() {
    let opener = StoredValue::new_local(document().active_element());
    on_cleanup(move || {
        if let Some(opener) = opener.try_get_value().flatten() {
            request_animation_frame(move || _ = is_lost().then(|| focus(&opener)));
        }
    });
}

/// To the nearest of these that is left: to what it marks `data-first`, or else to its start.
fn fall_back(around: Vec<Element>) {
    for element in around.iter().filter(|it| it.is_connected() && is_lost()) {
        match element.query_selector("[data-first]:not([hidden], :disabled)") {
            Ok(Some(first)) => focus(&first),
            _ => {
                element.set_attribute("tabindex", "-1").ok();
                focus(element);
            }
        }
    }
}

fn press(event: KeyboardEvent) {
    if matches!(event.key().as_str(), "Enter" | " " | "Escape") {
        let parent = super::focused("button, a").and_then(|it| it.parent_element());
        let around = std::iter::successors(parent, |it| it.parent_element());
        let around = Vec::from_iter(around.take_while(|it| it.tag_name() != "BODY"));
        set_timeout(move || fall_back(around), REDRAW);
    }
}

pub fn guard() {
    super::on(&window(), "keydown", press);
    // The space bar clicks as it is let go.
    super::on(&window(), "keyup", press);
}
