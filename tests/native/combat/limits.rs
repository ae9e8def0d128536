//! Homebrew that would go on for ever, or nearly.

use super::properties::check_bounds;
use super::rehearsal::*;
use augury::content::roster;
use augury::dice::Roller;

fn hits_again(times: u32, one_of: &str) -> Creature {
    let again = format!(r#"{{"use": {{"one_of": [{one_of}], "times": {times}}}}}"#);
    dummy().with(&format!(
        r#"{{"name": "Again", "when": "it hits", "effects": [{again}]}}"#
    ))
}

fn attacks_in_a_turn(attacker: Creature) -> usize {
    let mut stage = duel(
        Of2014,
        attacker,
        dummy().but(|it| (it.ac, it.hp) = (1, 100_000)),
    );
    stage.loaded(&[10; 5_000], |_| 1).take_turn(A);
    stage.story().matches("hits Dummy").count()
}

#[test]
fn a_hit_that_brings_more_attacks_stops_four_deep() {
    assert_eq!(
        attacks_in_a_turn(hits_again(2, r#""Club""#)),
        1 + 2 + 4 + 8 + 16
    );
    let cleaver = Creature {
        name: "Cleaver".into(),
        ..Creature::default()
    };
    assert_eq!(
        attacks_in_a_turn(cleaver.weapon("Axe", 0, r#"{"damage": {"dice": "1"}}, {"use": {}}"#)),
        5
    );
}

#[test]
fn one_blow_sets_off_at_most_a_thousand_more_at_a_time() {
    assert!((900..=1_001).contains(&attacks_in_a_turn(hits_again(200, ""))));
}

#[test]
fn a_weapon_that_starts_with_a_weapon_attack_is_refused() {
    let endless =
        r#"{"name": "Flail", "takes": "action", "effects": [{"use": {}}, {"attack": {}}]}"#;
    let lineup = roster::lineup(&melee(Of2014, &[dummy().with(endless)], &[dummy()])).unwrap();
    assert!(
        Scenario::new(&lineup)
            .unwrap_err()
            .to_string()
            .contains("in a circle")
    );
}

/// Unless each part is weighed once, this takes 40⁴ steps for each of 40 actions, on every turn.
#[test]
fn multiattacks_that_name_groups_of_each_other_come_to_one_attack() {
    let mut fan = dummy();
    for (level, copy) in (0..4).flat_map(|level| (0..40).map(move |copy| (level, copy))) {
        let next = if level == 3 {
            "Club".into()
        } else {
            format!("L{}", level + 1)
        };
        let effects = format!(r#"[{{"use": {{"one_of": ["{next}"]}}}}]"#);
        fan = fan.with(&format!(
            r#"{{"name": "L{level} ({copy})", "takes": "action", "effects": {effects}}}"#
        ));
    }
    assert_eq!(attacks_in_a_turn(fan), 1);
}

#[test]
fn in_an_army_attacks_by_chance_still_fall_on_everyone() {
    let archer = dummy()
        .with(r#"{"name": "Volley", "takes": "action", "effects": [{"use": {"times": 200}}]}"#);
    let mut encounter = melee(Of2014, &[archer], &[dummy().but(|it| it.ac = 1)]);
    encounter.foes[0].count = 100;
    encounter.setting.party_tactics = Tactics::Spread;
    encounter.setting.distance = 5;
    let mut stage = Stage::of(&encounter);
    (0..10).for_each(|_| _ = stage.improvises(A));
    // Each is missed by all of 2,000 attacks once in 200 million.
    assert!((1..=100).all(|foe| stage.lost(Id(foe)) > 0));
}

fn any_effects(roller: &mut Roller, depth: u32) -> Vec<Effect> {
    let one = |roller: &mut Roller| {
        let inner = |roller: &mut Roller| any_effects(roller, depth + 1);
        match roller.below(if depth < 2 { 9 } else { 4 }) {
            0 => Effect::damage("1d4".parse().unwrap(), Fire),
            1 => Effect::Use(Use {
                one_of: Vec::new(),
                times: roller.die(2) as u8,
            }),
            2 => Effect::Use(Use {
                one_of: vec![format!("F{}", roller.below(4))],
                times: 1,
            }),
            3 => Effect::ExtraAction,
            4 | 5 => Effect::Attack(Attack {
                to_hit: 9,
                hit: inner(roller),
                miss: inner(roller),
                ..Attack::default()
            }),
            6 => Effect::OnItself(inner(roller)),
            7 => {
                let ends_on = vec![Ending::SaveWhenHurt, Ending::SaveEachTurn];
                let grants = vec![any_feature(roller, 9, depth + 1)];
                let status = Status {
                    ends_on,
                    worsens_to: inner(roller),
                    grants,
                    ..Status::default()
                };
                Effect::Save(Save {
                    dc: 19,
                    fail: vec![Effect::Status(status)],
                    ..Save::default()
                })
            }
            _ => Effect::If(Branch {
                percent: Some(50),
                then: inner(roller),
                ..Branch::default()
            }),
        }
    };
    (0..roller.die(2)).map(|_| one(roller)).collect()
}

fn any_feature(roller: &mut Roller, number: u32, depth: u32) -> Feature {
    use Trigger::*;
    let when = [
        Chosen, Chosen, Hits, Struck, Damaged, TurnStart, Fells, Dies,
    ][roller.below(8) as usize];
    let takes = if when == Chosen {
        Takes::Action
    } else {
        Takes::Nothing
    };
    Feature {
        when,
        takes,
        effects: any_effects(roller, depth),
        ..Feature::named(&format!("F{number}"))
    }
}

/// A worker's stack is a megabyte.
#[test]
fn tangled_homebrew_is_refused_or_fought_to_an_end_on_a_small_stack() {
    let fought = |seed| {
        let mut roller = Roller::new(seed, 0);
        let sides = [(); 2].map(|()| {
            let mut creature = dummy().but(|it| it.hp = 60);
            creature
                .features
                .extend((0..4).map(|number| any_feature(&mut roller, number, 0)));
            [creature]
        });
        let scenario =
            Scenario::new(&roster::lineup(&melee(Of2014, &sides[0], &sides[1])).unwrap()).ok()?;
        let mut fight = Fight::new(&scenario);
        fight.play(seed, 0);
        check_bounds(&fight, seed);
        Some(())
    };
    let thread = std::thread::Builder::new()
        .stack_size(512 << 10)
        .spawn(move || (0..3_000).filter_map(fought).count());
    assert!(thread.unwrap().join().unwrap() > 500);
}
