use augury::combat::Edge;
use augury::labs::attacks::*;
use augury::stats::{Distribution, Work};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Published means of 20,000 trials each. Die, armoured, the mean with no end rolls, and then
/// thresholds 10, 13 and 15 by chances 25, 50, 75 and 100.
#[rustfmt::skip]
const PUBLISHED: [(u32, bool, f64, [[f64; 4]; 3]); 6] = [
    (6, false, 9.848,
        [[9.440, 9.122, 9.028, 8.911], [9.478, 9.270, 9.056, 8.867], [9.591, 9.328, 9.169, 8.950]]),
    (6, true, 12.372,
        [[11.839, 11.593, 11.369, 11.323], [11.964, 11.641, 11.444, 11.377], [11.940, 11.677, 11.512, 11.294]]),
    (8, false, 8.300,
        [[7.911, 7.602, 7.426, 7.236], [7.998, 7.710, 7.502, 7.297], [8.027, 7.808, 7.601, 7.360]]),
    (8, true, 10.548,
        [[10.076, 9.772, 9.588, 9.515], [10.220, 9.940, 9.666, 9.609], [10.335, 9.989, 9.747, 9.585]]),
    (10, false, 7.205,
        [[6.905, 6.541, 6.362, 6.148], [6.924, 6.662, 6.508, 6.258], [6.972, 6.771, 6.560, 6.323]]),
    (10, true, 9.357,
        [[8.851, 8.590, 8.346, 8.302], [8.972, 8.724, 8.428, 8.269], [9.026, 8.793, 8.579, 8.353]]),
];

fn osr(ac: i32, hp: u32) -> Case {
    Case::Osr(Osr {
        ac: Armour::Ascending(ac),
        hp: Health::Points(hp),
        ..Osr::default()
    })
}

fn mean(case: Case) -> f64 {
    case.exact().unwrap().mean()
}

fn standard_error(attacks: &Distribution, trials: f64) -> f64 {
    let mean = attacks.mean();
    (attacks
        .pmf
        .iter()
        .enumerate()
        .map(|(n, chance)| (n as f64 - mean).powi(2) * chance)
        .sum::<f64>()
        / trials)
        .sqrt()
}

#[test]
fn a_longsword_against_a_goblin() {
    let attacks = Case::FiveE(FiveE::default()).exact().unwrap();
    assert!((attacks.mean() - 4735.0 / 1936.0).abs() < 1e-10);
    assert!((attacks.chance_of(1) - 0.36016).abs() < 5e-6);
}

#[test]
fn against_one_hit_point_the_first_attack_kills_as_often_as_it_hits() {
    let cases = [
        (Edge::Advantage, 20, 16, 0.75),
        (Edge::Disadvantage, 20, 16, 0.25),
        (Edge::Neither, 19, 40, 0.1),
        (Edge::Neither, 20, 0, 0.95),
    ];
    for (edge, crits_on, ac, hits) in cases {
        let attacks = Case::FiveE(FiveE {
            edge,
            crits_on,
            ac,
            hp: 1,
            ..FiveE::default()
        })
        .exact()
        .unwrap();
        assert!((attacks.chance_of(1) - hits).abs() < 1e-12, "{edge:?} {ac}");
    }
}

#[test]
fn old_school_monsters() {
    for (case, mean, median) in [(osr(10, 4), 2.8872, 2), (osr(13, 9), 7.6083, 7)] {
        let attacks = case.exact().unwrap();
        assert!(
            (attacks.mean() - mean).abs() < 5e-5 && attacks.median() == median,
            "{case}"
        );
    }
    let (ac, hp) = (
        Armour::Descending(6),
        Health::HitDice {
            count: 2,
            modifier: 0,
        },
    );
    assert_eq!(
        Case::Osr(Osr {
            ac,
            hp,
            ..Osr::default()
        })
        .exact(),
        osr(13, 9).exact()
    );
    assert_eq!(
        Health::HitDice {
            count: 3,
            modifier: -1
        }
        .points(),
        13
    );
}

#[test]
fn suldokars_wake_under_both_readings_of_a_special_hit() {
    let minor = Suldokar {
        bulk: 2,
        rating: 2,
        ..Suldokar::default()
    };
    let major = Suldokar {
        major: true,
        armoured: true,
        ..Suldokar::default()
    };
    for (case, step_up, plus_two) in [(minor, 3.6930, 3.1357), (major, 13.9976, 11.3386)] {
        assert!((mean(Case::Suldokar(case)) - step_up).abs() < 5e-5);
        assert!(
            (mean(Case::Suldokar(Suldokar {
                special: Special::PlusTwo,
                ..case
            })) - plus_two)
                .abs()
                < 5e-5
        );
    }
}

