//! The engine's parts stay apart, and a plan refuses what its rules would silently skip.

use std::{fs, path::Path};

use super::rehearsal::*;
use augury::content::roster;

/// The code in a folder, without its comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|it| code_in(&it.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect()
}

fn part(name: &str) -> String {
    code_in(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src/combat")
            .join(name),
    )
}

#[test]
fn the_rules_know_nothing_of_the_tactics() {
    for name in ["plan", "state", "space", "rules", "narrate"] {
        for word in [
            "tactics", "Tactic", "Weights", "Playbook", "Scenario", "Fight::", "Spending",
        ] {
            assert!(!part(name).contains(word), "{name} mentions {word}");
        }
    }
}

#[test]
fn only_space_knows_how_positions_are_held() {
    for name in ["plan", "rules", "tactics", "run"] {
        for field in [
            "x",
            "aloft",
            "engaged",
            "attackers",
            "is_past_the_line",
            "is_apart",
        ] {
            assert!(
                !part(name).contains(&format!("position.{field}")),
                "{name} reads {field}"
            );
        }
    }
}

#[test]
fn an_effect_that_its_trigger_cannot_run_is_refused_by_name() {
    let refusal = |when: &str, effects: &str| {
        let feature = format!(r#"{{"name": "Trick", "when": "{when}", "effects": [{effects}]}}"#);
        let lineup = roster::lineup(&melee(Of2014, &[dummy().with(&feature)], &[dummy()])).unwrap();
        Scenario::new(&lineup).err().map(|it| it.to_string())
    };
    let (parry, heal) = (r#"{"parry": "2"}"#, r#"{"heal": "2"}"#);
    assert_eq!(
        refusal("it would be hit", &format!("{parry}, {heal}")),
        None
    );
    for (when, effects, why) in [
        (
            "it is hit",
            parry,
            "one of its effects works only when it would be hit.",
        ),
        (
            "it would be hit",
            &format!("{heal}, {parry}"),
            "only its first effect can change what happens when it would be hit.",
        ),
        (
            "it fails a save",
            heal,
            "its first effect must be one that changes what happens when it fails a save.",
        ),
    ] {
        assert_eq!(refusal(when, effects), Some(format!("Dummy: Trick: {why}")));
    }
}
