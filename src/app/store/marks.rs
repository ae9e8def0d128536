//! What the page of any document shows: whether it is saved, whether it is deleted, and Undo.

use augury::documents::Command;
use leptos::prelude::*;

use super::Library;
use crate::{browser, parts::Icon};

#[component]
pub fn SaveMark(id: StoredValue<String>, #[prop(optional)] unkept: &'static str) -> impl IntoView {
    let library = expect_context::<Library>();
    let has_failed = move || !library.is_saved.get() && library.fault.read().is_some();
    let words = move || match () {
        () if has_failed() => "Not saved",
        () if !library.is_saved.get() => "Saving",
        () if library.read(|all| all.is_kept(&id.read_value())) => "Saved",
        () => unkept,
    };
    view! { <small class="saved" class:fault=has_failed>{words}</small> }
}

/// It may have been deleted in another tab, or be reached from something that still uses it.
#[component]
pub fn BinNote(id: StoredValue<String>) -> impl IntoView {
    let library = expect_context::<Library>();
    let is_deleted = Memo::new(move |_| library.read(|all| all.get(&id.read_value()).is_none()));
    let restore = move |_| {
        library.run(&id.get_value(), Command::Restore(id.get_value()));
    };
    move || {
        is_deleted.get().then(|| {
            view! {
                <p class="banner" role="status">
                    <span>"This has been deleted, and is in the library’s bin."</span>
                    <button on:click=restore>"Restore"</button>
                </p>
            }
        })
    }
}

/// With their keys.
#[component]
pub fn UndoButtons(id: StoredValue<String>) -> impl IntoView {
    let library = expect_context::<Library>();
    let can_undo = move || library.can_undo(&id.read_value());
    let can_redo = move || {
        library.changed.track();
        library.documents.read_value().can_redo(&id.read_value())
    };
    let undo = move || library.undo(&id.get_value());
    let redo = move || library.step_back(|it| it.redo(&id.read_value()));
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        // A text field has its own undo.
        let is_typing = browser::focused("input:not([type=checkbox]), textarea").is_some();
        match (event.key().to_lowercase().as_str(), event.shift_key()) {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => return,
            ("z", false) if untrack(can_undo) => undo(),
            ("z", true) | ("y", _) if untrack(can_redo) => redo(),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    view! {
        <button
            class="icon"
            title="Undo"
            aria-label="Undo"
            data-repeats
            disabled=move || !can_undo()
            on:click=move |_| undo()
        >
            <Icon name="undo" />
        </button>
        <button
            class="icon"
            title="Redo"
            aria-label="Redo"
            data-repeats
            disabled=move || !can_redo()
            on:click=move |_| redo()
        >
            <Icon name="redo" />
        </button>
    }
}
