//! Attack rolls, critical hits and saves.

use super::*;

/// The share of 40,000 uses of a move after which this holds.
fn share(attacker: Creature, target: Creature, holds: impl Fn(&Fight) -> bool) -> f64 {
    let scenario = scenario(&melee(Of2014, &[attacker], &[target]));
    let mut fight = Fight::new(&scenario);
    let trial = |&trial: &u64| {
        fight.reset(1, trial);
        let attack = fight.action(A, 1);
        fight.perform(attack, Some(B));
        holds(&fight)
    };
    (0..40_000).filter(trial).count() as f64 / 40_000.0
}

#[test]
fn a_crit_doubles_all_dice_but_those_that_only_a_crit_adds() {
    let rogue = dummy().weapon("Rapier", 0, r#"{"damage": {"dice": "1d8+3"}}"#);
    let rogue = rogue
        .with(r#"{"name": "Sneak", "when": "it hits", "effects": [{"damage": {"dice": "2d6"}}]}"#);
    assert_eq!(
        duel(Of2014, rogue.clone(), dummy())
            .dice(&[20, 8, 7, 6, 5, 4, 3])
            .uses(A, "Rapier", B)
            .lost(B),
        33 + 3
    );
    let brutal = r#"{"name": "Brutal", "when": "it hits", "only_if": ["crit"], "effects": [{"damage": {"dice": "1d12"}}]}"#;
    assert_eq!(
        duel(Of2014, rogue.with(brutal), dummy())
            .high(&[20])
            .uses(A, "Rapier", B)
            .lost(B),
        16 + 24 + 3 + 12
    );
}

#[test]
fn a_wide_crit_range_with_advantage_crits_19_percent_of_the_time() {
    let keen = dummy().with(
        r#"{"name": "Keen", "modifiers": [{"crits_from": 19}, {"has": "advantage on attacks"}]}"#,
    );
    let mut stage = duel(Of2014, keen, dummy().but(|it| it.hp = 9_000));
    (0..400).for_each(|pair| {
        _ = stage
            .low(&[1 + pair / 20, 1 + pair % 20])
            .uses(A, "Club", B)
    });
    stage.tells("crits", 76);
}

#[test]
fn a_1_always_misses_and_a_20_always_crits() {
    for (to_hit, ac, hits) in [(30, 10, 18), (0, 30, 0)] {
        let attacker = dummy().weapon("Axe", to_hit, r#"{"damage": {"dice": "1"}}"#);
        let mut stage = duel(Of2014, attacker, dummy().but(|it| it.ac = ac));
        (1..=20).for_each(|d20| _ = stage.dice(&[d20]).uses(A, "Axe", B));
        stage.tells("hits", hits).tells("crits", 1);
    }
}

#[test]
fn seeded_dice_hit_as_often_as_arithmetic_says() {
    let attacker = dummy().weapon("Axe", 4, r#"{"damage": {"dice": "1"}}"#);
    let hits = share(attacker, dummy().but(|it| it.ac = 15), |fight| {
        fight[B].hp < 1_000
    });
    assert!((hits - 0.5).abs() < 0.01, "{hits}");
}

#[test]
fn a_crit_forces_one_save_and_does_not_double_its_damage() {
    let venom = r#"{"damage": {"dice": "1d4"}},
        {"save": {"ability": "constitution", "dc": 11, "fail": [{"damage": {"dice": "2d6", "type": "poison"}}]}}"#;
    assert_eq!(
        duel(Of2014, dummy().weapon("Sting", 0, venom), dummy())
            .high(&[20, 10])
            .uses(A, "Sting", B)
            .lost(B),
        8 + 12
    );
}

#[test]
fn saves_have_no_automatic_failure_or_success() {
    for (bonus, d20, lost) in [(30, 1, 0), (-10, 20, 27)] {
        let target = dummy().but(|it| it.saves = Abilities([bonus; 6]));
        let mut stage = duel(
            Of2014,
            dummy().with(&FIRE_BLAST.replace("true", "false")),
            target,
        );
        assert_eq!(stage.dice(&[d20]).uses(A, "Blast", B).lost(B), lost);
    }
}
