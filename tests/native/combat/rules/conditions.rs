//! Conditions, and how long statuses last.

use super::*;

/// `B` is put in a condition by `A`, who has a sling.
fn afflicted(edition: Edition, condition: Condition) -> Stage {
    let sling = r#"{"name": "Sling", "takes": "action", "target": {"range": 30},
        "effects": [{"attack": {"to_hit": 0, "ranged": true, "hit": [{"damage": {"dice": "1"}}]}}]}"#;
    let hexer = dummy()
        .with(sling)
        .with(FIRE_BLAST)
        .hexing(&format!(r#"{{"conditions": ["{condition}"]}}"#));
    let mut stage = stage(edition, &[hexer], &[dummy()]);
    stage.uses(A, "Hex", B);
    stage
}

#[test]
fn conditions_give_advantage_and_disadvantage() {
    let (up, down, even) = (Some(", advantage"), Some(", disadvantage"), None);
    // Shooting at it, swinging at it, and its own attack.
    for (condition, edges) in [
        (Blinded, [up, up, down]),
        (Deafened, [even, even, even]),
        (Frightened, [even, even, down]),
        (Grappled, [even, even, even]),
        (Invisible, [down, down, up]),
        (Poisoned, [even, even, down]),
        (Prone, [down, up, down]),
        (Restrained, [up, up, down]),
    ] {
        for (edition, (edge, (who, weapon, at))) in EDITIONS.into_iter().flat_map(|edition| {
            edges
                .into_iter()
                .zip([(A, "Sling", B), (A, "Club", B), (B, "Club", A)])
                .map(move |case| (edition, case))
        }) {
            let d20s: &[i32] = if edge.is_some() { &[2, 3] } else { &[2] };
            afflicted(edition, condition)
                .dice(d20s)
                .uses(who, weapon, at)
                .tells(edge.unwrap_or("AC 10)"), 1);
        }
    }
}

#[test]
fn the_incapacitated_lose_their_turns_and_the_limp_fail_dexterity_saves() {
    for condition in [Incapacitated, Paralyzed, Stunned, Unconscious] {
        let d20s: &[i32] = if condition == Incapacitated {
            &[1]
        } else {
            &[]
        };
        assert_eq!(
            afflicted(Of2014, condition)
                .plays(B)
                .dice(d20s)
                .uses(A, "Blast", B)
                .lost(B),
            27
        );
    }
    assert_eq!(
        afflicted(Of2014, Restrained)
            .dice(&[20, 1])
            .uses(A, "Blast", B)
            .lost(B),
        27
    );
}

#[test]
fn a_close_hit_on_the_paralyzed_or_unconscious_is_a_crit() {
    for (condition, crits) in [(Paralyzed, 1), (Unconscious, 1), (Stunned, 0)] {
        afflicted(Of2024, condition)
            .low(&[2, 10])
            .uses(A, "Club", B)
            .tells("crits", crits);
    }
    afflicted(Of2024, Paralyzed)
        .low(&[2, 10])
        .uses(A, "Sling", B)
        .tells("hits", 1);
}

#[test]
fn the_charmed_do_not_attack_their_charmer_and_the_petrified_are_out() {
    assert!(!afflicted(Of2014, Charmed).can_use(B, "Club", A));
    assert!(afflicted(Of2014, Petrified).is_beaten(Side::Foes));
}

#[test]
fn exhaustion_follows_its_edition_and_kills_at_six() {
    afflicted(Of2024, Exhaustion)
        .uses(A, "Hex", B)
        .dice(&[13])
        .uses(B, "Club", A)
        .tells("(9 against AC 10)", 1);
    afflicted(Of2014, Exhaustion)
        .uses(A, "Hex", B)
        .dice(&[2])
        .uses(B, "Club", A)
        .uses(A, "Hex", B)
        .dice(&[20, 2])
        .uses(B, "Club", A);
    let mut stage = afflicted(Of2014, Exhaustion);
    assert_eq!(
        [(); 5].map(|()| stage.uses(A, "Hex", B)[B].is_up()),
        [true, true, true, true, false]
    );
}

#[test]
fn a_status_lasts_as_long_as_it_says() {
    // After: the rest of A's turn, B's start, B's end, A's start, A's end.
    for (lasts, steps) in [
        ("this turn", 0),
        ("until the target's next turn starts", 1),
        ("until the target's next turn ends", 2),
        ("until its next turn starts", 3),
        ("until its next turn ends", 4),
        ("1 minute", 39),
    ] {
        let mut stage = duel(
            Of2014,
            dummy().hexing(&format!(
                r#"{{"conditions": ["poisoned"], "lasts": "{lasts}"}}"#
            )),
            dummy(),
        );
        stage.starts(A).uses(A, "Hex", B);
        let ends = |step: &usize| match step % 4 {
            0 => !stage.ends(A).is(B, Poisoned),
            1 => !stage.starts(B).is(B, Poisoned),
            2 => !stage.ends(B).is(B, Poisoned),
            _ => !stage.starts(A).is(B, Poisoned),
        };
        assert_eq!((0..50).find(ends), Some(steps), "{lasts}");
    }
}

#[test]
fn a_grapple_ends_when_the_grappler_is_incapacitated() {
    let grappler = dummy().hexing(r#"{"conditions": ["grappled"], "escape_dc": 12}"#);
    let mut stage = duel(
        Of2014,
        grappler,
        dummy().hexing(r#"{"conditions": ["stunned"]}"#),
    );
    assert_eq!(stage.uses(A, "Hex", B).speed(B), 0);
    assert_eq!(stage.uses(B, "Hex", A).speed(B), 30);
}

#[test]
fn the_same_ongoing_harm_from_two_sources_counts_once() {
    let mut encounter = encounter(Of2024, "commoner", "2 magmin");
    (encounter.party, encounter.setting.distance) = (vec![group(dummy())], 0);
    // Two touches of 2d4+2, then 1d4 for burning.
    assert_eq!(
        Stage::of(&encounter)
            .high(&[10])
            .uses(B, "Touch", A)
            .high(&[10])
            .uses(C, "Touch", A)
            .high(&[])
            .starts(A)
            .lost(A),
        24
    );
}

#[test]
fn what_a_reaction_imposes_for_this_turn_ends_with_it() {
    let mut stage = duel(Of2024, dummy(), stock(Of2024, "chain devil"));
    assert!(stage.dice(&[1]).starts(A).is(A, Frightened) && !stage.ends(A).is(A, Frightened));
}
