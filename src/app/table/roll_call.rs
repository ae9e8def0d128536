//! Everyone, in the order of their turns.

use augury::model::Side;
use augury::table::LiveFight;
use leptos::prelude::*;

use super::{Opened, Tracker};
use crate::parts::Icon;
use crate::{browser, notices};

pub fn draw(tracker: Tracker) -> AnyView {
    let is_unbegun = Memo::new(move |_| tracker.scene.read().round == 0);
    // While initiative is typed in, nobody moves.
    let order = Memo::new(move |_| {
        let (scene, fight) = (tracker.scene.read(), tracker.fight.read());
        let mut ids = Vec::from_iter(scene.rows.iter().map(|it| it.id.clone()));
        if scene.round == 0 {
            ids.sort_by_key(|id| {
                fight
                    .moment
                    .combatants
                    .iter()
                    .position(|it| it.id == *id)
                    .unwrap_or(usize::MAX)
            });
        }
        ids
    });
    let active = Memo::new(move |_| tracker.scene.read().choice.clone().map(|it| it.0));
    Effect::watch(
        move || active.get(),
        |_, _, _| request_animation_frame(|| browser::reveal(".fighter[aria-current]")),
        true,
    );
    view! {
        <section class="panel side" aria-label="Combatants">
            <ol class="rows">
                <For each=move || order.get() key=String::clone children=move |id| row(tracker, id, active, is_unbegun) />
            </ol>
        </section>
    }
    .into_any()
}

/// It counts once it is entered or left.
pub fn initiative(tracker: Tracker, id: StoredValue<String>) -> AnyView {
    let row = Memo::new(move |_| tracker.row(&id.read_value()));
    let typed = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        match LiveFight::read_initiative(&input.value()) {
            Ok(count) => tracker.change(&|fight| {
                fight.amend(|it| {
                    it.moment
                        .row_mut(&id.read_value())
                        .into_iter()
                        .for_each(|it| it.set_count(count))
                })
            }),
            Err(problem) => notices::say(problem.to_string()),
        }
        input.set_value(&row.read_untracked().initiative);
    };
    let is_a_friend = row.read_untracked().side == Some(Side::Party);
    let onward = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && is_a_friend && browser::focused(".fighter input").is_some() {
            // Or the key would go on to press what it has led to.
            event.prevent_default();
            browser::focus(".fighter:focus-within ~ .fighter [data-first], .dock [data-first]");
        }
    };
    view! {
        <input
            class="initiative"
            data-first=is_a_friend
            on:keydown=onward
            inputmode="decimal"
            enterkeyhint="done"
            autocomplete="off"
            aria-label=move || format!("{}’s initiative", row.read().name)
            prop:value=move || row.read().initiative.clone()
            on:focus=crate::browser::select_all
            on:change=typed
        />
    }
    .into_any()
}

fn row(
    tracker: Tracker,
    id: String,
    active: Memo<Option<String>>,
    is_unbegun: Memo<bool>,
) -> AnyView {
    let id = StoredValue::new(id);
    let row = Memo::new(move |_| tracker.row(&id.read_value()));
    let name = move || row.read().name.clone();
    let count =
        move || view! { <span class="count">{row.read().initiative.clone()}</span> }.into_any();
    let is_out = move || !row.read().state.is_in_the_fight();
    let Some(side) = row.read_untracked().side else {
        return view! {
            <li class="row fighter scenery" class:out=is_out>
                {count}
                <span class="rest">{name}" "<small>{move || row.read().in_words()}</small></span>
            </li>
        }
        .into_any();
    };
    let pick = |verb: &'static str, icon, is_healing: bool| {
        let share = move || {
            let is_half = tracker
                .picked
                .read()
                .iter()
                .find(|it| it.0 == *id.read_value())
                .map(|it| it.1);
            match is_half.filter(|_| tracker.is_healing.get() == is_healing) {
                Some(true) => "mixed",
                Some(false) => "true",
                None => "false",
            }
        };
        view! {
            <button
                class="icon pick"
                data-repeats
                title=verb
                aria-label=move || format!("{verb} {}", name())
                aria-pressed=share
                disabled=move || tracker.is_pending() || (is_out() && !(is_healing && row.read().hp == 0))
                on:click=move |_| super::pad::pick(tracker, id.get_value(), is_healing)
            >
                <Icon name=icon />
            </button>
        }
    };
    let health = move || {
        format!(
            "--left:{}%",
            u64::from(row.read().hp) * 100 / u64::from(row.read().max_hp.max(1))
        )
    };
    view! {
        <li
            class="row fighter"
            class:foe=side == Side::Foes
            class:out=is_out
            aria-current=move || (active.read().as_ref() == Some(&*id.read_value())).then_some("step")
        >
            {move || if is_unbegun.get() { untrack(|| initiative(tracker, id)) } else { count() }}
            <button class="who" on:click=move |_| tracker.sheet.set(Some(Opened::Combatant(id.get_value())))>
                <b>{name}</b>
                <small>{move || row.read().in_words()}</small>
                <span class="health" style=health></span>
            </button>
            {pick("Damage", "minus", false)}
            {pick("Heal", "plus", true)}
        </li>
    }
    .into_any()
}
