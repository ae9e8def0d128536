//! The model, the party and the enemies.

use augury::labs::calibration::{Config, ConfigFile, Enemies, FullEngine, Grade, Party, Side};
use augury::{Problem, model::Challenge};
use leptos::prelude::*;

use super::Settings;
use crate::labs::cast::{self, Whose};
use crate::labs::form::{
    edition, fields, file, list, note, number, options, seed, titled_fields, whole_numbers,
};
use crate::labs::frame::Bench;
use crate::parts::{Bound, Choice, Field, Fold, Segments, bind, terms};

pub fn all(settings: Bench<Settings>) -> AnyView {
    let (uses_engine, enemies) = (bind!(settings.uses_engine), bind!(settings.setup.enemies));
    let model = move || match uses_engine.value.get() {
        true => engine(settings, bind!(settings.engine), enemies),
        false => pooled(settings, bind!(settings.setup.party), enemies),
    };
    let options = options(&[(false, "Pooled model"), (true, "Full engine")]);
    view! {
        <Segments label="Model" bind=uses_engine options />
        {model}
        {file("Open a YAML config", ".yaml,.yml,.txt", ConfigFile, move |it| take(settings, it))}
    }
    .into_any()
}

fn take(settings: Bench<Settings>, config: Config) {
    let mut said = String::from("Opened the config.");
    if settings.try_with_untracked(|it| it.uses_engine) == Some(true) {
        said += " The full engine takes only its difficulty and its enemies’ CRs and number.";
    }
    if !config.ignored.is_empty() {
        said += &format!(
            " Ignored what is not a setting: {}.",
            config.ignored.join(", ")
        );
    }
    let work = config.calibration();
    settings.edit_aloud(&said, |it| {
        (it.setup, it.grades) = (work.setup, work.grades)
    });
    crate::labs::layout::show_answer();
}

pub fn ratings(label: &'static str, hint: &'static str, bind: Bound<Vec<Challenge>>) -> AnyView {
    list(label, hint, bind, |typed| {
        typed
            .parse()
            .map_err(|problem: Problem| problem.to_string())
    })
}

/// A number for which 0 means "not given".
fn optional<T>(
    label: &'static str,
    hint: &'static str,
    given: Bound<Option<T>>,
    most: f64,
) -> AnyView
where
    T: std::str::FromStr<Err: std::fmt::Display>
        + std::fmt::Display
        + Copy
        + Default
        + PartialEq
        + Send
        + Sync,
{
    let bind = Bound::new(
        move || given.value.get().unwrap_or_default(),
        move |it| given.set.run(Some(it).filter(|&it| it != T::default())),
    );
    view! { <Field label bind hint range=0.0..=most /> }.into_any()
}

fn request(settings: Bench<Settings>, enemies: Bound<Enemies>) -> AnyView {
    let mut options = vec![(Grade::ALL.to_vec(), "All four".into())];
    options.extend(Grade::ALL.map(|grade| (vec![grade], grade.title().into())));
    options.push((Vec::new(), "As given".into()));
    let inputs = vec![
        view! { <Choice label="Difficulty" bind=bind!(settings.grades) options /> }.into_any(),
        optional("How many", "0 for any number.", bind!(enemies.count), 499.0),
        ratings(
            "CRs",
            "The ones to draw from; empty for the usual ones. With “As given” and no count, \
             the group itself.",
            bind!(enemies.crs),
        ),
    ];
    titled_fields("Enemies", inputs)
}

fn rolling(settings: Bench<Settings>, fights: Bound<u32>) -> AnyView {
    let inputs = move || {
        fields(vec![
            number("Fights a difficulty", fights, 1..=1_000_000),
            seed(bind!(settings.seed)),
        ])
    };
    view! { <Fold title="Simulation">{inputs()}</Fold> }.into_any()
}

