//! Balancing, generating and comparing.

use augury::content::{roster, typed};
use augury::model::{Challenge, CreatureType, Edition, Encounter, Environment, Risk};
use augury::planning::*;
use augury::stats::Work;
use rayon::prelude::*;

fn encounter(party: &str, foes: &str) -> Encounter {
    let side = |text| typed::side(text, Edition::Of2014, |_| None).unwrap_or_default();
    Encounter {
        party: side(party),
        foes: side(foes),
        ..Encounter::default()
    }
}

fn lands(encounter: &Encounter, target: Target) -> bool {
    let tally = Forecast {
        encounter: encounter.clone(),
        seed: 777,
        fights: Some(4_000),
    }
    .finish()
    .unwrap();
    target.miss(&Danger::from(&tally)) == 0.0
}

/// Of ten fights with three targets each, every `step`th is balanced, and tried on other dice.
fn misses(step: usize) -> Vec<String> {
    let fights = [
        ("fighter 1, cleric 1, rogue 1, wizard 1", "5 goblins"),
        (
            "barbarian 2, bard 2, ranger 2, druid 2, monk 2",
            "4 orcs, 2 wolves",
        ),
        ("fighter 3, cleric 3, rogue 3, wizard 3", "ogre, 6 goblins"),
        ("paladin 4, sorcerer 4, rogue 4", "owlbear"),
        ("2 fighter 5, cleric 5, warlock 5", "troll, 3 ghouls"),
        ("barbarian 6, monk 6, bard 6, wizard 6", "2 hill giants"),
        (
            "ranger 7, paladin 7, druid 7, rogue 7",
            "6 bugbears, veteran",
        ),
        ("fighter 8, cleric 8, rogue 8, wizard 8", "young red dragon"),
        ("3 fighter 9, 2 rogue 9", "frost giant, 2 winter wolves"),
        (
            "paladin 12, barbarian 12, ranger 12, cleric 12",
            "2 fire giants",
        ),
    ];
    let targets = ["down=40..60,wipe=..2", "down=10..30", "win=70..85"]
        .map(|it| it.parse::<Target>().unwrap());
    let cases = fights
        .iter()
        .flat_map(|&(party, foes)| targets.map(|target| (encounter(party, foes), target)));
    let is_miss = |(encounter, target): &(Encounter, Target)| {
        let found = Balance::new(encounter.clone(), *target, Vec::new(), 1)
            .finish()
            .unwrap();
        !lands(&found.best()[0].encounter, *target)
    };
    let cases: Vec<_> = cases.step_by(step).collect();
    cases
        .into_par_iter()
        .filter(is_miss)
        .map(|(it, target)| format!("{}: {target}", roster::in_words(&it.foes, it.edition)))
        .collect()
}

#[test]
fn first_suggestions_land_in_the_target_on_other_dice() {
    let misses = misses(4);
    assert!(misses.len() <= 1, "of 8, these missed: {misses:?}");
}

#[test]
#[ignore = "it takes minutes"]
fn nine_first_suggestions_in_ten_land_in_the_target_on_other_dice() {
    let misses = misses(1);
    println!("{} of 30 missed: {misses:?}", misses.len());
    assert!(misses.len() <= 3);
}

#[test]
fn suggestions_differ_come_smallest_first_and_leave_a_pinned_foe_alone() {
    let planned = encounter("4 fighter 3", "ogre, 8 goblins");
    let found = Balance::new(planned.clone(), "down=20..45".parse().unwrap(), vec![0], 1)
        .finish()
        .unwrap();
    let best = found.best();
    assert!(
        best.len() == 3
            && best.is_sorted_by(|a, b| a.size <= b.size)
            && best[0].kind != best[1].kind,
        "{best:#?}"
    );
    assert!(
        best.iter()
            .all(|it| it.encounter.foes[0] == planned.foes[0] && it.miss == 0.0)
    );
}

