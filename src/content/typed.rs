//! Sides as they are typed: "6 goblins, ogre", "2 fighter 5", "cr 3".

use super::{bestiary, typed_character::Reading};
use crate::model::{Creature, Edition, Group, MOST_COMBATANTS, ShortList, Who};
use crate::{Problem, refuse};

/// Entries split by commas. `own` is asked about each name first: the DM's creatures, or a file.
pub fn side(
    text: &str,
    edition: Edition,
    own: impl Fn(&str) -> Option<Result<Creature, Problem>>,
) -> Result<Vec<Group>, Problem> {
    read_side(text, edition, |text| entry(text, edition, &own))
}

/// As `side`, with its own way to read one entry. A character with no level takes that of the others.
pub fn read_side(
    text: &str,
    edition: Edition,
    read: impl Fn(&str) -> Result<Group, Problem>,
) -> Result<Vec<Group>, Problem> {
    let (mut entries, mut groups) = (Vec::new(), Vec::new());
    for entry in self::entries(text)? {
        // A name may hold "and" or a number, so it is tried as it stands first.
        let whole = read(&entry);
        let is_a_party =
            !is_plain(&entry) && parts(&entry).iter().filter(|it| is_levelled(it)).count() > 1;
        if (whole.is_ok() && !is_a_party) || is_plain(&entry) {
            groups.push(whole);
            entries.push(entry);
        } else {
            let parts = Vec::from_iter(parts(&entry).into_iter().map(in_figures));
            groups.extend(parts.iter().map(|part| read(part)));
            entries.extend(parts);
        }
    }
    let level = groups.iter().flatten().find_map(|group| match &group.who {
        Who::Character(build) => Some(build.total_level()),
        _ => None,
    });
    let levelled = |(text, group): (&String, Result<Group, Problem>)| match (group, level) {
        (Err(why), Some(level)) => {
            let (name, words) = named(counted(text).1);
            let group = entry(&format!("{name}: level {level} {words}"), edition, &|_| {
                None
            });
            let group = group.ok().filter(|it| matches!(it.who, Who::Character(_)));
            Ok(Group {
                count: count(text)?,
                ..group.ok_or(why)?
            })
        }
        (group, _) => group,
    };
    let mut groups = Vec::from_iter(entries.iter().zip(groups).map(levelled));
    // "Bob, human fighter 5".
    for (place, pair) in entries.windows(2).enumerate() {
        if let ([Err(why), Ok(next), ..], [name, words]) = (&mut groups[place..], pair)
            && next.name.is_empty()
            && matches!(next.who, Who::Character(_))
            && name.chars().all(char::is_alphabetic)
        {
            *why = if_a_name(why, name, words);
        }
    }
    groups.into_iter().collect()
}

/// Whether these words give a class and its level.
fn is_levelled(text: &str) -> bool {
    Reading::of(text).is_ok_and(|it| it.has_class() && it.has_level())
}

fn if_a_name(why: &Problem, name: &str, words: &str) -> Problem {
    Problem::new(format!("{why} If it is a name, type “{name}: {words}”."))
}

/// A name and the rest: "Wren: rogue 3", "Wren the rogue 3" or "Wren (rogue 3)".
pub fn named(text: &str) -> (&str, &str) {
    let is_a_name = |name: &str| Reading::of(name).is_ok_and(|it| it.is_only_unknown());
    let has_class = |words: &str| Reading::of(words).is_ok_and(|it| it.has_class());
    let worded = || {
        let joints = [" the ", " (", " - ", " – "].into_iter();
        let mut ways = joints.filter_map(|joint| text.rsplit_once(joint));
        ways.find(|(name, words)| is_a_name(name) && has_class(words))
    };
    let (name, words) = text.split_once(':').or_else(worded).unwrap_or(("", text));
    (name.trim(), words.trim())
}

/// While a list is typed: the entries that are done, and the last one, with its count in figures.
pub fn last_apart(text: &str) -> (String, String) {
    let (list, last) = text.rsplit_once([',', ';']).unwrap_or(("", text));
    let mut parts = parts(last);
    let last = parts.pop().map(in_figures).unwrap_or_default();
    parts.insert(0, list);
    parts.retain(|it| !it.trim().is_empty());
    (parts.join(","), last)
}

