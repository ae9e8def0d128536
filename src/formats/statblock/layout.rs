//! From raw text to blocks, each a header and named entries.

use crate::model::Takes;

pub struct Block {
    pub name: String,
    pub header: String,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// From the heading above it. A trait takes nothing.
    pub takes: Takes,
    pub name: String,
    pub text: String,
}

/// Lines in plain characters, without blank ones or page footers, and with split words joined.
pub fn lines(text: &str) -> Vec<String> {
    let text = re!("(\\d)\u{ad}(\\d)").replace_all(text, "$1-$2");
    let plain = text.chars().filter_map(|letter| match letter {
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '*' | '_' => None,
        '−' | '–' | '‐' | '‑' => Some('-'),
        '’' | '‘' => Some('\''),
        '“' | '”' => Some('"'),
        '\r' | '\n' | '\u{c}' => Some('\n'),
        space if space.is_whitespace() => Some(' '),
        letter => Some(letter),
    });
    let text = plain.collect::<String>().replace('—', ", ").replace('ﬁ', "fi").replace('ﬂ', "fl");
    let footer = re!(r"(?i)(?:\d+\s+)?System Reference Document 5[.\d]*\d(?: +\d+)?|Not for resale\.[^\n]*");
    let text = footer.replace_all(&text, "\n");
    let text = re!(r"([a-z]) ?- *\n\s*([a-z])").replace_all(&text, "$1$2");
    let text = re!(r"(\d-) *\n\s*").replace_all(&text, "$1");
    let tidy = |line: &str| line.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect()
}

pub fn blocks(lines: &[String]) -> Vec<Block> {
    let is_armour =
        |line: &String| re!(r"(?i)^(?:armou?r class|ac):? ?\d+\b(?:$|[ ,(])").is_match(line) && !line.contains("; HP");
    let is_kind = |line: &String| {
        re!(r"(?i)^<size> \w").is_match(line)
            && (line.contains(',')
                || !crate::formats::statblock::named_in::<crate::model::CreatureType>(&line.to_lowercase()).is_empty())
    };
    let name_above = |armour: usize| {
        let kind = (armour.saturating_sub(2).max(1)..armour).rev().find(|&line| is_kind(&lines[line]));
        let has_hp = lines[armour..].iter().take(4).any(|line| re!(r"(?i)\b(?:hit points|hp):? ?\d").is_match(line));
        kind.or(has_hp.then_some(armour))?.checked_sub(1)
    };
    let starts: Vec<usize> = (0..lines.len()).filter(|&line| is_armour(&lines[line])).filter_map(name_above).collect();
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    starts.iter().zip(ends).filter(|(start, end)| *start < end).map(|(&start, end)| block(&lines[start..end])).collect()
}

fn heading(line: &str) -> Option<Takes> {
    Some(match line.to_lowercase().trim_end_matches(':') {
        "traits" => Takes::Nothing,
        "actions" => Takes::Action,
        "bonus actions" => Takes::Bonus,
        "reactions" => Takes::Reaction,
        "legendary actions" => Takes::Legendary,
        "lair actions" => Takes::Lair,
        _ => return None,
    })
}

/// Splits "Fire Breath (Recharge 5-6). The dragon…" after the name.
pub fn named(line: &str) -> Option<(&str, &str)> {
    let found = re!(r"^([^\s.:,()]+(?: [^\s.:,()]+){0,5}(?: ?\([^()]*\))?)\.(?: (.*))?$").captures(line)?;
    let (name, text) = (found.get(1)?.as_str(), found.get(2).map_or("", |text| text.as_str()));
    let mut words = name.split(['(']).next()?.split_whitespace();
    let is_minor =
        |word: &str| ["of", "the", "and", "or", "to", "with", "a", "in", "by", "from", "on", "for"].contains(&word);
    let is_title = name.starts_with(char::is_uppercase)
        && words.all(|word| !word.starts_with(char::is_lowercase) || is_minor(word));
    let is_attack = re!(r"(?i)^(?:melee|ranged) [\w ]*attack(?: roll)?:").is_match(text);
    (is_title || is_attack).then_some((name, text))
}

fn block(lines: &[String]) -> Block {
    let (mut header, mut entries) = (String::new(), Vec::<Entry>::new());
    let (mut section, mut is_fresh) = (None, true);
    // A heading for the next creature's family may trail this block.
    let trailing = lines
        .iter()
        .rev()
        .take_while(|line| re!(r"^[A-Z][\w'-]*(?: [A-Z][\w'-]*){0,3}$").is_match(line))
        .count()
        .min(2);
    let ends_cleanly = lines[..lines.len() - trailing].last().is_some_and(|line| !line.ends_with([',', ':']));
    let lines = &lines[..if ends_cleanly { (lines.len() - trailing).max(1) } else { lines.len() }];
    for (place, line) in lines.iter().enumerate().skip(1) {
        if let Some(takes) = heading(line) {
            (section, is_fresh) = (Some(takes), true);
            continue;
        }
        // In 2014 the traits follow the challenge rating, without a heading.
        let may_start = section.is_some() || re!(r"(?i)\b(?:challenge|cr)(?: rating)?:? ?\d").is_match(&header);
        let last = entries.last().filter(|_| !is_fresh);
        let is_after_break = last.is_none_or(|entry| {
            let in_spell_list = re!(r"(?i)(?:will|day|each|slots?)\)?: [^.]*[^,]$").is_match(&entry.text);
            entry.text.ends_with(['.', ':']) && !re!(r"(?:reach|range) [\d/]+ ft\.$").is_match(&entry.text)
                || in_spell_list
        });
        // A name's brackets may wrap onto the next line.
        let joined = format!("{line} {}", lines.get(place + 1).map_or("", String::as_str));
        let wraps = line.matches('(').count() > line.matches(')').count()
            && named(&joined).is_some_and(|found| found.0.len() > line.len());
        let takes = section.unwrap_or_default();
        match entries.last_mut().filter(|_| !is_fresh) {
            Some(entry) if entry.text.is_empty() && !entry.name.ends_with(')') && entry.name.contains('(') => {
                let (rest, text) = line.split_once(").").unwrap_or((line, ""));
                (entry.name, entry.text) = (format!("{} {rest})", entry.name), text.trim().into());
            }
            _ if may_start && is_after_break && wraps => {
                entries.push(Entry { takes, name: line.clone(), text: String::new() })
            }
            _ if may_start && is_after_break && named(line).is_some() => {
                entries.extend(named(line).map(|(name, text)| Entry { takes, name: name.into(), text: text.into() }));
            }
            Some(entry) => entry.text = format!("{} {line}", entry.text).trim().into(),
            None if section.is_none() => {
                header = format!("{header}\n{line}");
                continue;
            }
            // What stands under a heading before its first entry.
            None => entries.push(Entry { takes, name: String::new(), text: line.clone() }),
        }
        is_fresh = false;
    }
    Block { name: lines[0].clone(), header, entries }
}
