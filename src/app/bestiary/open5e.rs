//! Open5e's books. Nothing is asked of it until the DM says so.

use augury::Problem;
use augury::documents::{Binding, Book, Command};
use augury::formats::import::Import;
use augury::formats::open5e_books::{self, Fetch, Offer};
use augury::formats::{counted, thousands};
use augury::model::Who;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::desk::Desk;
use crate::parts::Fold;
use crate::pool::run_once;
use crate::{browser, library, notices, route};

/// Of one request, before the DM is asked.
const TRIES: u32 = 3;

#[derive(Clone, Copy, Default)]
pub struct Shop {
    offers: RwSignal<Option<Result<Vec<Offer>, Problem>>>,
    is_listing: RwSignal<bool>,
    /// One book at a time. After a fault it waits here, with what has come so far.
    fetch: RwSignal<Option<Fetch>>,
    fault: RwSignal<Option<Problem>>,
    /// Counts starts and cancellations, so that a late answer is dropped.
    turn: StoredValue<u32>,
}

/// Asks again after a fault, for as long as it is wanted.
async fn ask<T>(
    url: &str,
    is_wanted: impl Fn() -> bool,
    mut read: impl FnMut(&str) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let mut failures = 0;
    loop {
        let answer = browser::fetch_text(url, "Open5e").await;
        let answer = answer.and_then(|it| read(&it));
        failures += 1;
        if answer.is_ok() || failures == TRIES {
            return answer;
        }
        browser::pause(browser::backoff(failures - 1)).await;
        if !is_wanted() {
            return answer;
        }
    }
}

async fn offers() -> Result<Vec<Offer>, Problem> {
    let books = ask(&open5e_books::books_url(), || true, open5e_books::books).await?;
    let count = async |mut offer: Offer| {
        ask(&offer.count_url(), || true, |it| offer.take_count(it)).await?;
        Ok(offer)
    };
    let mut offers = futures::future::try_join_all(books.into_iter().map(count)).await?;
    offers.retain(|it| it.monsters > 0);
    Ok(offers)
}

impl Shop {
    fn list(self) {
        self.is_listing.set(true);
        self.offers.set(None);
        spawn_local(async move {
            self.offers.set(Some(offers().await));
            self.is_listing.set(false);
        });
    }

    /// `None` cancels.
    fn start(self, desk: Desk, fetch: Option<Fetch>) {
        self.turn.update_value(|it| *it += 1);
        self.fault.set(None);
        self.fetch.set(fetch.clone());
        let turn = self.turn.get_value();
        let (Some(fetch), is_wanted) = (fetch, move || self.turn.get_value() == turn) else {
            return;
        };
        spawn_local(async move {
            match self.bring(desk, fetch, is_wanted).await {
                _ if !is_wanted() => {}
                Ok(()) => self.fetch.set(None),
                Err(problem) => self.fault.set(Some(problem)),
            }
        });
    }

    async fn bring(
        self,
        desk: Desk,
        mut fetch: Fetch,
        is_wanted: impl Fn() -> bool + Copy,
    ) -> Result<(), Problem> {
        while let Some(url) = fetch.next_url() {
            ask(&url, is_wanted, |it| fetch.take(it)).await?;
            if !is_wanted() {
                return Ok(());
            }
            self.fetch.set(Some(fetch.clone()));
        }
        let edition = desk.open_now().edition;
        let read = run_once(Import::new(fetch.text(), edition)).await?;
        let monsters = Vec::from_iter(read.found.into_iter().filter_map(|it| match it.group.who {
            Who::Homebrew(creature) => Some(*creature),
            _ => None,
        }));
        let (
            Offer {
                title: name,
                credit,
                ..
            },
            count,
        ) = (fetch.offer, monsters.len() as u64);
        if let Some(fault) = read.faults.first().filter(|_| count == 0) {
            return Err(fault.clone());
        }
        let contents = run_once(Binding { monsters, edition }).await?;
        if is_wanted() {
            let said = format!("Added {} from {name}.", counted(count, "monster"));
            let book = Book {
                name,
                off: false,
                credit: Some(credit),
                contents,
            };
            desk.library
                .apply(library::SCOPE, vec![Command::Shelve(book)])?;
            notices::offer(said, "Browse", Some(15), || route::go("bestiary"));
            if let Some(fault) = read.faults.first() {
                notices::warn(format!("{} could not be read. {fault}", read.faults.len()));
            }
        }
        Ok(())
    }
}

