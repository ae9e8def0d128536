//! The flags and JSON keys of `augury duel` and `augury arena`, which scripts rely on.

use std::process::{Command, Output};

use serde_json::Value;

fn run(line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_augury"));
    command
        .args(line.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap()
}

fn json(line: &str) -> Value {
    let output = run(&format!("{line} --json"));
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

fn is_near(value: &Value, expected: f64, within: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() <= within
}

#[test]
fn a_duel_gives_the_reference_win_rate_under_each_preset() {
    for (rules, rate) in [("published", 0.831130), ("described", 0.945771)] {
        let report = json(&format!(
            "duel --first 5/9/17 --second 10/10/10 --rules {rules} --seed 1 --threads 1"
        ));
        assert!(is_near(&report["win_rate"], rate, 1e-6), "{report}");
    }
}

#[test]
fn an_optimised_duel_names_the_best_build() {
    let report = json("duel --first 10/10/10 --second 10/10/10 --rules published --optimise");
    assert_eq!(report["best"], "5/8/19");
    assert!(is_near(&report["win_rate"], 0.841492, 1e-6), "{report}");
}

#[test]
fn a_match_up_gives_a_published_result_on_any_number_of_threads() {
    let line = "arena --left random-upgrade --right random-card --rules classic --score 5 \
     --games 2000 --seed 1 --set stalemate_breaker=false";
    let report = json(&format!("{line} --threads 1"));
    // The study saw 0.32 and 7.58 rounds in 200 games: 3.5 standard errors are 0.115.
    assert!(
        is_near(&report["left_win_rate"], 0.32, 0.115)
            && is_near(&report["mean_rounds"], 7.58, 0.4),
        "{report}"
    );
    assert_eq!(json(&format!("{line} --threads 3")), report);
}

#[test]
fn the_csv_and_the_log_hold_the_games_that_were_counted() {
    let report = json(
        "arena --left greedy --right random --rules full --games 20 --seed 2 --csv arena.csv \
         --log arena.txt",
    );
    let read =
        |name| std::fs::read_to_string(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let (csv, log) = (read("arena.csv"), read("arena.txt"));
    assert_eq!(csv.lines().count(), 21);
    assert!(csv.lines().all(|row| row.split(',').count() > 50));
    for wins in [
        csv.matches(",greedy,random,left,").count(),
        log.matches("left, wins the game").count(),
    ] {
        assert!(
            is_near(&report["left_win_rate"], wins as f64 / 20.0, 1e-12),
            "{wins} wins, {report}"
        );
    }
}

#[test]
fn bad_input_is_named_on_standard_error() {
    let cases = [
        ("duel --first 10/10", "ST/DX/HT"),
        ("duel --rules house", "published"),
        ("duel --set round_limit=0", "round limit"),
        ("duel --set luck=3", "pistol_skill"),
        ("arena --left nobody", "tracker-2"),
        ("arena --rules house", "classic"),
        ("arena --score 0", "target score"),
        ("arena --games 0", "number of games"),
    ];
    for (line, words) in cases {
        let output = run(line);
        assert!(
            !output.status.success() && output.stdout.is_empty(),
            "{line}"
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(words),
            "{line}"
        );
    }
}
