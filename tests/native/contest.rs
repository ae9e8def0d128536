use augury::dice::Roller;
use augury::labs::contest::*;
use augury::stats::Work;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TAVERN: &str = include_str!("../fixtures/labs/tavern.csv");
const EXACT: Rules = Rules {
    fights: 1,
    exact: true,
    crits: true,
};

fn findings(population: Population, rules: Rules) -> Findings {
    Contest {
        population,
        rules,
        ..Contest::default()
    }
    .finish()
    .unwrap()
    .findings()
    .unwrap()
}

fn share(findings: &Findings, name: &str) -> f64 {
    findings
        .ranking
        .iter()
        .find(|place| place.entity.name == name)
        .unwrap()
        .win_share
}

/// Hits its twin on an 11, and kills it in one hit.
fn duellist(name: &str) -> Entity {
    Entity {
        name: name.into(),
        ac: 11.0,
        hp: 1.0,
        init: 0.0,
        hit_mod: 0.0,
        ..Entity::default()
    }
}

#[test]
fn initiative_decides_who_gets_the_two_in_three_chance() {
    // At +1, 210 pairs of rolls in 400 start and 19 tie.
    for (init, starts) in [
        (0.0, 0.5),
        (0.5, 210.0 / 400.0),
        (1.0, 219.5 / 400.0),
        (20.0, 1.0),
    ] {
        let odds = exact_odds(
            &Entity {
                init,
                ..duellist("Quick")
            },
            &duellist("Slow"),
            true,
        )
        .unwrap();
        assert!(
            (odds.win - (starts * 2.0 + (1.0 - starts)) / 3.0).abs() < 1e-12,
            "{init}"
        );
    }
}

#[test]
fn a_fight_that_neither_can_win_is_a_draw() {
    let plated = |name| Entity {
        ac: 30.0,
        ..duellist(name)
    };
    assert_eq!(
        exact_odds(&plated("A"), &plated("B"), false),
        Ok(Odds {
            win: 0.0,
            loss: 0.0
        })
    );
    assert!((exact_odds(&plated("A"), &plated("B"), true).unwrap().win - 0.5).abs() < 1e-12);
    for exact in [false, true] {
        let entities = vec![
            plated("A"),
            plated("B"),
            Entity {
                dam_avg: 0.0,
                ..duellist("Harmless")
            },
        ];
        let found = findings(
            Population::of(entities),
            Rules {
                exact,
                crits: false,
                fights: 10,
            },
        );
        assert_eq!(
            ["A", "B", "Harmless"].map(|name| share(&found, name)),
            [0.75, 0.75, 0.0]
        );
        assert_eq!(found.r(Attribute::Hp), None);
    }
}

#[test]
fn level_20_fighters_stand_no_chance_against_cr_30() {
    let everyone = Population::mixed().entities(0).unwrap();
    let named = |name: &str| everyone.iter().find(|entity| entity.name == name).unwrap();
    for (monster, chance) in [("CR 23", 0.814), ("CR 24", 0.431), ("CR 30", 0.0)] {
        assert!(
            (exact_odds(named("Fighters 20"), named(monster), true)
                .unwrap()
                .win
                - chance)
                .abs()
                < 0.005
        );
    }
}

#[test]
fn challenge_rating_tracks_win_share_in_the_mixed_population() {
    let found = findings(Population::mixed(), Rules::default());
    assert!((found.r(Attribute::Cr).unwrap() - 0.919).abs() < 0.01);
    assert!(
        (found
            .ranking
            .iter()
            .map(|place| place.win_share)
            .sum::<f64>()
            - 103.0 / 2.0)
            .abs()
            < 1e-9
    );
    assert_eq!(found.by_cr(&[Kind::Wizards]).len(), 20);
    assert_eq!(
        found.by_cr(&Kind::ALL)[3].1,
        4,
        "each kind has one entity of CR 1"
    );
}

