//! The duel lab against the study's figures, arithmetic, and its own simulated twin.

use augury::{
    labs::duel::{
        BudgetCurve, Build, Fate, HeatMap, Matchup, Method, Odds, Optimiser, Rules, Story,
    },
    stats::Work,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn build(text: &str) -> Build {
    text.parse().unwrap()
}

fn odds(first: Build, second: Build, rules: Rules) -> Odds {
    Matchup {
        first,
        second,
        rules,
        duels: 1,
        seed: 0,
    }
    .finish()
    .unwrap()
    .exact
}

#[test]
fn exact_win_rates_match_the_reference_to_six_places() {
    let reference = [
        ("10/10/10", 0.499988, 0.499814),
        ("11/10/10", 0.540755, 0.535751),
        ("10/11/10", 0.642944, 0.627594),
        ("10/10/11", 0.627565, 0.632615),
        ("5/9/17", 0.831130, 0.945771),
        ("6/8/18", 0.841446, 0.893138),
        ("5/8/19", 0.841492, 0.893138),
    ];
    for (first, published, described) in reference {
        for (rules, expected) in [(Rules::PUBLISHED, published), (Rules::DESCRIBED, described)] {
            let win = odds(build(first), Build::AVERAGE, rules).win;
            assert!(
                (win - expected).abs() <= 5e-7,
                "{first}: {win}, not {expected}"
            );
        }
    }
}

#[test]
fn a_one_shot_duel_is_a_product_of_two_rolls() {
    // Aim 12 passes 160 of 216, dodge 4 fails 212, any wound sinks 1 HP below 0, and HT 1 always
    // fails.
    let win = odds(
        Build::AVERAGE,
        build("1/1/1"),
        Rules {
            round_limit: 1,
            ..Rules::DESCRIBED
        },
    )
    .win;
    assert!((win - 160.0 / 216.0 * 212.0 / 216.0).abs() < 1e-12);
}

#[test]
fn dodge_rounds_halves_to_even() {
    assert_eq!(
        ["10/10/12", "10/10/13", "10/10/16"].map(|text| build(text).dodge()),
        [8, 9, 10]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn simulation_agrees_with_the_exact_odds(
        scores in prop::array::uniform6(1..=22),
        (reels_at_a_third, wounds_weaken_health) in any::<(bool, bool)>(),
        (round_limit, damage_dice, pistol_skill) in (1..=20_u16, 1..=4_u16, -3..=6),
    ) {
        let (first, second) = (Build::at(&scores[..3]).unwrap(), Build::at(&scores[3..]).unwrap());
        let rules = Rules { reels_at_a_third, wounds_weaken_health, round_limit, damage_dice, pistol_skill };
        let report = Matchup { first, second, rules, duels: 30_000, seed: 2 }.finish().unwrap();
        for (fate, exact) in [(Fate::Win, report.exact.win), (Fate::Loss, report.exact.loss)] {
            let error = (exact * (1.0 - exact) / 30_000.0).abs().sqrt();
            prop_assert!((report.simulated(fate).share() - exact).abs() <= 4.0 * error + 1e-4);
        }
        prop_assert!((odds(second, first, rules).loss - report.exact.win).abs() < 1e-12);
    }
}

#[test]
fn a_story_adds_up_and_ends_as_its_match_up_does() {
    for seed in 0..50 {
        let told = Story {
            seed,
            ..Story::default()
        }
        .finish()
        .unwrap();
        let mut hp = [5, 10];
        for (index, shot) in told.shots.iter().enumerate() {
            // 5/9/17 has Speed 6.5 to the opponent's 5.
            assert_eq!(shot.by_first, index % 2 == 0);
            hp[usize::from(shot.by_first)] -= shot.damage;
            assert_eq!(
                (shot.hp, shot.health.is_some()),
                (hp[usize::from(shot.by_first)], shot.hp < 0)
            );
        }
        assert_eq!(
            told.shots
                .last()
                .unwrap()
                .to_string()
                .contains("is disabled"),
            told.fate != Fate::Draw
        );
        assert_eq!(
            Matchup {
                seed,
                duels: 1,
                ..Matchup::default()
            }
            .finish()
            .unwrap()
            .simulated(told.fate)
            .times,
            1
        );
    }
}

#[test]
fn ranking_every_legal_build_finds_the_true_best() {
    for (rules, best, win_rate) in [
        (Rules::PUBLISHED, "5/8/19", 0.841492),
        (Rules::DESCRIBED, "1/11/17", 0.981376),
    ] {
        let report = Optimiser {
            rules,
            ..Optimiser::default()
        }
        .finish()
        .unwrap();
        assert_eq!((report.method, report.tried), (Method::Exhaustive, 4_750));
        assert_eq!(report.best().unwrap().build, build(best));
        assert!((report.best().unwrap().win_rate - win_rate).abs() <= 5e-7);
        assert!(report.ranked.is_sorted_by_key(|rated| -rated.win_rate));
    }
}

#[test]
fn annealing_comes_within_a_point_of_the_best_even_from_an_illegal_start() {
    for (seed, start) in [(1, "10/10/10"), (2, "10/10/10"), (3, "30/30/30")] {
        let (method, rules) = (Method::Annealing, Rules::PUBLISHED);
        let report = Optimiser {
            method,
            rules,
            seed,
            start: build(start),
            ..Optimiser::default()
        }
        .finish()
        .unwrap();
        let best = report.best().unwrap();
        assert!(
            best.build.points() <= 0 && best.win_rate > 0.841492 - 0.011,
            "{best:?}"
        );
    }
}

#[test]
fn too_many_builds_are_annealed() {
    let report = Optimiser {
        point_limit: 2_000,
        ..Optimiser::default()
    }
    .finish()
    .unwrap();
    assert_eq!((report.method, report.tried), (Method::Annealing, 1_001));
    assert!(report.best().unwrap().win_rate > 0.95);
}

#[test]
fn the_studys_search_only_descends_and_flatters_its_answer() {
    let report = Optimiser {
        method: Method::Study,
        rules: Rules::PUBLISHED,
        ..Optimiser::default()
    }
    .finish()
    .unwrap();
    let kept = &report.trace.kept;
    assert_eq!(
        (report.tried, &kept[0].point[..]),
        (1_001, &[10, 10, 10][..])
    );
    for pair in kept.windows(2) {
        assert!(pair[1].cost < pair[0].cost);
        assert!(
            pair[0]
                .point
                .iter()
                .zip(&pair[1].point)
                .all(|(from, to)| (from - to).abs() <= 1)
        );
    }
    let (last, best) = (kept.last().unwrap(), report.best().unwrap());
    assert_eq!(last.point, best.build.scores());
    assert!(last.measure > best.win_rate);
}

#[test]
fn the_cost_is_the_studys() {
    let optimiser = Optimiser::default();
    assert_eq!(optimiser.cost(build("9/10/10"), 0.25), -10.0 + 7_500.0);
    assert_eq!(
        optimiser.cost(build("10/11/10"), 0.5),
        20.0 - 5_000.0 + 10_000_000.0
    );
}

#[test]
fn the_charts_hold_the_known_builds() {
    let rules = Rules::PUBLISHED;
    let map = HeatMap {
        rules,
        ..HeatMap::default()
    }
    .finish()
    .unwrap();
    assert!(
        map.rows
            .iter()
            .flatten()
            .all(|rated| rated.build.points() == 0)
    );
    assert_eq!(
        (map.rows.len(), map.rows[0].len(), map.rows[4][8].build),
        (37, 19, build("5/9/17"))
    );
    assert!((map.rows[4][8].win_rate - 0.831130).abs() <= 5e-7);

    let curve = BudgetCurve {
        rules,
        point_limit: 20,
        ..BudgetCurve::default()
    }
    .finish()
    .unwrap()
    .best;
    assert!(curve.is_sorted_by_key(|(_, rated)| rated.win_rate));
    assert!(
        curve
            .iter()
            .all(|(budget, rated)| rated.build.points() <= *budget)
    );
    assert_eq!(
        curve
            .iter()
            .find(|(budget, _)| *budget == 0)
            .unwrap()
            .1
            .build,
        build("5/8/19")
    );
}

#[test]
fn the_studys_search_lists_no_build_over_the_limit() {
    let listed = |point_limit| {
        let search = Optimiser {
            method: Method::Study,
            point_limit,
            iterations: 60,
            ..Optimiser::default()
        };
        search.finish().unwrap().ranked
    };
    assert!(!listed(0).is_empty());
    for limit in [0, -50] {
        assert!(listed(limit).iter().all(|it| it.build.points() <= limit));
    }
}

#[test]
fn input_out_of_range_is_refused_by_name() {
    for (text, words) in [
        ("0/10/10", "ST must be from 1"),
        ("10/10", "three whole"),
        ("a/b/c", "three whole"),
    ] {
        assert!(
            text.parse::<Build>()
                .unwrap_err()
                .to_string()
                .contains(words),
            "{text}"
        );
    }
    let cases = [
        (r#"{"point_limit": -370}"#, "point limit"),
        (r#"{"point_limit": 2147483647}"#, "point limit"),
        (r#"{"rules": {"round_limit": 0}}"#, "round limit"),
        (
            r#"{"rules": {"damage_dice": 65535, "round_limit": 100}}"#,
            "damage dice",
        ),
        (r#"{"method": "study", "samples": 0}"#, "samples"),
        (r#"{"temperature": 11}"#, "temperature"),
    ];
    for (settings, words) in cases {
        let optimiser: Optimiser = serde_json::from_str(settings).unwrap();
        assert!(optimiser.batches() >= 1);
        assert!(
            optimiser.finish().unwrap_err().to_string().contains(words),
            "{settings}"
        );
    }
    assert!(
        HeatMap {
            point_limit: 3_000,
            ..HeatMap::default()
        }
        .finish()
        .unwrap_err()
        .to_string()
        .contains("too many")
    );
}
