//! The ready forms: an attack, a save, a buff or a reaction, asked for in a DM's words.

use augury::formats::ready::{Answer, Kind, Ready, Until};
use augury::model::{Feature, Per, Shape, Takes, Trigger};
use leptos::prelude::*;

use crate::parts::{Bound, Check, Choice, Field, bind, optional, terms};

fn options<T>(all: impl IntoIterator<Item = (T, &'static str)>) -> Vec<(T, String)> {
    all.into_iter()
        .map(|(it, label)| (it, label.into()))
        .collect()
}

#[component]
pub fn ReadyForm(feature: Bound<Feature>, start: Ready) -> impl IntoView {
    // A feature has no place for a choice that does nothing yet, such as the type of no damage.
    let (kind, last) = (start.kind, RwSignal::new(start));
    let get = move || {
        let (feature, last) = (feature.value.get(), last.get());
        if last.feature() == feature {
            last
        } else {
            Ready::of(&feature).unwrap_or(last)
        }
    };
    let it = Bound::new(get, move |ready: Ready| {
        feature.set.run(ready.feature());
        last.set(ready);
    });
    let actions = [
        (Takes::Action, "An action"),
        (Takes::Bonus, "A bonus action"),
        (Takes::Legendary, "A legendary action"),
        (Takes::TwoLegendary, "2 legendary actions"),
        (Takes::ThreeLegendary, "3 legendary actions"),
        (Takes::Lair, "A lair action"),
    ];
    let triggers = [
        (Trigger::TurnStart, "Nothing: as its turn starts"),
        (
            Trigger::EnemyTurnStart,
            "Nothing: as an enemy’s turn starts",
        ),
        (Trigger::Struck, "Nothing: when it is hit in melee"),
        (Trigger::Dies, "Nothing: when it dies"),
    ];
    let actions = actions.map(|(takes, label)| ((takes, Trigger::Chosen), label));
    let triggers = triggers.map(|(when, label)| ((Takes::Nothing, when), label));
    let takes = options(
        actions
            .into_iter()
            .chain(triggers.into_iter().filter(|_| kind == Kind::Save)),
    );
    let taking = Bound::new(
        move || it.value.with(|it| (it.takes, it.when)),
        move |taking| it.edit(|it| (it.takes, it.when) = taking),
    );
    let pers = options([
        (Per::Day, "A long rest"),
        (Per::ShortRest, "A short rest"),
        (Per::Round, "A round"),
        (Per::Recharge4, "Recharge 4–6"),
        (Per::Recharge5, "Recharge 5–6"),
        (Per::Recharge6, "Recharge 6"),
    ]);
    view! {
        <div class="fields two">
            <Field label="Name" bind=bind!(it.name) wide=true />
        </div>
        {match kind {
            Kind::Attack => attack(it),
            Kind::Save => save(it),
            Kind::Buff => buff(it),
            Kind::Reaction => reaction(it),
        }}
        <div class="fields two">
            {(kind != Kind::Reaction).then(|| view! { <Choice label="It takes" bind=taking options=takes /> })}
            <Field label="Uses (0: no limit)" bind=bind!(it.uses) range=0.0..=20.0 />
            <div hidden=move || it.value.read().uses == 0>
                <Choice label="Back after" bind=bind!(it.per) options=pers />
            </div>
        </div>
    }
}

fn condition(it: Bound<Ready>, label: &'static str) -> impl IntoView {
    let untils = options([
        (Until::NextTurn, "Its next turn"),
        (Until::Saved, "It saves"),
        (Until::Over, "The fight ends"),
    ]);
    view! {
        <Choice label bind=bind!(it.condition) options=optional("Nothing") />
        <div hidden=move || it.value.read().condition.is_none()>
            <Choice label="Until" bind=bind!(it.until) options=untils />
        </div>
    }
}

fn attack(it: Bound<Ready>) -> AnyView {
    view! {
        <div class="fields two">
            <Field label="To hit" bind=bind!(it.to_hit) range=-10.0..=40.0 />
            <Field label="Reach or range" bind=bind!(it.range) range=5.0..=1000.0 />
            <Field label="Damage" bind=bind!(it.dice) />
            <Choice label="Damage type" bind=bind!(it.damage_type) options=terms() />
            <Field label="Plus" bind=bind!(it.extra_dice) />
            <Choice label="Of type" bind=bind!(it.extra_type) options=terms() />
            {condition(it, "A hit also leaves it")}
        </div>
        <div class="fields two" hidden=move || it.value.read().condition.is_none()>
            <Choice label="Save against it" bind=bind!(it.ability) options=terms() />
            <Field label="DC" bind=bind!(it.dc) range=0.0..=40.0 hint="0 for no save." />
        </div>
    }
    .into_any()
}

fn save(it: Bound<Ready>) -> AnyView {
    let is_answer = move || {
        matches!(
            it.value.read().when,
            Trigger::Struck | Trigger::EnemyTurnStart
        )
    };
    let starts_here = move || {
        !is_answer()
            && matches!(
                it.value.read().shape,
                Some(Shape::Cone | Shape::Line | Shape::Emanation)
            )
    };
    view! {
        <div class="fields two">
            <div hidden=is_answer>
                <Choice label="It falls on" bind=bind!(it.shape) options=optional("One creature") />
            </div>
            <div hidden=move || is_answer() || it.value.read().shape.is_none()>
                <Field label="Size in feet" bind=bind!(it.feet) range=5.0..=500.0 />
            </div>
            <div hidden=starts_here>
                <Field label="Range" bind=bind!(it.range) range=0.0..=1000.0 />
            </div>
        </div>
        <div class="fields two">
            <Choice label="Save" bind=bind!(it.ability) options=terms() />
            <Field label="DC" bind=bind!(it.dc) range=0.0..=40.0 hint="0 for no save." />
            <Field label="Damage" bind=bind!(it.dice) />
            <Choice label="Damage type" bind=bind!(it.damage_type) options=terms() />
            {condition(it, "A failure also leaves it")}
            <Check label="Half damage on a success" bind=bind!(it.half) />
        </div>
    }
    .into_any()
}

fn buff(it: Bound<Ready>) -> AnyView {
    let whom = options([
        (0, "Itself"),
        (1, "One friend"),
        (3, "Three friends"),
        (6, "Six friends"),
    ]);
    view! {
        <div class="fields two">
            <Choice label="For a minute, on" bind=bind!(it.friends) options=whom />
            <Field label="Temporary HP" bind=bind!(it.temp_hp) />
            <Field label="Bonus to AC" bind=bind!(it.ac) range=-10.0..=10.0 />
            <Field label="Bonus to hit" bind=bind!(it.to_hit) range=-10.0..=10.0 />
            <Field label="Each hit adds" bind=bind!(it.extra_dice) />
            <Choice label="Of type" bind=bind!(it.extra_type) options=terms() />
            <Check label="Advantage on attacks" bind=bind!(it.advantage) />
            <Check label="It needs concentration" bind=bind!(it.concentration) />
        </div>
    }
    .into_any()
}

fn reaction(it: Bound<Ready>) -> AnyView {
    let answers = options([
        (Answer::RaiseAc, "About to be hit, it adds to its AC"),
        (Answer::TakeLess, "About to be hurt, it takes less"),
        (Answer::StrikeBack, "Hit in melee, it hurts the attacker"),
        (Answer::AddToSave, "Failing a save, it adds to the roll"),
    ]);
    view! {
        <div class="fields two">
            <Choice label="What it does" bind=bind!(it.answer) options=answers wide=true />
            <Field label="By how much" bind=bind!(it.dice) hint="A number, or dice." />
            <div hidden=move || it.value.read().answer != Answer::StrikeBack>
                <Choice label="Damage type" bind=bind!(it.damage_type) options=terms() />
            </div>
        </div>
    }
    .into_any()
}
