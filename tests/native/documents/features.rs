//! A feature is known by its key, whatever it is called.

use augury::content::{roster, typed};
use augury::documents::{Rewording, edit_creature};
use augury::formats::{describe, import::Reword, ready::Ready};
use augury::model::{Creature, Edition, Feature, Group, Side, Support, Takes, Who};
use augury::planning::Forecast;
use augury::stats::Work;

use super::{Tab, warden};

fn rename(creature: &mut Creature, key: &str, name: &str) {
    let feature = Feature {
        name: name.into(),
        ..creature.feature(key).unwrap()
    };
    creature.put_feature(key, feature);
}

fn multiattack(creature: Creature) -> (String, Support) {
    let feature = creature.named().features.remove(0);
    (describe::feature(&feature), feature.support)
}

fn names(creature: &Creature) -> Vec<&str> {
    creature
        .features
        .iter()
        .map(|it| it.name.as_str())
        .collect()
}

#[test]
fn renaming_an_attack_leaves_the_fight_as_it_was() {
    let mut tab = Tab::furnished();
    let odds = |tab: &Tab| {
        let forecast = Forecast {
            encounter: tab.encounter("crypt"),
            seed: 1,
            fights: Some(400),
        };
        forecast.finish().unwrap().risks()
    };
    let before = odds(&tab);
    // On its way it has the name of the other attack, and no name at all.
    for name in ["", "Vine", "Vine Smash", "Root Smash"] {
        tab.edit_foe("crypt", |it| rename(it, "Slam", name));
    }
    assert_eq!(odds(&tab), before);
    assert!(multiattack(tab.foe("crypt")).0.contains("Root Smash × 2"));
}

#[test]
fn a_multiattack_says_when_an_attack_is_gone() {
    let mut creature = warden();
    creature.remove_feature("Slam");
    assert_eq!(
        multiattack(creature).1,
        Support::Ignored("Slam, which it does not have".into())
    );
}

#[test]
fn typing_a_new_attacks_name_takes_no_stock_attack_away() {
    let mut tab = Tab::furnished();
    tab.add("solo", Side::Party, "owlbear");
    let owlbear = |tab: &Tab| tab.encounter("solo").party.remove(0);
    tab.edit_group("solo", &owlbear(&tab), |it| {
        it.put_feature("new", it.feature("Claws").unwrap())
    });
    for typed in 1..="Beak Jab".len() {
        tab.edit_group("solo", &owlbear(&tab), |it| {
            rename(it, "new", &"Beak Jab"[..typed])
        });
    }
    let creature = roster::creature(&owlbear(&tab), Edition::Of2014).unwrap();
    let attacks: Vec<&str> = creature
        .attacks()
        .iter()
        .map(|it| it.0.name.as_str())
        .collect();
    assert_eq!(attacks, ["Beak", "Claws", "Beak Jab"]);
}

#[test]
fn every_monster_fights_the_same_with_all_its_features_renamed() {
    for monster in augury::content::bestiary::all(Edition::Of2014)
        .iter()
        .step_by(7)
    {
        let mut tab = Tab::furnished();
        tab.edit(
            "crypt",
            augury::documents::Edit::Balanced(Vec::new(), Default::default()),
        );
        tab.add("crypt", Side::Foes, &monster.name.replace(',', ""));
        let mut encounter = tab.encounter("crypt");
        let odds = |encounter: &augury::model::Encounter| {
            let forecast = Forecast {
                encounter: encounter.clone(),
                seed: 1,
                fights: Some(40),
            };
            let tally = forecast.finish().unwrap();
            (tally.risks(), tally.round_odds().mean())
        };
        let before = odds(&encounter);
        let group: &mut Group = &mut encounter.foes[0];
        let mut creature = roster::as_written(group, Edition::Of2014).unwrap();
        for (number, feature) in creature.features.clone().iter().enumerate() {
            rename(&mut creature, feature.key(), &format!("Knack {number}"));
        }
        edit_creature(group, creature, Edition::Of2014).unwrap();
        assert_eq!(odds(&encounter), before, "{}", monster.name);
    }
}

#[test]
fn attacks_a_turn_keeps_a_multiattacks_own_attacks() {
    let mut creature = warden();
    creature.set_attacks_a_turn(3);
    assert_eq!(creature, warden());
    creature.set_attacks_a_turn(4);
    let words = multiattack(creature).0;
    assert!(
        words.contains("Slam × 3") && words.contains("Vine"),
        "{words}"
    );
}

#[test]
fn a_renamed_feature_that_is_read_again_is_still_one_feature() {
    let mut creature = warden();
    rename(&mut creature, "Slam", "Root Smash");
    let rewording = Rewording::of(&creature, Some("Slam"));
    let text = "Root Smash. Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 7 (2d6) cold damage.";
    let work = Reword {
        creature: rewording.rest.clone(),
        takes: Takes::Action,
        text: text.into(),
    };
    creature.stats.ac = 19;
    rewording.finish(work.finish().unwrap(), &mut creature, &|| "new".into());
    assert_eq!(names(&creature), ["Multiattack", "Root Smash", "Vine"]);
    assert_eq!(
        (
            creature.features[1].attack().unwrap().to_hit,
            creature.stats.ac
        ),
        (9, 19)
    );
    assert!(multiattack(creature).0.contains("Root Smash × 2"));
}

#[test]
fn a_name_cannot_turn_its_sentence_round() {
    let creature = Creature {
        name: "Odd\u{202e}one".into(),
        ..warden()
    };
    assert_eq!(creature.named().name, "Oddone");
}

#[test]
fn a_pasted_attack_fits_a_ready_form_and_keeps_its_wording() {
    let slam = warden().feature("Slam").unwrap();
    let mut ready = Ready::of(&slam).unwrap();
    ready.to_hit += 2;
    assert_eq!((ready.to_hit, ready.feature().wording), (9, slam.wording));
}

#[test]
fn the_editor_shows_the_picked_beast_and_an_edit_does_not_pin_it() {
    let mut druid = typed::side("moon druid 6", Edition::Of2014, |_| None)
        .unwrap()
        .remove(0);
    let Who::Character(build) = &mut druid.who else {
        panic!("not a character")
    };
    build
        .creatures
        .insert("Wild Shape".into(), "Giant Boar".into());
    let mut shown = roster::as_written(&druid, Edition::Of2014).unwrap();
    assert_eq!(
        shown.feature("Wild Shape").unwrap().creature().unwrap(),
        "Giant Boar"
    );
    shown.stats.hp += 1;
    shown.features.push(Feature::named("Knack"));
    edit_creature(&mut druid, shown, Edition::Of2014).unwrap();
    assert_eq!(
        (druid.edits.extra_hp, druid.edits.features),
        (1, vec![Feature::named("Knack")])
    );
}

#[test]
fn undoing_the_first_of_two_new_names_keeps_the_feature_in_its_multiattack() {
    let mut tab = Tab::furnished();
    let steps = ["Thump", "Wallop"].map(|name| {
        tab.edit_creature("warden", |it| {
            let slam = it.feature("Slam").unwrap();
            it.put_feature(
                "Slam",
                Feature {
                    name: name.into(),
                    ..slam
                },
            );
        })
    });
    tab.0.undo_step(steps[0].unwrap());
    let warden = tab.creature("warden").named();
    assert_eq!(
        (
            warden.attacks()[0].0.name.as_str(),
            warden.ignored().count()
        ),
        ("Wallop", 0)
    );
}
