//! What a file adds to a library. It never overwrites, and never doubles.

use std::collections::{BTreeMap, BTreeSet};

use super::{Document, Record, Records};

#[derive(Debug, Default)]
pub struct Arrivals {
    pub fresh: Vec<Record>,
    /// How many of them differ from the library's own, and so come as copies beside those.
    pub copies: usize,
}

pub fn arrivals(own: &Records, mut incoming: Vec<Record>, new_id: &dyn Fn() -> String) -> Arrivals {
    // What is used comes before what uses it.
    incoming.sort_by_key(|record| match record.document {
        Document::Creature(_) => 0,
        Document::Party(_) => 1,
        Document::Encounter(_) => 2,
        Document::Campaign(_) => 4,
        _ => 3,
    });
    let mut by_name = BTreeMap::<&str, Vec<&Record>>::new();
    for record in own.all() {
        let namesakes = by_name.entry(record.document.name()).or_default();
        namesakes.push(record);
    }
    let (mut found, mut taken) = (Arrivals::default(), BTreeSet::new());
    let mut moved = BTreeMap::<String, String>::new();
    for mut record in incoming {
        let mine = own.kept.get(&record.id);
        if let Some(mine) = mine.filter(|mine| is_same(own, mine, &record.document)) {
            let comes_back = mine.deleted && !record.deleted;
            let restored = || Record::new(&mine.id, mine.document.clone());
            found.fresh.extend(comes_back.then(restored));
            continue;
        }
        for tie in record.document.ties_mut() {
            moved.get(tie).inspect(|&id| tie.clone_from(id));
        }
        if mine.is_some() {
            record.document = record.document.noted("imported");
            let mut namesakes = by_name.get(&**record.document.name()).into_iter().flatten();
            let earlier =
                namesakes.find(|it| it.document == record.document && it.deleted <= record.deleted);
            let id = earlier.map_or_else(|| record.document.id(new_id()), |it| it.id.clone());
            moved.insert(std::mem::replace(&mut record.id, id.clone()), id);
            if earlier.is_some() {
                continue;
            }
            found.copies += 1;
        } else if record.id.is_empty() || !taken.insert(record.id.clone()) {
            record.id = record.document.id(new_id());
        }
        found.fresh.push(record);
    }
    found
}

/// A backup holds it as it is stored, and an export standalone.
fn is_same(own: &Records, mine: &Record, theirs: &Document) -> bool {
    mine.document == *theirs || own.standalone(&mine.id).as_ref() == Some(theirs)
}
