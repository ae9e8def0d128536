//! One fight, turn by turn.

use augury::labs::calibration::{FightStory, Grade, OneFight};
use leptos::prelude::*;

use super::{Settings, inputs};
use crate::chart::{Axis, Layer, Plot};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Stepper, bind};
use crate::pool::use_job;

pub fn view(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let (mut calibration, told) = settings.with(|it| (it.calibration(), it.told));
        // An easy fight is soon told.
        calibration
            .grades
            .retain(|&grade| settings.read().grades.len() == 1 || grade == Grade::Hard);
        Some(OneFight {
            calibration,
            number: told.saturating_sub(1),
        })
    });
    let kind = move || {
        job.work
            .read()
            .as_ref()
            .and_then(|work| work.calibration.grades.first().copied())
    };
    let label = move || kind().map_or("Fight".into(), |grade| format!("{} fight", grade.title()));
    let is_pooled = Memo::new(move |_| !settings.read().uses_engine);
    let details = view! {
        <div class="tools">
            <span class="label">{label}</span>
            <Stepper
                label="the fight’s number".to_string()
                bind=bind!(settings.told)
                least=1
                most=999
            />
        </div>
        {move || is_pooled.get().then(|| chart(job.map(plot)))}
        {table("Turn by turn", "calibration-fight", job.map(FightStory::table))}
    };
    study(
        job.control,
        job.map(FightStory::summary),
        inputs::all(settings),
        details.into_any(),
    )
}

fn plot(story: &FightStory) -> Plot {
    let turns = story
        .turns
        .iter()
        .map(|turn| [turn.party_hp, turn.enemies_hp]);
    let pools: Vec<_> = std::iter::once([story.fight.start.party_hp, story.fight.start.enemies_hp])
        .chain(turns)
        .collect();
    let line = |name, side: usize| {
        Layer::line(
            name,
            (0_u32..)
                .zip(&pools)
                .map(|(turn, hp)| (f64::from(turn), hp[side].max(0.0))),
        )
    };
    Plot::new(
        "Hit points, turn by turn",
        Axis::whole("Turn"),
        Axis::number("HP"),
    )
    .with(line("Party", 0))
    .with(line("Enemies", 1))
}
