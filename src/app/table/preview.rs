//! What has been rolled and has yet to land. Any of it can be typed over, or overruled.

use augury::table::{Call, Pick};
use leptos::prelude::*;

use super::Tracker;
use crate::{notices, parts::Fold};

pub fn draw(tracker: Tracker) -> AnyView {
    let preview = Memo::new(move |_| tracker.fight.read().preview());
    let found = Memo::new(move |_| preview.get().and_then(Result::ok).unwrap_or_default());
    // A line keeps its place, and its focus, while what it shows changes.
    let keys = move || {
        Vec::from_iter(
            found
                .read()
                .calls
                .iter()
                .map(|it| (it.key.clone(), it.rolled.is_some())),
        )
    };
    let line = move |(key, _): (String, bool)| {
        call(
            tracker,
            Memo::new(move |_| {
                found
                    .read()
                    .calls
                    .iter()
                    .find(|it| it.key == key)
                    .cloned()
                    .unwrap_or_default()
            }),
        )
    };
    let results = move || match &*preview.read() {
        Some(Err(problem)) => problem.to_string(),
        Some(Ok(it)) if !it.results.is_empty() => it.results.join(" "),
        _ => "Nothing comes of it.".into(),
    };
    let hint = move || match found.read().calls.iter().any(|it| it.rolled.is_some()) {
        true => "Type real dice, or change a result.",
        false => "Change an answer, or apply these.",
    };
    view! {
        <header class="rolled">
            <p><b>{move || found.read().title.clone()}</b><small>{hint}</small></p>
        </header>
        <ul class="calls"><For each=keys key=Clone::clone children=line /></ul>
        <p class="upshot" role="status" tabindex="0">{results}</p>
        <footer>
            <button on:click=move |_| tracker.touch(&|it| it.pending = None)>"Cancel"</button>
            <button class="primary" data-first on:click=move |_| tracker.change(&|it| it.land())>"Apply"</button>
        </footer>
    }
    .into_any()
}

fn overrule(tracker: Tracker, key: &str, value: String) {
    tracker.touch(&|it| it.overrule(key, value.clone()));
}

fn call(tracker: Tracker, call: Memo<Call>) -> AnyView {
    let first = call.get_untracked();
    let typed = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let (key, [shown, least, most]) =
            call.with_untracked(|it| (it.roll_key(), it.rolled.unwrap_or_default()));
        match input.value().trim().parse::<i32>() {
            Ok(rolled) if (least..=most).contains(&rolled) => {
                overrule(tracker, &key, rolled.to_string())
            }
            _ => {
                notices::say(format!(
                    "Type what the dice show, from {least} to {}.",
                    augury::formats::thousands(most as u64)
                ));
                input.set_value(&shown.to_string());
            }
        }
    };
    let rolled = first.rolled.map(|_| {
        view! {
            <input
                inputmode="numeric"
                enterkeyhint="done"
                autocomplete="off"
                aria-label=move || format!("{}, rolled", call.read().words)
                prop:value=move || call.read().rolled.unwrap_or_default()[0].to_string()
                on:focus=crate::browser::select_all
                on:change=typed
            />
        }
    });
    let part = move |what: &'static str, of: fn(&Call) -> &Option<Pick>| {
        let pick = Memo::new(move |_| of(&call.read()).clone().unwrap_or_default());
        of(&call.read_untracked())
            .is_some()
            .then(|| choose(tracker, what, call, pick))
    };
    view! {
        <li class="call" class:follows=move || call.read().is_follow_up>
            <p><b>{move || call.read().words.clone()}</b>" "<small>{move || call.read().note.clone()}</small></p>
            {part("target", |it| &it.aim)}
            {part("edge", |it| &it.edge)}
            {rolled}
            {part("result", |it| &it.result)}
        </li>
    }
    .into_any()
}

/// Buttons for several or for two, and a list for one of many.
fn choose(tracker: Tracker, what: &'static str, call: Memo<Call>, pick: Memo<Pick>) -> AnyView {
    let label = move || format!("{}, {what}", call.read().words);
    let set = move |value| overrule(tracker, &pick.get_untracked().key, value);
    let options = Memo::new(move |_| pick.read().options.clone());
    let is_chosen = move |value: StoredValue<String>| {
        pick.try_read()
            .is_some_and(|it| it.chosen.contains(&value.read_value()))
    };
    let is_several = pick.read_untracked().is_several;
    if is_several || (what == "result" && options.read_untracked().len() == 2) {
        let button = move |(value, name): (String, String)| {
            let value = StoredValue::new(value);
            let tap = move |_| {
                let mut chosen = pick.get_untracked().chosen;
                chosen.retain(|it| is_several && *it != *value.read_value());
                chosen.extend(
                    (!is_several || !untrack(|| is_chosen(value))).then(|| value.get_value()),
                );
                set(chosen.join("\n"));
            };
            view! { <button aria-pressed=move || is_chosen(value).to_string() on:click=tap>{name}</button> }
        };
        let class = if is_several {
            "tools chips"
        } else {
            "segments"
        };
        let buttons = move || view! { <div class=class role="group" aria-label=label>{move || options.get().into_iter().map(button).collect_view()}</div> };
        if !is_several {
            return buttons().into_any();
        }
        let title = Signal::derive(move || {
            let it = pick.read();
            let names = Vec::from_iter(
                it.options
                    .iter()
                    .filter(|own| it.chosen.contains(&own.0))
                    .map(|it| it.1.as_str()),
            );
            let names = if names.is_empty() {
                "nobody".into()
            } else {
                names.join(", ")
            };
            format!("{}, on {names}", call.read().words)
        });
        return view! { <Fold title open=pick.read_untracked().chosen.is_empty()>{buttons()}</Fold> }.into_any();
    }
    let option = move |(value, name): (String, String)| {
        let held = StoredValue::new(value.clone());
        view! { <option value=value prop:selected=move || is_chosen(held)>{name}</option> }
    };
    view! {
        <select class=what aria-label=label data-chosen=move || pick.read().chosen.concat() on:change=move |event| set(event_target_value(&event))>
            {move || options.get().into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