#[test]
fn a_target_out_of_reach_is_said_to_be_and_the_nearest_is_shown() {
    // Every wipe is also a drop.
    let found = Balance::new(
        encounter("fighter 1", "goblin"),
        "down=..10,wipe=50..".parse().unwrap(),
        Vec::new(),
        1,
    )
    .finish()
    .unwrap();
    assert!(!found.is_met() && found.best()[0].miss > 0.0);
    let pinned = Balance::new(
        encounter("fighter 1", "goblin"),
        "safe".parse().unwrap(),
        vec![0],
        1,
    )
    .finish();
    assert!(pinned.unwrap_err().to_string().contains("pinned"));
}

#[test]
fn a_target_reads_the_same_however_it_is_typed() {
    let clean = Target::from([
        (0.0, 100.0),
        (40.0, 60.0),
        (0.0, 100.0),
        (0.0, 2.0),
        (0.0, 100.0),
    ]);
    // As the page has always remembered it.
    assert_eq!(
        serde_json::from_str("[[0,100],[40,60],[0,100],[0,2],[0,100]]").ok(),
        Some(clean)
    );
    for typed in [
        "down=40..60,wipe=..2",
        " Wipe < 2% ; DOWN = 40–60% ",
        "risky",
    ] {
        assert_eq!(typed.parse(), Ok(clean), "{typed}");
    }
    for (typed, cause) in [
        ("down=60..40", "low to high"),
        ("drop=1..2", "not a target"),
        ("down=nan..", "low to high"),
        ("", "at least one"),
    ] {
        assert!(
            typed
                .parse::<Target>()
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{typed}"
        );
    }
}

#[test]
fn generated_encounters_keep_the_boss_the_type_and_the_aim() {
    let ratings = (Challenge::nearest(0.25), Challenge::nearest(2.0));
    let planned = encounter("fighter 5, cleric 5, rogue 5, wizard 5", "wight");
    let generator = |aim| Generator {
        encounter: planned.clone(),
        aim,
        kind: Some(CreatureType::Undead),
        environment: None,
        ratings,
        seed: 1,
    };
    let target = "down=25..55".parse().unwrap();
    let (by_risk, by_grade) = (
        generator(Aim::Risk(target)).finish().unwrap(),
        generator(Aim::Grade("Hard".into())).finish().unwrap(),
    );
    assert!(
        by_risk.best().len() == 3 && by_risk.best().iter().all(|it| lands(&it.encounter, target)),
        "{by_risk:#?}"
    );
    // Four characters of level 5 find 3,000 to 4,399 adjusted XP hard.
    assert!(
        by_grade.best().len() == 3
            && by_grade
                .all
                .iter()
                .all(|it| (3_000..4_400)
                    .contains(&BookRating::of(&it.encounter).unwrap().adjusted_xp()))
    );
    for foes in by_risk
        .all
        .iter()
        .chain(&by_grade.all)
        .map(|it| &it.encounter.foes)
    {
        let added = roster::creature(&foes[1], Edition::Of2014).unwrap();
        assert!(
            foes[0] == planned.foes[0]
                && added.stats.kind == CreatureType::Undead
                && (ratings.0..=ratings.1).contains(&added.cr.unwrap())
        );
    }
}

#[test]
fn generated_foes_share_a_home_and_sharks_keep_to_the_water() {
    let generated = |environment, has_shark: bool| {
        let mut encounter = encounter("4 fighter 3", "reef shark");
        encounter.foes.retain(|_| has_shark);
        let generator = Generator {
            encounter,
            aim: Aim::Grade("Hard".into()),
            kind: Some(CreatureType::Beast),
            environment,
            ratings: (Challenge::nearest(0.125), Challenge::nearest(5.0)),
            seed: 1,
        };
        let found = (0..12).flat_map(|batch| generator.run(batch).unwrap().all);
        let profile = |it: &_| roster::creature(it, Edition::Of2014).unwrap().profile;
        let sides =
            Vec::from_iter(found.map(|it| Vec::from_iter(it.encounter.foes.iter().map(profile))));
        assert!(sides.len() >= 6);
        sides
    };
    for side in generated(None, false) {
        let is_shared = |place| side.iter().all(|it| it.environments.contains(place));
        assert!(side[0].environments.iter().any(is_shared), "{side:?}");
        assert!(side.iter().all(|it| !it.only_swims()), "{side:?}");
    }
    let desert = generated(Some(Environment::Desert), false).concat();
    assert!(
        desert
            .iter()
            .all(|it| it.environments.contains(&Environment::Desert))
    );
    assert!(generated(None, true).concat().iter().all(|it| it.swim > 0));
}

