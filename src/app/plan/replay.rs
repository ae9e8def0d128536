//! One of the forecast's fights, blow by blow.

use augury::combat::{Line, Mood};
use augury::model::{Risk, Term};
use augury::planning::Replay;
use leptos::prelude::*;

use super::forecast::Subject;
use crate::parts::Segments;
use crate::pool::{JobStatus, use_job};

/// More than this would stall the page.
const MOST_LINES: usize = 3_000;

/// Some lines of one round.
pub fn told(lines: &[Line]) -> AnyView {
    let line = |line: &Line| {
        let mood = match line.mood {
            Mood::Action => "deed",
            Mood::Result => "result",
            Mood::Fate => "fate",
            Mood::Turn => "turn",
        };
        view! {
            <li class=mood data-side=line.side.word()>
                {line.text.clone()}
            </li>
        }
    };
    let title = if lines[0].round == 0 {
        "Before the fight".into()
    } else {
        format!("Round {}", lines[0].round)
    };
    view! {
        <h3>{title}</h3>
        <ol>{lines.iter().map(line).collect_view()}</ol>
    }
    .into_any()
}

#[component]
pub fn ReplayView(subject: Subject) -> impl IntoView {
    let wanted = RwSignal::new(None::<Risk>);
    // The choice waits for the whole forecast, or the story would change as it is read.
    let example = Memo::new(move |_| {
        subject
            .forecast
            .report
            .read()
            .as_ref()
            .filter(|_| subject.forecast.control.is_done())
            .map(|it| it.example(wanted.get()))
    });
    let job = use_job(move || {
        let encounter = subject.encounter.get()?;
        Some(Replay {
            fight: example.get()??.fight,
            seed: encounter.seed.into(),
            encounter,
        })
    });
    let story = move || {
        let (verdict, lines, _) = job.report.get()?;
        let rounds = lines[..lines.len().min(MOST_LINES)]
            .chunk_by(|a, b| a.round == b.round)
            .map(told)
            .collect_view();
        let cut = if lines.len() > MOST_LINES {
            "The rest is too long to tell. "
        } else {
            ""
        };
        Some(view! {
            {rounds}
            <p class="ending">
                {format!("{cut}{}", verdict.in_words())}
            </p>
        })
    };
    let options = [
        (None, "Typical"),
        (Some(Risk::Drop), "A drop"),
        (Some(Risk::Death), "A death"),
        (Some(Risk::Wipe), "A wipe"),
    ];
    view! {
        <Segments
            label="Which fight"
            bind=wanted
            options=options.map(|(risk, name)| (risk, name.into())).into()
        />
        <JobStatus job=job.control />
        <p class="note" hidden=move || example.get() != Some(None)>
            "That happened in none of the simulated fights."
        </p>
        <div class="stack" class:stale=job.control.is_stale>
            {move || job.report.get().map(|(_, lines, timeline)| super::timeline::draw(timeline, lines))}
        </div>
        <div class="story whole" class:stale=job.control.is_stale>
            {story}
        </div>
    }
}
