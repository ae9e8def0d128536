//! The attacker and the target, in each system's own terms.

use augury::combat::Edge;
use augury::labs::attacks::{Armour, FiveE, Health, Osr, Special, Suldokar};
use leptos::prelude::*;

use super::{Settings, System, pair};
use crate::labs::form::{check, fields, number, options, titled_fields};
use crate::labs::frame::Bench;
use crate::parts::{Bound, Choice, Field, Fold, Segments, bind};

pub fn size_word(size_name: &str) -> &str {
    if size_name == "Bulk" {
        "bulk"
    } else {
        size_name
    }
}

/// Without `whole`, what a curve varies is left out.
pub fn case(settings: Bench<Settings>, whole: bool) -> AnyView {
    let system = bind!(settings.system);
    let game = Bound::new(
        move || {
            Some(system.value.get())
                .filter(|&it| it != System::Numbers)
                .unwrap_or(System::Creatures)
        },
        move |it| system.set.run(it),
    );
    let games = options(&[
        (System::Creatures, "5E"),
        (System::Osr, "OSR"),
        (System::Suldokar, "Suldokar’s Wake"),
    ]);
    let source = move || {
        let options = options(&[
            (System::Creatures, "Creatures"),
            (System::Numbers, "Plain numbers"),
        ]);
        (game.value.get() == System::Creatures)
            .then(|| view! { <Segments label="Given as" bind=system options /> })
    };
    let form = move || match system.value.get() {
        System::Creatures => pair::inputs(settings, edge(bind!(settings.numbers.edge))),
        System::Numbers => numbers(bind!(settings.numbers), whole),
        System::Osr => osr(bind!(settings.osr), whole),
        System::Suldokar => suldokar(bind!(settings.suldokar), whole),
    };
    view! {
        <Segments label="Game" bind=game options=games />
        {source}
        {form}
    }
    .into_any()
}

fn edge(bind: Bound<Edge>) -> AnyView {
    let options = options(&[
        (Edge::Neither, "Straight"),
        (Edge::Advantage, "Advantage"),
        (Edge::Disadvantage, "Disadvantage"),
    ]);
    view! { <Choice label="Roll" bind options /> }.into_any()
}

fn numbers(case: Bound<FiveE>, whole: bool) -> AnyView {
    let attack = vec![
        number("To hit", bind!(case.to_hit), -100..=100),
        view! { <Field label="Damage" bind=bind!(case.damage) /> }.into_any(),
        edge(bind!(case.edge)),
        number("Crits from", bind!(case.crits_on), 2..=20),
    ];
    let mut target = if whole {
        vec![
            number("AC", bind!(case.ac), 0..=100),
            number("HP", bind!(case.hp), 1..=100_000),
        ]
    } else {
        Vec::new()
    };
    target.push(check("Resists the damage", bind!(case.resistant)));
    vec![
        titled_fields("Attack", attack),
        titled_fields("Target", target),
    ]
    .into_any()
}

fn osr(case: Bound<Osr>, whole: bool) -> AnyView {
    let attack = titled_fields(
        "Attack",
        vec![
            number("To hit", bind!(case.to_hit), -100..=100),
            number("Damage die", bind!(case.die), 1..=1_000),
        ],
    );
    view! {
        {attack}
        {whole.then(|| titled_fields("Target", vec![osr_armour(case), osr_health(bind!(case.hp))]))}
    }
    .into_any()
}

pub fn osr_armour(case: Bound<Osr>) -> AnyView {
    let armour = bind!(case.ac);
    let written = |descends, ac| {
        if descends {
            Armour::Descending(ac)
        } else {
            Armour::Ascending(ac)
        }
    };
    let descends = Bound::new(
        move || matches!(armour.value.get(), Armour::Descending(_)),
        move |descends| {
            armour.edit(|ac| {
                *ac = written(
                    descends,
                    if descends {
                        19 - ac.ascending()
                    } else {
                        ac.ascending()
                    },
                )
            })
        },
    );
    let typed = Bound::new(
        move || match armour.value.get() {
            Armour::Ascending(ac) | Armour::Descending(ac) => ac,
        },
        move |ac| armour.set.run(written(descends.value.get_untracked(), ac)),
    );
    let options = options(&[(false, "Ascending"), (true, "Descending")]);
    view! {
        {number("AC", typed, -81..=100)}
        <Choice label="Counted" bind=descends options />
    }
    .into_any()
}

