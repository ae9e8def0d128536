//! Sides as they are typed: "6 goblins, ogre", "2 fighter 5", "cr 3".

use super::{bestiary, classes};
use crate::model::{Build, Creature, Edition, Group, MOST_COMBATANTS, Who};
use crate::{Problem, refuse};

/// Entries split by commas. `own` is asked about each name first: the DM's creatures, or a file.
pub fn side(
    text: &str,
    edition: Edition,
    own: impl Fn(&str) -> Option<Result<Creature, Problem>>,
) -> Result<Vec<Group>, Problem> {
    entries(text)?
        .into_iter()
        .map(|text| entry(text, edition, &own))
        .collect()
}

pub fn entries(text: &str) -> Result<Vec<&str>, Problem> {
    let entries: Vec<&str> = text
        .split([',', ';', '\n'])
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
        .collect();
    if entries.is_empty() {
        refuse!("Name a creature, as in “6 goblins, ogre” or “fighter 3”.");
    }
    Ok(entries)
}

/// Splits "6 goblins", "6x goblin" or "goblin x6" into a count and a name.
pub fn counted(text: &str) -> (Option<u32>, &str) {
    let count = |word: &str| {
        word.bytes()
            .all(|digit| digit.is_ascii_digit())
            .then(|| word.parse().unwrap_or(u32::MAX))
            .filter(|_| !word.is_empty())
    };
    let text = text.trim();
    let leading = text
        .split_once(char::is_whitespace)
        .and_then(|(first, name)| Some((count(first.trim_end_matches(['x', 'X', '×']))?, name)));
    let trailing = || {
        text.rsplit_once(char::is_whitespace)
            .and_then(|(name, last)| Some((count(last.strip_prefix(['x', 'X', '×'])?)?, name)))
    };
    leading
        .or_else(trailing)
        .map_or((None, text), |(count, name)| {
            (
                Some(count),
                name.trim()
                    .trim_start_matches("x ")
                    .trim_start_matches("× "),
            )
        })
}

/// How many an entry stands for.
pub fn count(text: &str) -> Result<u32, Problem> {
    let count = counted(text).0.unwrap_or(1);
    if !(1..=MOST_COMBATANTS).contains(&count) {
        refuse!("“{text}”: a count is from 1 to 500, the most combatants that a fight can have.");
    }
    Ok(count)
}

pub fn entry(
    text: &str,
    edition: Edition,
    own: &impl Fn(&str) -> Option<Result<Creature, Problem>>,
) -> Result<Group, Problem> {
    let (count, name) = (count(text)?, counted(text).1);
    let who = match own(name) {
        Some(creature) => Who::Homebrew(Box::new(creature?)),
        None => who(&name.to_lowercase(), edition)?,
    };
    Ok(Group::of(count, who))
}

fn who(name: &str, edition: Edition) -> Result<Who, Problem> {
    if let Some(rating) = name
        .strip_prefix("cr")
        .filter(|rest| !rest.starts_with(char::is_alphabetic) && !rest.is_empty())
    {
        return Ok(Who::Placeholder(rating.parse()?));
    }
    let words: Vec<&str> = name
        .split_whitespace()
        .filter(|word| !["level", "lvl"].contains(word))
        .collect();
    let class = |word: &str| classes::find(word.trim_end_matches('s'));
    if let [first, second] = words[..]
        && let Some((class, level)) = class(first)
            .zip(second.parse::<u32>().ok())
            .or(class(second).zip(first.parse().ok()))
    {
        if !(1..=20).contains(&level) {
            refuse!("A character's level is from 1 to 20.");
        }
        return Ok(Who::Character(Build::new(
            &class.name.to_lowercase(),
            level as u8,
        )));
    }
    let typed = bestiary::id(name);
    // Where the bestiary has several forms or ranks of a creature, the bare name is the usual one.
    let usual = |id: String| {
        [
            "",
            "-warrior",
            "-hybrid-form",
            "-vampire-form",
            "-svirfneblin",
        ]
        .map(|kind| format!("{id}{kind}"))
    };
    if let Some(id) = singulars(&typed)
        .into_iter()
        .flat_map(usual)
        .find(|id| bestiary::find(edition, id).is_some())
    {
        return Ok(Who::Monster { edition, id });
    } else if let Some(class) = class(name) {
        refuse!(
            "Give the {} a level, as in “{0} 3”.",
            class.name.to_lowercase()
        );
    }
    refuse!(
        "The {edition} bestiary has no “{name}”. Did you mean {}?",
        nearest(&typed, edition).join(", ")
    )
}

/// The name itself, and what it could be the plural of: also "swarms of rats".
pub fn singulars(id: &str) -> Vec<String> {
    const ENDINGS: [(&str, &str); 9] = [
        ("", ""),
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("i", "us"),
        ("men", "man"),
        ("ae", "a"),
        ("ves", "fe"),
    ];
    let (head, tail) = id.find("-of-").map_or((id, ""), |place| id.split_at(place));
    ENDINGS
        .iter()
        .filter_map(|(plural, singular)| {
            Some(format!("{}{singular}{tail}", head.strip_suffix(plural)?))
        })
        .collect()
}

/// The three monsters whose names are most alike.
pub fn nearest(typed: &str, edition: Edition) -> Vec<&'static str> {
    let typed: String = bestiary::id(typed).chars().take(60).collect();
    let likeness = |name: &str| {
        let id = bestiary::id(name);
        let best_word = id
            .split('-')
            .map(|word| strsim::jaro_winkler(word, &typed))
            .fold(0.0, f64::max);
        strsim::jaro_winkler(&id, &typed).max(best_word - 0.02)
    };
    let mut names: Vec<(f64, &str)> = bestiary::all(edition)
        .iter()
        .map(|it| (likeness(&it.name), it.name.as_str()))
        .collect();
    names.sort_by(|a, b| b.0.total_cmp(&a.0));
    names.iter().take(3).map(|name| name.1).collect()
}
