//! What format 1 stored opens whole. Its fixtures are never edited.

use augury::content::roster;
use augury::documents::{self, Command, Document, Records, link};
use augury::model::{Ability, Creature, Encounter, Step, Stock, Who};
use serde_json::{Value, json};

use super::{Storage, Tab, level};

const ENCOUNTER: &str = include_str!("../../fixtures/formats/1/encounter.json");
const LIBRARY: &str = include_str!("../../fixtures/formats/1/library.json");
const BACKUP: &str = include_str!("../../fixtures/formats/1/backup.json");
const LINK: &str = include_str!("../../fixtures/formats/1/link.txt");
const WORDS: &str = include_str!("../../fixtures/formats/1/words.json");

fn first_encounter(file: &str) -> Encounter {
    let records = documents::read(file).unwrap();
    let id = records[0].id.clone();
    Records::from_iter(records).encounter(&id).unwrap()
}

/// Each record in a text of its own.
fn storage_of(file: &Value) -> Storage {
    let stored = |record: &Value| {
        let text = json!({ "format": "augury", "version": 1, "records": [record] });
        (record["id"].as_str().unwrap().into(), text.to_string())
    };
    file["records"]
        .as_array()
        .unwrap()
        .iter()
        .map(stored)
        .collect()
}

#[test]
fn an_export_and_its_link_open_whole() {
    let encounter = first_encounter(ENCOUNTER);
    let squads = roster::lineup(&encounter).unwrap().squads;
    let names: Vec<&str> = squads.iter().map(|it| it.creature.name.as_str()).collect();
    assert_eq!(
        names,
        ["Brannoc", "Wizard 5", "Ogre", "CR 1/2 foe", "Marsh Lurker"]
    );
    assert!(link::is_same(
        &link::unpack_encounter(LINK).unwrap(),
        &encounter
    ));
}

/// The export's fighter or wizard, with these edits, at this level.
fn character(place: usize, edits: Value, level: u8) -> Creature {
    let mut old: Value = serde_json::from_str(ENCOUNTER).unwrap();
    old["records"][0]["document"]["encounter"]["party"][place]["edits"] = edits;
    let mut encounter = first_encounter(&old.to_string());
    let Who::Character(build) = &mut encounter.party[place].who else {
        panic!("not a character")
    };
    assert_eq!(build.stock, Stock::Plain);
    build.level = level;
    roster::creature(&encounter.party[place], encounter.edition).unwrap()
}

#[test]
fn a_character_stays_plain_and_keeps_its_shield_whatever_its_weapon() {
    // Splint and a shield. The fixed hit points, with Constitution 14.
    let stats = character(0, json!({}), 5).stats;
    assert_eq!((stats.ac, stats.hp), (17 + 2, 10 + 4 * 6 + 5 * 2));
}

#[test]
fn a_characters_totals_stay_and_then_grow_with_its_level() {
    let numbers = |level| {
        let saves = [None, None, None, Some(8), None, None];
        let edits = json!({ "initiative": 7, "spell_dc": 16, "saves": saves, "slots": [4, 3, 3] });
        let stats = character(1, edits, level).stats;
        (
            stats.initiative,
            stats.casting.save_dc,
            stats.saves[Ability::Intelligence],
            stats.casting.slots,
        )
    };
    assert_eq!(numbers(5), (7, 16, 8, vec![4, 3, 3]));
    // Proficiency and Intelligence each add one, and the extra slot is still there.
    assert_eq!(numbers(9), (7, 18, 10, vec![4, 3, 4, 3, 1]));
}

