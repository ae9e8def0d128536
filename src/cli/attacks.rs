use augury::{Problem, refuse};

use crate::options::Output;

/// The attacks lab
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Output) -> Result<(), Problem> {
    refuse!("This lab is not built yet.")
}
