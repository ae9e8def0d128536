//! The monsters that fit a search.

use augury::documents::{Find, Place, title};
use augury::formats::{counted, describe, thousands};
use augury::model::Term;
use leptos::prelude::*;

use super::{Browsing, filters, preview};
use crate::desk::Desk;
use crate::parts::{Fold, Icon};

/// How many are listed at first, and how many more at each request.
const PAGE: usize = 30;

#[component]
pub fn Monsters() -> impl IntoView {
    let (desk, browsing) = (expect_context::<Desk>(), expect_context::<Browsing>());
    let edition = Memo::new(move |_| desk.encounter.read().edition);
    Effect::new(move || browsing.keep_to(&desk.library.read(|all| all.sources())));
    let search = Memo::new(move |_| browsing.search());
    let most = RwSignal::new(PAGE);
    Effect::watch(move || search.track(), move |_, _, _| most.set(PAGE), false);
    // Those on show, and how many fit.
    let found = Memo::new(move |_| {
        let mut found = desk
            .library
            .read(|all| all.find(&search.read(), edition.get()));
        let count = found.len();
        found.truncate(most.get());
        (found, count)
    });
    let more = move || found.with(|(shown, count)| count - shown.len());
    let opened = RwSignal::new(None::<Place>);
    let filters_title = Signal::derive(move || match browsing.narrowed() {
        0 => "Filters and order".to_string(),
        count => format!("Filters and order ({count} set)"),
    });
    let is_wide = window().match_media("(min-width: 56rem)").ok().flatten();
    let is_wide = is_wide.is_some_and(|it| it.matches());
    let status = move || match found.read().1 {
        0 => "No monster fits that.".into(),
        count => format!(
            "{} · {} rules",
            counted(count as u64, "monster"),
            edition.get()
        ),
    };
    view! {
        <div class="bestiary">
            <section class="panel" aria-label="Search">
                <input
                    type="search"
                    placeholder="A name, or: underdark archer cr 3-6"
                    aria-label="Search the bestiary"
                    autocapitalize="off"
                    spellcheck="false"
                    bind:value=browsing.text
                />
                <Fold title=filters_title open=is_wide>{filters::fields(browsing, desk.library)}</Fold>
            </section>
            <section class="panel" aria-label="Monsters">
                <header class="tools spread">
                    <p class="note" role="status">{status}</p>
                    <button
                        class="quiet"
                        disabled=move || browsing.narrowed() == 0 && browsing.text.read().is_empty()
                        on:click=move |_| browsing.clear()
                    >
                        "Show all"
                    </button>
                </header>
                <ul class="rows">
                    <For
                        each=move || found.get().0
                        key=|it| (it.place.clone(), format!("{:?}", (&it.listing, &it.source)))
                        children=move |it| row(desk, it, opened)
                    />
                </ul>
                <button hidden=move || more() == 0 on:click=move |_| most.update(|it| *it += PAGE)>
                    {move || format!("Show more ({})", thousands(more() as u64))}
                </button>
            </section>
        </div>
        {move || opened.get().map(|place| untrack(|| preview::sheet(desk, place, opened)))}
    }
}

fn row(desk: Desk, find: Find, opened: RwSignal<Option<Place>>) -> AnyView {
    let (it, place) = (&find.listing, StoredValue::new(find.place.clone()));
    let name = title(&it.name);
    let nature = [
        format!("{} {}", it.size.title(), describe::terms(&it.roles, ", ")),
        describe::terms(&it.gaits, ", "),
        describe::terms(&it.environments, ", "),
    ];
    let nature = Vec::from_iter(
        nature
            .iter()
            .map(|it| it.trim())
            .filter(|it| !it.is_empty()),
    );
    let ignored = (it.ignored > 0).then(|| format!("{} ignored", it.ignored));
    view! {
        <li class="row">
            <button class="who" on:click=move |_| opened.set(Some(place.get_value()))>
                <span>
                    <b>{name.clone()}</b>
                    " "
                    {ignored.map(|it| view! { <span class="tag" data-standing="ignored">{it}</span> })}
                </span>
                <small>{find.summary()}</small>
                <small class="nature">{nature.join(" · ")}</small>
            </button>
            <button
                class="icon"
                title="Add to the fight"
                aria-label=format!("Add {name} to the fight")
                data-repeats
                on:click=move |_| preview::add(desk, &place.read_value(), 1)
            >
                <Icon name="plus" />
            </button>
        </li>
    }
    .into_any()
}
