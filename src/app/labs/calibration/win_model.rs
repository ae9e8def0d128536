//! The win model: its two components and their boundary, its record, and what it makes of a group.

use augury::labs::calibration::{Calibration, Study, WinModel};
use augury::stats::percent;
use leptos::prelude::*;

use super::{Settings, grades::use_study, inputs};
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point, extent};
use crate::labs::form::{fields, note};
use crate::labs::frame::Bench;
use crate::labs::layout::{study, table};
use crate::parts::bind;
use crate::pool::Running;

pub fn view(settings: Bench<Settings>, job: Running<Calibration>) -> AnyView {
    let found = use_study(job);
    let features = Memo::new(move |_| settings.with(|it| it.calibration().features(&it.group)));
    let answer = found.map(move |found| {
        let Some(model) = &found.model else {
            return "There is nothing to learn: the enemies, or the outcome, never vary.".into();
        };
        let guess = features.get().map(|group| {
            format!(
                "The model gives the party {} against your group. ",
                percent(model.chance_of_winning(group))
            )
        });
        let record = model.confusion.accuracy();
        let record = (record.trials > 0).then(|| {
            format!(
                "It is right on {} of the fights that it has not seen.",
                percent(record.share())
            )
        });
        guess.unwrap_or_default() + &record.unwrap_or_default()
    });
    let of_model = move |read: fn(&WinModel) -> _| {
        found.map(move |found: &Study| found.model.as_ref().map(read).unwrap_or_default())
    };
    let plot = found.map(move |found| Some(plot(found.model.as_ref()?, features.get().ok())));
    let inputs = view! {
        {fields(
            vec![
                inputs::ratings(
                    "Your group’s CRs",
                    "One for each enemy, such as 1/2, 1/4, 1/4.",
                    bind!(settings.group),
                ),
            ],
        )}
        {move || {
            features
                .get()
                .err()
                .map(|problem| {
                    view! {
                        <p class="problem" role="alert">
                            {problem.to_string()}
                        </p>
                    }
                })
        }}
        {inputs::all(settings)}
    };
    let details = view! {
        <Chart plot=Signal::derive(move || plot.get().flatten()) tall=true />
        {note(
            "Each dot is a group of enemies. On the dashed line the model gives even odds. It \
             learns from a random 80% of the fights, and is scored on the rest.",
        )}
        {table(
            "Confusion matrix",
            "calibration-confusion",
            of_model(|model| model.confusion.table()),
        )}
        {table("The model", "calibration-model", of_model(WinModel::table))}
        {note("The log-odds of a win are the constant, plus each feature times its last column.")}
    };
    study(job.control, answer, inputs.into_any(), details.into_any())
}

fn plot(model: &WinModel, group: Option<[f64; 4]>) -> Plot {
    let dots = |name, are_won: bool, colour| {
        let groups = model
            .points
            .iter()
            .filter(|(_, wins)| (wins.share() > 0.5) == are_won);
        Layer::scatter(
            name,
            groups.map(|([x, y], wins)| {
                Point::new(*x, *y).label(format!("Won {} of {}", wins.times, wins.trials))
            }),
        )
        .colour(colour)
    };
    let (weights, constant) = (&model.logistic.slopes, model.logistic.intercept);
    // Whichever way the boundary leans, it is followed along the axis that it runs nearest to.
    let along = usize::from(weights[0].abs() > weights[1].abs());
    let (low, high) = extent(model.points.iter().map(|point| point.0[along]));
    let boundary = [low, high].map(|given| {
        let other = -(constant + weights[along] * given) / weights[1 - along];
        if along == 0 {
            (given, other)
        } else {
            (other, given)
        }
    });
    let title = format!(
        "Two components, which hold {:.1}% of the variance",
        model.variance_held() * 100.0
    );
    Plot::new(
        title,
        Axis::number("First component"),
        Axis::number("Second component"),
    )
    .with(dots("Mostly won", true, Colour::CleanWin))
    .with(dots("Mostly lost", false, Colour::Death))
    .with(Layer::guide(boundary).colour(Colour::Ink))
    .with_all(
        group
            .map(|group| model.place(group))
            .map(|[x, y]| Layer::pin("Your group", x, y)),
    )
}
