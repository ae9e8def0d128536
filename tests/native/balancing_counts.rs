//! Balancing as a DM would: by who is there before their numbers, and all the counts together.

use augury::content::roster;
use augury::dice::Roller;
use augury::formats::describe;
use augury::model::{Edition, Encounter, Risk};
use augury::planning::{Balance, Danger, Forecast, Measure, Suggestion, Target};
use augury::stats::Work;
use rayon::prelude::*;

use crate::planning::encounter;

fn party(level: u32) -> String {
    ["fighter", "cleric", "rogue", "wizard"]
        .map(|it| format!("{it} {level}"))
        .join(", ")
}

fn danger(encounter: &Encounter, fights: u64) -> Danger {
    let forecast = Forecast {
        encounter: encounter.clone(),
        seed: 777,
        fights: Some(fights),
    };
    Danger::from(&forecast.finish().unwrap())
}

fn offers(encounter: &Encounter, target: &str, pinned: &[usize]) -> Vec<Suggestion> {
    let balance = Balance::new(encounter.clone(), target.parse().unwrap(), pinned.into(), 1);
    balance
        .finish()
        .unwrap()
        .best()
        .into_iter()
        .cloned()
        .collect()
}

#[test]
fn a_boss_with_two_kinds_of_minion_gets_fewer_of_each() {
    for (foes, target) in [
        ("hill giant, 3 ogres, 8 wolves", "down=40..60,wipe=..5"),
        ("ogre, 12 orcs, 24 goblins", "down=40..60,wipe=..12"),
    ] {
        let planned = encounter(&party(3), foes);
        let best = offers(&planned, target, &[0]).remove(0);
        let count = |place: usize| {
            let mut foes = best.encounter.foes.iter();
            foes.find(|it| it.who == planned.foes[place].who)
                .map_or(0, |it| it.count)
        };
        let has_fewer = (1..=2).all(|place| count(place) < planned.foes[place].count);
        assert!(
            best.miss == 0.0 && best.kind == "count count ",
            "{} ({}) misses by {}",
            best.change,
            best.kind,
            best.miss
        );
        assert!(count(0) == 1 && has_fewer, "{}", best.change);
    }
}

#[test]
fn a_scaled_monster_is_scaled_whole() {
    let card = |monster: &str, name: &str| {
        let mut it =
            roster::creature(&encounter("fighter 1", monster).foes[0], Edition::Of2014).unwrap();
        it.scale(-25);
        let it = augury::content::spellbook::prepare(it, Edition::Of2014);
        (
            it.stats.hp,
            describe::feature(it.features.iter().find(|it| it.name == name).unwrap()),
        )
    };
    // 178 HP and 16d6; 40 HP and 8d6.
    let (dragon, mage) = (
        card("young red dragon", "Fire Breath"),
        card("mage", "Fireball"),
    );
    assert!(
        dragon.0 == 134 && dragon.1.contains("(12d6) fire"),
        "{dragon:?}"
    );
    assert!(mage.0 == 30 && mage.1.contains("(6d6) fire"), "{mage:?}");
}

#[test]
fn a_dragon_that_is_far_too_strong_is_swapped_and_never_shrunk_past_belief() {
    let planned = encounter(&party(5), "adult red dragon");
    let offers = offers(&planned, "down=20..70", &[]);
    assert!(
        offers[0].miss == 0.0
            && offers[0].change.contains("Red Dragon")
            && offers[0].change.contains("in place of"),
        "{}",
        offers[0].change
    );
    for group in offers.iter().flat_map(|it| &it.encounter.foes) {
        let own = roster::stock(&group.who, Edition::Of2014).unwrap().stats.hp;
        let share =
            f64::from(roster::creature(group, Edition::Of2014).unwrap().stats.hp) / f64::from(own);
        assert!((0.59..=1.51).contains(&share), "{share}");
    }
}

#[test]
fn two_rows_of_one_monster_have_labels_of_their_own() {
    let mut foes = encounter("fighter 1", "wolf, ogre, 2 wolves, ogre").foes;
    foes[2].late = 2;
    let labels = Vec::from_iter(
        roster::labels(&foes, Edition::Of2014)
            .into_iter()
            .map(|it| it.1),
    );
    assert_eq!(
        labels,
        ["Wolf", "Ogre (group 1)", "Wolf (round 3)", "Ogre (group 2)"]
    );
}

