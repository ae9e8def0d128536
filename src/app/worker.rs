//! A web worker: runs one batch of a job for each message.

use augury::Problem;
use augury::job::{Order, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::later;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply) {
    let message = serde_json::to_string(reply).expect("a reply is plain text");
    scope()
        .post_message(&message.into())
        .expect("text can be posted");
}

async fn answer(message: &str) -> Option<Reply> {
    let order = Order::from_message(message)?;
    let Ok(run) = later::jobs(order.part()?).await else {
        return Some(Reply::Unfetched);
    };
    Some(run(&order)?.map_or_else(Reply::Refused, Reply::Report))
}

pub fn serve() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        wasm_bindgen_futures::spawn_local(async move {
            let reply = answer(&event.data().as_string().unwrap_or_default()).await;
            send(&reply.unwrap_or_else(|| Reply::Refused(Problem::new("There is no such job."))));
        })
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&Reply::Ready);
}
