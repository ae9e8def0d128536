//! Plan: the party, the foes, and the forecast that follows every edit.

mod adder;
mod balance;
mod blows;
mod charts;
mod compare;
mod forecast;
mod member;
mod print;
mod replay;
mod setting;
mod sides;

use augury::documents::{self, Document, Record, link};
use augury::model::Side;
use augury::planning::change_edition;
use leptos::prelude::*;
pub use print::PrintPage;
pub use sides::use_party;

use crate::desk::Desk;
use crate::parts::{Bound, Icon, Segments, bind, terms};
use crate::{browser, store};

/// The forecast in a line, for the sheets that cover it.
#[derive(Clone, Copy, Default)]
struct Headline(RwSignal<String>);

#[component]
pub fn PlanPage() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (encounter, library) = (desk.encounter(), desk.library);
    provide_context(Headline::default());
    let edition = Bound::new(
        move || encounter.value.read().edition,
        move |edition| encounter.edit(|it| change_edition(it, edition)),
    );
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        // A text field has its own undo.
        let is_typing = document()
            .active_element()
            .is_some_and(|it| it.matches("input, textarea").unwrap_or(false));
        match event.key().to_lowercase().as_str() {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => return,
            "z" if !event.shift_key() => desk.undo(),
            "z" | "y" => desk.redo(),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    let alone = move || documents::standalone(encounter.value.get_untracked());
    let share =
        move |_| browser::share(link::pack(&alone()).map(|packed| format!("share/{packed}")));
    let export = move |_| {
        store::export(
            &alone().name,
            &[Record {
                id: store::new_id(),
                document: Document::Encounter(alone()),
            }],
        )
    };
    let saved = move || match () {
        () if library.is_writing.get() => "Saving",
        () if !library.unsaved.read().is_empty() => "Not saved",
        () if library
            .records
            .read()
            .iter()
            .any(|record| record.id == *desk.id.read()) =>
        {
            "Saved"
        }
        () => "An example",
    };
    let name = bind!(encounter.name);
    view! {
        <div class="page plan">
            <header class="plan-head">
                <h1 class="unseen">"Plan"</h1>
                <input
                    class="title"
                    aria-label="Encounter name"
                    placeholder="Name this encounter"
                    prop:value=name.value
                    on:input=move |event| name.set.run(event_target_value(&event))
                />
                <small class="saved" class:fault=move || saved() == "Not saved">
                    {saved}
                </small>
                <div class="tools">
                    <Segments label="Rules" bind=edition options=terms() />
                    <button
                        class="icon"
                        title="Undo"
                        aria-label="Undo"
                        disabled=move || desk.past.read().is_empty()
                        on:click=move |_| desk.undo()
                    >
                        <Icon name="undo" />
                    </button>
                    <button
                        class="icon"
                        title="Redo"
                        aria-label="Redo"
                        disabled=move || desk.future.read().is_empty()
                        on:click=move |_| desk.redo()
                    >
                        <Icon name="redo" />
                    </button>
                    <button class="shrinks" on:click=move |_| desk.start_afresh()>
                        <Icon name="plus" />
                        <span>"New"</span>
                    </button>
                    <button class="shrinks" on:click=export>
                        <Icon name="download" />
                        <span>"Export"</span>
                    </button>
                    <button class="shrinks" on:click=share>
                        <Icon name="share" />
                        <span>"Share"</span>
                    </button>
                </div>
            </header>
            <div class="line-up">
                <sides::SidePanel side=Side::Party />
                <sides::SidePanel side=Side::Foes />
                <setting::SettingPanel setting=bind!(encounter.setting) />
            </div>
            <forecast::ForecastPanel encounter=encounter.value />
        </div>
    }
}
