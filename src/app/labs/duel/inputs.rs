use augury::labs::duel::{Build, Method, Optimiser, Rules};
use leptos::prelude::*;

use crate::labs::form::{check, fields, fold, group, job_seed, note, number, options};
use crate::parts::{Bound, Choice, Segments, bind};

const MOST_COST: i64 = 1_000_000_000_000;

pub fn build(title: &'static str, build: Bound<Build>) -> AnyView {
    let score = |(place, name): (usize, &str)| {
        let set = move |score| {
            let mut scores = build.value.get_untracked().scores();
            scores[place] = score;
            Build::at(&scores)
                .into_iter()
                .for_each(|changed| build.set.run(changed));
        };
        number(
            name,
            Bound::new(move || build.value.get().scores()[place], set),
            1..=100,
        )
    };
    let worth = move || {
        format!(
            "{} points, dodge {}",
            build.value.get().points(),
            build.value.get().dodge()
        )
    };
    view! {
        <div class="duellist" role="group" aria-label=title>
            <b>{title}</b>
            <small>{worth}</small>
            {["Strength", "Dexterity", "Health"].into_iter().enumerate().map(score).collect_view()}
        </div>
    }
    .into_any()
}

pub fn method(search: Bound<Optimiser>) -> AnyView {
    let method = bind!(search.method);
    let options = options(&[
        (Method::Exhaustive, "Every build"),
        (Method::Annealing, "Annealing"),
        (Method::Study, "The study’s"),
    ]);
    view! { <Choice label="Search" bind=method options /> }.into_any()
}

pub fn search(search: Bound<Optimiser>) -> AnyView {
    fields(vec![
        note(
            "For annealing and the study’s search. At each step, a score moves with chance \
             temperature / 10.",
        ),
        build("Start", bind!(search.start)),
        number("Iterations", bind!(search.iterations), 1..=10_000),
        number("Temperature", bind!(search.temperature), 0..=10),
        job_seed(bind!(search.seed)),
        note(
            "The study’s search judges a step by one sample of duels. Its cost is the points \
             spent, plus the penalty × losses below a 50% win rate, or the reward × wins from \
             there.",
        ),
        number("Samples", bind!(search.samples), 1..=100_000),
        number("Reward", bind!(search.reward), -MOST_COST..=MOST_COST),
        number("Penalty", bind!(search.penalty), -MOST_COST..=MOST_COST),
        number(
            "Over-limit penalty",
            bind!(search.over_limit_penalty),
            0..=MOST_COST,
        ),
    ])
}

pub fn rules(rules: Bound<Rules>) -> AnyView {
    // The presets do not differ in the pistol, so choosing one leaves it alone.
    let armed = |rules: Rules,
                 Rules {
                     damage_dice,
                     pistol_skill,
                     ..
                 }| Rules {
        damage_dice,
        pistol_skill,
        ..rules
    };
    let preset = Bound::new(
        move || armed(rules.value.get(), Rules::DESCRIBED),
        move |preset| rules.edit(|rules| *rules = armed(preset, *rules)),
    );
    let options = options(&[
        (Rules::DESCRIBED, "As described"),
        (Rules::PUBLISHED, "As published"),
    ]);
    let each = move || {
        fields(vec![
            note(
                "The study’s text describes one set of rules, and its published figures come \
                 from another.",
            ),
            number("Round limit", bind!(rules.round_limit), 1..=100),
            number("Damage dice (d6)", bind!(rules.damage_dice), 1..=10),
            number("Pistol skill", bind!(rules.pistol_skill), -20..=20),
            check(
                "Reel at exactly a third of Strength",
                bind!(rules.reels_at_a_third),
            ),
            check(
                "Wounds weaken the Health roll",
                bind!(rules.wounds_weaken_health),
            ),
        ])
    };
    group(
        "stack",
        vec![
            view! { <Segments label="Rules" bind=preset options /> }.into_any(),
            fold("Every rule", each),
        ],
    )
}