#[test]
fn a_library_keeps_every_field_and_its_ties() {
    let mut old: Value = serde_json::from_str(LIBRARY).unwrap();
    let mut storage = storage_of(&old);
    let (mut tab, news) = Tab::open("a", &storage);
    assert_eq!((news.unreadable.len(), news.older_copies), (0, 0));
    let written = old["records"][0]["document"]["encounter"].take();
    let sent = link::pack(&written).unwrap().replacen('2', "1", 1);
    assert!(link::is_same(
        &tab.encounter("a"),
        &link::unpack_encounter(&sent).unwrap()
    ));
    assert_eq!(
        tab.encounter("a")
            .party
            .iter()
            .map(|it| it.absent)
            .collect::<Vec<_>>(),
        [false, false, true]
    );

    tab.edit_creature("c", |it| it.stats.ac = 19);
    tab.save(&mut storage);
    assert!(storage.values().all(|text| text.contains(r#""version":2"#)));
    assert_eq!(Tab::open("b", &storage).0.foe("a").stats.ac, 19);
}

#[test]
fn copies_that_differ_from_their_originals_go_to_the_bin() {
    let mut old: Value = serde_json::from_str(LIBRARY).unwrap();
    old["records"][1]["document"]["party"]["members"][1]["who"]["character"]["level"] = 6.into();
    old["records"][2]["document"]["creature"]["stats"]["hp"] = 150.into();
    let mut storage = storage_of(&old);
    let ((mut first, news), mut second) = (Tab::open("a", &storage), Tab::open("b", &storage).0);
    assert_eq!(
        (
            first.foe("a").stats.hp,
            level(&first.encounter("a").party[1]),
            news.older_copies
        ),
        (150, 6, 2)
    );
    let binned = [
        "Marsh Lurker (as in Fen <crossing>)",
        "The Lanterns (as in Fen <crossing>)",
    ];
    assert_eq!(
        (first.names(true), first.creature("a-copy-1").stats.hp),
        (binned.map(String::from).into(), 45)
    );

    // Two tabs that upgrade at once agree, and so does a backup from before.
    assert_eq!(
        (
            first.save(&mut storage).len(),
            second.save(&mut storage).len(),
            storage.len()
        ),
        (0, 0, 5)
    );
    assert_eq!(
        first.run(Command::Import(documents::read(&old.to_string()).unwrap())),
        None
    );
}

#[test]
fn a_copy_whose_original_is_gone_stays_in_its_encounter() {
    let mut old: Value = serde_json::from_str(LIBRARY).unwrap();
    old["records"].as_array_mut().unwrap().truncate(1);
    let tab = Tab::open("a", &storage_of(&old)).0;
    assert!(link::is_same(
        &tab.encounter("a"),
        &first_encounter(LIBRARY)
    ));
}

#[test]
fn a_backup_keeps_its_day_its_fight_and_its_labs() {
    let opened = documents::open(BACKUP).unwrap();
    let documents: Vec<&Document> = opened.records.iter().map(|it| &it.document).collect();
    let [
        Document::Day(day),
        Document::Fight(fight),
        Document::Study(study),
    ] = documents[..]
    else {
        panic!("{documents:?}")
    };
    assert!(
        matches!(&day.steps[..], [Step::Fight(it), Step::ShortRest, Step::LongRest] if it.name == "Toll bridge")
    );
    let old: Value = serde_json::from_str(BACKUP).unwrap();
    assert_eq!(
        json!(fight.moment),
        old["records"][1]["document"]["fight"]["moment"]
    );
    // An ogre has 59.
    let rows = fight.scene().unwrap().rows;
    assert_eq!(
        (rows[1].hp, &rows[1].remarks[..]),
        (50, &["has left".to_string()][..])
    );
    assert_eq!(
        (rows[0].temp_hp, rows[0].remarks.join(", ")),
        (2, "prone, concentrating on Bless".into())
    );
    assert_eq!(
        (study.lab.as_str(), opened.unread, opened.faults.len()),
        ("duel", 1, 0)
    );
}

#[test]
fn every_word_that_was_stored_is_still_read() {
    use augury::model::*;
    fn count<T: serde::de::DeserializeOwned>(words: &Value) -> usize {
        serde_json::from_value::<Vec<T>>(words.clone())
            .unwrap()
            .len()
    }
    let words: Value = serde_json::from_str(WORDS).unwrap();
    macro_rules! read {
        ($($term:ident),*) => { 0 $(+ count::<$term>(&words[stringify!($term)]))* };
    }
    let all = words
        .as_object()
        .unwrap()
        .values()
        .map(|it| it.as_array().unwrap().len());
    assert_eq!(
        read!(
            Movement,
            Side,
            Rank,
            Tactics,
            Spending,
            Spacing,
            Surprise,
            Takes,
            Trigger,
            Whom,
            Shape,
            Per,
            Lasts,
            Ending,
            Quality,
            Edition,
            Ability,
            Size,
            CreatureType,
            DamageType,
            Condition
        ),
        all.sum::<usize>()
    );
}