#[component]
pub fn GetMore() -> impl IntoView {
    let (desk, shop) = (expect_context::<Desk>(), expect_context::<Shop>());
    let is_listed = move || matches!(*shop.offers.read(), Some(Ok(_)));
    let offers = move || {
        Some(match shop.offers.get()? {
            Err(problem) => {
                view! { <p class="problem" role="alert">{problem.to_string()}</p> }.into_any()
            }
            Ok(offers) if offers.is_empty() => {
                view! { <p>"Open5e lists no book of monsters."</p> }.into_any()
            }
            Ok(offers) => {
                let rows = offers.into_iter().map(|it| untrack(|| row(desk, shop, it)));
                view! { <ul class="rows books">{rows.collect_view()}</ul> }.into_any()
            }
        })
    };
    view! {
        <section class="panel" aria-label="Get more monsters">
            <h2>"Get more monsters"</h2>
            <p class="note">
                "Open5e is a site that gathers openly licensed books. Augury contacts it only when you \
                ask. A book that you fetch is kept here, and works offline."
            </p>
            <div class="tools" hidden=is_listed>
                <button disabled=shop.is_listing on:click=move |_| shop.list()>
                    {move || if shop.is_listing.get() { "Asking Open5e…" } else { "List Open5e’s books" }}
                </button>
            </div>
            {offers}
        </section>
    }
}

fn row(desk: Desk, shop: Shop, offer: Offer) -> AnyView {
    let (name, about) = (
        offer.title.clone(),
        counted(offer.monsters as u64, "monster"),
    );
    let about = [
        about.as_str(),
        &offer.credit.publisher,
        &offer.credit.licence,
    ];
    let about = Vec::from_iter(about.into_iter().filter(|it| !it.is_empty())).join(" · ");
    let offer = StoredValue::new(offer);
    let is_it = move |key: &String| *key == offer.read_value().credit.key;
    let is_kept = Memo::new(move |_| {
        desk.library.read(|all| {
            all.books()
                .flat_map(|it| &it.1.credit)
                .any(|it| is_it(&it.key))
        })
    });
    // How many have come, and of how many.
    let progress = Memo::new(move |_| {
        let fetch = shop.fetch.read();
        let fetch = fetch.as_ref().filter(|it| is_it(&it.offer.credit.key))?;
        Some((fetch.fetched(), fetch.offer.monsters))
    });
    let words = move || match progress.get().unwrap_or_default() {
        (fetched, all) if fetched >= all => "Reading…".into(),
        (fetched, all) => format!("{} of {}", thousands(fetched as u64), thousands(all as u64)),
    };
    let under_way = move || {
        view! {
            <div class="job" data-state="working">
                <progress
                    aria-label="Fetched"
                    value=move || progress.get().map(|(fetched, all)| fetched as f64 / all.max(1) as f64)
                ></progress>
                <span role="status">{words}</span>
                <button class="quiet" on:click=move |_| shop.start(desk, None)>"Cancel"</button>
            </div>
            {move || shop.fault.get().map(|fault| view! {
                <div class="problem tools spread" role="alert">
                    <span>{fault.to_string()}</span>
                    <button on:click=move |_| shop.start(desk, shop.fetch.get_untracked())>"Try again"</button>
                </div>
            })}
        }
    };
    let is_under_way = Memo::new(move |_| progress.read().is_some());
    view! {
        <li>
            <div class="row">
                <span class="rest lines"><b>{name.clone()}</b><small>{about}</small></span>
                <button
                    class="quiet"
                    aria-label=move || (!is_kept.get()).then(|| format!("Fetch {name}"))
                    disabled=move || is_kept.get() || shop.fetch.read().is_some()
                    on:click=move |_| shop.start(desk, Some(Fetch::new(offer.get_value())))
                >
                    {move || if is_kept.get() { "Fetched" } else { "Fetch" }}
                </button>
            </div>
            {move || is_under_way.get().then(under_way)}
            <Fold title="Licence">{super::books::credit(offer.get_value().credit)}</Fold>
        </li>
    }
    .into_any()
}
