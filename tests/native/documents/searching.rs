//! What a DM types finds what they mean. The expected monsters are read off the SRD's stat blocks.

use augury::content::search::{Order, Search};
use augury::content::{bestiary, roster, typed};
use augury::documents::Records;
use augury::model::{Edition, Term};

const EDITION: Edition = Edition::Of2014;

fn names(search: &Search) -> Vec<String> {
    let found = Records::default().find(search, EDITION);
    found.iter().map(|it| it.listing.name.clone()).collect()
}

fn found(text: &str) -> Vec<String> {
    names(&Search::typed(text))
}

#[test]
fn a_word_finds_by_nature_as_well_as_by_name() {
    for (text, wanted, unwanted) in [
        ("underdark", "Drow", "Camel"),
        ("Archers", "Scout", "Ogre"),
        ("legendary", "Lich", "Mage"),
        ("caster", "Mage", "Knight"),
        ("brute", "Ogre", "Goblin"),
        ("soldier", "Knight", "Ogre"),
        ("skirmisher", "Goblin", "Zombie"),
        ("controller", "Ghoul", "Skeleton"),
        ("blaster", "Hell Hound", "Wolf"),
        ("healer", "Priest", "Bandit"),
        ("undead that fly", "Specter", "Zombie"),
        ("burrowing", "Bulette", "Owlbear"),
        (
            "cold damage con save",
            "Young White Dragon",
            "Young Red Dragon",
        ),
        ("huge beast", "Elephant", "Hill Giant"),
        ("wolves", "Dire Wolf", "Worg"),
        ("red drag", "Adult Red Dragon", "Adult Blue Dragon"),
        ("will-o'-wisp", "Will-o'-Wisp", "Wight"),
        ("swarms of rats", "Swarm of Rats", "Giant Rat"),
        ("crab", "Giant Crab", "Ogre"),
    ] {
        let found = found(text);
        let has = |name: &str| found.iter().any(|it| it == name);
        assert!(has(wanted) && !has(unwanted), "{text}: {found:?}");
    }
}

#[test]
fn a_range_of_cr_is_the_same_however_it_is_typed() {
    let rated = |low: f64, high: f64| {
        let fits = |cr: f64| (low..=high).contains(&cr);
        bestiary::all(EDITION)
            .iter()
            .filter(|it| fits(it.cr.unwrap().number()))
            .count()
    };
    for (texts, count) in [
        (
            &["cr 3-6", "CR3–6", "cr 3 - 6", "cr: 3 to 6", "cr 6-3", "3-6"][..],
            rated(3.0, 6.0),
        ),
        (&["cr 20+", "cr >= 20", "cr>19"], rated(20.0, 30.0)),
        (&["cr <1", "cr 0-1/2", "cr <= 0.5"], rated(0.0, 0.5)),
        (&["cr 1/4", "cr ¼", "cr 1 / 4"], rated(0.25, 0.25)),
        (&["cr 99", "cr <0"], 0),
    ] {
        for text in texts {
            assert_eq!(found(text).len(), count, "{text}");
        }
    }
}

#[test]
fn names_come_before_natures_and_an_order_overrides_both() {
    assert_eq!(found("wolf")[0], "Wolf");
    assert!(found("fire")[0].starts_with("Fire "));
    let mut search = Search::typed("legendary");
    search.order = Order::Strongest;
    assert_eq!(names(&search)[0], "Tarrasque");
}

#[test]
fn every_shipped_monster_is_first_for_its_own_name() {
    for &edition in Edition::ALL {
        for monster in bestiary::all(edition) {
            let found = Records::default().find(&Search::typed(&monster.name), edition);
            assert_eq!(
                found.first().map(|it| &it.listing.name),
                Some(&monster.name)
            );
        }
    }
}

#[test]
fn the_foe_box_takes_a_list_as_it_is_spoken() {
    let read = |text| Records::default().foes(text, EDITION);
    for (spoken, plain) in [
        ("2 ogres and 5 wolves", "2 ogre, 5 wolf"),
        ("two ogres", "2 ogre"),
        (
            "An Ogre, a dozen goblins, and three worgs",
            "ogre, 12 goblin, 3 worg",
        ),
        ("ogre + 2 wolves & a pair of orcs", "ogre, 2 wolf, 2 orc"),
    ] {
        let plain = typed::side(plain, EDITION, |_| None).unwrap();
        assert_eq!(read(spoken).unwrap(), (plain, Vec::new()), "{spoken}");
    }
    assert!(
        read("ogre and gobblin")
            .unwrap_err()
            .to_string()
            .contains("Did you mean Goblin")
    );
    assert!(
        read("0 undead")
            .unwrap_err()
            .to_string()
            .contains("from 1 to 500")
    );

    // The SRD's undead of CR 3 are the mummy and the wight.
    let (groups, said) = read("two undead cr 3 and an ogre").unwrap();
    assert_eq!(roster::in_words(&groups, EDITION), "2 × Mummy, Ogre");
    assert_eq!(said, ["Mummy is the first of 2 that fit “undead cr 3”."]);
}