#[test]
fn resistance_halves_harm_and_rounds_down() {
    // Bulk 0 falls to any harm: 5 faces in 20 then 2 or more on a d6, or 5 in 20 then 2 or more on
    // a d8.
    let case = Case::Suldokar(Suldokar {
        bulk: 0,
        resistant: true,
        ..Suldokar::default()
    });
    assert!((mean(case) - 1.0 / (0.25 * 5.0 / 6.0 + 0.25 * 7.0 / 8.0)).abs() < 1e-9);
}

#[test]
fn the_survival_table_is_within_sampling_error_of_the_published_one() {
    let case = Suldokar {
        special: Special::PlusTwo,
        major: true,
        ..Suldokar::default()
    };
    let rows = Survival {
        case,
        ..Survival::default()
    }
    .finish()
    .unwrap()
    .rows;
    assert_eq!(rows.len(), 3 * 2 * 3 * 5);
    for SurvivalRow {
        die,
        armoured,
        threshold,
        chance,
        mean,
        ..
    } in rows
    {
        let (.., never, means) = PUBLISHED
            .into_iter()
            .find(|row| (row.0, row.1) == (die, armoured))
            .unwrap();
        let by_chance = means[[10, 13, 15]
            .iter()
            .position(|&known| known == threshold)
            .unwrap()];
        let published = if chance == 0 {
            never
        } else {
            by_chance[chance as usize / 25 - 1]
        };
        let exact = Case::Suldokar(Suldokar {
            die,
            armoured,
            threshold,
            chance,
            ..case
        })
        .exact()
        .unwrap();
        let gap = (published - mean).abs() / standard_error(&exact, 20_000.0);
        assert!(gap < 2.6, "d{die} {armoured} {threshold} {chance}: {gap}");
    }
}

#[test]
fn curves_pass_through_the_known_cases() {
    let chart = Curves {
        acs: vec![10, 13],
        ..Curves::default()
    }
    .finish()
    .unwrap();
    assert_eq!(
        (
            chart.curves[1].label.as_str(),
            chart.curves[1].points[8].size
        ),
        ("AC 13", 9)
    );
    assert!(
        (chart.curves[0].points[3].mean - 2.8872).abs() < 5e-5
            && chart.curves[1].points[8].median == 7
    );

    let chart = Curves {
        case: Case::Suldokar(Suldokar::default()),
        ..Curves::default()
    }
    .finish()
    .unwrap();
    assert_eq!(
        (chart.table().rows.len(), chart.curves[1].label.as_str()),
        (4 * 2 * 20, "Rating 2, armoured")
    );
    assert!((chart.curves[0].points[2].mean - 3.6930).abs() < 5e-5);
}

#[test]
fn an_osr_monster_converts_to_bulk_12_and_back() {
    let there = Converter {
        from: osr(13, 9),
        ..Converter::default()
    }
    .finish()
    .unwrap();
    let (unarmoured, armoured) = (&there.results[0].0, &there.results[1].0);
    assert_eq!(
        (unarmoured.point.size, unarmoured.fit),
        (12, Fit::EqualMedian)
    );
    assert!(armoured.point.size < 12 && there.tougher.is_empty());
    let back = Converter {
        from: unarmoured.case.clone(),
        ..Converter::default()
    }
    .finish()
    .unwrap();
    assert_eq!(back.results[0].0.case, osr(13, 9));
}

#[test]
fn when_no_bulk_is_enough_a_tougher_option_is() {
    let found = Converter {
        from: osr(15, 25),
        ..Converter::default()
    }
    .finish()
    .unwrap();
    assert!(
        found
            .results
            .iter()
            .all(|result| result.0.fit == Fit::NotEnough && result.0.point.size == 19)
    );
    assert!(
        found
            .tougher
            .iter()
            .any(|option| option.fit == Fit::EqualMedian)
    );
}

