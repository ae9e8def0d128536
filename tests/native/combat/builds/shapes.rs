//! Beast shapes, summons and revival.

use augury::content::{character, roster};

use super::{built, facing};
use crate::combat::rehearsal::*;

#[test]
fn in_2014_a_wild_shape_has_the_beasts_hit_points_and_the_rest_carries_over() {
    let mut stage = facing(Of2014, "moon druid 2");
    stage.uses(A, "Wild Shape", A);
    // A brown bear: AC 11, 34 HP, and its Constitution.
    let bear = &stage[A];
    assert_eq!(
        (
            bear.ac(),
            bear.hp,
            bear.stat_block.stats.saves[Ability::Constitution]
        ),
        (11, 34, 3)
    );
    assert_eq!(bear.stat_block.stats.saves[Ability::Wisdom], 5);
    assert_eq!(
        stage.high(&[10, 10]).uses(A, "Multiattack", B).lost(B),
        12 + 16
    );
    assert_eq!(stage.takes(A, 39, Fire).lost(A), 5);
    assert!(stage.can_use(A, "Produce Flame", B));
    stage.uses(A, "Wild Shape", A).takes(A, 34 + 12, Fire);
    assert!(stage[A].life == Life::Dying && stage[A].max_hp == 17);
}

#[test]
fn in_2024_it_keeps_its_own_hit_points() {
    let mut stage = facing(Of2024, "moon druid 3");
    stage.uses(A, "Wild Shape", A).takes(A, 10, Fire);
    assert_eq!(
        (
            stage[A].ac(),
            stage[A].hp,
            stage[A].stat_block.name.as_str()
        ),
        (16, 24 - 1, "Brown Bear")
    );
    assert_eq!(stage.takes(A, 23, Fire)[A].stat_block.name, "Druid 3");
}

#[test]
fn the_dm_picks_the_beast_from_those_that_the_level_allows() {
    let mut build = Build {
        subclass: "Moon".into(),
        ..Build::new("druid", 6)
    };
    build
        .creatures
        .insert("Wild Shape".into(), "Giant Boar".into());
    let group = Group::of(1, Who::Character(build));
    let offered = character::pickable(&group, Of2014).remove(0).options;
    assert!(
        offered.iter().all(|it| it.cr.unwrap().number() <= 2.0)
            && offered.iter().any(|it| it.name == "Giant Boar")
    );
    let mut stage = duel(Of2014, roster::creature(&group, Of2014).unwrap(), dummy());
    assert_eq!(stage.uses(A, "Wild Shape", A)[A].hp, 42);
}

#[test]
fn a_polymorphed_friend_is_a_giant_ape_until_concentration_breaks() {
    for (edition, hp) in [(Of2014, 157), (Of2024, 168)] {
        let mut stage = stage(
            edition,
            &[caster(&["Polymorph"]), built(edition, "fighter 7"), hero(9)],
            &[dummy()],
        );
        stage
            .uses(A, "Polymorph a friend", B)
            .tells("casts Polymorph on Fighter 7", 1);
        assert_eq!((stage[B].hp_in_all(), stage[B].ac()), (60 + hp, 12));
        assert_eq!(stage.high(&[10]).uses(B, "Fist", D).lost(D), 36);
        stage.takes(B, 50, Fire).dice(&[9]).takes(A, 1, Fire);
        assert_eq!(
            (stage[B].hp_in_all(), stage[B].stat_block.name.as_str()),
            (60, "Fighter 7")
        );
        assert_eq!(
            stage.starts(A).uses(A, "Polymorph a friend", C)[C].hp_in_all(),
            9
        );
    }
}

#[test]
fn summons_leave_with_concentration() {
    let cases = [
        ("Summon Beast", 1, 30),
        ("Summon Fey", 1, 30),
        ("Summon Fey (level 5)", 1, 50),
        ("Summon Undead", 1, 20),
        ("Summon Elemental", 1, 50),
        ("Summon Celestial", 1, 40),
        ("Summon Dragon", 1, 50),
        ("Conjure Animals", 2, 37),
        ("Conjure Woodland Beings", 2, 22),
        ("Animate Objects", 5, 40),
    ];
    for (spell, count, hp) in cases {
        let mut stage = duel(
            Of2014,
            caster(&[spell.split(" (").next().unwrap()]),
            dummy(),
        );
        stage.starts(A).uses(A, spell, A);
        assert_eq!(
            (stage.standing[0].len(), stage[stage.standing[0][1]].hp),
            (1 + count, hp),
            "{spell}"
        );
        assert_eq!(
            stage
                .dice(&[9])
                .takes(A, 1, Fire)
                .tells("vanishes", count)
                .standing[0],
            [A],
            "{spell}"
        );
    }
}

#[test]
fn a_companion_is_there_from_the_start_and_fights() {
    // 1d8 + 2 + proficiency, and 1d8 + proficiency.
    for (who, hp, most) in [("beast master 5", 30, 13), ("battle smith 5", 31, 11)] {
        let mut stage = duel(Of2014, built(Of2014, who), dummy());
        assert_eq!(
            (stage[C].hp, stage.high(&[10]).plays(C).lost(B)),
            (hp, most),
            "{who}"
        );
    }
}

#[test]
fn revivify_works_for_a_minute_and_after_the_fight() {
    let scene = || {
        let mut stage = stage(Of2014, &[caster(&["Revivify"]), hero(5)], &[dummy()]);
        stage.takes(B, 10, Fire);
        stage
    };
    let mut stage = scene();
    stage.starts(A).uses(A, "Revivify", B);
    assert_eq!((stage[B].life, stage[B].hp), (Life::Up, 1));
    for (round, is_lost) in [(10, false), (11, true)] {
        let mut stage = scene();
        stage.round = round;
        stage.takes(C, 1_000, Fire).next_choice();
        assert_eq!(stage.aftermath().any_death, is_lost);
    }
}

#[test]
fn aid_from_two_casters_does_not_add_up() {
    let stage = stage(
        Of2014,
        &[caster(&["Aid"]), caster(&["Aid"]), hero(10)],
        &[dummy()],
    );
    assert_eq!(
        (stage[C].hp, stage[C].max_hp, stage[B].slots[1]),
        (15, 15, 2)
    );
}
