//! Dodging, waking a friend, first aid, and breaking free.

use augury::combat::rules::Intent;

use super::*;

#[test]
fn a_dodger_is_attacked_at_disadvantage_and_saves_at_advantage_until_its_next_turn() {
    let mut stage = duel(Of2014, dummy(), dummy().with(FIRE_BLAST));
    stage.starts(A).does(A, Intent::Dodge);
    assert_eq!(stage.low(&[19, 2]).uses(B, "Club", A).lost(A), 0);
    assert_eq!(stage.low(&[2, 19]).uses(B, "Blast", A).lost(A), 13);
    assert_eq!(stage.starts(A).low(&[19]).uses(B, "Club", A).lost(A), 14);
}

#[test]
fn a_sleeper_is_shaken_awake_and_is_still_prone() {
    let mut stage = stage(
        Of2014,
        &[caster(&["Sleep"])],
        &[dummy().but(|it| it.hp = 5), dummy()],
    );
    assert!(stage.low(&[]).uses(A, "Sleep", B).is(B, Unconscious));
    stage
        .tells("falls asleep", 1)
        .starts(C)
        .does(C, Intent::Wake(B));
    assert!(!stage.is(B, Unconscious) && stage.is(B, Prone));
}

#[test]
fn first_aid_stabilises_on_a_wisdom_check_of_10() {
    for (d20, life) in [(7, Life::Dying), (8, Life::Stable)] {
        let medic = dummy().but(|it| it.scores[Ability::Wisdom] = 14);
        let mut stage = stage(Of2014, &[hero(5), medic], &[dummy()]);
        stage
            .takes(A, 5, Fire)
            .starts(B)
            .dice(&[d20])
            .does(B, Intent::FirstAid(A));
        assert_eq!(stage[A].life, life);
    }
}

#[test]
fn a_web_takes_strength_and_a_grapple_takes_either_skill() {
    let nimble = hero(50).but(|it| it.scores[Ability::Dexterity] = 18);
    // Strength +0, against Dexterity +4 and proficiency +2.
    for (condition, lowest) in [("restrained", 12), ("grappled", 6)] {
        let binder = dummy().hexing(&format!(
            r#"{{"conditions": ["{condition}"], "escape_dc": 12}}"#
        ));
        let mut stage = duel(Of2014, nimble.clone(), binder);
        stage.uses(B, "Hex", A).starts(A);
        stage
            .dice(&[lowest - 1])
            .does(A, Intent::Escape { serial: 1 })
            .tells("gets free", 0);
        stage
            .dice(&[lowest])
            .does(A, Intent::Escape { serial: 1 })
            .tells("gets free", 1);
    }
}
