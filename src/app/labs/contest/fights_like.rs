//! "Fights like CR n", for a creature's card.

use augury::labs::contest::{Likeness, Rating, Sparring};
use augury::model::{Challenge, Creature, Edition};
use leptos::prelude::*;

use crate::pool::{JobStatus, use_job};

/// From this rating up, a monster's nearest neighbours are mostly weaker than it is.
const THIN_FROM: f64 = 20.0;

/// An estimate at once, from the monsters with the most similar numbers; and on request, one
/// measured in duels.
#[component]
pub fn FightsLike(
    #[prop(into)] creature: Signal<Creature>,
    #[prop(into)] edition: Signal<Edition>,
) -> impl IntoView {
    let estimate = use_job(move || {
        Some(Likeness {
            creature: creature.get(),
            edition: edition.get(),
        })
    });
    let is_asked = RwSignal::new(false);
    let duels = use_job(move || {
        is_asked
            .get()
            .then(|| Sparring::new(creature.get(), edition.get()))
    });
    let measured = duels.map(|bouts| bouts.rating());
    let measurement = move || match is_asked.get() {
        false => view! { <button on:click=move |_| is_asked.set(true)>"Measure in duels"</button> }
            .into_any(),
        true => view! {
            <div class:stale=duels
                .control
                .is_stale>
                {move || {
                    measured
                        .get()
                        .flatten()
                        .map(|rating| verdict(
                            &rating,
                            "in duels with the bestiary",
                            "Closest fights",
                        ))
                }}
            </div>
            <JobStatus job=duels.control cancellable=true />
        }
        .into_any(),
    };
    view! {
        <section class="fights-like" aria-label="Fights like">
            <div class:stale=estimate
                .control
                .is_stale>
                {move || {
                    estimate
                        .report
                        .read()
                        .as_ref()
                        .map(|rating| verdict(rating, "by its HP, AC and attacks", "Nearest"))
                }}
            </div>
            {move || {
                estimate.control.has_failed().then(|| view! { <JobStatus job=estimate.control /> })
            }}
            {measurement}
        </section>
    }
}

fn verdict(rating: &Rating, how: &'static str, who: &str) -> AnyView {
    let named: Vec<String> = rating
        .neighbours
        .iter()
        .map(|(name, cr)| format!("{name} ({cr})"))
        .collect();
    let limit = (rating.cr >= Challenge::nearest(THIN_FROM)).then_some(
        " Few monsters are this strong, so the scale runs out here: it may be much stronger.",
    );
    view! {
        <p>
            <b>{format!("Fights like CR {}", rating.cr)}</b>
            " "
            {how}
        </p>
        <p class="note">{format!("{who}: {}.", named.join(", "))}{limit}</p>
    }
    .into_any()
}
