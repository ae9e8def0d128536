//! One encounter or day of a campaign, with its verdict, notes and treasure.

use augury::documents::{Campaign, Chapter, Command, Document, Edit, title};
use augury::model::Step;
use augury::planning::{DayForecast, Forecast};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::{Bound, Fold, Icon, Notes, bind};
use crate::pool::use_job;
use crate::{route, table};

/// Enough for a verdict, with many on the page.
const FIGHTS: u64 = 2_000;

fn verdict(document: Memo<Option<Document>>, levels: Signal<i8>) -> AnyView {
    let fight = use_job(move || {
        let Document::Encounter(mut encounter) = document.get()? else {
            return None;
        };
        encounter.raise_levels(levels.get().into());
        let fights = Some(FIGHTS.min(8 * augury::planning::batch_size(&encounter)));
        Some(Forecast {
            seed: encounter.seed.into(),
            encounter,
            fights,
        })
    });
    let day = use_job(move || {
        let Document::Day(mut day) = document.get()? else {
            return None;
        };
        for step in &mut day.steps {
            if let Step::Fight(it) = step {
                it.raise_levels(levels.get().into());
            }
        }
        Some(DayForecast { day, seed: 1 })
    });
    let words = move || match (fight.report.read().as_ref(), day.report.read().as_ref()) {
        (Some(tally), _) => {
            let (grade, fact) = tally.verdict();
            view! { <b data-grade=grade.word()>{grade.word()}"."</b>" "{fact}"." }.into_any()
        }
        (_, Some(tally)) => tally.in_words().into_any(),
        _ => fight
            .control
            .problem()
            .or(day.control.problem())
            .unwrap_or("Rolling…".into())
            .into_any(),
    };
    view! { <small class:stale=move || fight.control.is_stale.get() || day.control.is_stale.get()>{words}</small> }.into_any()
}

pub fn draw(
    desk: Desk,
    id: StoredValue<String>,
    campaign: Bound<Campaign>,
    key: String,
) -> AnyView {
    let (library, key) = (desk.library, StoredValue::new(key));
    let place = move |it: &Campaign| it.chapters.iter().position(|it| it.id == *key.read_value());
    let chapter = Bound::new(
        move || {
            campaign
                .value
                .with(|it| place(it).map(|place| it.chapters[place].clone()))
                .unwrap_or_default()
        },
        move |new: Chapter| campaign.edit(|it| _ = place(it).map(|place| it.chapters[place] = new)),
    );
    let of = StoredValue::new(chapter.value.get_untracked().of);
    let document = Memo::new(move |_| library.read(|all| all.standalone(&of.read_value())));
    let is_a_day = matches!(*document.read_untracked(), Some(Document::Day(_)));
    let name = move || {
        document
            .read()
            .as_ref()
            .map_or("Missing".into(), |it| title(it.name()))
    };
    let open = move || match is_a_day {
        true => route::go(&format!("day/{}", of.get_value())),
        false => (desk.open(&of.read_value()), route::go("plan")).1,
    };
    // Its fight, and whether that has ended.
    let played = Memo::new(move |_| {
        library.read(|all| {
            let own = all.fight_of(&campaign.value.read(), &key.read_value());
            own.map(|it| (it.0.to_string(), it.1.is_over))
        })
    });
    let run = move |_| match played.get_untracked() {
        _ if is_a_day => open(),
        Some((fight, _)) => route::go(&format!("table/{fight}")),
        None => table::run(library, &of.read_value(), 0, false),
    };
    let verb = move || match played.get() {
        Some((_, true)) => "Recap",
        Some((_, false)) => "Resume",
        None => "Run",
    };
    let strays = Memo::new(move |_| {
        let party = campaign.value.get().party_id;
        library.read(|all| {
            all.seated(&of.read_value())
                .is_some_and(|it| it.party_id != party)
        })
    });
    let take_back = move |_| {
        _ = library.run(
            &id.get_value(),
            Command::Edit(
                of.get_value(),
                Edit::UseParty(Some(campaign.value.get_untracked().party_id)),
            ),
        )
    };
    let rise = move |_| {
        campaign.edit(|it| {
            _ = place(it)
                .filter(|&it| it > 0)
                .map(|place| it.chapters.swap(place - 1, place))
        })
    };
    let has_notes = move || {
        chapter
            .value
            .with(|it| it.notes.len() + it.treasure.len() > 0)
    };
    view! {
        <li class="chapter">
            <div class="row">
                <button class="who" on:click=move |_| open()>
                    <b>{name}</b>
                    {verdict(document, bind!(campaign.levels).value)}
                </button>
                <button aria-label=move || format!("{} {}", verb(), name()) on:click=run>{verb}</button>
            </div>
            <p class="banner" hidden=move || !strays.get()>
                <span>"It now has another party."</span>
                <button on:click=take_back>"Use this campaign’s"</button>
            </p>
            <Fold title="Notes, treasure and order" open=untrack(has_notes)>
                <div class="fields two">
                    <Notes label="Notes" bind=bind!(chapter.notes) />
                    <Notes label="Treasure" bind=bind!(chapter.treasure) />
                </div>
                <div class="tools">
                    <button class="quiet" data-repeats disabled=move || campaign.value.with(place) == Some(0) aria-label=move || format!("Move up {}", name()) on:click=rise>
                        <Icon name="up" />"Earlier"
                    </button>
                    <button class="quiet" aria-label=move || format!("Remove {}", name()) on:click=move |_| campaign.edit(|it| _ = place(it).map(|place| it.chapters.remove(place)))>
                        <Icon name="close" />"Remove"
                    </button>
                </div>
            </Fold>
        </li>
    }
    .into_any()
}
