//! Seeded properties of the parsers: nothing panics, and what is written reads back the same.
//! `PROPTEST_CASES` and `FUZZ_SEED` turn them into a fuzzer.

use augury::content::roster;
use augury::dice::Dice;
use augury::documents::link;
use augury::formats::homebrewery;
use augury::formats::import::Import;
use augury::model::*;
use augury::planning::{Forecast, Target as Aim};
use augury::stats::Work;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    let seed = std::env::var("FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap());
    ProptestConfig {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn dice() -> impl Strategy<Value = Dice> {
    (1..40_u16, select(&[4_u16, 6, 8, 10, 12, 20][..]), -3..60)
        .prop_map(|(count, sides, bonus)| Dice::new(count, sides, bonus))
}

fn damage() -> impl Strategy<Value = Vec<Effect>> {
    prop::collection::vec(
        (dice(), select(DamageType::ALL)).prop_map(|(dice, kind)| Effect::damage(dice, kind)),
        1..3,
    )
}

fn creature() -> impl Strategy<Value = Creature> {
    let numbers = (
        1..40_u8,
        1..=MOST_HP,
        -9..20_i8,
        [1..31_u8, 1..31, 1..31, 1..31, 1..31, 1..31],
        select(Size::ALL),
        select(CreatureType::ALL),
    );
    let defences = (
        subsequence(DamageType::ALL, 0..4),
        subsequence(Condition::ALL, 0..4),
        select(Challenge::all().collect::<Vec<_>>()),
    );
    let deeds = (
        -5..20_i8,
        any::<bool>(),
        damage(),
        select(Ability::ALL),
        5..30_u8,
        any::<bool>(),
        damage(),
    );
    let name = (
        select(&["Yeti", "Ögre", "=Sum", "<i>Wyrm</i>", "Rock & Roll", "竜"][..]),
        0..100,
    )
        .prop_map(|(word, number)| format!("{word} {number}"));
    (name, numbers, defences, deeds).prop_map(
        |(name, numbers, (resists, condition_immunities, cr), deeds)| {
            let (
                (ac, hp, initiative, scores, size, kind),
                (to_hit, ranged, hit, ability, dc, half, fail),
            ) = (numbers, deeds);
            let (saves, defences) = (
                Abilities(scores.map(modifier)),
                Defences {
                    resists,
                    condition_immunities,
                    ..Defences::default()
                },
            );
            let action = |name, range, effect| Feature {
                takes: Takes::Action,
                target: Target::enemy_within(range),
                effects: vec![effect],
                ..Feature::named(name)
            };
            let features = vec![
                action(
                    "Strike",
                    if ranged { 80 } else { 10 },
                    Effect::Attack(Attack {
                        to_hit,
                        ranged,
                        hit,
                        ..Attack::default()
                    }),
                ),
                action(
                    "Glare",
                    30,
                    Effect::Save(Save {
                        ability,
                        dc,
                        half,
                        fail,
                        ..Save::default()
                    }),
                ),
            ];
            let stats = Stats {
                ac,
                hp,
                initiative,
                scores: Abilities(scores),
                saves,
                size,
                kind,
                defences,
                ..Stats::default()
            };
            Creature {
                name,
                cr: Some(cr),
                stats,
                features,
                ..Creature::default()
            }
        },
    )
}

/// Cuts and insertions of the things that parsers trip on.
fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let scraps = [
        "",
        "",
        "\n",
        "0",
        "-",
        "128",
        "99999999999999999999",
        "(",
        ")",
        "{{",
        "}}",
        "é",
        "\u{ad}",
        "d",
        ". ",
        "[[",
        "]]",
        "*",
        "#",
        ":",
        "•",
        "\"",
        ",",
        "null",
    ];
    let edits = prop::collection::vec(
        (
            any::<Index>(),
            0..12_usize,
            select(scraps.to_vec()),
            any::<bool>(),
        ),
        1..6,
    );
    (text, edits).prop_map(|(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, length, scrap, at_a_number) in edits {
            let digits: Vec<usize> = (0..letters.len())
                .filter(|&it| at_a_number && letters[it].is_ascii_digit())
                .collect();
            let (start, length) = if digits.is_empty() {
                (place.index(letters.len() + 1), length)
            } else {
                (*place.get(&digits), 1)
            };
            letters.splice(start..letters.len().min(start + length), scrap.chars());
        }
        letters.into_iter().collect()
    })
}

fn fixtures() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/imports"
    ))
    .unwrap();
    let mut files: Vec<String> = folder
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    files.sort();
    files
}

/// It may be refused, but only in words.
fn fights(encounter: Encounter) -> bool {
    Forecast {
        encounter,
        seed: 1,
        fights: Some(2),
    }
    .finish()
    .map_or_else(|it| !it.to_string().is_empty(), |tally| tally.fights == 2)
}

fn against_a_fighter(foes: Vec<Group>) -> Encounter {
    Encounter {
        party: vec![Group::of(2, Who::Character(Build::new("fighter", 5)))],
        foes,
        ..Encounter::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn dice_read_back_the_same(text in damaged((dice(), dice()).prop_map(|(a, b)| format!("{a} - {b}")))) {
        if let Ok(dice) = text.parse::<Dice>() {
            prop_assert_eq!(dice.to_string().parse::<Dice>(), Ok(dice));
        }
    }

    #[test]
    fn a_target_is_refused_or_sound(text in damaged(Just("down=40..60,wipe=..2,rounds=3..5".to_string()))) {
        prop_assert!(text.parse::<Aim>().ok().is_none_or(|target| <[(f64, f64); 5]>::from(target).iter().all(|(low, high)| low <= high)));
    }

    #[test]
    fn a_stat_block_reads_back_the_same(written in creature()) {
        let imported = Import::new(homebrewery::write(&written), Edition::Of2014).finish().unwrap();
        let mut read = roster::creature(&imported.found[0].group, Edition::Of2014).unwrap();
        read.features.iter_mut().for_each(|feature| feature.wording.clear());
        prop_assert_eq!(read, written);
    }

    #[test]
    fn a_damaged_stat_block_is_refused_or_can_fight(text in damaged(select(fixtures()))) {
        if let Ok(imported) = Import::new(text, Edition::Of2024).finish() {
            prop_assert!(imported.found.len() + imported.faults.len() > 0);
            prop_assert!(fights(against_a_fighter(imported.found.into_iter().map(|it| it.group).collect())));
        }
    }

    #[test]
    fn a_link_reads_back_the_same(foe in creature(), name in ".{0,40}", count in 1..500_u32) {
        let encounter = Encounter { name, ..against_a_fighter(vec![Group::of(count, Who::Homebrew(Box::new(foe)))]) };
        prop_assert_eq!(link::unpack_encounter(&link::pack_encounter(&encounter).unwrap()), Ok(encounter));
    }

    #[test]
    fn a_damaged_link_is_refused_or_can_fight(
        packed in damaged(Just(include_str!("../fixtures/formats/1/link.txt").to_string())),
        json in damaged(Just(link::unpack(include_str!("../fixtures/formats/1/link.txt")).unwrap().to_string())),
    ) {
        let repacked = serde_json::from_str::<serde_json::Value>(&json).ok().map(|value| link::pack(&value).unwrap());
        for encounter in [Some(packed), repacked].into_iter().flatten().filter_map(|it| link::unpack_encounter(&it).ok()) {
            prop_assert!(fights(encounter));
        }
    }
}
