//! Small services of the browser.

use augury::Problem;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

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

pub fn download(name: &str, mime: &str, bytes: &[u8]) {
    let save = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(mime);
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
        let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
            &parts, &options,
        )?)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        set_timeout(
            move || drop(Url::revoke_object_url(&url)),
            std::time::Duration::from_secs(60),
        );
        Ok(())
    };
    if save().is_err() {
        notices::warn("The browser would not save the file.");
    }
}

pub async fn read_text(file: &File) -> Result<String, Problem> {
    augury::formats::check_size(file.size() as u64).map_err(|problem| problem.at(file.name()))?;
    let text = JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string());
    text.ok_or_else(|| Problem::new(format!("{} cannot be read.", file.name())))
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
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&link)).await.is_ok() {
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

/// Every preference whose key starts so.
pub fn recall_all(start: &str) -> std::collections::BTreeMap<String, String> {
    let Ok(Some(storage)) = window().local_storage() else {
        return Default::default();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| {
        Some(
            storage
                .key(place)
                .ok()??
                .strip_prefix(&scope())?
                .to_string(),
        )
    });
    keys.filter(|key| key.starts_with(start))
        .filter_map(|key| Some((key.clone(), recall(&key)?)))
        .collect()
}

pub fn file_name(name: &str, extension: &str) -> String {
    let stem = augury::content::bestiary::id(name);
    format!(
        "{}.{extension}",
        if stem.is_empty() { "untitled" } else { &stem }
    )
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type WakeLock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_wake_lock(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

/// Keeps the screen on for as long as the current view lasts. The browser lets go whenever the page
/// is hidden.
pub fn stay_awake() {
    let held = StoredValue::new_local(None::<WakeLock>);
    let ask = move || {
        leptos::task::spawn_local(async move {
            let Ok(lock) = request_wake_lock("screen")
                .await
                .map(WakeLock::unchecked_from_js)
            else {
                return;
            };
            held.try_update_value(|held| held.replace(lock.clone()))
                .unwrap_or(Some(lock))
                .inspect(WakeLock::release);
        })
    };
    ask();
    let back = window_event_listener_untyped("visibilitychange", move |_| ask());
    on_cleanup(move || {
        back.remove();
        held.try_get_value().flatten().inspect(WakeLock::release);
    });
}
