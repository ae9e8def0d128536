//! The one way out to another site.

use augury::{Problem, refuse};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

const PATIENCE_MS: u32 = 30_000;

/// `site` names it in a fault.
pub async fn fetch_text(url: &str, site: &str) -> Result<String, Problem> {
    let (options, deadline) = (
        RequestInit::new(),
        AbortSignal::timeout_with_u32(PATIENCE_MS),
    );
    options.set_signal(Some(&deadline));
    let lost = |_| match deadline.aborted() {
        true => Problem::new(format!("{site} took too long to answer.")),
        false => Problem::new(format!("{site} cannot be reached. Are you online?")),
    };
    let answer = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await;
    let answer: Response = answer.map_err(lost)?.unchecked_into();
    if !answer.ok() {
        refuse!("{site} answered with an error ({}).", answer.status());
    }
    let text = JsFuture::from(answer.text().map_err(lost)?).await;
    Ok(text.map_err(lost)?.as_string().unwrap_or_default())
}
