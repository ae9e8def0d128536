//! Homebrewery and GM Binder: stat blocks in quotes or in `{{monster}}` braces, among other text.

use super::markup::plain;
use crate::formats::statblock::layout::{self, Block, Entry, Section};
use crate::model::Takes;

/// `None` if no heading has an Armor Class under it.
pub fn blocks(text: &str) -> Option<Vec<Block>> {
    if !text.contains('#') {
        return None;
    }
    let text = re!(r"(?is)<!--.*?-->|<style>.*?</style>|\{\{(?:footnote|pageNumber)[^}]*\}\}").replace_all(text, "");
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let starts_block = |&place: &usize| {
        let below = lines[place + 1..].iter().take(14).take_while(|line| title(line).is_none());
        title(lines[place]).is_some_and(|it| layout::heading(&it).is_none())
            && below.map(|line| bare(line)).any(|line| re!(r"(?i)^(?:armou?r class|ac)\b").is_match(&plain(&line)))
    };
    let blocks: Vec<Block> =
        (0..lines.len()).filter(starts_block).map(|start| block(&lines[start..end(&lines, start)])).collect();
    (!blocks.is_empty()).then_some(blocks)
}

fn title(line: &str) -> Option<String> {
    let heading = line.trim_start_matches(|it: char| it == '>' || it.is_whitespace()).strip_prefix('#')?;
    Some(heading.trim_matches(|it: char| "#*_".contains(it) || it.is_whitespace()).replace('\u{a0}', " "))
}

/// Without its quote marks, bullet, braces, table bars and page breaks.
fn bare(line: &str) -> String {
    let line = line.replace('\u{a0}', " ");
    let line = re!(r"^[> \t]*(?:[-*+] +|-(\*\*))?").replace(&line, "$1");
    let furniture = re!(
        r"\{\{[\w,:#.%=-]*|\}\}|^[-_:|*` ]*$|^\\(?:page|column)\w*|(?i)</?(?:div|br)\b[^>]*>|!\[[^\]]*\]\([^)]*\)(?: ?\{[^}]*\})?"
    );
    furniture.replace_all(&line, "").replace("::", " ").replace('|', " ").trim().into()
}

/// A block ends with its quote, its braces, or a heading that is not one of its sections.
fn end(lines: &[&str], start: usize) -> usize {
    let is_quoted = lines[start].starts_with('>');
    let above = lines[..start].iter().rev().take(4).take_while(|line| !line.contains("}}"));
    let (is_braced, mut depth) = (above.clone().any(|line| line.starts_with("{{")), 1);
    let is_over = |&place: &usize| {
        let line = lines[place];
        depth += line.matches("{{").count() as i64 - line.matches("}}").count() as i64;
        let has_left_quote = !line.starts_with('>') && lines[place - 1].is_empty() && !bare(line).is_empty();
        (is_quoted && has_left_quote)
            || (is_braced && depth <= 0 && bare(line).is_empty())
            || (is_braced && depth <= 0 && lines[place - 1].contains("}}"))
            || title(line).is_some_and(|it| layout::heading(&it).is_none() && !it.to_lowercase().contains("action"))
    };
    (start + 1..lines.len()).find(is_over).unwrap_or(lines.len())
}

fn block(lines: &[&str]) -> Block {
    let mut block = Block {
        name: html_escape::decode_html_entities(&title(lines[0]).unwrap_or_default()).into(),
        header: String::new(),
        entries: Vec::new(),
    };
    let (mut section, mut is_fresh) = (None::<Section>, true);
    for line in &lines[1..] {
        let (marked, is_bullet) = (bare(line), re!(r"^[> ]*[-*] ").is_match(line));
        let words = plain(&marked);
        if let Some(heading) = title(line).map(|it| layout::heading(&it).flatten()).or(layout::heading(&words)) {
            (section, is_fresh) = (Some(heading), true);
            continue;
        } else if words.is_empty() {
            continue;
        }
        let under = section.unwrap_or(Some(Takes::Nothing));
        let is_header = section.is_none() && block.entries.is_empty();
        let unmarked = || {
            layout::named(&words)
                .filter(|it| !is_header && !it.1.is_empty())
                .map(|(name, text)| (name.into(), text.into()))
        };
        match (named(&marked).or_else(unmarked), block.entries.last_mut().filter(|_| !is_fresh)) {
            (Some((name, text)), _) => block.entries.push(Entry { section: under, name, text }),
            (None, _) if is_header => block.header.extend(["\n", &words]),
            (None, Some(entry)) => entry.text.extend([if is_bullet { " • " } else { " " }, &words]),
            (None, None) => block.entries.push(Entry::new(under, "", &words)),
        }
        is_fresh = is_fresh && block.entries.is_empty() || block.entries.last().is_some_and(|it| it.section != under);
    }
    block.entries.iter_mut().for_each(|entry| entry.text = entry.text.trim().into());
    block
}

/// An entry's name is in bold. So are the header's labels and the parts of an entry, which are not names.
fn named(line: &str) -> Option<(String, String)> {
    let found = re!(r"^(?:[*_]{2,3}([^*_]+)[*_]{2,3}|<(?:b|strong)>(.+?)</(?:b|strong)>)(.*)$").captures(line)?;
    let name = plain(found.get(1).or(found.get(2))?.as_str());
    let label = re!(
        r"(?i)^(?:armou?r class|ac|hit points|hp|speed|initiative|saving throws|saves|skills|(?:damage |condition )?(?:resistances?|immunit\w+|vulnerabilit\w+)|senses|languages?|gear|challenge(?: rating)?|cr|proficiency(?: bonus)?|pb|str|dex|con|int|wis|cha|mod|hit|failure|success|failure or success|trigger|response|legendary action uses|at will|cantrips.*|\d.*(?:day|level).*)[:.]?(?: [-+\d].*)?$"
    );
    let text = plain(&found[3]);
    // A limit may stand outside the bold.
    let (note, text) = text.split_at(re!(r"^\([^)]*\)[.:]").find(&text).map_or(0, |note| note.end()));
    let name = format!("{name} {note}").trim_end_matches(['.', ':', ' ']).to_string();
    (!label.is_match(&name)).then(|| (name, text.trim_start_matches(['.', ':', ' ']).into()))
}
