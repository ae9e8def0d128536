//! One box that both searches and takes a typed list.

use augury::Problem;
use augury::content::{
    bestiary, character, listing, roster, search::Search, typed, typed_character,
};
use augury::documents::{Command, Document, Edit, Place, title};
use augury::model::{Build, Challenge, Encounter, Group, Side, Stock, Term, Who};
use leptos::prelude::*;

use crate::desk::Desk;
use crate::{browser, creature, notices, store};

const MOST_SUGGESTIONS: usize = 40;

#[derive(Clone, PartialEq)]
struct Suggestion {
    name: String,
    note: String,
    offer: Offer,
}

#[derive(Clone, PartialEq)]
enum Offer {
    Group(Box<Group>),
    /// A book's is unpacked only once it is picked.
    Monster(Place),
}

/// The level that a class is offered at: that of the last character.
fn usual_level(encounter: &Encounter) -> u8 {
    encounter
        .party
        .iter()
        .rev()
        .find_map(|it| {
            if let Who::Character(build) = &it.who {
                Some(build.total_level())
            } else {
                None
            }
        })
        .unwrap_or(1)
}

/// New characters are like the rest of the party, unless their words say otherwise.
fn stock_for(encounter: &Encounter, typed: &str) -> Option<Stock> {
    let is_named = |it: &Stock| {
        typed
            .to_lowercase()
            .contains(it.word().trim_end_matches("sed"))
    };
    encounter
        .stock()
        .filter(|_| !Stock::ALL.iter().any(is_named))
}

fn characters(encounter: &Encounter, search: &str) -> Vec<Suggestion> {
    let (name, words) = typed::named(search);
    let suggest = |mut build: Build| {
        build.stock = stock_for(encounter, search).unwrap_or(build.stock);
        let note = character::title(&build, encounter.edition);
        let group = Group {
            name: name.into(),
            ..Group::of(1, Who::Character(build))
        };
        let name = roster::creature(&group, encounter.edition).ok()?.name;
        let offer = Offer::Group(group.into());
        Some(Suggestion { name, note, offer })
    };
    typed_character::completions(words, usual_level(encounter))
        .into_iter()
        .filter_map(suggest)
        .collect()
}

fn suggestions(desk: Desk, encounter: &Encounter, side: Side, search: &str) -> Vec<Suggestion> {
    let mut found = if side == Side::Party {
        characters(encounter, search)
    } else {
        Vec::new()
    };
    let (edition, text) = (encounter.edition, search.trim().to_lowercase());
    if let Some(cr) = text
        .strip_prefix("cr")
        .and_then(|cr| cr.parse::<Challenge>().ok())
    {
        let stand_in = listing::heading(&bestiary::placeholder(cr));
        let (note, offer) = (
            stand_in.summary(),
            Offer::Group(Group::of(1, Who::Placeholder(cr)).into()),
        );
        found.insert(
            0,
            Suggestion {
                name: stand_in.name,
                note,
                offer,
            },
        );
    }
    let mut search = Search::typed(&text);
    search.source = search.is_blank().then(|| Place::OWN.into());
    let monsters = desk.library.read(|all| all.find(&search, edition));
    found.extend(
        monsters
            .into_iter()
            .take(MOST_SUGGESTIONS)
            .map(|it| Suggestion {
                name: title(&it.listing.name),
                note: it.summary(),
                offer: Offer::Monster(it.place),
            }),
    );
    found
}

