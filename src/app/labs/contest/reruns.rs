//! The same contest with one thing changed: the crit rules, or the draw of the population.

use augury::labs::contest::{Attribute, Comparison, Reruns, Spread, Vary};
use leptos::prelude::*;

use super::{Settings, findings::r_plot, inputs};
use crate::chart::{Chart, Colour, Layer, Plot, Point};
use crate::labs::form::{fields, note, number};
use crate::labs::found::{Found, use_found};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::bind;
use crate::pool::Control;

fn use_reruns(
    settings: Bench<Settings>,
    vary: fn(&Settings) -> Vary,
) -> (Control, Found<Comparison>) {
    let work = move || {
        let settings = settings.read();
        Some(Reruns {
            contest: settings.contest(),
            vary: vary(&settings),
            played: None,
        })
    };
    use_found(work, |found| {
        (!found.runs.is_empty()).then(|| found.clone())
    })
}

fn frame(title: &str, found: &Comparison) -> Plot {
    r_plot(
        title,
        &found
            .spreads
            .iter()
            .map(|spread| spread.attribute)
            .collect::<Vec<Attribute>>(),
    )
}

fn widest(found: &Comparison) -> Option<&Spread> {
    found.spreads.iter().max_by(|a, b| a.sd.total_cmp(&b.sd))
}

const TOO_ALIKE: &str = "These entities are too alike to compare.";

pub fn crits(settings: Bench<Settings>) -> AnyView {
    let (job, found) = use_reruns(settings, |_| Vary::Crits);
    let answer = found.map(|found| {
        let Some(Spread { attribute, rs, .. }) = widest(found) else {
            return TOO_ALIKE.into();
        };
        let verdict = if (rs[0] - rs[1]).abs() < 0.05 {
            "make next to no difference"
        } else {
            "make a difference"
        };
        format!(
            "Crit rules {verdict}. The r that moves most is for {}: {:.3} with them, {:.3} \
             without.",
            attribute.in_words(),
            rs[0],
            rs[1]
        )
    });
    let plot = found.map(|found| {
        let bars = |(run, name)| {
            Layer::bars(
                name,
                (0..)
                    .zip(&found.spreads)
                    .map(|(place, it): (u32, _)| Point::new(place, it.rs[run])),
            )
        };
        frame("Crit rules on and off, on one population", found)
            .with_all(found.runs.iter().enumerate().map(bars))
    });
    let details = vec![
        chart(plot),
        note(
            "The study saw r rise from 0.08 to 0.14 and 0.27, but it compared two different \
             random populations. Luck of the draw shows how far that alone moves it.",
        ),
        table(
            "Correlations",
            "contest-crits",
            found.map(Comparison::table),
        ),
    ];
    study(job, answer, inputs::contest(settings), details.into_any())
}

pub fn populations(settings: Bench<Settings>) -> AnyView {
    let (job, found) = use_reruns(settings, |settings| Vary::Populations(settings.populations));
    let answer = found.map(|found| {
        let steadiest = found.spreads.iter().min_by(|a, b| a.sd.total_cmp(&b.sd));
        let Some((most, least)) = widest(found).zip(steadiest) else {
            return TOO_ALIKE.into();
        };
        let (low, high) = crate::chart::extent(most.rs.iter().copied());
        format!(
            "Over {} fresh populations, r for {} runs from {low:.2} to {high:.2} by luck \
             alone. The steadiest is {}: {:.2}, give or take {:.3}.",
            found.runs.len(),
            most.attribute.in_words(),
            least.attribute.in_words(),
            least.mean,
            least.sd,
        )
    });
    let plot = found.map(|found| {
        let spreads = || (0_u32..).zip(&found.spreads);
        let dots = spreads().flat_map(|(place, it)| {
            it.rs
                .iter()
                .zip(&found.runs)
                .map(move |(&r, run)| Point::new(place, r).label(run))
        });
        let means = spreads().map(|(place, it)| {
            Point::new(place, it.mean).within((it.mean - it.sd, it.mean + it.sd))
        });
        frame("How r varies between populations", found)
            .with(Layer::scatter("One population", dots))
            .with(Layer::scatter("Mean and SD", means).colour(Colour::Series(1)))
    });
    let inputs = vec![
        fields(vec![number(
            "Fresh populations",
            bind!(settings.populations),
            2..=100,
        )]),
        inputs::contest(settings),
    ];
    let details = vec![
        view! { <Chart plot tall=true /> }.into_any(),
        table(
            "Correlations",
            "contest-populations",
            found.map(Comparison::table),
        ),
    ];
    study(job, answer, inputs.into_any(), details.into_any())
}
