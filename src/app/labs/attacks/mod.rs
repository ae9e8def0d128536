//! Attacks to kill.

mod converter;
mod design;
mod inputs;
mod one_case;
mod pair;

use augury::labs::attacks::{Case, Curves, FiveE, OneCase, Osr, Suldokar, Survival};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::{self, Bench};
use crate::desk::Desk;
use pair::Pair;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum System {
    Creatures,
    Numbers,
    Osr,
    Suldokar,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    system: System,
    pair: Pair,
    numbers: FiveE,
    osr: Osr,
    suldokar: Suldokar,
    to_suldokar: Suldokar,
    trials: u32,
    seed: u32,
    acs: Vec<i32>,
    most_hp: u32,
    ratings: Vec<u32>,
    dice: Vec<u32>,
    thresholds: Vec<u32>,
    chances: Vec<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        let (
            Curves {
                acs,
                most_hp,
                ratings,
                ..
            },
            Survival {
                dice,
                thresholds,
                chances,
                ..
            },
        ) = Default::default();
        let (pair, numbers, osr, suldokar, to_suldokar) = Default::default();
        let (system, trials, seed) = (System::Creatures, OneCase::default().trials, 1);
        Self {
            system,
            pair,
            numbers,
            osr,
            suldokar,
            to_suldokar,
            trials,
            seed,
            acs,
            most_hp,
            ratings,
            dice,
            thresholds,
            chances,
        }
    }
}

impl frame::Settings for Settings {
    fn fill_in(&mut self, desk: Desk) {
        desk.library.read(|all| all.fill_in(self.pair.both()));
    }
}

impl Settings {
    /// `None` if a creature cannot be found, which its field says.
    fn case(&self) -> Option<Case> {
        Some(match self.system {
            System::Creatures => Case::Creatures(self.pair.matchup(self.numbers.edge)?.into()),
            System::Numbers => Case::FiveE(self.numbers.clone()),
            System::Osr => Case::Osr(self.osr),
            System::Suldokar => Case::Suldokar(self.suldokar),
        })
    }
}

pub fn page() -> AnyView {
    let settings = Bench::<Settings>::open("attacks");
    settings.page(
        &["One case", "Curves", "Survival", "Converter"],
        move |tab| match tab {
            1 => design::curves(settings),
            2 => design::survival(settings),
            3 => converter::view(settings),
            _ => one_case::view(settings),
        },
    )
}
