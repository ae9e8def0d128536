use std::{fmt, str::FromStr};

use augury::labs::arena::{Card, Dial, Habits, Mirror, Rules, Strategy, Weapon};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::labs::form::{check, fields, fold, group, note, number, options};
use crate::labs::frame::Bench;
use crate::parts::{Bound, Choice, Field, Segments, bind};

/// The values of a sweep, typed as "1, 2, 5".
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Values(pub Vec<f64>);

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut values = Vec::new();
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            let value = word
                .parse()
                .ok()
                .filter(|value| (0.0..=1_000.0).contains(value));
            let value: f64 =
                value.ok_or_else(|| format!("{word} is not a number from 0 to 1000."))?;
            if !values.contains(&value) {
                values.insert(values.partition_point(|&lower| lower < value), value);
            }
        }
        Ok(Self(values))
    }
}

impl fmt::Display for Values {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            &self
                .0
                .iter()
                .map(f64::to_string)
                .collect::<Vec<_>>()
                .join(", "),
        )
    }
}

pub fn bot(label: &'static str, bind: Bound<Strategy>) -> AnyView {
    let options = Strategy::ALL.map(|bot| (bot, bot.to_string())).to_vec();
    let hint = Signal::derive(move || bind.value.get().description().to_string());
    view! { <Choice label bind options hint wide=true /> }.into_any()
}

/// A tick for each of `all`. The chosen ones stay in that order.
fn ticks<T: Copy + PartialEq + Send + Sync>(
    all: &'static [T],
    chosen: Bound<Vec<T>>,
    name: fn(T) -> String,
) -> AnyView {
    let tick = |&item: &T| {
        let set = move |is_on| {
            let keeps = |other: &T| {
                if *other == item {
                    is_on
                } else {
                    chosen.value.read_untracked().contains(other)
                }
            };
            chosen.set.run(all.iter().copied().filter(keeps).collect());
        };
        check(
            &name(item),
            Bound::new(move || chosen.value.read().contains(&item), set),
        )
    };
    fields(all.iter().map(tick).collect())
}

pub fn bots(chosen: Bound<Vec<Strategy>>) -> AnyView {
    ticks(&Strategy::ALL, chosen, |bot| bot.to_string())
}

pub fn prices(chosen: Bound<Vec<Dial>>) -> AnyView {
    ticks(Dial::PRICES, chosen, Dial::label)
}

pub fn sweep(settings: Bench<Settings>) -> AnyView {
    // Values that suit a score do not suit a price.
    let set = move |vary| settings.edit(|now| (now.vary, now.values) = (vary, Values::default()));
    let (vary, options) = (
        Bound::new(move || settings.read().vary, set),
        Dial::ALL.map(|dial| (dial, dial.label())),
    );
    view! {
        <Choice label="Vary" bind=vary options=options.to_vec() />
        <Field
            label="Values"
            bind=bind!(settings.values)
            hint="Such as 1, 2, 5. Leave it empty for a range that suits."
        />
    }
    .into_any()
}

pub fn rules(rules: Bound<Rules>) -> AnyView {
    // A preset is the game alone: it leaves the length and the bots as they are.
    let lasting = |rules: Rules,
                   Rules {
                       target_score,
                       round_limit,
                       habits,
                       ..
                   }| Rules {
        target_score,
        round_limit,
        habits,
        ..rules
    };
    let preset = Bound::new(
        move || lasting(rules.value.get(), Rules::FULL),
        move |preset| rules.edit(|rules| *rules = lasting(preset, *rules)),
    );
    let options = options(&[
        (Rules::FULL, "Full rules"),
        (Rules::CLASSIC, "Classic rules"),
    ]);
    let folds = move || {
        vec![
            fold("Rounds and coins", move || rounds(rules)),
            fold("Upgrades", move || upgrades(rules)),
            fold("Cards", move || cards(rules)),
            fold("The bots’ habits", move || habits(bind!(rules.habits))),
        ]
    };
    let views = vec![
        view! { <Segments label="Rules" bind=preset options /> }.into_any(),
        fields(vec![number(
            "Target score",
            bind!(rules.target_score),
            1..=1_000,
        )]),
        fold("Every rule", move || group("study-folds", folds())),
    ];
    group("stack", views)
}

fn price(rules: Bound<Rules>, dial: Dial, label: &str) -> AnyView {
    let set = move |to| rules.edit(|rules| dial.turn(rules, to));
    number(
        label,
        Bound::new(move || dial.read(&rules.value.read()), set),
        0..=1_000,
    )
}

fn rounds(rules: Bound<Rules>) -> AnyView {
    let options = options(&[
        (Mirror::Attack, "Higher attack"),
        (Mirror::AttackAndDefence, "Higher attack + defence"),
    ]);
    fields(vec![
        number("Starting coins", bind!(rules.starting_coins), 0..=1_000),
        number("Coins for a win", bind!(rules.win_coins), 0..=100),
        number("Starting attack", bind!(rules.starting_attack), 0..=100),
        number("Starting defence", bind!(rules.starting_defence), 0..=100),
        view! { <Choice label="A mirror match goes to" bind=bind!(rules.mirror) options wide=true /> }.into_any(),
        check("Break a run of stalemates", bind!(rules.stalemate_breaker)),
        number("Stalemates in a run", bind!(rules.stalemates_to_break), 1..=1_000),
        number("Round limit", bind!(rules.round_limit), 1..=20_000),
    ])
}

fn upgrades(rules: Bound<Rules>) -> AnyView {
    let prices = Dial::PRICES[Card::ALL.len()..]
        .iter()
        .map(|&dial| price(rules, dial, &dial.label().replace(" upgrade", "")));
    fields(
        prices
            .chain([number(
                "An upgrade adds",
                bind!(rules.upgrade_bonus),
                0..=100,
            )])
            .collect(),
    )
}

fn cards(rules: Bound<Rules>) -> AnyView {
    let price = |dial: Dial| price(rules, dial, &dial.label());
    fields(vec![
        price(Dial::AttackCard),
        number("Attack added", bind!(rules.attack_card_bonus), 0..=100),
        price(Dial::DefenceCard),
        number("Defence added", bind!(rules.defence_card_bonus), 0..=100),
        number("Free card every", bind!(rules.free_card_every), 0..=1_000),
        note("An attack card comes free at each multiple of this score. With 0, none does."),
        check(
            "Sell the cards that act next round",
            bind!(rules.next_round_cards),
        ),
        price(Dial::WeakenCard),
        number("Defence lost", bind!(rules.weaken_card_loss), 0..=100),
        price(Dial::SunderCard),
        number(
            "Share of defence lost",
            bind!(rules.sunder_card_share),
            0..=1,
        ),
        price(Dial::BountyCard),
        number(
            "Share of coins added",
            bind!(rules.bounty_card_share),
            0..=100,
        ),
        price(Dial::StunCard),
        price(Dial::CleanseCard),
    ])
}

fn habits(habits: Bound<Habits>) -> AnyView {
    let options = Weapon::ALL
        .map(|weapon| (weapon, weapon.to_string()))
        .to_vec();
    fields(vec![
        number("random’s card chance", bind!(habits.random_card_chance), 0..=1),
        number("Trackers’ memory", bind!(habits.tracker_memory), 1..=1_000),
        view! { <Choice label="tracker-2’s favourite" bind=bind!(habits.tracker_favourite) options /> }.into_any(),
        number("Lead that it answers", bind!(habits.tracker_lead), 0..=1),
        check("learner is trained", bind!(habits.learner_trained)),
        check("learner adapts during a game", bind!(habits.learner_adapts)),
    ])
}
