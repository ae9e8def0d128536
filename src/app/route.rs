//! Routes live in the fragment, since a static host knows only one page.

use leptos::prelude::*;

/// What follows `#/`.
pub fn current() -> String {
    window()
        .location()
        .hash()
        .unwrap_or_default()
        .trim_start_matches(['#', '/'])
        .into()
}

/// The route, as it changes.
pub fn watch() -> ReadSignal<String> {
    let (route, set_route) = signal(current());
    window_event_listener(leptos::ev::hashchange, move |_| set_route.set(current()));
    route
}

/// Changes the address without a step in the history, and without redrawing.
pub fn rename(route: &str) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(
                &wasm_bindgen::JsValue::NULL,
                "",
                Some(&format!("#/{route}")),
            )
            .ok();
    }
}

pub fn go(route: &str) {
    window().location().set_hash(&format!("/{route}")).ok();
}
