//! The code that the first forecast does without. `./dev split` moves whatever only a
//! `wasm_split` function names into a file of its own, which is fetched when that is first called.

use std::cell::RefCell;

use augury::job::{self, Jobs, Part};
use futures::{FutureExt, channel::oneshot};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{browser, import, notices, plan, shell};

const MISSING: &str = "A part of Augury could not be downloaded. Augury keeps trying.";

type Fetched<T> = Result<T, SplitLoaderError>;

/// The other pages, and the sheets and charts of Plan.
#[derive(Clone, Copy)]
pub struct Pages {
    pub page: fn(&str) -> AnyView,
    pub plan: plan::Later,
    pub import: import::Later,
    jobs: Jobs,
}

#[derive(Clone, Copy)]
pub struct Labs {
    pub page: fn(&str) -> AnyView,
    jobs: Jobs,
}

#[wasm_split(pages, fallible)]
pub fn pages() -> Fetched<Pages> {
    Ok(Pages {
        page: shell::later_page,
        plan: plan::LATER,
        import: import::LATER,
        jobs: job::planner::run,
    })
}

#[wasm_split(labs, fallible)]
pub fn labs() -> Fetched<Labs> {
    Ok(Labs {
        page: crate::labs::page,
        jobs: job::labs::run,
    })
}

#[wasm_split(files, fallible)]
fn files() -> Fetched<Jobs> {
    Ok(job::files::run)
}

pub async fn jobs(part: Part) -> Fetched<Jobs> {
    match part {
        Part::First => Ok(job::forecast::run),
        Part::Pages => Ok(pages().await?.jobs),
        Part::Labs => Ok(labs().await?.jobs),
        Part::Files => files().await,
    }
}

/// A view of a part's, drawn at once if that is here. Until it is, `meanwhile` stands in.
pub fn view<Code: Copy + Send + Sync + 'static>(
    fetch: impl AsyncFn() -> Fetched<Code> + 'static,
    meanwhile: fn() -> AnyView,
    draw: impl Fn(Code) -> AnyView + Send + 'static,
) -> AnyView {
    if let Some(Ok(code)) = fetch().now_or_never() {
        return untrack(|| draw(code));
    }
    let code = RwSignal::new(None);
    leptos::task::spawn_local_scoped_with_cancellation(async move {
        code.try_set(Some(insist(fetch).await));
    });
    (move || {
        code.get()
            .map_or_else(meanwhile, |code| untrack(|| draw(code)))
    })
    .into_any()
}

/// Stands in for a page, or the rest of one.
pub fn blank() -> AnyView {
    view! { <p class="arriving" role="status">"Loading…"</p> }.into_any()
}

/// Stands in for a sheet.
pub fn veil() -> AnyView {
    view! { <p class="arriving afloat" role="status">"Loading…"</p> }.into_any()
}

/// Tries until the part is here, and says so meanwhile.
pub async fn insist<Code>(fetch: impl AsyncFn() -> Fetched<Code>) -> Code {
    let mut setback = Setback::default();
    loop {
        match fetch().await {
            Ok(code) => return code,
            Err(_) => setback.wait().await,
        }
    }
}

thread_local!(static WAITING: RefCell<Vec<oneshot::Sender<()>>> = const { RefCell::new(Vec::new()) });

fn wake_all() {
    WAITING.take();
}

/// Downloads that have failed in a row. Its alarm ends with it.
#[derive(Default)]
pub struct Setback(u32);

impl Setback {
    /// Until it is time for the next try.
    pub async fn wait(&mut self) {
        let (wake, woken) = oneshot::channel();
        WAITING.with_borrow_mut(|waiting| waiting.push(wake));
        notices::alarm(MISSING, "Try now", wake_all);
        let pause = Box::pin(browser::pause(browser::backoff(self.0)));
        self.0 += 1;
        futures::future::select(woken, pause).await;
    }
}

impl Drop for Setback {
    fn drop(&mut self) {
        if self.0 > 0 {
            notices::dismiss(MISSING);
            wake_all();
        }
    }
}
