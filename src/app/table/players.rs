//! The players' view, for a second window. It follows the fight as another tab would.

use augury::model::{Side, Term, Veil};
use augury::table::{Glimpse, Row};
use leptos::prelude::*;

use super::tracker::fight_in;
use super::{Tracker, combatant};
use crate::parts::{Bound, Choice, Sheet, terms};
use crate::store::Library;

/// The DM's side of it.
pub fn sheet(tracker: Tracker) -> AnyView {
    let foe = move |row: Row| {
        let id = StoredValue::new(row.id);
        let bind = Bound::new(
            move || tracker.row(&id.read_value()).veil,
            move |veil: Veil| combatant::amend(tracker, id, &|it| it.veil = veil),
        );
        view! { <Choice label=row.name bind options=terms() /> }
    };
    let foes = tracker
        .scene
        .get()
        .rows
        .into_iter()
        .filter(|it| it.side == Some(Side::Foes));
    let hide_all = move |_| {
        tracker.change(&|fight| {
            let scene = fight.scene()?;
            let is_named = |id: &str| {
                scene
                    .row(id)
                    .is_some_and(|it| it.side == Some(Side::Foes) && it.veil == Veil::Shown)
            };
            fight.amend(|it| {
                it.moment
                    .combatants
                    .iter_mut()
                    .filter(|it| is_named(&it.id))
                    .for_each(|it| it.veil = Veil::Nameless)
            })
        })
    };
    view! {
        <Sheet title="Players’ view" on_close=move |()| tracker.sheet.set(None)>
            <p>"A second window in this browser, for a shared screen. It shows the order, conditions and how hurt everyone looks, and no numbers."</p>
            <div class="tools">
                <a class="button primary" href=format!("#/players/{}", tracker.id.get_value()) target="augury-players">"Open the window"</a>
                <button on:click=hide_all>"Hide all foes’ names"</button>
            </div>
            <div class="fields two">{foes.map(foe).collect_view()}</div>
        </Sheet>
    }
    .into_any()
}

/// Once that fight has ended, it goes on to any that was started since.
pub fn page(id: &str) -> AnyView {
    let (library, id) = (expect_context::<Library>(), id.to_string());
    crate::browser::stay_awake();
    let seen = Memo::new(move |_| {
        library.read(|all| {
            let own = all
                .record(&id)
                .and_then(|it| fight_in(it))
                .filter(|it| !it.is_over);
            let next = || {
                all.fights()
                    .find(|it| it.0 > id.as_str() && !it.1.is_over)
                    .map(|it| it.1)
            };
            // Until it begins, the DM may still be hiding names.
            Some(
                own.or_else(next)?
                    .scene()
                    .ok()
                    .filter(|it| it.round > 0)?
                    .for_players(),
            )
        })
    });
    let row = |it: Glimpse| {
        view! {
            <li class:foe=it.side == Side::Foes class:out=it.is_out data-side=it.side.word() aria-current=it.has_the_turn.then_some("step")>
                <b>{it.name}</b>
                <span>{it.conditions.join(", ")}</span>
                <em data-looks=it.looks>{it.looks}</em>
            </li>
        }
    };
    view! {
        <div class="page players">
            <h1>{move || seen.read().as_ref().map_or("All is quiet".into(), |it| format!("Round {}", it.round))}</h1>
            <ol>{move || seen.get().unwrap_or_default().rows.into_iter().map(row).collect_view()}</ol>
        </div>
    }
    .into_any()
}
