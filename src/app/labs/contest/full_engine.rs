//! The bestiary's round robin on six numbers, beside the same one under the full 5E rules.

use augury::labs::contest::{Attribute, Rematch, Upsets};
use augury::model::Challenge;
use leptos::prelude::*;

use super::findings::{by_strength, correlation_plot};
use super::{Settings, inputs};
use crate::chart::{Axis, Chart, Colour, Layer, Plot, Point};
use crate::labs::form::{edition, fields, note, number, seed};
use crate::labs::found::{Found, use_found};
use crate::labs::frame::Bench;
use crate::labs::layout::{chart, study, table};
use crate::parts::{Fold, bind};
use crate::pool::Control;

/// Half a million whole fights drain a phone, so they wait to be asked for.
#[derive(Clone, Copy)]
pub struct Asked {
    wanted: Memo<Rematch>,
    asked: RwSignal<Option<Rematch>>,
    job: Control,
    found: Found<Upsets>,
}

impl Asked {
    pub fn new(settings: Bench<Settings>) -> Self {
        let wanted = Memo::new(move |_| {
            let it = settings.read();
            Rematch {
                edition: it.edition,
                own: it.population.creatures.clone(),
                fights: it.engine_fights,
                seed: it.seed.into(),
                played: None,
            }
        });
        let asked = RwSignal::new(None::<Rematch>);
        let work = move || asked.get().filter(|it| *it == *wanted.read());
        let (job, found) = use_found(work, |report| report.upsets.clone());
        Self {
            wanted,
            asked,
            job,
            found,
        }
    }
}

pub fn view(
    settings: Bench<Settings>,
    Asked {
        wanted,
        asked,
        job,
        found,
    }: Asked,
) -> AnyView {
    let is_asked = move || asked.read().as_ref() == Some(&wanted.read());
    let (answer, has_found) = (found.map(answer), found.map(|_| ()));
    let question = "Do the findings hold under the full rules, with breath, spells, resistances and the \
         rest?";
    let inputs = view! {
        <button
            class="primary"
            disabled=is_asked
            on:click=move |_| asked.set(Some(wanted.get_untracked()))
        >
            "Run the round robin"
        </button>
        {edition(bind!(settings.edition))}
        {fields(
            vec![
                number("Fights a pair", bind!(settings.engine_fights), 1..=100),
                seed(bind!(settings.seed)),
                inputs::own_creatures(settings),
            ],
        )}
        {note("Every monster meets every other, one on one and within reach. A draw counts half.")}
    };
    let both = |found: &Upsets| {
        correlation_plot(
            "What goes with winning, both ways",
            &[("Six numbers", &found.simple), ("Full engine", &found.full)],
        )
    };
    let rest =
        move || {
            has_found.get().map(|()| view! {
                <div class="cards pairs">
                    <div class="stack">
                        {table(
                            "Furthest above their CR",
                            "contest-above",
                            found.map(|found| found.furthest(true)),
                        )}
                    </div>
                    <div class="stack">
                        {table(
                            "Furthest below their CR",
                            "contest-below",
                            found.map(|found| found.furthest(false)),
                        )}
                    </div>
                </div>
                {note(
                    "A creature that beats two fifths of the bestiary fights like the CR that \
                     is two fifths of the way up it. Duels flatter those that plain weapons \
                     cannot hurt.",
                )}
                <Chart plot=found.map(measured_plot) tall=true />
                <Fold title="The figures">
                    {table(
                        "Correlation with win share",
                        "contest-engine-correlations",
                        found.map(Upsets::correlation_table),
                    )} {table("Every creature", "contest-engine-ranking", found.map(Upsets::table))}
                </Fold>
            })
        };
    let answer = Signal::derive(move || answer.get().or_else(|| Some(question.into())));
    study(
        job,
        answer,
        inputs.into_any(),
        view! {
            {chart(found.map(both))}
            {rest}
        }
        .into_any(),
    )
}

fn answer(found: &Upsets) -> String {
    let all: Vec<_> = Attribute::all().filter(|&it| it != Attribute::Cr).collect();
    let (simple, full) = (
        by_strength(&found.simple, &all),
        by_strength(&found.full, &all),
    );
    let Some(((before, r_before), (after, r_after))) = simple.first().zip(full.first()) else {
        return String::new();
    };
    let lead = match before == after {
        true => format!(
            "Under the full rules, {} still goes most with winning \
             (r\u{a0}=\u{a0}{r_after:.2}, against {r_before:.2}).",
            after.in_words()
        ),
        false => format!(
            "Under the full rules, winning goes most with {} (r\u{a0}=\u{a0}{r_after:.2}), \
             not {} (r\u{a0}=\u{a0}{r_before:.2} on six numbers).",
            after.in_words(),
            before.in_words()
        ),
    };
    let upset = found.ratings.first().and_then(|it| {
        Some(format!(
            " The biggest upset is {}: CR {}, but it duels like CR {}.",
            it.name, it.stated?, it.measured
        ))
    });
    lead + &upset.unwrap_or_default()
}

fn measured_plot(found: &Upsets) -> Plot {
    let place = |cr: Challenge| cr.index() as f64;
    let dots = found
        .ratings
        .iter()
        .filter_map(|it| Some(Point::new(place(it.stated?), place(it.measured)).label(&it.name)));
    let top = Challenge::all().last().map_or(0.0, place);
    Plot::new(
        "Measured against stated CR",
        Axis::category("Stated CR", Challenge::all()),
        Axis::category("Fights like CR", Challenge::all()),
    )
    .with(Layer::guide([(0.0, 0.0), (top, top)]).colour(Colour::Muted))
    .with(Layer::scatter("", dots))
}
