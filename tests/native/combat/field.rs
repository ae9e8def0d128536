//! Space, time and the encounter's options.

use super::rehearsal::*;

fn apart(distance: u16, party: &[Creature], foes: &[Creature]) -> Encounter {
    let mut encounter = melee(Of2014, party, foes);
    encounter.setting.distance = distance;
    encounter
}

fn archer() -> Creature {
    let bow = r#"{"name": "Bow", "takes": "action", "target": {"range": 80},
        "effects": [{"attack": {"to_hit": 0, "ranged": true, "long_range": 320, "hit": [{"damage": {"dice": "5"}}]}}]}"#;
    Creature {
        name: "Archer".into(),
        ..dummy()
    }
    .with(bow)
    .but(|it| it.hp = 500)
}

/// A whole fight on these d20s, initiative first.
fn fought(encounter: &Encounter, d20s: &[i32]) -> (augury::combat::Verdict, Stage) {
    let (mut stage, mut verdict) = (Stage::of(encounter), None);
    stage.low(d20s).step(|fight| {
        fight.begin(1, 0);
        verdict = Some(fight.play_on());
    });
    (verdict.unwrap(), stage)
}

#[test]
fn surprise_costs_a_turn_in_2014_and_initiative_in_2024() {
    let mut encounter = melee(Of2014, &[brute(10)], &[brute(10)]);
    encounter.setting.surprised = Surprise::Party;
    assert_eq!(fought(&encounter, &[20, 1, 10]).0.outcome, Outcome::Wipe);
    encounter.edition = Of2024;
    assert_eq!(fought(&encounter, &[20, 5, 6, 10]).0.outcome, Outcome::Wipe);
    assert_eq!(
        fought(&encounter, &[20, 5, 4, 10]).0.outcome,
        Outcome::CleanWin
    );
}

#[test]
fn a_wave_arrives_in_its_round_and_the_fight_waits_for_it() {
    let mut encounter = melee(Of2014, &[brute(10)], &[brute(10), brute(10)]);
    encounter.foes[1].late = 2;
    let (verdict, mut stage) = fought(&encounter, &[20, 2, 1, 10, 10]);
    assert_eq!((verdict.outcome, verdict.rounds), (Outcome::CleanWin, 3));
    stage.tells("joins the fight", 1);
}

#[test]
fn a_side_gives_up_at_its_threshold_and_only_flight_draws_parting_blows() {
    let mut encounter = melee(Of2014, &[brute(100)], &[brute(20)]);
    for (flees, d20s, left) in [(false, &[20, 1, 10][..], 10), (true, &[20, 1, 10, 10], 0)] {
        encounter.setting.foe_morale = Some(Morale {
            at_percent: 50,
            flees,
        });
        let (verdict, stage) = fought(&encounter, d20s);
        assert_eq!((verdict.outcome, stage[B].hp), (Outcome::CleanWin, left));
    }
    encounter.setting.party_morale = Some(Morale {
        at_percent: 90,
        flees: false,
    });
    assert_eq!(fought(&encounter, &[1, 20, 10]).0.outcome, Outcome::Retreat);
}

#[test]
fn a_group_can_share_initiative_and_roll_its_hit_points() {
    let mut encounter = encounter(Of2014, "commoner", "5 goblins");
    (
        encounter.setting.group_initiative,
        encounter.setting.rolled_hp,
    ) = (true, true);
    let mut stage = Stage::of(&encounter);
    stage.dice(&[10, 10]).step(|fight| fight.roll_initiative());
    let hp: Vec<i32> = (0..200)
        .map(|fight| stage.step(|it| it.reset(1, fight))[B].hp)
        .collect();
    assert_eq!(
        (hp.iter().min(), hp.iter().max()),
        (Some(&2), Some(&12)),
        "2d6"
    );
}

