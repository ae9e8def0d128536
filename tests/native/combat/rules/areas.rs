//! How many an area catches, and whom.

use super::*;

/// The mean number of each group of foes that a fireball hurts.
fn caught(foes: &[(u32, Creature)], spacing: Spacings) -> Vec<f64> {
    let mut encounter = melee(Of2014, &[caster(&["Fireball"])], &[]);
    let squad = |(count, it): &(u32, Creature)| Group {
        count: *count,
        ..group(it.clone())
    };
    (encounter.foes, encounter.setting.spacing) = (foes.iter().map(squad).collect(), spacing);
    let scenario = scenario(&encounter);
    let (mut fight, mut sums) = (Fight::new(&scenario), vec![0.0; foes.len()]);
    for index in 0..2_000 {
        fight.begin(1, index);
        let fireball = fight.action(A, 1);
        fight.perform(fireball, None);
        for record in fight.records().skip(1).filter(|it| it.taken > 0) {
            sums[record.squad - 1] += 1.0 / 2_000.0;
        }
    }
    sums
}

#[test]
fn a_fireball_catches_four_three_or_two_of_four_by_their_own_spacing() {
    for (foes, expected) in [
        (Spacing::Packed, 4.0),
        (Spacing::Loose, 3.0),
        (Spacing::Scattered, 2.0),
    ] {
        let spacing = Spacings {
            party: Some(Spacing::Scattered),
            foes: Some(foes),
        };
        let mean = caught(&[(4, dummy())], spacing)[0];
        assert!((mean - expected).abs() < 0.02, "{foes}: {mean}");
    }
}

#[test]
fn one_more_in_the_crowd_never_adds_a_whole_creature_to_the_catch() {
    let means: Vec<f64> = (1..=32)
        .map(|count| caught(&[(count, dummy())], Spacings::default())[0])
        .collect();
    assert!(
        means
            .windows(2)
            .all(|it| (-0.05..0.75).contains(&(it[1] - it[0]))),
        "{means:?}"
    );
    assert!((means[31] - 12.0).abs() < 0.02);
}

#[test]
fn vermin_neither_shield_the_giants_nor_expose_them() {
    let (giant, rat) = (stock(Of2014, "hill giant"), stock(Of2014, "rat"));
    let mean = caught(&[(8, rat), (4, giant)], Spacings::default())[1];
    assert!((mean - 3.0).abs() < 0.02, "{mean}");
}

#[test]
fn an_area_costs_the_dying_a_death_save() {
    let mut stage = stage(Of2014, &[hero(20), hero(500)], &[caster(&["Fireball"])]);
    stage.takes(A, 20, Fire).low(&[20]).uses(C, "Fireball", B);
    assert_eq!(stage[A].failures, 1);
}
