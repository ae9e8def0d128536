use augury::dice::Roller;
use augury::labs::calibration::*;
use augury::model::Challenge;
use augury::stats::Work;

const AMBUSH: &str = include_str!("../fixtures/labs/ambush.yaml");

fn crs(list: &str) -> Vec<Challenge> {
    list.split(' ').map(|cr| cr.parse().unwrap()).collect()
}

fn configured(yaml: &str) -> Calibration {
    Config::read(yaml).unwrap().calibration()
}

fn stories(calibration: Calibration) -> impl Iterator<Item = FightStory> {
    (0..300).map(move |number| {
        OneFight {
            calibration: calibration.clone(),
            number,
        }
        .finish()
        .unwrap()
    })
}

fn assert_reproduces(study: &Study, wins: [f64; 4], rounds: [f64; 4]) {
    assert_eq!(study.tallies.len(), 4);
    for (tally, (wins, rounds)) in study.tallies.iter().zip(wins.into_iter().zip(rounds)) {
        assert!(
            (tally.wins.share() - wins).abs() < 0.02 && (tally.mean_rounds() - rounds).abs() < 0.1,
            "{}",
            study.table()
        );
    }
}

#[test]
fn the_intended_settings() {
    assert_reproduces(
        &configured("").finish().unwrap(),
        [0.986, 0.966, 0.683, 0.189],
        [2.77, 4.89, 5.52, 4.11],
    );
}

#[test]
fn the_published_settings_and_their_win_model() {
    let work = configured("enemies_AC: 3\nenemies_ATK: 13");
    let study = work.finish().unwrap();
    assert_reproduces(
        &study,
        [0.992, 0.939, 0.486, 0.074],
        [2.12, 3.74, 4.00, 2.60],
    );
    let model = study.model.as_ref().unwrap();
    let accuracy = model.confusion.accuracy();
    assert!(
        (model.variance_held() - 0.915).abs() < 0.005 && (accuracy.share() - 0.91).abs() < 0.015
    );
    assert!(accuracy.trials.abs_diff(8_000) < 320);
    let chance = |group| model.chance_of_winning(work.features(&crs(group)).unwrap());
    assert!(chance("1/8") > 0.95 && chance("2 2") < 0.05);
    let features = work.features(&crs("1/2 1/4 1/4")).unwrap();
    assert_eq!(features, [3.0, 1.0 / 3.0, 145.0, 400.0]);
    let exported = model.table().to_csv();
    let weights = exported
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap().parse::<f64>().unwrap());
    let log_odds: f64 = weights
        .zip(features.into_iter().chain([1.0]))
        .map(|(weight, value)| weight * value)
        .sum();
    assert!((1.0 / (1.0 + (-log_odds).exp()) - chance("1/2 1/4 1/4")).abs() < 1e-9);
    for (tally, grade) in study.tallies.iter().zip(Grade::ALL) {
        let (low, top) = grade.band(&[1; 5]);
        assert!(
            tally
                .by_xp
                .iter()
                .all(|bin| (low.into()..top.into()).contains(&bin.0))
        );
        assert_eq!(
            tally.by_xp.iter().map(|bin| bin.1.trials).sum::<u64>(),
            10_000
        );
    }
    assert_eq!(
        serde_json::from_str::<Study>(&serde_json::to_string(&study).unwrap()).unwrap(),
        study
    );
}

#[test]
fn the_bands_for_five_level_1_pcs() {
    assert_eq!(
        Grade::ALL.map(|grade| grade.band(&[1; 5])),
        [(0, 250), (250, 375), (375, 500), (500, 1_500)]
    );
}

