//! A look at a monster before it joins the fight.

use augury::content::roster;
use augury::documents::{Command, Document, Edit, Place, title};
use augury::model::{Creature, Group, Side};
use leptos::prelude::*;

use crate::creature::{Card, CreatureSheet, mend};
use crate::desk::Desk;
use crate::parts::{Sheet, Stepper};
use crate::{library, notices, route, store};

pub fn add(desk: Desk, place: &Place, count: u32) {
    let edition = desk.open_now().edition;
    let added = desk.library.peek(|all| {
        let is_character = all.monster(place, edition)?.level.is_some();
        Ok((
            is_character,
            Group {
                count,
                ..all.group(place, edition)?
            },
        ))
    });
    let added = added.and_then(|(is_character, group)| {
        let side = if is_character {
            Side::Party
        } else {
            Side::Foes
        };
        desk.try_edit(Edit::Add(side, vec![group])).map(|_| side)
    });
    match added {
        Ok(side) => {
            let fight = desk.open_now();
            let groups = if side == Side::Party {
                &fight.party
            } else {
                &fight.foes
            };
            let (name, all) = (title(&fight.name), roster::in_words(groups, edition));
            notices::offer_anew(format!("{name}: {all}."), "See the odds", || {
                route::go("plan")
            });
        }
        Err(problem) => notices::warn(problem.to_string()),
    }
}

/// A book's and the SRD's monsters do not change: an edit or a mend is made on a copy.
pub fn sheet(desk: Desk, place: Place, opened: RwSignal<Option<Place>>) -> AnyView {
    let (edition, on_close) = (desk.open_now().edition, move |()| opened.set(None));
    let monster = match desk.library.peek(|all| all.monster(&place, edition)) {
        Ok(monster) => StoredValue::new(monster),
        Err(problem) => {
            notices::warn(problem.to_string());
            return ().into_any();
        }
    };
    let (count, shown) = (RwSignal::new(1), StoredValue::new(place.clone()));
    let join = move |_| {
        add(desk, &shown.read_value(), count.get_untracked());
        opened.set(None);
    };
    let bar = move || {
        view! {
            <div class="tools sheet-bar">
                <Stepper label="How many".to_string() bind=count least=1 most=500 />
                <button class="primary" on:click=join>"Add to the fight"</button>
            </div>
        }
    };
    let source = match place {
        Place::Own(id) => {
            let id = StoredValue::new(id);
            return view! { <CreatureSheet id edition editing=false on_close>{bar()}</CreatureSheet> }.into_any();
        }
        Place::Srd(_) => format!("From the SRD for the {edition} rules"),
        Place::Book(id, _) => desk.library.peek(|all| match all.get(&id) {
            Some(Document::Book(book)) => super::books::source(book),
            _ => String::new(),
        }),
    };
    let keep = move |copy: Creature| {
        let (id, name) = (store::new_id(), title(&copy.name));
        let put = Command::Put(id.clone(), Document::Creature(copy));
        if desk.library.run(library::SCOPE, put).is_some() {
            notices::say(format!("This is now your own {name}, in the library."));
            opened.set(Some(Place::Own(id)));
        }
    };
    let on_mend = Callback::new(move |(place, feature)| {
        let mut copy = monster.get_value();
        mend::put(&mut copy, place, feature);
        keep(copy);
    });
    view! {
        <Sheet title=title(&monster.read_value().name) note=source close="Close" on_close>
            <Card creature=monster.get_value().named().into() edition on_mend />
            <div class="tools">
                <button on:click=move |_| keep(monster.get_value())>"Make a copy to edit"</button>
            </div>
            {bar()}
        </Sheet>
    }
    .into_any()
}
