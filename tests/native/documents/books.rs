//! Books of monsters: switched off, removed whole, and outlasted by their fights.

use augury::content::search::Search;
use augury::documents::{self, Binding, Book, Command, Document};
use augury::model::{Creature, Edition, Side};
use augury::stats::Work;

use super::{Storage, Tab, warden};

const STORED: &str = include_str!("../../fixtures/formats/2/book.json");

/// Each monster has as many HP as its number. Sixty fill more than one page.
pub fn book(monsters: u32) -> Book {
    let monster = |number| {
        let mut it = Creature {
            name: format!("Mire No{number}x"),
            ..warden()
        };
        it.stats.hp = number;
        it
    };
    let (monsters, edition) = ((1..=monsters).map(monster).collect(), Edition::Of2014);
    Book {
        name: "Fen Folio".into(),
        contents: Binding { monsters, edition }.finish().unwrap(),
        ..Book::default()
    }
}

fn shelved() -> (Tab, String) {
    let mut tab = Tab::furnished();
    tab.run(Command::Shelve(book(60)));
    let id = tab.0.records().books().next().unwrap().0.to_string();
    (tab, id)
}

fn count(tab: &Tab, text: &str) -> usize {
    tab.0
        .records()
        .find(&Search::typed(text), Edition::Of2014)
        .len()
}

#[test]
fn each_monster_comes_out_as_it_went_in_in_another_tab() {
    let mut storage = Storage::new();
    shelved().0.save(&mut storage);
    let tab = Tab::open("b", &storage).0;
    let all = tab.0.records();
    for number in [1, 25, 26, 60] {
        let found = all.find(&Search::typed(&format!("no{number}x")), Edition::Of2014);
        let monster = all.monster(&found[0].place, Edition::Of2014).unwrap();
        assert_eq!(
            (monster.stats.hp, monster.features),
            (number, warden().features)
        );
    }
    assert_eq!(count(&tab, "folio"), 60);
}

#[test]
fn a_fight_outlasts_the_book_of_its_monster() {
    let (mut tab, id) = shelved();
    tab.add("solo", Side::Foes, "two mire no7x");
    let fight = tab.encounter("solo");
    assert_eq!(fight.foes[1].count, 2);

    tab.run(Command::Put(
        id.clone(),
        Document::Book(Book {
            off: true,
            ..book(60)
        }),
    ));
    assert_eq!(count(&tab, "mire"), 0);
    assert!(tab.0.records().side("mire no7x", Edition::Of2014).is_err());
    tab.0.undo("library");
    assert_eq!(count(&tab, "mire"), 60);

    tab.run(Command::Delete(id));
    tab.run(Command::EmptyBin);
    assert_eq!((count(&tab, "mire"), tab.encounter("solo")), (0, fight));
}

#[test]
fn the_same_monsters_are_not_shelved_twice() {
    let (mut tab, id) = shelved();
    assert_eq!(
        tab.run(Command::Shelve(Book {
            name: "Again".into(),
            ..book(60)
        })),
        None
    );
    tab.run(Command::Put(
        id,
        Document::Book(Book {
            off: true,
            ..book(60)
        }),
    ));
    tab.run(Command::Shelve(book(60)));
    assert_eq!(count(&tab, "mire"), 60);
}

#[test]
fn a_damaged_book_says_so_and_hides_nothing_else() {
    let mut file: serde_json::Value = serde_json::from_str(STORED).unwrap();
    file["records"][0]["document"]["book"]["contents"]["index"] = "moths".into();
    let mut tab = Tab::furnished();
    tab.run(Command::Import(documents::read(&file.to_string()).unwrap()));
    let book = tab.0.records().books().next().unwrap().1;
    assert!(
        book.contents
            .listings()
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
    assert_eq!(count(&tab, "bog warden"), 1);
}

#[test]
fn a_stored_book_opens_whole() {
    let records = documents::read(STORED).unwrap();
    let Document::Book(book) = &records[0].document else {
        panic!("not a book")
    };
    assert_eq!(book.credit.as_ref().unwrap().licence, "Open Gaming License");
    let (listing, monster) = (
        &book.contents.listings().unwrap()[0],
        book.contents.monster(0).unwrap(),
    );
    assert_eq!(
        (listing.summary(), listing.ignored),
        ("CR 5 plant · AC 15 · 93 HP".into(), 1)
    );
    assert_eq!(monster.speeds(), "30 ft., swim 20 ft.");
    assert_eq!(monster.ignored().next().unwrap().unread.len(), 1);
}
