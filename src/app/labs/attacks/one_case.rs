//! One attacker against one target: the exact line over the simulated bars.

use augury::labs::attacks::{Attacks, OneCase};
use augury::stats::percent;
use leptos::prelude::*;

use super::{Settings, inputs};
use crate::chart::{Axis, Colour, Layer, Plot};
use crate::labs::form::{fields, number, seed};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Fold, bind};
use crate::pool::use_job;
use augury::formats::counted;

const MOST_BARS: usize = 80;

pub fn view(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let settings = settings.read();
        Some(OneCase {
            case: settings.case()?,
            trials: settings.trials,
            seed: settings.seed.into(),
        })
    });
    let rolling = move || {
        fields(vec![
            number("Trials", bind!(settings.trials), 0..=10_000_000),
            seed(bind!(settings.seed)),
        ])
    };
    let inputs = view! {
        {inputs::case(settings, true)}
        <Fold title="Simulation">{rolling()}</Fold>
    };
    let case =
        job.map(|attacks| format!("{}. {}.", attacks.case, counted(attacks.trials(), "trial")));
    let details = view! {
        {chart(job.map(plot))}
        <p class="note">{move || case.get()}</p>
        {table("Attacks needed", "attacks-summary", job.map(Attacks::summary))}
        <Fold title="Attack by attack">
            {table("The chance of each count", "attacks-distribution", job.map(Attacks::table))}
        </Fold>
    };
    study(
        job.control,
        job.map(answer),
        inputs.into_any(),
        details.into_any(),
    )
}

fn answer(Attacks { exact, .. }: &Attacks) -> String {
    let at_once = match exact.chance_of(1) {
        chance if chance >= 0.005 => format!(" One is enough {} of the time.", percent(chance)),
        _ => String::new(),
    };
    let (median, most) = (
        counted(exact.median() as u64, "attack"),
        exact.quantile(0.9),
    );
    format!(
        "It typically takes {median}, and {:.1} on average. Nine times in ten it takes {most} \
         or fewer.{at_once}",
        exact.mean()
    )
}

fn plot(attacks: &Attacks) -> Plot {
    let (exact, simulated) = (&attacks.exact, attacks.simulated());
    let (first, last) = (exact.quantile(0.001), exact.quantile(0.998));
    let width = (last - first + 1).div_ceil(MOST_BARS);
    let binned = |pmf: &[f64]| {
        let bin = |start: usize| {
            (
                start as f64,
                pmf.iter().skip(start).take(width).sum::<f64>(),
            )
        };
        (first..=last).step_by(width).map(bin).collect::<Vec<_>>()
    };
    let across = if width > 1 {
        format!("Attacks, in steps of {width}")
    } else {
        "Attacks".into()
    };
    let bars = Layer::bars("Simulated", binned(&simulated.pmf)).colour(Colour::Series(0));
    Plot::new(
        "Attacks to kill",
        Axis::whole(across),
        Axis::percent("Chance"),
    )
    .with_all((attacks.trials() > 0).then_some(bars))
    .with(
        Layer::line("Exact", binned(&exact.pmf))
            .colour(Colour::Series(1))
            .dots(),
    )
}
