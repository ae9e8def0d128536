//! Difficulty calibration.

mod grades;
mod inputs;
mod one_fight;
mod win_model;

use augury::labs::calibration::{Calibration, FullEngine, Grade, Setup};
use augury::model::Challenge;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::cast::Whose;
use super::frame::{self, Bench};
use crate::{desk::Desk, pool::use_job_showing};

const WIN_MODEL: usize = 1;
const ONE_FIGHT: usize = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    uses_engine: bool,
    setup: Setup,
    engine: FullEngine,
    whose: Whose,
    grades: Vec<Grade>,
    fights: u32,
    /// Fewer, since each takes far longer.
    engine_fights: u32,
    seed: u32,
    /// The fight to tell, from 1.
    told: u32,
    /// The group that the win model is asked about.
    group: Vec<Challenge>,
}

impl Default for Settings {
    fn default() -> Self {
        let Calibration {
            setup,
            grades,
            fights,
            ..
        } = Calibration::default();
        let (engine, group) = (
            FullEngine::default(),
            [0.5, 0.25, 0.25].map(Challenge::nearest).into(),
        );
        Self {
            uses_engine: false,
            setup,
            engine,
            whose: Whose::default(),
            grades,
            fights,
            engine_fights: 2_000,
            seed: 1,
            told: 1,
            group,
        }
    }
}

impl frame::Settings for Settings {
    fn fill_in(&mut self, desk: Desk) {
        self.whose
            .fill_in(desk, &mut self.engine.party, &mut self.engine.edition);
    }
}

impl Settings {
    fn calibration(&self) -> Calibration {
        Calibration {
            setup: self.setup.clone(),
            engine: self.uses_engine.then(|| self.engine.clone()),
            grades: self.grades.clone(),
            fights: if self.uses_engine {
                self.engine_fights
            } else {
                self.fights
            },
            seed: self.seed.into(),
            fought: None,
        }
    }
}

pub fn page() -> AnyView {
    let settings = Bench::<Settings>::open("calibration");
    let tab = settings.tab();
    // Two views show this one job.
    let job = use_job_showing(
        move || (tab.get() != ONE_FIGHT).then(|| settings.read().calibration()),
        move |work, study| match tab.get_untracked() {
            WIN_MODEL => study.is_finished(),
            _ => study.tallies.len() >= work.grades.len(),
        },
    );
    settings.page(
        &["What it costs", "Win model", "One fight"],
        move |tab| match tab {
            WIN_MODEL => win_model::view(settings, job),
            ONE_FIGHT => one_fight::view(settings),
            _ => grades::view(settings, job),
        },
    )
}
