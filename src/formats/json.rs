//! JSON from outside, within the limit on nesting.

use serde::de::DeserializeOwned;

use crate::{Problem, refuse};

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    check_nesting(json)?;
    serde_json::from_str(json).map_err(unreadable)
}

pub fn unreadable(error: serde_json::Error) -> Problem {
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
