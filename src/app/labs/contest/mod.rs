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

use super::frame::{self, Bench};
use crate::desk::Desk;

pub use fights_like::FightsLike;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    population: Population,
    /// The library's creatures take part, as they are at the time.
    uses_library: bool,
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
            population: Population::default(),
            uses_library: false,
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

impl frame::Settings for Settings {
    fn fill_in(&mut self, desk: Desk) {
        if std::mem::take(&mut self.uses_library) {
            let own = desk.library.read(|all| all.own_monsters());
            self.population.creatures.extend(own);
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
    /// none. The DM's own stay, since they most need a prediction.
    fn rated_contest(&self) -> Contest {
        let contest = self.contest();
        if contest.population.has_ratings() {
            contest
        } else {
            Contest {
                population: Population {
                    creatures: contest.population.creatures,
                    own: contest.population.own,
                    ..Population::mixed()
                },
                ..contest
            }
        }
    }
}

fn borrowed_note(settings: Bench<Settings>) -> AnyView {
    let is_borrowed = Memo::new(move |_| !settings.read().population.has_ratings());
    let text = "Nobody in your population has a stated CR, so the study’s monsters, \
     hordes and parties stand in for the random entities.";
    (move || is_borrowed.get().then(|| super::form::note(text))).into_any()
}

pub fn page() -> AnyView {
    let settings = Bench::<Settings>::open("contest");
    // It is slow, so it outlasts a look at another tab.
    let rematch = full_engine::Asked::new(settings);
    let shown = move |tab| match tab {
        1 => findings::ranking(settings),
        2 => reruns::crits(settings),
        3 => reruns::populations(settings),
        4 => ratings::curves(settings),
        5 => ratings::predicted(settings),
        6 => full_engine::view(settings, rematch),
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
    settings.page(names, shown)
}
