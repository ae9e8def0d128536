//! The study's YAML files.

use serde::{Deserialize, Serialize};
use yaml_rust2::{Event, parser::Parser};

use super::{Calibration, Enemies, Grade, Party, Setup, Side};
use crate::{
    Problem,
    formats::spreadsheet::{number, plain},
    model::Challenge,
    refuse,
    stats::Work,
};

const KEYS: [&str; 13] = [
    "difficulty",
    "num_pcs",
    "extras",
    "pcs_levels",
    "pcs_AC",
    "pcs_ATK",
    "pcs_HP",
    "num_enemies",
    "enemies_AC",
    "enemies_ATK",
    "enemies_HP",
    "CRs",
    "initiative",
];

/// A configuration file. What it leaves out has the study's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Config {
    pub setup: Setup,
    pub difficulty: Option<Grade>,
    /// Keys that mean nothing here, to tell the user of.
    pub ignored: Vec<String>,
}

impl Config {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let file = File::read(text)?;
        let (party, enemies) = (Party::default(), Enemies::default());
        let mut levels = file.list("pcs_levels", |text| Ok(whole(text, 1, 20)? as u8))?;
        let listed = ["pcs_levels", "pcs_HP", "pcs_AC", "pcs_ATK"];
        let pcs = file
            .members("num_pcs", &listed, 1)?
            .unwrap_or(party.levels.len());
        levels.resize(pcs, levels.first().copied().unwrap_or(1));
        let rounded = |key, default| {
            Ok::<_, Problem>(
                file.mean(key)?
                    .map_or(default, |mean| mean.round_ties_even() as i32),
            )
        };
        let party = Party {
            levels,
            hp_each: file.mean("pcs_HP")?.unwrap_or(party.hp_each),
            ac: rounded("pcs_AC", party.ac)?,
            attack: rounded("pcs_ATK", party.attack)?,
            extras: file
                .one("extras", |text| whole(text, 0, 1_000))?
                .unwrap_or(party.extras),
            ..party
        };
        let enemies = Enemies {
            crs: file.list("CRs", challenges)?.concat(),
            count: file
                .members("num_enemies", &["enemies_HP"], 0)?
                .map(|count| count as u32),
            ac: rounded("enemies_AC", enemies.ac)?,
            attack: rounded("enemies_ATK", enemies.attack)?,
            hp_each: file.mean("enemies_HP")?.filter(|&hp| hp != 0.0),
            ..enemies
        };
        let initiative = file.list("initiative", |text| {
            Ok([Side::Enemies, Side::Party][whole(text, 0, 1)? as usize])
        })?;
        let difficulty = file.one("difficulty", str::parse)?;
        Ok(Self {
            setup: Setup {
                party,
                enemies,
                initiative,
            },
            difficulty,
            ignored: file.ignored,
        })
    }

    /// The work that this asks for: all four grades if it says nothing of the enemies.
    pub fn calibration(self) -> Calibration {
        let Self {
            mut setup,
            difficulty,
            ..
        } = self;
        let Enemies { crs, count, .. } = &mut setup.enemies;
        let is_open = crs.is_empty() && count.is_none() && setup.initiative.is_empty();
        if difficulty.is_none() && *count == Some(crs.len() as u32) {
            // As many CRs as enemies are the group itself.
            *count = None;
        }
        let grades = if is_open && difficulty.is_none() {
            Grade::ALL.into()
        } else {
            Vec::from_iter(difficulty)
        };
        Calibration {
            setup,
            grades,
            ..Calibration::default()
        }
    }
}

/// The text of a configuration file, for a worker to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConfigFile(pub String);

impl Work for ConfigFile {
    type Report = Config;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Config, Problem> {
        Config::read(&self.0)
    }

    fn merge(_: &mut Config, _: Config) {}
}

fn whole(text: &str, least: u32, most: u32) -> Result<u32, Problem> {
    let value = number(text, None)?;
    if value.fract() != 0.0 || !(least.into()..=most.into()).contains(&value) {
        refuse!("{text} is not a whole number from {least} to {most}.");
    }
    Ok(value as u32)
}

/// One rating, which may have a decimal comma, or a list typed without its brackets.
fn challenges(text: &str) -> Result<Vec<Challenge>, Problem> {
    match text.parse() {
        Ok(rating) if text.starts_with("0,") => Ok(vec![rating]),
        _ => text.split([',', '_']).map(str::parse).collect(),
    }
}

