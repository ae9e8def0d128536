//! Backups and imports add to a library, and overwrite nothing.

use augury::content::roster;
use augury::documents::{self, Command, Document, Edit, Mends, Record, edit_creature};
use augury::model::{Creature, Edition};

use super::{Storage, Tab, WARDEN, pasted};

fn import(tab: &mut Tab, file: &str) -> bool {
    tab.run(Command::Import(documents::read(file).unwrap()))
        .is_some()
}

#[test]
fn a_backup_restores_everything_with_its_bin() {
    let mut tab = Tab::furnished();
    tab.edit("crypt", Edit::NameParty("Lanterns".into()));
    tab.run(Command::Delete("warden".into()));
    let mut elsewhere = Tab::open("b", &Storage::new()).0;
    import(&mut elsewhere, &tab.0.backup());
    assert_eq!(elsewhere.0.backup(), tab.0.backup());
    assert!(!import(&mut elsewhere, &tab.0.backup()));
}

#[test]
fn what_differs_comes_once_as_a_copy_and_keeps_its_own_creatures() {
    let mut tab = Tab::furnished();
    let backup = tab.0.backup();
    tab.edit_creature("warden", |it| it.stats.ac = 18);
    tab.edit("solo", Edit::Name("Duet".into()));
    assert_eq!(
        [import(&mut tab, &backup), import(&mut tab, &backup)],
        [true, false]
    );
    assert_eq!(
        tab.names(false),
        [
            "Bog Warden",
            "Bog Warden (imported)",
            "Duet",
            "crypt",
            "solo (imported)"
        ]
    );
    let copy = tab
        .0
        .records()
        .listed()
        .find(|it| it.document.name() == "solo (imported)")
        .unwrap();
    assert_eq!(
        [tab.foe("solo").stats.ac, tab.foe(&copy.id).stats.ac],
        [18, 15]
    );
}

#[test]
fn a_backup_has_no_limit_on_its_size() {
    let creature = |number| {
        let name = format!("{number} {}", "long ".repeat(2_000));
        Record::new(
            format!("{number}"),
            Document::Creature(Creature {
                name,
                ..Creature::default()
            }),
        )
    };
    let backup = documents::write(&Vec::from_iter((0..2_100).map(creature)));
    let (size, opening) = (backup.len() as u64, &backup[..documents::OPENING.into()]);
    assert!(size > 21_000_000);
    assert_eq!(documents::check_opening(size, opening), Ok(()));
    assert_eq!(documents::read(&backup).unwrap().len(), 2_100);
    assert!(
        documents::check_opening(size, WARDEN)
            .unwrap_err()
            .to_string()
            .contains("20 MB")
    );
}

#[test]
fn a_mend_outlasts_a_change_to_the_pasted_text() {
    let (as_read, mut mends) = (pasted(WARDEN), Mends::default());
    let (mut mended, mut creature) = (as_read.clone(), super::warden());
    creature.stats.set_hp(140);
    edit_creature(&mut mended, creature, Edition::Of2014).unwrap();
    mends.note(&as_read, Some(mended));
    let mut after = |text: &str| {
        let group = mends.carry_over(&[pasted(text)]).remove(0).unwrap();
        let stats = roster::creature(&group, Edition::Of2014).unwrap().stats;
        (stats.ac, stats.hp)
    };
    assert_eq!(after(&format!("{WARDEN}\n")), (15, 140));
    assert_eq!(after(&WARDEN.replace("Class 15", "Class 17")), (17, 140));
    assert_eq!(
        after(&WARDEN.replace("Bog Warden", "Fen Hag").replace("93", "82")),
        (15, 82)
    );
}

#[test]
fn a_block_without_its_name_line_keeps_its_size_and_type() {
    let group = pasted(WARDEN.split_once('\n').unwrap().1);
    let creature = roster::creature(&group, Edition::Of2014).unwrap();
    assert_eq!(
        (
            creature.name.as_str(),
            creature.stats.size,
            creature.stats.kind
        ),
        (
            "Unnamed creature",
            super::warden().stats.size,
            super::warden().stats.kind
        )
    );
}