#[test]
fn a_fight_differs_from_itself_by_nothing_and_shared_dice_narrow_a_difference() {
    let planned = encounter("4 fighter 3", "2 ogres, 6 goblins");
    let twins = Comparison {
        versions: vec![Version::fresh("", planned.clone()); 2],
        seed: 1,
    }
    .finish()
    .unwrap();
    assert!(
        Risk::ALL
            .iter()
            .all(|&risk| twins[1].risks[risk].mean() == 0.0)
            && twins[1].rounds.mean() == 0.0
    );
    let found = what_matters(&planned).finish().unwrap();
    let drops = |name: &str| found.iter().find(|it| it.name == name).unwrap().risks.drop;
    for name in [
        "One more Goblin",
        "Foes +1 AC",
        "Foes +10% HP",
        "Party surprised",
        "One Fighter 3 fewer",
    ] {
        let interval = drops(name).interval();
        assert!(interval.0 > 0.0, "{name}: {interval:?}");
    }
    assert!(drops("Foes surprised").interval().1 < 0.0);
    let (base, tougher) = (drops("As planned").rate(), drops("Foes +10% HP"));
    let variance = |share: f64| share * (1.0 - share) / base.trials as f64;
    assert!(
        tougher.interval().1 - tougher.mean()
            < 1.96 * (variance(base.share()) + variance(tougher.rate().share())).sqrt()
    );
}

#[test]
fn the_offer_that_is_shown_early_stays_on_top() {
    let fight = encounter("fighter 3, cleric 3, rogue 3, wizard 3", "2 goblins, ogre");
    let balance = Balance::new(fight, "tense".parse().unwrap(), Vec::new(), 1);
    let (mut so_far, mut batch) = (Suggestions::default(), 0);
    while so_far.early().is_none() {
        Balance::merge(&mut so_far, balance.run(batch).unwrap());
        batch += 1;
    }
    assert!(batch < balance.batches());
    let found = balance.finish().unwrap();
    let offered = found.offered();
    assert_eq!(Some(offered[0]), so_far.early());
    let changes = std::collections::BTreeSet::from_iter(offered.iter().map(|it| &it.change));
    assert_eq!(changes.len(), 3);
    assert!(offered.iter().all(|it| it.miss == 0.0));
}

#[test]
fn a_scaled_monster_is_shown_early_only_once_the_simple_changes_have_failed() {
    let party = "fighter 6, cleric 6, rogue 6, wizard 6";
    let fight = encounter(party, "young red dragon");
    let mut stage = Balance::new(fight, "risky".parse().unwrap(), Vec::new(), 1);
    let (mut found, mut shown) = (Suggestions::default(), Vec::new());
    for _ in ["single changes", "pairs"] {
        found = stage.run(0).unwrap();
        for batch in 1..stage.batches() {
            Balance::merge(&mut found, stage.run(batch).unwrap());
            shown.push(found.early().cloned());
        }
        stage = stage.next_stage(&found).unwrap_or(stage);
    }
    let top = found.offered()[0];
    assert!(top.scales() && top.miss == 0.0, "{}", top.change);
    assert!(found.all.iter().all(|it| it.scales() || it.miss > 0.0));
    assert_eq!(shown[shown.len() - 2].as_ref(), Some(top));
    shown.dedup();
    assert_eq!(shown, [None, Some(top.clone())]);
}
