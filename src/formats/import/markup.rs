//! Descriptions without their HTML and Markdown.

use regex_lite::Captures;

/// On one line, in the plain characters that the sentence parser expects.
pub fn plain(marked: &str) -> String {
    let text = re!(r"(?i)<li\b[^>]*>|(?m:^[> \t]*[-*] )").replace_all(marked, " • ");
    let text = re!(r"(?i)</?(?:p|div|br|section|ul|ol|li|tr|td|h\d)\b[^>]*>|(?m:^[ \t]*>+)")
        .replace_all(&text, " ");
    let text = re!(r"(?i)</?(?:em|strong|b|i|u|a|span|font|img|hr|table|tbody|sup)\b[^>]*>")
        .replace_all(&text, "");
    let text =
        re!(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)").replace_all(&text, "$1$2");
    // Obsidian's dice roller: `dice:1d6+2|noform|avg|text(5)`.
    let text =
        re!(r"`dice: ?([^`|]*)([^`]*)`( \(`?\d+d\d)?").replace_all(&text, |found: &Captures| {
            let shown = re!(r"text\(([^)]*)\)")
                .captures(&found[2])
                .map(|label| label[1].to_string());
            let dice = found.get(3).map(|dice| dice.as_str());
            shown.unwrap_or_else(|| {
                if dice.is_some() {
                    "0".into()
                } else {
                    found[1].into()
                }
            }) + dice.unwrap_or_default()
        });
    let text = html_escape::decode_html_entities(&text)
        .replace(['`', '\n'], " ")
        .replace("\\n", " ");
    crate::formats::statblock::layout::lines(&text)
        .join(" ")
        .replace("( ", "(")
        .replace(" )", ")")
}
