//! One combatant's sheet at the table: conditions, concentration, slots and uses, and its card.

use augury::content::roster;
use augury::model::{Condition, Term, TrackerRow};
use augury::planning::Change;
use leptos::prelude::*;

use super::Tracker;
use crate::creature::StatBlock;
use crate::parts::{Bound, Check, Choice, Field, Fold, Sheet, Stepper, bind};

#[component]
pub fn CombatantSheet(tracker: Tracker) -> impl IntoView {
    move || {
        tracker
            .opened
            .get()
            .map(|who| untrack(|| sheet(tracker, who)))
    }
}

fn sheet(tracker: Tracker, who: usize) -> AnyView {
    let member = tracker.all.read_value()[who].clone();
    let set = move |standing: TrackerRow| {
        tracker.change(&|fight, _| fight.moment.combatants[who] = standing.clone())
    };
    let standing = Bound::new(
        move || tracker.fight.read().moment.combatants[who].clone(),
        set,
    );
    let condition = move |&condition: &Condition| {
        let is_on = move || {
            standing
                .value
                .read()
                .conditions
                .contains(&condition)
                .to_string()
        };
        view! {
            <button
                aria-pressed=is_on
                on:click=move |_| tracker.apply(&[(who, Change::Condition(condition))])
            >
                {condition.title()}
            </button>
        }
    };
    let slots = (0..9)
        .filter(|&level| member.slots[level] > 0)
        .map(|level| {
            let spent = Bound::new(
                move || standing.value.read().wear.slots_spent[level],
                move |spent| standing.edit(|it| it.wear.slots_spent[level] = spent),
            );
            left(
                format!("Level {} slots", level + 1),
                member.slots[level],
                spent,
            )
        });
    let uses = member.uses.iter().map(|limit| {
        let pool = StoredValue::new(limit.pool.clone());
        let get = move || {
            standing
                .value
                .read()
                .wear
                .uses_spent
                .get(&*pool.read_value())
                .copied()
                .unwrap_or(0)
        };
        left(
            limit.pool.clone(),
            limit.uses,
            Bound::new(get, move |spent| {
                standing.edit(|it| it.wear.uses_spent.extend([(pool.get_value(), spent)]))
            }),
        )
    });
    let legendary = (member.legendary_actions > 0).then(|| {
        left(
            "Legendary actions".into(),
            member.legendary_actions,
            bind!(standing.legendary_spent),
        )
    });
    let spells = member
        .concentration_spells
        .iter()
        .cloned()
        .chain(["a spell".into()])
        .map(|spell| (spell.clone(), spell.replace("a spell", "Another spell")));
    let spells = [(String::new(), "Nothing".into())]
        .into_iter()
        .chain(spells)
        .collect();
    let encounter = tracker.fight.read().encounter.clone();
    let creature = Signal::stored(
        roster::creature(
            &encounter.side(member.side)[member.group],
            encounter.edition,
        )
        .unwrap_or_default(),
    );
    let is_dead = Bound::new(
        move || standing.value.read().wear.dead,
        move |dead| standing.edit(|it| (it.wear.dead, it.failures) = (dead, 0)),
    );
    let resources: Vec<AnyView> = slots.chain(uses).chain(legendary).collect();
    view! {
        <Sheet title=member.name.clone() on_close=move |()| tracker.opened.set(None)>
            <div class="tools chips" role="group" aria-label="Conditions">
                {Condition::ALL.iter().map(condition).collect_view()}
            </div>
            <div class="fields two">
                <Choice
                    label="Concentrating on"
                    bind=bind!(standing.concentration)
                    options=spells
                />
                <Field
                    label="Temporary HP"
                    bind=bind!(standing.wear.temp_hp)
                    range=0.0..=100_000.0
                />
            </div>
            <ul class="rows">{resources}</ul>
            <div class="tools pins">
                <Check label="Has left the fight" bind=bind!(standing.has_left) />
                <Check label="Dead" bind=is_dead />
                <button
                    hidden=move || {
                        tracker.with(|fight, all| fight.state(all, who))
                            != augury::planning::State::Dying
                    }
                    on:click=move |_| standing.edit(|it| (it.successes, it.failures) = (3, 0))
                >
                    "Stabilise"
                </button>
            </div>
            <Fold title="Card">
                <StatBlock creature edition=encounter.edition />
            </Fold>
        </Sheet>
    }
    .into_any()
}

/// A row that counts what is left.
fn left(name: String, most: u8, spent: Bound<u8>) -> AnyView {
    let bind = Bound::new(
        move || most.saturating_sub(spent.value.get()).into(),
        move |left: u32| spent.set.run(most - left as u8),
    );
    view! {
        <li class="row">
            <span class="rest">{name.clone()}<small>{format!(" of {most}")}</small></span>
            <Stepper label=name bind least=0 most=most.into() />
        </li>
    }
    .into_any()
}
