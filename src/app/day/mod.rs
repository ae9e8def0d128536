//! The adventuring day: fights and rests in order, and how the party wears down.

mod findings;

use augury::content::roster;
use augury::documents::{self, Document};
use augury::model::{Day, Step};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::library::{encounter_titles, titled};
use crate::parts::{Bound, Check, Choice, Icon, bind};
use crate::{route, store};

/// Opens the newest day that has the open encounter, or starts one with it.
pub fn plan(desk: Desk) {
    let open = desk.save();
    let id = desk
        .days_with(&open)
        .into_iter()
        .next()
        .unwrap_or_else(store::new_id);
    if desk.library.get(&id).is_none() {
        desk.library.put(
            &id,
            Document::Day(Day {
                name: "A day’s adventure".into(),
                steps: fight(desk, open).into_iter().collect(),
                unpaced: false,
            }),
        );
    }
    route::go(&format!("day/{id}"));
}

fn fight(desk: Desk, id: String) -> Option<Step> {
    Some(Step::Fight {
        encounter: Box::new(documents::standalone(desk.saved(&id)?)),
        id,
    })
}

fn step_name(step: &Step) -> String {
    match step {
        Step::Fight { encounter, .. } => titled(&encounter.name),
        Step::ShortRest => "Short rest".into(),
        Step::LongRest => "Long rest".into(),
    }
}

pub fn page(id: &str) -> AnyView {
    let desk = expect_context::<Desk>();
    if !matches!(desk.library.get(id), Some(Document::Day(_))) {
        return view! {
            <div class="page prose">
                <h1>"No such day"</h1>
                <p>"It is not in this browser’s "<a href="#/library">"library"</a>"."</p>
            </div>
        }
        .into_any();
    }
    let id = StoredValue::new(id.to_string());
    let get = move || {
        desk.library.records.track();
        if let Some(Document::Day(day)) = desk.current(&id.read_value()) {
            day
        } else {
            Day::default()
        }
    };
    let day = Bound::new(get, move |day| {
        desk.library.put(&id.read_value(), Document::Day(day))
    });
    let (name, steps) = (bind!(day.name), bind!(day.steps));
    let encounters = encounter_titles(desk.library);
    let chosen = RwSignal::new(
        encounters
            .first()
            .map(|it| it.0.clone())
            .unwrap_or_default(),
    );
    let add = move |step: Option<Step>| steps.edit(|steps| steps.extend(step));
    let paces = Bound::new(
        move || !day.value.read().unpaced,
        move |paces: bool| day.edit(|it| it.unpaced = !paces),
    );
    let party = move || {
        steps.value.read().iter().find_map(|step| match step {
            Step::Fight { encounter, .. } => Some(format!(
                "The first fight’s party goes through them all: {}.",
                roster::in_words(&encounter.party, encounter.edition)
            )),
            _ => None,
        })
    };
    view! {
        <div class="page plan day">
            <header class="plan-head">
                <h1 class="unseen">"Adventuring day"</h1>
                <input
                    class="title"
                    aria-label="Name of the day"
                    placeholder="Name this day"
                    prop:value=name.value
                    on:input=move |event| name.set.run(event_target_value(&event))
                />
            </header>
            <div class="line-up">
                <section class="panel side" aria-label="Fights and rests">
                    <header>
                        <h2>"Fights and rests"</h2>
                    </header>
                    <ol class="rows">
                        {move || {
                            steps
                                .value
                                .get()
                                .iter()
                                .enumerate()
                                .map(|(place, step)| row(desk, steps, place, step))
                                .collect_view()
                        }}
                    </ol>
                    <div class="tools bottom">
                        <Choice label="Encounter" bind=chosen options=encounters />
                        <button on:click=move |_| add(fight(desk, chosen.get_untracked()))>
                            <Icon name="plus" />
                            "Fight"
                        </button>
                    </div>
                    <div class="tools">
                        <button on:click=move |_| add(Some(Step::ShortRest))>
                            <Icon name="plus" />
                            "Short rest"
                        </button>
                        <button on:click=move |_| add(Some(Step::LongRest))>
                            <Icon name="plus" />
                            "Long rest"
                        </button>
                    </div>
                    <Check label="The party saves its slots for later fights" bind=paces />
                    <p class="note">{party}</p>
                </section>
            </div>
            <findings::Findings day=day.value />
        </div>
    }
    .into_any()
}

fn row(desk: Desk, steps: Bound<Vec<Step>>, place: usize, step: &Step) -> AnyView {
    let name = step_name(step);
    let label = |verb: &str| format!("{verb} step {}, {name}", place + 1);
    let title = match step.clone() {
        Step::Fight { id, encounter } => {
            let foes = roster::in_words(&encounter.foes, encounter.edition);
            // A fight whose encounter is gone gets one again, and follows that.
            let open = move |_| {
                let id = if desk.saved(&id).is_some() {
                    id.clone()
                } else {
                    store::new_id()
                };
                if desk.library.get(&id).is_none() {
                    desk.library
                        .put(&id, Document::Encounter((*encounter).clone()));
                    steps.edit(|it| {
                        it[place] = Step::Fight {
                            id: id.clone(),
                            encounter: encounter.clone(),
                        }
                    });
                }
                desk.open(&id);
                route::go("plan");
            };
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
        <li class="row">
            {title}
            <button
                class="icon"
                title="Earlier"
                aria-label=label("Move up")
                disabled=place == 0
                on:click=move |_| steps.edit(|it| it.swap(place - 1, place))
            >
                <Icon name="up" />
            </button>
            <button
                class="icon"
                title="Remove"
                aria-label=label("Remove")
                on:click=move |_| steps.edit(|it| drop(it.remove(place)))
            >
                <Icon name="close" />
            </button>
        </li>
    }
    .into_any()
}
