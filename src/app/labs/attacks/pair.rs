//! Two 5E creatures, and which of its attacks the first makes.

use augury::labs::attacks::Matchup;
use augury::model::{Build, Edition, Group, Who};
use augury::{combat::Edge, content::roster, planning::take_namesake};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::labs::form::{edition, fields};
use crate::labs::{cast, frame::Bench};
use crate::parts::{Bound, Choice, bind};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    edition: Edition,
    attacker: Group,
    /// The attacker's first, unless it has one of this name.
    attack: String,
    target: Group,
}

impl Default for Pair {
    fn default() -> Self {
        let (edition, attacker) = (
            Edition::default(),
            Group::of(1, Who::Character(Build::new("fighter", 3))),
        );
        Self {
            edition,
            attacker,
            attack: String::new(),
            target: Group::of(
                1,
                Who::Monster {
                    edition,
                    id: "ogre".into(),
                },
            ),
        }
    }
}

impl Pair {
    fn attacks(&self) -> Vec<String> {
        let attacker = roster::fighter(&self.attacker, self.edition).unwrap_or_default();
        attacker
            .attacks()
            .iter()
            .map(|(feature, _)| feature.name.clone())
            .collect()
    }

    fn chosen(&self) -> Option<String> {
        let attacks = self.attacks();
        attacks
            .iter()
            .find(|name| **name == self.attack)
            .or(attacks.first())
            .cloned()
    }

    pub fn matchup(&self, edge: Edge) -> Option<Matchup> {
        let [attacker, target] =
            [&self.attacker, &self.target].map(|group| roster::fighter(group, self.edition).ok());
        Some(Matchup {
            attacker: attacker?,
            attack: self.chosen(),
            target: target?,
            edge,
        })
    }

    pub fn both(&mut self) -> [&mut Group; 2] {
        [&mut self.attacker, &mut self.target]
    }

    fn change_edition(&mut self, to: Edition) {
        self.edition = to;
        self.both()
            .into_iter()
            .for_each(|group| take_namesake(group, to));
    }
}

pub fn inputs(settings: Bench<Settings>, edge: AnyView) -> AnyView {
    let pair = bind!(settings.pair);
    let book = Bound::new(
        move || pair.value.read().edition,
        move |to| pair.edit(|pair| pair.change_edition(to)),
    );
    let attacks = Memo::new(move |_| settings.read().pair.attacks());
    let bind = Bound::new(
        move || settings.read().pair.chosen().unwrap_or_default(),
        move |name| pair.edit(|pair| pair.attack = name),
    );
    let attack = move || {
        let options = attacks
            .get()
            .into_iter()
            .map(|name| (name.clone(), name))
            .collect();
        view! { <Choice label="Attack" bind options /> }
    };
    let inputs = vec![
        cast::one(
            "Attacker",
            "A monster, or a class and a level.",
            bind!(pair.attacker),
            book.value,
        ),
        attack.into_any(),
        edge,
        cast::one("Target", "", bind!(pair.target), book.value),
    ];
    vec![fields(inputs), edition(book)].into_any()
}
