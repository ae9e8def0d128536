//! A creature's card and its editor.

mod card;
mod editor;
mod features;
mod form;

use augury::content::{bestiary, roster};
use augury::dice::Dice;
use augury::model::{
    Attack, Challenge, Creature, DamageType, Edition, Edits, Effect, Feature, Group, Stats, Takes,
    Who,
};
pub use card::{Card, StatBlock, facts};
pub use editor::Editor;
use leptos::prelude::*;

use crate::parts::{Bound, Sheet, Tabs};

/// "CR 2 giant · AC 11 · 59 HP".
pub fn summary(creature: &Creature) -> String {
    let rating = creature
        .level
        .map(|level| format!("Level {level}"))
        .or(creature.cr.map(|cr| format!("CR {cr}")));
    format!(
        "{} {} · AC {} · {} HP",
        rating.unwrap_or("Unrated".into()),
        creature.stats.kind,
        creature.stats.ac,
        creature.stats.hp
    )
}

fn blank_attack() -> Feature {
    let attack = Attack {
        to_hit: 5,
        hit: vec![Effect::damage(Dice::new(1, 8, 3), DamageType::Slashing)],
        ..Attack::default()
    };
    Feature {
        takes: Takes::Action,
        effects: vec![Effect::Attack(attack)],
        ..Feature::named("Attack")
    }
}

pub fn blank_monster() -> Creature {
    Creature {
        name: "New creature".into(),
        features: vec![blank_attack()],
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
        features: vec![blank_attack()],
        ..Creature::default()
    }
}

/// Homebrew is edited whole. Anything else keeps only its differences from stock.
pub fn of_group(group: Bound<Group>, edition: Edition) -> Bound<Creature> {
    let set = move |edited: Creature| {
        group.edit(
            |group| match (roster::stock(&group.who, edition), &mut group.who) {
                (_, Who::Homebrew(creature)) => {
                    (**creature, group.name, group.edits) =
                        (edited, String::new(), Edits::default())
                }
                (Ok(stock), _) => {
                    group.edits = Edits::between(&stock, &edited);
                    group.name = if edited.name == stock.name {
                        String::new()
                    } else {
                        edited.name
                    };
                }
                (Err(_), _) => {}
            },
        );
    };
    Bound::new(
        move || roster::creature(&group.value.read(), edition).unwrap_or_default(),
        set,
    )
}

/// For a creature in the library, outside any fight.
#[component]
pub fn CreatureSheet(
    creature: Bound<Creature>,
    edition: Edition,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let tab = RwSignal::new(0);
    let body = move || match tab.get() {
        0 => view! { <Card creature=creature.value edition /> }.into_any(),
        _ => view! { <Editor creature edition class_fields=None is_homebrew=true /> }.into_any(),
    };
    view! {
        <Sheet title=Signal::derive(move || creature.value.read().name.clone()) on_close>
            <Tabs label="Views" names=&["Card", "Edit"] bind=tab />
            {body}
        </Sheet>
    }
}