fn engine(
    settings: Bench<Settings>,
    engine: Bound<FullEngine>,
    enemies: Bound<Enemies>,
) -> AnyView {
    let tactics = vec![
        view! { <Choice label="Party’s tactics" bind=bind!(engine.setting.party_tactics) options=terms() /> }
            .into_any(),
        view! { <Choice label="Enemies’ tactics" bind=bind!(engine.setting.foe_tactics) options=terms() /> }.into_any(),
    ];
    let now = Memo::new(move |_| settings.with(|it| (it.engine.party.clone(), it.engine.edition)));
    let typed = move |party| {
        let edition = now.read_untracked().1;
        settings.edit(|it| {
            (it.whose, it.engine.party, it.engine.edition) = (Whose::Typed, party, edition)
        });
    };
    let whose = bind!(settings.whose);
    let is_planners = Memo::new(move |_| *whose.value.read() == Whose::Planner);
    let rules = move || {
        match is_planners.get() {
        true => view! { <p class="note">{move || format!("{} rules, as in the planner.", now.read().1)}</p> }.into_any(),
        false => edition(bind!(engine.edition)),
    }
    };
    let inputs = vec![
        rules.into_any(),
        cast::party(whose, now.into(), Callback::new(typed)),
        fields(tactics),
        request(settings, enemies),
        note(
            "Each CR becomes a random monster from the bestiary. Difficulties follow the 2014 \
             XP rules in both editions.",
        ),
        rolling(settings, bind!(settings.engine_fights)),
    ];
    inputs.into_any()
}

fn pooled(settings: Bench<Settings>, party: Bound<Party>, enemies: Bound<Enemies>) -> AnyView {
    let basics = vec![
        whole_numbers("Each PC’s level", bind!(party.levels), 1..=20),
        number("HP each", bind!(party.hp_each), 1..=100_000),
        number("AC", bind!(party.ac), 0..=100),
        number("To hit", bind!(party.attack), -100..=100),
        number("Damage", bind!(party.damage), 1..=100_000),
    ];
    let extras = move || {
        let chance = bind!(party.boost_chance);
        let percent = Bound::new(
            move || (chance.value.get() * 1e6).round() / 1e4,
            move |it: f64| chance.set.run(it / 100.0),
        );
        let inputs = vec![
            number("Extras", bind!(party.extras), 0..=1_000),
            number("HP from a heal", bind!(party.healing), 0..=100_000),
            number("Attacks boosted, %", percent, 0..=100),
        ];
        fields(inputs)
    };
    let statistics = move || {
        let inputs = vec![
            number("Enemy AC", bind!(enemies.ac), 0..=100),
            number("Enemy to hit", bind!(enemies.attack), -100..=100),
            optional(
                "Enemy HP each",
                "0 to go by CR.",
                bind!(enemies.hp_each),
                1e5,
            ),
            optional("Enemy damage", "0 to go by CR.", bind!(enemies.damage), 1e5),
            initiative(bind!(settings.setup.initiative)),
        ];
        vec![
            fields(inputs),
            note("The study’s published data was made with AC 3 and +13, swapped by a slip."),
        ]
    };
    view! {
    {titled_fields("Party", basics)}
    {request(settings, enemies)}
    <Fold title="Spell slots and other extras">{extras()}</Fold>
    <Fold title="Enemy statistics and initiative">{statistics()}</Fold>
    {rolling(settings, bind!(settings.fights))}
        }
    .into_any()
}

fn initiative(order: Bound<Vec<Side>>) -> AnyView {
    let digits = Bound::new(
        move || {
            order
                .value
                .read()
                .iter()
                .map(|&side| u32::from(side == Side::Party))
                .collect()
        },
        move |digits: Vec<u32>| {
            order.set.run(
                digits
                    .iter()
                    .map(|&it| if it == 1 { Side::Party } else { Side::Enemies })
                    .collect(),
            )
        },
    );
    list(
        "Initiative order",
        "1 is a PC and 0 an enemy. Empty for a fresh shuffle.",
        digits,
        |typed| {
            typed
                .parse()
                .ok()
                .filter(|&digit| digit <= 1)
                .ok_or_else(|| format!("“{typed}” is not 1 or 0."))
        },
    )
}
