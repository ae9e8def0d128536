//! One fight, turn by turn.

use augury::labs::calibration::{FightStory, OneFight};
use leptos::prelude::*;

use super::{Settings, inputs};
use crate::chart::{Axis, Layer, Plot};
use crate::labs::study::{chart, study, table};
use crate::parts::{Stepper, bind};
use crate::pool::use_job;

pub fn view(settings: RwSignal<Settings>) -> AnyView {
    let job = use_job(move || {
        settings.with(|it| Some(OneFight { calibration: it.calibration(), number: it.told.saturating_sub(1) }))
    });
    let is_pooled = Memo::new(move |_| !settings.read().uses_engine);
    let details = view! {
        <div class="tools"><span class="label">"Fight"</span><Stepper label="the fight’s number".to_string() bind=bind!(settings.told) least=1 most=999 /></div>
        {move || is_pooled.get().then(|| chart(job.map(plot)))}
        {table("Turn by turn", "calibration-fight", job.map(FightStory::table))}
    };
    study(job.control, job.map(FightStory::summary), inputs::all(settings), details.into_any())
}

fn plot(story: &FightStory) -> Plot {
    let turns = story.turns.iter().map(|turn| [turn.party_hp, turn.enemies_hp]);
    let pools: Vec<_> =
        std::iter::once([story.fight.start.party_hp, story.fight.start.enemies_hp]).chain(turns).collect();
    let line = |name, side: usize| {
        Layer::line(name, (0_u32..).zip(&pools).map(|(turn, hp)| (f64::from(turn), hp[side].max(0.0))))
    };
    Plot::new("Hit points, turn by turn", Axis::whole("Turn"), Axis::number("HP"))
        .with(line("Party", 0))
        .with(line("Enemies", 1))
}