#[test]
fn a_lair_acts_on_20_losing_ties_and_never_twice_alike() {
    let lair = |name, dice| {
        format!(
            r#"{{"name": "{name}", "takes": "lair action", "effects": [{{"damage": {{"dice": "{dice}"}}}}]}}"#
        )
    };
    let owner = brute(10).with(&lair("Quake", 50)).with(&lair("Fumes", 3));
    let encounter = melee(Of2014, &[brute(50)], std::slice::from_ref(&owner));
    assert_eq!(
        fought(&encounter, &[20, 1, 10]).0.outcome,
        Outcome::CleanWin
    );
    assert_eq!(fought(&encounter, &[19, 1]).0.outcome, Outcome::Wipe);
    let mut stage = duel(Of2014, dummy(), owner);
    assert_eq!(
        [(); 3].map(|()| stage.step(Fight::take_lair_action).lost(A)),
        [50, 53, 103]
    );
}

#[test]
fn a_creature_dashes_when_it_cannot_reach() {
    let mut stage = Stage::of(&apart(90, &[brute(10)], &[dummy()]));
    assert_eq!(stage.plays(A).distance(A, B), 30);
    assert_eq!(stage.dice(&[10]).plays(A).lost(B), 10);
}

#[test]
fn a_shot_has_disadvantage_at_long_range_and_in_melee() {
    Stage::of(&apart(80, &[archer()], &[dummy()]))
        .dice(&[2])
        .uses(A, "Bow", B);
    Stage::of(&apart(85, &[archer()], &[dummy()]))
        .dice(&[2, 20])
        .uses(A, "Bow", B)
        .tells("disadvantage", 1);
    let mut stage = Stage::of(&apart(30, &[archer()], &[dummy()]));
    stage
        .dice(&[1])
        .plays(B)
        .dice(&[2, 20])
        .uses(A, "Bow", B)
        .tells("disadvantage", 1);
}

#[test]
fn a_front_ranker_blocks_two_and_the_third_gets_past() {
    let mut stage = Stage::of(&apart(
        10,
        &[dummy(), archer()],
        &[brute(99), brute(99), brute(99)],
    ));
    stage
        .dice(&[10])
        .plays(C)
        .dice(&[10])
        .plays(D)
        .dice(&[10])
        .plays(Id(4));
    assert_eq!((stage.lost(A), stage.lost(B)), (20, 10));
}

#[test]
fn pushing_past_the_front_rank_provokes_one_opportunity_attack_a_round() {
    let mut stage = Stage::of(&apart(10, &[brute(99), archer()], &[dummy(), dummy()]));
    assert_eq!(
        stage.starts(C).dice(&[10, 1]).uses(C, "Club", B).lost(C),
        10
    );
    assert_eq!(stage.starts(D).dice(&[1]).uses(D, "Club", B).lost(D), 0);
}

