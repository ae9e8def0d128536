//! From raw text to blocks, each a header and named entries.

pub use augury_grammar::{Entry, Section};

use crate::model::Takes;

pub struct Block {
    pub name: String,
    pub header: String,
    pub entries: Vec<Entry>,
}

/// Lines in plain characters, without blank ones, page footers or D&D Beyond's badge, and with
/// split words joined.
pub fn lines(text: &str) -> Vec<String> {
    let text = if text.contains('\u{ad}') {
        re!("(\\d)\u{ad}(\\d)").replace_all(text, "$1-$2")
    } else {
        text.into()
    };
    let plain = text.chars().filter_map(|letter| match letter {
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '*' | '_' => None,
        '−' | '–' | '‐' | '‑' => Some('-'),
        '’' | '‘' => Some('\''),
        '“' | '”' => Some('"'),
        '\r' | '\n' | '\u{c}' => Some('\n'),
        space if space.is_whitespace() => Some(' '),
        letter => Some(letter),
    });
    let text = plain
        .collect::<String>()
        .replace('—', ", ")
        .replace('ﬁ', "fi")
        .replace('ﬂ', "fl");
    let footer =
        re!(r"(?i)(?:\d+\s+)?System Reference Document 5[.\d]*\d(?: +\d+)?|Not for resale\.[^\n]*");
    let text = footer.replace_all(&text, "\n");
    let text = re!(r"([a-z]) ?- *\n\s*([a-z])").replace_all(&text, "$1$2");
    let text = re!(r"(\d-|\dd) *\n\s*").replace_all(&text, "$1");
    // Some pages put each value under its label.
    let text = re!(r"(?im)^ *(armou?r class|ac|hit points|hp|challenge|cr):? *\n\s*(\d)")
        .replace_all(&text, "$1 $2");
    let tidy = |line: &str| {
        line.split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    text.lines()
        .map(tidy)
        .filter(|line| !line.is_empty() && line != "Legacy")
        .collect()
}

pub fn blocks(lines: &[String]) -> Vec<Block> {
    let is_armour = |line: &String| {
        re!(r"(?i)^(?:armou?r class|ac):? ?\d+\b(?:$|[ ,(])").is_match(line)
            && !line.contains("; HP")
    };
    let is_kind = |line: &String| {
        re!(r"(?i)^<size> \w").is_match(line)
            && (line.contains(',')
                || !crate::formats::statblock::named_in::<crate::model::CreatureType>(
                    &line.to_lowercase(),
                )
                .is_empty())
    };
    let name_above = |armour: usize| {
        let kind = (armour.saturating_sub(2).max(1)..armour)
            .rev()
            .find(|&line| is_kind(&lines[line]));
        let has_hp = lines[armour..]
            .iter()
            .take(4)
            .any(|line| re!(r"(?i)\b(?:hit points|hp):? ?\(?\d").is_match(line));
        kind.or(has_hp.then_some(armour))?.checked_sub(1)
    };
    let starts: Vec<usize> = (0..lines.len())
        .filter(|&line| is_armour(&lines[line]))
        .filter_map(name_above)
        .collect();
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    starts
        .iter()
        .zip(ends)
        .filter(|(start, end)| *start < end)
        .map(|(&start, end)| match &lines[start..end] {
            // It was copied from under its name.
            nameless @ [first, second, ..]
                if is_kind(first) && first.contains(',') && !is_kind(second) =>
            {
                block(&[&["Unnamed creature".into()], nameless].concat())
            }
            lines => block(lines),
        })
        .collect()
}

pub fn heading(line: &str) -> Option<Section> {
    let line = line
        .split_once(" (")
        .filter(|_| line.ends_with(')'))
        .map_or(line, |parts| parts.0);
    Some(Some(
        match line
            .to_lowercase()
            .trim_end_matches([':', '.'])
            .trim_end_matches('s')
        {
            "trait" | "special trait" | "special abilitie" | "feature" if !line.ends_with('.') => {
                Takes::Nothing
            }
            _ if line.ends_with('.')
                || !line.starts_with(char::is_uppercase) && !line.ends_with('s') =>
            {
                return None;
            }
            "action" => Takes::Action,
            "bonus action" => Takes::Bonus,
            "reaction" => Takes::Reaction,
            "legendary action" => Takes::Legendary,
            "lair action" => Takes::Lair,
            "mythic action" | "villain action" => return Some(None),
            _ => return None,
        },
    ))
}

/// A page number or a running title, which a PDF leaves wherever a page ends.
fn is_footer(line: &str) -> bool {
    let titled = re!(concat!(
        r"(?i)^(?:\d+ )?(?:chapter|appendix|part) \w{1,4} ?[|:•,-]|^(?:©|copyright )|",
        r"^\d+ \| | \| \d+$",
    ));
    let in_capitals = re!(r"^(?:\d+ [A-Z][A-Z' &:|-]{7,}|[A-Z][A-Z' &:|-]{7,} \d+)$");
    re!(r"(?i)^(?:page )?\d+(?: of \d+)?$").is_match(line)
        || titled.is_match(line)
        || in_capitals.is_match(line)
}

/// Splits "Fire Breath (Recharge 5-6). The dragon…" after the name.
pub fn named(line: &str) -> Option<(&str, &str)> {
    if let Some(found) = re!(r"^Action \d: ([^.!]+)[.!] (.*)").captures(line) {
        return Some((found.get(1)?.as_str(), found.get(2)?.as_str()));
    }
    let found = re!(r"^([^\s.:,()]+(?: [^\s.:,()]+){0,5}(?: ?\([^()]*\))?)([.:])(?: (.*))?$")
        .captures(line)?;
    let (name, text) = (
        found.get(1)?.as_str(),
        found.get(3).map_or("", |text| text.as_str()),
    );
    let mut words = name.split(['(']).next()?.split_whitespace();
    let is_minor = |word: &str| {
        [
            "of", "the", "and", "or", "to", "with", "a", "in", "by", "from", "on", "for",
        ]
        .contains(&word)
    };
    let is_title = name.starts_with(char::is_uppercase)
        && words.all(|word| !word.starts_with(char::is_lowercase) || is_minor(word));
    let is_attack = re!(r"(?i)^(?:melee|ranged) [\w ]*attack(?: roll)?:").is_match(text);
    let is_limited = name.starts_with(char::is_uppercase)
        && (re!(r"(?i)\((?:recharge|\d/day|costs)").is_match(name)
            || re!(r"(?i)^\((?:recharge|\d/day)").is_match(text));
    // After a colon, or in sentence case, only a short name before a whole sentence can be told
    // from running text.
    let is_short = name.starts_with(char::is_uppercase)
        && name.split(' ').count() <= 3
        && re!(r"^(?:The|Each|One|When|As a) ").is_match(text)
        && (&found[2] == "." || !text.starts_with("When"))
        && !re!(concat!(
            r"(?i)^(?:the|it|an?|if|on|this|half|hit|miss|trigger|response)\b|failure|",
            r"success|sav|\d",
        ))
        .is_match(name);
    (is_title && &found[2] == "." || is_attack || is_limited || is_short).then_some((name, text))
}

/// A name and the start of a sentence, which no line of a header is.
fn is_trait(line: &str) -> bool {
    let label = re!(r"(?i)^(?:senses|languages|skills|saving|saves|damage|condition|gear|speed)\b");
    let is_sentence = |text| re!(r"^[A-Z][a-z']*,?(?: [a-z][\w']*,?){3}").is_match(text);
    named(line).is_some_and(|(name, text)| !label.is_match(name) && is_sentence(text))
}

fn block(lines: &[String]) -> Block {
    let (mut header, mut entries) = (String::new(), Vec::<Entry>::new());
    let (mut section, mut is_fresh, mut is_rated) = (None, true, false);
    // A heading for the next creature's family may trail this block.
    let trailing = lines
        .iter()
        .rev()
        .take_while(|line| re!(r"^[A-Z][\w'-]*(?: [A-Z][\w'-]*){0,3}$").is_match(line))
        .count()
        .min(2);
    let ends_cleanly = lines[..lines.len() - trailing]
        .last()
        .is_some_and(|line| !line.ends_with([',', ':']));
    let lines = &lines[..if ends_cleanly {
        (lines.len() - trailing).max(1)
    } else {
        lines.len()
    }];
    let habitat = lines
        .iter()
        .skip(6)
        .find(|it| it.starts_with("Habitat:"))
        .map(String::as_str);
    let is_lore = |line: &String| {
        re!(r"(?i)^(?:description|regional effects|monster tags:.*|habitat:.*)$").is_match(line)
    };
    let lines = &lines[..lines
        .iter()
        .skip(6)
        .position(is_lore)
        .map_or(lines.len(), |place| place + 6)];
    for (place, line) in lines.iter().enumerate().skip(1) {
        if let Some(takes) = heading(line) {
            (section, is_fresh) = (Some(takes), true);
            continue;
        } else if !entries.is_empty() && is_footer(line) {
            continue;
        } else if !entries.is_empty()
            && re!(r"^(?:CR|Challenge) [\d/]+\b[^.]*$|^[\d,]+ XP$").is_match(line)
        {
            // Some books put the rating last.
            header.extend(["\n", line]);
            continue;
        }
        // In 2014 the traits follow the challenge rating, without a heading.
        let may_start = section.is_some()
            || is_rated
            || !entries.is_empty()
            || is_trait(line)
            || re!(r"(?i)^multiattack\b|[.:] (?:melee|ranged) [\w ]*attack").is_match(line);
        let last = entries.last().filter(|_| !is_fresh);
        let is_after_break = last.is_none_or(|entry| {
            let end = &entry.text[entry
                .text
                .floor_char_boundary(entry.text.len().saturating_sub(400))..];
            let in_spell_list = re!(r"(?i)(?:will|day|each|slots?)\)?: [^.]*[^,]$").is_match(end);
            // A new attack or a limited action is plain to see, even where the full stop above it
            // is missing.
            let is_plainly_new = named(line).is_some()
                && re!(concat!(
                    r"(?i)^[^.]*(?:\((?:recharge|\d/day|costs)[^)]*\)[.:]|",
                    r"\. \((?:recharge|\d/day)|[.:] (?:melee|ranged) [\w ]*attack)",
                ))
                .is_match(line);
            end.trim_end_matches([')', '"']).ends_with(['.', ':'])
                && !re!(r"(?:reach|range) [\d/]+ ft\.$").is_match(end)
                || in_spell_list
                || is_plainly_new
        });
        // A name's brackets may wrap onto the next line.
        let joined = format!("{line} {}", lines.get(place + 1).map_or("", String::as_str));
        let wraps = line.matches('(').count() > line.matches(')').count()
            && named(&joined).is_some_and(|found| found.0.len() > line.len());
        let under = section.unwrap_or(Some(Takes::Nothing));
        match entries.last_mut().filter(|_| !is_fresh) {
            Some(entry)
                if entry.text.is_empty()
                    && !entry.name.ends_with(')')
                    && entry.name.contains('(') =>
            {
                let (rest, text) = line.split_once(").").unwrap_or((line, ""));
                (entry.name, entry.text) = (format!("{} {rest})", entry.name), text.trim().into());
            }
            _ if may_start && is_after_break && wraps => entries.push(Entry::new(under, line, "")),
            _ if may_start && is_after_break && named(line).is_some() => {
                entries.extend(named(line).map(|(name, text)| Entry::new(under, name, text)));
            }
            Some(entry) => entry
                .text
                .extend([if entry.text.is_empty() { "" } else { " " }, line]),
            None if section.is_none() => {
                header.extend(["\n", line]);
                is_rated |= re!(concat!(
                    r"(?i)\b(?:challenge|cr)(?: rating)?:? ?[-\d,½¼⅛]|^(?:challenge|",
                    r"proficiency bonus)\b",
                ))
                .is_match(line);
                continue;
            }
            // What stands under a heading before its first entry.
            None => entries.push(Entry::new(under, "", line)),
        }
        is_fresh = false;
    }
    header.extend(habitat.into_iter().flat_map(|it| ["\n", it]));
    Block {
        name: lines[0].clone(),
        header,
        entries,
    }
}