fn osr_health(health: Bound<Health>) -> AnyView {
    let dice = move || {
        if let Health::HitDice { count, modifier } = health.value.get() {
            Some((count.into(), modifier.into()))
        } else {
            None
        }
    };
    let set_dice = move |(count, modifier): (i32, i32)| {
        health.set.run(Health::HitDice {
            count: count as u16,
            modifier: modifier as i16,
        })
    };
    let points = Bound::new(
        move || health.value.get().points(),
        move |hp| health.set.run(Health::Points(hp)),
    );
    let has_dice = Bound::new(
        move || dice().is_some(),
        move |has_dice| match points.value.get_untracked() {
            hp if has_dice => set_dice(((hp as i32 * 2 / 9).clamp(1, 1_000), 0)),
            hp => points.set.run(hp.max(1)),
        },
    );
    let dice = Bound::new(move || dice().unwrap_or((1, 0)), set_dice);
    let typed = move || match has_dice.value.get() {
        true => vec![
            number("Hit dice", bind!(dice.0), 0..=1_000),
            number("Plus", bind!(dice.1), -1_000..=1_000),
        ],
        false => vec![number("HP", points, 1..=100_000)],
    };
    view! {
        {typed}
        {check("Give HP as hit dice, 4.5 each", has_dice)}
    }
    .into_any()
}

fn suldokar(case: Bound<Suldokar>, whole: bool) -> AnyView {
    let (mut attack, mut target) = (Vec::new(), Vec::new());
    if whole {
        attack.push(number("Combat rating", bind!(case.rating), 0..=20));
        target.extend([
            number("Bulk", bind!(case.bulk), 0..=100),
            check("Armoured", bind!(case.armoured)),
        ]);
    }
    attack.extend([
        number("Damage die", bind!(case.die), 1..=100),
        special(case),
    ]);
    let major = bind!(case.major);
    let end_rolls = move || {
        major.value.get().then(|| {
            vec![
                number("End rolls from harm", bind!(case.threshold), 0..=100),
                number("Called, in percent", bind!(case.chance), 0..=100),
            ]
        })
    };
    target.extend([
        check("Major: a boss or a player character", major),
        end_rolls.into_any(),
    ]);
    vec![
        titled_fields("Attack", attack),
        titled_fields("Target", target),
        tougher(case),
    ]
    .into_any()
}

pub fn special(case: Bound<Suldokar>) -> AnyView {
    let bind = bind!(case.special);
    let options = options(&[
        (Special::StepUp, "Step up: d6 becomes d8"),
        (Special::PlusTwo, "Plus two: d6 becomes d6+2"),
    ]);
    let hint = Signal::derive(move || match bind.value.get() {
        Special::StepUp => {
            "The game’s rule. The published tables used plus two, by a slip.".to_string()
        }
        Special::PlusTwo => {
            "The slip behind the published tables. It understates a fight’s length.".to_string()
        }
    });
    view! { <Choice label="Special hit" bind options hint wide=true /> }.into_any()
}

pub fn tougher(case: Bound<Suldokar>) -> AnyView {
    let inputs = move || {
        let pool = number("Harm pool", bind!(case.harm_pool), 1..=100);
        let modifier = number(
            "End-roll modifier",
            bind!(case.end_roll_modifier),
            -100..=100,
        );
        fields(vec![
            pool,
            modifier,
            check("Resistant: harm is halved", bind!(case.resistant)),
        ])
    };
    view! { <Fold title="Tougher foes">{inputs()}</Fold> }.into_any()
}
