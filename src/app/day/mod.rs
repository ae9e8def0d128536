//! The adventuring day: fights and rests in order, and how the party wears down.

mod findings;
mod playing;

use augury::content::roster;
use augury::documents::{Command, Document, Record, title};
use augury::model::{Day, Step};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::library::encounter_titles;
use crate::parts::{Bound, Check, Choice, Icon, Title, bind, missing};
use crate::store::{BinNote, SaveMark, UndoButtons, new_id};
use crate::{browser, route};

const LAST_DAY: &str = "day";

/// Opens the day that has the open encounter, the last one open before any other, or starts one.
pub fn plan(desk: Desk) {
    let open = desk.id.get_untracked();
    let known = desk.library.peek(|all| latest(all.users(&open)));
    let id = known.unwrap_or_else(|| {
        desk.library.add(Document::Day(Day {
            name: "A day’s adventure".into(),
            steps: vec![Step::Saved(open)],
            ..Day::default()
        }))
    });
    route::go(&format!("day/{id}"));
}

fn latest<'a>(records: impl Iterator<Item = &'a Record>) -> Option<String> {
    let days = Vec::from_iter(
        records
            .filter(|it| matches!(it.document, Document::Day(_)))
            .map(|it| &it.id),
    );
    let last = browser::recall(LAST_DAY).filter(|it| days.contains(&it));
    last.or(days.first().map(|it| it.to_string()))
}

fn step_name(step: &Step) -> String {
    match step {
        Step::Fight(encounter) => title(&encounter.name),
        Step::Saved(_) => "A missing fight".into(),
        Step::ShortRest => "Short rest".into(),
        Step::LongRest => "Long rest".into(),
    }
}

pub fn page(id: &str) -> AnyView {
    let desk = expect_context::<Desk>();
    let last = id
        .is_empty()
        .then(|| desk.library.peek(|all| latest(all.listed())))
        .flatten();
    let id = last.as_deref().unwrap_or(id);
    if !desk
        .library
        .peek(|all| matches!(all.standalone(id), Some(Document::Day(_))))
    {
        return missing("day");
    }
    browser::remember(LAST_DAY, id);
    let day = desk.library.bound(
        id,
        |it| {
            if let Document::Day(it) = it {
                Some(it)
            } else {
                None
            }
        },
        Document::Day,
    );
    let id = StoredValue::new(id.to_string());
    let whole =
        Memo::new(
            move |_| match desk.library.read(|all| all.standalone(&id.read_value())) {
                Some(Document::Day(day)) => day,
                _ => Day::default(),
            },
        );
    let (steps, encounters) = (
        bind!(day.steps),
        Memo::new(move |_| encounter_titles(desk.library)),
    );
    let picked = RwSignal::new(String::new());
    let is_picked = move |it: &&(String, String)| it.0 == *picked.read();
    let chosen = Bound::new(
        move || {
            encounters
                .with(|all| {
                    all.iter()
                        .find(is_picked)
                        .or(all.first())
                        .map(|it| it.0.clone())
                })
                .unwrap_or_default()
        },
        move |id| picked.set(id),
    );
    let add = move |step: Step| steps.edit(|steps| steps.push(step));
    let rows = move || {
        let row = |(place, step)| row(desk, id, day, place, step);
        whole
            .read()
            .steps
            .iter()
            .enumerate()
            .map(row)
            .collect_view()
    };
    let paces = Bound::new(
        move || !day.value.read().unpaced,
        move |paces: bool| day.edit(|it| it.unpaced = !paces),
    );
    let party = move || augury::planning::who_goes(&whole.read()).join(" ");
    view! {
        <div class="page plan day">
            <header class="plan-head">
                <h1 class="unseen">"Adventuring day"</h1>
                <Title label="Name of the day" placeholder="Name this day" bind=bind!(day.name) />
                <SaveMark id />
                <UndoButtons id />
            </header>
            <BinNote id />
            <div class="line-up">
                <section class="panel side" aria-label="Fights and rests">
                    <header>
                        <h2>"Fights and rests"</h2>
                    </header>
                    <ol class="rows">{rows}</ol>
                    <div class="tools bottom">
                        {move || view! { <Choice label="Encounter" bind=chosen options=encounters.get() /> }}
                        <button
                            disabled=move || chosen.value.read().is_empty()
                            on:click=move |_| add(Step::Saved(chosen.value.get_untracked()))
                        >
                            <Icon name="plus" />
                            "Fight"
                        </button>
                    </div>
                    <div class="tools">
                        <button on:click=move |_| add(Step::ShortRest)>
                            <Icon name="plus" />
                            "Short rest"
                        </button>
                        <button on:click=move |_| add(Step::LongRest)>
                            <Icon name="plus" />
                            "Long rest"
                        </button>
                    </div>
                    <Check label="The party saves its slots for later fights" bind=paces />
                    <p class="note">{party}</p>
                </section>
                {playing::draw(desk.library, id, day, whole)}
            </div>
            <findings::Findings day=whole.into() />
        </div>
    }
    .into_any()
}

/// A fight that came with the day, in a file, first gets an encounter of its own.
fn open_fight(desk: Desk, day_id: String, mut day: Day, place: usize) {
    let id = new_id();
    match day
        .steps
        .get_mut(place)
        .map(|step| std::mem::replace(step, Step::Saved(id.clone())))
    {
        Some(Step::Saved(id)) => desk.open(&id),
        Some(Step::Fight(encounter)) => {
            desk.library
                .note(Command::Put(id.clone(), Document::Encounter(*encounter)));
            desk.library.note(Command::Put(day_id, Document::Day(day)));
            desk.open(&id);
        }
        _ => return,
    }
    route::go("plan");
}

fn row(desk: Desk, id: StoredValue<String>, day: Bound<Day>, place: usize, step: &Step) -> AnyView {
    let name = step_name(step);
    let label = |verb: &str| format!("{verb} step {}, {name}", place + 1);
    let title = match step {
        Step::Fight(encounter) => {
            let foes = roster::in_words(&encounter.foes, encounter.edition);
            let open = move |_| open_fight(desk, id.get_value(), day.value.get_untracked(), place);
            view! {
                <button class="who" on:click=open>
                    <b>{name.clone()}</b>
                    <small>{foes}</small>
                </button>
            }
            .into_any()
        }
        _ => view! { <span class="rest">{name.clone()}</span> }.into_any(),
    };
    view! {
        <li class="row" class:played=move || place < day.value.read().played>
            {title}
            <button
                class="icon"
                title="Earlier"
                aria-label=label("Move up")
                disabled=place == 0
                on:click=move |_| day.edit(|it| it.steps.swap(place - 1, place))
            >
                <Icon name="up" />
            </button>
            <button
                class="icon"
                title="Remove"
                aria-label=label("Remove")
                on:click=move |_| day.edit(|it| {
                    it.steps.remove(place);
                    it.played -= usize::from(place < it.played);
                })
            >
                <Icon name="close" />
            </button>
        </li>
    }
    .into_any()
}
