//! A creature's card and its editor.

mod card;
mod editor;
mod features;
mod form;
mod in_words;
pub mod mend;
mod ready;
mod schema;

use augury::content::bestiary;

use augury::documents::Document;
use augury::formats::ready::{Kind, Ready};
use augury::model::{Challenge, Creature, Edition, Stats};
pub use card::{Card, StatBlock, facts, heading, headings, with_spells};
pub use editor::{Built, Editor};
use leptos::prelude::*;

use crate::parts::{Sheet, Tabs};
use crate::store::{Library, SaveMark, UndoButtons};

pub fn blank_monster() -> Creature {
    Creature {
        name: "New creature".into(),
        features: vec![Ready::new(Kind::Attack).feature()],
        ..bestiary::placeholder(Challenge::nearest(1.0))
    }
}

pub fn blank_character(level: u8) -> Creature {
    let stats = Stats {
        ac: 15,
        hp: 3 + 7 * u32::from(level),
        ..Stats::default()
    };
    Creature {
        name: "New character".into(),
        level: Some(level),
        stats,
        features: vec![Ready::new(Kind::Attack).feature()],
        ..Creature::default()
    }
}

/// For a creature in the library, outside any fight.
#[component]
pub fn CreatureSheet(
    id: StoredValue<String>,
    edition: Edition,
    editing: bool,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let creature = expect_context::<Library>().bound(
        &id.read_value(),
        |it| {
            if let Document::Creature(it) = it {
                Some(it)
            } else {
                None
            }
        },
        Document::Creature,
    );
    let (named, tab) = (
        Signal::derive(move || creature.value.get().named()),
        RwSignal::new(usize::from(editing)),
    );
    let body = move || match tab.get() {
        0 => view! { <Card creature=named edition on_mend=mend::in_place(creature) /> }.into_any(),
        _ => view! { <Editor creature edition built=None is_homebrew=true /> }.into_any(),
    };
    view! {
        <Sheet title=Signal::derive(move || named.read().name.clone()) on_close>
            <div class="tools spread">
                <Tabs label="Views" names=&["Card", "Edit"] bind=tab />
                <SaveMark id />
                <UndoButtons id />
            </div>
            {body}
            {children.map(|it| it())}
        </Sheet>
    }
}
