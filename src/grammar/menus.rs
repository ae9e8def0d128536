//! Entries that hold several options, and options that are set out as entries.

use augury_model::Takes;

use crate::Entry;
use crate::words::{self, Words};

/// "It uses one of the following breath weapons", and nothing more.
pub fn offers_choice(text: &str) -> bool {
    let words = words::of(text);
    let place = (0..words.len().min(6))
        .find_map(|it| Words(&words).any(it, "uses one of following|exhales one of following"));
    place.is_some_and(|it| words.len() - it <= 4 && words[it..].iter().all(|it| it.is_light()))
}

/// Its options follow, and depend on it in a way that is not read.
pub fn leads_to_options(text: &str) -> bool {
    let last = text
        .trim_end_matches(['.', ':', ' '])
        .rsplit(". ")
        .next()
        .unwrap_or_default();
    let words = words::of(last);
    text.ends_with(':')
        || !last.contains(':') && Words(&words).mention("of following|of these effects")
}

/// Some tools keep a dragon's breaths in the entry that holds their recharge, and all the lair's
/// actions in one.
pub fn split(entry: &Entry) -> Vec<Entry> {
    let is_lair =
        entry.section == Some(Takes::Lair) || entry.name.eq_ignore_ascii_case("lair actions");
    if is_lair {
        return lair_options(entry);
    }
    let Some((head, rest)) = entry
        .text
        .split_once([':', '.'])
        .filter(|it| offers_choice(it.0))
    else {
        return vec![entry.clone()];
    };
    let mut entries = vec![Entry::new(entry.section, &entry.name, head)];
    for sentence in rest.split_inclusive(['.', ':']) {
        let name = sentence.trim_matches([' ', '•', '.', ':']);
        let is_capital =
            |word: &str| word.starts_with(char::is_uppercase) || ["of", "the"].contains(&word);
        let is_name = name.split(' ').count() <= 4
            && name.split(' ').all(is_capital)
            && words::of(name).iter().all(|it| {
                !["save", "hit", "failure", "success", "target"].contains(&it.text.as_str())
            });
        match entries.last_mut() {
            Some(last) if !is_name => {
                last.text += if last.text.is_empty() {
                    sentence.trim_start()
                } else {
                    sentence
                }
            }
            _ => entries.push(Entry::new(entry.section, name, "")),
        }
    }
    entries
}

fn lair_options(entry: &Entry) -> Vec<Entry> {
    let lair = |name: &str, text: &str| Entry::new(Some(Takes::Lair), name, text.trim());
    let words = words::of(&entry.text);
    match entry.text.split_once('•') {
        Some((_, options)) => (1..)
            .zip(options.split('•'))
            .map(|(number, text)| lair(&format!("Lair Action {number}"), text))
            .collect(),
        None if Words(&words).mention("initiative count 20 losing")
            && !Words(&words).mention("dc") =>
        {
            Vec::new()
        }
        None if entry.name.is_empty() => vec![lair("Lair Actions", &entry.text)],
        None => vec![lair(&entry.name, &entry.text)],
    }
}
