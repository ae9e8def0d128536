//! The arguments that the 5E commands share.

use std::path::Path;

use augury::content::typed;
use augury::formats::{describe, statblock};
use augury::model::{Creature, Edition, Group, Term};
use augury::{Problem, refuse};

use crate::options::read_file;

#[derive(clap::Args)]
pub struct Rules {
    /// 2014 or 2024 [default: 2014]
    #[arg(long, global = true, value_parser = term::<Edition>)]
    pub edition: Option<Edition>,
}

pub fn term<T: Term>(word: &str) -> Result<T, String> {
    T::named(word).ok_or_else(|| format!("use one of: {}", describe::terms(T::ALL, ", ")))
}

pub fn stat_blocks(path: &Path) -> Result<Vec<statblock::Reading>, Problem> {
    statblock::read(&read_file(path)?).map_err(|problem| problem.at(path.display()))
}

fn from_file(path: &str) -> Result<Creature, Problem> {
    let mut blocks = stat_blocks(Path::new(path))?;
    if blocks.len() > 1 {
        refuse!("{path} holds {} stat blocks. Give a file with one.", blocks.len());
    }
    blocks.remove(0)
}

/// A side as it is typed, where `@file` is a stat block.
pub fn side(text: &str, edition: Edition) -> Result<Vec<Group>, Problem> {
    typed::side(text, edition, |name| name.strip_prefix('@').map(from_file))
}
