use augury::combat::{Outcome, Verdict};
use augury::content::{roster, typed};
use augury::model::{Ability, Edition, Edits, Encounter, Risk, Who};
use augury::planning::{
    AttacksToKill, BookRating, Forecast, Replay, Variants, Vary, change_edition, left_out,
};
use augury::stats::Work;

pub fn encounter(party: &str, foes: &str) -> Encounter {
    let side = |text| typed::side(text, Edition::Of2014, |_| None).unwrap();
    Encounter {
        party: side(party),
        foes: side(foes),
        ..Encounter::default()
    }
}

#[test]
fn five_200_xp_monsters_are_medium_in_2014_and_low_in_2024() {
    let book = BookRating::of(&encounter("3 fighter 5", "5 cr 1")).unwrap();
    assert_eq!((book.adjusted_xp(), book.grade_2014()), (2_000, "Medium"));
    assert_eq!(
        (book.xp, book.budgets[0], book.grade_2024()),
        (1_000, 1_500, "Low")
    );
}

#[test]
fn an_ally_is_not_counted_as_a_foe_or_as_a_character() {
    let book = BookRating::of(&encounter("2 fighter 3, knight", "2 orcs")).unwrap();
    assert_eq!((book.xp, book.multiplier), (200, 2.0));
}

#[test]
fn the_replayed_wipe_is_a_wipe_of_the_length_tallied() {
    let encounter = encounter("fighter 2, cleric 2", "ogre, 2 goblins");
    let tally = Forecast {
        encounter: encounter.clone(),
        seed: 3,
        fights: Some(2_000),
    }
    .finish()
    .unwrap();
    let example = tally.example(Some(Risk::Wipe)).unwrap();
    let (verdict, story, _) = Replay {
        encounter,
        seed: 3,
        fight: example.fight,
    }
    .finish()
    .unwrap();
    assert_eq!(
        (verdict.outcome, verdict.rounds),
        (Outcome::Wipe, example.verdict.rounds)
    );
    assert!(
        story
            .iter()
            .any(|line| line.text == "Fighter 2 drops." || line.text == "Fighter 2 dies.")
    );
    assert_eq!(
        [
            tally.outcomes.iter().sum::<u64>(),
            tally.rounds.iter().sum(),
            tally.hp_left.iter().sum()
        ],
        [2_000; 3]
    );
}

#[test]
fn a_drop_and_a_death_can_be_replayed_when_no_fight_is_won() {
    let tally = Forecast {
        encounter: encounter("fighter 2, cleric 2", "adult red dragon"),
        seed: 3,
        fights: Some(100),
    }
    .finish()
    .unwrap();
    assert!(tally.example(Some(Risk::Win)).is_none());
    for risk in [Risk::Drop, Risk::Death] {
        assert!(tally.example(Some(risk)).unwrap().verdict.risks()[risk]);
    }
}

#[test]
fn a_replay_s_last_line_dates_the_end_and_not_the_drop() {
    let verdict = Verdict {
        outcome: Outcome::WinWithDrop,
        rounds: 6,
        any_down: true,
        any_death: false,
    };
    assert_eq!(
        verdict.in_words(),
        "The party wins in round 6; a PC dropped."
    );
}

#[test]
fn attacks_to_kill_counts_mage_armor() {
    let fight = encounter("wizard 1", "hill giant");
    let count = AttacksToKill {
        edition: Edition::Of2014,
        attacker: fight.foes[0].clone(),
        attack: Some("Greatclub".into()),
        target: fight.party[0].clone(),
        seed: 1,
    };
    // Any hit's 3d8+5 drops 8 HP, and +8 hits AC 15 on a 7. It would hit AC 12 on a 4.
    assert!((count.finish().unwrap().exact.pmf[1] - 14.0 / 20.0).abs() < 1e-12);
}

#[test]
fn more_foes_lower_the_win_rate_and_more_levels_raise_it() {
    let wins = |vary| {
        let points = Variants {
            encounter: encounter("3 fighter 2", "4 orcs"),
            seed: 1,
            vary,
        }
        .finish()
        .unwrap();
        (
            points.iter().map(|point| point.x).collect::<Vec<_>>(),
            points[0].rates.win.share() - points.last().unwrap().rates.win.share(),
        )
    };
    let (counts, fall) = wins(Vary::Count(0));
    assert!(counts == [1, 2, 3, 4, 5, 6, 7, 8] && fall > 0.5);
    let (levels, fall) = wins(Vary::Level);
    assert!(levels == [1, 2, 3, 4, 5, 6] && fall < -0.3);
}

#[test]
fn an_ogre_drops_a_goblin_with_any_hit_but_the_weakest() {
    let fight = encounter("ogre", "goblin");
    let (attacker, target) = (fight.party[0].clone(), fight.foes[0].clone());
    let count = AttacksToKill {
        edition: Edition::Of2014,
        attacker,
        attack: None,
        target,
        seed: 1,
    }
    .finish()
    .unwrap();
    // +6 hits AC 15 on 9 to 19, where 2d8+4 is short of 7 once in 64; a crit always does it.
    let at_once = 11.0 / 20.0 * 63.0 / 64.0 + 1.0 / 20.0;
    assert!((count.exact.pmf[1] - at_once).abs() < 1e-12);
    assert!((count.simulated.pmf[1] - at_once).abs() < 0.015);
}

#[test]
fn a_characters_edits_survive_a_new_level() {
    let mut hero = encounter("plain fighter 3", "goblin").party.remove(0);
    let stock = roster::creature(&hero, Edition::Of2014).unwrap();
    let mut edited = stock.clone();
    (
        edited.stats.ac,
        edited.stats.hp,
        edited.stats.saves[Ability::Wisdom],
    ) = (21, 31, 7);
    edited
        .features
        .retain(|feature| feature.name != "Second Wind");
    hero.edits = Edits::between(&stock, &edited);
    assert_eq!(roster::creature(&hero, Edition::Of2014).unwrap(), edited);

    let Who::Character(build) = &mut hero.who else {
        panic!("a fighter is a character")
    };
    build.level = 5;
    let later = roster::creature(&hero, Edition::Of2014).unwrap();
    // Two more levels of 6 + 2 hit points.
    assert_eq!(
        (
            later.stats.ac,
            later.stats.hp,
            later.stats.saves[Ability::Wisdom]
        ),
        (21, 31 + 16, 7)
    );
    let has = |name| later.features.iter().any(|feature| feature.name == name);
    assert!(has("Extra Attack") && !has("Second Wind") && !hero.is_stock());
}

#[test]
fn a_change_of_edition_swaps_the_monsters_that_have_a_namesake() {
    let mut fight = encounter("fighter 1", "goblin, ogre, orc");
    change_edition(&mut fight, Edition::Of2024);
    let hp: Vec<u32> = fight
        .foes
        .iter()
        .map(|group| roster::creature(group, fight.edition).unwrap().stats.hp)
        .collect();
    assert_eq!(hp, [10, 68, 15]);
    change_edition(&mut fight, Edition::Of2014);
    assert_eq!(fight, encounter("fighter 1", "goblin, ogre, orc"));
}

#[test]
fn what_is_ignored_in_a_fight_is_listed() {
    assert_eq!(
        left_out(&encounter("guard", "2 goblins, phase spider")),
        [("Phase Spider".into(), vec!["Ethereal Jaunt".into()])]
    );
}
