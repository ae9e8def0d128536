use augury::{planning::RISKS, stats::Rate};
use leptos::prelude::*;

/// The chances of a win, a drop, a death and a wipe, as the entries of a `<dl class="figures">`.
pub fn risk_figures(rates: Signal<Option<[Rate; 4]>>) -> AnyView {
    let figure = move |place: usize| {
        let rate = move || rates.get().map(|rates| rates[place]);
        let interval = move || rate().map(|rate| format!("95% interval {}", rate.interval_in_words()));
        view! { <div><dt>{RISKS[place]}</dt><dd title=interval>{move || rate().map_or("–".into(), Rate::in_brief)}</dd></div> }
    };
    [0, 1, 2, 3].map(figure).into_any()
}
