//! What a type's schema says of its fields, in the words that a form shows.

use serde_json::{Value, json};

/// "to_hit" as "To hit", "temp_hp" as "Temp HP".
pub fn label_of(key: &str, schema: &Value) -> String {
    let words = key.split('_').map(|word| {
        if ["hp", "dc", "ac"].contains(&word) {
            word.to_uppercase()
        } else {
            word.into()
        }
    });
    let mut label = schema["title"]
        .as_str()
        .map_or(words.collect::<Vec<_>>().join(" "), String::from);
    label
        .get_mut(..1)
        .into_iter()
        .for_each(str::make_ascii_uppercase);
    label
}

/// What a field holds, from the name of its type: "damage type".
pub fn noun(field: &Value) -> String {
    match (
        field["$ref"].as_str(),
        field["anyOf"].get(0).or(field.get("inner")),
    ) {
        (Some(path), _) => {
            let name = path.rsplit('/').next().unwrap_or_default().chars();
            name.flat_map(|it| {
                it.is_uppercase()
                    .then_some(' ')
                    .into_iter()
                    .chain(it.to_lowercase())
            })
            .skip(1)
            .collect()
        }
        (_, Some(inner)) => noun(inner),
        _ => field["title"].as_str().unwrap_or("entry").to_lowercase(),
    }
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

/// One alternative of an enum: its key, its label, and the schema of what it carries.
pub type Variant = (String, String, Option<Value>);

pub fn variants(schema: &Value) -> Vec<Variant> {
    let alternatives = if schema["oneOf"].is_array() {
        items(&schema["oneOf"]).collect()
    } else {
        vec![schema]
    };
    let each = alternatives.into_iter().flat_map(|it| {
        let bare = items(&it["enum"])
            .chain(it.get("const"))
            .enumerate()
            .map(|(place, key)| {
                let words = it["words"].get(place).unwrap_or(key);
                (text(key), label_of(&text(words), &Value::Null), None)
            });
        let fields = it["properties"]
            .as_object()
            .filter(|_| schema["oneOf"].is_array())
            .into_iter()
            .flatten();
        bare.chain(fields.map(|(key, inner)| {
            (
                key.clone(),
                label_of(key, it),
                Some(json!({ "inner": inner, "description": it["description"] })),
            )
        }))
    });
    each.collect()
}

/// A schema's type, less the "or null" of an option.
pub fn kind(schema: &Value) -> &str {
    schema["type"]
        .as_str()
        .or(schema["type"][0].as_str())
        .unwrap_or_default()
}

/// Which fields a value has, whatever they hold.
pub fn shape(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(shape).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key, shape(it))).collect(),
        _ => Value::Null,
    }
}
