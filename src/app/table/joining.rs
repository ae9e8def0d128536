//! Someone joins a fight that is under way.

use augury::Problem;
use augury::content::{roster, search::Search, typed};
use augury::documents::title;
use augury::model::{Group, Side, Term};
use augury::table::{Deed, LiveFight};
use leptos::prelude::*;

use super::{Tracker, tracker::new_seed};
use crate::parts::{Segments, Sheet};

const MOST_SUGGESTIONS: usize = 8;

pub fn sheet(tracker: Tracker) -> AnyView {
    let (library, edition) = (tracker.library, tracker.fight.read().encounter.edition);
    let (side, text, initiative) = (
        RwSignal::new(Side::Foes),
        RwSignal::new(String::new()),
        RwSignal::new(String::new()),
    );
    let fault = RwSignal::new(None::<Problem>);
    let join = move |side: Side, groups: Result<Vec<Group>, Problem>| {
        let joined = groups.and_then(|mut groups| {
            library.peek(|all| all.fill_in(&mut groups));
            let count = Some(initiative.get_untracked()).filter(|it| !it.trim().is_empty());
            let initiative = count
                .map(|it| LiveFight::read_initiative(&it))
                .transpose()?;
            tracker.try_change(&|fight| {
                fight.declare(
                    Deed::Join {
                        side,
                        groups: groups.clone(),
                        initiative,
                    },
                    new_seed(),
                )
            })
        });
        match joined {
            Ok(()) => tracker.sheet.set(None),
            Err(problem) => fault.set(Some(problem)),
        }
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = text.get_untracked();
        let groups = match text.trim() {
            "" => Err(Problem::new("Type who joins, such as “2 ogres”.")),
            text => library.peek(|all| all.side(text, edition)),
        };
        join(side.get_untracked(), groups)
    };
    let row = move |name: String, note: String, pick: Box<dyn Fn()>| {
        view! { <li class="row"><button type="button" class="who" on:click=move |_| pick()><b>{name}</b><small>{note}</small></button></li> }
    };
    let found = move || {
        let text = text.get();
        let (count, words) = typed::counted(&text);
        let search = Search::typed(&words.trim().to_lowercase());
        let found = library.read(|all| {
            if search.is_blank() {
                Vec::new()
            } else {
                all.find(&search, edition)
            }
        });
        let monster = |it: augury::documents::Find| {
            let (name, note) = (title(&it.listing.name), it.summary());
            let group = move || {
                Ok(vec![Group {
                    count: count.unwrap_or(1).max(1),
                    ..library.peek(|all| all.group(&it.place, edition))?
                }])
            };
            row(
                name,
                note,
                Box::new(move || join(side.get_untracked(), group())),
            )
        };
        found
            .into_iter()
            .take(MOST_SUGGESTIONS)
            .map(monster)
            .collect_view()
    };
    let absent = absent(tracker).into_iter().map(move |(side, group)| {
        let name = roster::in_words(std::slice::from_ref(&group), edition);
        row(
            name,
            "Not in the fight yet".into(),
            Box::new(move || join(side, Ok(vec![group.clone()]))),
        )
    });
    let sides = vec![
        (Side::Foes, "A foe".into()),
        (Side::Party, "A friend".into()),
    ];
    view! {
        <Sheet title="Add to the fight" close="Cancel" on_close=move |()| tracker.sheet.set(None)>
            <Segments label="Side" bind=side options=sides />
            <form class="tools bottom joining" on:submit=submit on:input=move |_| fault.set(None)>
                <label class="field">
                    <span class="label">"Who"</span>
                    <input placeholder="2 ogres, or cleric 5" autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=text />
                </label>
                <label class="field">
                    <span class="label">"Initiative"</span>
                    <input inputmode="decimal" placeholder="Roll" autocomplete="off" bind:value=initiative />
                </label>
                <button class="primary">"Add"</button>
            </form>
            {move || fault.get().map(|it| view! { <p class="fault" role="alert">{it.to_string()}</p> })}
            <ul class="rows">{found}{absent.collect_view()}</ul>
        </Sheet>
    }
    .into_any()
}

/// Those who were marked absent, and those who have been added to the plan since.
fn absent(tracker: Tracker) -> Vec<(Side, Group)> {
    let fight = tracker.fight.get();
    let planned = tracker
        .library
        .peek(|all| all.encounter(&fight.origin.encounter))
        .unwrap_or_default();
    let mut all = Vec::new();
    for &side in Side::ALL {
        let absent = fight
            .encounter
            .side(side)
            .iter()
            .filter(|it| !it.is_present());
        let new = planned
            .side(side)
            .iter()
            .filter(|it| fight.encounter.group(&it.id).is_none());
        all.extend(absent.chain(new).map(|it| (side, it.clone())));
    }
    all
}
