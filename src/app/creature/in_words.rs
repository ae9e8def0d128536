//! A feature typed as a stat block would have it. Like a number, it is read when its box is left.

use augury::documents::Rewording;
use augury::formats::import::Reword;
use augury::model::{Creature, Takes};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::parts::{Bound, Choice, terms, unfinished};
use crate::{notices, pool::run_once, store::new_id};

const EXAMPLE: &str = "Frost Breath (Recharge 5-6). Each creature in a 15-foot cone must make a \
    DC 13 Constitution saving throw, taking 14 (4d6) cold damage on a failed save, or half as \
    much damage on a successful one.";

/// With `key`, it starts from that feature's wording, and what is read takes the feature's place.
/// `on_read` hears of a reading that the button asked for.
#[component]
pub fn InWords(
    creature: Bound<Creature>,
    key: Option<String>,
    #[prop(into)] on_read: Callback<()>,
) -> impl IntoView {
    let verb = if key.is_some() {
        "Read it again"
    } else {
        "Add it"
    };
    let key = StoredValue::new(key);
    let old = Memo::new(move |_| creature.value.read().feature(key.read_value().as_ref()?));
    // What has been typed or chosen, and not yet read.
    let (draft, chosen) = (RwSignal::new(None::<String>), RwSignal::new(None));
    let words = move || old.get().map(|it| format!("{}. {}", it.name, it.wording));
    let text = move || draft.get().or_else(words).unwrap_or_default();
    let takes = Bound::new(
        move || {
            chosen
                .get()
                .or(old.get().map(|it| it.takes))
                .unwrap_or(Takes::Action)
        },
        move |takes| chosen.set(Some(takes)),
    );
    let (fault, is_reading) = (RwSignal::new(None::<String>), RwSignal::new(false));
    let read = move || {
        if is_reading.get_untracked() {
            return;
        }
        is_reading.set(true);
        let rewording = Rewording::of(
            &creature.value.read_untracked(),
            key.read_value().as_deref(),
        );
        let (text, takes) = (untrack(text), takes.value.get_untracked());
        let work = Reword {
            creature: rewording.rest.clone(),
            takes,
            text: text.clone(),
        };
        unfinished::begin(async move {
            let read = run_once(work).await;
            is_reading.try_set(false);
            let problem = read.as_ref().err().map(ToString::to_string);
            if let (Ok(read), Some(mut edited)) = (read, creature.value.try_get_untracked()) {
                rewording.finish(read, &mut edited, &new_id);
                creature.set.run(edited);
                draft.try_update(|draft| draft.take_if(|it| *it == text));
                chosen.try_set(None);
            }
            if let Some(Some(unshown)) = fault.try_set(problem.clone()) {
                notices::show_to_copy(&unshown, text);
            }
            problem.is_none()
        });
    };
    let left = move |event: web_sys::FocusEvent| {
        let is_inside = |it: web_sys::Element| it.matches(".in-words *").unwrap_or(false);
        let next = event.related_target().and_then(|it| it.dyn_into().ok());
        let has_news = draft
            .try_get_untracked()
            .flatten()
            .is_some_and(|it| !it.trim().is_empty());
        if has_news
            && fault.read_untracked().is_none()
            && !next.or(document().active_element()).is_some_and(is_inside)
        {
            read();
        }
    };
    let ask = move |_| {
        read();
        unfinished::after(move |is_made| {
            if is_made {
                on_read.try_run(());
            }
        });
    };
    view! {
        <div class="in-words stack" class:pending=move || draft.read().is_some() on:focusout=left>
            <textarea
                rows="5"
                aria-label="The feature, in words"
                placeholder=EXAMPLE
                prop:value=text
                on:input=move |event| {
                    draft.set(Some(event_target_value(&event)));
                    fault.set(None);
                }
            ></textarea>
            {move || fault.get().map(|text| view! { <p class="fault" role="alert">{text}</p> })}
            <div class="fields bottom">
                <Choice label="Takes" bind=takes options=terms() />
                <button on:click=ask>{verb}</button>
            </div>
        </div>
    }
}