#[test]
fn all_five_ways_of_asking() {
    let groups = |list, count, grade| {
        let builder = Builder::new(&crs(list), count, grade, &[1; 5]).unwrap();
        (0..500)
            .map(|trial| builder.build(&mut Roller::new(1, trial)))
            .collect::<Vec<_>>()
    };
    let (any, is_hard) = ("0 1/8 1/4 1/2 1 2 3", |group: &Group| {
        (375.0..500.0).contains(&group.xp)
    });
    assert_eq!(
        groups("1/4 1/4 1", None, None)[0],
        Group {
            crs: crs("1/4 1/4 1"),
            xp: 600.0
        }
    );
    // Two enemies worth 50 or 200 each, at one and a half times.
    let pairs = groups("1/4 1", Some(2), None);
    assert!(
        [150.0, 375.0, 600.0]
            .iter()
            .all(|&xp| pairs.iter().any(|group| group.xp == xp))
    );
    // Only one CR 2 is hard, and two of CR 1/2 are a dead end.
    assert!(
        groups("1/2 2", None, Some(Grade::Hard))
            .iter()
            .all(|group| group.crs == crs("2"))
    );
    assert!(
        groups(any, Some(6), Some(Grade::Hard))
            .iter()
            .all(|group| group.crs.len() == 6 && is_hard(group))
    );
    assert!(groups(any, None, Some(Grade::Hard)).iter().all(is_hard));
}

#[test]
fn every_attack_and_heal_follows_the_rules() {
    let mut heals = 0;
    for story in stories(configured("CRs: [1/4, 1/4, 1/4]")) {
        let (mut hp, mut taken, mut extras, mut down) = (42.0, 0.0, 5, 0);
        for turn in &story.turns {
            let must_heal = turn.side == Side::Party && extras > 0 && (down > 0 || taken >= 16.8);
            match turn.act {
                Act::Heal { raised } => {
                    assert!(must_heal && raised == (down > 0));
                    (hp, taken, extras, down, heals) = (
                        hp + 5.0,
                        0.0,
                        extras - 1,
                        down - u32::from(raised),
                        heals + 1,
                    );
                }
                Act::Attack {
                    d20,
                    boosted,
                    damage,
                } => {
                    // 4.5 damage rounds to the even 4.
                    let (needs, usual) = if turn.side == Side::Party {
                        (8, 7.0)
                    } else {
                        (10, 4.0)
                    };
                    let doublings = i32::from(d20 == 20) + i32::from(boosted);
                    assert!(
                        !must_heal
                            && damage
                                == if d20 >= needs {
                                    usual * 2_f64.powi(doublings)
                                } else {
                                    0.0
                                }
                    );
                    extras -= u32::from(boosted);
                    if turn.side == Side::Enemies {
                        (hp, taken, down) =
                            (hp - damage, taken + damage, down + u32::from(turn.downed));
                    }
                }
            }
            assert_eq!(turn.party_hp, hp);
        }
        assert_eq!(
            (
                story.fight.extras_left,
                story.fight.pcs_down,
                story.fight.won
            ),
            (extras, down, hp > 0.0)
        );
    }
    assert!(heals > 300);
}

#[test]
fn a_given_order_is_kept_and_the_first_enemy_falls_at_half_the_pool() {
    for story in stories(configured(
        "num_pcs: 2\npcs_HP: 500\nCRs: [1/4, 1/4]\ninitiative: [0, 1, 1, 0]",
    )) {
        let sides: Vec<_> = story.turns[..4].iter().map(|turn| turn.side).collect();
        assert_eq!(
            sides,
            [Side::Enemies, Side::Party, Side::Party, Side::Enemies]
        );
        let first_down = story.turns.iter().position(|turn| turn.downed);
        assert_eq!(
            first_down,
            story.turns.iter().position(|turn| turn.enemies_hp <= 42.5)
        );
    }
}

#[test]
fn what_is_spent_is_counted_in_wins_only() {
    let outcome = |won, hp_left| {
        (
            Outcome {
                features: [1.0; 4],
                won,
                hp_left,
                extras_spent: 0.4,
                pcs_down: 1,
                rounds: 3,
            },
            false,
        )
    };
    let tally = Tally::of(
        None,
        &[
            outcome(true, 0.9),
            outcome(true, 0.7),
            outcome(true, 0.2),
            outcome(false, 0.0),
        ],
    );
    assert_eq!(tally.spent_in_wins(), Some([[10, 30, 80], [40; 3]]));
    assert_eq!((tally.wins.share(), tally.mean_rounds()), (0.75, 3.0));
    assert_eq!(Study::finished(vec![tally]).model, None);
}

