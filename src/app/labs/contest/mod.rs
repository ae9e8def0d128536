//! The contest.

mod fights_like;
mod findings;
mod full_engine;
mod inputs;
mod ratings;
mod reruns;

use augury::labs::contest::{Attribute, Contest, Method, Population, Rematch, Rules};
use augury::model::Edition;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::{LabFrame, use_settings};
use crate::parts::{Tabs, bind};

pub use fights_like::FightsLike;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    view: usize,
    population: Population,
    rules: Rules,
    seed: u32,
    attribute: Attribute,
    populations: u32,
    neighbours: u32,
    method: Method,
    edition: Edition,
    engine_fights: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: 0,
            population: Population::default(),
            rules: Rules::default(),
            seed: 1,
            attribute: Attribute::HpDam,
            populations: 10,
            neighbours: 5,
            method: Method::Unscaled,
            edition: Edition::default(),
            engine_fights: Rematch::default().fights,
        }
    }
}

impl Settings {
    fn contest(&self) -> Contest {
        Contest {
            population: self.population.clone(),
            rules: self.rules,
            seed: self.seed.into(),
            played: None,
        }
    }

    /// The studies of challenge rating need some stated ones, and borrow the study's if there are
    /// none.
    fn rated_contest(&self) -> Contest {
        let contest = self.contest();
        if contest.population.has_ratings() {
            contest
        } else {
            Contest {
                population: Population::mixed(),
                ..contest
            }
        }
    }
}

fn borrowed_note(settings: RwSignal<Settings>) -> AnyView {
    let is_borrowed = Memo::new(move |_| !settings.read().population.has_ratings());
    let text = "Nobody in your population has a stated CR, so these are the study’s monsters, \
     hordes and parties.";
    (move || is_borrowed.get().then(|| super::form::note(text))).into_any()
}

pub fn page() -> AnyView {
    let settings = use_settings::<Settings>("contest");
    let chosen = bind!(settings.view);
    let shown = move || match chosen.value.get() {
        1 => findings::ranking(settings),
        2 => reruns::crits(settings),
        3 => reruns::populations(settings),
        4 => ratings::curves(settings),
        5 => ratings::predicted(settings),
        6 => full_engine::view(settings),
        _ => findings::what_wins(settings),
    };
    let names = &[
        "What wins",
        "Ranking",
        "Crits",
        "Luck of the draw",
        "By CR",
        "Predicted CR",
        "Full engine",
    ];
    view! {
        <LabFrame lab="contest" settings>
            <Tabs label="Study" names bind=chosen />
            {shown}
        </LabFrame>
    }
    .into_any()
}
