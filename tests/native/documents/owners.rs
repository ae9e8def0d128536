//! Each edit goes to the owner of what it changes, and to nothing else.

use augury::documents::{Command, Document, Edit, Undone, link};
use augury::model::{Build, Encounter, Seat, Side, Stock, Who};

use super::{Tab, level, roster};

/// "crypt" and "solo" share the Lanterns. Gives the party's id.
fn with_party(tab: &mut Tab) -> String {
    tab.edit("crypt", Edit::NameParty("Lanterns".into()));
    let id = tab.0.records().seated("crypt").unwrap().party_id;
    tab.edit("solo", Edit::UseParty(Some(id.clone())));
    id
}

#[test]
fn a_deleted_creature_stays_in_its_encounters_as_it_last_was() {
    let mut tab = Tab::furnished();
    tab.edit_creature("warden", |it| {
        (it.name, it.stats.hp) = ("Bog King".into(), 150)
    });
    tab.run(Command::Delete("warden".into()));
    tab.run(Command::EmptyBin);
    assert_eq!(
        (tab.foe("crypt").name.as_str(), tab.foe("crypt").stats.hp),
        ("Bog King", 150)
    );

    tab.edit_foe("crypt", |it| it.stats.ac = 20);
    assert_eq!(
        [tab.foe("crypt").stats.ac, tab.foe("solo").stats.ac],
        [20, 15]
    );
    assert_eq!(tab.names(true), ["Bog King"]);
}

#[test]
fn a_partys_stock_and_a_typed_ac_are_the_partys_and_leave_the_foes_alone() {
    let mut tab = Tab::furnished();
    with_party(&mut tab);
    tab.add("crypt", Side::Foes, "rogue 3");
    let (before, fighter) = (
        tab.encounter("crypt"),
        tab.encounter("crypt").party.remove(0),
    );
    tab.edit("crypt", Edit::Ac(fighter.id, Some(21)));
    tab.edit("crypt", Edit::Stock(Stock::Optimised));
    let solo = tab.encounter("solo");
    for member in &solo.party {
        assert!(matches!(&member.who, Who::Character(it) if it.stock == Stock::Optimised));
    }
    let fighter = roster::creature(&solo.party[0], solo.edition).unwrap();
    assert_eq!(fighter.stats.ac, 21);
    assert_eq!(tab.encounter("crypt").foes, before.foes);
}

#[test]
fn a_deleted_party_stays_in_its_encounters_and_does_not_come_back() {
    let mut tab = Tab::furnished();
    let party = with_party(&mut tab);
    let fighter = tab.encounter("crypt").party.remove(0);
    tab.edit(
        "crypt",
        Edit::Build(fighter.id.clone(), Build::new("fighter", 6).into()),
    );
    tab.run(Command::Delete(party));
    tab.edit(
        "solo",
        Edit::Seat(Seat {
            absent: true,
            ..fighter.seat()
        }),
    );
    let seen = |id| {
        (
            level(&tab.encounter(id).party[0]),
            tab.encounter(id).party[0].absent,
        )
    };
    assert_eq!([seen("crypt"), seen("solo")], [(6, false), (6, true)]);
    assert_eq!(tab.names(true), ["Lanterns"]);
}

#[test]
fn balancing_stays_in_its_fight_while_other_edits_are_shared() {
    let mut tab = Tab::furnished();
    tab.balance("solo", 28);
    tab.edit_foe("solo", |it| it.stats.initiative = 4);
    let seen = |it: augury::model::Creature| (it.stats.hp, it.stats.initiative);
    assert_eq!(
        [tab.foe("solo"), tab.foe("crypt"), tab.creature("warden")].map(seen),
        [(121, 4), (93, 4), (93, 4)]
    );

    tab.edit_foe("solo", |it| it.stats.set_hp(110));
    assert_eq!(
        [tab.foe("solo").stats.hp, tab.creature("warden").stats.hp],
        [110, 93]
    );
    tab.edit(
        "solo",
        Edit::Revert(tab.encounter("solo").foes.remove(0).id),
    );
    assert_eq!(tab.foe("solo"), tab.creature("warden"));
}

#[test]
fn arriving_late_is_only_in_this_fight() {
    let mut tab = Tab::furnished();
    with_party(&mut tab);
    let rogue = tab.encounter("crypt").party[1].seat();
    tab.edit("crypt", Edit::Seat(Seat { late: 2, ..rogue }));
    assert_eq!(
        ["crypt", "solo"].map(|id| tab.encounter(id).party[1].late),
        [2, 0]
    );
}

#[test]
fn a_party_with_no_name_goes_to_the_bin_when_another_takes_its_place() {
    let mut tab = Tab::furnished();
    tab.edit("crypt", Edit::UseParty(None));
    assert_eq!(tab.encounter("crypt").party, []);
    let binned = tab.0.records().all().find(|it| it.deleted).unwrap();
    assert!(matches!(&binned.document, Document::Party(it) if it.members.len() == 2));
}