/// `on_made` hears that the side now ends with a new creature, which wants filling in.
#[component]
pub fn Adder(side: Side, #[prop(into)] on_made: Callback<()>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (encounter, importer) = (desk.encounter, expect_context::<crate::import::Importer>());
    let browsing = expect_context::<crate::bestiary::Browsing>();
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<Problem>));
    let (input, is_open) = (NodeRef::<leptos::html::Input>::new(), RwSignal::new(false));
    let read = move |typed: &str| {
        let edition = encounter.read_untracked().edition;
        let mut groups = desk.library.peek(|all| all.side(typed, edition))?;
        let stock = stock_for(&encounter.read_untracked(), typed);
        groups
            .iter_mut()
            .for_each(|it| stock.into_iter().for_each(|stock| it.restock(stock)));
        Ok(groups)
    };
    // The list takes the focus with it, unless that has gone back to the box.
    let close = move || {
        if browser::focused(".adder button").is_some() {
            input.get_untracked().map(|it| it.focus());
        }
        is_open.set(false);
    };
    let import = move |_| {
        close();
        fault.set(None);
        importer.open(Some(side));
    };
    let settle = move |outcome: Result<_, Problem>| {
        if outcome.is_ok() {
            text.set(String::new());
        }
        close();
        if outcome.is_err() {
            request_animation_frame(|| browser::reveal(".adder:focus-within .fault"));
        }
        fault.set(outcome.err());
    };
    let join = move |groups: Result<Vec<Group>, Problem>| {
        settle(groups.and_then(|groups| desk.try_edit(Edit::Add(side, groups))))
    };
    let split = move || text.with(|text| typed::last_apart(text));
    let pick = move |offer: Offer| {
        let ((list, last), edition) = (untrack(split), encounter.read_untracked().edition);
        let picked = || {
            let mut groups = if list.trim().is_empty() {
                Vec::new()
            } else {
                read(&list)?
            };
            let group = match offer {
                Offer::Group(group) => *group,
                Offer::Monster(place) => desk.library.peek(|all| all.group(&place, edition))?,
            };
            let count = typed::counted(&last).0.unwrap_or(1).max(1);
            groups.push(Group { count, ..group });
            Ok(groups)
        };
        join(picked());
    };
    let found = Memo::new(move |_| {
        if is_open.get() {
            suggestions(desk, &encounter.read(), side, typed::counted(&split().1).1)
        } else {
            Vec::new()
        }
    });
    let searched = move |typed: &str| {
        let edition = encounter.read_untracked().edition;
        let (groups, choices) = desk.library.peek(|all| all.foes(typed, edition))?;
        choices.into_iter().for_each(notices::say);
        Ok(groups)
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match (read(&text.get_untracked()), &found.get_untracked()[..]) {
            (Err(_), [only]) => pick(only.offer.clone()),
            (Err(_), _) if side == Side::Foes => join(searched(&text.get_untracked())),
            (groups, _) => join(groups),
        }
    };
    let make = move |_| {
        let level = usual_level(&encounter.read_untracked());
        let blank = if side == Side::Party {
            creature::blank_character(level)
        } else {
            creature::blank_monster()
        };
        let id = store::new_id();
        let add = Edit::Add(side, vec![Group::of(1, Who::Saved(id.clone()))]);
        settle(desk.edit_with(vec![Command::Put(id, Document::Creature(blank))], vec![add]));
        if fault.read_untracked().is_none() {
            on_made.run(());
        }
    };
    let paste = move |event: web_sys::ClipboardEvent| {
        let pasted = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok())
            .unwrap_or_default();
        // A list of names is typed in; anything else of some length is for the importer.
        if (pasted.trim().contains(['\n', '{']) || pasted.contains("#/"))
            && (pasted.len() > 2_000 || read(&pasted).is_err())
        {
            event.prevent_default();
            importer.take_text(pasted);
            importer.open(Some(side));
        }
    };
    let arrows = move |event: web_sys::KeyboardEvent| {
        let here = document().active_element();
        let next = match event.key().as_str() {
            "ArrowDown" => here.and_then(|it| {
                if it.tag_name() == "INPUT" {
                    it.parent_element()?
                        .query_selector(".suggestions button")
                        .ok()?
                } else {
                    it.next_element_sibling()
                }
            }),
            "ArrowUp" => here
                .and_then(|it| it.previous_element_sibling())
                .or_else(|| input.get_untracked().map(Into::into)),
            "Escape" => return close(),
            _ => return,
        };
        event.prevent_default();
        next.map(|next| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(next).focus());
    };
    let option = move |it: Suggestion| {
        view! {
            <button type="button" tabindex="-1" on:click=move |_| pick(it.offer.clone())>
                <b>{it.name}</b>
                <small>{it.note}</small>
            </button>
        }
    };
    let (label, example, own) = match side {
        Side::Party => (
            "Add to the party",
            "Add Wren: elf ranger 5, cleric 5",
            "Type a character’s own numbers",
        ),
        Side::Foes => (
            "Add foes",
            "Add 6 goblins, ogre · undead cr 3",
            "Make a creature",
        ),
    };
    let typed = move |event| {
        text.set(event_target_value(&event));
        is_open.set(true);
        fault.set(None);
    };
    let browse = (side == Side::Foes).then(|| {
        view! {
            <button type="button" class="own" on:click=move |_| browsing.start(typed::counted(&untrack(split).1).1)>
                <b>"Browse the bestiary"</b>
                <small>"by environment, role, CR and more"</small>
            </button>
        }
    });
    view! {
        <form class="adder" on:submit=submit on:keydown=arrows>
            <input
                node_ref=input
                aria-label=label
                placeholder=example
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="done"
                aria-invalid=move || fault.read().is_some().then_some("true")
                prop:value=text
                on:input=typed
                on:paste=paste
                on:focus=move |_| is_open.set(true)
                on:click=move |_| is_open.set(true)
            />
            {move || {
                fault
                    .get()
                    .map(|problem| {
                        view! {
                            <small class="fault" role="alert">
                                {problem.to_string()}
                            </small>
                            <button type="button" class="quiet" hidden=side == Side::Party on:click=import>
                                "Paste a stat block"
                            </button>
                        }
                    })
            }}
            <div
                class="suggestions"
                hidden=move || !is_open.get()
                on:mousedown=|event| event.prevent_default()
            >
                {move || found.get().into_iter().map(option).collect_view()}
                {browse}
                <button type="button" class="own" on:click=make>
                    <b>{own}</b>
                </button>
                <button type="button" class="own" on:click=import>
                    <b>"Import"</b>
                    <small>"a stat block, or another tool’s file"</small>
                </button>
            </div>
        </form>
    }
}
