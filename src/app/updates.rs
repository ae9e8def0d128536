//! Registers the service worker, and offers each new release as an update.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, ServiceWorkerRegistration};

use crate::{notices, store::Library};

fn on(target: &EventTarget, event: &str, act: impl Fn() + 'static) {
    target
        .add_event_listener_with_callback(
            event,
            Closure::<dyn Fn()>::new(act)
                .into_js_value()
                .unchecked_ref(),
        )
        .ok();
}

pub fn watch() {
    let container = window().navigator().service_worker();
    // There is none on a page that is not served securely.
    if container.is_undefined() {
        return;
    }
    // The old release's files are gone once a new one takes over, so every tab reloads, once its
    // work is saved.
    let (library, is_outdated) = (expect_context::<Library>(), RwSignal::new(false));
    let importer = expect_context::<crate::import::Importer>();
    let had_release = std::cell::Cell::new(container.controller().is_some());
    on(&container, "controllerchange", move || {
        is_outdated.set(had_release.replace(true))
    });
    Effect::new(move || {
        if is_outdated.get() && library.unsaved.read().is_empty() && !importer.is_open.get() {
            window().location().reload().ok();
        }
    });
    register(container);
}

/// Fetching the rest of the release waits until the first forecast has what it needs.
fn register(container: web_sys::ServiceWorkerContainer) {
    let retry = move || {
        if crate::pool::is_starting() {
            register(container)
        } else {
            install(container)
        }
    };
    set_timeout(retry, std::time::Duration::from_millis(500));
}

fn install(container: web_sys::ServiceWorkerContainer) {
    leptos::task::spawn_local(async move {
        let Ok(registration) = JsFuture::from(container.register("./service-worker.js")).await
        else {
            return;
        };
        let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else {
            return;
        };
        follow(&registration);
        let again = registration.clone();
        on(&registration, "updatefound", move || follow(&again));
    });
}

fn follow(registration: &ServiceWorkerRegistration) {
    if let Some(waiting) = registration
        .waiting()
        .filter(|_| registration.active().is_some())
    {
        notices::offer(
            "A new version of Augury is ready.",
            "Update",
            None,
            move || drop(waiting.post_message(&"update".into())),
        );
    } else if let Some(installing) = registration.installing() {
        let registration = registration.clone();
        on(&installing, "statechange", move || follow(&registration));
    }
}
