//! Formats that DMs bring and Augury does not read, so that the refusal can name them.

use serde_json::Value;

use super::fields::has;
use crate::{Problem, refuse};

const TYPE_IT: &str = "For a character, type its line, as in “wood elf ranger 5”.";

/// By how the file starts.
pub fn check_format(opening: &str) -> Result<(), Problem> {
    let opening = opening.trim_start_matches(['\u{feff}', ' ', '\n']);
    if opening.starts_with("%PDF-") {
        refuse!(
            "This is a PDF, which Augury does not read. Copy a stat block’s text out of it, and paste that. {TYPE_IT}"
        );
    } else if opening.starts_with("PK\u{3}\u{4}") {
        refuse!(
            "This is a Word, Excel or zip file, which Augury does not read. Save it as text or CSV."
        );
    }
    Ok(())
}

pub fn check_json(object: &Value) -> Result<(), Problem> {
    if has(object, "attribs|character.attribs") {
        refuse!(
            "This is a Roll20 export, which Augury does not read. Paste a monster’s stat block. {TYPE_IT}"
        );
    }
    Ok(())
}
