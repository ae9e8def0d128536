//! What users have stored must open in every later release. The fixtures are never edited; a new
//! format adds its own.

use augury::content::roster;
use augury::documents::{self, Document, Record, link};
use augury::model::{Creature, Encounter};
use serde_json::{Value, json};

const ENCOUNTER: &str = include_str!("../fixtures/formats/1/encounter.json");
const LIBRARY: &str = include_str!("../fixtures/formats/1/library.json");
const BACKUP: &str = include_str!("../fixtures/formats/1/backup.json");
const LINK: &str = include_str!("../fixtures/formats/1/link.txt");

fn encounter() -> Encounter {
    let Document::Encounter(encounter) = documents::read(ENCOUNTER).unwrap().remove(0).document
    else {
        panic!("not an encounter")
    };
    encounter
}

#[test]
fn format_1_files_open_whole() {
    for file in [ENCOUNTER, LIBRARY] {
        let again = documents::write(&documents::read(file).unwrap());
        assert_eq!(
            serde_json::from_str::<Value>(&again).unwrap(),
            serde_json::from_str::<Value>(file).unwrap()
        );
    }
    let names: Vec<String> = roster::lineup(&encounter())
        .unwrap()
        .squads
        .into_iter()
        .map(|squad| squad.creature.name)
        .collect();
    assert_eq!(
        names,
        ["Brannoc", "Wizard 5", "Ogre", "CR 1/2 foe", "Marsh Lurker"]
    );
}

#[test]
fn a_format_1_link_opens_whole() {
    assert_eq!(link::unpack::<Encounter>(LINK).unwrap(), encounter());
    assert_eq!(
        link::unpack::<Encounter>(&link::pack(&encounter()).unwrap()).unwrap(),
        encounter()
    );
}

#[test]
fn a_file_opens_as_windows_saves_it() {
    assert_eq!(
        documents::read(&format!("\u{feff}{}", LIBRARY.replace('\n', "\r\n"))),
        documents::read(LIBRARY)
    );
}

#[test]
fn what_cannot_be_opened_says_why() {
    let file = |text: &str| documents::read(text).unwrap_err().to_string();
    assert!(file(r#"{"format": "augury", "version": 2, "records": {"new": 1}}"#).contains("newer"));
    assert!(file("[1, 2]").contains("not a file that Augury exported"));
    assert!(file(&ENCOUNTER[..200]).contains("cannot be read"));
    assert!(file(&ENCOUNTER.replace("2d6+3", "2000d6")).contains("1,000 dice"));
    assert!(
        file(&format!(
            r#"{{"format": "augury", "version": 1, "records": {}"#,
            "[".repeat(64)
        ))
        .contains("64 levels")
    );
    let linked = |packed: &str| link::unpack::<Encounter>(packed).unwrap_err().to_string();
    assert!(linked(&LINK.replacen('1', "2", 1)).contains("newer"));
    assert!(linked(&LINK[..40]).contains("damaged"));
    assert!(
        link::pack(&json!("x".repeat(2_000_001)))
            .unwrap_err()
            .to_string()
            .contains("2 MB")
    );
}

#[test]
fn an_import_never_overwrites_and_never_doubles() {
    let creature = |id: &str, name: &str| Record {
        id: id.into(),
        document: Document::Creature(Creature {
            name: name.into(),
            ..Creature::default()
        }),
    };
    let own = [creature("a", "Same"), creature("b", "Mine")];
    let incoming = vec![
        creature("a", "Same"),
        creature("b", "Theirs"),
        creature("c", "New"),
    ];
    assert_eq!(
        documents::merge(&own, incoming, || "z".into()).fresh,
        [creature("z", "Theirs (imported)"), creature("c", "New")]
    );
}

#[test]
fn merging_a_file_twice_makes_one_copy() {
    let creature = |name: &str| {
        vec![Record {
            id: "a".into(),
            document: Document::Creature(Creature {
                name: name.into(),
                ..Creature::default()
            }),
        }]
    };
    let once = [
        creature("Mine"),
        documents::merge(&creature("Mine"), creature("Theirs"), || "y".into()).fresh,
    ]
    .concat();
    assert_eq!(
        (
            once.len(),
            documents::merge(&once, creature("Theirs"), || "z".into()).fresh
        ),
        (2, Vec::new())
    );
}

#[test]
fn one_damaged_record_does_not_spoil_a_backup() {
    let mut library: Value = serde_json::from_str(LIBRARY).unwrap();
    library["records"][0]["document"] = json!("eaten by moths");
    let opened = documents::open(&library.to_string()).unwrap();
    assert_eq!(
        (opened.records.len(), opened.faults.len()),
        (documents::read(LIBRARY).unwrap().len() - 1, 1)
    );
}

#[test]
fn a_format_1_backup_opens_whole() {
    let opened = documents::open(BACKUP).unwrap();
    let again = documents::backup(&opened.records, &opened.extras);
    assert_eq!(
        serde_json::from_str::<Value>(&again).unwrap(),
        serde_json::from_str::<Value>(BACKUP).unwrap()
    );
    let Document::Fight(fight) = &opened.records[1].document else {
        panic!("not a fight")
    };
    assert_eq!(fight.hp(&fight.members().unwrap(), 1), 50);
}
