//! A lab's heading, and settings that are kept and can be shared as
//! `#/labs/<lab>/<version>/<data>`.

use augury::documents::link;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{browser, notices, parts::Icon, route};

/// Everything that a lab's page lets one set. The default is its worked example.
pub trait Settings:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
}

impl<T: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static> Settings
    for T
{
}

/// From the link that was followed, or as they were left. A link replaces the stored ones only once
/// it is edited.
pub fn use_settings<T: Settings>(lab: &'static str) -> RwSignal<T> {
    let here = format!("labs/{lab}");
    let linked = route::current()
        .strip_prefix(&format!("{here}/"))
        .map(String::from);
    route::rename(&here);
    let read = |packed: String| {
        link::unpack(&packed)
            .inspect_err(|problem| notices::warn(problem.to_string()))
            .ok()
    };
    let settings = RwSignal::new(
        linked
            .and_then(read)
            .or_else(|| browser::recall(&here).and_then(read))
            .unwrap_or_default(),
    );
    let keep = move |now: &T, _: Option<&T>, _| match link::pack(now) {
        Ok(packed) => browser::remember(&here, &packed),
        Err(_) => notices::say("These settings are too large to keep."),
    };
    Effect::watch(move || settings.get(), keep, false);
    settings
}

/// Put the inputs in `<section class="panel">` and the answers in `<section class="results">`.
#[component]
pub fn LabFrame<T: Settings>(
    lab: &'static str,
    settings: RwSignal<T>,
    children: Children,
) -> impl IntoView {
    let share = move || {
        browser::share(
            link::pack(&*settings.read_untracked()).map(|packed| format!("labs/{lab}/{packed}")),
        )
    };
    let reset = move || {
        let before = settings.get_untracked();
        settings.set(T::default());
        notices::offer("Back to the example.", "Undo", Some(8), move || {
            drop(settings.try_set(before.clone()))
        });
    };
    frame(lab, share.into(), reset.into(), children())
}

fn frame(lab: &str, share: Callback<()>, reset: Callback<()>, body: AnyView) -> AnyView {
    let (title, question) = super::lab_at(lab).map_or(("", ""), |lab| (lab.title, lab.question));
    view! {
        <div class="page">
            <header class="page-head">
                <h1>{title}</h1>
                <p>{question}</p>
                <div class="tools">
                    <button class="quiet" on:click=move |_| reset.run(())>
                        "Reset"
                    </button>
                    <button on:click=move |_| share.run(())>
                        <Icon name="share" />
                        "Share"
                    </button>
                </div>
            </header>
            <div class="lab">{body}</div>
        </div>
    }
    .into_any()
}
