//! The `augury` command: the page's jobs, on threads.

mod options;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Line {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: options::Output,
}

#[derive(clap::Subcommand)]
enum Command {}

fn main() -> ExitCode {
    let Line { command, output } = Line::parse();
    let done: Result<(), augury::Problem> = match command {};
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("augury: {problem}");
            ExitCode::FAILURE
        }
    }
}
