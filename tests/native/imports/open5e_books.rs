//! Open5e's answers, good and bad.

use augury::formats::open5e_books::{self, Fetch};
use serde_json::{Value, json};

use super::creatures;

fn page(count: usize, has_next: bool, results: Value) -> String {
    let next = has_next.then_some("https://elsewhere.example/");
    json!({ "count": count, "next": next, "previous": null, "results": results }).to_string()
}

fn fetch() -> Fetch {
    let books = json!([
        { "slug": "wotc-srd", "title": "The SRD" },
        { "slug": "a&b=c", "title": "Odd key" },
        { "slug": "fen", "title": "Fen Folio", "license": "OGL", "license_url": "javascript:1", "author": null },
    ]);
    let mut offers = open5e_books::books(&page(3, false, books)).unwrap();
    assert_eq!(
        (offers.len(), offers[0].credit.licence_url.as_str()),
        (1, "")
    );
    Fetch::new(offers.remove(0))
}

#[test]
fn a_bad_page_is_asked_for_again_and_loses_nothing() {
    let monster = |name| json!([{ "name": name, "armor_class": 12, "hit_points": 9 }]);
    let mut fetch = fetch();
    fetch.take(&page(2, true, monster("Eel"))).unwrap();
    let second = fetch.next_url().unwrap();
    assert!(
        second.starts_with("https://api.open5e.com/v1/monsters/") && second.ends_with("page=2")
    );
    for (answer, cause) in [
        (page(2, false, json!([])), "empty page"),
        (page(3, false, monster("Newt")), "part of a page"),
        (page(10_001, true, monster("Newt")), "10,000"),
        ("<html>Bad gateway".into(), "not what Augury expects"),
    ] {
        assert!(fetch.take(&answer).unwrap_err().to_string().contains(cause));
        assert_eq!(fetch.next_url().as_ref(), Some(&second));
    }
    fetch.take(&page(2, false, monster("Newt"))).unwrap();
    let names = Vec::from_iter(creatures(&fetch.text()).into_iter().map(|it| it.name));
    assert_eq!(
        (fetch.next_url(), names),
        (None, vec!["Eel".into(), "Newt".into()])
    );
}
