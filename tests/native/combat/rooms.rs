//! Rooms: cover, reach, light, ground, a drop and hazards.

use super::rehearsal::*;
use augury::combat::rules::Intent;

/// +0 to hit for a flat 5.
fn archer() -> Creature {
    dummy().with(
        r#"{"name": "Bow", "takes": "action", "target": {"range": 80}, "effects":
        [{"attack": {"to_hit": 0, "ranged": true, "long_range": 320, "hit": [{"damage": {"dice": "5"}}]}}]}"#,
    )
}

fn set_in(room: Room, party: &[Creature], foes: &[Creature]) -> Encounter {
    let mut it = melee(Of2014, party, foes);
    (it.setting.distance, it.setting.room) = (30, room);
    it
}

fn posted(post: Post, party: &[Creature]) -> Stage {
    Stage::of(&set_in(
        Room {
            archers: post,
            ..Room::default()
        },
        party,
        &[archer()],
    ))
}

pub fn wins(it: &Encounter) -> f64 {
    let scenario = scenario(it);
    let mut fight = Fight::new(&scenario);
    (0..600)
        .filter(|&index| fight.play(1, index).outcome.is_win())
        .count() as f64
        / 600.0
}

#[test]
fn cover_adds_two_or_five_against_shots_and_dexterity_saves() {
    for (post, bonus) in [(Post::Open, 0), (Post::HalfCover, 2), (Post::Slits, 5)] {
        let mut stage = posted(post, &[archer()]);
        assert_eq!(stage.dice(&[9 + bonus]).uses(A, "Bow", B).lost(B), 0);
        assert_eq!(stage.dice(&[10 + bonus]).uses(A, "Bow", B).lost(B), 5);
        // DC 15, and 8d6 of ones.
        let mut stage = posted(post, &[caster(&["Fireball"])]);
        assert_eq!(stage.low(&[14 - bonus]).uses(A, "Fireball", B).lost(B), 8);
        assert_eq!(
            stage
                .starts(A)
                .low(&[15 - bonus])
                .uses(A, "Fireball", B)
                .lost(B),
            12
        );
    }
}

