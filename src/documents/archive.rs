//! The one form of a stored record, an exported file and a backup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{Record, Records, VERSION, version_1};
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
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    /// Only in format 1: the labs' settings, packed as in a link.
    #[serde(skip_serializing)]
    settings: BTreeMap<String, String>,
    /// Stored text that could not be read, by its id.
    unread: BTreeMap<String, String>,
}

/// What could be read of an archive. One damaged record does not spoil the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opened {
    pub records: Vec<Record>,
    pub faults: Vec<Problem>,
    /// How many texts it holds that could not be read when it was made, and still cannot.
    pub unread: usize,
}

pub fn write<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    backup(records, &BTreeMap::new())
}

pub(super) fn backup<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    unread: &BTreeMap<String, String>,
) -> String {
    let archive = Archive {
        format: FORMAT.into(),
        version: VERSION,
        records: Vec::from_iter(records),
        extras: (!unread.is_empty()).then(|| Extras {
            unread: unread.clone(),
            ..Extras::default()
        }),
    };
    serde_json::to_string(&archive).expect("records are plain data")
}

/// Whether it claims to be one, readable or not. The start of one that Augury wrote is enough.
pub fn is_archive(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n'])
        .starts_with('{')
        && text.match_indices("\"format\"").any(|(place, key)| {
            text[place + key.len()..]
                .trim_start_matches([':', ' '])
                .starts_with("\"augury\"")
        })
}

/// So many bytes of a file tell whether Augury wrote it.
pub const OPENING: u16 = 100;

/// Whatever Augury writes, it reads. The limit is for other files.
pub fn check_opening(bytes: u64, opening: &str) -> Result<(), Problem> {
    if is_archive(opening) {
        return Ok(());
    }
    crate::formats::import::check_format(opening)?;
    crate::formats::check_size(bytes)
}

pub(super) fn check_version(version: u32) -> Result<(), Problem> {
    if version > VERSION {
        refuse!("This was made by a newer Augury (format {version}). Update the app to open it.");
    }
    Ok(())
}

/// The version is read first: a newer one's records may hold anything.
fn unwrap(text: &str) -> Result<Archive<Vec<&RawValue>, &RawValue>, Problem> {
    if !is_archive(text) {
        refuse!("This is not a file that Augury exported.");
    }
    let text = text.trim_start_matches('\u{feff}');
    json::check_nesting(text)?;
    let head: Archive<&RawValue, &RawValue> =
        serde_json::from_str(text).map_err(json::unreadable)?;
    check_version(head.version)?;
    Ok(Archive {
        records: serde_json::from_str(head.records.get()).map_err(json::unreadable)?,
        format: head.format,
        version: head.version,
        extras: head.extras,
    })
}

pub(super) enum Stored {
    Current(Box<Record>),
    /// A document of format 1.
    Old(Value),
}

/// With the id that it gives itself.
fn item(version: u32, raw: &RawValue) -> Result<(String, Stored), Problem> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Old {
        id: String,
        document: Value,
    }
    if version < VERSION {
        let Old { id, document } = serde_json::from_str(raw.get()).map_err(json::unreadable)?;
        return Ok((id, Stored::Old(document)));
    }
    let mut record: Box<Record> = serde_json::from_str(raw.get()).map_err(json::unreadable)?;
    record.document.identify();
    Ok((record.id.clone(), Stored::Current(record)))
}

/// The one record of a text in storage.
pub(super) fn stored(text: &str) -> Result<Stored, Problem> {
    let archive = unwrap(text)?;
    match archive.records[..] {
        [raw] => Ok(item(archive.version, raw)?.1),
        _ => refuse!("This is not one record."),
    }
}

pub fn open(text: &str) -> Result<Opened, Problem> {
    let archive = unwrap(text)?;
    let extras: Extras =
        (archive.extras).map_or(Ok(Extras::default()), |it| json::read(it.get()))?;
    let mut opened = Opened::default();
    let items = archive.records.iter().map(|raw| item(archive.version, raw));
    let mut items: Vec<_> = items.collect();
    for (id, text) in extras.unread {
        match stored(&text) {
            Ok(stored) => items.push(Ok((id, stored))),
            Err(_) => opened.unread += 1,
        }
    }
    let (mut old, mut numbers) = (Vec::new(), Vec::new());
    let place = |number| format!("Item {number}");
    for (number, item) in (1..).zip(items) {
        match item {
            Ok((id, Stored::Current(record))) => opened.records.push(Record { id, ..*record }),
            Ok((id, Stored::Old(document))) => {
                old.push((id, document));
                numbers.push(number);
            }
            Err(fault) => opened.faults.push(fault.at(place(number))),
        }
    }
    let upgraded = version_1::upgrade(old, &Records::default());
    let studies = (extras.settings.iter()).map(|(key, packed)| version_1::study(key, packed));
    let records = (upgraded.records.into_iter().zip(numbers))
        .map(|(record, number)| record.map_err(|fault| fault.at(place(number))));
    for record in records.chain(studies) {
        match record {
            Ok(record) => opened.records.push(record),
            Err(fault) => opened.faults.push(fault),
        }
    }
    opened.records.extend(upgraded.older_copies);
    Ok(opened)
}

/// Every record, or the first fault.
pub fn read(text: &str) -> Result<Vec<Record>, Problem> {
    let Opened {
        records, faults, ..
    } = open(text)?;
    faults.into_iter().next().map_or(Ok(records), Err)
}
