//! Share links: `#/share/<version>/<data>`, where the data is JSON, deflated, in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Problem, formats::json, refuse};

/// The version of every stored format: records, exports and links.
pub const VERSION: u32 = 1;
const LARGEST: usize = 2_000_000;

/// `<version>/<data>`.
pub fn pack(value: &impl Serialize) -> Result<String, Problem> {
    let json = serde_json::to_vec(value).map_err(|error| Problem::new(error.to_string()))?;
    if json.len() > LARGEST {
        refuse!("This is too large for a link, which holds at most 2 MB. Export a file instead.");
    }
    Ok(format!(
        "{VERSION}/{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&json, 9))
    ))
}

pub fn unpack<T: DeserializeOwned>(packed: &str) -> Result<T, Problem> {
    let damaged =
        || Problem::new("This link is damaged or cut short. Ask for it to be sent again.");
    let (version, data) = packed.trim().split_once('/').ok_or_else(damaged)?;
    check_version(version.parse().map_err(|_| damaged())?)?;
    let deflated = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let json =
        decompress_to_vec_with_limit(&deflated, LARGEST).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => {
                Problem::new("This link holds more than the limit of 2 MB.")
            }
            _ => damaged(),
        })?;
    json::read(&String::from_utf8(json).map_err(|_| damaged())?)
}

pub(super) fn check_version(version: u32) -> Result<(), Problem> {
    if version > VERSION {
        refuse!("This was made by a newer Augury (format {version}). Update the app to open it.");
    }
    Ok(())
}
