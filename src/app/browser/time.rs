//! Waiting, and giving up.

use std::{pin::pin, time::Duration};

use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::prelude::set_timeout;

pub async fn pause(time: Duration) {
    let (ring, rung) = oneshot::channel();
    set_timeout(move || ring.send(()).unwrap_or_default(), time);
    rung.await.ok();
}

/// `None` if it takes longer. It still runs to its end, where the browser expects it to be.
pub async fn within<T: 'static>(
    time: Duration,
    work: impl Future<Output = T> + 'static,
) -> Option<T> {
    let (send, done) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { drop(send.send(work.await)) });
    match select(done, pin!(pause(time))).await {
        Either::Left((done, _)) => done.ok(),
        Either::Right(_) => None,
    }
}

/// How long to wait before another try: from 1 second to 16.
pub fn backoff(failures: u32) -> Duration {
    Duration::from_secs(1 << failures.min(4))
}
