//! Every number of a creature, as fields.

use augury::content::spellbook;
use augury::model::{Ability, Challenge, Creature, Edition, KnownSpell, Term, modifier};
use leptos::prelude::*;

use super::{features::Features, form::Form};
use crate::parts::{Bound, Check, Choice, Field, Finder, Fold, Tags, bind, terms};

/// The fields of a character whose numbers follow from its choices.
pub struct Built {
    /// Its classes, species and scores.
    pub who: AnyView,
    pub ac: Bound<u8>,
    /// Its gear and feats.
    pub belongings: AnyView,
}

#[component]
pub fn Editor(
    creature: Bound<Creature>,
    edition: Edition,
    built: Option<Built>,
    is_homebrew: bool,
) -> impl IntoView {
    let stats = bind!(creature.stats);
    let is_built = built.is_some();
    let (who, ac, belongings) = match built {
        Some(it) => (Some(it.who), it.ac, Some(it.belongings)),
        None => (None, bind!(stats.ac), None),
    };
    let score = move |&ability: &Ability| {
        // The save and the initiative keep their distance from the modifier.
        let set = move |score| {
            stats.edit(|stats| {
                let change = modifier(score) - modifier(stats.scores[ability]);
                stats.scores[ability] = score;
                stats.saves[ability] = stats.saves[ability].saturating_add(change);
                stats.initiative =
                    stats
                        .initiative
                        .saturating_add(if ability == Ability::Dexterity {
                            change
                        } else {
                            0
                        });
            });
        };
        view! {
            <Field
                label=ability.short()
                bind=Bound::new(move || stats.value.read().scores[ability], set)
                range=1.0..=30.0
            />
        }
    };
    let save = move |&ability: &Ability| {
        let bind = Bound::new(
            move || stats.value.read().saves[ability],
            move |bonus| stats.edit(|it| it.saves[ability] = bonus),
        );
        view! { <Field label=format!("{} save", ability.short()) bind range=-10.0..=40.0 /> }
    };
    let hp = Bound::new(
        move || stats.value.read().hp,
        move |hp| stats.edit(|it| it.set_hp(hp)),
    );
    let spells = move || {
        view! {
            <Fold title="Spells">
                <Spells creature />
            </Fold>
        }
    };
    let ratings = || {
        [(None, "None".into())]
            .into_iter()
            .chain(Challenge::all().map(|cr| (Some(cr), cr.to_string())))
            .collect::<Vec<_>>()
    };
    let levels = || {
        [(None, "None".into())]
            .into_iter()
            .chain((1..=20).map(|level| (Some(level), level.to_string())))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="fields">
            <Field label="Name" bind=bind!(creature.name) wide=true />
        </div>
        {who}
        <div class="fields narrow">
            <Field label="AC" bind=ac range=0.0..=50.0 />
            <Field label="HP" bind=hp range=1.0..=100_000.0 />
            <Field label="Initiative" bind=bind!(stats.initiative) range=-20.0..=40.0 />
            {(!is_built)
                .then(|| view! { <Choice label="CR" bind=bind!(creature.cr) options=ratings() /> })}
            {is_homebrew
                .then(|| {
                    view! {
                        <Choice label="PC level" bind=bind!(creature.level) options=levels() />
                    }
                })}
            {is_homebrew.then(|| attacks_a_turn(creature))}
        </div>
        {(!is_built)
            .then(|| {
                view! {
                    <div class="fields six">{Ability::ALL.iter().map(score).collect_view()}</div>
                }
            })}
        {belongings}
        {is_built.then(spells)}
        <Features creature edition />
        <div>
            <Fold title="Saves, speed, size and senses">
                <div class="fields narrow">{Ability::ALL.iter().map(save).collect_view()}</div>
                <div class="fields">
                    {is_homebrew.then(|| hit_dice(stats))}
                    <Field label="Speed" bind=bind!(stats.speed) range=0.0..=500.0 />
                    <Field label="Fly speed" bind=bind!(stats.fly) range=0.0..=500.0 />
                    {is_homebrew.then(|| view! { <Field label="Senses" bind=bind!(creature.profile.senses) hint="Such as darkvision 60 ft." /> })}
                    <Choice label="Size" bind=bind!(stats.size) options=terms() />
                    <Choice label="Type" bind=bind!(stats.kind) options=terms() />
                    <Field
                        label="Legendary actions"
                        bind=bind!(stats.legendary_actions)
                        range=0.0..=10.0
                    /> <Check label="Sees the invisible" bind=bind!(stats.sees_invisible) />
                </div>
            </Fold>
            <Fold title="Resistances and immunities">
                <Form bind=bind!(stats.defences) />
            </Fold>
            {(!is_built).then(spells)}
        </div>
    }
}

/// For rolled hit points and for rests.
fn hit_dice(stats: Bound<augury::model::Stats>) -> impl IntoView {
    let set = move |dice: augury::dice::Dice| {
        stats.edit(|it| it.hit_dice = Some(dice).filter(|dice| !dice.is_zero()))
    };
    view! {
        <Field
            label="Hit dice"
            bind=Bound::new(move || stats.value.read().hit_dice.clone().unwrap_or_default(), set)
            hint="0 for none."
        />
    }
}

/// The quick way to a multiattack, which can also be edited as a feature.
fn attacks_a_turn(creature: Bound<Creature>) -> impl IntoView {
    let get = move || creature.value.read().attacks_a_turn();
    let set = move |times: u32| creature.edit(|it| it.set_attacks_a_turn(times as u8));
    view! { <Field label="Attacks a turn" bind=Bound::new(get, set) range=1.0..=20.0 /> }
}

#[component]
fn Spells(creature: Bound<Creature>) -> impl IntoView {
    let casting = bind!(creature.stats.casting);
    let get = move || {
        creature
            .value
            .read()
            .spells
            .iter()
            .map(|spell| spell.name.clone())
            .collect()
    };
    let names = Bound::new(get, move |names: Vec<String>| {
        creature.edit(|it| it.spells.retain(|spell| names.contains(&spell.name)))
    });
    let add = move |name: String| {
        creature.edit(|it| {
            it.spells.extend(
                it.spells
                    .iter()
                    .all(|spell| spell.name != name)
                    .then(|| KnownSpell::prepared(&name)),
            )
        });
    };
    let search = |text: &str| {
        let line = |spell: &spellbook::Spell| match spell.level {
            0 => (spell.name.clone(), "Cantrip".into()),
            level => (spell.name.clone(), format!("Level {level}")),
        };
        spellbook::all()
            .iter()
            .filter(|it| it.matches(text))
            .map(line)
            .collect()
    };
    let slot = move |level: usize| {
        let set = move |count| {
            casting.edit(|it| {
                it.slots.resize(it.slots.len().max(level), 0);
                it.slots[level - 1] = count;
            });
        };
        view! {
            <Field
                label=format!("Level {level} slots")
                bind=Bound::new(
                    move || casting.value.read().slots.get(level - 1).copied().unwrap_or(0),
                    set,
                )
                range=0.0..=20.0
            />
        }
    };
    view! {
        <Tags names />
        <Finder label="Add a spell" search on_pick=add />
        <div class="fields narrow">
            <Field label="Spell DC" bind=bind!(casting.save_dc) range=0.0..=40.0 />
            <Field label="Spell attack" bind=bind!(casting.to_hit) range=-10.0..=40.0 />
            <Field label="Modifier" bind=bind!(casting.modifier) range=-5.0..=10.0 />
            {(1..=9).map(slot).collect_view()}
        </div>
        <Fold title="At will and per day">
            <Form bind=bind!(creature.spells) />
        </Fold>
    }
}
