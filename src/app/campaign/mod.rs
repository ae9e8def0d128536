//! A campaign: its party, its encounters and days in order, and what its fights say of this table.

mod chapter;

use augury::documents::{Campaign, Command, Document, Play};
use augury::formats::counted;
use augury::table::{FEWEST_FIGHTS, Strength};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::library::{self, Shelves};
use crate::parts::{Bound, Icon, Notes, Title, bind, missing};
use crate::pool::JobStatus;
use crate::store::{BinNote, Library, SaveMark, UndoButtons, new_id};
use crate::{party, route, table};

pub fn shelf(shelves: Shelves) -> AnyView {
    let desk = shelves.desk;
    let found = move |_| {
        let id = new_id();
        let play = Play::Found {
            campaign: id.clone(),
            encounter: desk.id.get_untracked(),
        };
        if desk
            .library
            .run(library::SCOPE, Command::Play(play))
            .is_some()
        {
            route::go(&format!("campaign/{id}"));
        }
    };
    view! {
        <section class="panel" aria-label="Campaigns">
            <h2>"Campaigns"</h2>
            {shelves.rows("A campaign keeps a party, and its fights in order.", |it| !it.deleted && matches!(it.document, Document::Campaign(_)))}
            <button on:click=found>"Start one with the open encounter"</button>
        </section>
    }
    .into_any()
}

pub fn page(id: &str) -> AnyView {
    let desk = expect_context::<Desk>();
    let library = desk.library;
    fn open(document: &Document) -> Option<&Campaign> {
        if let Document::Campaign(it) = document {
            Some(it)
        } else {
            None
        }
    }
    if library.peek(|all| all.record(id).and_then(|it| open(&it.document)).is_none()) {
        return missing("campaign");
    }
    let (campaign, id) = (
        library.bound(id, open, Document::Campaign),
        StoredValue::new(id.to_string()),
    );
    let party = Memo::new(move |_| campaign.value.read().party_id.clone());
    let latest = Memo::new(move |_| {
        let chapters = campaign.value.get().chapters;
        library.read(|all| {
            chapters
                .iter()
                .rev()
                .flat_map(|it| all.encounters_in(&it.of))
                .find_map(|it| all.encounter(&it))
        })
    });
    let edition = Memo::new(move |_| {
        latest
            .read()
            .as_ref()
            .map(|it| it.edition)
            .unwrap_or_default()
    });
    let add = move |of: String| {
        library.run(
            &id.get_value(),
            Command::Play(Play::Add {
                campaign: id.get_value(),
                of,
            }),
        )
    };
    let saved = Memo::new(move |_| {
        library.titles(|it| matches!(it, Document::Encounter(_) | Document::Day(_)))
    });
    let picker = move || {
        let options = Vec::from_iter(
            [(String::new(), "A saved encounter or day…".into())]
                .into_iter()
                .chain(saved.get()),
        );
        let bind = Bound::new(String::new, move |of: String| {
            _ = Some(of).filter(|it| !it.is_empty()).map(add)
        });
        view! { <crate::parts::Choice label="Add" bind options /> }
    };
    let plan_anew = move |_| {
        let seed = augury::dice::new_seed().unwrap_or(1) as u32;
        let it = augury::model::Encounter {
            edition: edition.get_untracked(),
            party_id: party.get_untracked(),
            seed,
            ..Default::default()
        };
        let encounter = library.add(Document::Encounter(it));
        add(encounter.clone());
        desk.open(&encounter);
        route::go("plan");
    };
    let chapters = move || {
        Vec::from_iter(
            campaign
                .value
                .read()
                .chapters
                .iter()
                .map(|it| it.id.clone()),
        )
    };
    view! {
        <div class="page campaign">
            <header class="plan-head">
                <h1 class="unseen">"Campaign"</h1>
                <Title label="Name of the campaign" placeholder="Name this campaign" bind=bind!(campaign.name) />
                <SaveMark id />
                <UndoButtons id />
            </header>
            <BinNote id />
            <section class="panel side" aria-label="Encounters and days">
                <h2>"Encounters and days"</h2>
                <ol class="rows">
                    <For each=chapters key=String::clone children=move |key| chapter::draw(desk, id, campaign, key) />
                </ol>
                <div class="tools bottom">
                    {picker}
                    <button on:click=plan_anew><Icon name="plus" />"Plan a new one"</button>
                </div>
                <p class="note">"What you add takes this party. Each verdict is for the party when rested, and counts the dead until they are marked absent."</p>
            </section>
            <div class="stack">
                {party::panel(library, party.into(), edition.into())}
                {learning(library, party, bind!(campaign.levels))}
                <section class="panel" aria-label="Notes">
                    <Notes label="Notes on the campaign" bind=bind!(campaign.notes) />
                </section>
            </div>
        </div>
    }
    .into_any()
}

fn learning(library: Library, party: Memo<String>, levels: Bound<i8>) -> AnyView {
    let job = table::keep_forecasts(library, move |_, fight| fight.origin.party == *party.read());
    // Reading every fight again is slow, so it waits for one of them to change.
    let fights = Memo::new(move |_| {
        library.read(|all| {
            Vec::from_iter(
                all.fights()
                    .filter(|it| it.1.forecast.is_some())
                    .map(|it| (it.0.to_string(), it.1.changes)),
            )
        })
    });
    let found = Memo::new(move |_| {
        fights.track();
        library.peek(|all| all.strength(&party.read()))
    });
    let words = move || match found.get() {
        (_, Some(strength)) => strength.in_words(),
        (count, None) => format!(
            "After {FEWEST_FIGHTS} fights that are played to the end, Augury says how your table compares with the model. So far: {}.",
            counted(count as u64, "fight")
        ),
    };
    let offer = move || {
        let claim = found
            .get()
            .1?
            .claim
            .filter(|&it| it != levels.value.get())?;
        Some(
            view! { <button class="primary" on:click=move |_| levels.set.run(claim)>"Use that in this campaign’s forecasts"</button> },
        )
    };
    let in_use = move || {
        let by = Some(levels.value.get()).filter(|&it| it != 0)?;
        Some(view! {
            <p class="banner">
                <span>{format!("The verdicts here take the party to be {}.", Strength::difference(by))}</span>
                <button on:click=move |_| levels.set.run(0)>"Use the model’s"</button>
            </p>
        })
    };
    view! {
        <section class="panel" aria-label="Your table">
            <h2>"Your table"</h2>
            <p>{words}</p>
            {offer}
            {in_use}
            {move || job.control.is_working().then(|| view! { <JobStatus job=job.control /> })}
        </section>
    }
    .into_any()
}
