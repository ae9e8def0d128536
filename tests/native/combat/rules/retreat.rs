//! Running from a fight, and who counts as lost.

use augury::combat::rules::{Flight, Intent};
use augury::combat::state::Defeat;

use super::*;

const DASH: Intent = Intent::Flee(Flight {
    dashes: true,
    picks_up: None,
});

fn rout(party: &[Creature], foe: Creature) -> Stage {
    let mut encounter = melee(Of2014, party, &[foe]);
    (encounter.setting.distance, encounter.setting.party_retreats) = (5, true);
    Stage::of(&encounter)
}

fn beaten(stage: &mut Stage) -> augury::combat::Verdict {
    stage.finish(Some(Defeat {
        side: Side::Party,
        gave_up: false,
    }));
    stage.aftermath()
}

#[test]
fn a_dash_draws_a_parting_blow_and_two_of_them_leave_an_equal_foe_behind() {
    let mut stage = rout(&[hero(50)], dummy());
    stage.low(&[2]).plays(B).starts(A).low(&[15]).does(A, DASH);
    assert_eq!((stage.lost(A), stage.distance(A, B)), (1, 65));
    assert_eq!(stage.starts(A).does(A, DASH)[A].life, Life::Gone);
    let verdict = beaten(&mut stage);
    assert_eq!(
        (verdict.outcome, verdict.any_down, verdict.any_death),
        (Outcome::Retreat, false, false)
    );
}

#[test]
fn a_faster_foe_keeps_up_the_chase_for_three_turns() {
    let mut stage = rout(&[hero(500)], dummy().but(|it| it.speed = 60));
    for _ in 0..3 {
        assert!(stage[A].is_up());
        stage
            .improvises(B)
            .unscripted()
            .starts(A)
            .unscripted()
            .does(A, DASH);
    }
    assert_eq!(stage[A].life, Life::Gone);
    stage.tells("gets an opportunity attack", 3);
}

#[test]
fn the_fallen_are_carried_at_half_speed_or_are_lost() {
    for (picks_up, turns) in [(Some(B), 3), (None, 2)] {
        let mut stage = rout(&[hero(50), hero(5)], dummy());
        stage.takes(B, 5, Fire).starts(A).does(
            A,
            Intent::Flee(Flight {
                dashes: true,
                picks_up,
            }),
        );
        for _ in 1..turns {
            assert!(stage[A].is_up());
            stage.starts(A).does(A, DASH);
        }
        assert_eq!(stage[A].life, Life::Gone);
        let verdict = beaten(&mut stage);
        assert_eq!(
            (verdict.outcome, verdict.any_death),
            (Outcome::Retreat, picks_up.is_none())
        );
    }
}

#[test]
fn the_petrified_the_exiled_and_the_wiped_out_are_lost() {
    let gorgon = dummy().hexing(r#"{"conditions": ["petrified"]}"#);
    let mut stone = stage(Of2014, &[hero(50), hero(50)], &[gorgon]);
    stone.uses(C, "Hex", A);
    let mut exile = stage(Of2014, &[hero(50), hero(50)], &[caster(&["Plane Shift"])]);
    exile.dice(&[15, 1]).uses(C, "Plane Shift", A);
    for stage in [&mut stone, &mut exile] {
        stage.takes(C, 1_000, Fire).finish(Some(Defeat {
            side: Side::Foes,
            gave_up: false,
        }));
        assert_eq!(stage.aftermath().outcome, Outcome::WinWithDeath);
    }
    let verdict = beaten(duel(Of2014, hero(5), dummy()).takes(A, 5, Fire));
    assert_eq!((verdict.outcome, verdict.any_death), (Outcome::Wipe, true));
}

#[test]
fn a_later_wave_still_comes_when_the_first_has_fled() {
    let mut encounter = encounter(Of2014, "4 fighter 4", "4 kobolds, adult red dragon");
    encounter.foes[1].late = 2;
    encounter.setting.foe_morale = Some(Morale {
        at_percent: 50,
        flees: true,
    });
    let scenario = scenario(&encounter);
    for index in 0..20 {
        let story = told(&Fight::new(&scenario).tell(1, index).1);
        assert!(story.contains("Adult Red Dragon joins"), "{story}");
    }
}

#[test]
fn a_creature_that_can_leave_by_magic_flees_with_no_parting_blow() {
    let mut stage = duel(Of2014, dummy(), stock(Of2014, "ghost"));
    stage.low(&[2]).uses(A, "Club", B);
    let morale = Morale {
        at_percent: 100,
        flees: true,
    };
    stage
        .step(|fight| assert!(fight.gives_up(B, morale)))
        .tells("uses Etherealness", 1);
    assert_eq!(stage[B].life, Life::Gone);
}
