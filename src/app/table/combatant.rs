//! One combatant's sheet at the table: what is on it, what it has left, its place, and its card.

use augury::model::{Condition, Term, TrackerRow};
use augury::table::{Deed, Resource, Sheet as Facts, State};
use leptos::prelude::*;

use super::{Tracker, dock, marking, roll_call};
use crate::creature::StatBlock;
use crate::parts::{Bound, Field, Fold, Icon, Sheet, Stepper};

pub fn amend(tracker: Tracker, id: StoredValue<String>, change: &dyn Fn(&mut TrackerRow)) {
    tracker.change(&|fight| {
        fight.amend(|it| {
            it.moment
                .row_mut(&id.read_value())
                .into_iter()
                .for_each(change)
        })
    });
}

pub fn sheet(tracker: Tracker, id: String) -> AnyView {
    let id = StoredValue::new(id);
    let row = Memo::new(move |_| tracker.row(&id.read_value()));
    let facts = Memo::new(move |_| {
        tracker
            .fight
            .read()
            .sheet(&id.read_value())
            .unwrap_or_default()
    });
    let is_in = Memo::new(move |_| row.read().state.is_in_the_fight());
    let temp_hp = Bound::new(
        move || row.read().temp_hp,
        move |hp| amend(tracker, id, &|it| it.wear.temp_hp = hp),
    );
    let reorder = move |is_earlier| {
        move |_| tracker.change(&|fight| fight.reorder(&id.read_value(), is_earlier))
    };
    let kinds = move || Vec::from_iter(facts.read().resources.iter().map(|it| it.name.clone()));
    let offers = move || {
        let all = tracker
            .fight
            .read()
            .offers(&id.read_value())
            .unwrap_or_default();
        all.into_iter()
            .map(|it| dock::offer_button(tracker, it))
            .collect_view()
    };
    let edition = tracker.fight.read_untracked().encounter.edition;
    let creature = Memo::new(move |_| facts.read().creature.clone());
    view! {
        <Sheet
            title=Signal::derive(move || row.read().name.clone())
            note=Signal::derive(move || row.read().in_words())
            on_close=move |()| tracker.sheet.set(None)
        >
            <div class="stack" hidden=move || !is_in.get()>
                <div class="tools chips" role="group" aria-label="Conditions">
                    {Condition::ALL.iter().map(|&it| marking::condition(tracker, id, it)).collect_view()}
                </div>
                {marking::form(tracker, id)}
                {marks(tracker, id, facts)}
                <Fold title="Act out of turn">
                    <div class="choices">{offers}</div>
                </Fold>
            </div>
            <div class="tools">{move || fates(tracker, id, row.read().state, facts)}</div>
            <div class="tools bottom">
                <label class="field"><span class="label">"Initiative"</span>{roll_call::initiative(tracker, id)}</label>
                <button data-repeats on:click=reorder(true)>"Earlier"</button>
                <button data-repeats on:click=reorder(false)>"Later"</button>
                <Field label="Temp. HP" bind=temp_hp range=0.0..=100_000.0 />
            </div>
            <ul class="rows">
                <For each=kinds key=String::clone children=move |name| resource(tracker, id, facts, name) />
            </ul>
            <StatBlock creature=creature.into() edition />
        </Sheet>
    }
    .into_any()
}

fn marks(tracker: Tracker, id: StoredValue<String>, facts: Memo<Facts>) -> AnyView {
    let mark = move |(place, (name, about)): (usize, (String, String))| {
        view! {
            <li class="row">
                <span class="rest lines"><b>{name.clone()}</b><small>{about}</small></span>
                <button class="icon" aria-label=format!("End {name}") on:click=move |_| tracker.declare(Deed::Unmark(id.get_value(), place))>
                    <Icon name="close" />
                </button>
            </li>
        }
    };
    let all = Memo::new(move |_| facts.read().marks.clone());
    view! { <ul class="rows" aria-label="On it">{move || all.get().into_iter().enumerate().map(mark).collect_view()}</ul> }.into_any()
}

/// What can become of it, as it stands.
fn fates(tracker: Tracker, id: StoredValue<String>, state: State, facts: Memo<Facts>) -> AnyView {
    let button = |label: &'static str, act: Box<dyn Fn()>| view! { <button on:click=move |_| act()>{label}</button> };
    let deed = |label, deed: Deed| button(label, Box::new(move || tracker.declare(deed.clone())));
    let (who, wave) = (|| id.get_value(), facts.read().wave.clone());
    let mut all = Vec::new();
    if matches!(state, State::Waiting | State::Held) {
        all.push(deed("Bring in now", Deed::BringIn(wave.clone())));
    }
    if state == State::Waiting {
        all.push(button(
            "Hold back",
            Box::new(move || tracker.change(&|it| it.hold_back(&wave))),
        ));
    } else if state == State::Dying {
        all.push(deed("Stabilise", Deed::Stabilise(who())));
    } else if state == State::Gone {
        all.push(button(
            "Comes back",
            Box::new(move || amend(tracker, id, &|it| (it.has_left, it.fate) = (false, None))),
        ));
    }
    if facts.read().is_concentrating {
        all.push(deed("Stop concentrating", Deed::DropConcentration(who())));
    }
    if state.is_in_the_fight() {
        all.extend([
            deed("Leaves the fight", Deed::Leave(vec![who()])),
            deed("Dies", Deed::Kill(who())),
        ]);
    }
    let remove = move || {
        let deed = Deed::Remove(id.get_value());
        tracker.sheet.set(None);
        tracker.declare(deed);
    };
    all.push(button("Remove", Box::new(remove)));
    all.into_any()
}

fn resource(
    tracker: Tracker,
    id: StoredValue<String>,
    facts: Memo<Facts>,
    name: String,
) -> AnyView {
    let now = Memo::new(move |_| {
        facts
            .read()
            .resources
            .iter()
            .find(|it| it.name == name)
            .cloned()
    });
    let Some(first @ Resource { most, .. }) = now.get_untracked() else {
        return ().into_any();
    };
    let (name, note) = (first.name.clone(), first.note.clone());
    let bind = Bound::new(
        move || now.read().as_ref().map_or(0, |it| it.count.into()),
        move |count: u32| amend(tracker, id, &|row| first.set(row, count as u8)),
    );
    view! {
        <li class="row">
            <span class="rest">{name.clone()}" "<small>{note}</small></span>
            <Stepper label=name bind least=0 most=most.into() />
        </li>
    }
    .into_any()
}
