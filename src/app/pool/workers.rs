//! The pool of workers, which takes one batch at a time: the most urgent, and of those the oldest.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use augury::job::Reply;
use augury::{Problem, refuse};
use futures::channel::oneshot;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{browser, later::Setback, notices};

#[wasm_bindgen]
extern "C" {
    /// The script that starts this wasm.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: JsValue;
}

const NO_WORKER: &str = "The simulator could not be downloaded. Augury keeps trying.";
const MOST_WORKERS: usize = 8;
/// A worker that is silent for this long is taken to be stuck, and replaced.
const PATIENCE: Duration = Duration::from_secs(30);
/// Its code may be coming over a slow connection.
const PATIENCE_AT_START: Duration = Duration::from_secs(180);

/// A withdrawn batch gets this long to end, since a new worker takes about as long to start.
const GRACE: Duration = Duration::from_millis(200);

/// Which of the waiting batches a free worker takes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It refines what is only an aside.
    Low,
    Usual,
    /// The newest goes first.
    FirstEstimate,
}

/// Why a worker is let go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Failure {
    Crashed,
    Silent,
    Withdrawn,
}

/// Stops the worker on a batch that nobody waits for any more.
struct Waiting {
    is_answered: bool,
}

impl Drop for Waiting {
    fn drop(&mut self) {
        if !self.is_answered {
            set_timeout(|| POOL.with_borrow_mut(Pool::stop_withdrawn), GRACE);
        }
    }
}

struct Request {
    message: String,
    reply: oneshot::Sender<Reply>,
    urgency: Urgency,
    is_retry: bool,
}

struct Hand {
    id: u32,
    worker: Worker,
    is_ready: bool,
    request: Option<Request>,
    watchdog: Option<TimeoutHandle>,
    _listeners: [Closure<dyn Fn(MessageEvent)>; 2],
}

#[derive(Default)]
struct Pool {
    hands: Vec<Hand>,
    queue: VecDeque<Request>,
    hired: u32,
    /// Downloads that have failed in a row, and the wait before the next.
    failures: u32,
    retry: Option<TimeoutHandle>,
}

thread_local! {
    static POOL: RefCell<Pool> = {
        // Work stops while the page is hidden, and goes on when it is back.
        browser::on_return(|| POOL.with_borrow_mut(Pool::hand_out));
        RefCell::default()
    };
}

/// Whether a worker is still being fetched or started.
pub fn is_starting() -> bool {
    POOL.with_borrow(|pool| pool.hands.iter().any(|hand| !hand.is_ready))
}

/// One core is left for the page, where there are enough.
pub fn size() -> usize {
    let cores = window().navigator().hardware_concurrency() as usize;
    (if cores > 4 { cores - 1 } else { cores }).clamp(1, MOST_WORKERS)
}

/// Queues a batch. Dropping the future withdraws it, and stops its worker.
pub fn ask(message: String, urgency: Urgency) -> impl Future<Output = Result<String, Problem>> {
    let mut answer = queue(message.clone(), urgency);
    async move {
        let mut setback = Setback::default();
        loop {
            match answer.await {
                Some(Reply::Report(report)) => return Ok(report),
                Some(Reply::Refused(problem)) => return Err(problem),
                Some(Reply::Unfetched) => setback.wait().await,
                _ => refuse!("The simulation was interrupted."),
            }
            answer = queue(message.clone(), urgency);
        }
    }
}

fn queue(message: String, urgency: Urgency) -> impl Future<Output = Option<Reply>> {
    let (reply, answer) = oneshot::channel();
    POOL.with_borrow_mut(|pool| {
        let request = Request {
            message,
            reply,
            urgency,
            is_retry: false,
        };
        let is_ahead = |it: &Request| it.urgency >= urgency && urgency != Urgency::FirstEstimate;
        let place = pool
            .queue
            .iter()
            .rposition(is_ahead)
            .map_or(0, |last| last + 1);
        pool.queue.insert(place, request);
        pool.hand_out();
    });
    let waiting = Waiting { is_answered: false };
    async move {
        let mut waiting = waiting;
        let answer = answer.await;
        waiting.is_answered = true;
        answer.ok()
    }
}

