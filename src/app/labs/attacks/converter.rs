//! A creature of equal staying power in another game, and the path to it across two charts.

use augury::labs::attacks::{Case, Conversion, Converter, Curve, Equivalent, Fit, Point};
use leptos::prelude::*;

use super::{Settings, System, inputs};
use crate::chart::{Axis, Colour, Layer, Plot};
use crate::labs::form::{note, number, titled_fields};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::bind;
use crate::pool::use_job;
use augury::formats::counted;

pub fn view(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || {
        let it = settings.read();
        Some(Converter {
            from: it.case()?,
            to_suldokar: it.to_suldokar,
            to_osr: it.osr,
        })
    });
    let (osr, suldokar) = (bind!(settings.osr), bind!(settings.to_suldokar));
    let is_suldokar = Memo::new(move |_| settings.read().system == System::Suldokar);
    let goal = move || match is_suldokar.get() {
        true => titled_fields(
            "Into an OSR monster",
            vec![
                inputs::osr_armour(osr),
                number("Against to hit", bind!(osr.to_hit), -100..=100),
                number("Damage die", bind!(osr.die), 1..=1_000),
            ],
        ),
        false => titled_fields(
            "Into Suldokar’s Wake",
            vec![
                number("At rating", bind!(suldokar.rating), 0..=20),
                number("With damage die", bind!(suldokar.die), 1..=100),
                inputs::special(suldokar),
            ],
        ),
    };
    let details = view! {
        <div class="cards pairs">{chart(job.map(from_plot))}{chart(job.map(to_plot))}</div>
        {note(
            "Go up from the creature to its median attacks, across to the other game’s curve, \
             and down. Of several with that median, the nearest mean wins.",
        )}
        {table("Equivalents", "attacks-conversion", job.map(Conversion::table))}
    };
    study(
        job.control,
        job.map(answer),
        view! {
            {inputs::case(settings, true)}
            {goal}
        }
        .into_any(),
        details.into_any(),
    )
}

fn size(case: &Case) -> String {
    if matches!(case, Case::Suldokar(_)) {
        format!("bulk {}", case.size())
    } else {
        format!("{} HP", case.size())
    }
}

fn armour(case: &Case) -> String {
    match case {
        Case::Suldokar(case) => if case.armoured {
            "armoured"
        } else {
            "unarmoured"
        }
        .into(),
        Case::Osr(case) => format!("at AC {}", case.ac.ascending()),
        _ => String::new(),
    }
}

fn answer(found: &Conversion) -> String {
    let (enough, short): (Vec<&Equivalent>, Vec<_>) = found
        .results
        .iter()
        .map(|result| &result.0)
        .partition(|result| result.fit != Fit::NotEnough);
    let mut text = format!(
        "It typically lasts {}.",
        counted(found.point.median, "attack")
    );
    let named = |it: &&Equivalent| {
        format!(
            "{}{} {}",
            if it.fit == Fit::Nearest { "about " } else { "" },
            size(&it.case),
            armour(&it.case)
        )
    };
    if !enough.is_empty() {
        text += &format!(
            " So does {}.",
            enough.iter().map(named).collect::<Vec<_>>().join(", or ")
        );
    }
    if let Some(first) = short.first() {
        let which = if enough.is_empty() {
            String::new()
        } else {
            format!(" {}", armour(&first.case))
        };
        let what = if matches!(first.case, Case::Suldokar(_)) {
            "bulk"
        } else {
            "HP up to 1,000"
        };
        let options = if found.tougher.is_empty() {
            ""
        } else {
            ": the table has tougher options"
        };
        text += &format!(" No {what} is enough{which}{options}.");
    }
    text
}

fn medians(curve: &Curve) -> Layer {
    Layer::line(
        &curve.label,
        curve
            .points
            .iter()
            .map(|point| (f64::from(point.size), f64::from(point.median))),
    )
}

/// Both charts have one scale, so that the path is level between them.
fn frame(title: &str, found: &Conversion, case: &Case) -> Plot {
    let curves = found
        .results
        .iter()
        .map(|result| &result.1)
        .chain([&found.curve]);
    let top = curves
        .flat_map(|curve| &curve.points)
        .map(|point| point.median)
        .max()
        .unwrap_or(1);
    Plot::new(
        title,
        Axis::whole(case.size_name()),
        Axis::whole("Median attacks").range(0.0, f64::from(top) * 1.05),
    )
}

/// Level from `edge` to the point, then down.
fn path(edge: u32, case: &Case, point: Point) -> [Layer; 2] {
    let (x, y) = (f64::from(point.size), f64::from(point.median));
    [
        Layer::guide([(f64::from(edge), y), (x, y), (x, 0.0)]).colour(Colour::Muted),
        Layer::pin(size(case), x, y),
    ]
}

fn from_plot(found: &Conversion) -> Plot {
    let Conversion { curve, point, .. } = found;
    let edge = curve.points.last().map_or(point.size, |last| last.size);
    frame("The original", found, &curve.case)
        .with(medians(curve))
        .with_all(path(edge, &curve.case, *point))
}

fn to_plot(found: &Conversion) -> Plot {
    let case = found
        .results
        .first()
        .map_or(&found.curve.case, |result| &result.0.case);
    let reached = found
        .results
        .iter()
        .filter(|result| result.0.fit != Fit::NotEnough);
    frame("Its equal", found, case)
        .with_all(
            found
                .results
                .iter()
                .zip(1..)
                .map(|(result, colour)| medians(&result.1).colour(Colour::Series(colour))),
        )
        .with_all(reached.flat_map(|(result, _)| path(0, &result.case, result.point)))
}
