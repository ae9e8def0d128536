//! Keeps a whole release on this device, says whether it is there, and offers each new one.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, ServiceWorker, ServiceWorkerRegistration};

use crate::{browser, import::Importer, pool, store::Library};

const GLANCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
enum Readiness {
    Checking,
    Ready,
    /// After so many tries.
    Missing(u32),
    /// There is no service worker on a page that is not served securely, or in some private windows.
    Impossible,
}

#[derive(Clone, Copy)]
struct Offline {
    readiness: RwSignal<Readiness>,
    update: RwSignal<Option<ServiceWorker>, LocalStorage>,
    next_check: StoredValue<Option<TimeoutHandle>>,
}

#[component]
pub fn OfflineMark() -> impl IntoView {
    let offline = Offline {
        readiness: RwSignal::new(Readiness::Impossible),
        update: RwSignal::new_local(None),
        next_check: StoredValue::new(None),
    };
    if browser::navigator_has("serviceWorker") {
        offline.watch();
    }
    let words = move || match offline.readiness.get() {
        Readiness::Checking => "Preparing for offline",
        Readiness::Ready => "Ready offline",
        Readiness::Missing(_) => "Not ready offline",
        Readiness::Impossible => "Online only",
    };
    let accept = move |_| {
        let update = offline.update.get_untracked();
        update.map(|it| it.post_message(&"update".into()));
    };
    let has_update = move || offline.update.read().is_some();
    view! {
        <div class="offline">
            <small
                class:caution=move || matches!(offline.readiness.get(), Readiness::Missing(_))
                hidden=has_update
            >
                {words}
            </small>
            <button
                class="quiet"
                title="A new version of Augury is ready"
                hidden=move || !has_update()
                on:click=accept
            >
                "Update"
            </button>
        </div>
    }
}

impl Offline {
    fn watch(self) {
        let container = window().navigator().service_worker();
        // The old release's files are gone once a new one takes over, so every tab reloads, once its
        // work is saved.
        let (library, importer) = (expect_context::<Library>(), expect_context::<Importer>());
        let is_outdated = RwSignal::new(false);
        let had_release = std::cell::Cell::new(container.controller().is_some());
        browser::on(&container, "controllerchange", move |_: Event| {
            if had_release.replace(true) {
                browser::leave_field();
                is_outdated.set(true);
            }
        });
        Effect::new(move || {
            if is_outdated.get() && library.is_saved.get() && !importer.is_open.get() {
                window().location().reload().ok();
            }
        });
        browser::on(&container, "message", move |event: MessageEvent| {
            self.report(event.data() == true)
        });
        browser::on(&window(), "online", move |_: Event| self.check_in(GLANCE));
        browser::on_return(move || self.check_in(GLANCE));
        self.readiness.set(Readiness::Checking);
        self.check_in(GLANCE);
    }

    fn report(self, is_whole: bool) {
        if is_whole {
            return self.readiness.set(Readiness::Ready);
        }
        let tries = match self.readiness.get_untracked() {
            Readiness::Missing(tries) => tries + 1,
            _ => 1,
        };
        self.readiness.set(Readiness::Missing(tries));
        self.check_in(browser::backoff(tries));
    }

    fn check_in(self, wait: Duration) {
        let check = move || match pool::is_starting() {
            // The rest of the release waits until the first forecast has what it needs.
            true => self.check_in(GLANCE),
            false => leptos::task::spawn_local(async move {
                if self.ask_to_fill().await.is_err() {
                    self.report(false);
                }
            }),
        };
        let timer = set_timeout_with_handle(check, wait).ok();
        let earlier = std::mem::replace(&mut *self.next_check.write_value(), timer);
        earlier.inspect(|timer| timer.clear());
    }

    /// The service worker fetches what its cache lacks, and answers whether that is now whole.
    async fn ask_to_fill(self) -> Result<(), JsValue> {
        let registering = window()
            .navigator()
            .service_worker()
            .register("./service-worker.js");
        let registration: ServiceWorkerRegistration =
            JsFuture::from(registering).await?.dyn_into()?;
        let again = registration.clone();
        let follow = Closure::<dyn Fn()>::new(move || self.follow(&again));
        registration.set_onupdatefound(Some(follow.into_js_value().unchecked_ref()));
        self.follow(&registration);
        loop {
            if let Some(active) = registration.active() {
                return active.post_message(&"fill".into());
            }
            registration
                .installing()
                .or(registration.waiting())
                .ok_or(JsValue::NULL)?;
            browser::pause(GLANCE).await;
        }
    }

    fn follow(self, registration: &ServiceWorkerRegistration) {
        let waiting = registration.waiting();
        self.update
            .set(waiting.filter(|_| registration.active().is_some()));
        if let Some(installing) = registration.installing() {
            let registration = registration.clone();
            browser::on(&installing, "statechange", move |_: Event| {
                self.follow(&registration)
            });
        }
    }
}