#[test]
fn what_cannot_end_or_is_out_of_range_is_refused() {
    let five_e = |damage: &str| {
        Case::FiveE(FiveE {
            damage: damage.parse().unwrap(),
            ..FiveE::default()
        })
    };
    let immortal = Suldokar {
        major: true,
        threshold: 0,
        end_roll_modifier: 50,
        ..Suldokar::default()
    };
    let cases = [
        (osr(21, 5), "never hit"),
        (osr(10, 0), "HP must be from 1"),
        (osr(10, 100_001), "to 100000"),
        (osr(13, 100_000), "too many attacks"),
        (five_e("1d4-8"), "never put the target down"),
        (five_e("1000d1000"), "10,000"),
        (
            Case::Suldokar(Suldokar {
                chance: 101,
                ..Suldokar::default()
            }),
            "chance",
        ),
        (
            Case::Suldokar(Suldokar {
                die: 0,
                ..Suldokar::default()
            }),
            "sides",
        ),
        (Case::Suldokar(immortal), "too many attacks"),
    ];
    for (case, cause) in cases {
        let refusal = OneCase {
            case,
            ..OneCase::default()
        }
        .finish()
        .unwrap_err()
        .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    // Another worker may be simulating while the first finds that there is no end.
    let endless = OneCase {
        case: Case::Suldokar(immortal),
        ..OneCase::default()
    };
    assert_eq!(endless.run(1).unwrap().trials(), 0);
}

#[test]
fn stored_settings_need_only_what_differs_from_the_example() {
    let work: OneCase =
        serde_json::from_str(r#"{"case": {"osr": {"ac": {"ascending": 10}}}}"#).unwrap();
    assert_eq!(
        work,
        OneCase {
            case: osr(10, 9),
            ..OneCase::default()
        }
    );
}

#[test]
fn the_command_prints_the_distribution() {
    let line = "attacks suldokar --bulk 5 --rating 5 --die 6 --armoured --major --threshold \
     10 --chance 100 --special plus-two --json";
    let run = std::process::Command::new(env!("CARGO_BIN_EXE_augury"))
        .args(line.split(' '))
        .output()
        .unwrap();
    let json: serde_json::Value = serde_json::from_slice(&run.stdout).unwrap();
    assert!((json["mean"].as_f64().unwrap() - 11.3386).abs() < 5e-5);
    assert!(json["median"] == 9 && json["pmf"][0] == 0.0);
}

fn any_case() -> impl Strategy<Value = Case> {
    let edge = prop::sample::select(vec![Edge::Neither, Edge::Advantage, Edge::Disadvantage]);
    let five_e = (
        0..12,
        (1..4_u16, 4..13_u16, -2..6),
        edge,
        18..=20,
        8..20,
        1..80_u32,
    )
        .prop_map(|(to_hit, (count, sides, bonus), edge, crits_on, ac, hp)| {
            Case::FiveE(FiveE {
                to_hit,
                damage: augury::dice::Dice::new(count, sides, bonus),
                edge,
                crits_on,
                ac,
                hp,
                resistant: hp % 4 == 0,
            })
        });
    let old_school = (0..5, 2..13_u32, 0..=20, 1..40_u32).prop_map(|(to_hit, die, ac, hp)| {
        Case::Osr(Osr {
            to_hit,
            die,
            ac: Armour::Ascending(ac),
            hp: Health::Points(hp),
        })
    });
    let numbers = (
        0..=20_u32,
        4..13_u32,
        0..25_u32,
        5..20_u32,
        0..=100_u32,
        20..=30_u32,
        -3..4,
    );
    let suldokar = (numbers, any::<[bool; 4]>()).prop_map(
        |(numbers, [plus_two, armoured, major, resistant])| {
            let (rating, die, bulk, threshold, chance, harm_pool, end_roll_modifier) = numbers;
            let special = if plus_two {
                Special::PlusTwo
            } else {
                Special::StepUp
            };
            let case = Suldokar {
                rating,
                die,
                special,
                bulk,
                armoured,
                major,
                resistant,
                ..Suldokar::default()
            };
            Case::Suldokar(Suldokar {
                threshold,
                chance,
                harm_pool,
                end_roll_modifier,
                ..case
            })
        },
    );
    prop_oneof![five_e, old_school, suldokar]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_dice_agree_with_the_exact_answer(case in any_case()) {
        let attacks = OneCase { case, trials: 6_000, seed: 1 }.finish().unwrap();
        let (exact, simulated) = (&attacks.exact, attacks.simulated());
        prop_assert_eq!(attacks.trials(), 6_000);
        prop_assert!((exact.pmf.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        prop_assert!((exact.mean() - simulated.mean()).abs() <= 4.5 * standard_error(exact, 6_000.0) + 1e-9);
        // Kolmogorov's bound, passed by chance less than once in 100,000.
        let mut gap = 0.0;
        for n in 0..exact.pmf.len() {
            gap += exact.chance_of(n) - simulated.chance_of(n);
            prop_assert!(gap.abs() < 2.5 / 6_000_f64.sqrt());
        }
    }
}
