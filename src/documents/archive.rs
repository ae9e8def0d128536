//! The one form of a stored record, an exported file and a backup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Record, link};
use crate::formats::json;
use crate::{Problem, refuse};

const FORMAT: &str = "augury";

#[derive(Serialize, Deserialize)]
struct Archive<R, E> {
    format: String,
    version: u32,
    records: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    extras: Option<E>,
}

/// What a backup holds besides its records.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// The labs' settings, packed as in a link.
    pub settings: BTreeMap<String, String>,
    /// Stored text that this version could not read, by its id.
    pub unread: BTreeMap<String, String>,
}

/// What could be read of an archive. One damaged record does not spoil the others.
#[derive(Debug, Default)]
pub struct Opened {
    pub records: Vec<Record>,
    pub faults: Vec<Problem>,
    pub extras: Extras,
}

fn archive<'a>(records: &'a [Record], extras: Option<&'a Extras>) -> impl Serialize + 'a {
    Archive {
        format: FORMAT.into(),
        version: link::VERSION,
        records,
        extras: extras.filter(|it| **it != Extras::default()),
    }
}

pub fn write(records: &[Record]) -> String {
    backup(records, &Extras::default())
}

pub fn backup(records: &[Record], extras: &Extras) -> String {
    serde_json::to_string(&archive(records, Some(extras))).expect("records are plain data")
}

/// Whether it claims to be one, readable or not.
pub fn is_archive(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n'])
        .starts_with('{')
        && text.match_indices("\"format\"").any(|(place, key)| {
            text[place + key.len()..]
                .trim_start_matches([':', ' '])
                .starts_with("\"augury\"")
        })
}

pub fn open(text: &str) -> Result<Opened, Problem> {
    if !is_archive(text) {
        refuse!("This is not a file that Augury exported.");
    }
    // The version is read first: a newer one's records may hold anything.
    let text = text.trim_start_matches('\u{feff}');
    json::check_nesting(text)?;
    let head: Archive<&RawValue, &RawValue> =
        serde_json::from_str(text).map_err(json::unreadable)?;
    link::check_version(head.version)?;
    let extras = head
        .extras
        .map_or(Ok(Extras::default()), |raw| json::read(raw.get()))?;
    let mut opened = Opened {
        extras,
        ..Opened::default()
    };
    let records: Vec<&RawValue> =
        serde_json::from_str(head.records.get()).map_err(json::unreadable)?;
    for (number, raw) in (1..).zip(records) {
        match serde_json::from_str(raw.get()) {
            Ok(record) => opened.records.push(record),
            Err(error) => opened
                .faults
                .push(json::unreadable(error).at(format!("Item {number}"))),
        }
    }
    Ok(opened)
}

/// Every record, or the first fault.
pub fn read(text: &str) -> Result<Vec<Record>, Problem> {
    // A library is thousands of sound records, which need only one pass.
    if let Ok(it) = serde_json::from_str::<Archive<Vec<Record>, &RawValue>>(text)
        && (it.format.as_str(), it.version) == (FORMAT, link::VERSION)
        && json::check_nesting(text).is_ok()
    {
        return Ok(it.records);
    }
    let Opened {
        records, faults, ..
    } = open(text)?;
    faults.into_iter().next().map_or(Ok(records), Err)
}
