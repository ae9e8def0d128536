//! Damage and healing in two taps: who, and how much.

use augury::planning::Change;
use leptos::prelude::*;

use super::Tracker;
use crate::parts::Icon;

/// A second tap halves the damage, as on a save, and a third lets go.
pub fn pick(tracker: Tracker, who: usize, is_healing: bool) {
    let is_switch = tracker.is_healing.get_untracked() != is_healing;
    tracker.is_healing.set(is_healing);
    tracker.picked.update(|picked| {
        picked.retain(|_| !is_switch);
        match picked.iter().position(|it| it.0 == who) {
            Some(place) if is_healing || picked[place].1 => drop(picked.remove(place)),
            Some(place) => picked[place].1 = true,
            None => picked.push((who, false)),
        }
    });
}

#[component]
pub fn Pad(tracker: Tracker) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(false));
    let close = move || {
        tracker.picked.set(Vec::new());
        typed.set(String::new());
        fault.set(false);
    };
    let deal = move |amount: u32| {
        let change = |(who, is_half)| {
            (
                who,
                if tracker.is_healing.get_untracked() {
                    Change::Healing(amount)
                } else {
                    Change::Damage(if is_half { amount / 2 } else { amount })
                },
            )
        };
        tracker.apply(
            &tracker
                .picked
                .get_untracked()
                .into_iter()
                .map(change)
                .collect::<Vec<_>>(),
        );
        close();
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match typed.get_untracked().trim().parse() {
            Ok(amount @ ..=augury::model::MOST_HP) => deal(amount),
            _ => fault.set(true),
        }
    };
    let whom = move || {
        let names: Vec<String> = tracker
            .picked
            .read()
            .iter()
            .map(|&(who, is_half)| tracker.name(who) + if is_half { " (half)" } else { "" })
            .collect();
        format!(
            "{} {}",
            if tracker.is_healing.get() {
                "Heal"
            } else {
                "Damage"
            },
            names.join(", ")
        )
    };
    view! {
        <form
            class="pad"
            aria-label="Amount"
            hidden=move || tracker.picked.read().is_empty()
            on:submit=submit
        >
            <p>
                <b>{whom}</b>
                <small hidden=tracker
                    .is_healing>"Tap others to add them, or again for half."</small>
            </p>
            <button type="button" class="icon" aria-label="Cancel" on:click=move |_| close()>
                <Icon name="close" />
            </button>
            <div class="amounts">
                {(1..=24)
                    .map(|amount| {
                        view! {
                            <button type="button" on:click=move |_| deal(amount)>
                                {amount}
                            </button>
                        }
                    })
                    .collect_view()}
            </div>
            <input
                inputmode="numeric"
                enterkeyhint="done"
                aria-label="Another amount"
                placeholder="Another amount"
                aria-invalid=move || fault.get().then_some("true")
                bind:value=typed
            />
            <button class="primary">"Apply"</button>
            <small class="fault" role="alert" hidden=move || !fault.get()>
                "Type a whole number up to 100,000."
            </small>
        </form>
    }
}

#[component]
pub fn Reminders(tracker: Tracker) -> impl IntoView {
    move || {
        let spell = |who: usize| {
            tracker.fight.read().moment.combatants[who]
                .concentration
                .clone()
        };
        let (who, dc) = *tracker.saves_due.read().first()?;
        let settle = move |is_kept: bool| {
            tracker
                .saves_due
                .update(|due| drop(due.drain(..due.len().min(1))));
            tracker.change(&|fight, _| {
                fight.moment.combatants[who]
                    .concentration
                    .retain(|_| is_kept)
            });
        };
        let bonus = tracker.all.read_value()[who].constitution_save;
        Some(view! {
            <div class="reminder" role="alert">
                <span>
                    {format!(
                        "{} needs a DC {dc} Constitution save ({bonus:+}) to keep {}.",
                        tracker.name(who),
                        spell(who),
                    )}
                </span>
                <button on:click=move |_| settle(true)>"Kept"</button>
                <button on:click=move |_| settle(false)>"Lost"</button>
            </div>
        })
    }
}
