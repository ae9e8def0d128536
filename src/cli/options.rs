//! The flags that commands share, and what they do.

use std::io::{Read, Write};
use std::{fmt::Display, num::NonZeroUsize, path::Path};

use augury::documents;
use augury::{
    Problem, dice,
    formats::{Cell, Table},
    refuse,
    stats::Work,
};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Output {
    /// Print one JSON value instead of a table
    #[arg(long, global = true)]
    pub json: bool,
}

impl Output {
    pub fn print(&self, json: &impl Serialize, readable: impl Display) -> Result<(), Problem> {
        let text = match self.json {
            true => serde_json::to_string(json).map_err(|error| Problem::new(error.to_string()))?,
            false => readable.to_string(),
        };
        match writeln!(std::io::stdout(), "{}", text.trim_end()) {
            // A reader such as `head` may stop listening.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                refuse!("Cannot print: {error}.")
            }
            _ => Ok(()),
        }
    }
}

#[derive(clap::Args)]
pub struct Rolling {
    /// The same seed gives the same result [default: a fresh one]
    #[arg(long, global = true)]
    pub seed: Option<u64>,
    /// How many threads share the work [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
}

impl Rolling {
    /// The seed asked for, or a fresh one at every call.
    pub fn seed(&self) -> Result<u64, Problem> {
        self.seed.map_or_else(dice::new_seed, Ok)
    }

    /// Shares the work between threads, with a progress bar on a terminal.
    pub fn run<W: Work>(&self, work: &W) -> Result<W::Report, Problem> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |n| n.get().min(256)));
        let pool = threads
            .build()
            .map_err(|error| Problem::new(format!("Cannot start threads: {error}.")))?;
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%")
            .expect("the template is valid");
        let bar = ProgressBar::new(1_000)
            .with_style(style)
            .with_finish(indicatif::ProgressFinish::AndClear);
        let mut stage = work.clone();
        loop {
            let report = pool.install(|| run_stage(&stage, &bar))?;
            match stage.next_stage(&report) {
                Some(next) => stage = next,
                None => return Ok(report),
            }
        }
    }
}

fn run_stage<W: Work>(work: &W, bar: &ProgressBar) -> Result<W::Report, Problem> {
    let (mut report, batches) = (None::<W::Report>, work.batches().max(1));
    let at_once = rayon::current_num_threads() * 8;
    'batches: for first in (0..batches).step_by(at_once) {
        let end = batches.min(first.saturating_add(at_once as u32));
        for part in (first..end)
            .into_par_iter()
            .map(|batch| work.run(batch))
            .collect::<Vec<_>>()
        {
            match &mut report {
                Some(report) if work.is_settled(report) => break 'batches,
                Some(report) => W::merge(report, part?),
                None => report = Some(part?),
            }
        }
        bar.set_position((work.progress(end) * 1_000.0) as u64);
    }
    Ok(report.expect("there is at least one batch"))
}

pub fn read_file(path: &Path) -> Result<String, Problem> {
    let unreadable = |error| Problem::new(format!("Cannot read {}: {error}.", path.display()));
    let (mut file, mut bytes) = (std::fs::File::open(path).map_err(unreadable)?, Vec::new());
    let opening = (&mut file)
        .take(documents::OPENING.into())
        .read_to_end(&mut bytes);
    opening.map_err(unreadable)?;
    let size = path.metadata().map_or(0, |file| file.len());
    documents::check_opening(size, &String::from_utf8_lossy(&bytes))
        .map_err(|it| it.at(path.display()))?;
    std::io::read_to_string(bytes.chain(file)).map_err(|error| match error.kind() {
        std::io::ErrorKind::InvalidData => Problem::new(format!(
            "{} is not UTF-8 text. Save it as UTF-8.",
            path.display()
        )),
        _ => unreadable(error),
    })
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Problem> {
    std::fs::write(path, text)
        .map_err(|error| Problem::new(format!("Cannot write {}: {error}.", path.display())))
}

/// A table as JSON: its `columns`, and its `rows` of bare numbers and text.
pub fn plain(table: &Table) -> Value {
    let bare = |cell: &Cell| match cell {
        Cell::Text(text) if text.is_empty() => Value::Null,
        Cell::Text(text) => json!(text),
        Cell::Number(number, _) | Cell::Share(number) | Cell::Worded(number, _) => json!(number),
    };
    let rows: Vec<Vec<Value>> = table
        .rows
        .iter()
        .map(|row| row.iter().map(bare).collect())
        .collect();
    json!({ "columns": table.columns, "rows": rows })
}

/// One flag for all of a lab's settings, by the names that a shared link uses.
#[derive(clap::Args)]
pub struct Changes {
    /// Change any rule or setting; an unknown NAME lists them
    #[arg(long, global = true, value_name = "NAME=VALUE")]
    set: Vec<String>,
}

impl Changes {
    pub fn apply<S: Serialize + DeserializeOwned>(&self, mut settings: S) -> Result<S, Problem> {
        for change in &self.set {
            let Some((name, value)) = change.split_once('=') else {
                refuse!("--set takes NAME=VALUE, not {change}.")
            };
            let fault = |error: serde_json::Error| Problem::new(error.to_string()).at(name);
            let mut tree = serde_json::to_value(&settings).map_err(fault)?;
            let mut known = leaves(&mut tree);
            let Some((_, setting)) = known.iter_mut().find(|(known, _)| *known == name) else {
                let names: Vec<_> = known.iter().map(|(name, _)| *name).collect();
                refuse!(
                    "There is no setting called {name}. There are: {}.",
                    names.join(", ")
                );
            };
            let read =
                |text: &str| serde_json::from_str(text).unwrap_or_else(|_| json!(text.trim()));
            **setting = if setting.is_array() {
                value.split(',').map(read).collect()
            } else {
                read(value)
            };
            settings = serde_json::from_value(tree).map_err(fault)?;
        }
        Ok(settings)
    }
}

fn leaves(tree: &mut Value) -> Vec<(&str, &mut Value)> {
    let fields = tree.as_object_mut().into_iter().flatten();
    fields
        .flat_map(|(name, value)| {
            if value.is_object() {
                leaves(value)
            } else {
                vec![(name.as_str(), value)]
            }
        })
        .collect()
}
