//! The saved things of one kind.

use augury::content::search::Search;
use augury::documents::Record;
use augury::formats::thousands;
use leptos::prelude::*;

use super::row::Row;
use crate::desk::Desk;

/// How many are listed at first, and how many more at each request.
const PAGE: usize = 40;

/// What the shelves of one page share.
#[derive(Clone, Copy)]
pub struct Shelves {
    pub desk: Desk,
    pub search: RwSignal<String>,
    /// The id of the creature or party whose sheet is open, and whether it opens on the editor.
    pub opened: RwSignal<Option<(String, bool)>>,
}

impl Shelves {
    pub fn new(desk: Desk) -> Self {
        Self {
            desk,
            search: RwSignal::default(),
            opened: RwSignal::default(),
        }
    }

    pub fn shelf(
        self,
        title: &'static str,
        empty: &'static str,
        is_kind: fn(&Record) -> bool,
    ) -> AnyView {
        view! {
            <section class="panel" aria-label=title>
                <h2>{title}</h2>
                {self.rows(empty, move |it| !it.deleted && is_kind(it))}
            </section>
        }
        .into_any()
    }

    pub fn rows(
        self,
        empty: &'static str,
        belongs: impl Fn(&Record) -> bool + Send + Sync + 'static,
    ) -> AnyView {
        let most = RwSignal::new(PAGE);
        // The rows on show, and how many more there are.
        let found = Memo::new(move |_| {
            let text = self.search.read().trim().to_lowercase();
            let (search, edition) = (Search::typed(&text), self.desk.open_now().edition);
            self.desk.library.read(|all| {
                let fits = |record: &&Record| {
                    let listing = || {
                        all.listing(&record.id, edition)
                            .filter(|_| !search.is_blank())
                    };
                    record.document.name().to_lowercase().contains(&text)
                        || listing().is_some_and(|it| search.fit(&it, "").is_some())
                };
                let mut found = all.all().rev().filter(|it| belongs(it)).filter(fits);
                let rows = found.by_ref().take(most.get()).map(|it| Row::of(it, all));
                (Vec::from_iter(rows), found.count())
            })
        });
        let more = move || found.read().1;
        view! {
            <ul class="rows">
                <For each=move || found.get().0 key=Row::clone children=move |row| row.draw(self) />
            </ul>
            <p class="note" hidden=move || !found.read().0.is_empty()>
                {move || if self.search.read().trim().is_empty() { empty } else { "Nothing fits that." }}
            </p>
            <button hidden=move || more() == 0 on:click=move |_| most.update(|it| *it += PAGE)>
                {move || format!("Show more ({})", thousands(more() as u64))}
            </button>
        }
        .into_any()
    }
}
