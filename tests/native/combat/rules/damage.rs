//! Resistance, temporary hit points and concentration.

use super::*;

fn concentrating(edition: Edition) -> Stage {
    let mut stage = duel(edition, caster(&["Blur"]), dummy());
    stage.uses(A, "Blur", A);
    stage
}

#[test]
fn resistance_comes_before_vulnerability() {
    let target = dummy()
        .but(|it| (it.defences.resists, it.defences.vulnerable_to) = (vec![Fire], vec![Fire]));
    assert_eq!(duel(Of2014, dummy(), target).takes(B, 11, Fire).lost(B), 10);
}

#[test]
fn a_save_and_resistance_each_halve_and_round_down() {
    let mut stage = duel(
        Of2014,
        dummy().with(FIRE_BLAST),
        dummy().but(|it| it.defences.resists = vec![Fire]),
    );
    assert_eq!(stage.dice(&[13]).uses(A, "Blast", B).lost(B), 6);
}

#[test]
fn evasion_takes_nothing_or_half() {
    let nimble = dummy().with(r#"{"name": "Evasion", "modifiers": [{"has": "evasion"}]}"#);
    let mut stage = duel(Of2014, dummy().with(FIRE_BLAST), nimble);
    assert_eq!(stage.dice(&[13]).uses(A, "Blast", B).lost(B), 0);
    assert_eq!(stage.dice(&[12]).uses(A, "Blast", B).lost(B), 13);
}

#[test]
fn temporary_hit_points_go_first_and_do_not_add_up() {
    let ward = r#"{"name": "Ward", "target": {"who": "itself"}, "effects": [{"temp_hp": "1d10"}]}"#;
    let mut stage = duel(Of2014, hero(50).with(ward), dummy());
    stage
        .dice(&[10])
        .uses(A, "Ward", A)
        .dice(&[4])
        .uses(A, "Ward", A)
        .takes(A, 8, Fire);
    assert_eq!((stage[A].hp, stage[A].temp_hp), (50, 2));
}

#[test]
fn damage_to_temporary_hit_points_tests_concentration() {
    let mut stage = concentrating(Of2014);
    stage[A].temp_hp = 30;
    stage
        .dice(&[14])
        .takes(A, 30, Fire)
        .tells("loses concentration (DC 15)", 1);
    assert!(!stage[A].modifiers.has(Quality::Obscured));
}

#[test]
fn the_concentration_dc_is_half_the_damage_from_10_and_in_2024_to_30() {
    for (edition, damage, dc) in [
        (Of2014, 21, 10),
        (Of2014, 23, 11),
        (Of2014, 70, 35),
        (Of2024, 70, 30),
    ] {
        concentrating(edition)
            .dice(&[10])
            .takes(A, damage, Fire)
            .tells(&format!("(DC {dc})"), 1);
    }
}

#[test]
fn a_magic_weapon_passes_resistance_to_nonmagical_ones() {
    let target = dummy().but(|it| it.defences.resists_nonmagical = vec![Slashing]);
    // 1d8, with Strength and the duelling style; from level 8 the sword is +1.
    for (combatant, lost) in [("fighter 7", (8 + 5 + 2) / 2), ("fighter 8", 8 + 5 + 2 + 1)] {
        assert_eq!(
            duel(Of2014, stock(Of2014, combatant), target.clone())
                .high(&[10])
                .uses(A, "Longsword", B)
                .lost(B),
            lost
        );
    }
}
