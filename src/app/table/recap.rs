//! A fight that has ended: how it went, the XP, and the forecast beside it.

use augury::documents::{Command, Document, Play};
use augury::formats::{Cell, Table, counted, thousands};
use augury::table::{Expecting, LiveFight, Recap, Share};
use leptos::prelude::*;

use super::Tracker;
use crate::parts::DataTable;
use crate::pool::{JobStatus, Running, use_job};
use crate::store::{BinNote, Library};

/// Works out and stores the forecast of each of these fights that has ended without one.
pub fn keep_forecasts(
    library: Library,
    is_wanted: impl Fn(&str, &LiveFight) -> bool + Send + Sync + 'static,
) -> Running<Expecting> {
    let next = Memo::new(move |_| {
        library.read(|all| {
            let lacks_one =
                |it: &LiveFight| it.is_over && it.forecast.is_none() && !it.replaced.is_empty();
            let mut fights = all
                .fights()
                .filter(|it| lacks_one(it.1) && is_wanted(it.0, it.1));
            fights.find_map(|(id, it)| Some((id.to_string(), it.expecting().ok()?)))
        })
    });
    let job = use_job(move || next.get().map(|it| it.1));
    Effect::new(move |_| {
        let (id, _) = next
            .get()
            .filter(|it| job.control.is_done() && job.work.read().as_ref() == Some(&it.1))?;
        let Document::Fight(mut fight) = library.peek(|all| all.standalone(&id))? else {
            return None;
        };
        fight.forecast = job.report.get_untracked();
        library.note(Command::Put(id, Document::Fight(fight)));
        Some(())
    });
    job
}

fn shares(recap: &Recap) -> Table {
    let row = |it: &Share| {
        let fate = match () {
            () if it.has_died => ", died",
            () if it.has_dropped => ", dropped",
            () => "",
        };
        let numbers =
            [it.dealt, it.taken, it.xp].map(|it| Cell::Worded(it.into(), thousands(it.into())));
        [Cell::Text(format!("{}{fate}", it.name))]
            .into_iter()
            .chain(numbers)
            .collect()
    };
    Table::new(["Who", "Dealt", "Taken", "XP"], recap.party.iter().map(row))
}

fn beside_the_forecast(fight: &LiveFight, recap: &Recap) -> Option<Table> {
    use augury::table::Ending::{Fallen, GoalMet, Won};
    let forecast = fight.forecast.as_ref()?;
    let happened = |did: bool| if did { "Yes" } else { "No" }.to_string();
    let rows = [
        (
            "A win",
            forecast.risks.win.in_brief(),
            happened(matches!(recap.ending, Some(Won | GoalMet))),
        ),
        (
            "A PC drops",
            forecast.risks.drop.in_brief(),
            happened(recap.party.iter().any(|it| it.has_dropped)),
        ),
        (
            "A PC dies",
            forecast.risks.death.in_brief(),
            happened(recap.party.iter().any(|it| it.has_died)),
        ),
        (
            "Wipe",
            forecast.risks.wipe.in_brief(),
            happened(recap.ending == Some(Fallen)),
        ),
        (
            "Damage taken, of their HP",
            format!("{:.0}%", forecast.taken() * 100.0),
            format!("{:.0}%", recap.taken * 100.0),
        ),
        (
            "Rounds",
            format!("{:.1}", forecast.rounds()),
            recap.rounds.to_string(),
        ),
    ];
    Some(Table::new(
        ["What", "Forecast", "Happened"],
        rows.map(|it| vec![Cell::text(it.0), Cell::Text(it.1), Cell::Text(it.2)]),
    ))
}

pub fn page(tracker: Tracker) -> AnyView {
    let (library, fight) = (tracker.library, tracker.fight);
    let recap = Memo::new(move |_| fight.read().recap().unwrap_or_default());
    let job = keep_forecasts(library, move |id, _| id == *tracker.id.read_value());
    let ending = move || {
        recap
            .read()
            .ending
            .map_or("The fight was broken off.", |it| it.in_words())
    };
    let summary = move || {
        let it = recap.read();
        let each = it.party.iter().map(|it| it.xp).max().unwrap_or(0);
        let rounds = counted(u64::from(it.rounds), "round");
        if it.beaten.is_empty() {
            return format!("{rounds}. No foe was beaten.");
        }
        format!(
            "{rounds}. {} beaten, for {} XP: {} each.",
            counted(it.beaten.len() as u64, "foe"),
            thousands(it.xp.into()),
            thousands(each.into())
        )
    };
    let still_down = move || {
        let note = |it: &Share| format!("{} was down, and comes round with 1 HP.", it.name);
        let recap = recap.read();
        Vec::from_iter(recap.party.iter().filter(|it| it.is_down).map(note)).join(" ")
    };
    let compared = Memo::new(move |_| beside_the_forecast(&fight.read(), &recap.read()));
    let origin = fight.read().origin.clone();
    let campaign = library.peek(|all| {
        all.campaign_with(&origin.day)
            .or(all.campaign_with(&origin.encounter))
            .map(|it| (it.0.to_string(), it.1.clone()))
    });
    let treasure = (campaign.iter().flat_map(|it| &it.1.chapters))
        .find(|it| it.of == origin.encounter)
        .map(|it| it.treasure.clone());
    let back =
        |route: String, label: &'static str| view! { <a class="button" href=route>{label}</a> };
    let day = library.peek(|all| {
        all.get(&origin.day)
            .map(|_| back(format!("#/day/{}", origin.day), "Back to the day"))
    });
    let reopen = move |_| library.note(Command::Play(Play::Reopen(tracker.id.get_value())));
    view! {
        <div class="page recap">
            {super::head(tracker, ().into_any())}
            <BinNote id=tracker.id />
            <div class="cards shelves">
                <section class="panel" aria-label="Recap">
                    <p class="answer"><b>{ending}</b></p>
                    <p>{summary}" "{still_down}</p>
                    <DataTable table=Signal::derive(move || shares(&recap.read())) export="recap" />
                    {treasure.filter(|it| !it.is_empty()).map(|it| view! { <p class="notes"><b>"Treasure: "</b>{it}</p> })}
                    <div class="tools">
                        {day}
                        {campaign.map(|it| back(format!("#/campaign/{}", it.0), "Back to the campaign"))}
                        <button on:click=reopen>"Reopen the fight"</button>
                    </div>
                </section>
                <div class="stack">
                    {crate::party::panel(library, Signal::stored(origin.party), Signal::stored(fight.read().encounter.edition))}
                    <section class="panel" aria-label="Beside the forecast" hidden=move || fight.read().replaced.is_empty()>
                        <h2>"Beside the forecast"</h2>
                        <JobStatus job=job.control />
                        {move || compared.get().map(|table| view! { <DataTable table /><p class="note">"The forecast is from a few hundred fights, so it may be a few points from Plan’s. Damage counts even where it was healed."</p> })}
                    </section>
                    {super::log(tracker, false)}
                </div>
            </div>
        </div>
    }
    .into_any()
}
