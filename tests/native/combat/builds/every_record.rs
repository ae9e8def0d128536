//! Every record is filled in, and fought with.

use augury::content::perks::{self, Kind};
use augury::content::{character, classes, gear, spellbook};
use rayon::prelude::*;

use crate::combat::rehearsal::*;

/// It can be worked out and compiled, nothing of it is lacking, and it fights to an end.
fn fights(build: Build, edition: Edition) {
    let about = format!("{edition} {build:?}");
    let creature =
        character::creature(&build, edition).unwrap_or_else(|why| panic!("{about}: {why}"));
    let fighter = spellbook::prepare(creature.named(), edition);
    let lacking = fighter
        .ignored()
        .find(|it| it.support != Support::Ignored(String::new()) || !it.wording.is_empty());
    assert!(
        build.extras.len() > 20 || lacking.is_none(),
        "{about}: {lacking:?}"
    );
    let mut encounter = encounter(edition, "guard", "2 ogres");
    encounter.party.push(Group::of(1, Who::Character(build)));
    let lineup = augury::content::roster::lineup(&encounter).unwrap();
    let scenario = Scenario::new(&lineup).unwrap_or_else(|why| panic!("{about}: {why}"));
    assert_ne!(
        Fight::new(&scenario).play(1, 0).outcome,
        Outcome::Stalemate,
        "{about}"
    );
}

fn in_both(builds: Vec<Build>) {
    builds.into_par_iter().for_each(|build| {
        EDITIONS
            .into_iter()
            .for_each(|edition| fights(build.clone(), edition))
    });
}

#[test]
fn every_stock_of_every_class_at_every_level() {
    let each = |name| {
        Stock::ALL
            .iter()
            .flat_map(move |&stock| (1..=20).map(move |level| Build::of(stock, name, level)))
    };
    let builds: Vec<Build> = classes::all()
        .iter()
        .flat_map(|it| each(&it.name))
        .collect();
    for (build, edition) in builds
        .iter()
        .flat_map(|it| EDITIONS.map(|edition| (it, edition)))
    {
        let choices = character::Choices::of(build, edition).unwrap();
        assert_eq!(choices.others, [""; 0], "{edition} {build:?}");
        assert!(
            choices.perks.iter().all(|it| choices.suits(it)),
            "{edition} {build:?}"
        );
    }
    in_both(builds);
}

#[test]
fn every_subclass_at_every_level() {
    let each = |it: &'static perks::Perk| {
        (1..=20).map(|level| Build {
            subclass: it.name.clone(),
            ..Build::new(&it.class, level)
        })
    };
    in_both(perks::shelf(Kind::Subclass).iter().flat_map(each).collect());
}

#[test]
fn every_species_style_feat_and_item() {
    let bare = [("fighter", 1), ("monk", 6), ("wizard", 11), ("paladin", 17)]
        .map(|(class, level)| Build::new(class, level));
    let species = perks::shelf(Kind::Species).iter().flat_map(|it| {
        bare.clone().map(|build| Build {
            species: it.name.clone(),
            ..build
        })
    });
    let taken = perks::takeable().flat_map(|it| {
        bare.clone().map(|build| Build {
            extras: vec![it.name.clone()],
            ..build
        })
    });
    in_both(species.chain(taken).collect());
}

#[test]
fn every_weapon_with_everything_at_once() {
    let extras: Vec<String> = perks::takeable()
        .map(|it| it.name.clone())
        .chain(EDITIONS.into_iter().flat_map(character::borrowable))
        .collect();
    let each = |(weapon, level): (&gear::Weapon, u8)| Build {
        weapon: weapon.name.clone(),
        extras: extras.clone(),
        ..Build::new("rogue", level)
    };
    in_both(
        gear::weapons()
            .iter()
            .zip((1..=20).cycle())
            .map(each)
            .collect(),
    );
}

#[test]
fn every_pair_of_classes() {
    let all = classes::all();
    let pairs = all
        .iter()
        .flat_map(|a| all.iter().filter(|b| a.name != b.name).map(move |b| (a, b)));
    let each = |(a, b): (&classes::Class, &classes::Class)| Build {
        multiclass: vec![ClassLevels {
            class: b.name.clone(),
            level: 3,
            subclass: String::new(),
        }],
        ..Build::of(Stock::Typical, &a.name, 6)
    };
    in_both(pairs.map(each).collect());
}

#[test]
fn a_name_finds_one_record() {
    let mut names = std::collections::BTreeSet::new();
    let all = [Kind::Subclass, Kind::Species]
        .into_iter()
        .flat_map(perks::shelf)
        .chain(perks::takeable());
    for perk in all {
        let own: std::collections::BTreeSet<String> = perk
            .names()
            .map(|it| perks::letters(it).collect())
            .collect();
        own.into_iter()
            .for_each(|name| assert!(names.insert(name), "{}", perk.name));
    }
}
