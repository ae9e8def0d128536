//! The sheet that takes a paste or files, and shows what they hold.

use leptos::prelude::*;

use super::{Importer, linked_route, preview};
use crate::parts::Sheet;
use crate::route;

pub fn draw(importer: Importer) -> AnyView {
    let picked = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        importer.take_files(input.files());
        input.set_value("");
    };
    let link = move || {
        let route = linked_route(&importer.pasted.read())?;
        let follow = move |_| {
            importer.finish(|_| ());
            route::go(&route);
        };
        Some(view! {
            <button class="primary" on:click=follow>
                "Open this link"
            </button>
        })
    };
    view! {
        <Sheet title="Import" close="Close" on_close=move |()| importer.close()>
            <textarea
                rows="4"
                aria-label="Paste a stat block or a link"
                placeholder="Paste a stat block, an export or a link"
                prop:value=importer.pasted
                on:input=move |event| importer.take_text(event_target_value(&event))
            ></textarea>
            <div class="tools">
                <label class="button">
                    "Choose files"<input class="unseen" type="file" multiple on:change=picked />
                </label>
                {link}
                <small class="for-mice">"or drop them anywhere"</small>
            </div>
            <preview::Preview importer />
        </Sheet>
    }
    .into_any()
}
