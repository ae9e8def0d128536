use augury::documents::{self, Document, Record};
use augury::{Problem, formats::statblock};

use crate::{desk::Desk, notices, store};

/// An exported file, or stat blocks as text. Nothing in the library is overwritten.
pub fn import(desk: Desk, text: &str) -> Result<(), Problem> {
    let library = desk.library;
    let records = if text.trim_start().starts_with('{') {
        documents::read(text)?
    } else {
        let blocks = statblock::read(text)?
            .into_iter()
            .filter_map(|block| block.inspect_err(|fault| notices::warn(fault.to_string())).ok());
        blocks.map(|creature| Record { id: store::new_id(), document: Document::Creature(creature) }).collect()
    };
    let total = records.len();
    let fresh = leptos::prelude::WithUntracked::with_untracked(&library.records, |own| {
        documents::merge(own, records, store::new_id)
    });
    match fresh.len() {
        _ if total == 0 => return Err(Problem::new("There is nothing in it to import.")),
        0 => notices::say("Your library already has all of that."),
        1 => notices::say(format!("Imported “{}”.", fresh[0].document.name())),
        count => notices::say(format!("Imported {count} items.")),
    }
    fresh.into_iter().for_each(|record| library.put(&record.id, record.document));
    Ok(())
}
