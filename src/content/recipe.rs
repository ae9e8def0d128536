//! The records in data/: the model's own types, with holes that a level, an edition or a formula
//! fills.
//! docs/content.md describes how they are written.

use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::formula::{Amount, Formula};
use crate::model::{Edition, Feature, Term};
use crate::{Problem, refuse};

/// The text of a shelf that the build script has packed.
macro_rules! packed {
    ($shelf:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $shelf, ".json"))
    };
}
pub(crate) use packed;

/// A shelf's records. A fault is put to the record's name.
pub fn read<T: DeserializeOwned>(shelf: &str) -> Result<Vec<T>, Problem> {
    let records: Vec<Value> = serde_json::from_str(shelf).map_err(in_words)?;
    let read = |record: &Value| {
        let name = record["name"].as_str().or(record["names"][0].as_str());
        T::deserialize(record).map_err(|why| in_words(why).at(name.unwrap_or("A nameless record")))
    };
    records.iter().map(read).collect()
}

/// For the shelves that ship, which the tests read in full.
pub fn shipped<T: DeserializeOwned>(shelf: &str) -> Vec<T> {
    read(shelf).unwrap_or_else(|why| panic!("{why}"))
}

/// Its line and column are in packed text that nobody sees.
fn in_words(error: serde_json::Error) -> Problem {
    Problem::new(
        error
            .to_string()
            .split(" at line ")
            .next()
            .unwrap_or_default(),
    )
}

/// Who or what a recipe is filled in for.
#[derive(Clone)]
pub struct Context<'a> {
    pub edition: Edition,
    pub level: u8,
    pub names: Vec<(&'a str, Amount)>,
}

/// Makes a `T`, once it is filled in.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Value", bound = "")]
pub struct Recipe<T>(Part, PhantomData<fn() -> T>);

/// A feature of a class, a subclass, a species, a feat or an item.
#[derive(Debug, Deserialize)]
pub struct FeatureRecipe {
    pub name: String,
    /// Its effects join the hit of an attack with this weapon.
    pub with_weapon: Option<InHand>,
    /// Its modifiers join those of the feature with this name.
    pub part_of: Option<String>,
    #[serde(flatten)]
    rest: Recipe<Feature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InHand {
    Main,
    Melee,
}

#[derive(Debug)]
enum Part {
    Fixed(Value),
    Formula(Formula),
    List(Vec<Part>),
    Record(Gate, Vec<(String, Part)>),
    ByEdition(Box<[Part; 2]>),
    /// Each from its level on, the lowest first.
    ByLevel(Vec<(u8, Part)>),
}

/// When a record applies at all.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Gate {
    edition: Option<u16>,
    from_level: Option<PerEdition<u8>>,
    to_level: Option<PerEdition<u8>>,
}

const GATE_KEYS: [&str; 3] = ["edition", "from_level", "to_level"];

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "one value, or one each for 2014 and 2024"
)]
pub enum PerEdition<T> {
    Both(T),
    Each {
        #[serde(rename = "2014")]
        old: T,
        #[serde(rename = "2024")]
        new: T,
    },
}

impl<T> PerEdition<T> {
    pub fn of(self, edition: Edition) -> T {
        match (self, edition) {
            (Self::Both(it), _)
            | (Self::Each { old: it, .. }, Edition::Of2014)
            | (Self::Each { new: it, .. }, Edition::Of2024) => it,
        }
    }
}

impl<T> TryFrom<Value> for Recipe<T> {
    type Error = Problem;

    fn try_from(written: Value) -> Result<Self, Problem> {
        Ok(Self(Part::read(written)?, PhantomData))
    }
}

impl<T: DeserializeOwned> Recipe<T> {
    /// `None` where its gate is shut.
    pub fn fill_if_open(&self, context: &Context) -> Result<Option<T>, Problem> {
        // Through text, so that the download holds one reader of the model and not two.
        let read = |filled: Value| serde_json::from_str(&filled.to_string()).map_err(in_words);
        self.0.fill(context)?.map(read).transpose()
    }

    pub fn fill(&self, context: &Context) -> Result<T, Problem> {
        self.fill_if_open(context)?
            .ok_or_else(|| Problem::new("it must always apply."))
    }
}

impl<T> Default for Recipe<T> {
    /// One that never applies.
    fn default() -> Self {
        let never = Gate {
            to_level: Some(PerEdition::Both(0)),
            ..Gate::default()
        };
        Self(Part::Record(never, Vec::new()), PhantomData)
    }
}

impl<T: DeserializeOwned + Default> Recipe<T> {
    pub fn fill_or_default(&self, context: &Context) -> Result<T, Problem> {
        Ok(self.fill_if_open(context)?.unwrap_or_default())
    }
}

impl<'a> Context<'a> {
    pub fn new(edition: Edition, level: u8) -> Self {
        Self {
            edition,
            level,
            names: vec![("level", Amount::Number(level.into()))],
        }
    }

    /// A name that is given again takes its new meaning.
    pub fn name(&mut self, name: &'a str, amount: impl Into<Amount>) {
        self.names.retain(|it| it.0 != name);
        self.names.push((name, amount.into()));
    }

    /// For a class's own records, which go by the levels in that class.
    pub fn at(&self, level: u8) -> Self {
        let mut context = Self {
            level,
            ..self.clone()
        };
        context.name("level", i32::from(level));
        context
    }
}