#[test]
fn disengaging_provokes_nothing() {
    let nimble = archer()
        .with(r#"{"name": "Slip", "takes": "bonus action", "effects": [{"move": "disengage"}]}"#);
    let mut stage = Stage::of(&apart(30, &[nimble], &[brute(99)]));
    stage
        .dice(&[1])
        .plays(B)
        .dice(&[10])
        .plays(A)
        .tells("backs away", 1)
        .tells("opportunity", 0);
    assert_eq!((stage.distance(A, B), stage.lost(B)), (35, 5));
}

#[test]
fn a_flier_is_out_of_reach_until_it_comes_down_to_fight() {
    assert_eq!(
        Stage::of(&apart(30, &[brute(99)], &[archer().but(|it| it.fly = 30)]))
            .plays(A)
            .lost(B),
        0
    );
    let mut stage = Stage::of(&apart(30, &[brute(99)], &[dummy().but(|it| it.fly = 30)]));
    assert_eq!(stage.dice(&[1]).plays(B).dice(&[10]).plays(A).lost(B), 10);
}

#[test]
fn at_most_eight_reach_a_medium_creature() {
    let mut stage = Stage::of(&apart(30, &[dummy()], &vec![brute(9); 9]));
    (1..=8).for_each(|foe| _ = stage.dice(&[10]).plays(Id(foe)));
    assert_eq!(stage.plays(Id(9)).lost(A), 80);
}

#[test]
fn an_area_rolls_its_damage_once_for_all() {
    let mut stage = stage(Of2014, &[caster(&["Shatter"])], &vec![dummy(); 2]);
    stage.dice(&[14, 1, 2, 4, 15]).uses(A, "Shatter", B);
    assert_eq!((1..=2).map(|foe| stage.lost(Id(foe))).sum::<i32>(), 7 + 3);
}

#[test]
fn the_swallowed_are_digested_and_can_cut_their_way_out() {
    // The 2014 purple worm: a DC 19 Dexterity save, 6d6 acid a turn, and a DC 21 save at +11 after
    // 30 damage.
    let victim = dummy().weapon("Knife", 30, r#"{"damage": {"dice": "30"}}"#);
    let mut stage = stage(Of2014, &[victim, dummy()], &[stock(Of2014, "purple worm")]);
    stage.low(&[10, 18]).uses(C, "Bite", A);
    assert!(
        stage.is(A, Blinded) && stage.is(A, Restrained) && !stage.can_use(C, "Tail Stinger", A)
    );
    assert_eq!(stage.low(&[]).starts(A).lost(A), 3 + 9 + 6);
    stage.dice(&[10, 10]).uses(A, "Knife", C).dice(&[9]).ends(A);
    assert!(stage.is(A, Prone) && !stage.is(A, Restrained));
}

#[test]
fn a_gullet_with_no_save_opens_at_its_damage() {
    let gullet = r#"{"conditions": ["restrained"], "modifiers": [{"has": "swallowed"}],
        "regurgitate": {"damage": 30, "no_save": true}}"#;
    for (damage, is_held) in [(29, true), (30, false)] {
        let victim = dummy().weapon(
            "Knife",
            30,
            &format!(r#"{{"damage": {{"dice": "{damage}"}}}}"#),
        );
        let mut stage = duel(Of2014, victim, dummy().hexing(gullet));
        stage
            .uses(B, "Hex", A)
            .starts(A)
            .dice(&[10, 10])
            .uses(A, "Knife", B)
            .ends(A);
        assert_eq!(stage.is(A, Restrained), is_held);
    }
}

#[test]
fn a_feature_can_wait_on_a_spent_breath_or_on_low_hit_points() {
    let mut hound = stock(Of2014, "hell hound");
    let bite = hound
        .features
        .iter()
        .find(|it| it.name == "Bite")
        .unwrap()
        .clone();
    for (name, test) in [
        ("Cough", !Test::Ready("Fire Breath".into())),
        ("Snap", Test::OwnHpAtMost(40)),
    ] {
        hound.features.push(Feature {
            name: name.into(),
            only_if: vec![test],
            ..bite.clone()
        });
    }
    let mut stage = duel(Of2014, dummy(), hound);
    assert!(!stage.can_use(B, "Cough", A));
    // It has 45 HP.
    assert!(!stage.takes(B, 4, Cold).can_use(B, "Snap", A));
    assert!(stage.takes(B, 1, Cold).can_use(B, "Snap", A));
    stage
        .low(&[1])
        .uses(B, "Fire Breath", A)
        .ends(B)
        .low(&[])
        .starts(B);
    assert!(stage.can_use(B, "Cough", A));
}

#[test]
fn a_death_burst_catches_whoever_was_fighting_it() {
    // The 2014 magmin: 2d6 fire, DC 11.
    let mut stage = duel(Of2014, dummy(), stock(Of2014, "magmin"));
    assert_eq!(
        stage
            .dice(&[1])
            .uses(A, "Club", B)
            .high(&[10])
            .takes(B, 9, Cold)
            .lost(A),
        12
    );
}