#[test]
fn cover_is_no_help_hand_to_hand_nor_against_a_sharpshooter() {
    let mut stage = posted(Post::ThreeQuarters, &[dummy()]);
    assert_eq!(stage.starts(A).low(&[10]).uses(A, "Club", B).lost(B), 1);
    let keen = archer().with(r#"{"name": "Keen", "modifiers": [{"has": "far_shot"}]}"#);
    assert_eq!(
        posted(Post::Slits, &[keen])
            .dice(&[10])
            .uses(A, "Bow", B)
            .lost(B),
        5
    );
}

#[test]
fn only_a_flier_reaches_a_ledge_and_nobody_gets_through_slits() {
    let flier = || brute(99).but(|it| it.fly = 60);
    assert_eq!(posted(Post::Ledge, &[brute(99)]).plays(A).lost(B), 0);
    assert_eq!(
        posted(Post::Ledge, &[flier()]).dice(&[10]).plays(A).lost(B),
        10
    );
    assert_eq!(posted(Post::Slits, &[flier()]).plays(A).lost(B), 0);
}

#[test]
fn a_doorway_lets_one_fight_and_a_corridor_two() {
    for (layout, abreast) in [(Layout::Doorway, 1), (Layout::Corridor, 2)] {
        let mut stage = Stage::of(&set_in(layout.room(), &[dummy()], &vec![brute(9); 3]));
        (1..=abreast).for_each(|foe| _ = stage.dice(&[10]).plays(Id(foe)));
        assert_eq!(stage.plays(Id(3)).lost(A), 10 * i32::from(abreast));
        // Another takes the place of one who falls.
        stage.takes(B, 9, Cold).dice(&[10]).plays(Id(3));
        assert_eq!(stage.lost(A), 10 * i32::from(abreast) + 10);
    }
}

#[test]
fn in_the_dark_darkvision_has_the_edge_within_its_range() {
    let seer = |senses: &str| {
        let mut it = archer();
        it.profile.senses = senses.into();
        it
    };
    let cave = |light, senses| {
        Stage::of(&set_in(
            Room {
                light,
                ..Room::default()
            },
            &[archer()],
            &[seer(senses)],
        ))
    };
    let mut stage = cave(Light::Dark, "Darkvision 60 ft.");
    stage
        .dice(&[2, 20])
        .uses(A, "Bow", B)
        .tells("disadvantage", 1);
    stage
        .dice(&[2, 20])
        .uses(B, "Bow", A)
        .tells(", advantage", 1);
    // Where neither sees, the two cancel.
    cave(Light::Dark, "darkvision 10 ft.")
        .dice(&[2])
        .uses(B, "Bow", A)
        .tells("advantage", 0);
    cave(Light::Torch, "darkvision 60 ft.")
        .dice(&[2])
        .uses(A, "Bow", B)
        .tells("advantage", 0);
}

#[test]
fn a_species_gives_its_darkvision() {
    let feet = |edition, who| stock(edition, who).profile.darkvision();
    let sights = [
        "human fighter 1",
        "dwarf fighter 1",
        "drow rogue 1",
        "human twilight cleric 3",
    ];
    assert_eq!(sights.map(|it| feet(Of2014, it)), [0, 60, 120, 300]);
    assert_eq!(
        (
            feet(Of2024, "dwarf fighter 1"),
            feet(Of2024, "goblin warrior")
        ),
        (120, 60)
    );
}

#[test]
fn rough_ground_and_water_slow_walkers_and_water_spoils_blows() {
    let on = |ground, foe| {
        Stage::of(&set_in(
            Room {
                ground,
                ..Room::default()
            },
            &[dummy()],
            &[foe],
        ))
    };
    assert_eq!(on(Ground::Difficult, dummy()).speed(A), 15);
    // A merrow swims 40 feet.
    let mut stage = on(Ground::Underwater, stock(Of2014, "merrow"));
    assert_eq!((stage.speed(A), stage.speed(B)), (15, 40));
    stage
        .low(&[2, 20])
        .uses(A, "Club", B)
        .tells("disadvantage", 1);
    stage.low(&[2]).uses(B, "Claws", A).tells("disadvantage", 1);
    assert_eq!(stage.takes(B, 10, Fire).lost(B), 5);
}

#[test]
fn a_shove_at_the_edge_sends_whoever_fails_both_saves_into_the_lava() {
    let room = Room {
        drop: Some(Fall::lava()),
        ..Room::default()
    };
    let shoved = |foe: Creature, d20s: &[i32]| {
        let mut stage = Stage::of(&set_in(room.clone(), &[dummy()], &[foe]));
        stage.starts(A).high(d20s).uses(A, "Shove", B).lost(B)
    };
    // DC 8 + 2 to stand firm, and DC 10 to catch the edge.
    assert_eq!(
        [&[10][..], &[9, 10], &[9, 9]].map(|it| shoved(dummy(), it)),
        [0, 0, 100]
    );
    assert_eq!(shoved(dummy().but(|it| it.fly = 30), &[9]), 0);
}

#[test]
fn a_hazard_goes_off_on_its_initiative_until_it_is_disarmed() {
    let mut stage = Stage::of(&set_in(Layout::Trapped.room(), &[dummy()], &[dummy()]));
    // DC 13, for 2d10. On 20 it comes before a 19.
    stage.dice(&[19, 1]).step(|it| it.roll_initiative());
    stage
        .high(&[12])
        .step(|it| assert_eq!(it.next_in_order().and_then(|it| it.who()), Some(A)));
    assert_eq!((stage.lost(A), stage.lost(B)), (20, 0));
    stage.starts(A).dice(&[14]).does(A, Intent::Disarm(0));
    assert_eq!(stage.high(&[13]).step(|it| it.spring(0)).lost(A), 30);
    stage
        .starts(A)
        .dice(&[15])
        .does(A, Intent::Disarm(0))
        .tells("disarms Scything blades", 1);
    assert_eq!(stage.step(|it| it.spring(0)).lost(A), 30);
}

#[test]
fn the_tactics_shove_disarm_and_hold_a_door() {
    let story = |foes, room| {
        let mut it = encounter(Of2014, "fighter 3, cleric 3, rogue 3, wizard 3", foes);
        it.setting.room = room;
        let scenario = scenario(&it);
        String::from_iter((0..20).map(|index| told(&Fight::new(&scenario).tell(1, index).1)))
    };
    let lava = Room {
        drop: Some(Fall::lava()),
        ..Layout::Bridge.room()
    };
    assert!(story("2 ogres", lava).contains("Fighter 3 uses Shove on Ogre"));
    assert!(story("3 ogres", Layout::Trapped.room()).contains("Rogue 3 disarms"));
    let mut crowd = encounter(
        Of2014,
        "fighter 3, cleric 3, rogue 3, wizard 3",
        "14 wolves",
    );
    let in_the_open = wins(&crowd);
    crowd.setting.room = Layout::Doorway.room();
    assert!(wins(&crowd) > in_the_open + 0.2);
}

#[test]
fn any_fight_runs_in_any_room_to_any_goal() {
    let goals = [
        Goal::Defeat,
        Goal::Survive(3),
        Goal::DefeatBy(2),
        Goal::KillBy(4),
        Goal::Protect,
        Goal::Escape,
    ];
    for seed in 0..240 {
        let mut it = super::properties::any_encounter(seed);
        let pick = |count: usize, step: u64| (seed / step) as usize % count;
        it.setting.room = Layout::ALL[pick(Layout::ALL.len(), 1)].room();
        it.setting.goal = goals[pick(goals.len(), 8)];
        let last = it.foes.last_mut().unwrap();
        last.script.post = Some(Post::ALL[pick(Post::ALL.len(), 3)]);
        last.script.cue = Cue::ALL.get(pick(9, 5)).copied();
        last.script.nerve = (seed % 7 == 0).then_some(Nerve::WithoutTheBoss);
        let scenario = scenario(&it);
        let mut fight = Fight::new(&scenario);
        assert_eq!(fight.play(1, 0), fight.tell(1, 0).0, "seed {seed}");
    }
}

#[test]
fn a_gloom_stalker_is_unseen_by_darkvision() {
    let mut it = encounter(Of2014, "gloom stalker ranger 3", "goblin");
    it.setting.room = Layout::Dark.room();
    let stage = Stage::of(&it);
    assert!(stage.can_see(A, B) && !stage.can_see(B, A));
}
