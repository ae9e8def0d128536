//! Running a day at the table, a step at a time.

use augury::documents::{Command, Play};
use augury::model::{Day, Step};
use leptos::prelude::*;

use super::step_name;
use crate::parts::Bound;
use crate::store::Library;
use crate::{party, route, table};

pub fn draw(
    library: Library,
    id: StoredValue<String>,
    day: Bound<Day>,
    whole: Memo<Day>,
) -> AnyView {
    let played = move || whole.read().played;
    let next = Memo::new(move |_| whole.read().steps.get(played()).cloned());
    let running = Memo::new(move |_| {
        library.read(|all| {
            let own = all.fights().find(|(_, it)| {
                !it.is_over && it.origin.day == *id.read_value() && it.origin.step == played()
            });
            own.map(|it| it.0.to_string())
        })
    });
    let party = Memo::new(move |_| {
        let found = library.read(|all| {
            (0..whole.read().steps.len()).find_map(|step| all.to_run(&id.read_value(), step))
        });
        found
            .map(|(it, origin, _)| (origin.party, it.edition))
            .unwrap_or_default()
    });
    let label = move || match (next.get()?, running.read().is_some()) {
        (step @ Step::Fight(_), true) => Some(format!("Resume “{}”", step_name(&step))),
        (step @ Step::Fight(_), false) => Some(format!("Run “{}”", step_name(&step))),
        (Step::Saved(_), _) => Some("Pass over the missing fight".into()),
        (rest, _) => Some(format!("Take the {}", step_name(&rest).to_lowercase())),
    };
    let play = move |_| match (next.get_untracked(), running.get_untracked()) {
        (Some(Step::Fight(_)), Some(fight)) => route::go(&format!("table/{fight}")),
        (Some(Step::Fight(_)), None) => {
            table::run(library, &id.read_value(), untrack(played), false)
        }
        _ => {
            let rest = Play::RestInDay {
                day: id.get_value(),
                seed: augury::dice::new_seed().unwrap_or(1),
            };
            library.run(&id.get_value(), Command::Play(rest));
        }
    };
    view! {
        <section class="panel" aria-label="At the table" hidden=move || whole.read().steps.is_empty()>
            <h2>"At the table"</h2>
            <p hidden=move || next.read().is_some()>"The day has been played."</p>
            <div class="tools">
                <button class="primary" hidden=move || next.read().is_none() on:click=play>{label}</button>
                <button hidden=move || next.read().is_none() on:click=move |_| day.edit(|it| it.played += 1)>"Skip"</button>
                <button hidden=move || played() == 0 on:click=move |_| day.edit(|it| it.played = 0)>"Start the day over"</button>
            </div>
        </section>
        {party::panel(library, Signal::derive(move || party.get().0), Signal::derive(move || party.read().1))}
    }
    .into_any()
}
