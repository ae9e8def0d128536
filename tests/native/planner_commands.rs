//! `simulate`, `import` and `bestiary`, as a script would call them.

use std::process::{Command, Output};

use serde_json::{Value, json};

const FIGHTS: f64 = 60_000.0;

fn run(arguments: &[&str]) -> Output {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fights");
    Command::new(env!("CARGO_BIN_EXE_augury"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap()
}

fn ask(arguments: &[&str]) -> Value {
    let output = run(&[arguments, &["--json"]].concat());
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn refusal(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(
        !output.status.success() && output.stdout.is_empty(),
        "{arguments:?} was not refused"
    );
    String::from_utf8(output.stderr).unwrap()
}

/// The expected figures come from an independent loop of 4,000,000 fights each.
#[test]
fn the_reference_fights_come_out_as_published() {
    let small = ["4 @recruit.txt", "6 @raider.txt"];
    let even = ["4 @recruit.txt", "9 @raider.txt"];
    let heavy = ["6 @champion.txt", "2 @brute.txt, 10 @raider.txt"];
    let cases = [
        (small, "focus", 0.9888, 0.6131, 4.632),
        (small, "spread", 0.9986, 0.0804, 4.098),
        (even, "focus", 0.5692, 0.9806, 7.662),
        (even, "spread", 0.8306, 0.5468, 6.338),
        (heavy, "focus", 0.4221, 0.9997, 6.852),
        (heavy, "spread", 0.7704, 0.8907, 5.759),
    ];
    for ([party, foes], tactics, win, down, rounds) in cases {
        let sides = [
            "simulate",
            "--party",
            party,
            "--foes",
            foes,
            "--party-tactics",
            "focus",
            "--foe-tactics",
            tactics,
        ];
        let result = ask(&[
            &sides[..],
            &["--distance", "0", "--fights", "60000", "--seed", "1"],
        ]
        .concat());
        let figure = |key: &str| result[key].as_f64().unwrap();
        for (key, expected) in [("win_rate", win), ("any_down_rate", down)] {
            let four_errors = 4.0 * f64::sqrt(expected * (1.0 - expected) / FIGHTS);
            assert!(
                (figure(key) - expected).abs() < four_errors,
                "{foes}, {tactics}: {result}"
            );
        }
        // Rounds have a standard deviation of at most 2.2.
        assert!(
            (figure("mean_rounds") - rounds).abs() < 4.0 * 2.2 / FIGHTS.sqrt(),
            "{foes}, {tactics}: {result}"
        );
    }
}

#[test]
fn smart_is_no_worse_than_focus_among_plain_creatures() {
    let fight = "simulate|--party|4 @recruit.txt|--foes|9 @raider.txt|--foe-tactics|focus";
    let more = ["--distance", "0", "--fights", "10000", "--seed", "1"];
    let result = ask(&[&fight.split('|').collect::<Vec<_>>()[..], &more].concat());
    // The published rate of `focus`, less three standard errors.
    assert!(result["win_rate"].as_f64().unwrap() > 0.5692 - 0.015);
}

#[test]
fn a_party_that_retreats_is_wiped_out_less_often() {
    let fight = "simulate|--party|2 fighter 3|--foes|3 mummies|--fights|500|--seed|1";
    let stays: Vec<&str> = fight.split('|').collect();
    let runs = [&stays[..], &["--party-retreats"]].concat();
    let rate = |arguments, key| ask(arguments)[key].as_f64().unwrap();
    assert_eq!(rate(&stays, "retreat_rate"), 0.0);
    assert!(rate(&runs, "retreat_rate") > 0.1);
    assert!(rate(&runs, "wipe_rate") < rate(&stays, "wipe_rate") - 0.1);
    let text = |arguments| String::from_utf8(run(arguments).stdout).unwrap();
    assert!(text(&stays).contains(", if fought to the end.\nIf the party runs: A PC dies "));
    assert!(text(&runs).contains(", if they run when it turns.\nIf the party stays: "));
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let fight = [
        "simulate",
        "--party",
        "fighter 5, cleric 5, wizard 5",
        "--foes",
        "troll, 4 ghouls",
        "--fights",
        "3001",
    ];
    let with = |seed, threads| ask(&[&fight[..], &["--seed", seed, "--threads", threads]].concat());
    assert_eq!(with("7", "1"), with("7", "4"));
    assert_eq!(with("7", "1")["fights"], 3001);
    assert_ne!(with("7", "1")["mean_rounds"], with("8", "1")["mean_rounds"]);
}

#[test]
fn a_side_reads_the_same_however_it_is_typed() {
    let with = |party, foes| {
        ask(&[
            "simulate", "--party", party, "--foes", foes, "--fights", "200", "--seed", "1",
        ])
    };
    let clean = with("2 fighter 5", "6 goblin, 2 wolf");
    assert_eq!(with("2 Fighters level 5", " 6 GOBLINS ; 2 wolves,"), clean);
    assert_eq!(with("2x fighter 5", "goblin x6,,2 × Wolf"), clean);
}

#[test]
fn a_refusal_names_its_cause() {
    let against = |foes| refusal(&["simulate", "--party", "fighter 1", "--foes", foes]);
    assert!(against("gobiln").contains("Goblin"));
    assert!(against("500 goblins").contains("500 combatants"));
    assert!(against("99999999999 goblins").contains("500"));
    assert!(against("wizard 21").contains("1 to 20"));
    assert!(against("cr 1/3").contains("challenge rating"));
    assert!(against("@nowhere.txt").contains("nowhere.txt"));
    assert!(refusal(&["simulate", "recruit.txt"]).contains("not a file that Augury exported"));
    assert!(refusal(&["import", "../formats/1/encounter.json"]).contains("no creature"));
}

#[test]
fn an_exported_encounter_can_be_simulated() {
    assert_eq!(
        ask(&["simulate", "../formats/1/encounter.json", "--fights", "50"])["fights"],
        50
    );
}

#[test]
fn import_gives_what_the_file_says() {
    let attacks = [json!({ "name": "Weapon", "to_hit": 8, "mean_damage": 18.5 })];
    let features = [
        json!({ "name": "Multiattack", "mark": "simulated", "card": "Weapon × 2." }),
        json!({ "name": "Weapon", "mark": "simulated", "card": "Reach 5 ft: +8 to hit, 18 (3d8+5) slashing." }),
    ];
    let brute = json!({ "name": "Brute", "ac": 13, "hp": 105, "cr": 5.0, "initiative": -1, "attacks": attacks, "ignored": [], "features": features, "level": null, "notes": [] });
    assert_eq!(ask(&["import", "brute.txt"]), json!([brute]));
}

#[test]
fn any_importable_file_can_fight() {
    let sides = [
        "--party",
        "@../imports/party.csv",
        "--foes",
        "2 @../imports/foundry-4.json, @../imports/kobold.csv",
    ];
    assert_eq!(
        ask(&[&["simulate", "--fights", "50"], &sides[..]].concat())["fights"],
        50
    );
}

#[test]
fn a_balanced_encounter_can_be_simulated_and_lands_in_its_target() {
    let sides = [
        "balance",
        "--party",
        "4 @recruit.txt",
        "--foes",
        "9 @raider.txt",
        "--seed",
        "1",
    ];
    let found = ask(&[&sides[..], &["--target", "down=40..60,wipe=..5"]].concat());
    let file = format!("{}/balanced.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, found["suggestions"][0]["encounter"].to_string()).unwrap();
    let odds = ask(&["simulate", &file, "--seed", "2"]);
    assert!(
        (0.4..0.6).contains(&odds["any_down_rate"].as_f64().unwrap())
            && odds["wipe_rate"].as_f64().unwrap() < 0.05
    );
    assert!(
        refusal(&[&sides[..], &["--target", "safe", "--pin", "ogre"]].concat())
            .contains("no foe called")
    );
}

#[test]
fn the_bestiary_lists_each_editions_monsters() {
    for (edition, count, ogre_hp) in [("2014", 334, 59), ("2024", 330, 68)] {
        let list = ask(&["bestiary", "--edition", edition]);
        let monsters = list.as_array().unwrap();
        assert_eq!(monsters.len(), count);
        assert_eq!(
            monsters
                .iter()
                .find(|monster| monster["name"] == "Ogre")
                .unwrap()["hp"],
            ogre_hp
        );
    }
}

#[test]
fn a_room_and_a_goal_are_flags() {
    let sides = [
        "simulate",
        "--party",
        "fighter 3, cleric 3, rogue 3, wizard 3, commoner",
        "--foes",
        "bandit captain, 3 thugs, 8 bandits",
    ];
    let with =
        |more: &[&'static str]| [&sides[..], &["--seed", "1", "--fights", "500"], more].concat();
    let wins = |more| ask(&with(more))["win_rate"].as_f64().unwrap();
    let plain = wins(&[]);
    assert_eq!(wins(&["--room", "open", "--goal", "defeat"]), plain);
    assert_ne!(wins(&["--room", "arrow-slits"]), plain);
    assert!(wins(&["--room", "trapped"]) < plain && wins(&["--goal", "defeat-by=2"]) < plain);
    assert!(
        wins(&["--goal", "survive=1"]) > plain && wins(&["--goal", "kill=bandit captain"]) > plain
    );
    assert!(wins(&["--goal", "protect=commoner"]) < plain);
    for (flag, value, words) in [
        ("--room", "attic", "arrow-slits"),
        ("--goal", "survive=0", "from 1 to 50"),
        ("--goal", "kill=lich", "no foe called"),
        ("--goal", "win", "defeat-by=N"),
    ] {
        assert!(refusal(&with(&[flag, value])).contains(words), "{value}");
    }
}
