//! Difficulty calibration.

mod grades;
mod inputs;
mod one_fight;
mod win_model;

use augury::labs::calibration::{Calibration, FullEngine, Grade, Setup};
use augury::model::Challenge;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::{LabFrame, use_settings};
use crate::parts::{Tabs, bind};
use crate::pool::use_job;

const ONE_FIGHT: usize = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    view: usize,
    uses_engine: bool,
    setup: Setup,
    engine: FullEngine,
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
            view: 0,
            uses_engine: false,
            setup,
            engine,
            grades,
            fights,
            engine_fights: 2_000,
            seed: 1,
            told: 1,
            group,
        }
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
    let settings = use_settings::<Settings>("calibration");
    let chosen = bind!(settings.view);
    // Two views show this one job.
    let job =
        use_job(move || (chosen.value.get() != ONE_FIGHT).then(|| settings.read().calibration()));
    let shown = move || match chosen.value.get() {
        1 => win_model::view(settings, job),
        ONE_FIGHT => one_fight::view(settings),
        _ => grades::view(settings, job),
    };
    view! {
        <LabFrame lab="calibration" settings>
            <Tabs label="Study" names=&["What it costs", "Win model", "One fight"] bind=chosen />
            {shown}
        </LabFrame>
    }
    .into_any()
}