#[test]
fn an_edit_finds_its_group_wherever_that_has_moved() {
    let mut tab = Tab::furnished();
    tab.add("solo", Side::Foes, "goblin, worg");
    let foes = tab.encounter("solo").foes;
    tab.edit("solo", Edit::Remove(foes[0].id.clone()));
    tab.edit_group("solo", &foes[1], |it| it.stats.set_hp(20));
    let hp = |group| {
        roster::creature(group, Default::default())
            .unwrap()
            .stats
            .hp
    };
    assert_eq!(
        Vec::from_iter(tab.encounter("solo").foes.iter().map(hp)),
        [20, 26]
    );

    let gone = Command::Edit("solo".into(), Edit::Revert(foes[0].id.clone()));
    assert!(
        tab.0
            .apply("solo", vec![gone])
            .unwrap_err()
            .to_string()
            .contains("no longer in the fight")
    );
}

#[test]
fn an_older_step_is_undone_alone() {
    let mut tab = Tab::furnished();
    let balancing = tab.balance("solo", -34).unwrap();
    tab.edit("solo", Edit::Name("Renamed".into()));
    assert_eq!(tab.0.undo_step(balancing), Undone::Whole);
    assert_eq!(
        (
            tab.foe("solo").stats.hp,
            tab.encounter("solo").name.as_str()
        ),
        (93, "Renamed")
    );
    assert_eq!(tab.0.undo_step(balancing), Undone::Nothing);
}

#[test]
fn undo_leaves_what_has_been_changed_again_elsewhere() {
    let mut tab = Tab::furnished();
    tab.edit_foe("solo", |it| (it.stats.ac, it.stats.speed) = (16, 40));
    tab.edit_creature("warden", |it| it.stats.ac = 18);
    assert_eq!(tab.0.undo("solo"), Undone::InPart);
    assert_eq!(
        (tab.foe("solo").stats.ac, tab.foe("solo").stats.speed),
        (18, 30)
    );
}

#[test]
fn two_deletions_can_both_be_taken_back() {
    let mut tab = Tab::furnished();
    let steps = ["crypt", "solo"].map(|id| tab.run(Command::Delete(id.into())).unwrap());
    let emptying = tab.run(Command::EmptyBin).unwrap();
    assert_eq!(tab.0.records().all().count(), 1);
    for step in [emptying, steps[0], steps[1]] {
        assert_eq!(tab.0.undo_step(step), Undone::Whole);
    }
    assert_eq!(tab.names(false), ["Bog Warden", "crypt", "solo"]);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut tab = Tab::furnished();
    let before = tab.0.backup();
    let horde = tab
        .0
        .records()
        .side("ogre, 500 goblins", Default::default())
        .unwrap();
    let edits = [Edit::Name("Lost".into()), Edit::Add(Side::Foes, horde)];
    let commands = edits.map(|edit| Command::Edit("solo".into(), edit));
    assert!(tab.0.apply("solo", commands.into()).is_err());
    assert_eq!(tab.0.backup(), before);
}

#[test]
fn ones_own_link_opens_ones_own_encounter() {
    let mut tab = Tab::furnished();
    with_party(&mut tab);
    let sent =
        link::unpack_encounter(&link::pack_encounter(&tab.encounter("crypt")).unwrap()).unwrap();
    assert!(matches!(sent.foes[0].who, Who::Homebrew(_)));
    assert_eq!(tab.0.receive(sent.clone()).unwrap(), "crypt");

    tab.add("crypt", Side::Foes, "ogre");
    let copy = tab.0.receive(sent.clone()).unwrap();
    assert_eq!(tab.0.receive(sent).unwrap(), copy);
    tab.edit(
        &copy,
        Edit::Build(
            tab.encounter(&copy).party.remove(0).id,
            Build::new("fighter", 9).into(),
        ),
    );
    assert_eq!(
        tab.names(false),
        ["Bog Warden", "Lanterns", "crypt", "crypt (shared)", "solo"]
    );
    assert_eq!(level(&tab.encounter("crypt").party[0]), 5);
}

#[test]
fn an_example_is_stored_once_it_is_edited_or_used() {
    let mut tab = Tab::furnished();
    for id in ["edited", "used", "untouched"] {
        tab.0.sketch(id, Document::Encounter(Encounter::default()));
    }
    tab.add("edited", Side::Foes, "ogre");
    let steps = vec![augury::model::Step::Saved("used".into())];
    tab.run(Command::Put(
        "day".into(),
        Document::Day(augury::model::Day {
            steps,
            ..Default::default()
        }),
    ));
    assert_eq!(
        ["edited", "used", "untouched"].map(|id| tab.0.records().is_kept(id)),
        [true, true, false]
    );
}
