//! What the players' screen shows.

use super::*;

#[test]
fn the_players_see_no_numbers_tags_waves_or_hidden_names() {
    let mut it = encounter("fighter 5", "doppelganger, ogre, imp, troll");
    it.foes[3].late = 2;
    let mut table = Table::begun(it);
    table.amend("Doppelganger", |it| it.veil = Veil::Nameless);
    table.amend("Imp", |it| it.veil = Veil::Unseen);
    let secret = Tag {
        name: "Cursed".into(),
        ..Tag::of(Condition::Poisoned)
    };
    table
        .hurt("Ogre", 30)
        .mark("Ogre", "Ogre", Marking::Tag(secret), Span::Usual);
    let seen = table.scene().for_players().rows.into_iter();
    let seen = Vec::from_iter(
        seen.map(|it| format!("{} {} {}", it.name, it.looks, it.conditions.concat())),
    );
    assert_eq!(
        seen,
        [
            "Fighter 5 unhurt ",
            "Unknown A unhurt ",
            "Ogre bloodied poisoned"
        ]
    );
}

#[test]
fn a_hidden_name_keeps_its_letter_and_a_newcomer_gets_one() {
    let mut table = Table::of("fighter 5", "ogre, imp");
    let seen = |table: &Table| {
        let rows = table.scene().for_players().rows.into_iter();
        let mut names = Vec::from_iter(rows.map(|it| it.name));
        names.sort();
        names.join(", ")
    };
    table.amend("Imp", |it| it.veil = Veil::Nameless);
    assert_eq!(seen(&table), "Fighter 5, Ogre, Unknown H");
    table.amend("Ogre", |it| it.veil = Veil::Nameless);
    table
        .declare(Deed::Join {
            side: Side::Foes,
            groups: encounter("fighter 5", "troll").foes,
            initiative: None,
        })
        .land();
    assert_eq!(seen(&table), "Fighter 5, Unknown A, Unknown H, Unknown O");
}
