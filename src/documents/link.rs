//! Share links: `#/share/<version>/<data>`, where the data is JSON, deflated, in URL-safe base64.

use serde_json::Value;

use super::packing::{self, Fault};
use super::{Document, VERSION, archive, version_1};
use crate::model::{Encounter, MOST_COMBATANTS, Who};
use crate::{Problem, formats::json, refuse};

const LARGEST: usize = 2_000_000;
const MOST_FEATURES: usize = 1_000;

/// `<version>/<data>`, of a standalone encounter.
pub fn pack_encounter(encounter: &Encounter) -> Result<String, Problem> {
    check_size(encounter)?;
    pack(&json::to_value(&as_sent(encounter.clone())))
}

pub fn unpack_encounter(packed: &str) -> Result<Encounter, Problem> {
    let (version, mut value) = inflate(packed)?;
    if version < VERSION {
        version_1::cut_ties(&mut value);
    }
    let mut encounter = as_sent(json::from_value(&value)?);
    check_size(&encounter)?;
    if version < VERSION {
        encounter.groups_mut().for_each(version_1::upgrade_group);
    }
    Ok(encounter)
}

/// Whether a link to one would be a link to the other.
pub fn is_same(one: &Encounter, other: &Encounter) -> bool {
    let document =
        |it: &Encounter| super::Record::new("", Document::Encounter(as_sent(it.clone())));
    document(one) == document(other)
}

/// Ids mean nothing in another library.
fn as_sent(mut encounter: Encounter) -> Encounter {
    encounter.groups_mut().for_each(|group| group.id.clear());
    (encounter.party_id, encounter.seats) = Default::default();
    encounter
}

/// A few kilobytes can hold more rows than a page can draw.
fn check_size(encounter: &Encounter) -> Result<(), Problem> {
    if encounter.groups().count() > MOST_COMBATANTS as usize {
        refuse!("This fight has more groups than the 500 that a link can hold.");
    }
    for group in encounter.groups() {
        let own = match &group.who {
            Who::Homebrew(creature) => creature.features.len() + creature.spells.len(),
            Who::Character(build) => {
                build.extras.len() + build.feats.iter().flatten().count() + build.multiclass.len()
            }
            _ => 0,
        };
        if own + group.edits.features.len() + group.edits.spells.len() > MOST_FEATURES {
            refuse!("A creature here has more features than the 1,000 that a link can hold.");
        }
    }
    Ok(())
}

/// `<version>/<data>`.
pub fn pack(value: &Value) -> Result<String, Problem> {
    let json = value.to_string();
    if json.len() > LARGEST {
        refuse!("This is too large for a link, which holds at most 2 MB. Export a file instead.");
    }
    json::check_nesting(&json)?;

    Ok(format!("{VERSION}/{}", packing::deflate(&json)))
}

/// A lab's settings.
pub fn unpack(packed: &str) -> Result<Value, Problem> {
    let (version, mut value) = inflate(packed)?;
    if version < VERSION {
        version_1::cut_ties(&mut value);
    }
    Ok(value)
}

fn inflate(packed: &str) -> Result<(u32, Value), Problem> {
    let damaged =
        || Problem::new("This link is damaged or cut short. Ask for it to be sent again.");
    let (version, data) = packed.trim().split_once('/').ok_or_else(damaged)?;
    let version = version.parse().map_err(|_| damaged())?;
    archive::check_version(version)?;
    // A link in a sentence often brings its full stop or its bracket along.
    let is_past_end = |it: char| !(it.is_ascii_alphanumeric() || "-_".contains(it));
    let data = data.split(is_past_end).next().unwrap_or_default();
    let json = packing::inflate(data, LARGEST).map_err(|fault| match fault {
        Fault::TooLarge => Problem::new("This link holds more than the limit of 2 MB."),
        Fault::Damaged => damaged(),
    })?;
    Ok((version, json::read(&json)?))
}