#[test]
fn hp_and_damage_together_explain_fresh_populations() {
    let found = Reruns {
        vary: Vary::Populations(10),
        ..Reruns::default()
    }
    .finish()
    .unwrap();
    let spread = |attribute| {
        found
            .spreads
            .iter()
            .find(|spread| spread.attribute == attribute)
            .unwrap()
    };
    assert!(
        (spread(Attribute::HpDam).mean - 0.93).abs() < 0.02 && spread(Attribute::HpDam).sd < 0.03
    );
    assert!(spread(Attribute::Ac).sd > 0.04 && spread(Attribute::Ac).rs.len() == 10);
}

#[test]
fn crit_rules_change_next_to_nothing_on_one_population() {
    let contest = Contest {
        rules: EXACT,
        ..Contest::default()
    };
    let found = Reruns {
        contest,
        ..Reruns::default()
    }
    .finish()
    .unwrap();
    let gaps: Vec<f64> = found
        .spreads
        .iter()
        .map(|spread| (spread.rs[0] - spread.rs[1]).abs())
        .collect();
    assert!(
        gaps.len() == 8 && gaps.iter().all(|&gap| gap > 0.0 && gap < 0.01),
        "{gaps:?}"
    );
}

#[test]
fn random_entities_fill_their_ranges() {
    let entities = Population {
        random: 2_000,
        ..Population::default()
    }
    .entities(3)
    .unwrap();
    let ends = |of: fn(&Entity) -> f64| {
        entities
            .iter()
            .map(of)
            .fold((99.0, 0.0), |ends, x| (x.min(ends.0), x.max(ends.1)))
    };
    assert_eq!(
        [ends(|one| one.ac), ends(|one| one.dam_avg)],
        [(13.0, 19.0), (2.0, 61.0)]
    );
    let sd = (entities
        .iter()
        .map(|entity| entity.init.powi(2))
        .sum::<f64>()
        / 2_000.0)
        .sqrt();
    assert!((sd - 1.66).abs() < 0.1, "{sd}");
}

#[test]
fn nearest_neighbours_rate_the_parties_as_published() {
    let fighters = [0.775, 1.35].into_iter().chain(
        [3, 6, 8, 10, 13, 15, 17]
            .into_iter()
            .chain(19..=28)
            .chain([28])
            .map(f64::from),
    );
    let later = [3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 17, 18, 19, 19, 20].map(f64::from);
    let wizards = [0.775, 0.775, 0.775, 1.35, 2.1].into_iter().chain(later);
    let found = Ratings::default().finish().unwrap();
    let kinds = [
        (Kind::Fighters, Vec::from_iter(fighters), 0.9796),
        (Kind::Wizards, Vec::from_iter(wizards), 0.9907),
    ];
    for (kind, published, r) in kinds {
        let of_kind = found
            .estimates
            .iter()
            .filter(|estimate| estimate.kind == kind);
        assert_eq!(
            of_kind
                .map(|estimate| estimate.predicted[0])
                .collect::<Vec<_>>(),
            published
        );
        let accuracy = found
            .accuracy
            .iter()
            .find(|one| (one.kind, one.method) == (kind, Method::Unscaled))
            .unwrap();
        assert!((accuracy.r.unwrap() - r).abs() < 5e-5);
    }
}

#[test]
fn standardising_keeps_hit_points_from_outweighing_the_rest() {
    // A CR 30 monster in all but its hit points, which are CR 5's.
    let glass = Entity {
        ac: 19.0,
        hp: 135.0,
        att_num: 5,
        hit_mod: 14.0,
        dam_avg: 61.0,
        ..Entity::default()
    };
    let rater = Rater::new(5).unwrap();
    assert!(
        rater.predict(&glass, Method::Unscaled) < 7.0
            && rater.predict(&glass, Method::Standardised) > 20.0
    );
}

