//! The build script. It packs the YAML records in data/ into JSON, so that no YAML is read when the
//! app starts.

use std::{env, error::Error, fs, path::Path};

use serde_json::Value;
use yaml_rust2::{Yaml, YamlLoader};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A file or a folder of files in data/, each a record or a list of them, becomes one list.
const SHELVES: &[&str] = &[
    "classes",
    "subclasses",
    "spells",
    "species.yaml",
    "styles.yaml",
    "feats.yaml",
    "items.yaml",
    "extras.yaml",
    "weapons.yaml",
    "masteries.yaml",
    "armour.yaml",
    "stocks.yaml",
    "harmless/features.yaml",
    "traits.yaml",
    "harmless/spells.yaml",
];

fn main() -> Outcome<()> {
    for shelf in SHELVES {
        println!("cargo::rerun-if-changed=data/{shelf}");
        let records = records(&Path::new("data").join(shelf))?;
        let name = shelf.trim_end_matches(".yaml").replace('/', "-") + ".json";
        fs::write(
            Path::new(&env::var("OUT_DIR")?).join(name),
            Value::from(records).to_string(),
        )?;
    }
    Ok(())
}

fn records(path: &Path) -> Outcome<Vec<Value>> {
    if path.is_dir() {
        let mut files = fs::read_dir(path)?
            .map(|it| Ok(it?.path()))
            .collect::<Outcome<Vec<_>>>()?;
        files.retain(|it| it.extension().is_some_and(|ending| ending == "yaml"));
        files.sort();
        return Ok(files
            .iter()
            .map(|it| records(it))
            .collect::<Outcome<Vec<_>>>()?
            .concat());
    }
    let read = || {
        json(
            YamlLoader::load_from_str(&fs::read_to_string(path)?)?
                .first()
                .unwrap_or(&Yaml::Null),
        )
    };
    match read().map_err(|why| format!("{}: {why}", path.display()))? {
        Value::Array(records) => Ok(records),
        record => Ok(vec![record]),
    }
}

fn json(yaml: &Yaml) -> Outcome<Value> {
    let field = |(key, value): (&Yaml, &Yaml)| match json(key)? {
        Value::String(key) => Ok((key, json(value)?)),
        number => Ok((number.to_string(), json(value)?)),
    };
    Ok(match yaml {
        Yaml::String(text) => text.as_str().into(),
        Yaml::Integer(number) => (*number).into(),
        Yaml::Boolean(truth) => (*truth).into(),
        Yaml::Array(items) => items.iter().map(json).collect::<Outcome<_>>()?,
        Yaml::Hash(fields) => Value::Object(fields.iter().map(field).collect::<Outcome<_>>()?),
        other => {
            return Err(format!("{other:?} is not text, a whole number, a list or a map").into());
        }
    })
}
