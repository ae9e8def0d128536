//! Creatures and parties, typed by name as in the planner, and followed as the library changes.

use augury::content::{listing, roster};
use augury::documents::Document;
use augury::model::{Edition, Group, Who};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::desk::Desk;
use crate::parts::{Bound, Choice, Look, text_input};
use crate::store::Library;

pub fn one(label: &str, hint: &str, group: Bound<Group>, edition: Signal<Edition>) -> AnyView {
    let library = expect_context::<Library>();
    let shown =
        Signal::derive(move || library.read(|all| all.spelt(&group.value.read(), edition.get())));
    let read = move |text: &str| {
        let found = library.peek(|all| all.entry(text, edition.get_untracked()));
        found
            .map(|it| Group { count: 1, ..it })
            .map_err(|problem| problem.to_string())
    };
    let about = move || {
        let mut group = group.value.get();
        let whose = match &group.who {
            Who::Saved(_) => "From your library: ".into(),
            Who::Homebrew(_) => "A copy: ".into(),
            Who::Monster { edition: own, .. } if *own != edition.get() => format!("From {own}: "),
            _ => String::new(),
        };
        library.read(|all| all.fill_in([&mut group]));
        let creature = roster::creature(&group, edition.get());
        creature.map_or_else(
            |problem| problem.to_string(),
            |it| whose + &listing::heading(&it).summary(),
        )
    };
    view! {
        <div class="wide">
            {text_input(Look::wide(label, hint), shown, read, group.set)}
            <small>{about}</small>
        </div>
    }
    .into_any()
}

/// Where a lab's party comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    #[default]
    Typed,
    /// With the planner's edition.
    Planner,
    /// The library's party with this id.
    Saved(String),
}

impl Whose {
    /// Leaves a party that needs no library.
    pub fn fill_in(&mut self, desk: Desk, party: &mut Vec<Group>, edition: &mut Edition) {
        match std::mem::take(self) {
            Whose::Typed => {}
            Whose::Planner => desk
                .encounter
                .with(|it| (*party, *edition) = (it.party.clone(), it.edition)),
            Whose::Saved(id) => {
                *party = desk
                    .library
                    .read(|all| all.party(&id).cloned())
                    .unwrap_or_default()
                    .members
            }
        }
        party.retain(Group::is_present);
        desk.library.read(|all| all.fill_in(party));
    }
}

/// `now` is the party as it will fight, and `typed` takes one that is no longer anybody's.
pub fn party(
    whose: Bound<Whose>,
    now: Signal<(Vec<Group>, Edition)>,
    typed: Callback<Vec<Group>>,
) -> AnyView {
    let desk = expect_context::<Desk>();
    let shown = Signal::derive(move || {
        let (party, edition) = now.get();
        desk.library
            .read(|all| Vec::from_iter(party.iter().map(|it| all.spelt(it, edition))).join(", "))
    });
    let read = move |text: &str| {
        let ((party, edition), mut others) =
            (now.get_untracked(), desk.seated.get_untracked().party);
        desk.library.peek(|all| {
            others.extend(
                all.listed()
                    .filter_map(|it| all.party(&it.id))
                    .flat_map(|it| it.members.clone()),
            );
            let mut read = all
                .retyped(text, edition, &party, &others)
                .map_err(|it| it.to_string())?;
            all.tie(&mut read);
            Ok(read)
        })
    };
    let take = Callback::new(move |party: Vec<Group>| {
        let mut filled_in = party.clone();
        desk.library.peek(|all| all.fill_in(&mut filled_in));
        if filled_in != now.read_untracked().0 {
            typed.run(party);
        }
    });
    let saved = Memo::new(move |_| desk.library.titles(|it| matches!(it, Document::Party(_))));
    let choice = move || {
        let own = whose.value.get();
        let mut options = vec![
            (Whose::Typed, "As typed below".into()),
            (Whose::Planner, "The party in the planner".into()),
        ];
        options.extend(
            saved
                .get()
                .into_iter()
                .map(|(id, name)| (Whose::Saved(id), name)),
        );
        if options.iter().all(|it| it.0 != own) {
            options.push((own, "A deleted party".into()));
        }
        view! { <Choice label="Whose party" bind=whose options /> }
    };
    let is_copy = move || {
        *whose.value.read() == Whose::Typed && now.read().0.iter().any(|it| !it.id.is_empty())
    };
    view! {
        {choice}
        {text_input(Look::wide("Party", "Such as 2 fighter 5, cleric 5."), shown, read, take)}
        <p class="note" hidden=move || !is_copy()>
            "Your own characters are copies here. Edits in Plan do not reach them."
        </p>
    }
    .into_any()
}
