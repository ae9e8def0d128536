//! Everyone, in the order of their turns.

use augury::model::{Cue, Side, Term, TrackerRow};
use augury::planning::{Change, State};
use leptos::prelude::*;

use super::Tracker;
use crate::parts::{Bound, Field, Fold, Icon};

#[component]
pub fn RollCall(tracker: Tracker) -> impl IntoView {
    let order = Memo::new(move |_| tracker.fight.read().moment.order());
    let turn = Memo::new(move |_| tracker.fight.read().moment.turn);
    let show_turn = move |_: &usize, _: Option<&usize>, _| {
        request_animation_frame(|| {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            document()
                .query_selector(".fighter[aria-current]")
                .ok()
                .flatten()
                .inspect(|row| row.scroll_into_view_with_scroll_into_view_options(&options));
        })
    };
    Effect::watch(move || turn.get(), show_turn, false);
    let roll = move |_| {
        tracker
            .change(&|fight, all| fight.roll_initiative(all, augury::dice::new_seed().unwrap_or(1)))
    };
    view! {
        <section class="panel side" aria-label="Combatants">
            <Fold title="Type or reroll initiative">
                <div class="fields narrow">
                    {(0..tracker.all.read_value().len())
                        .map(|who| initiative(tracker, who))
                        .collect_view()}
                </div>
                <button on:click=roll>"Roll all again"</button>
            </Fold>
            <ol class="rows">
                <For
                    each=move || order.get()
                    key=|who| *who
                    children=move |who| row(tracker, who, turn)
                />
            </ol>
        </section>
    }
}

/// Until the first turn has passed, it goes to whoever leads the order.
fn initiative(tracker: Tracker, who: usize) -> AnyView {
    let set = move |count| {
        tracker.change(&|fight, all| {
            let mut untouched = fight.clone();
            untouched.restart_round(all);
            let is_unbegun = fight.moment.round == 1 && untouched.moment.turn == fight.moment.turn;
            fight.moment.combatants[who].initiative = count;
            if is_unbegun {
                fight.restart_round(all);
            }
        })
    };
    let bind = Bound::new(
        move || tracker.fight.read().moment.combatants[who].initiative,
        set,
    );
    view! { <Field label=tracker.name(who) bind range=-20.0..=60.0 /> }.into_any()
}

fn remarks(standing: &TrackerRow, state: State, (arrives, cue): (u16, Option<Cue>)) -> String {
    let state = match state {
        State::Up => standing.is_in_second_phase.then(|| "second phase".into()),
        State::Waiting => Some(match cue {
            Some(cue) => format!("arrives {cue}"),
            None => format!("arrives in round {arrives}"),
        }),
        State::Dying => Some(format!(
            "dying: {}\u{a0}saved, {}\u{a0}failed",
            standing.successes, standing.failures
        )),
        State::Stable => Some("stable".into()),
        State::Regrowing => Some("down, but may regenerate".into()),
        State::Dead => return " · dead".into(),
        State::Gone => return " · has left".into(),
    };
    let concentration = (!standing.concentration.is_empty())
        .then(|| format!("concentrating on {}", standing.concentration));
    let conditions = standing.conditions.iter().map(|it| it.word().into());
    state
        .into_iter()
        .chain(conditions)
        .chain(concentration)
        .map(|it| format!(" · {it}"))
        .collect()
}

fn row(tracker: Tracker, who: usize, turn: Memo<usize>) -> AnyView {
    let member = tracker.all.read_value()[who].clone();
    let now = Memo::new(move |_| {
        tracker.with(|fight, all| {
            (
                fight.moment.combatants[who].clone(),
                fight.state(all, who),
                fight.hp(all, who),
            )
        })
    });
    let about = move || {
        let (standing, state, hp) = &*now.read();
        let surprised = if tracker.with(|fight, all| fight.is_surprised(&all[who])) {
            " · surprised"
        } else {
            ""
        };
        let temporary = if standing.wear.temp_hp > 0 {
            format!(" +{}", standing.wear.temp_hp)
        } else {
            String::new()
        };
        format!(
            "{hp}/{}{temporary}\u{a0}HP · AC\u{a0}{}{surprised}{}",
            member.hp,
            member.ac,
            remarks(standing, *state, (member.arrives, member.cue))
        )
    };
    let pick = |verb: &str, icon, is_healing: bool| {
        let share = move || {
            tracker
                .picked
                .read()
                .iter()
                .find(|it| it.0 == who)
                .map(|it| it.1)
                .filter(|_| tracker.is_healing.get() == is_healing)
        };
        view! {
            <button
                class="icon pick"
                data-repeats
                title=verb.to_string()
                aria-label=format!("{verb} {}", member.name)
                aria-pressed=move || match share() {
                    Some(true) => "mixed",
                    Some(false) => "true",
                    None => "false",
                }
                on:click=move |_| super::pad::pick(tracker, who, is_healing)
            >
                <Icon name=icon />
            </button>
        }
    };
    let death_save = |(label, d20): (&'static str, u8)| view! { <button on:click=move |_| tracker.apply(&[(who, Change::DeathSave(d20))])>{label}</button> };
    let spend =
        move |_| tracker.change(&|fight, _| fight.moment.combatants[who].legendary_spent += 1);
    let left = move || {
        member
            .legendary_actions
            .saturating_sub(now.read().0.legendary_spent)
    };
    view! {
        <li
            class="row fighter"
            class:foe=member.side == Side::Foes
            class:out=move || {
                !matches!(now.read().1, State::Up | State::Dying | State::Stable | State::Regrowing)
            }
            aria-current=move || (turn.get() == who).then_some("step")
        >
            <span class="count">{move || now.read().0.initiative}</span>
            <button class="who" on:click=move |_| tracker.opened.set(Some(who))>
                <b>{member.name.clone()}</b>
                <small>{about}</small>
                <span
                    class="health"
                    style=move || {
                        format!(
                            "--left:{}%",
                            u64::from(now.read().2) * 100 / u64::from(member.hp.max(1)),
                        )
                    }
                ></span>
            </button>
            {pick("Damage", "minus", false)}
            {pick("Heal", "plus", true)}
            <div
                class="tools"
                role="group"
                aria-label=format!("{}’s death save", member.name)
                hidden=move || now.read().1 != State::Dying
            >
                {[("Saved", 10), ("Failed", 9), ("20", 20), ("1", 1)].map(death_save)}
            </div>
            <div
                class="tools"
                hidden=move || member.legendary_actions == 0 || now.read().1 != State::Up
            >
                <button disabled=move || left() == 0 on:click=spend>
                    {move || format!("Legendary action ({} left)", left())}
                </button>
            </div>
        </li>
    }
    .into_any()
}
