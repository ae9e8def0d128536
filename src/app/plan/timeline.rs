//! A replay as a picture: everyone's hit points through the fight, to be stepped through.

use augury::combat::Line;
use augury::model::Term;
use augury::planning::{Timeline, Track};
use leptos::prelude::*;

use super::replay::told;

pub fn draw(timeline: Timeline, lines: Vec<Line>) -> AnyView {
    let Timeline { tracks, steps } = timeline;
    // How many steps have been taken.
    let (at, last) = (RwSignal::new(0_usize), steps.len());
    let across = move |step: usize| format!("{:.2}%", step as f64 * 100.0 / last.max(1) as f64);
    let track = |(place, it): (usize, Track)| {
        let turns = (1..).zip(&steps).filter(|it| it.1.turns.contains(&place));
        let marks = turns
            .map(|(step, _)| view! { <i style:left=across(step)></i> })
            .collect_view();
        let most = it.hp.iter().copied().max().unwrap_or(0).max(1);
        let changes = it.hp.windows(2).zip(1..).filter(|it| it.0[0] != it.0[1]);
        let outline =
            String::from_iter(changes.map(|(hp, step)| format!("H{step}V{}", most - hp[1])));
        let shape = format!("M0 {most}V{}{outline}H{last}V{most}Z", most - it.hp[0]);
        view! {
            <span title=it.name.clone()>{it.name.clone()}</span>
            <div class="track" data-side=it.side.word() aria-hidden="true">
                <svg viewBox=format!("0 0 {} {most}", last.max(1)) preserveAspectRatio="none">
                    <path d=shape />
                </svg>
                {marks}
            </div>
            <b>{move || it.hp[at.get()]}</b>
        }
    };
    let tracks = tracks.into_iter().enumerate().map(track).collect_view();
    let every = steps.last().map_or(1, |it| it.round.div_ceil(8).max(1));
    let starts = (0..last).filter(|&it| it == 0 || steps[it - 1].round != steps[it].round);
    let rounds = starts
        .filter(|&it| steps[it].round > 0 && (steps[it].round - 1) % every == 0)
        .map(|it| view! { <small style:left=across(it)>{steps[it].round}</small> })
        .collect_view();
    let turns = Vec::from_iter(
        (1..)
            .zip(&steps)
            .filter(|it| !it.1.turns.is_empty())
            .map(|it| it.0),
    );
    let next_turn = Memo::new(move |_| turns.iter().copied().find(|&it| it > at.get()));
    let now = move || match at.get().checked_sub(1).map(|it| &steps[it]) {
        Some(step) => told(&lines[step.lines.clone()]),
        None => {
            view! { <p class="note">"Step through the fight. A diamond marks a turning point."</p> }
                .into_any()
        }
    };
    view! {
        <div class="timeline" role="group" aria-label="Hit points" style=move || format!("--at:{}", across(at.get()))>
            <span class="note">"Round"</span>
            <div class="track rounds" aria-hidden="true">{rounds}</div>
            <b class="note">"HP"</b>
            {tracks}
        </div>
        <div class="tools stepping">
            <input
                type="range"
                aria-label="Step of the fight"
                max=last
                prop:value=at
                on:input=move |event| at.set(event_target_value(&event).parse().unwrap_or(0))
            />
            <button data-repeats disabled=move || at.get() == 0 on:click=move |_| at.update(|it| *it = it.saturating_sub(1))>
                "Back"
            </button>
            <button data-repeats disabled=move || at.get() == last on:click=move |_| at.update(|it| *it = last.min(*it + 1))>
                "Next"
            </button>
            <button
                data-repeats
                aria-label="Next turning point"
                disabled=move || next_turn.read().is_none()
                on:click=move |_| at.set(next_turn.get_untracked().unwrap_or(last))
            >
                "Turning point"
            </button>
        </div>
        <div class="story now" aria-live="polite">{now}</div>
    }
    .into_any()
}
