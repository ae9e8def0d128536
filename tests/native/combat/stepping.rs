//! A battle driven from outside: stepped, saved and resumed.

use super::properties::{any_encounter, check_bounds};
use super::rehearsal::*;
use augury::combat::rules::{Happening, Illegal, Intent, Policy, Referee, SeededDice};
use augury::combat::state::{Battle, Misfit, Outset};
use augury::combat::{SavedFight, Sides, Tactician};
use augury::dice::Roller;

fn count_choices(fight: &mut Fight, most: u32) -> u32 {
    let mut step = || fight.next_choice().map(|choice| fight.play_choice(choice));
    (0..most).map_while(|_| step()).count() as u32
}

#[test]
fn a_fight_that_is_saved_at_any_choice_and_resumed_has_the_same_ending() {
    let mut with_statuses = 0;
    for seed in 0..400 {
        // The resumed fight shares nothing with the first, not even its plan.
        let [scenario, again] = [(); 2].map(|()| scenario(&any_encounter(seed)));
        let mut fight = Fight::new(&scenario);
        let ending = (fight.play(seed, 0), fight.records().collect::<Vec<_>>());
        fight.begin(seed, 0);
        let choices = count_choices(&mut fight, u32::MAX);
        assert_eq!(
            (fight.aftermath(), fight.records().collect()),
            ending,
            "seed {seed}"
        );

        fight.begin(seed, 0);
        count_choices(&mut fight, Roller::new(seed, 1).below(choices + 1));
        with_statuses += u32::from(!fight.statuses.is_empty());
        let text = serde_json::to_string(&fight.save()).unwrap();
        let mut resumed = Fight::resume(&again, serde_json::from_str(&text).unwrap()).unwrap();
        assert_eq!(
            (resumed.play_on(), resumed.records().collect()),
            ending,
            "seed {seed}"
        );
    }
    assert!(with_statuses > 200, "{with_statuses}");
}

#[test]
fn a_save_from_another_encounter_or_a_damaged_one_is_refused() {
    let [goblins, ogre] =
        ["2 goblins", "ogre"].map(|foes| scenario(&encounter(Of2014, "cleric 3", foes)));
    let mut fight = Fight::new(&goblins);
    fight.begin(1, 0);
    assert_eq!(
        Fight::resume(&ogre, fight.save()).err(),
        Some(Misfit::OtherEncounter)
    );
    let text = serde_json::to_string(&fight.save()).unwrap();
    for (good, bad) in [
        (r#""whose_turn":0"#, r#""whose_turn":3"#),
        (r#""life":"Up""#, r#""life":7"#),
    ] {
        let saved: SavedFight = serde_json::from_str(&text.replace(good, bad)).unwrap();
        assert_eq!(
            Fight::resume(&goblins, saved).err(),
            Some(Misfit::Damaged),
            "{bad}"
        );
    }
}

#[test]
fn the_tactics_only_intend_what_is_legal() {
    for seed in 0..400 {
        let scenario = scenario(&any_encounter(seed));
        let mut fight = Fight::new(&scenario);
        fight.begin(seed, 0);
        let referee = &mut fight.referee;
        while let Some(choice) = referee.next_choice() {
            let intent = referee.policy.choose(&referee.battle, choice);
            assert_eq!(
                referee.apply(intent).err(),
                None,
                "seed {seed}: {choice:?} {intent:?}"
            );
        }
    }
}

#[test]
fn a_party_that_does_anything_legal_at_random_breaks_no_bound() {
    for seed in 0..300 {
        let Scenario { plan, playbook, .. } = &scenario(&any_encounter(seed));
        let (outset, mut whim) = (Outset::fresh(plan), Roller::new(seed, 1));
        let sides = Sides {
            party: Tactician::new(plan, playbook),
            foes: Tactician::new(plan, playbook),
        };
        let mut referee = Referee::new(Battle::new(&outset), SeededDice::default(), sides);
        referee.dice.deal(plan, seed, 0);
        referee.start(&outset);
        while let Some(choice) = referee.next_choice() {
            if referee[choice.who].side == Side::Foes {
                referee.play_choice(choice);
                continue;
            }
            let legal = referee.legal_intents(choice);
            let mut intent = legal[whim.below(legal.len() as u32) as usize];
            if let Intent::Use { what, payer, .. } = intent {
                let aimed = Intent::Use {
                    what,
                    payer,
                    at: Some(Id(whim.below(plan.seats.len() as u32) as u16)),
                };
                intent = if referee.check(choice, aimed).is_ok() {
                    aimed
                } else {
                    intent
                };
            }
            referee.apply(intent).unwrap();
            check_bounds(&referee, seed);
        }
    }
}

#[test]
fn an_intent_is_applied_with_the_dice_given_and_an_illegal_one_says_why() {
    let mut encounter = melee(Of2014, &[dummy()], &[dummy(), dummy()]);
    encounter.setting.distance = 30;
    encounter.foes[1].rank = Some(Rank::Back);
    let mut stage = Stage::of(&encounter);
    let club = |what, at| Intent::Use {
        what,
        payer: A,
        at: Some(at),
    };
    assert_eq!(
        stage.apply(club(0, B)).err(),
        Some(Illegal::NobodyIsChoosing)
    );
    stage.open_turn(A);
    // It moves 30 feet and reaches 5, and the back rank is 45 away.
    assert_eq!(stage.apply(club(0, C)).err(), Some(Illegal::TooFar));
    assert_eq!(stage.apply(club(1, B)).err(), Some(Illegal::NotItsMove));
    assert_eq!(stage.apply(Intent::StandUp).err(), Some(Illegal::NotNow));
    let events = stage.dice(&[10, 3]).apply(club(0, B)).unwrap().to_vec();
    assert!(matches!(
        events[1].what,
        Happening::Attacks {
            d20: 10,
            ac: 10,
            hit: true,
            ..
        }
    ));
    assert!(matches!(
        events[2].what,
        Happening::TakesDamage {
            amount: 3,
            hp: 997,
            ..
        }
    ));
    assert_eq!(stage.apply(club(0, B)).err(), Some(Illegal::NoActionLeft));
}
