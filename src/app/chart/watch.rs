//! The changes outside a plot that call for drawing it again.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList, ResizeObserver};

/// Calls back when the element's size, the pixel ratio or the colour scheme changes, until it is
/// dropped.
pub struct Watch {
    callback: Closure<dyn Fn()>,
    size: ResizeObserver,
    media: Vec<MediaQueryList>,
}

impl Watch {
    pub fn new(element: &Element, changed: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(changed);
        let size = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        size.observe(element);
        let ratio = format!("(resolution: {}dppx)", window().device_pixel_ratio());
        let queries = ["(prefers-color-scheme: dark)", &ratio];
        let media: Vec<_> = queries
            .iter()
            .filter_map(|query| window().match_media(query).ok()?)
            .collect();
        for query in &media {
            query
                .add_event_listener_with_callback("change", callback.as_ref().unchecked_ref())
                .ok();
        }
        Some(Self {
            callback,
            size,
            media,
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.size.disconnect();
        for query in &self.media {
            query
                .remove_event_listener_with_callback(
                    "change",
                    self.callback.as_ref().unchecked_ref(),
                )
                .ok();
        }
    }
}
