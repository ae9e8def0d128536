//! The best move for this monster, and a gentler one.

use augury::model::Risk;
use augury::table::Advice;
use leptos::prelude::*;

use super::Tracker;
use crate::parts::Sheet;
use crate::pool::{JobStatus, use_job};

pub fn sheet(tracker: Tracker) -> AnyView {
    let job = use_job(move || Some(tracker.fight.read().coach()));
    let name = tracker
        .scene
        .read()
        .active()
        .map(|it| it.name.clone())
        .unwrap_or_default();
    let card = move |(advice, kind): (Advice, &'static str)| {
        let figure = |risk: Risk| view! { <div><dt>{risk.label()}</dt><dd>{advice.risks[risk].in_brief()}</dd></div> };
        let (figures, deed) = (Risk::ALL.map(figure), advice.deed);
        let take = move |_| {
            let deed = deed.clone();
            tracker.sheet.set(None);
            tracker.declare(deed);
        };
        view! {
            <section class="panel" aria-label=kind>
                <h3>{kind}</h3>
                <p class="answer">{advice.words}</p>
                <dl class="figures">{figures}</dl>
                <button on:click=take>"Do this"</button>
            </section>
        }
    };
    let cards = move || {
        let advice = job
            .report
            .get()
            .filter(|_| job.control.is_done())?
            .advice()
            .to_vec();
        let note = match &advice[..] {
            [_] => "It has no other move that could do anything.",
            [best, gentler] if best.is_much_like(gentler) => {
                "Whichever it takes, the party’s odds are about the same."
            }
            _ => "The odds are the party’s, after that move.",
        };
        Some(view! {
            {advice.into_iter().zip(["Its best move", "A gentler one"]).map(card).collect_view()}
            <p class="note">{note}" Augury has no map, so check that the targets are in reach."</p>
        })
    };
    let refusal = Memo::new(move |_| job.control.problem());
    view! {
        <Sheet title="Coach" note=name close="Close" on_close=move |()| tracker.sheet.set(None)>
            {move || match refusal.get() {
                Some(words) => view! { <p class="note" role="status">{words}</p> }.into_any(),
                None => view! { <JobStatus job=job.control /> }.into_any(),
            }}
            <p class="note" hidden=move || !job.control.is_working()>"Playing the fight out from each move…"</p>
            {cards}
        </Sheet>
    }
    .into_any()
}
