//! The ranking, and what goes with winning.

use augury::labs::contest::{Attribute, Contest, Findings, Method, Predictions, Ratings, Results};
use augury::{model::Challenge, stats::percent};
use leptos::prelude::*;

use super::{Settings, inputs};
use crate::chart::{Axis, Colour, Layer, Plot, Point};
use crate::labs::found::{Found, use_found};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Choice, Fold, bind};
use crate::pool::{Control, use_job};

pub fn use_findings(
    contest: impl Fn() -> Contest + Send + Sync + 'static,
) -> (Control, Found<Findings>) {
    use_found(
        move || Some(contest()),
        |results: &Results| results.clone().findings(),
    )
}

pub fn what_wins(settings: Bench<Settings>) -> AnyView {
    let (job, found) = use_findings(move || settings.read().contest());
    let attribute = bind!(settings.attribute);
    let options = Attribute::all()
        .map(|attribute| (attribute, attribute.title().into()))
        .collect();
    let fit = found.map(|found| match &found.regression {
        Some(fit) => {
            format!(
                "Together, the six numbers explain {} of the variation in win share.",
                percent(fit.r_squared)
            )
        }
        None => "There are too few entities for a regression.".into(),
    });
    let details = view! {
        {chart(found.map(|found| correlation_plot("What goes with winning", &[("", found)])))}
        <div class="fields">
            <Choice label="Win share against" bind=attribute options wide=true />
        </div>
        {chart(found.map(move |found| scatter(found, attribute.value.get())))}
        <Fold title="Correlations and regression">
            {table(
                "Correlation with win share",
                "contest-correlations",
                found.map(Findings::correlation_table),
            )}
            {table(
                "Multiple regression",
                "contest-regression",
                found.map(|found| found.regression_table().unwrap_or_default()),
            )} <p class="note">{move || fit.get()}</p>
        </Fold>
    };
    study(
        job,
        found.map(answer),
        inputs::contest(settings),
        details.into_any(),
    )
}

/// Of these attributes, from the one that goes most with winning to the one that goes least.
pub fn by_strength(found: &Findings, attributes: &[Attribute]) -> Vec<(Attribute, f64)> {
    let mut rs: Vec<_> = attributes
        .iter()
        .filter_map(|&attribute| Some((attribute, found.r(attribute)?)))
        .collect();
    rs.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    rs
}

fn answer(found: &Findings) -> String {
    // Two points always lie on a line.
    if found.ranking.len() < 3 {
        return "It takes at least three entities to tell what wins.".into();
    }
    let six = by_strength(found, &Attribute::SIX);
    let Some((most, least)) = six.first().zip(six.last()) else {
        return "These entities are too alike to tell what wins.".into();
    };
    let named = |(attribute, r): &(Attribute, f64)| {
        format!("{} (r\u{a0}=\u{a0}{r:.2})", attribute.in_words())
    };
    let mut text = format!(
        "Winning goes most with {} and least with {}.",
        named(most),
        named(least)
    );
    if let Some(r) = found.r(Attribute::HpDam).filter(|&r| r > most.1.abs()) {
        text += &format!(
            " Hit points and damage together tell more than any one number \
             (r\u{a0}=\u{a0}{r:.2})."
        );
    }
    text
}

pub fn r_plot(title: &str, attributes: &[Attribute]) -> Plot {
    Plot::new(
        title,
        Axis::category("", attributes.iter().map(|it| it.title())),
        Axis::number("r with win share"),
    )
}

pub fn correlation_plot(title: &str, sets: &[(&str, &Findings)]) -> Plot {
    let attributes: Vec<_> = Attribute::all()
        .filter(|&it| sets.iter().any(|set| set.1.r(it).is_some()))
        .collect();
    let bars = |(name, found): &(&str, &Findings)| {
        let point = |(place, attribute): (u32, &Attribute)| {
            let fit = found.correlation(*attribute)?;
            Some(Point::new(place, fit.r).within(fit.interval))
        };
        Layer::bars(*name, (0..).zip(&attributes).filter_map(point))
    };
    r_plot(title, &attributes).with_all(sets.iter().map(bars))
}

fn scatter(found: &Findings, attribute: Attribute) -> Plot {
    let dots = found.ranking.iter().filter_map(|it| {
        Some(Point::new(attribute.of(&it.entity)?, it.win_share).label(&it.entity.name))
    });
    let (dots, fit) = (Layer::scatter("", dots), found.correlation(attribute));
    let line = fit.map(|fit| {
        let (low, high) = crate::chart::extent(dots.points.iter().map(|dot| dot.x));
        Layer::guide([low, high].map(|x| (x, fit.intercept + fit.slope * x)))
            .colour(Colour::Series(1))
    });
    let strength = fit.map_or("no correlation to measure".into(), |fit| {
        format!("r = {:.2}", fit.r)
    });
    let title = format!("Win share against {}: {strength}", attribute.in_words());
    Plot::new(
        title,
        Axis::number(attribute.title()),
        Axis::percent("Win share").range(0.0, 1.0),
    )
    .with(dots)
    .with_all(line)
}

pub fn ranking(settings: Bench<Settings>) -> AnyView {
    let (job, found) = use_findings(move || settings.read().contest());
    let ratings = use_job(move || {
        let Contest {
            population, seed, ..
        } = settings.read().contest();
        Some(Ratings {
            population,
            seed,
            ..Ratings::default()
        })
    });
    let answer = found.map(|found| {
        let Some(best) = found.ranking.first() else {
            return String::new();
        };
        format!(
            "{} comes first of {}, with a win share of {}.",
            best.entity.name,
            found.ranking.len(),
            percent(best.win_share)
        )
    });
    let details = vec![
        chart(ratings.map(cr_plot)),
        table(
            "Ranking",
            "contest-ranking",
            found.map(Findings::ranking_table),
        ),
    ];
    study(job, answer, inputs::contest(settings), details.into_any())
}

fn cr_plot(found: &Predictions) -> Plot {
    let bars = |name, is_stated: bool| {
        let mut counts: Vec<(f64, f64)> = Challenge::all()
            .map(|cr| (cr.index() as f64, 0.0))
            .collect();
        for one in found
            .estimates
            .iter()
            .filter(|one| one.stated.is_some() == is_stated)
        {
            counts[Challenge::nearest(
                one.stated
                    .unwrap_or(one.predicted[Method::Unscaled as usize]),
            )
            .index()]
            .1 += 1.0;
        }
        counts
            .iter()
            .any(|count| count.1 > 0.0)
            .then(|| Layer::bars(name, counts))
    };
    let has_stated = found.estimates.iter().any(|one| one.stated.is_some());
    let across = if has_stated {
        "Challenge rating"
    } else {
        "Predicted challenge rating"
    };
    Plot::new(
        "The population, by CR",
        Axis::category(across, Challenge::all()),
        Axis::whole("Entities"),
    )
    .with_all(
        [bars("Stated", true), bars("Predicted", false)]
            .into_iter()
            .flatten(),
    )
}