/// Each known key, with its line and its values as they were typed.
#[derive(Default)]
struct File {
    entries: Vec<(&'static str, usize, Vec<String>)>,
    ignored: Vec<String>,
}

impl File {
    /// Reads the parser's events, not a tree: they keep their lines, and no alias or nesting can
    /// swell them.
    fn read(text: &str) -> Result<Self, Problem> {
        let mut parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));
        let mut next = || match parser.next_token() {
            Ok((event, place)) => Ok((event, place.line())),
            Err(error) => refuse!(
                "Line {}: this is not valid YAML ({}).",
                error.marker().line(),
                error.info()
            ),
        };
        let (mut file, mut in_settings) = (File::default(), false);
        loop {
            let (typed, line) = match next()? {
                (Event::StreamEnd, _) => break,
                (Event::Scalar(key, ..), line) if in_settings => (key, line),
                (Event::Scalar(text, ..), _) if is_not_given(&text) => continue,
                (Event::StreamStart | Event::DocumentStart | Event::DocumentEnd, _) => continue,
                (event @ (Event::MappingStart(..) | Event::MappingEnd), _)
                    if in_settings == (event == Event::MappingEnd) =>
                {
                    in_settings = !in_settings;
                    continue;
                }
                (_, line) => {
                    refuse!("Line {line}: write one setting a line, such as “difficulty: hard”.")
                }
            };
            let (mut values, mut depth, mut is_flat) = (Vec::new(), 0, true);
            loop {
                match next()?.0 {
                    Event::Scalar(value, ..) => values.push(value.trim().to_string()),
                    Event::SequenceStart(..) => {
                        (is_flat, depth) = (is_flat && depth == 0, depth + 1)
                    }
                    Event::MappingStart(..) => (is_flat, depth) = (false, depth + 1),
                    Event::SequenceEnd | Event::MappingEnd => depth -= 1,
                    _ => is_flat = false,
                }
                match depth {
                    0 => break,
                    65.. => refuse!("Line {line}: this is nested more than 64 levels deep."),
                    _ => {}
                }
            }
            file.add(typed, line, is_flat.then_some(values))
                .map_err(|problem| problem.at(format!("Line {line}")))?;
        }
        if let (true, Some(key)) = (file.entries.is_empty(), file.ignored.first()) {
            refuse!(
                "“{key}” is not a setting. The settings are {}.",
                KEYS.join(", ")
            );
        }
        Ok(file)
    }

    fn add(
        &mut self,
        typed: String,
        line: usize,
        values: Option<Vec<String>>,
    ) -> Result<(), Problem> {
        let gap = |key: &str| {
            strsim::damerau_levenshtein(
                &plain(key),
                &plain(&typed).chars().take(40).collect::<String>(),
            )
        };
        let key = KEYS
            .into_iter()
            .min_by_key(|key| gap(key))
            .unwrap_or_default();
        match (gap(key), values) {
            (0, _) if self.entries.iter().any(|entry| entry.0 == key) => {
                refuse!("{key} is given twice.")
            }
            (0, None) => refuse!("{key} takes a value or a plain list, written out."),
            (0, Some(values)) if values.len() == 1 && is_not_given(&values[0]) => {
                self.entries.push((key, line, Vec::new()))
            }
            (0, Some(values)) => self.entries.push((key, line, values)),
            // Passing over a slip of the pen would quietly run another fight.
            (gap, _) if gap <= key.len() / 5 + 1 => {
                refuse!("“{typed}” is not a setting. Did you mean {key}?")
            }
            _ => self.ignored.push(typed),
        }
        Ok(())
    }

    /// Reads a key's values, if it has any. A refusal gets the line and the key in front.
    fn values<T>(
        &self,
        key: &str,
        read: impl Fn(&[String]) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let entry = self
            .entries
            .iter()
            .find(|entry| entry.0 == key && !entry.2.is_empty());
        entry
            .map(|(_, line, values)| {
                read(values).map_err(|problem| problem.at(format!("Line {line}: {key}")))
            })
            .transpose()
    }

    fn list<T>(
        &self,
        key: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        Ok(self
            .values(key, |values| {
                values.iter().map(|value| read(value)).collect()
            })?
            .unwrap_or_default())
    }

    fn one<T>(
        &self,
        key: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.values(key, |values| match values {
            [value] => read(value),
            _ => refuse!("give one value, not a list."),
        })
    }

    fn mean(&self, key: &str) -> Result<Option<f64>, Problem> {
        let numbers = self.list(key, |text| number(text, None))?;
        Ok((!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64))
    }

    /// A side's size: as stated, or the length of its lists, which must agree.
    fn members(&self, key: &str, lists: &[&str], least: u32) -> Result<Option<usize>, Problem> {
        let mut size = self
            .one(key, |text| whole(text, least, 499))?
            .filter(|&size| size > 0)
            .map(|size| size as usize);
        for list in lists {
            let length = self.values(list, |values| match (values.len(), size) {
                (length @ 2.., Some(size)) if length != size => {
                    refuse!("there are {length} values for a side of {size}.")
                }
                (length, _) => Ok(length),
            })?;
            size = size.or(length.filter(|&length| length > 1));
        }
        Ok(size)
    }
}

fn is_not_given(value: &str) -> bool {
    ["", "~", "none", "null"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value))
}
