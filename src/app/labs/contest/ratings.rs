//! Win share against challenge rating, and challenge ratings predicted from the six numbers.

use augury::labs::contest::{Attribute, Contest, Findings, Kind, Method, Predictions, Ratings};
use leptos::prelude::*;

use super::{Settings, borrowed_note, findings::use_findings, inputs};
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point};
use crate::labs::form::{fields, note, number};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Choice, Fold, bind};
use crate::pool::use_job;

const STATED: &str = "Stated CR, party level or horde size";

pub fn curves(settings: Bench<Settings>) -> AnyView {
    let (job, found) = use_findings(move || settings.read().rated_contest());
    let details = view! {
        {borrowed_note(settings)}
        {chart(found.map(curves_plot))}
        <Fold title="The figures">
            {table("Win share by kind and CR", "contest-by-cr", found.map(Findings::by_cr_table))}
        </Fold>
    };
    study(
        job,
        found.map(curves_answer),
        inputs::contest(settings),
        details.into_any(),
    )
}

fn curves_answer(found: &Findings) -> String {
    let Some(r) = found.r(Attribute::Cr) else {
        return "These entities are too alike to tell what CR does.".into();
    };
    let how = match r {
        0.8.. => "closely",
        0.4.. => "loosely",
        _ => "hardly at all",
    };
    let half = |kind: Kind| {
        let (cr, ..) = found
            .by_cr(&[kind])
            .into_iter()
            .find(|rated| rated.2 >= 0.5)?;
        let scale = match kind {
            Kind::Fighters | Kind::Wizards => "level",
            Kind::Horde => "size",
            _ => "CR",
        };
        Some(format!("{} at {scale} {cr}", kind.title().to_lowercase()))
    };
    let halves: Vec<String> = Kind::ALL.into_iter().filter_map(half).collect();
    let rest = if halves.is_empty() {
        String::new()
    } else {
        format!(" An even record is reached by {}.", halves.join(", "))
    };
    format!("Win share follows CR {how} (r\u{a0}=\u{a0}{r:.2}).{rest}")
}

fn curves_plot(found: &Findings) -> Plot {
    let line = |kind: Kind| {
        Layer::line(
            kind.title(),
            found
                .by_cr(&[kind])
                .into_iter()
                .map(|(cr, _, share)| (cr, share)),
        )
        .dots()
    };
    Plot::new(
        "Win share against CR",
        Axis::number(STATED),
        Axis::percent("Win share").range(0.0, 1.0),
    )
    .with_all(
        Kind::ALL
            .map(line)
            .into_iter()
            .filter(|line| !line.points.is_empty()),
    )
}

pub fn predicted(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let Contest {
            population, seed, ..
        } = settings.read().rated_contest();
        Some(Ratings {
            population,
            seed,
            neighbours: settings.read().neighbours,
        })
    });
    let method = bind!(settings.method);
    let options = Method::ALL
        .map(|method| (method, method.name().into()))
        .into();
    let choices = vec![
        view! { <Choice label="Method" bind=method options wide=true /> }.into_any(),
        number("Neighbours", bind!(settings.neighbours), 1..=33),
    ];
    let details = view! {
        {borrowed_note(settings)}
        <Chart plot=job.map(move |found| predicted_plot(found, method.value.get())) tall=true />
        {note(
            "Each method learns from the generic monsters. Unscaled, as in the study, hit \
             points outweigh everything else.",
        )}
        {table("Error of each method", "contest-errors", job.map(Predictions::accuracy_table))}
        <Fold title="Every prediction">
            {table("Predicted CR", "contest-predictions", job.map(Predictions::table))}
        </Fold>
    };
    study(
        job.control,
        job.map(predicted_answer),
        vec![fields(choices), inputs::population(settings)].into_any(),
        details.into_any(),
    )
}

fn predicted_answer(found: &Predictions) -> String {
    let [unscaled, standardised, linear] = Method::ALL.map(|method| found.mean_error(method));
    format!(
        "The nearest neighbours miss the stated rating by {unscaled:.1} on average, or by \
         {standardised:.1} once the numbers are standardised. A straight line misses by \
         {linear:.1}."
    )
}

fn predicted_plot(found: &Predictions, method: Method) -> Plot {
    let dots = |kind: Kind| {
        let of_kind = found.estimates.iter().filter(|one| one.kind == kind);
        Layer::scatter(
            kind.title(),
            of_kind.filter_map(|one| {
                Some(Point::new(one.stated?, one.predicted[method as usize]).label(&one.name))
            }),
        )
    };
    let top = found
        .estimates
        .iter()
        .filter_map(|one| one.stated)
        .fold(1.0, f64::max);
    Plot::new(
        "Predicted against stated CR",
        Axis::number(STATED),
        Axis::number("Predicted CR"),
    )
    .with(Layer::guide([(0.0, 0.0), (top, top)]).colour(Colour::Muted))
    .with_all(
        Kind::ALL
            .map(dots)
            .into_iter()
            .filter(|dots| !dots.points.is_empty()),
    )
}
