//! Death saves, and harm and healing at 0 HP.

use super::*;

fn dying(hero: Creature) -> Stage {
    let (hp, mut stage) = (hero.stats.hp as i32, duel(Of2014, hero, dummy()));
    stage.takes(A, hp, Fire);
    stage
}

#[test]
fn a_third_success_is_stable_and_still_unconscious() {
    let mut stage = dying(hero(20));
    stage
        .dice(&[10])
        .plays(A)
        .dice(&[10])
        .plays(A)
        .dice(&[19])
        .plays(A)
        .plays(A);
    assert_eq!((stage[A].life, stage[A].hp), (Life::Stable, 0));
}

#[test]
fn only_a_natural_1_is_two_failures() {
    assert_eq!(
        dying(hero(20))
            .dice(&[9])
            .plays(A)
            .dice(&[9])
            .plays(A)
            .dice(&[1])
            .plays(A)[A]
            .life,
        Life::Dead
    );
    assert_eq!(dying(hero(20)).dice(&[1]).plays(A)[A].failures, 2);
    let cursed = hero(20).with(r#"{"name": "Curse", "modifiers": [{"saves": -4}]}"#);
    assert_eq!(dying(cursed).dice(&[5]).plays(A)[A].failures, 1);
}

#[test]
fn death_saves_without_help_have_their_exact_odds() {
    /// Dead, stable and back up, over every run of d20s.
    fn odds(stage: &mut Stage, successes: u8, failures: u8) -> [f64; 3] {
        let mut sum = [0.0; 3];
        for (d20, faces) in [(1, 1.0), (9, 8.0), (10, 10.0), (20, 1.0)] {
            stage.reset(1, 0);
            stage.takes(A, 20, Fire);
            (stage[A].successes, stage[A].failures) = (successes, failures);
            let after = stage.dice(&[d20]).starts(A)[A].clone();
            let then = match after.life {
                Life::Dying => odds(stage, after.successes, after.failures),
                life => [Life::Dead, Life::Stable, Life::Up].map(|it| f64::from(it == life)),
            };
            sum = std::array::from_fn(|end| sum[end] + then[end] * faces / 20.0);
        }
        sum
    }
    let odds = odds(&mut dying(hero(20)), 0, 0);
    assert!(
        odds.iter()
            .zip([0.404875, 0.41375, 0.181375])
            .all(|(got, exact)| (got - exact).abs() < 1e-9),
        "{odds:?}"
    );
}

#[test]
fn a_hit_on_the_dying_from_5_feet_is_a_crit_and_two_failures() {
    assert_eq!(
        dying(hero(20))
            .dice(&[2, 10, 1, 1])
            .uses(B, "Club", A)
            .tells("crits", 1)[A]
            .failures,
        2
    );
}

#[test]
fn healing_starts_from_0_and_massive_damage_kills() {
    let mut stage = duel(Of2014, hero(20), dummy());
    stage
        .takes(A, 15, Fire)
        .takes(A, 12, Fire)
        .dice(&[9])
        .plays(A)
        .dice(&[10])
        .plays(A)
        .heal(A, 3);
    assert_eq!(
        (
            stage[A].life,
            stage[A].hp,
            stage[A].successes,
            stage[A].failures
        ),
        (Life::Up, 3, 0, 0)
    );
    for (damage, life) in [(24, Life::Dying), (25, Life::Dead)] {
        assert_eq!(
            duel(Of2014, hero(20), dummy())
                .takes(A, 15, Fire)
                .takes(A, damage, Fire)[A]
                .life,
            life
        );
    }
}

#[test]
fn what_happens_at_0_hit_points_follows_the_damage() {
    // The 2014 giant spider: 1d8+3 and 2d8 poison, which leaves its victim stable and paralyzed.
    let mut stage = duel(Of2014, hero(20), stock(Of2014, "giant spider"));
    assert_eq!(
        stage.high(&[10, 1]).uses(B, "Bite", A)[A].life,
        Life::Stable
    );
    assert!(stage.is(A, Paralyzed));
}
