//! Loosely typed fields: tools write a number as text, one thing as a list, and keys in either
//! case.

use serde_json::Value;

/// What is at a dotted path. With `a|b`, the first that is there.
pub fn at<'a>(value: &'a Value, paths: &str) -> &'a Value {
    let step = |value: &'a Value, key: &str| {
        let object = value.as_object()?;
        object.get(key).or_else(|| {
            object
                .iter()
                .find(|(other, _)| other.eq_ignore_ascii_case(key))
                .map(|it| it.1)
        })
    };
    let mut found = paths
        .split('|')
        .filter_map(|path| path.split('.').try_fold(value, step));
    found
        .find(|value| !value.is_null() && value.as_str() != Some(""))
        .unwrap_or(&Value::Null)
}

pub fn has(value: &Value, paths: &str) -> bool {
    !at(value, paths).is_null()
}

pub fn is_on(value: &Value, paths: &str) -> bool {
    at(value, paths) == true
        || at(value, paths) == "true"
        || number(at(value, paths)).is_some_and(|it| it > 0)
}

/// A list's items, or a lone thing as a list of one.
pub fn list(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

/// An object's keys and values.
pub fn pairs(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A list is joined by commas, and an object goes by its name.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        Value::Object(_) => text(at(value, "name")),
        _ => String::new(),
    }
}

/// The whole number that it starts with: "+4", "15 (natural armor)", "1,200". Dice are not one.
pub fn number(value: &Value) -> Option<i64> {
    let text = text(value).replace(['−', '–'], "-");
    if re!(r"^\d+ ?d\d").is_match(&text) {
        return None;
    }
    let digits = re!(r"^([-+]?) ?(\d{1,3}(?:,\d{3})+|\d+)").captures(&text)?;
    Some(
        digits[2]
            .replace(',', "")
            .parse()
            .unwrap_or(i64::MAX)
            .min(1 << 40)
            * if &digits[1] == "-" { -1 } else { 1 },
    )
}

/// The number at a path, or 0.
pub fn amount(value: &Value, paths: &str) -> i64 {
    number(at(value, paths)).unwrap_or(0)
}

pub fn word(value: &Value, paths: &str) -> String {
    text(at(value, paths))
}
