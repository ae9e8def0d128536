//! Reads stat blocks from plain text, in the 2014 and 2024 layouts, as pasted from a page or a PDF.

pub(super) mod entry;
pub(super) mod header;
pub(super) mod layout;

mod stock;

pub use stock::AS_IN_THE_SRD;
#[cfg(test)]
mod tests;

use crate::model::{Condition, Creature, DamageType, Size, Takes, Term};
use crate::{Problem, refuse};

/// One stat block, or why it could not be read.
pub type Reading = Result<Creature, Problem>;

/// Every stat block in the text. One that is faulty does not spoil the others.
pub fn read(text: &str) -> Result<Vec<Reading>, Problem> {
    let lines = layout::lines(text);
    let blocks = layout::blocks(&lines);
    if blocks.is_empty() {
        refuse!(
            "No stat block was found. One starts with a name, and has an Armor Class and Hit \
             Points."
        );
    }
    Ok(blocks
        .iter()
        .map(|block| creature(block).map_err(|problem| problem.at(&block.name)))
        .collect())
}

fn creature(block: &layout::Block) -> Reading {
    let mut creature = header::read(&block.name, &block.header)?;
    entry::read_all(&block.entries, &mut creature)?;
    Ok(creature)
}

/// Reads one entry, such as "Bite. Melee Weapon Attack: …", onto a creature.
pub fn add_entry(creature: &mut Creature, takes: Takes, text: &str) -> Result<(), Problem> {
    let text = layout::lines(text).join(" ");
    let Some((name, text)) = layout::named(&text).or_else(|| text.split_once(". ")) else {
        refuse!(
            "Start with a name and a full stop, as in “Bite. Melee Weapon Attack: +4 to hit, …”."
        );
    };
    entry::read_all(&[layout::Entry::new(Some(takes), name, text)], creature)
}

/// Compiles a pattern, with the game's word lists written into it.
pub(super) fn pattern(pattern: &str) -> regex_lite::Regex {
    fn any<T: Term>() -> String {
        format!(
            "(?:{})",
            T::ALL
                .iter()
                .map(|term| term.word())
                .collect::<Vec<_>>()
                .join("|")
        )
    }
    let pattern = pattern
        .replace("<amount>", r"(?:\d+ ?\( ?<dice> ?\)|<dice>|\d+)")
        .replace("<dice>", r"\d+ ?d ?\d+(?: ?[-+] ?\d+(?:d\d+)?)*")
        .replace("<type>", &any::<DamageType>())
        .replace("<condition>", &any::<Condition>())
        .replace("<size>", &any::<Size>())
        .replace("<ability>", &any::<crate::model::Ability>());
    regex_lite::Regex::new(&pattern).expect("the pattern is valid")
}

/// The terms that some lower-case text names, in order.
pub(super) fn named_in<T: Term>(text: &str) -> Vec<T> {
    let mut terms = Vec::new();
    for word in text.split(|letter: char| !letter.is_alphabetic()) {
        let term = T::named(word).or_else(|| T::named(word.strip_suffix('s')?));
        terms.extend(term.filter(|term| !terms.contains(term)));
    }
    terms
}

fn number<T: std::str::FromStr>(digits: &str) -> Result<T, Problem> {
    digits
        .replace([' ', '+', ','], "")
        .parse()
        .map_err(|_| Problem::new(format!("{} is out of range.", digits.trim())))
}
