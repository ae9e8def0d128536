//! The attacks, contest and calibration labs on real creatures.

use augury::combat::Edge;
use augury::content::{bestiary, roster, typed};
use augury::labs::attacks::{Case, Converter, Curves, FiveE, Matchup, OneCase};
use augury::labs::calibration::{Calibration, FightRows, FullEngine, Grade, OneFight};
use augury::labs::contest::{Attribute, Entity, Kind, Likeness, Rematch, Sparring};
use augury::model::{Challenge, Creature, Edition, Term};
use augury::stats::Work;

const EDITION: Edition = Edition::Of2014;

fn creature(entry: &str) -> Creature {
    roster::fighter(&typed::entry(entry, EDITION, &|_| None).unwrap(), EDITION).unwrap()
}

fn matchup(attacker: &str, attack: &str, target: &str) -> Case {
    let (attacker, target) = (creature(attacker), creature(target));
    Case::Creatures(
        Matchup {
            attacker,
            attack: Some(attack.into()),
            target,
            edge: Edge::Neither,
        }
        .into(),
    )
}

fn numbers(to_hit: i32, damage: &str, ac: i32, hp: u32) -> FiveE {
    FiveE {
        to_hit,
        damage: damage.parse().unwrap(),
        ac,
        hp,
        ..FiveE::default()
    }
}

#[test]
fn two_creatures_are_their_stat_blocks_numbers() {
    let mean = |case: Case| case.exact().unwrap().mean();
    let pairs = [
        (
            matchup("orc", "greataxe", "ogre"),
            numbers(5, "1d12+3", 11, 59),
        ),
        (
            matchup("ogre", "greatclub", "imp"),
            FiveE {
                resistant: true,
                ..numbers(6, "2d8+4", 13, 10)
            },
        ),
    ];
    for (creatures, numbers) in pairs {
        assert!((mean(creatures) - mean(Case::FiveE(numbers))).abs() < 1e-12);
    }
}

#[test]
fn a_vulnerable_target_falls_to_one_hit_in_the_share_that_the_dice_give() {
    // A skeleton's 13 HP fall to 7 bludgeoning, doubled. A d4 club needs a crit, whose 2d4 get
    // there in 3 ways of 16.
    let attacks = matchup("acolyte", "club", "skeleton").exact().unwrap();
    assert!((attacks.chance_of(1) - 3.0 / 16.0 / 20.0).abs() < 1e-12);
}

#[test]
fn the_dice_agree_with_the_exact_answer_for_poison_and_for_spells() {
    for case in [
        matchup("giant spider", "bite", "knight"),
        matchup("wizard 5", "fire bolt", "dretch"),
    ] {
        let attacks = OneCase {
            case: case.clone(),
            trials: 10_000,
            seed: 3,
        }
        .finish()
        .unwrap();
        assert!(
            (attacks.simulated().mean() / attacks.exact.mean() - 1.0).abs() < 0.02,
            "{case}"
        );
    }
}

#[test]
fn a_creature_is_charted_and_converted_like_its_numbers() {
    let cases = [
        matchup("orc", "greataxe", "gnoll"),
        Case::FiveE(numbers(5, "1d12+3", 15, 22)),
    ];
    let [creatures, numbers] = cases.map(|case| {
        let curves = Curves {
            case: case.clone(),
            ..Curves::default()
        }
        .finish()
        .unwrap();
        (
            curves.table(),
            Converter {
                from: case,
                ..Converter::default()
            }
            .finish()
            .unwrap()
            .results,
        )
    });
    assert_eq!(creatures, numbers);
}

#[test]
fn the_command_takes_typed_entries() {
    let run = |target: &str| {
        let line = [
            "attacks",
            "5e",
            "--attacker",
            "ogre",
            "--attack",
            "javelin",
            "--target",
            target,
            "--json",
        ];
        std::process::Command::new(env!("CARGO_BIN_EXE_augury"))
            .args(line)
            .output()
            .unwrap()
    };
    // +6 hits a rat's AC 10 on 17 faces, and any hit is enough.
    let json: serde_json::Value = serde_json::from_slice(&run("rat").stdout).unwrap();
    assert!((json["mean"].as_f64().unwrap() - 20.0 / 17.0).abs() < 1e-9);
    let refused = run("gobiln");
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("Goblin")
    );
}

#[test]
fn a_stat_block_is_reduced_to_its_best_routine() {
    let six = |name| Entity::of(&creature(name), Kind::Bestiary).six();
    assert_eq!(six("ogre"), [-1.0, 11.0, 6.0, 1.0, 13.0, 59.0]);
    // A beak of 1d10+5 and claws of 2d8+5.
    assert_eq!(six("owlbear"), [1.0, 13.0, 7.0, 2.0, 12.25, 59.0]);
    // 1d8+3, and 2d8 of poison that a save halves.
    assert_eq!(six("giant spider")[4], 7.5 + 0.75 * 9.0);
    assert_eq!(six("shrieker")[3], 0.0);
}

