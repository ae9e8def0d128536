//! Routes live in the fragment, since a static host knows only one page.
//!
//! A sheet takes a step in the history, so that Back closes it. Once it has been closed in another
//! way, that step is passed over, or taken by the next sheet. So does what has a button marked
//! `data-back`, which Back presses.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use crate::browser;

/// The marks on a sheet's step, and on the one before it.
const SHEET: f64 = 1.0;
const UNDER_SHEET: f64 = 2.0;

thread_local!(static LAST_MARK: Cell<Option<f64>> = const { Cell::new(None) });

fn mark() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

/// What follows `#/`.
pub fn current() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches(['#', '/']).into()
}

/// The route, as it changes.
pub fn watch() -> ReadSignal<String> {
    let (route, set_route) = signal(current());
    LAST_MARK.set(mark());
    browser::on(&window(), "popstate", |_: Event| drop(moved()));
    window_event_listener(leptos::ev::hashchange, move |_| {
        crate::notices::leave_the_page();
        set_route.set(current());
    });
    route
}

fn moved() -> Result<(), JsValue> {
    browser::leave_field();
    let sheet = document().query_selector(".sheet[open]")?;
    let cancel = document().query_selector("[data-back]")?;
    match (LAST_MARK.replace(mark()), mark()) {
        (Some(SHEET), Some(UNDER_SHEET)) => match (sheet, cancel) {
            (Some(sheet), _) => sheet.unchecked_into::<HtmlDialogElement>().close(),
            (_, Some(cancel)) => cancel.unchecked_into::<HtmlElement>().click(),
            _ => window().history()?.back()?,
        },
        (Some(UNDER_SHEET), Some(SHEET)) => window().history()?.forward()?,
        _ => {}
    }
    Ok(())
}

/// Called as a sheet opens.
pub fn step_into_sheet() {
    if let Some(history) = window().history().ok().filter(|_| mark() != Some(SHEET)) {
        history.replace_state(&UNDER_SHEET.into(), "").ok();
        history.push_state(&SHEET.into(), "").ok();
        LAST_MARK.set(mark());
    }
}

/// Changes the address without a step in the history, and without redrawing.
pub fn rename(route: &str) {
    if let Ok(history) = window().history() {
        let address = format!("#/{route}");
        (history.replace_state_with_url(&mark().into(), "", Some(&address))).ok();
    }
}

pub fn go(route: &str) {
    // The bare address shows Plan already, and a redraw would lose the keyboard's place.
    if route == "plan" && current().is_empty() {
        return rename(route);
    }
    window().location().set_hash(&format!("/{route}")).ok();
}
