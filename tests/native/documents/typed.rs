//! Parties as they are typed in a lab: the words say who fights.

use augury::documents::Records;
use augury::model::{Edition, Group, Who};

use super::Tab;

const EDITION: Edition = Edition::Of2014;

/// An unnamed fighter with 200 more HP, a stock one, and a cleric called Ilsa.
fn party() -> Vec<Group> {
    let mut party = Records::default()
        .side("fighter 3, fighter 3, cleric 3", EDITION)
        .unwrap();
    party[0].edits.extra_hp = 200;
    party[2].name = "Ilsa".into();
    party
}

#[test]
fn an_edited_character_is_spelt_apart_from_a_stock_one() {
    let all = Records::default();
    let words = Vec::from_iter(party().iter().map(|it| all.spelt(it, EDITION))).join(", ");
    assert_eq!(words, "fighter 3 (edited), fighter 3, Ilsa");
    assert_eq!(
        all.retyped(&format!("{words} "), EDITION, &party(), &[])
            .unwrap(),
        party()
    );
    assert!(
        all.retyped("fighter 3", EDITION, &party(), &party())
            .unwrap()[0]
            .is_stock()
    );
}

#[test]
fn a_named_character_takes_a_count_and_a_semicolon() {
    let read = Records::default()
        .retyped("2 ilsa; ogre", EDITION, &[], &party())
        .unwrap();
    assert_eq!(
        (read.len(), &read[0]),
        (
            2,
            &Group {
                count: 2,
                ..party().remove(2)
            }
        )
    );
}

#[test]
fn a_library_creature_is_typed_as_a_reference() {
    let tab = Tab::furnished();
    let group = tab.0.records().entry("3 Bog Wardens", EDITION).unwrap();
    assert_eq!(group, Group::of(3, Who::Saved("warden".into())));
}
