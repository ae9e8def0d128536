//! Files and links of the current format. Fixtures are never edited once their format is released.

use augury::content::roster;
use augury::documents::{self, Document, link};
use augury::model::{Encounter, Group, Who};
use serde_json::{Value, json};

const BACKUP: &str = include_str!("../../fixtures/formats/2/backup.json");
const LINK: &str = include_str!("../../fixtures/formats/2/link.txt");
const CHARACTERS: &str = include_str!("../../fixtures/formats/2/characters.json");

#[test]
fn a_backup_opens_whole() {
    let again = documents::write(&documents::read(BACKUP).unwrap());
    let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(value(&again), value(BACKUP));
}

#[test]
fn a_character_keeps_each_of_its_choices() {
    let records = documents::read(CHARACTERS).unwrap();
    let party = |text: &str| {
        let mut file: Value = serde_json::from_str(text).unwrap();
        file["records"][0]["document"]["encounter"]["party"].take()
    };
    assert_eq!(party(&documents::write(&records)), party(CHARACTERS));

    let encounter = documents::Records::from_iter(records)
        .encounter("a")
        .unwrap();
    let [paladin, druid] =
        [0, 1].map(|it| roster::creature(&encounter.party[it], encounter.edition).unwrap());
    // Plate, a shield and Defense. Six d10s and three d6s, with Constitution and Tough at each.
    assert_eq!(
        (paladin.stats.ac, paladin.stats.hp),
        (18 + 2 + 1, 10 + 5 * 6 + 3 * 4 + 9 * 4)
    );
    // A caster of level 6, with one slot more.
    assert_eq!(paladin.stats.casting.slots, [5, 3, 3]);
    assert!(
        druid
            .features
            .iter()
            .any(|it| it.creature().is_some_and(|it| it == "Giant Boar"))
    );
}

#[test]
fn a_link_holds_its_encounter_whole() {
    let records = documents::Records::from_iter(documents::read(BACKUP).unwrap());
    assert!(link::is_same(
        &link::unpack_encounter(LINK).unwrap(),
        &records.encounter("a").unwrap()
    ));
}

#[test]
fn a_link_opens_with_the_end_of_its_sentence() {
    for after in [".", "),", "!", ">", "%22", " and more"] {
        assert_eq!(
            link::unpack(&format!("{}{after}", LINK.trim())),
            link::unpack(LINK)
        );
    }
}

#[test]
fn a_file_opens_as_windows_saves_it() {
    let saved = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"));
    assert_eq!(documents::read(&saved), documents::read(BACKUP));
}

#[test]
fn what_cannot_be_opened_says_why() {
    let file = |text: &str| documents::read(text).unwrap_err().to_string();
    assert!(file(r#"{"format": "augury", "version": 3, "records": {"new": 1}}"#).contains("newer"));
    assert!(file("[1, 2]").contains("not a file that Augury exported"));
    assert!(file(&BACKUP[..200]).contains("cut short"));
    assert!(file(&BACKUP.replace("2d6+3", "2000d6")).contains("1,000 dice"));
    let nested = format!(
        r#"{{"format": "augury", "version": 1, "records": {}"#,
        "[".repeat(64)
    );
    assert!(file(&nested).contains("64 levels"));
    let linked = |packed: &str| link::unpack_encounter(packed).unwrap_err().to_string();
    assert!(linked(&LINK.replacen('2', "3", 1)).contains("newer"));
    assert!(linked(&LINK[..40]).contains("damaged"));
    assert!(
        link::pack(&json!("x".repeat(2_000_001)))
            .unwrap_err()
            .to_string()
            .contains("2 MB")
    );
}

#[test]
fn a_link_with_more_rows_than_a_page_can_draw_is_refused() {
    let foes = vec![Group::of(0, Who::Placeholder(Default::default())); 20_000];
    let packed = link::pack(&json!(Encounter {
        foes,
        ..Encounter::default()
    }))
    .unwrap();
    assert!(
        link::unpack_encounter(&packed)
            .unwrap_err()
            .to_string()
            .contains("more groups than the 500")
    );
}

#[test]
fn one_damaged_record_does_not_spoil_a_backup() {
    let mut backup: Value = serde_json::from_str(BACKUP).unwrap();
    backup["records"][0]["document"] = json!("eaten by moths");
    let opened = documents::open(&backup.to_string()).unwrap();
    assert_eq!(
        (opened.records.len(), opened.faults.len()),
        (documents::read(BACKUP).unwrap().len() - 1, 1)
    );
}

#[test]
fn terms_are_stored_as_ids_and_not_as_their_words() {
    let records = documents::read(BACKUP).unwrap();
    let creature = records
        .iter()
        .filter(|it| matches!(it.document, Document::Creature(_)));
    let text = documents::write(creature);
    assert!(text.contains("\"save_each_turn\"") && !text.contains("a save at each"));
}

#[test]
fn a_room_a_goal_and_a_script_are_kept() {
    let stored = include_str!("../../fixtures/formats/2/room.json");
    let records = documents::read(stored).unwrap();
    let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(value(&documents::write(&records)), value(stored));
    let encounter = documents::Records::from_iter(records)
        .encounter("a")
        .unwrap();
    let words = augury::planning::staging(&encounter);
    assert_eq!(words[0], "Goal: Kill Azer by round 5.");
    assert_eq!(
        words[6],
        "Steam, on initiative 10: 1 of either side, DC 12 Con save, 2d6 fire and blinded."
    );
}

#[test]
fn a_campaign_its_party_and_its_fights_are_kept() {
    let stored = include_str!("../../fixtures/formats/2/game-night.json");
    let records = documents::read(stored).unwrap();
    let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(value(&documents::write(&records)), value(stored));

    let records = documents::Records::from_iter(records);
    let mut fight = records
        .fights()
        .find(|it| it.0 == "running")
        .unwrap()
        .1
        .clone();
    assert_eq!(fight.preview().unwrap().unwrap().title, "Bite");
    fight.land().unwrap();
    assert!(fight.log.iter().any(|it| it.text.contains("Ash with Bite")));
    // The bite, the start of the dragon's turn, and the 9 damage that left it 1 HP of 136.
    while !fight.past.is_empty() {
        fight.undo();
    }
    assert_eq!(
        (fight.moment.round, fight.moment.combatants[4].wear.hp_lost),
        (4, 136 - 1 - 9)
    );
}