#[test]
fn a_file_from_a_european_spreadsheet_reads_as_the_clean_one() {
    let saved = TAVERN
        .replace(',', ";")
        .replace('.', ",")
        .replace("1/4", "0,25")
        .replace("1250", "1.250");
    let saved = format!(
        "\u{feff}The tavern\r\n\r\n{}",
        saved.replace("hit_mod", "Hit Mod").replace('\n', ";\r\n")
    );
    let entities = read_entities(TAVERN).unwrap();
    assert_eq!(
        (entities[1].cr, entities[1].six()),
        (Some(0.25), [-1.0, 11.0, 3.0, 1.0, 4.5, 18.0])
    );
    assert_eq!(read_entities(&saved).unwrap(), entities);
}

#[test]
fn an_exported_ranking_reads_back() {
    let found = findings(Population::of(read_entities(TAVERN).unwrap()), EXACT);
    let ranked: Vec<_> = found
        .ranking
        .iter()
        .map(|place| place.entity.clone())
        .collect();
    assert_eq!(
        read_entities(&found.ranking_table().to_csv()).unwrap(),
        ranked
    );
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let cases = [
        ("11,18,", "11,0,", "Line 3: hp must be from 1"),
        (
            "45,0,2",
            "45,0,1.5",
            "Line 5: att_num must be a whole number",
        ),
        (
            "Mimic,3",
            "Mimic,high",
            "Line 9: “high” is not a challenge rating",
        ),
    ];
    for (good, bad, cause) in cases {
        let refusal = read_entities(&TAVERN.replace(good, bad))
            .unwrap_err()
            .to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn a_contest_that_cannot_be_run_says_why() {
    let wall = Entity {
        hp: 100_000.0,
        dam_avg: 0.1,
        ..duellist("Wall")
    };
    let backwards = Ranges {
        ac: (19, 13),
        ..Ranges::default()
    };
    let cases = [
        (Population::of(vec![wall.clone()]), "at least two"),
        (
            Population::of(vec![wall.clone(), wall]),
            "over 100,000 attacks",
        ),
        (
            Population {
                random: 2_001,
                ..Population::default()
            },
            "at most 2,000",
        ),
        (
            Population {
                ranges: backwards,
                ..Population::default()
            },
            "backwards",
        ),
    ];
    for (population, cause) in cases {
        let refusal = Contest {
            population,
            ..Contest::default()
        }
        .finish()
        .unwrap_err()
        .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_command_gives_one_result_on_any_number_of_threads() {
    let run = |threads| {
        let line = format!(
            "contest tests/fixtures/labs/tavern.csv --fights 9000 --seed 4 --json --threads \
             {threads}"
        );
        std::process::Command::new(env!("CARGO_BIN_EXE_augury"))
            .args(line.split(' '))
            .output()
            .unwrap()
            .stdout
    };
    assert_eq!(run(1), run(3));
    let json: serde_json::Value = serde_json::from_slice(&run(1)).unwrap();
    assert_eq!(
        json["entities"][8],
        serde_json::json!({ "name": "Potboy", "win_share": 0.0 })
    );
    assert!(json["correlations"]["hp_dam"].as_f64().unwrap() > 0.5);
}

fn any_entity() -> impl Strategy<Value = Entity> {
    (8..22, 10..60, -3..3, 1..4_u32, 0..12, 4..14).prop_map(
        |(ac, hp, init, att_num, hit_mod, dam_avg)| {
            let [ac, hp, init, hit_mod, dam_avg] = [ac, hp, init, hit_mod, dam_avg].map(f64::from);
            Entity {
                ac,
                hp,
                init,
                att_num,
                hit_mod,
                dam_avg,
                ..Entity::default()
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_dice_agree_with_the_exact_odds(one in any_entity(), other in any_entity(), crits: bool) {
        let exact = exact_odds(&one, &other, crits).unwrap();
        let rolled = Rules { fights: 10_000, exact: false, crits }.odds(&one, &other, &mut Roller::new(1, 0));
        let error = (exact.win * (1.0 - exact.win) / 10_000.0).sqrt();
        prop_assert!((exact.win - rolled.unwrap().win).abs() <= 4.5 * error + 2e-4);
    }
}