impl FeatureRecipe {
    pub fn fill_if_open(&self, context: &Context) -> Result<Option<Feature>, Problem> {
        let feature = self
            .rest
            .fill_if_open(context)
            .map_err(|why| why.at(&self.name))?;
        Ok(feature.map(|it| Feature {
            name: self.name.clone(),
            ..it
        }))
    }
}

impl Part {
    fn read(written: Value) -> Result<Self, Problem> {
        Ok(match written {
            Value::String(text) if text.starts_with('=') => Part::Formula(text[1..].parse()?),
            Value::Array(items) => Part::List(
                items
                    .into_iter()
                    .map(Part::read)
                    .collect::<Result<_, _>>()?,
            ),
            Value::Object(fields) => Part::read_record(fields)?,
            fixed => Part::Fixed(fixed),
        })
    }

    fn read_record(mut fields: Map<String, Value>) -> Result<Self, Problem> {
        if let Some(table) = fields.shift_remove("by_level") {
            let (Value::Object(table), true) = (table, fields.is_empty()) else {
                refuse!("by_level stands alone, and maps levels to values.")
            };
            let row = |(level, value): (String, Value)| {
                Ok((level.parse().unwrap_or(0), Part::read(value)?))
            };
            let rows: Vec<(u8, Part)> =
                table.into_iter().map(row).collect::<Result<_, Problem>>()?;
            if rows.first().is_none_or(|it| it.0 != 1) || !rows.is_sorted_by(|a, b| a.0 < b.0) {
                refuse!("by_level starts at level 1, and rises.");
            }
            return Ok(Part::ByLevel(rows));
        }
        match [Edition::Of2014, Edition::Of2024].map(|it| fields.shift_remove(it.word())) {
            [None, None] => {}
            [Some(old), Some(new)] if fields.is_empty() => {
                return Ok(Part::ByEdition(Box::new([
                    Part::read(old)?,
                    Part::read(new)?,
                ])));
            }
            _ => refuse!("2014 and 2024 go together, with nothing beside them."),
        }
        let gate = GATE_KEYS
            .iter()
            .filter_map(|&key| Some((key, fields.shift_remove(key)?)));
        let gate = Gate::deserialize(&gate.collect::<Value>()).map_err(in_words)?;
        if !matches!(gate.edition, None | Some(2014 | 2024)) {
            refuse!("an edition is 2014 or 2024.");
        }
        let field = |(key, value)| Ok((key, Part::read(value)?));
        Ok(Part::Record(
            gate,
            fields
                .into_iter()
                .map(field)
                .collect::<Result<_, Problem>>()?,
        ))
    }

    fn fill(&self, context: &Context) -> Result<Option<Value>, Problem> {
        Ok(Some(match self {
            Part::Fixed(value) => value.clone(),
            Part::Formula(formula) => match formula.work_out(&context.names)? {
                Amount::Number(number) => number.into(),
                Amount::Dice {
                    count,
                    sides,
                    bonus,
                } => format!("{count}d{sides}{bonus:+}").into(),
                Amount::Truth(truth) => truth.into(),
                Amount::Text(text) => text.into(),
            },
            Part::List(items) => items
                .iter()
                .filter_map(|it| it.fill(context).transpose())
                .collect::<Result<_, _>>()?,
            Part::Record(gate, _) if !gate.is_open(context) => return Ok(None),
            Part::Record(_, fields) => {
                let field = |(key, part): &(String, Part)| {
                    Some(part.fill(context).transpose()?.map(|it| (key.clone(), it)))
                };
                fields.iter().filter_map(field).collect::<Result<_, _>>()?
            }
            Part::ByEdition(both) => return both[context.edition.index()].fill(context),
            Part::ByLevel(rows) => {
                let row = rows
                    .iter()
                    .rfind(|it| it.0 <= context.level)
                    .unwrap_or(&rows[0]);
                return row.1.fill(context);
            }
        }))
    }
}

impl Gate {
    fn is_open(&self, context: &Context) -> bool {
        let edition = context.edition;
        self.edition
            .is_none_or(|year| (year == 2014) == (edition == Edition::Of2014))
            && self
                .from_level
                .is_none_or(|it| context.level >= it.of(edition))
            && self
                .to_level
                .is_none_or(|it| context.level <= it.of(edition))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is wrong with a feature called Trick, at level 5 in 2024.
    fn mistake(fields: &str) -> String {
        let context = Context {
            edition: Edition::Of2024,
            level: 5,

            names: Vec::new(),
        };
        let shelf = read::<FeatureRecipe>(&format!(r#"[{{"name": "Trick", {fields}}}]"#));
        shelf
            .and_then(|it| it[0].fill_if_open(&context))
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn a_mistake_is_reported_under_its_records_name() {
        for (fields, why) in [
            (r#""tacks": "action""#, "unknown field `tacks`"),
            (r#""takes": "a while""#, "unknown variant `a while`"),
            (
                r#""effects": [{"push": "= 5 *"}]"#,
                "“5 *” is not a formula",
            ),
            (
                r#""effects": [{"push": "= feet"}]"#,
                "nothing is called “feet”",
            ),
            (r#""effects": [{"push": "= 1d6"}]"#, "invalid type"),
            (
                r#""takes": {"2014": "action"}"#,
                "2014 and 2024 go together",
            ),
            (
                r#""magical": {"by_level": {"6": true}}"#,
                "starts at level 1",
            ),
            (r#""edition": 2020"#, "2014 or 2024"),
            (r#""from_level": "five""#, "one value, or one each"),
        ] {
            let said = mistake(fields);
            assert!(said.starts_with("Trick: ") && said.contains(why), "{said}");
        }
    }
}