#[test]
fn a_copy_of_a_monster_is_nearest_to_it_and_fights_it_evenly() {
    let copy = Creature {
        name: "Grug".into(),
        cr: None,
        ..creature("ogre")
    };
    let estimate = Likeness {
        creature: copy.clone(),
        edition: EDITION,
    }
    .finish()
    .unwrap();
    assert_eq!(estimate.neighbours[0].0, "Ogre");
    let bouts = Sparring::new(copy, EDITION).finish().unwrap();
    let against_ogre = bouts
        .results
        .iter()
        .find(|((name, _), _)| name == "Ogre")
        .unwrap()
        .1;
    assert!((against_ogre - 0.5).abs() < 0.2, "{against_ogre}");
    for rating in [estimate, bouts.rating().unwrap()] {
        assert!((1.0..=3.0).contains(&rating.cr.number()), "{rating:?}");
    }
}

#[test]
fn hit_points_raise_a_measured_rating_whatever_the_card_says() {
    let mut ogre = creature("ogre");
    ogre.stats.hp = 600;
    let measured = Sparring {
        fights: 10,
        ..Sparring::new(ogre, EDITION)
    }
    .finish()
    .unwrap()
    .rating()
    .unwrap();
    assert!(measured.cr.number() >= 5.0, "{measured:?}");
}

#[test]
fn estimates_for_the_bestiary_are_mostly_within_a_step_of_the_book() {
    for &edition in Edition::ALL {
        let monsters = bestiary::all(edition);
        let is_close = |monster: &&Creature| {
            let estimate = Likeness {
                creature: (*monster).clone(),
                edition,
            }
            .finish()
            .unwrap();
            estimate.cr.index().abs_diff(monster.cr.unwrap().index()) <= 1
        };
        let close = monsters.iter().filter(is_close).count();
        assert!(
            close * 3 > monsters.len() * 2,
            "{edition}: {close} of {}",
            monsters.len()
        );
    }
}

#[test]
fn the_round_robin_finds_a_creature_whose_rating_is_a_lie() {
    let liar = Creature {
        name: "Kitten".into(),
        cr: Some(Challenge::nearest(0.0)),
        ..creature("tarrasque")
    };
    let upsets = Rematch {
        own: vec![liar],
        fights: 1,
        ..Rematch::default()
    }
    .finish()
    .unwrap()
    .upsets
    .unwrap();
    assert_eq!(upsets.ratings[0].name, "Kitten");
    for findings in [&upsets.simple, &upsets.full] {
        let total: f64 = findings.ranking.iter().map(|place| place.win_share).sum();
        assert!((total / findings.ranking.len() as f64 - 0.5).abs() < 1e-9);
        assert!(findings.r(Attribute::HpDam).unwrap() > findings.r(Attribute::Init).unwrap() + 0.5);
    }
}

fn venture(party: &str, edition: Edition, fights: u32) -> Calibration {
    let party = typed::side(party, edition, |_| None).unwrap();
    Calibration {
        engine: Some(FullEngine {
            edition,
            party,
            ..FullEngine::default()
        }),
        fights,
        ..Calibration::default()
    }
}

#[test]
fn harder_grades_cost_a_real_party_more_at_any_level() {
    for (party, edition) in [
        ("2 fighter 1, cleric 1, rogue 1", Edition::Of2014),
        ("paladin 17, wizard 17, bard 17", Edition::Of2024),
    ] {
        let study = venture(party, edition, 250).finish().unwrap();
        let spent: Vec<i32> = study
            .tallies
            .iter()
            .map(|tally| tally.spent_in_wins().unwrap()[0][1])
            .collect();
        assert!(
            spent.is_sorted() && spent[0] < spent[3],
            "{party}: {spent:?}"
        );
        assert!(
            study.tallies[0].wins.share() > 0.95
                && study.tallies[3].wins.share() < study.tallies[0].wins.share()
        );
    }
}

#[test]
fn an_engine_fight_is_in_its_band_and_is_told_as_it_was_counted() {
    let work = Calibration {
        grades: vec![Grade::Hard],
        ..venture("4 fighter 5", EDITION, 20)
    };
    let rows = FightRows(work.clone()).finish().unwrap();
    assert_eq!(rows.lines().count(), 21);
    for (number, row) in (0..).zip(rows.lines().skip(1)) {
        let story = OneFight {
            calibration: work.clone(),
            number,
        }
        .finish()
        .unwrap();
        // Four level 5 characters: hard starts at 4 x 750 XP, and deadly at 4 x 1,100.
        assert!((3_000.0..4_400.0).contains(&story.fight.group.xp));
        assert!(
            row.starts_with(&format!(
                "{},{},",
                story.fight.party_hp, story.fight.extras_left
            )) && !story.lines.is_empty()
        );
    }
}

#[test]
fn what_the_engine_cannot_calibrate_is_refused() {
    let mut unheard_of = venture("fighter 3", EDITION, 1);
    unheard_of.setup.enemies.crs = vec![Challenge::nearest(29.0)];
    for (work, cause) in [
        (venture("3 guards", EDITION, 1), "needs a character"),
        (unheard_of, "no monster of CR 29"),
    ] {
        let refusal = work.finish().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