#[test]
fn a_config_reads_the_same_however_it_was_typed() {
    let config = Config::read(AMBUSH).unwrap();
    let Setup { party, enemies, .. } = &config.setup;
    // AC averages 14.5, and halves round to even.
    assert_eq!(
        (party.levels.clone(), party.pool(), party.ac, party.extras),
        (vec![2; 4], 62.0, 14, 3)
    );
    assert_eq!(
        *enemies,
        Enemies {
            crs: crs("1/4 1/2 1"),
            ac: 12,
            attack: 4,
            ..Enemies::default()
        }
    );
    let typed = "\u{feff}---\r\nDifficulty: 'Hard' # or deadly\r\nExtras: 3.0\r\nPCs levels: \
     2\r\npcs_ac: 14\r\npcs_hp:\r\n- 20\r\n- 14\r\n- 12,5\r\n- 15.5\r\nenemies_ac: \
     '12'\r\nenemies_atk: +4\r\ncrs: 0.25, 0.5, 1\r\ninitiative:\r\nnotes: \
     {where: the ford}\r\n";
    assert_eq!(
        Config::read(typed).unwrap(),
        Config {
            ignored: vec!["notes".into()],
            ..config
        }
    );
}

#[test]
fn as_many_crs_as_enemies_are_the_group_itself() {
    assert!(
        stories(configured("num_enemies: 2\nCRs: [1/4, 1]"))
            .all(|story| story.fight.group.crs == crs("1/4 1"))
    );
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let cases = [
        (
            "difficulty: brutal",
            "Line 1: difficulty: “brutal” is not a difficulty",
        ),
        (
            "extras: 2\nenemy_AC: 3",
            "Line 2: “enemy_AC” is not a setting. Did you mean enemies_AC?",
        ),
        ("extras: 2\nextras: 3", "given twice"),
        ("extras: -1", "not a whole number"),
        (
            "num_pcs: 3\npcs_HP: [8, 9]",
            "Line 2: pcs_HP: there are 2 values for a side of 3",
        ),
        ("CRs: [1, [2]]", "plain list"),
        ("CRs: [1", "not valid YAML"),
        ("- hard", "one setting a line"),
        ("party: {size: 4}", "The settings are"),
        ("CRs: 5", "CR 0 to 3"),
        (
            "CRs: 3\ndifficulty: easy",
            "No group of up to 20 from CR 3 is easy",
        ),
        ("num_enemies: 15\ndifficulty: easy", "No group of 15"),
        ("num_enemies: 499", "500 combatants"),
        ("initiative: [1, 0]", "has 1 PCs, but the party has 5"),
        ("pcs_HP: 0", "total HP must be from 1"),
        ("CRs: 0\npcs_HP: 20000\nenemies_HP: 100000", "still going"),
    ];
    for (yaml, cause) in cases {
        let refusal = Config::read(yaml)
            .and_then(|config| config.calibration().finish())
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_command_writes_the_fights_that_it_counted_on_any_number_of_threads() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("calibration.csv");
    let run = |threads| {
        let line = format!(
            "calibrate --crs 1/4,1/4,1/2 --fights 6000 --seed 2 --json --threads {threads} --csv"
        );
        let run = std::process::Command::new(env!("CARGO_BIN_EXE_augury"))
            .args(line.split(' '))
            .arg(&file)
            .output();
        (run.unwrap().stdout, std::fs::read_to_string(&file).unwrap())
    };
    let (json, csv) = run(1);
    assert!(run(3) == (json.clone(), csv.clone()));
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let column = |name| {
        let place = rows[0].iter().position(|&heading| heading == name).unwrap();
        rows[1..].iter().map(move |row| row[place])
    };
    assert!(
        rows.len() == 6_001
            && column("CRs")
                .zip(column("totalXP"))
                .all(|row| row == ("1/4_1/4_1/2", "400"))
    );
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    for (key, name) in [("win_rate", "success"), ("mean_rounds", "num_rounds")] {
        let mean = column(name)
            .map(|cell| cell.parse::<f64>().unwrap())
            .sum::<f64>()
            / 6_000.0;
        assert!((json[key].as_f64().unwrap() - mean).abs() < 1e-9, "{key}");
    }
}
