//! Homebrewery and GM Binder: stat blocks in quotes or in `{{monster}}` braces, among other text.

use super::markup::plain;
use crate::formats::statblock::layout::{self, Block, Entry, Section};
use crate::model::Takes;

/// `None` if no heading has an Armor Class under it.
pub fn blocks(text: &str) -> Option<Vec<Block>> {
    if !text.contains('#') && !text.contains("**") {
        return None;
    }
    let text = re!(r"(?is)<!--.*?-->|<style>.*?</style>|\{\{(?:footnote|pageNumber)[^}]*\}\}")
        .replace_all(text, "");
    // Obsidian's callouts and admonitions have the name as their title.
    let text = re!(r"(?im)^(> ?)\[!statblock\][-+]? +|^`{3,}ad-statblock\s+title: *")
        .replace_all(&text, "$1## ");
    // A name may be in bold, above its size and type.
    let text = re!(r"(?im)^(> ?)?\*\*([^*\n]+)\*\* *(\n[>\s]*[*_]<size> )")
        .replace_all(&text, "$1## $2$3");
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let starts_block = |&place: &usize| {
        let below = lines[place + 1..]
            .iter()
            .take(14)
            .take_while(|line| title(line).is_none());
        title(lines[place]).is_some_and(|it| layout::heading(&it).is_none())
            && below
                .map(|line| bare(line))
                .any(|line| re!(r"(?i)^(?:armou?r class|ac)\b").is_match(&plain(&line)))
    };
    let starts: Vec<usize> = (0..lines.len()).filter(starts_block).collect();
    let read = |place: usize| {
        let (start, next) = (
            starts[place],
            starts.get(place + 1).copied().unwrap_or(lines.len()),
        );
        let mut block = block(&lines[start..end(&lines[..next], start)]);
        if re!(r"(?i)^(?:stat ?block|stats|statistics)$").is_match(&block.name) {
            let owner = lines[..start]
                .iter()
                .rev()
                .take(400)
                .filter(|line| depth(line) < depth(lines[start]))
                .find_map(|it| title(it));
            block.name = owner.unwrap_or(block.name);
        }
        block
    };
    (!starts.is_empty()).then(|| (0..starts.len()).map(read).collect())
}

/// How many marks a heading has.
fn depth(line: &str) -> usize {
    line.trim_start_matches(['>', ' '])
        .bytes()
        .take_while(|&mark| mark == b'#')
        .count()
}

fn title(line: &str) -> Option<String> {
    let heading = line
        .trim_start_matches(|it: char| it == '>' || it.is_whitespace())
        .strip_prefix('#')?;
    let heading = re!(r"\{\{[^}]*\}\}").replace_all(heading, "");
    Some(
        heading
            .trim_matches(|it: char| "#*_".contains(it) || it.is_whitespace())
            .replace('\u{a0}', " "),
    )
}

/// Without its quote marks, bullet, braces, table bars and page breaks.
fn bare(line: &str) -> String {
    let line = line.replace('\u{a0}', " ");
    let line = re!(r"^[> \t]*(?:[-*+] +|-(\*\*))?").replace(&line, "$1");
    let furniture = re!(concat!(
        r"\{\{[\w,:#.%=-]*|\}\}|^[-_:|*` ]*$|^\\(?:page|column)\w*|(?i)</?(?:div|",
        r"br)\b[^>]*>|!\[[^\]]*\]\([^)]*\)(?: ?\{[^}]*\})?",
    ));
    let line = furniture.replace_all(&line, "").replace("::", " ");
    // Obsidian's links and dice have bars of their own.
    if line.contains("[[") || line.contains("`dice:") {
        line
    } else {
        line.replace('|', " ")
    }
    .trim()
    .into()
}

/// A block ends with its quote, its braces, or a heading of its own rank that is not one of its
/// sections.
fn end(lines: &[&str], start: usize) -> usize {
    let is_quoted = lines[start].starts_with('>');
    let above = lines[..start]
        .iter()
        .rev()
        .take(4)
        .take_while(|line| !line.contains("}}"));
    let (is_braced, mut open) = (above.clone().any(|line| line.starts_with("{{")), 1);
    let is_over = |&place: &usize| {
        let line = lines[place];
        open += line.matches("{{").count() as i64 - line.matches("}}").count() as i64;
        let has_left_quote =
            !line.starts_with('>') && lines[place - 1].is_empty() && !bare(line).is_empty();
        (is_quoted && has_left_quote)
            || (is_braced && open <= 0 && bare(line).is_empty())
            || (is_braced && open <= 0 && lines[place - 1].contains("}}"))
            || (depth(line) <= depth(lines[start]) || is_quoted && !line.starts_with('>'))
                && title(line).is_some_and(|it| {
                    layout::heading(&it).is_none() && !it.to_lowercase().contains("action")
                })
    };
    (start + 1..lines.len())
        .find(is_over)
        .unwrap_or(lines.len())
}

