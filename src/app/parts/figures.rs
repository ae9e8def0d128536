use augury::{model::Risk, model::Risks, stats::Rate};
use leptos::prelude::*;

/// The chances of a win, a drop, a death and a wipe, as the entries of a `<dl class="figures">`.
pub fn risk_figures(rates: Signal<Option<Risks<Rate>>>) -> AnyView {
    let figure = move |risk: Risk| {
        let rate = move || rates.get().map(|rates| rates[risk]);
        let interval =
            move || rate().map(|rate| format!("95% interval {}", rate.interval_in_words()));
        view! {
            <div>
                <dt>{risk.label()}</dt>
                <dd title=interval>{move || rate().map_or("–".into(), Rate::in_brief)}</dd>
            </div>
        }
    };
    Risk::ALL.map(figure).into_any()
}

pub fn figure((name, value): (impl Into<String>, String)) -> AnyView {
    view! {
        <div>
            <dt>{name.into()}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

pub fn plain_figures(figures: impl IntoIterator<Item = (&'static str, String)>) -> AnyView {
    let figures = figures.into_iter().map(figure).collect_view();
    view! { <dl class="figures">{figures}</dl> }.into_any()
}
