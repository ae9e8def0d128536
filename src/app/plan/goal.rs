//! What the party must do to win.

use augury::content::roster;
use augury::documents::Edit;
use augury::model::{Goal, LAST_ROUND, Side};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::parts::{Bound, Choice, Field};

const USUAL_ROUND: u8 = 5;

#[component]
pub fn GoalFields(goal: Bound<Goal>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let kinds = [
        (Goal::Defeat, "Defeat them"),
        (Goal::DefeatBy(1), "Defeat them in time"),
        (Goal::Survive(1), "Survive"),
        (Goal::Kill, "Kill one foe"),
        (Goal::KillBy(1), "Kill one foe in time"),
        (Goal::Protect, "Protect an ally"),
        (Goal::Escape, "Escape"),
    ];
    let round = Bound::new(
        move || goal.value.get().rounds().unwrap_or(USUAL_ROUND),
        move |round| goal.edit(|it| *it = it.by(round)),
    );
    let kind = Bound::new(
        move || goal.value.get().by(1),
        move |kind: Goal| goal.set.run(kind.by(round.value.get_untracked())),
    );
    let timed = move || {
        let label = match kind.value.get() {
            Goal::Survive(_) => "For how many rounds",
            kind => kind.rounds().map(|_| "By the end of round")?,
        };
        Some(view! { <Field label bind=round range=1.0..=f64::from(LAST_ROUND) /> })
    };
    let whom = move || match kind.value.get() {
        Goal::Protect => Some(key(desk, Side::Party, "Whom to protect")),
        kind => kind
            .is_a_hunt()
            .then(|| key(desk, Side::Foes, "Whom to kill")),
    };
    view! {
        <div class="fields">
            <Choice label="Goal" bind=kind options=kinds.map(|it| (it.0, it.1.into())).into() wide=true />
            {whom}
            {timed}
        </div>
    }
}

/// The foes' boss, or the party's ward.
pub fn key(desk: Desk, side: Side, label: &'static str) -> AnyView {
    let id = move |place: usize| desk.encounter.read().side(side)[place].id.clone();
    let options = Memo::new(move |_| {
        let it = desk.encounter.read();
        let labels = roster::labels(it.side(side), it.edition).into_iter();
        Vec::from_iter(labels.map(|(place, label)| (id(place), label)))
    });
    let bind = Bound::new(
        move || roster::key(&desk.encounter.read(), side).map_or(String::new(), |it| id(it.0)),
        move |id| _ = desk.edit(Edit::Key(id)),
    );
    (move || view! { <Choice label bind options=options.get() /> }).into_any()
}