fn block(lines: &[&str]) -> Block {
    let mut block = Block {
        name: html_escape::decode_html_entities(&title(lines[0]).unwrap_or_default()).into(),
        header: String::new(),
        entries: Vec::new(),
    };
    let (mut section, mut is_fresh) = (None::<Section>, true);
    let mut section_depth = usize::MAX;
    for line in &lines[1..] {
        let (marked, is_bullet) = (bare(line), re!(r"^[> ]*[-*] ").is_match(line));
        let words = plain(&marked);
        let under = section.unwrap_or(Some(Takes::Nothing));
        let as_entry = title(line).filter(|it| layout::heading(it).is_none());
        if let Some(name) =
            as_entry.filter(|it| depth(line) > section_depth || it.ends_with("Spellcasting"))
        {
            block
                .entries
                .push(Entry::new(under, name.trim_end_matches('.'), ""));
            is_fresh = false;
            continue;
        } else if let Some(heading) = title(line)
            .map(|it| layout::heading(&it).flatten())
            .or(layout::heading(&words))
        {
            (section, is_fresh) = (Some(heading), true);
            section_depth = if depth(line) > 0 && heading.is_some() {
                depth(line)
            } else {
                usize::MAX
            };
            continue;
        } else if words.is_empty() {
            continue;
        } else if section.flatten().is_none() && is_field(line, &words) {
            block.header.extend(["\n", &words]);
            continue;
        }
        let is_header = section.is_none() && block.entries.is_empty();
        let unmarked = || {
            layout::named(&words)
                .filter(|it| !is_header && !it.1.is_empty())
                .map(|(name, text)| (name.into(), text.into()))
        };
        match (
            named(&marked).or_else(unmarked),
            block.entries.last_mut().filter(|_| !is_fresh),
        ) {
            (Some((name, text)), _) => block.entries.push(Entry {
                section: under,
                name,
                text,
            }),
            (None, _) if is_header => block.header.extend(["\n", &words]),
            (None, Some(entry)) => entry
                .text
                .extend([if is_bullet { " • " } else { " " }, &words]),
            (None, None) => block.entries.push(Entry::new(under, "", &words)),
        }
        is_fresh = is_fresh && block.entries.is_empty()
            || block.entries.last().is_some_and(|it| it.section != under);
    }
    block
        .entries
        .iter_mut()
        .for_each(|entry| entry.text = entry.text.trim().into());
    block
}

/// A line of the header, even after one that was taken for a trait, such as a bold "Habits".
fn is_field(line: &str, words: &str) -> bool {
    let label = re!(concat!(
        r"(?i)^(?:(?:hit points|hp|speed|initiative|challenge|cr):? [-+\d]|",
        r"(?:saving throws|senses|(?:damage |condition )?(?:resistances|immunities|",
        r"vulnerabilities)):? |str:? (?:dex|\d))",
    ));
    let is_scores = line.contains('|')
        && re!(r"(?i)^(?:(?:\d+ ?\([^)]*\) ?){6}$|(?:dex|con|int|wis|cha) \d)").is_match(words);
    line.contains("::") && !line.contains(".*") && !words.contains(':')
        || label.is_match(words)
        || is_scores
}

/// An entry's name is in bold. So are the header's labels and the parts of an entry, which are not
/// names.
fn named(line: &str) -> Option<(String, String)> {
    let found = re!(r"^(?:[*_]{2,3}([^*_]+)[*_]{2,3}|<(?:b|strong)>(.+?)</(?:b|strong)>)(.*)$")
        .captures(line)?;
    let name = plain(found.get(1).or(found.get(2))?.as_str());
    let label = re!(concat!(
        r"(?i)^(?:armou?r class|ac|hit points|hp|speed|initiative|saving throws|saves|",
        r"skills|(?:damage |condition )?(?:resistances?|immunit\w+|vulnerabilit\w+)|",
        r"senses|languages?|gear|alignment|size|type|environment|xp|",
        r"challenge(?: rating)?|cr|proficiency(?: bonus)?|pb|str|dex|con|int|wis|cha|",
        r"mod|hit|(?:melee|ranged) [\w ]*attack(?: roll)?|\w+ saving throw|failure|",
        r"success|failure or success|trigger|response|legendary action uses|at will|",
        r"cantrips.*|\d.*(?:day|level).*)[:.]?(?: [-+\d].*)?$",
    ));
    let text = plain(&found[3]);
    // A limit may stand outside the bold.
    let (note, text) = text.split_at(
        re!(r"^\([^)]*\)[.:]")
            .find(&text)
            .map_or(0, |note| note.end()),
    );
    let name = format!("{name} {note}")
        .trim_end_matches(['.', ':', ' '])
        .to_string();
    (!label.is_match(&name)).then(|| (name, text.trim_start_matches(['.', ':', ' ']).into()))
}
