//! The room, the goal, tactics, distance, surprise and the other circumstances.

use augury::model::{Morale, Setting, Spacing, Spending, Surprise, Tactics, Term};
use leptos::prelude::*;

use crate::parts::{Bound, Check, Choice, Field, Fold, bind, terms};

fn explain(tactics: Signal<Tactics>) -> Signal<String> {
    let words = [
        "Whatever does most to win.",
        "Gang up on the weakest.",
        "A random target each time.",
        "Pick one and stay on it.",
        "Biggest threat; finish the dying.",
    ];
    Signal::derive(move || words[tactics.get() as usize].into())
}

fn spacing(label: &'static str, bind: Bound<Option<Spacing>>) -> impl IntoView {
    let set = Spacing::ALL.iter().map(|&it| (Some(it), it.title()));
    let options = [(None, "Up to them".into())].into_iter().chain(set);
    view! { <Choice label bind options=options.collect() /> }
}

pub fn morales() -> impl Iterator<Item = (Morale, String)> {
    let each = |(flees, deed)| {
        [25, 50, 75].map(|at_percent| {
            (
                Morale { at_percent, flees },
                format!("{deed} at {at_percent}% HP"),
            )
        })
    };
    [(true, "Flee"), (false, "Surrender")]
        .into_iter()
        .flat_map(each)
}

fn morale(label: &'static str, bind: Bound<Option<Morale>>) -> impl IntoView {
    let options = [(None, "Never".into())]
        .into_iter()
        .chain(morales().map(|it| (Some(it.0), it.1)));
    view! { <Choice label bind options=options.collect() /> }
}

#[component]
pub fn SettingPanel(setting: Bound<Setting>) -> impl IntoView {
    view! {
        <section class="panel circumstances" aria-label="Circumstances">
            <h2>"Room and goal"</h2>
            <super::room::RoomFields room=bind!(setting.room) />
            <super::goal::GoalFields goal=bind!(setting.goal) />
            <Fold title="Tactics, distance and surprise">
                {super::folded(move |it| (it.tactics)(setting))}
            </Fold>
        </section>
    }
}

pub fn fields(setting: Bound<Setting>) -> AnyView {
    let (party, foes) = (bind!(setting.party_tactics), bind!(setting.foe_tactics));
    let surprises = move || {
        vec![
            (Surprise::Nobody, "Nobody".into()),
            (Surprise::Party, "The party".into()),
            (Surprise::Foes, "The foes".into()),
        ]
    };
    let spending = move || {
        vec![
            (Spending::Sparing, "Sparingly".into()),
            (Spending::Measured, "When it pays".into()),
            (Spending::Free, "Freely".into()),
        ]
    };
    view! {
        <div class="fields">
            <Choice
                label="Party tactics"
                bind=party
                options=terms()
                hint=explain(party.value)
            />
            <Choice
                label="Foe tactics"
                bind=foes
                options=terms()
                hint=explain(foes.value)
            />
            <Field
                label="Distance (ft)"
                bind=bind!(setting.distance)
                range=0.0..=1000.0
                hint="0 is a free-for-all."
            />
            <Choice label="Surprised" bind=bind!(setting.surprised) options=surprises() />
            {spacing("Party’s spacing", bind!(setting.spacing.party))}
            {spacing("Foes’ spacing", bind!(setting.spacing.foes))}
            {morale("Party gives up", bind!(setting.party_morale))}
            {morale("Foes give up", bind!(setting.foe_morale))}
            <Choice
                label="Party spends slots"
                bind=bind!(setting.spending)
                options=spending()
            />
            <Check
                label="The party runs when the fight turns"
                bind=bind!(setting.party_retreats)
            />
            <Check label="Roll monsters’ hit points" bind=bind!(setting.rolled_hp) />
            <Check
                label="One initiative for each group"
                bind=bind!(setting.group_initiative)
            />
            <Check
                label="There is somewhere to hide"
                bind=bind!(setting.somewhere_to_hide)
            />
            <Check label="In sunlight" bind=bind!(setting.sunlight) />
        </div>
    }
    .into_any()
}