/// Whether it is one entry, with its count in figures.
pub fn is_plain(entry: &str) -> bool {
    parts(entry).len() == 1 && in_figures(entry) == entry
}

/// "2 ogres and 5 wolves". A character's feats and items, after "with", run on to the next character.
fn parts(entry: &str) -> Vec<&str> {
    const JOINTS: [&str; 4] = [" and ", " & ", " + ", " plus "];
    let lower = entry.to_ascii_lowercase();
    let joint_from = |from: usize| {
        let each = JOINTS.map(|joint| Some((from + lower[from..].find(joint)?, joint.len())));
        each.into_iter().flatten().min()
    };
    let (mut parts, mut start, mut next) = (Vec::new(), 0, joint_from(0));
    while let Some((place, length)) = next {
        next = joint_from(place + length);
        let follows = &entry[place + length..next.map_or(entry.len(), |it| it.0)];
        if !lower[start..place].contains(" with ") || is_levelled(follows) {
            parts.push(&entry[start..place]);
            start = place + length;
        }
    }
    parts.push(&entry[start..]);
    parts
}

/// "two ogres" as "2 ogres", and "and an ogre" as "1 ogre".
pub fn in_figures(entry: &str) -> String {
    const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    const OTHERS: [(&str, u32); 7] = [
        ("half a dozen", 6),
        ("a dozen", 12),
        ("a pair of", 2),
        ("a couple of", 2),
        ("an", 1),
        ("a", 1),
        ("the", 1),
    ];
    let after = |text: &str, word: &str| {
        let (start, rest) = text.split_at_checked(word.len())?;
        (start.eq_ignore_ascii_case(word) && rest.starts_with(' ')).then(|| rest.trim().to_string())
    };
    let entry = after(entry.trim(), "and").unwrap_or(entry.trim().into());
    let mut counts = NUMBERS.split(' ').zip(1..).chain(OTHERS);
    let counted =
        counts.find_map(|(word, count)| Some(format!("{count} {}", after(&entry, word)?)));
    counted.unwrap_or(entry)
}

/// A comma in a character's list of feats and items starts no new one.
pub fn entries(text: &str) -> Result<Vec<String>, Problem> {
    let mut entries = Vec::<String>::new();
    let is_only_gear = |text: &str| {
        Reading::of(text)
            .is_ok_and(|it| !it.has_class() && it.unknown.is_empty() && it.build.species.is_empty())
    };
    for entry in text
        .split([',', ';', '\n'])
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
    {
        match entries
            .last_mut()
            .filter(|last| last.to_lowercase().contains(" with ") && is_only_gear(entry))
        {
            Some(last) => *last += &format!(" and {entry}"),
            None => entries.push(entry.into()),
        }
    }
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
    if let Some(creature) = own(name) {
        return Ok(Group::of(count, Who::Homebrew(Box::new(creature?))));
    }
    let (called, what) = named(name);
    let who = who(what, edition).map_err(|why| match what.split_once(' ') {
        Some((first, rest))
            if called.is_empty() && is_levelled(rest) && who(rest, edition).is_ok() =>
        {
            if_a_name(&why, first, rest)
        }
        _ => why,
    })?;
    Ok(Group {
        name: called.into(),
        ..Group::of(count, who)
    })
}

fn who(text: &str, edition: Edition) -> Result<Who, Problem> {
    let name = &text.to_lowercase();
    if let Some(rating) = name
        .strip_prefix("cr")
        .filter(|rest| !rest.starts_with(char::is_alphabetic) && !rest.is_empty())
    {
        return Ok(Who::Placeholder(rating.parse()?));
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
    }
    let reading = Reading::of(text)?;
    let is_a_slip = text.contains(|it: char| it.is_ascii_digit()) && reading.misspells_a_class();
    if is_a_slip || (reading.has_class() && (reading.has_level() || reading.unknown.is_empty())) {
        return reading.finish().map(Who::Character);
    }
    refuse!(
        "The {edition} bestiary has no “{name}”. Did you mean {}? What is not in the SRD can be imported.",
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
    names.order_by(|a, b| b.0.total_cmp(&a.0));
    names.iter().take(3).map(|name| name.1).collect()
}
