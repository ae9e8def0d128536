//! Files in and out.

use augury::{Problem, documents};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::notices;

/// File systems take 255 bytes, and a letter can be four.
const LONGEST_NAME: usize = 50;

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
    let text_of = async |blob: &Blob| JsFuture::from(blob.text()).await.ok()?.as_string();
    let unreadable = || Problem::new(format!("{} cannot be read.", file.name()));
    let opening = file.slice_with_i32_and_i32(0, documents::OPENING.into());
    let opening = text_of(&opening.map_err(|_| unreadable())?).await;
    documents::check_opening(file.size() as u64, &opening.ok_or_else(unreadable)?)
        .map_err(|problem| problem.at(file.name()))?;
    text_of(file).await.ok_or_else(unreadable)
}

pub fn file_name(name: &str, extension: &str) -> String {
    let stem = augury::content::bestiary::id(name);
    let stem: String = stem.chars().take(LONGEST_NAME).collect();
    match stem.trim_end_matches('-') {
        "" => format!("untitled.{extension}"),
        stem => format!("{stem}.{extension}"),
    }
}
