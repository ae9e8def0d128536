//! `_copy`: a creature that is another, with changes.

use serde_json::Value;

use crate::formats::import::draft::Draft;
use crate::formats::import::fields::{at, has, list, pairs, text, word};
use crate::model::Edition;
use crate::{Problem, refuse};

/// The creature that `_copy` names, with this one's fields and changes on top. If that is an SRD
/// monster the draft becomes it, and this says so.
pub fn resolve(
    object: &Value,
    file: &[Value],
    draft: &mut Draft,
    edition: Edition,
    depth: usize,
) -> Result<(Value, bool), Problem> {
    if !has(object, "_copy") {
        return Ok((object.clone(), false));
    }
    let name = word(object, "_copy.name");
    let is_parent =
        |it: &&Value| !std::ptr::eq(*it, object) && word(it, "name").eq_ignore_ascii_case(&name);

    if depth == 32 {
        refuse!("it is a copy of a copy, over 32 times or in a circle.");
    }
    let (mut monster, is_heir) = match file.iter().find(is_parent) {
        Some(parent) => resolve(parent, file, draft, edition, depth + 1)?,
        None if draft.inherit(&name, edition) => (serde_json::json!({}), true),
        None => refuse!("it is a copy of “{name}”, which is neither in this file nor in the SRD."),
    };
    for (key, section) in super::SECTIONS {
        if is_heir && has(object, key) {
            draft.forget(section, None);
        }
    }
    pairs(object).for_each(|(key, value)| monster[key] = value.clone());
    let mut is_whole = !has(object, "_copy._templates|_copy._trait");
    for (key, changes) in pairs(at(object, "_copy._mod")) {
        for change in list(changes) {
            let mut entries = list(at(&monster, key)).to_vec();
            let gone = list(at(change, "replace|names"));
            match word(change, "mode").as_str() {
                // The creature's name in its sentences changes no number.
                "replaceTxt" => {
                    is_whole &= !word(change, "with").contains(|it: char| it.is_ascii_digit())
                }
                mode if mode.ends_with("Arr") && !["*", "_"].contains(&key.as_str()) => {
                    gone.iter()
                        .for_each(|name| draft.forget(None, Some(&text(name))));
                    entries.retain(|entry| !gone.iter().any(|name| text(name) == text(entry)));
                    entries.extend(
                        list(at(change, "items"))
                            .iter()
                            .filter(|_| mode != "removeArr")
                            .cloned(),
                    );
                    monster[key] = entries.into();
                }
                _ => is_whole = false,
            }
        }
    }
    draft.notes.extend(
        (!is_whole).then(|| {
            format!("Some of the ways in which it differs from “{name}” were not applied.")
        }),
    );
    Ok((monster, is_heir))
}
