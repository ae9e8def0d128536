//! Keeps the screen on at the table.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type WakeLock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_wake_lock(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);

    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLock) -> bool;
}

/// For as long as the current view lasts. Gives whether the browser has refused.
///
/// A browser lets go whenever the page is hidden, and Safari wants a tap before it agrees.
pub fn stay_awake() -> Signal<bool> {
    if !super::navigator_has("wakeLock") {
        return Signal::stored(true);
    }
    let (held, is_refused) = (
        StoredValue::new_local(None::<WakeLock>),
        RwSignal::new(false),
    );
    let ask = move || {
        if document().hidden() || held.get_value().is_some_and(|it| !it.released()) {
            return;
        }
        leptos::task::spawn_local(async move {
            let answer = request_wake_lock("screen").await;
            is_refused.try_set(answer.is_err());
            if let Ok(lock) = answer.map(WakeLock::unchecked_from_js) {
                let spare = held.try_update_value(|held| held.replace(lock.clone()));
                spare.unwrap_or(Some(lock)).inspect(WakeLock::release);
            }
        })
    };
    ask();
    let listeners = ["visibilitychange", "click"].map(|event| {
        window_event_listener_untyped(event, move |_| {
            if !held.is_disposed() {
                ask()
            }
        })
    });
    on_cleanup(move || {
        listeners.into_iter().for_each(|it| it.remove());
        held.try_get_value().flatten().inspect(WakeLock::release);
    });
    is_refused.into()
}
