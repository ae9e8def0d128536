//! Who takes part, and by what rules.

use augury::labs::contest::{Entity, EntityFile, Ranges};
use augury::model::Edition;
use leptos::prelude::*;

use super::Settings;
use crate::labs::form::{check, fields, file, note, number, options, seed, titled_fields};
use crate::labs::frame::Bench;
use crate::parts::{Bound, Choice, Fold, bind};
use crate::store::Library;
use augury::formats::counted;

pub fn population(settings: Bench<Settings>) -> AnyView {
    let who = bind!(settings.population);
    let books = options(&[
        (None, "None"),
        (Some(Edition::Of2014), "2014"),
        (Some(Edition::Of2024), "2024"),
    ]);
    let mix = vec![
        number("Random entities", bind!(who.random), 0..=2_000),
        view! { <Choice label="Bestiary" bind=bind!(who.bestiary) options=books /> }.into_any(),
        check("Generic monsters, CR 1/8 to 30", bind!(who.monsters)),
        check("Hordes of CR 1 monsters", bind!(who.hordes)),
        check("Parties of four fighters", bind!(who.fighters)),
        check("Parties of four wizards", bind!(who.wizards)),
        own_creatures(settings),
    ];
    let own = bind!(who.own);
    // A file is meant to be the contest, so the random ones make way.
    let take = move |entities: Vec<Entity>| {
        settings.edit(|it| (it.population.random, it.population.own) = (0, entities));
    };
    let remove = move || {
        let count = own.value.read().len() as u64;
        (count > 0).then(|| {
            view! {
                <button on:click=move |_| {
                    own.set.run(Vec::new())
                }>{format!("Remove the file’s {}", counted(count, "row"))}</button>
            }
        })
    };
    view! {
        {titled_fields("Population", mix)}
        {file("Open a CSV file", ".csv,.tsv,.txt,text/csv", EntityFile, take)}
        {remove}
        {note("Columns: ac, hp, init, att_num, hit_mod and dam_avg, and if you like name and cr.")}
        <Fold title="Ranges of the random entities">{ranges(bind!(who.ranges))}</Fold>
    }
    .into_any()
}

pub fn own_creatures(settings: Bench<Settings>) -> AnyView {
    let (library, copies) = (
        expect_context::<Library>(),
        bind!(settings.population.creatures),
    );
    let take = move |wanted| {
        if wanted
            && library
                .peek(|all| all.creatures().next().is_none() && all.books().all(|it| it.1.off))
        {
            crate::notices::say("Your library has no creatures yet.");
        }
        settings.edit(|it| it.uses_library = wanted);
    };
    // A link brings them, and format 1 stored them.
    let remove = move || {
        let count = copies.value.read().len() as u64;
        (count > 0).then(|| {
            view! {
                <button class="wide" on:click=move |_| copies.set.run(Vec::new())>
                    {format!("Remove the {}", counted(count, "copied creature"))}
                </button>
            }
        })
    };
    let is_on = bind!(settings.uses_library).value;
    (
        check(
            "The creatures in my library",
            Bound::new(move || is_on.get(), take),
        ),
        remove,
    )
        .into_any()
}

fn ranges(ranges: Bound<Ranges>) -> AnyView {
    let pair = |from, range: Bound<(i32, i32)>, least, most| {
        [
            number(from, bind!(range.0), least..=most),
            number("up to", bind!(range.1), least..=most),
        ]
    };
    let pairs = [
        pair("AC from", bind!(ranges.ac), 0, 100),
        pair("HP from", bind!(ranges.hp), 1, 100_000),
        pair("Attacks from", bind!(ranges.att_num), 0, 100),
        pair("To hit from", bind!(ranges.hit_mod), -100, 100),
        pair("Damage from", bind!(ranges.dam_avg), 0, 100_000),
    ];
    fields(
        pairs
            .into_iter()
            .flatten()
            .chain([number("Initiative’s SD", bind!(ranges.init_sd), 0..=10)])
            .collect(),
    )
}

pub fn contest(settings: Bench<Settings>) -> AnyView {
    let rules = move || {
        let rules = bind!(settings.rules);
        let inputs = vec![
            number("Fights a match", bind!(rules.fights), 1..=1_000_000),
            seed(bind!(settings.seed)),
            check("Exact odds, with no dice", bind!(rules.exact)),
            check("A natural 1 misses and a 20 hits", bind!(rules.crits)),
        ];
        fields(inputs)
    };
    view! {
        {population(settings)}
        <Fold title="Rules">{rules()}</Fold>
    }
    .into_any()
}