impl Pool {
    fn hand_out(&mut self) {
        self.queue.retain(|request| !request.reply.is_canceled());
        if document().hidden() {
            return;
        }
        for hand in self
            .hands
            .iter_mut()
            .filter(|hand| hand.is_ready && hand.request.is_none())
        {
            let Some(request) = self.queue.pop_front() else {
                return;
            };
            hand.worker
                .post_message(&request.message.as_str().into())
                .ok();
            hand.request = Some(request);
            hand.watch();
        }
        while self.retry.is_none()
            && self.hands.len() < size()
            && self.hands.iter().filter(|hand| !hand.is_ready).count() < self.queue.len()
        {
            if self.hire().is_err() {
                return self.fail_all(
                    "This browser would not start a worker, so nothing can be simulated.",
                );
            }
        }
    }

    fn hire(&mut self) -> Result<(), JsValue> {
        self.hired += 1;
        let (id, options) = (self.hired, WorkerOptions::new());
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("./worker.js", &options)?;
        worker.post_message(
            &SCRIPT.with(|script| js_sys::Array::of2(script, &wasm_bindgen::module())),
        )?;
        let on_message = Closure::new(move |event: MessageEvent| {
            let reply = event
                .data()
                .as_string()
                .and_then(|text| serde_json::from_str(&text).ok());
            POOL.with_borrow_mut(|pool| pool.hear(id, reply.ok_or(Failure::Crashed)));
        });
        let on_error = Closure::new(move |_| {
            POOL.with_borrow_mut(|pool| pool.hear(id, Err(Failure::Crashed)))
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        let mut hand = Hand {
            id,
            worker,
            is_ready: false,
            request: None,
            watchdog: None,
            _listeners: [on_message, on_error],
        };
        hand.watch();
        self.hands.push(hand);
        Ok(())
    }

    fn stop_withdrawn(&mut self) {
        let is_withdrawn = |hand: &&Hand| {
            hand.request
                .as_ref()
                .is_some_and(|it| it.reply.is_canceled())
        };
        let ids: Vec<u32> = self
            .hands
            .iter()
            .filter(is_withdrawn)
            .map(|hand| hand.id)
            .collect();
        ids.into_iter()
            .for_each(|id| self.hear(id, Err(Failure::Withdrawn)));
    }

    fn hear(&mut self, id: u32, reply: Result<Reply, Failure>) {
        let Some(place) = self.hands.iter().position(|hand| hand.id == id) else {
            return;
        };
        let hand = &mut self.hands[place];
        if let Some(watchdog) = hand.watchdog.take() {
            watchdog.clear();
        }
        match (reply, hand.request.take()) {
            (Ok(Reply::Ready), None) => {
                hand.is_ready = true;
                self.failures = 0;
                notices::dismiss(NO_WORKER);
            }
            (Ok(reply), Some(request)) => drop(request.reply.send(reply)),
            (reply, request) => {
                self.dismiss(place, request, reply.err().unwrap_or(Failure::Crashed))
            }
        }
        self.hand_out();
    }

    fn dismiss(&mut self, place: usize, request: Option<Request>, failure: Failure) {
        let hand = self.hands.remove(place);
        hand.worker.terminate();
        hand.worker.set_onmessage(None);
        hand.worker.set_onerror(None);
        match request {
            Some(request) if !request.is_retry => self.queue.push_front(Request {
                is_retry: true,
                ..request
            }),
            Some(request) => {
                let why = match failure {
                    Failure::Silent => {
                        "This is too large to work out on this device. Try a smaller one."
                    }
                    _ => "The simulation crashed twice on this input.",
                };
                request.reply.send(Reply::Refused(Problem::new(why))).ok();
            }
            None if !hand.is_ready && self.retry.is_none() => self.retry_download(),
            None => {}
        }
    }

    /// What is queued waits for it.
    fn retry_download(&mut self) {
        let retry = || {
            POOL.with_borrow_mut(|pool| {
                pool.retry.take().inspect(|timer| timer.clear());
                pool.hand_out();
            })
        };
        self.retry = set_timeout_with_handle(retry, browser::backoff(self.failures)).ok();
        self.failures += 1;
        if !self.hands.iter().any(|hand| hand.is_ready) {
            notices::alarm(NO_WORKER, "Try now", retry);
        }
    }

    fn fail_all(&mut self, why: &str) {
        for request in self.queue.drain(..) {
            request.reply.send(Reply::Refused(Problem::new(why))).ok();
        }
    }
}

impl Hand {
    fn watch(&mut self) {
        let (id, patience) = (
            self.id,
            if self.is_ready {
                PATIENCE
            } else {
                PATIENCE_AT_START
            },
        );
        self.watchdog = set_timeout_with_handle(
            move || POOL.with_borrow_mut(|pool| pool.hear(id, Err(Failure::Silent))),
            patience,
        )
        .ok();
    }
}