/// A party of level 2 to 8, up to four kinds of foe, and a preset.
fn drawn(seed: u64) -> (Encounter, &'static str) {
    const TIERS: [[&str; 4]; 4] = [
        ["ogre", "owlbear", "bandit captain", "hill giant"],
        ["bugbear", "dire wolf", "ghoul", "berserker"],
        ["orc", "thug", "worg", "hobgoblin"],
        ["goblin", "wolf", "skeleton", "bandit"],
    ];
    let mut dice = Roller::new(seed, 0);
    let (level, skipped) = (2 + dice.below(7), seed as usize % 4);
    let group = |(tier, names): (u32, &[&str; 4])| {
        format!(
            "{} {}",
            1 + dice.below(1 + 2 * tier),
            names[dice.below(4) as usize]
        )
    };
    let foes = Vec::from_iter((0..).zip(&TIERS).take(4 - skipped).map(group));
    (
        encounter(&party(level), &foes.join(", ")),
        ["tense", "risky", "deadly"][seed as usize % 3],
    )
}

/// Whether any numbers of its foes meet the target. A side that is 12 points off rules out those beyond it.
fn can_be_met(planned: &Encounter, target: Target) -> bool {
    let mut sides = vec![Vec::new()];
    for group in &planned.foes {
        let counts = 0..=(group.count * 2).max(group.count + 4);
        let longer = |side: Vec<u32>| {
            counts
                .clone()
                .map(move |count| [&side[..], &[count]].concat())
        };
        sides = sides.into_iter().flat_map(longer).collect();
    }
    // In a scattered order, so that what is far off on either side soon rules out the most.
    sides.remove(0);
    sides.sort_by_cached_key(|side| side.iter().fold(0, |key, &it| Roller::key(key, it.into())));
    let (mut hopeless, mut feeble) = (Vec::<Vec<u32>>::new(), Vec::<Vec<u32>>::new());
    let has_all =
        |more: &[u32], less: &[u32]| more.iter().zip(less).all(|(more, less)| more >= less);
    sides.into_iter().any(|side| {
        if hopeless.iter().any(|it| has_all(&side, it))
            || feeble.iter().any(|it| has_all(it, &side))
        {
            return false;
        }
        let mut it = planned.clone();
        it.foes
            .iter_mut()
            .zip(&side)
            .for_each(|(group, count)| group.count = *count);
        let first = danger(&it, 100);
        let beyond = |risk: Risk| {
            let ((low, high), percent) = (
                target.range(Measure::Chance(risk)),
                first.rates[risk].share() * 100.0,
            );
            percent - percent.clamp(low, high)
        };
        hopeless.extend((beyond(Risk::Drop).max(beyond(Risk::Wipe)) > 12.0).then(|| side.clone()));
        feeble.extend((beyond(Risk::Drop).min(beyond(Risk::Wipe)) < -12.0).then_some(side));
        target.miss(&first) <= 0.15
            && target.miss(&danger(&it, 600)) <= 0.04
            && target.miss(&danger(&it, 4_000)) == 0.0
    })
}

#[test]
#[ignore = "it takes minutes"]
fn it_meets_what_a_search_of_every_count_meets() {
    let verdict = |seed: u64| {
        let (planned, name) = drawn(seed);
        let target: Target = name.parse().unwrap();
        let offers = offers(&planned, name, &[]);
        let lands =
            |it: &Suggestion| it.miss == 0.0 && target.miss(&danger(&it.encounter, 4_000)) == 0.0;
        let is_met = lands(&offers[0]);
        let by_counts = |it: &Suggestion| it.kind.split_whitespace().all(|it| it == "count");
        // A fight that is met only in another way is left out, which can only lower the share.
        let can_be = match is_met {
            true => offers.iter().any(|it| by_counts(it) && it.miss == 0.0),
            false => can_be_met(&planned, target),
        };
        println!("{seed} {name}: {is_met} {can_be} {}", offers[0].change);
        (can_be, is_met)
    };
    let verdicts: Vec<_> = (0..60).into_par_iter().map(verdict).collect();
    let (possible, met) = (
        verdicts.iter().filter(|it| it.0).count(),
        verdicts.iter().filter(|it| it.0 && it.1).count(),
    );
    println!(
        "{met} of {possible}; {} of all 60",
        verdicts.iter().filter(|it| it.1).count()
    );
    assert!(met * 100 >= possible * 95);
}
