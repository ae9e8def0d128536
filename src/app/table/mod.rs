//! Table: a planned encounter, run live.

mod coach;
mod combatant;
mod dock;
mod joining;
mod lobby;
mod marking;
mod odds;
mod pad;
pub mod players;
mod preview;
mod recap;
mod roll_call;
mod tracker;

use augury::documents::{Command, Play, title};
use augury::model::{Tactics, Term};
use leptos::prelude::*;
pub use lobby::run;
pub use recap::keep_forecasts;
use tracker::{Opened, Tracker};

use crate::creature::StatBlock;
use crate::parts::{Fold, Icon};
use crate::store::{BinNote, Library, SaveMark};
use crate::{browser, notices, route};

const LAST_RUN: &str = "table";
/// More than this would slow each tap.
const MOST_LINES: usize = 400;

/// `#/table` goes back to the fight that was being run, and `#/table/new` to the list.
pub fn page(path: &str) -> AnyView {
    let library = expect_context::<Library>();
    let running = || {
        let last = browser::recall(LAST_RUN);
        library.peek(|all| {
            let ids = || all.fights().filter(|it| !it.1.is_over).map(|it| it.0);
            let id = ids().find(|&id| Some(id) == last.as_deref());
            id.or_else(|| ids().next()).unwrap_or_default().to_string()
        })
    };
    let id = if path.is_empty() {
        running()
    } else {
        path.into()
    };
    match Tracker::open(library, &id) {
        Some(Ok(tracker)) => {
            route::rename(&format!("table/{id}"));
            let is_over = Memo::new(move |_| tracker.fight.read().is_over);
            let shown = move || {
                let draw = if is_over.get() {
                    recap::page
                } else {
                    self::running
                };
                window().scroll_to_with_x_and_y(0.0, 0.0);
                untrack(|| draw(tracker))
            };
            shown.into_any()
        }
        Some(Err(problem)) => (notices::warn(problem.to_string()), lobby::page()).1,
        None => lobby::page(),
    }
}

fn end(tracker: Tracker) {
    tracker
        .library
        .note(Command::Play(Play::End(tracker.id.get_value())));
}

fn head(tracker: Tracker, tools: AnyView) -> AnyView {
    view! {
        <header class="page-head">
            <h1>{move || title(&tracker.fight.read().encounter.name)}</h1>
            <div class="tools">
                <SaveMark id=tracker.id />
                {tools}
                <a class="button quiet" href="#/table/new">"All fights"</a>
            </div>
        </header>
    }
    .into_any()
}

fn running(tracker: Tracker) -> AnyView {
    browser::remember(LAST_RUN, &tracker.id.read_value());
    let may_sleep = browser::stay_awake();
    let open = move |sheet: Opened| move |_| tracker.sheet.set(Some(sheet.clone()));
    let sheet = move || {
        let opened = tracker.sheet.get()?;
        Some(untrack(|| match opened {
            Opened::Combatant(id) => combatant::sheet(tracker, id),
            Opened::Joining => joining::sheet(tracker),
            Opened::Coach => coach::sheet(tracker),
            Opened::Players => players::sheet(tracker),
        }))
    };
    let add = view! {
        <button class="quiet" aria-label="Add to the fight" disabled=move || tracker.is_pending() on:click=open(Opened::Joining)>
            <Icon name="plus" />
            "Add"
        </button>
    };
    view! {
        <div class="page table-top">
            {head(tracker, add.into_any())}
            {odds::headline(tracker)}
            <div class="line-up">
                <BinNote id=tracker.id />
                {easings(tracker)}
                {roll_call::draw(tracker)}
                <div class="tools">
                    <button on:click=open(Opened::Players)>"Players’ view"</button>
                    <button hidden=move || tracker.scene.read().ending.is_some() on:click=move |_| end(tracker)>
                        "End the fight"
                    </button>
                </div>
                <small hidden=move || !may_sleep.get()>"This browser will not keep the screen awake."</small>
            </div>
            <div class="acting">{dock::draw(tracker)} {block(tracker)}</div>
            {sheet}
        </div>
    }
    .into_any()
}

/// What the foes have been set to do, which the list would not show.
fn easings(tracker: Tracker) -> AnyView {
    let setting = Memo::new(move |_| {
        let it = &tracker.fight.read().encounter.setting;
        (it.foe_morale, it.foe_tactics)
    });
    let note = move |words: String, button: &'static str, undo: fn(&mut augury::model::Setting)| {
        let take_back =
            move |_| tracker.change(&|fight| fight.amend(|it| undo(&mut it.encounter.setting)));
        view! { <p class="banner"><span>{words}</span><button on:click=take_back>{button}</button></p> }
    };
    let notes = move || {
        let (morale, tactics) = setting.get();
        let morale = morale.map(|it| {
            let deed = if it.flees { "flee" } else { "surrender" };
            note(
                format!("The foes {deed} at {}% of their HP.", it.at_percent),
                "They fight on",
                |it| it.foe_morale = None,
            )
        });
        let words = format!(
            "The odds are for foes whose tactics are “{}”.",
            tactics.word()
        );
        let tactics = (tactics == Tactics::Spread).then(|| {
            note(words, "Back to natural", |it| {
                it.foe_tactics = Tactics::Natural
            })
        });
        (morale, tactics)
    };
    notes.into_any()
}

/// The stat block of whomever the fight waits for.
fn block(tracker: Tracker) -> AnyView {
    let creature = Memo::new(move |_| {
        let id = tracker.scene.read().active()?.id.clone();
        Some(tracker.fight.read().sheet(&id).ok()?.creature)
    });
    let edition = tracker.fight.read_untracked().encounter.edition;
    view! {
        <section class="panel active-block" aria-label="Stat block" hidden=move || creature.read().is_none()>
            <h2>{move || creature.read().as_ref().map(|it| it.name.clone())}</h2>
            <StatBlock creature=Signal::derive(move || creature.get().unwrap_or_default()) edition />
        </section>
    }
    .into_any()
}

/// The latest round first.
fn log(tracker: Tracker, open: bool) -> AnyView {
    let lines = Memo::new(move |_| {
        let log = &tracker.fight.read().log;
        log[log.len().saturating_sub(MOST_LINES)..].to_vec()
    });
    let rounds = move || {
        lines
            .read()
            .chunk_by(|a, b| a.round == b.round)
            .rev()
            .map(crate::plan::told)
            .collect_view()
    };
    view! {
        <section class="panel log" aria-label="Log" hidden=move || lines.read().is_empty()>
            <Fold title="What has happened" open>
                <div class="story scroller" tabindex="0" role="group" aria-label="Round by round">{rounds}</div>
            </Fold>
        </section>
    }
    .into_any()
}
