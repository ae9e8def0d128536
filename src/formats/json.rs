//! JSON from outside, within the limit on nesting.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Problem, refuse};

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    check_nesting(json)?;
    serde_json::from_str(json).map_err(unreadable)
}

// These two go by way of text, so that the page needs only one reader and one writer of each type.
pub fn to_value<T: Serialize>(value: &T) -> Value {
    let text = serde_json::to_string(value).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Problem> {
    serde_json::from_str(&value.to_string()).map_err(unreadable)
}

pub fn unreadable(error: serde_json::Error) -> Problem {
    if error.is_eof() {
        return Problem::new("This is cut short: its end is missing. Try another copy of it.");
    }
    Problem::new(format!("This cannot be read: {error}."))
}

pub fn check_depth(depth: usize) -> Result<(), Problem> {
    if depth > 64 {
        refuse!("This is nested deeper than the limit of 64 levels.");
    }
    Ok(())
}

pub fn check_nesting(json: &str) -> Result<(), Problem> {
    let (mut depth, mut deepest, mut in_text, mut escaped) = (0_usize, 0, false, false);
    for byte in json.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_text = !in_text,
            b'[' | b'{' if !in_text => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            b']' | b'}' if !in_text => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    check_depth(deepest)
}
