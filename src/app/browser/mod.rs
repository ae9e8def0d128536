//! Small services of the browser.

mod fetch;
mod files;
pub mod keyboard;
pub mod taps;
mod time;
mod wake_lock;

use augury::Problem;
pub use fetch::fetch_text;
pub use files::{download, file_name, read_text};
use leptos::prelude::*;
pub use time::{backoff, pause, within};
pub use wake_lock::stay_awake;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlElement};

use crate::notices;

/// The folder that the app is served from. Sites on one host share an origin, so stored things are
/// named by it.
pub fn scope() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!(
        "augury:{}",
        &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
    )
}

/// Listens for as long as the target lasts, ahead of the listeners of what is inside it.
pub fn on<E: JsCast>(target: &EventTarget, event: &str, act: impl Fn(E) + 'static) {
    let hear = Closure::<dyn Fn(Event)>::new(move |event: Event| act(event.unchecked_into()));
    let hear = hear.into_js_value();
    (target.add_event_listener_with_callback_and_bool(event, hear.unchecked_ref(), true)).ok();
}

/// Whenever the page comes back into view.
pub fn on_return(act: impl Fn() + 'static) {
    on(&document(), "visibilitychange", move |_: Event| {
        if !document().hidden() {
            act()
        }
    });
}

/// Whether the browser has this property, and lets the page read it.
pub fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &name.into()).is_ok_and(|it| it.is_object())
}

/// What has the focus, if it fits the selector.
pub fn focused(selector: &str) -> Option<Element> {
    let element = document().active_element()?;
    element.matches(selector).ok()?.then_some(element)
}

/// A field hands over what was typed in it when it is left.
pub fn leave_field() {
    if let Some(field) = focused("input, textarea") {
        field.unchecked_into::<HtmlElement>().blur().ok();
    }
}

/// Copies a link to one of the app's routes, or shows it if the clipboard is refused.
pub fn share(route: Result<String, Problem>) {
    let route = match route {
        Ok(route) => route,
        Err(problem) => return notices::warn(problem.to_string()),
    };
    let here = window().location().href().unwrap_or_default();
    let link = format!("{}#/{route}", here.split('#').next().unwrap_or_default());
    leptos::task::spawn_local(async move {
        let copy = || JsFuture::from(window().navigator().clipboard().write_text(&link));
        if navigator_has("clipboard") && copy().await.is_ok() {
            notices::say("Link copied.");
        } else {
            notices::show_to_copy("Copy this link:", link);
        }
    });
}

/// A small preference. Losing one costs nothing, so a failure is not reported.
pub fn remember(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage.set_item(&format!("{}{key}", scope()), value).ok();
    }
}

pub fn recall(key: &str) -> Option<String> {
    window()
        .local_storage()
        .ok()??
        .get_item(&format!("{}{key}", scope()))
        .ok()?
}

pub fn forget(key: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage.remove_item(&format!("{}{key}", scope())).ok();
    }
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Scrolls no further than it takes to show it.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// So that typing replaces what a field holds.
pub fn select_all(event: web_sys::FocusEvent) {
    event_target::<web_sys::HtmlInputElement>(&event).select();
}
