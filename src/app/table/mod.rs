//! Table: a planned encounter, run live.

mod combatant;
mod lobby;
mod odds;
mod pad;
mod roll_call;
mod tracker;

use augury::documents::{Document, title};
use leptos::prelude::*;
use tracker::Tracker;

use crate::parts::Icon;
use crate::store::{BinNote, Library, SaveMark};
use crate::{browser, route};

/// `#/table` goes back to the fight that was being run, and `#/table/new` to the list.
pub fn page(path: &str) -> AnyView {
    let library = expect_context::<Library>();
    let is_running = |id: &String| {
        library.peek(|all| matches!(all.get(id), Some(Document::Fight(fight)) if !fight.is_over))
    };
    let id = if path.is_empty() {
        browser::recall(tracker::LAST_RUN)
            .filter(is_running)
            .unwrap_or_default()
    } else {
        path.into()
    };
    match Tracker::open(library, &id) {
        Some(Ok(tracker)) => running(tracker),
        Some(Err(problem)) => (crate::notices::warn(problem.to_string()), lobby::page()).1,
        None => lobby::page(),
    }
}

fn running(tracker: Tracker) -> AnyView {
    let may_sleep = browser::stay_awake();
    let is_won = move || tracker.with(|fight, all| fight.is_won(all));
    let end = move |_| {
        tracker.change(&|fight, _| fight.is_over = true);
        route::go("table/new");
    };
    let next = move |_| tracker.change(&|fight, all| fight.next_turn(all));
    view! {
        <div class="page table-top">
            <header class="page-head">
                <h1>{move || title(&tracker.fight.read().encounter.name)}</h1>
                <div class="tools">
                    <SaveMark id=tracker.id />
                    <a class="button quiet" href="#/table/new">
                        "All fights"
                    </a>
                </div>
            </header>
            <odds::Odds tracker />
            <div class="line-up">
                <BinNote id=tracker.id />
                <roll_call::RollCall tracker />
                <div class="tools">
                    <button on:click=end>"End the fight"</button>
                    <small>"The party’s state is kept for the next."</small>
                </div>
                <small hidden=move || !may_sleep.get()>"This browser will not keep the screen awake."</small>
            </div>
            <div class="table-bar">
                <pad::Reminders tracker />
                <pad::Pad tracker />
                <div class="tools" hidden=move || !tracker.picked.read().is_empty()>
                    <button
                        data-repeats
                        disabled=move || !tracker.can_undo()
                        on:click=move |_| tracker.undo()
                    >
                        <Icon name="undo" />
                        "Undo"
                    </button>
                    <button class="primary" data-repeats hidden=is_won on:click=next>
                        "Next turn"
                    </button>
                    <button class="primary" hidden=move || !is_won() on:click=end>
                        "The party has won"
                    </button>
                </div>
            </div>
            <combatant::CombatantSheet tracker />
        </div>
    }
    .into_any()
}
