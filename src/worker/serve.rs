//! A web worker: runs one batch of a job for each message.

use augury::job::{self, Jobs, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn send(reply: &Reply) {
    let message = serde_json::to_string(reply).expect("a reply is plain text");
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope
        .post_message(&message.into())
        .expect("text can be posted");
}

pub fn serve(jobs: &'static [Jobs]) {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        job::answer(&event.data().as_string().unwrap_or_default(), jobs).inspect(send);
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&Reply::Ready(job::BUILD.into()));
}
