//! Blindness, darkness and averted eyes.

use super::*;

#[test]
fn a_spell_that_picks_its_target_needs_to_see_it() {
    let blinder = dummy().hexing(r#"{"conditions": ["blinded"]}"#);
    let mut stage = duel(
        Of2014,
        caster(&["Hold Person", "Fire Bolt", "Fireball"]),
        blinder,
    );
    assert!(stage.can_use(A, "Hold Person", B));
    stage.uses(B, "Hex", A);
    let usable = ["Hold Person", "Fire Bolt", "Fireball"].map(|spell| stage.can_use(A, spell, B));
    assert_eq!(usable, [false, true, true]);
}

#[test]
fn darkness_blinds_both_ways_but_for_one_who_sees_through_it() {
    let mut stage = duel(Of2014, caster(&["Darkness"]), dummy());
    stage
        .uses(A, "Darkness", A)
        .low(&[2])
        .uses(A, "Club", B)
        .low(&[2])
        .uses(B, "Club", A);
    stage.tells("advantage", 0);
    let devil = caster(&["Darkness"])
        .with(r#"{"name": "Eyes", "modifiers": [{"has": "sees_in_darkness"}]}"#);
    let mut stage = duel(Of2014, devil, dummy());
    stage
        .uses(A, "Darkness", A)
        .low(&[2, 2])
        .uses(A, "Club", B)
        .tells(", advantage", 1);
    stage
        .low(&[2, 2])
        .uses(B, "Club", A)
        .tells("disadvantage", 1);
}

#[test]
fn one_who_looks_away_makes_no_save_and_fights_the_gazer_blind() {
    for gazer in ["medusa", "basilisk"] {
        let mut stage = stage(Of2014, &[hero(500)], &[stock(Of2014, gazer), dummy()]);
        stage.starts(A).tells("looks away", 1).tells(" save", 0);
        stage
            .low(&[2, 2])
            .uses(A, "Club", B)
            .tells("disadvantage", 1);
        stage.low(&[2]).uses(A, "Club", C).tells("disadvantage", 1);
    }
}

#[test]
fn the_surprised_cannot_look_away() {
    let mut stage = duel(Of2014, hero(500), stock(Of2014, "medusa"));
    stage[A].surprised = true;
    stage.dice(&[1]).starts(A).tells("looks away", 0);
    assert_eq!(stage[A].life, Life::Stone);
}

#[test]
fn a_shot_at_a_sleeper_who_lies_prone_has_neither_edge() {
    let archer = stock(Of2014, "scout").hexing(r#"{"conditions": ["unconscious"]}"#);
    let mut stage = duel(Of2014, archer, dummy());
    stage
        .uses(A, "Hex", B)
        .low(&[2])
        .uses(A, "Longbow", B)
        .tells("advantage", 0);
}

#[test]
fn vex_helps_only_the_next_attack_on_the_same_target() {
    let mut stage = stage(
        Of2024,
        &[stock(Of2024, "rogue 1"), dummy()],
        &[dummy(), dummy()],
    );
    stage
        .low(&[15])
        .uses(A, "Shortsword", C)
        .tells("is vexed", 1);
    stage
        .low(&[2])
        .uses(A, "Shortsword", D)
        .low(&[2])
        .uses(B, "Club", C)
        .tells("advantage", 0);
    stage
        .low(&[2, 2])
        .uses(A, "Shortsword", C)
        .tells("advantage", 1);
    stage
        .low(&[2])
        .uses(A, "Shortsword", C)
        .tells("advantage", 1);
}
