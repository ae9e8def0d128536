//! Fills in the templates in data/spells.json and data/classes.json. docs/formats.md describes them.
//!
//! They are the project's own data, and tests fill in every one, so a faulty template is a panic.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::model::{Edition, Term};

pub struct Context {
    pub edition: Edition,
    pub numbers: Vec<(&'static str, i32)>,
}

impl Context {
    pub fn read<T: DeserializeOwned>(&self, template: &Value) -> Option<T> {
        // Through text, so that the download holds one reader of the model and not two.
        Some(
            serde_json::from_str(&self.fill(template)?.to_string())
                .unwrap_or_else(|error| panic!("{error} in {template}")),
        )
    }

    /// `None` where it does not apply.
    fn fill(&self, template: &Value) -> Option<Value> {
        Some(match template {
            Value::String(text) if text.starts_with('=') => self.work_out(&text[1..]).into(),
            Value::String(text) if text.starts_with('?') => (self.work_out(&text[1..]) != 0).into(),
            Value::String(text) => {
                let pieces = text.split(['{', '}']).enumerate();
                let pieces = pieces
                    .map(|(place, piece)| if place % 2 == 0 { piece.into() } else { self.work_out(piece).to_string() });
                pieces.collect::<String>().replace("+-", "-").into()
            }
            Value::Array(items) => items.iter().filter_map(|item| self.fill(item)).collect(),
            Value::Object(fields) => {
                if fields.get("where").and_then(Value::as_str).is_some_and(|test| self.work_out(test) == 0) {
                    return None;
                } else if let Some(own) = fields.get(self.edition.word()) {
                    return self.fill(own);
                }
                let kept = fields.iter().filter(|(key, _)| *key != "where");
                kept.filter_map(|(key, value)| Some((key.clone(), self.fill(value)?))).collect()
            }
            other => other.clone(),
        })
    }

    fn work_out(&self, mut sum: &str) -> i32 {
        self.operands(&mut sum, 0)
    }

    /// Operators that bind no more loosely than `level`. A comparison gives 1 or 0.
    fn operands(&self, rest: &mut &str, level: usize) -> i32 {
        type Operator = (&'static str, fn(i32, i32) -> i32);
        const LEVELS: [[Operator; 2]; 3] = [
            [(">=", |a, b| (a >= b).into()), ("<", |a, b| (a < b).into())],
            [("+", |a, b| a + b), ("-", |a, b| a - b)],
            [("*", |a, b| a * b), ("/", |a, b| a / b)],
        ];
        let Some(operators) = LEVELS.get(level) else { return self.atom(rest) };
        let mut value = self.operands(rest, level + 1);
        while let Some((sign, apply)) = operators.iter().find(|operator| rest.starts_with(operator.0)) {
            *rest = &rest[sign.len()..];
            value = apply(value, self.operands(rest, level + 1));
        }
        value
    }

    fn atom(&self, rest: &mut &str) -> i32 {
        let word;
        (word, *rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(rest.len()));
        let mut argument = || {
            *rest = &rest[1..];
            self.operands(rest, 0)
        };
        let value = match word {
            "" => argument(),
            "max" => argument().max(argument()),
            "min" => argument().min(argument()),
            "e24" => return (self.edition == Edition::Of2024).into(),
            _ => {
                let named = self.numbers.iter().find(|number| number.0 == word).map(|number| number.1);
                return named.unwrap_or_else(|| word.parse().unwrap_or_else(|_| panic!("no number is called {word}")));
            }
        };
        *rest = &rest[1..];
        value
    }
}
